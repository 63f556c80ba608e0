// outputs: vulkan
// also: -DLITERAL
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
#define SHOW_SIZED_TYPES
#include "show.glsl"
layout(local_size_x = 1) in;

void main()
{
    SHOW(RT(32767s) + RT(1s));                 // = int16_t(-32768)
    SHOW(RT(u16vec2(300, 2)) * RT(300us));     // = u16vec2(90000 % 65536, 600)
    SHOW(RT(-9s) / RT(2s));                    // = int16_t(-4)
    SHOW(RT(32767s) + RT(1));                  // = 32768
    SHOW(RT(uint8_t(200)) + RT(uint8_t(100))); // = uint8_t(44)
    SHOW(RT(i8vec2(-128, 64)) >> RT(2));       // = i8vec2(-32, 16)
    SHOW(~RT(uint8_t(1)));                     // = uint8_t(254)
    SHOW(int8_t(RT(0x1ff)));                   // = int8_t(-1)
    SHOW(uint(RT(int8_t(-1))));                // = 0xffffffffu
    SHOW(int(RT(uint8_t(255))));               // = 255
    SHOW(uint16_t(RT(int8_t(-2))));            // = uint16_t(65534)
    SHOW(float(RT(-300s)));                    // = -300.0
    SHOW(min(RT(-1s), RT(1s)));                // = int16_t(-1)
    SHOW(RT(uint8_t(200)) > RT(uint8_t(100))); // = true
}
