#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

void main()
{
    int i = RT(7);
    SHOW(i += 5);   // = 12
    SHOW(i -= 2);   // = 10
    SHOW(i *= 3);   // = 30
    SHOW(i /= 4);   // = 7
    SHOW(i %= 4);   // = 3
    SHOW(i <<= 4u); // = 48
    SHOW(i >>= 1);  // = 24
    SHOW(i |= 3);   // = 27
    SHOW(i &= 14);  // = 10
    SHOW(i ^= 15);  // = 5
    SHOW(i++);      // = 5
    SHOW(--i);      // = 5

    vec2 v = RT(vec2(1.0, 2.0));
    SHOW(v *= 2);                // = 2.0, 4.0
    SHOW(v++);                   // = 2.0, 4.0
    SHOW(v.y--);                 // = 5.0
    SHOW(v *= mat2(1, 2, 3, 4)); // = 11.0, 25.0

    int a, b;
    float c = a = b = i + 1;
    SHOW(vec3(a, b, c)); // = vec3(6)
}
