// outputs: vulkan
// flags: --target-env=vulkan1.3
#version 450
#extension GL_EXT_integer_dot_product : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#define SHOW_SIZED_TYPES
#include "show.glsl"
layout(local_size_x = 1) in;

void main()
{
    SHOW(dotEXT(RT(ivec3(1, -2, 3)), ivec3(4, 5, 6)));                  // = 12
    SHOW(dotEXT(RT(u8vec4(200, 1, 2, 3)), u8vec4(2)));                  // = 412u
    SHOW(dotEXT(RT(u8vec4(200, 0, 0, 1)), i8vec4(-1, 0, 0, 5)));        // = -195
    SHOW(dotEXT(i16vec2(-1, 2), u16vec2(40000, 1)));                    // = -39998
    SHOW(dotPacked4x8EXT(RT(0xff000002u), 0x01000003u));                // = 261u
    SHOW(dotPacked4x8EXT(RT(0xff000002u), 0xff000003));                 // = -249
    SHOW(dotPacked4x8EXT(RT(0xff000002), 0xff000003));                  // = 7
    SHOW(dotAccSatEXT(RT(ivec2(3, 4)), ivec2(5, 6), 1));                // = 40
    SHOW(dotPacked4x8AccSatEXT(RT(0x02020202u), 0x02020202u, 0xfffffff8u)); // = 0xffffffffu
}
