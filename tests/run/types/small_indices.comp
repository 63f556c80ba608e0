// A small unsigned subscript is not negative when its top bit is set.
// outputs: vulkan
// flags: --target-env=vulkan1.2
// buffer 0: range(256)
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
#define SHOW_SIZED_TYPES
#include "show.glsl"
layout(local_size_x = 1) in;
layout(binding = 0) buffer Data { int cells[]; };

void main()
{
    SHOW(cells[RT(uint8_t(200))]); // = 200
    SHOW(cells[RT(int16_t(255))]); // = 255
}
