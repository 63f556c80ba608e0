// also: -DCONSTANT
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

struct Inner { bool flag; mat2 m; };
struct Outer { float f[2]; Inner inner; };
#define OUTER(f1, flag, m11) Outer(float[](1.0, f1), Inner(flag, mat2(1.0, 2.0, 3.0, m11)))

void main()
{
    SHOW(RT(vec3(1, 2, 3)) == vec3(1, 2, 3));                               // = true
    SHOW(RT(vec3(1, 2, 3)) != vec3(1, 2, 4));                               // = true
    SHOW(RT(ivec2(1, 2)) == vec2(1, 2));                                    // = true
    SHOW(RT(mat2x3(1.0)) == mat2x3(1, 0, 0, 0, 1, 1));                      // = false
    SHOW(int[](1, RT(2)) != int[](1, 2));                                   // = false
    SHOW(OUTER(RT(0.0), true, 4.0) == OUTER(-0.0, true, 4.0));              // = true
    SHOW(OUTER(RT(2.0), true, 4.0) == OUTER(3.0, true, 4.0));               // = false
    SHOW(OUTER(2.0, RT(true), 4.0) != OUTER(2.0, false, 4.0));              // = true
    SHOW(OUTER(2.0, true, RT(4.0)) != OUTER(2.0, true, 5.0));               // = true
    SHOW((RT(false) ? OUTER(2.0, true, 4.0) : OUTER(6.0, true, 4.0)).f[1]); // = 6.0
}
