// push: float(range(20)), true, -5
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

layout(push_constant) uniform Push {
    layout(offset = 4) float first;
    float list[3];
    vec3 three;
    layout(row_major) mat2 m;
    layout(offset = 80) bool flag;
    int last;
} push;

void main()
{
    SHOW(vec4(push.first, push.list[0], push.list[RT(2)], push.three.y)); // = vec4(1, 2, 4, 9)
    SHOW(push.m);                                                         // = float(12, 14, 13, 15)
    SHOW(push.flag);                                                      // = true
    SHOW(push.last);                                                      // = -5
}
