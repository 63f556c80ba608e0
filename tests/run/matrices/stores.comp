#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

void main()
{
    mat2 m = RT(mat2(1, 2, 3, 4));
    SHOW(m *= mat2(0, 1, 2, 0));                            // = float(3, 4, 2, 4)
    SHOW(++m);                                              // = float(4, 5, 3, 5)
    m[RT(1)] = m[0].yx;
    m[RT(0)][RT(1)] += 4.0;
    SHOW(m);                                                // = float(4, 9, 5, 4)
    m[1].yx -= vec2(1.0, 2.0);
    m /= 2.0;
    SHOW(m);                                                // = float(2, 4.5, 1.5, 1.5)
    SHOW(ivec2(mat4x3(m).length(), mat4x3(m)[0].length())); // = 4, 3
}
