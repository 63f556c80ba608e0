// outputs: vulkan
// also: -DLITERAL
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
#define SHOW_SIZED_TYPES
#include "show.glsl"
layout(local_size_x = 1) in;

void main()
{
    SHOW(RT(f16vec2(1.5, -2.0)) * RT(2.5hf));                // = f16vec2(3.75, -5)
    SHOW(RT(1.5hf) + RT(0.25));                              // = 1.75
    SHOW(float16_t(RT(1000)));                               // = float16_t(1000)
    SHOW(int(RT(-7.75hf)));                                  // = -7
    SHOW(sqrt(RT(2.0hf)));                                   // ~ float16_t(sqrt(2))
    SHOW(dot(RT(f16vec3(1, 2, 3)), RT(f16vec3(4, 5, 6))));   // = float16_t(32)
    SHOW(clamp(RT(f16vec2(-1, 3)), 0.0hf, 2.0hf));           // = f16vec2(0, 2)
    SHOW(f16mat2(RT(mat2(1, 2, 3, 4))) * RT(f16vec2(1, 2))); // = f16vec2(7, 10)
}
