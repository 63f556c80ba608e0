// The functions that GLSL 4.00 and 4.20 added, as helpers.
// flags: --dialect=gl
// outputs: glsl 330 300es
// set u: uvec4(0xf0000001, 0x12345678, 0, 0x8001fc00)
// set x: vec4(-12.0, 0.3, 65504.0, 1e-7)
// target rgba32ui:
// target rgba32ui:
// target rgba32ui:
// target rgba32ui:
// target rgba32ui:
// target:
// target:
// target:
// expect color0: uvec4(0x02345679, 1, 0x22345677, 1)
// expect color1: uvec4(0xf0000001 * 0x12345678 >> 32, 0x92345678, (-0x0fffffff * 0x12345678 >> 32) % 2 ** 32, 0x92345678)
// expect color2: uvec4(0x567, 0xffffffff, 0xf0007801, 0x1e6a2c48)
// expect color3: uvec4(13, 3, 27, 0xffffffff)
// expect color4: uvec4(0x34cdca00, 0x00027bff, 0x00ff3300, 0x26668001)
// expect color5 approximately: vec4(-0.75, 4, -96, -65516)
// expect color6 approximately: vec4(0x78 / 255, -4 / 127, -1024 / 32767, 0x1234 / 65535)
// expect color7: vec4(-inf, -2 ** -24, 0, 1)
#version 450
uniform uvec4 u;
uniform vec4 x;
layout(location = 0) out uvec4 bits[5];
layout(location = 5) out vec4 floats[3];

void main()
{
    uvec2 carry;
    uint borrow, high, low;
    int signedHigh, signedLow, exponent;
    bits[0] = uvec4(uaddCarry(u.xz, u.yz, carry).x, carry.x, usubBorrow(u.y, u.x, borrow), borrow);
    umulExtended(u.x, u.y, high, low);
    imulExtended(int(u.x), int(u.y), signedHigh, signedLow);
    bits[1] = uvec4(high, low, signedHigh, signedLow);
    bits[2] = uvec4(bitfieldExtract(u.y, 4, 12), bitfieldExtract(int(u.x), 28, 4), bitfieldInsert(u.x, u.y, 8, 8),
                    bitfieldReverse(u.y));
    bits[3] = uvec4(bitCount(u).y, findLSB(u).y, findMSB(int(u.x)), findMSB(u.z));
    bits[4] = uvec4(packHalf2x16(x.xy), packHalf2x16(x.zw), packUnorm4x8(x - vec4(0, 0.1, 0, 0)), packSnorm2x16(x.xy));
    floats[0] = vec4(frexp(x.x, exponent), exponent, ldexp(x.x, 3), fma(x.z, -1.0, x.x));
    floats[1] = vec4(unpackUnorm4x8(u.y).x, unpackSnorm4x8(u.w).y, unpackSnorm2x16(u.w).x, unpackUnorm2x16(u.y).y);
    floats[2] = vec4(unpackHalf2x16(u.w), mix(ivec2(0, 0), ivec2(1, 1), bvec2(u.z > 0u, u.x > 0u)));
}
