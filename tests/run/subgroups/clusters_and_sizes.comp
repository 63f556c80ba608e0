// What lavapipe 22 lacks. The four invocations hold 10, 11, 12 and 13.
// outputs: wasm
// flags: --target-env=vulkan1.1
#version 450
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_clustered : require
#extension GL_KHR_shader_subgroup_rotate : require
#extension GL_KHR_shader_subgroup_shuffle : require
#extension GL_KHR_shader_subgroup_quad : require
#extension GL_EXT_shader_quad_control : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_shader_subgroup_extended_types_int8 : require
#extension GL_EXT_shader_subgroup_extended_types_int64 : require
#extension GL_EXT_shader_subgroup_extended_types_float16 : require
#define SHOW_WHEN gl_SubgroupInvocationID == 3u
#define SHOW_SIZED_TYPES
#include "show.glsl"
layout(local_size_x = 4) in;

void main()
{
    uint self = gl_SubgroupInvocationID;
    int x = 10 + int(self);
    SHOW(ivec3(subgroupClusteredAdd(x, 1u), subgroupClusteredAdd(x, 2u), subgroupClusteredAdd(x, 4u))); // = 13, 25, 46
    SHOW(ivec2(subgroupRotate(x, RT(2u)), subgroupClusteredRotate(x, 1u, 2u))); // = 11, 12
    SHOW(bvec2(subgroupQuadAll(x > 10), subgroupQuadAny(x == 10))); // = false, true
    SHOW(subgroupShuffle(x == 11, self - 2u)); // = true
    SHOW(subgroupShuffle(x + 0.5lf, 3u - self)); // = double(10.5)
    SHOW(int(subgroupQuadSwapVertical(int64_t(x) << 40) >> 39)); // = 22
    SHOW(uint(subgroupExclusiveMin(uint64_t(x) << 60) >> 60)); // = 10u
    SHOW(ivec2(subgroupMul(int8_t(x)), subgroupMin(uint8_t(x + 240)))); // = 17160 % 256, 250
    SHOW(float(subgroupAdd(float16_t(x)))); // = 46.0
}
