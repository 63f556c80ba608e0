// also: -DCONSTANT
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

void main()
{
    SHOW(RT(0x7fffffff) + RT(1));                         // = -0x80000000
    SHOW(RT(1u) - RT(2u));                                // = 0xffffffffu
    SHOW(RT(0x10001) * RT(0x10001));                      // = 0x20001
    SHOW(RT(ivec3(7, -7, 7)) / RT(ivec3(2, 2, -2)));      // = 3, -3, -3
    SHOW(RT(-7) / 4);                                     // = -1
    SHOW(RT(0xfffffffeu) / 2u);                           // = 0x7fffffffu
    SHOW(RT(ivec2(7, 9)) % RT(4));                        // = 3, 1
    SHOW(RT(0xffffffffu) % RT(10u));                      // = 5u
    SHOW(100 / RT(ivec2(3, 7)));                          // = 33, 14
    SHOW(-RT(uvec2(1u, 0u)));                             // = 0xffffffffu, 0u
    SHOW(~RT(ivec2(0, 5)));                               // = -1, -6
    SHOW(RT(ivec2(-16, 16)) >> RT(2u));                   // = -4, 4
    SHOW(RT(0xf0000000u) >> RT(28));                      // = 15u
    SHOW(RT(ivec2(1, 3)) << RT(uvec2(31u, 1u)));          // = -0x80000000, 6
    SHOW(RT(12) & RT(ivec2(10, -1)));                     // = 8, 12
    SHOW(RT(12u) | RT(3u) ^ RT(6u) & RT(5u));             // = 15u
    SHOW(bvec2(RT(-1) < RT(1), RT(-1) < RT(1u)));         // = true, false
    SHOW(RT(2) + RT(3) * RT(4) - RT(8) / RT(2) << RT(1)); // = 20
    SHOW(RT(10) - RT(3) - RT(2));                         // = 5
    SHOW(ivec3(RT(010), RT(0x1F), RT(0xffffffff)));       // = 8, 31, -1
}
