// also: -DCONSTANT
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

void main()
{
    SHOW(RT(1.0lf) + RT(1e-15lf));                          // = double(1 + 1e-15)
    SHOW(RT(dvec2(1, 2)) / RT(3));                          // ~ double(1 / 3, 2 / 3)
    SHOW(double(RT(0.1)));                                  // = double(13421773 / 2**27)
    SHOW(float(RT(0.1lf)));                                 // = 0.1
    SHOW(double(RT(0xffffffffu)) + RT(-1));                 // = double(2**32 - 2)
    SHOW(ivec2(RT(dvec2(2147483647.0lf, -2.5))));           // = 2**31 - 1, -2
    SHOW(bool(RT(1e-300lf)));                               // = true
    SHOW(RT(16777217.0lf) > RT(16777216.0));                // = true
    SHOW(sqrt(RT(2.0lf)));                                  // ~ double(sqrt(2))
    SHOW(floor(RT(-1e12lf - 0.5)));                         // = double(-1e12 - 1)
    SHOW(abs(RT(-1e300lf)));                                // = double(1e300)
    SHOW(mod(RT(7.5lf), RT(2.0lf)));                        // = double(1.5)
    SHOW(clamp(RT(dvec2(-1, 5)), 0.0, 2.0));                // = dvec2(0, 2)
    SHOW(dot(RT(dvec3(1, 2, 3)), RT(dvec3(1e10lf, 1, 1)))); // = double(1e10 + 5)
    SHOW(length(RT(dvec2(1, 2))));                          // ~ double(sqrt(5))
    SHOW(RT(dmat2(1, 2, 3, 4)) * RT(vec2(1, 10)));          // = dvec2(31, 42)
}
