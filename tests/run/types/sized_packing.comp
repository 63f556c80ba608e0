// outputs: vulkan
// also: -DLITERAL
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
#define SHOW_SIZED_TYPES
#include "show.glsl"
layout(local_size_x = 1) in;

void main()
{
    SHOW(packFloat2x16(RT(f16vec2(1.0, -2.5)))); // = 0xc1003c00u
    SHOW(unpackFloat2x16(RT(0xc1003c00u)));      // = f16vec2(1, -2.5)
    SHOW(float16BitsToUint16(RT(1.0hf)));        // = uint16_t(0x3c00)
    SHOW(pack32(RT(u8vec4(1, 2, 3, 4))));        // = 0x04030201u
    SHOW(unpack8(RT(0x040302ff)));               // = i8vec4(-1, 2, 3, 4)
    SHOW(unpack16(RT(0x12345678u)));             // = u16vec2(0x5678, 0x1234)
    SHOW(pack64(RT(uvec2(1u, 2u))));             // = uint64_t(0x200000001)
    SHOW(unpackInt2x32(RT(-2l)));                // = -2, -1
    SHOW(doubleBitsToUint64(RT(1.0lf)));         // = uint64_t(0x3ff << 52)
}
