// also: -DCONSTANT
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

void main()
{
    SHOW(packUnorm2x16(RT(vec2(0.25, 2.0))));             // = 0xffff4000u
    SHOW(packSnorm2x16(RT(vec2(-2.0, 0.25))));            // = 0x20008001u
    SHOW(packUnorm4x8(RT(vec4(0.0, 0.2, 1.0, -1.0))));    // = 0x00ff3300u
    SHOW(packSnorm4x8(RT(vec4(1.0, -1.0, 0.25, -0.25)))); // = 0xe020817fu
    SHOW(packHalf2x16(RT(vec2(1.0, -2.5))));              // = 0xc1003c00u
    SHOW(packHalf2x16(RT(vec2(65504.0, 0.0))));           // = 0x00007bffu
    SHOW(unpackUnorm2x16(RT(0xffff4000u)));               // ~ 0x4000 / 65535, 1.0
    SHOW(unpackSnorm2x16(RT(0x20008000u)));               // ~ -1.0, 0x2000 / 32767
    SHOW(unpackUnorm4x8(RT(0x80ff3300u)));                // ~ 0.0, 0.2, 1.0, 128 / 255
    SHOW(unpackSnorm4x8(RT(0xe020807fu)));                // ~ 1.0, -1.0, 32 / 127, -32 / 127
    SHOW(unpackHalf2x16(RT(0xc1003c00u)));                // = 1.0, -2.5
}
