// also: -DCONSTANT
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

void main()
{
    SHOW(floor(RT(vec4(1.5, -1.5, 2.0, -0.25))));         // = vec4(1, -2, 2, -1)
    SHOW(ceil(RT(vec4(1.5, -1.5, 2.0, 0.25))));           // = vec4(2, -1, 2, 1)
    SHOW(trunc(RT(vec3(1.75, -1.75, 3e10))));             // = vec3(1, -1, 3e10)
    SHOW(round(RT(vec3(1.25, -1.75, 8388609.0))));        // = vec3(1, -2, 8388609)
    SHOW(roundEven(RT(vec4(0.5, 1.5, 2.5, -3.5))));       // = vec4(0, 2, 2, -4)
    SHOW(fract(RT(vec3(1.25, -1.25, 3.0))));              // = vec3(0.25, 0.75, 0)
    SHOW(mod(RT(vec2(5.5, -5.5)), RT(2.0)));              // = vec2(1.5, 0.5)
    SHOW(mod(RT(vec2(5.5, -5.5)), RT(vec2(-2.0, -4.0)))); // = vec2(-0.5, -1.5)
    SHOW(abs(RT(vec2(-2.5, 1.0))));                       // = vec2(2.5, 1)
    SHOW(abs(RT(ivec2(-7, 7))));                          // = 7, 7
    SHOW(sign(RT(vec3(-2.5, 0.0, 0.125))));               // = vec3(-1, 0, 1)
    SHOW(sign(RT(ivec3(-9, 0, 9))));                      // = -1, 0, 1
}
