// The four invocations hold -1, 2, 5 and 8, and the first takes no part.
// Mesa 22 lacks the extension for OpenGL.
// outputs: vulkan
// flags: --target-env=vulkan1.1
#version 450
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_vote : require
#define SHOW_WHEN gl_SubgroupInvocationID == 2u
#include "show.glsl"
layout(local_size_x = 4) in;

void main()
{
    int x = int(gl_SubgroupInvocationID) * 3 - 1;
    if (x < 0)
        return;
    SHOW(ivec3(subgroupAdd(x), subgroupInclusiveAdd(x), subgroupExclusiveAdd(x))); // = 15, 7, 2
    SHOW(ivec3(subgroupAdd(RT(5)), subgroupExclusiveMul(RT(5)), subgroupXor(RT(5)))); // = 15, 5, 5
    SHOW(ivec3(subgroupMin(x), subgroupMax(-x), subgroupAnd(x + 8))); // = 2, -2, 0
    SHOW(vec2(subgroupMin(float(x)), subgroupExclusiveMax(-float(x)))); // = 2.0, -2.0
    SHOW(subgroupInclusiveAdd(double(x))); // = double(7)
    SHOW(bvec3(subgroupAll(x > 0), subgroupAny(x < 0), subgroupAllEqual(x > 0))); // = true, false, true
    SHOW(subgroupBallot(subgroupElect()).x); // = 2u

    // One value at a time.
    int turns = 0;
    for (;;) {
        turns++;
        if (subgroupBroadcastFirst(x) == x)
            break;
    }
    SHOW(turns); // = 2
}
