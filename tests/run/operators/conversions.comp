// also: -DCONSTANT
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

void main()
{
    SHOW(ivec3(RT(vec3(2.9, -2.9, 0.5))));                 // = 2, -2, 0
    SHOW(uint(RT(3e9)));                                   // = 3000000000u
    SHOW(float(RT(0xffffff00u)));                          // = 4294967040.0
    SHOW(float(RT(-3)));                                   // = -3.0
    SHOW(uint(RT(-1)));                                    // = 0xffffffffu
    SHOW(int(RT(0x80000000u)));                            // = -0x80000000
    SHOW(bvec3(RT(vec3(0.0, -0.0, 0.25))));                // = false, false, true
    SHOW(bvec2(RT(ivec2(0, 256))));                        // = false, true
    SHOW(vec2(RT(bvec2(true, false))));                    // = 1.0, 0.0
    SHOW(uvec2(RT(true)));                                 // = 1u, 1u
    SHOW(float(RT(ivec3(4, 5, 6))));                       // = 4.0
    SHOW(vec4(RT(true), RT(ivec2(-2, 3)), RT(uvec3(7u)))); // = vec4(1, -2, 3, 7)
    SHOW(RT(1) / RT(2) + RT(1) / RT(2.0));                 // = 0.5
    SHOW(RT(ivec2(1, 2)) * RT(0.5));                       // = 0.5, 1.0
    SHOW(RT(-1) + RT(3u));                                 // = 2u
    SHOW(RT(false) ? RT(1.5) : RT(2));                     // = 2.0
    SHOW(RT(vec4(1, 2, 3, 4)).wzyx.xxz.gb);                // = 4.0, 2.0
    SHOW(RT(5.0).xxx);                                     // = vec3(5)
}
