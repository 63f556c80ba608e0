// also: -DCONSTANT
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

void main()
{
    SHOW(length(RT(vec3(2.0, -3.0, 6.0))));                             // ~ 7.0
    SHOW(length(RT(-2.0)));                                             // ~ 2.0
    SHOW(distance(RT(vec2(1.0, 1.0)), RT(vec2(4.0, 5.0))));             // ~ 5.0
    SHOW(dot(RT(vec4(1, 2, 3, 4)), RT(vec4(5, 6, 7, -8))));             // = 6.0
    SHOW(dot(RT(3.0), RT(-2.0)));                                       // = -6.0
    SHOW(dot(RT(vec3(1, 2, 3)), vec3(0, 1, 0)));                        // = 2.0
    SHOW(cross(RT(vec3(1, 2, 3)), RT(vec3(4, 5, 7)))); // = float(cross([1, 2, 3], [4, 5, 7]))
    SHOW(normalize(RT(vec2(3.0, -4.0))));                               // ~ 0.6, -0.8
    SHOW(normalize(RT(-5.0)));                                          // ~ -1.0
    SHOW(faceforward(RT(vec2(1, 2)), RT(vec2(1, 0)), RT(vec2(-1, 5)))); // = 1.0, 2.0
    SHOW(faceforward(RT(vec2(1, 2)), RT(vec2(1, 0)), RT(vec2(0, 5))));  // = -1.0, -2.0
    SHOW(reflect(RT(vec3(1, -2, 3)), RT(vec3(0, 1, 0))));               // = vec3(1, 2, 3)
    SHOW(refract(RT(vec2(0.6, -0.8)), RT(vec2(0, 1)), RT(0.5)));        // ~ 0.3, -sqrt(0.91)
    SHOW(refract(RT(vec2(0.8, -0.6)), RT(vec2(0, 1)), RT(2.0)));        // = vec2(0)
}
