// also: -DLITERAL
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

void main()
{
    vec2 whole;
    SHOW(modf(RT(vec2(2.75, -1.25)), whole)); // = 0.75, -0.25
    SHOW(whole);                              // = 2.0, -1.0
    vec4 parts = vec4(9.0);
    SHOW(modf(RT(vec2(3.5, 4.5)), parts.wy)); // = 0.5, 0.5
    SHOW(parts);                              // = vec4(9, 4, 9, 3)

    ivec2 exponent;
    SHOW(frexp(RT(vec2(12.0, -0.125)), exponent)); // = 0.75, -0.5
    SHOW(exponent);                                // = 4, -2

    uvec2 carry, high, low;
    SHOW(uaddCarry(RT(uvec2(0xffffffffu, 1u)), RT(uvec2(3u)), carry)); // = 2u, 4u
    SHOW(carry);                                                       // = 1u, 0u
    SHOW(usubBorrow(RT(uvec2(1u, 5u)), RT(uvec2(3u)), carry));         // = 0xfffffffeu, 2u
    SHOW(carry);                                                       // = 1u, 0u
    umulExtended(RT(uvec2(0x80000001u, 3u)), RT(uvec2(6u)), high, low);
    SHOW(uvec4(high, low));                                            // = 3u, 0u, 6u, 18u
    int halves[2];
    imulExtended(RT(-0x40000000), RT(12), halves[0], halves[RT(1)]);
    SHOW(ivec2(halves[0], halves[1]));                                 // = -3, 0
}
