// Hints change no value, and their arguments are evaluated.
#version 450
#extension GL_EXT_expect_assume : require
#include "show.glsl"
layout(local_size_x = 1) in;

void main()
{
    int count = RT(0);
    assumeEXT(count++ == 0);
    SHOW(expectEXT(ivec2(count, 7), ivec2(count++))); // = 1, 7
    SHOW(expectEXT(count == 2, false));               // = true
}
