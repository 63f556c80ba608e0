// The four invocations hold -1, 2, 5 and 8.
// Mesa 22 lacks the extension for OpenGL.
// outputs: vulkan
// flags: --target-env=vulkan1.1
#version 450
#extension GL_KHR_shader_subgroup_arithmetic : require
#define SHOW_WHEN gl_SubgroupInvocationID == 2u
#include "show.glsl"
layout(local_size_x = 4) in;

void main()
{
    int x = int(gl_SubgroupInvocationID) * 3 - 1;
    SHOW(ivec3(subgroupAdd(x), subgroupInclusiveAdd(x), subgroupExclusiveAdd(x))); // = 14, 6, 1
    SHOW(subgroupAdd(vec2(x, 0.5)));                                               // = 14.0, 2.0
    SHOW(ivec2(subgroupMul(x), subgroupInclusiveMul(float(x))));                   // = -80, -10
    SHOW(ivec3(subgroupMin(x), subgroupMin(uint(x)), subgroupMin(float(x))));      // = -1, 2, -1
    SHOW(ivec3(subgroupMax(x), subgroupMax(uint(x)), subgroupExclusiveMax(x)));    // = 8, -1, 2
    SHOW(ivec3(subgroupAnd(x | 16), subgroupOr(x & 15), subgroupXor(x)));          // = 16, 15, -1 ^ 2 ^ 5 ^ 8
    SHOW(bvec3(subgroupAnd(x > 0), subgroupOr(x > 7), subgroupXor(x > 0)));        // = false, true, true
}
