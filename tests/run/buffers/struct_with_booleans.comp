// uniform 0: 5u, 0, 0, 0, 3, 0, 0, 0, bvec2(0, 4), 0, 0
// buffer 1 size=32:
// expect 1 offset=16: true, 3, false, true
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

struct Door { bool open; int floors[1]; bvec2 locks; };
layout(binding = 0, std140) uniform Plan { Door door; } plan;
layout(binding = 1, std430) buffer House { Door doors[]; };

void main()
{
    doors[1] = plan.door;
    Door local = doors[1];
    SHOW(bvec3(local.open, local.locks)); // = true, false, true
}
