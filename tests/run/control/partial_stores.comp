// buffer 0: vec4(1, 2, 3, 4), vec4(5, 6, 7, 8)
// expect 0: vec4(20, 2, 3, 10), vec4(5, 6, -1, 16)
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;
layout(binding = 0) buffer Memory { vec4 stored[2]; };

void main()
{
    vec4 v = RT(vec4(1, 2, 3, 4));
    v.wx = v.xw;
    SHOW(v);                         // = vec4(4, 2, 3, 1)
    v.zyx.xz += vec2(10.0, 20.0);
    SHOW(v);                         // = vec4(24, 2, 13, 1)
    v[RT(1)] = 7.0;
    v.wzy[RT(1)] = 8.0;
    v.wzy[0]++;
    SHOW(v);                         // = vec4(24, 7, 8, 2)
    SHOW(v.wzy[RT(2)]);              // = 7.0
    SHOW((v.yx = vec2(5.0, 6.0)).x); // = 5.0

    // A store through an unknown index may or may not hit the known one.
    ivec2 cells[3] = ivec2[](ivec2(1), ivec2(2), ivec2(3));
    cells[RT(1)].y = 9;
    SHOW(ivec4(cells[0], cells[1])); // = 1, 1, 2, 9
    cells[2].x = 4;
    SHOW(cells[RT(2)]);              // = 4, 3
    cells[cells[0].x][cells[0].y - 1] = 5;
    SHOW(cells[1]);                  // = 5, 9

    stored[RT(0)].wx = vec2(10.0, 20.0);
    stored[1][RT(2)] = -1.0;
    stored[1].w *= 2.0;
}
