// The storage extensions allow loads, stores and conversions, but no arithmetic.
// outputs: vulkan
// flags: --target-env=vulkan1.2
// buffer 0: f16vec2(1.5, -2), int16_t(-300), uint8_t(200), int8_t(-3)
// expect 0: f16vec2(3, -4), int16_t(-100), uint8_t(197)
#version 450
#extension GL_EXT_shader_16bit_storage : require
#extension GL_EXT_shader_8bit_storage : require
#include "show.glsl"
layout(local_size_x = 1) in;

layout(binding = 0) buffer Block { f16vec2 halves; int16_t word; uint8_t byte; int8_t signed_byte; };

void main()
{
    halves = f16vec2(vec2(halves) * 2.0);
    word = int16_t(int(word) + int(uint(byte)));
    byte = uint8_t(uint(byte) + uint(int(signed_byte)));
}
