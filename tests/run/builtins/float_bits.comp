// also: -DCONSTANT
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

void main()
{
    SHOW(floatBitsToInt(RT(vec2(1.0, -2.0))));                             // = 0x3f800000, -0x40000000
    SHOW(floatBitsToUint(RT(-0.0)));                                       // = 0x80000000u
    SHOW(intBitsToFloat(RT(0x40400000)));                                  // = 3.0
    SHOW(uintBitsToFloat(RT(uvec2(0xbf000000u, 0x7f800000u))));            // = -0.5, inf
    SHOW(isnan(uintBitsToFloat(RT(uvec3(0x7fc00000u, 0x7f800000u, 0u))))); // = true, false, false
    SHOW(isinf(uintBitsToFloat(RT(uvec3(0x7fc00000u, 0xff800000u, 0u))))); // = false, true, false
    SHOW(ldexp(RT(vec2(0.75, -1.0)), RT(ivec2(4, -3))));                   // = 12.0, -0.125
    SHOW(fma(RT(vec2(2.0, -3.0)), RT(vec2(4.0)), RT(vec2(0.5))));          // = 8.5, -11.5
}
