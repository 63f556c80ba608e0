#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

#define WIDTH_small 2
#define WIDTH_large 32
#define WIDTH(size) WIDTH_##size
#define JOIN(a, b) a##b
#define APPLY(f, x) f(x)

void main()
{
#if WIDTH(large) / WIDTH(small) == 16
    SHOW(WIDTH(large));        // = 32
#endif
    SHOW(APPLY(WIDTH, small)); // = 2
    int JOIN(value, 1) = 12;
    value1 JOIN(<<, =) 1;
    SHOW(value1);              // = 24
}
