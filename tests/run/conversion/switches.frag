// outputs: vulkan 100 110 120
// push: int(1)
// expect color0: vec4(1222, 1011, 7, 30)
#version 450
layout(push_constant) uniform Push { int one; };
layout(location = 0) out vec4 color;

float pick(int which)
{
    switch (which) {
    case 0: return 10.0;
    case 1:
    case 2: break;
    default: return 20.0;
    }
    return 30.0;
}

void main()
{
    color = vec4(0);
    for (int i = 0; i < 5; i++) {
        switch (i * one) {
        case 0: color.x += 1.0;
        case 1: color.x += 10.0; break;
        default: color.x += 100.0; break;
        case 4: color.x += 1001.0;
        }
        switch (i) {
        case 0: continue;
        case 1:
            if (one == 1)
                break;
            color.y += 5000.0;
        case 2: color.y += 7.0;
        }
        color.y += 251.0;
    }
    switch (one) {
    default: color.z = 7.0;
    }
    color.w = pick(one + 1);
}
