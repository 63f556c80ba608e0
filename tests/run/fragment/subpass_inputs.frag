// target 2x2 r32f:
// input 0 2x2:
// input 1 2x2 r32i: 1, 2, 3, 4
// expect color0: float(10000, 20002, 30030, 40044)
#version 450
layout(input_attachment_index = 0, binding = 0) uniform subpassInput colors;
layout(input_attachment_index = 1, binding = 1) uniform isubpassInput factors;
layout(location = 0) out float result;

int factor(isubpassInput source) { return subpassLoad(source).x; }

void main()
{
    result = subpassLoad(colors).y * float(factor(factors));
}
