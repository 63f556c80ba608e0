// target 2x2:
#version 450
#define SHOW_WHEN gl_FragCoord.xy == vec2(1.5)
#include "show.glsl"

void main()
{
    vec2 p = gl_FragCoord.xy;
    float plane = 3.0 * p.x - 5.0 * p.y;
    SHOW(vec3(dFdx(plane), dFdy(plane), fwidth(plane)));                   // = vec3(3, -5, 8)
    SHOW(vec3(dFdxCoarse(plane), dFdyCoarse(plane), fwidthCoarse(plane))); // = vec3(3, -5, 8)
    SHOW(vec3(dFdxFine(plane), dFdyFine(plane), fwidthFine(plane)));       // = vec3(3, -5, 8)
    SHOW(dFdx(p * 2.0));                                                   // = 2.0, 0.0
    SHOW(dFdy(7.0));                                                       // = 0.0

    // Taken where all four neighbours run, though only one uses it.
    float slope = dFdx(p.x * p.x);
    if (p.x > 1.0)
        SHOW(slope); // = 2.0
}
