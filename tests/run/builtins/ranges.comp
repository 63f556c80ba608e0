// also: -DCONSTANT
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

void main()
{
    SHOW(min(RT(vec2(1.0, -3.0)), RT(-1.0)));                              // = vec2(-1, -3)
    SHOW(max(RT(vec2(1.0, -3.0)), RT(vec2(0.0, 2.0))));                    // = vec2(1, 2)
    SHOW(min(RT(ivec2(-1, 5)), RT(2)));                                    // = -1, 2
    SHOW(max(RT(ivec2(-1, 5)), RT(2)));                                    // = 2, 5
    SHOW(min(RT(0xffffffffu), RT(2u)));                                    // = 2u
    SHOW(max(RT(uvec2(0x80000000u, 1u)), RT(2u)));                         // = 0x80000000u, 2u
    SHOW(max(RT(1), RT(0.5)));                                             // = 1.0
    SHOW(clamp(RT(vec3(-1.0, 0.5, 2.0)), 0.0, RT(1.0)));                   // = vec3(0, 0.5, 1)
    SHOW(clamp(RT(ivec2(-9, 9)), ivec2(-2, 0), ivec2(0, 4)));              // = -2, 4
    SHOW(clamp(RT(0xf0000000u), RT(1u), RT(7u)));                          // = 7u
    SHOW(mix(RT(vec2(2.0, 4.0)), RT(vec2(6.0, 0.0)), RT(0.25)));           // = vec2(3, 3)
    SHOW(mix(RT(vec2(2.0)), RT(vec2(4.0)), RT(vec2(-1.0, 2.0))));          // = vec2(0, 6)
    SHOW(mix(RT(vec2(1.0, 2.0)), vec2(3.0, 4.0), RT(bvec2(true, false)))); // = vec2(3, 2)
    SHOW(mix(RT(ivec2(1, 2)), ivec2(3, 4), RT(bvec2(false, true))));       // = 1, 4
    SHOW(mix(RT(true), RT(false), RT(true)));                              // = false
    SHOW(step(RT(1.0), RT(vec3(0.5, 1.0, 1.5))));                          // = vec3(0, 1, 1)
    SHOW(step(RT(vec2(0.0, 2.0)), RT(vec2(1.0))));                         // = vec2(1, 0)
    SHOW(smoothstep(RT(1.0), RT(3.0), RT(vec4(0.0, 1.5, 2.0, 4.0))));      // ~ vec4(0, 0.15625, 0.5, 1)
}
