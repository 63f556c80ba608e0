#version 450
layout(location = 0) in uv;                // error[syntax]: expected a type before 'uv'
layout(binding = 0) sampler2D image;       // error[invalid-layout]: without a storage qualifier
layout(set = 0, binding = 1) sampler2D second; // error[invalid-layout]: without a storage qualifier
layout(binding = 2) uniform { vec4 tint; }; // error[syntax]: expected the block's name
layout(binding = 3) uniform Camera { vec4 eye; };
layout(location = 0) out vec4 color;

twice(float x) // error[syntax]: expected a type before 'twice'
{
    return x * 2.0;
}

float halve(float)
{
    return x * 0.5 + x; // error[undeclared-name]: 'x'
}

void main()
{
    vec4 = texture(image, uv); // error[syntax]: expected a name before '='
    color = texel * texel + texture(second, uv);
    sum = color + tint;        // error[undeclared-name]: 'sum'
    color = sum * twice(sum.x);
    vec5 wide = color;         // error[undeclared-name]: undeclared type 'vec5'; did you mean
    color = wide;
    color += camera.eye * camera.eye; // error[undeclared-name]: 'camera'
    color += other;            // error[undeclared-name]: 'other'
    color += other;            // error[undeclared-name]: 'other'
    float input = 1.0;         // error[reserved-name]: reserved word
    color.x = input;
    retrun color;              // error[undeclared-name]: did you mean 'return'?
}
