// 2^24 + 1 is not a float, so the order of the additions decides the result.
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

void main()
{
    float big = RT(16777216.0), one = RT(1.0);
    precise float lost = (big + one) - big;
    SHOW(lost);    // = 0.0
    precise float twice = (big + 1.0) + 1.0;
    SHOW(twice);   // = 16777216.0
    float x = RT(4097.0);
    precise float unfused = x * x - RT(16785408.0);
    SHOW(unfused); // = 0.0
}
