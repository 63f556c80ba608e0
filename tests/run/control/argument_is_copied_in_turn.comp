// GLSL 4.60, 6.1.1: an argument's value is taken before the next argument is evaluated.
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

int pair(int a, int b) { return a * 10 + b; }

void main()
{
    int i = RT(1);
    SHOW(pair(i, i++));   // = 11
    SHOW(pair(i, i = 7)); // = 27
}
