// also: -DCONSTANT
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

void main()
{
    SHOW(mat3x2(RT(5.0)));                                      // = float(5, 0, 0, 5, 0, 0)
    SHOW(mat2x4(RT(7)));                                        // = float(7, 0, 0, 0, 0, 7, 0, 0)
    SHOW(mat4x3(RT(2.0))[3]);                                   // = vec3(0)
    SHOW(mat3(RT(mat2(2, 3, 4, 5))));                           // = float(2, 3, 0, 4, 5, 0, 0, 0, 1)
    SHOW(mat2(RT(mat3(1, 2, 3, 4, 5, 6, 7, 8, 9))));            // = float(1, 2, 4, 5)
    SHOW(mat3x2(RT(mat2x3(1, 2, 3, 4, 5, 6))));                 // = float(1, 2, 4, 5, 0, 0)
    SHOW(mat2x3(RT(vec2(1, 2)), RT(ivec3(3, 4, 5)), RT(true))); // = float(1, 2, 3, 4, 5, 1)
    SHOW(mat2(RT(vec4(1, 2, 3, 4))));                           // = float(1, 2, 3, 4)
    SHOW(vec3(RT(mat2(1, 2, 3, 4))));                           // = vec3(1, 2, 3)
    SHOW(int(RT(mat2(9.5))));                                   // = 9
}
