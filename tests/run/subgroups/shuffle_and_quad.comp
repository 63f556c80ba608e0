// Mesa 22 lacks the extension for OpenGL.
// outputs: vulkan
// flags: --target-env=vulkan1.1
#version 450
#extension GL_KHR_shader_subgroup_shuffle : require
#extension GL_KHR_shader_subgroup_shuffle_relative : require
#extension GL_KHR_shader_subgroup_quad : require
#define SHOW_WHEN gl_SubgroupInvocationID == 2u
#include "show.glsl"
layout(local_size_x = 4) in;

void main()
{
    uint self = gl_SubgroupInvocationID;
    int x = 10 + int(self);
    SHOW(subgroupShuffle(vec2(x, -x), 3u - self)); // = 11.0, -11.0
    SHOW(ivec3(subgroupShuffleXor(x, 1u), subgroupShuffleUp(x, 2u), subgroupShuffleDown(x, 1u))); // = 13, 10, 13
    SHOW(subgroupQuadBroadcast(x, 1u));                                                           // = 11
    SHOW(subgroupQuadSwapHorizontal(x));                                                          // = 13
    SHOW(subgroupQuadSwapVertical(x));                                                            // = 10
    SHOW(subgroupQuadSwapDiagonal(x));                                                            // = 11
}
