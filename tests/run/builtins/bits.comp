// also: -DCONSTANT
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

void main()
{
    SHOW(bitfieldExtract(RT(uvec2(0xabcdu, 0x70u)), RT(4), RT(8)));                // = 0xbcu, 7u
    SHOW(bitfieldExtract(RT(ivec2(0xf0, 0x70)), RT(4), RT(4)));                    // = -1, 7
    SHOW(bitfieldExtract(RT(-5), RT(0), RT(32)));                                  // = -5
    SHOW(bitfieldExtract(RT(-5), RT(3), RT(0)));                                   // = 0
    SHOW(bitfieldInsert(RT(uvec2(0xffffu, 0u)), RT(uvec2(0x112u)), RT(4), RT(8))); // = 0xf12fu, 0x120u
    SHOW(bitfieldInsert(RT(1), RT(-2), RT(0), RT(32)));                            // = -2
    SHOW(bitfieldReverse(RT(uvec2(1u, 0x0000f00du)))); // = 0x80000000u, 0xb00f0000u
    SHOW(bitfieldReverse(RT(-2)));                                                 // = 0x7fffffff
    SHOW(bitCount(RT(ivec3(0, -1, 0x51))));                                        // = 0, 32, 3
    SHOW(bitCount(RT(0xf0u)));                                                     // = 4
    SHOW(findLSB(RT(ivec3(0, 12, -8))));                                           // = -1, 2, 3
    SHOW(findLSB(RT(0x80000000u)));                                                // = 31
    SHOW(findMSB(RT(ivec4(0, -1, 12, -12))));                                      // = -1, -1, 3, 3
    SHOW(findMSB(RT(uvec2(0u, 0xffffffffu))));                                     // = -1, 31
}
