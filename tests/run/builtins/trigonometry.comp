// also: -DCONSTANT
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

void main()
{
    SHOW(radians(RT(vec2(180.0, -45.0))));               // ~ pi, -pi / 4
    SHOW(degrees(RT(1.0)));                              // ~ 180 / pi
    SHOW(sin(RT(vec3(0.0, 0.5, -2.0))));                 // ~ sin([0, 0.5, -2])
    SHOW(cos(RT(vec2(0.5, 3.0))));                       // ~ cos([0.5, 3])
    SHOW(tan(RT(0.75)));                                 // ~ tan(0.75)
    SHOW(asin(RT(vec2(0.5, -1.0))));                     // ~ pi / 6, -pi / 2
    SHOW(acos(RT(vec2(0.5, -1.0))));                     // ~ pi / 3, pi
    SHOW(atan(RT(vec2(1.0, -3.0))));                     // ~ pi / 4, arctan(-3)
    SHOW(atan(RT(vec3(1, 1, -2)), RT(vec3(2, -1, -1)))); // ~ arctan2([1, 1, -2], [2, -1, -1])
    SHOW(sinh(RT(1.5)));                                 // ~ sinh(1.5)
    SHOW(cosh(RT(-1.5)));                                // ~ cosh(1.5)
    SHOW(tanh(RT(0.5)));                                 // ~ tanh(0.5)
    SHOW(asinh(RT(-2.0)));                               // ~ arcsinh(-2)
    SHOW(acosh(RT(2.0)));                                // ~ arccosh(2)
    SHOW(atanh(RT(0.5)));                                // ~ arctanh(0.5)
}
