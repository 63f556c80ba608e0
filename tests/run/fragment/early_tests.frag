// The depth test runs first, so the hidden pixel's invocation has no effects.
// target 2x1:
// depth: 0.25, 0.75
#version 450
#include "show.glsl"
layout(early_fragment_tests) in;

void main()
{
    SHOW(gl_FragCoord.x); // = 1.5
}
