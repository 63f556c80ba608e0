#version 450
struct Light // error[syntax]: expected '{'
    vec3 direction;
};
layout(location = 0) out vec4 color;

float first(float x) // error[syntax]: expected '{'
    float y = x;
    return y;
}

void main()
{
    Light light = Light(vec3(1.0));
    for (int i = 0; i < 2; i++) // error[syntax]: expected '{'
        color.x += float(i);
        color.y += float(i);
    }
    switch (int(color.x)) // error[syntax]: expected '{'
    case 0: break;
    }
    color.z = first(color.x} * 2.0); // error[syntax]: this '}' has no matching '{'
    color.w = light.direction;       // error[type-mismatch]:
}
} // error[syntax]: this '}' has no matching '{'
