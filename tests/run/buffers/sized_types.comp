// outputs: vulkan
// flags: --target-env=vulkan1.2
// buffer 0: int8_t(-1, 0, 2, 0, 3, 4, 5, 0), f16vec4(1.5, 2.5, 3.5, 0), int64_t(-7, 0), double(8, 9, 10, 0)
// expect 0: int8_t(-2, 0), uint16_t(2), u8vec4(3, 40, 5, 0), float16_t(1.5, 2.5, 7)
// expect 0 offset=56: double(0.125)
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
#define SHOW_SIZED_TYPES
#include "show.glsl"
layout(local_size_x = 1) in;

layout(binding = 0) buffer Block {
    int8_t byte;
    uint16_t word;
    u8vec3 bytes;
    layout(offset = 8) float16_t halves[3];
    int64_t wide;
    dvec3 doubles;
    double fills_doubles;
};

void main()
{
    SHOW(byte--);        // = int8_t(-1)
    SHOW(word);          // = uint16_t(2)
    SHOW(bytes);         // = u8vec3(3, 4, 5)
    SHOW(halves[RT(1)]); // = float16_t(2.5)
    SHOW(wide);          // = int64_t(-7)
    SHOW(doubles);       // = dvec3(8, 9, 10)
    bytes.y = uint8_t(40);
    halves[2] *= 2.0hf;
    fills_doubles = 0.125;
}
