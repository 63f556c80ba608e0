// also: -DCONSTANT
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

void main()
{
    SHOW(pow(RT(vec3(2.0, 9.0, 0.5)), RT(vec3(10.0, 0.5, -2.0)))); // ~ 1024.0, 3.0, 4.0
    SHOW(pow(RT(3.0), 2.0));                                       // ~ 9.0
    SHOW(pow(RT(3.0), 1.0));                                       // ~ 3.0
    SHOW(pow(RT(3.0), 0.0));                                       // ~ 1.0
    SHOW(pow(RT(4.0), 0.5));                                       // ~ 2.0
    SHOW(pow(2.0, RT(3.0)));                                       // ~ 8.0
    SHOW(exp(RT(vec2(1.0, -2.0))));                                // ~ exp([1, -2])
    SHOW(log(RT(10.0)));                                           // ~ log(10)
    SHOW(exp2(RT(vec2(3.0, -0.5))));                               // ~ 8.0, sqrt(0.5)
    SHOW(log2(RT(vec2(32.0, 3.0))));                               // ~ 5.0, log2(3)
    SHOW(sqrt(RT(vec2(2.0, 0.0))));                                // ~ sqrt(2), 0.0
    SHOW(inversesqrt(RT(16.0)));                                   // ~ 0.25
    SHOW(sqrt(RT(9)));                                             // ~ 3.0
}
