// flags: -O
// spirv: OpDecorate (%\w+) NoContraction$[\s\S]*\1 = OpFMul %float %\w+ %float_0$
// spirv: OpDecorate (%\w+) NoContraction$[\s\S]*\1 = OpFAdd
#version 450
layout(location = 0) in float x;
layout(location = 0) precise out float y;

void main()
{
    float zero = 0.0;
    y = x * zero + x;
}
