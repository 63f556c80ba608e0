// also: --target-env=vulkan1.1
// buffer 0 size=100:
// buffer 1[0]: 10, 11, 12
// buffer 1[1]: 20, 21
// expect 0 offset=80: vec3(1, 2, 3)
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

layout(binding = 0) buffer Points { int header; vec3 points[]; };
layout(binding = 1) buffer List { int items[]; } lists[2];

void main()
{
    SHOW(points.length());                                         // = (100 - 16) // 16
    points[points.length() - 1] = vec3(1, 2, 3);
    SHOW(ivec2(lists[0].items.length(), lists[1].items.length())); // = 3, 2
    SHOW(lists[RT(1)].items[RT(1)]);                               // = 21
}
