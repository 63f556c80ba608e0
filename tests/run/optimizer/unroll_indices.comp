#version 450
#extension GL_EXT_control_flow_attributes : require
#include "show.glsl"
layout(local_size_x = 1) in;

void main()
{
    [[unroll]] for (uint i = 2u; i < 3u; i--)
        SHOW(i); // = 2u, 1u, 0u
    [[unroll]] for (float x = 1.0; x > 0.2; x *= 0.5)
        SHOW(x); // = 1.0, 0.5, 0.25
    [[unroll]] for (int i = 1; i != 16; i <<= 2)
        SHOW(i); // = 1, 4
    [[unroll]] for (int i = 5; i < 5; i++)
        SHOW(i);
    [[unroll]] for (int a = 0, b = 1; a < 3; b += a, a = b - a)
        SHOW(a); // = 0, 1, 1, 2

    // Half of a condition bounds the loop only if it is joined by &&.
    [[unroll]] for (int i = 0; i < 3 && i < RT(2); i++)
        SHOW(i); // = 0, 1
    int limit = RT(3);
    [[unroll]] for (int i = 0; i < 1 || i < limit; i++)
        SHOW(i); // = 0, 1, 2

    // The body changes the index.
    [[unroll]] for (int i = 0; i < 4; i++) {
        if (i == RT(1))
            i++;
        SHOW(i); // = 0, 2, 3
    }
    int n = 0;
    [[unroll]] do
        SHOW(n); // = 0, 1
    while (++n < 2);
}
