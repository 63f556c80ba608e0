// uniform 0: 1.0
// uniform 1.0: 2.0
// uniform 2.5[0]: 3.0
// uniform 2.5[1]: 4.0
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

layout(binding = 0) uniform First { float x; } first;
layout(set = 1, binding = 0) uniform Second { float x; } second;
layout(set = 2, binding = 5) uniform Many { float x; } many[2];

void main()
{
    SHOW(vec4(first.x, second.x, many[0].x, many[RT(1)].x)); // = vec4(1, 2, 3, 4)
}
