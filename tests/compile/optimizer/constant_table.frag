// flags: -O
// spirv: OpVariable %\w+ Private %\w+
// spirv-not: OpVariable %\w+ Function
#version 450
layout(location = 0) flat in int which;
layout(location = 0) out float color;

void main()
{
    float weights[3] = float[](0.25, 0.5, 0.125);
    color = weights[which];
}
