// Swizzles of swizzles, subscripts of swizzles, and places whose subscripts have effects.
// buffer 0: vec4(1, 2, 3, 4), vec4(5, 6, 7, 8)
// expect 0: vec4(9, 2, 20, 5), vec4(5, 6, 17, 80)
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;
layout(binding = 0, std430, row_major) buffer Data { vec4 stored; mat2 rows; };

struct Part { ivec3 cells[2]; };
int calls = 0;
int next() { return calls++; }
void swap(inout vec2 pair) { pair = pair.yx; }

void main()
{
    vec4 v = RT(vec4(1, 2, 3, 4));
    v.wzyx.yx = vec2(30, 40);
    SHOW(v);                       // = vec4(1, 2, 30, 40)
    v.zxw[RT(1)] += 10.0;
    v.wy.y++;
    SHOW(v);                       // = vec4(11, 3, 30, 40)
    swap(v.wzx.xz);
    SHOW(v);                       // = vec4(40, 3, 30, 11)
    SHOW(v.xy = v.yx);             // = vec2(3, 40)
    SHOW((v.zw *= mat2(0, 1, 1, 0)).x); // = 11.0
    SHOW(v.x.xxx[RT(2)]);          // = 3.0
    modf(RT(vec2(1.5, 2.25)), v.wx);
    SHOW(v);                       // = vec4(2, 40, 11, 1)

    Part parts[2] = Part[](Part(ivec3[](ivec3(0), ivec3(1))), Part(ivec3[](ivec3(2), ivec3(3))));
    parts[next()].cells[next()].zy[next() - 2] += 5;
    SHOW(parts[0].cells[1]);       // = 1, 1, 6
    SHOW(calls);                   // = 3

    stored.wx = stored.xw + vec2(4, 5);
    stored.yz[RT(1)] = 20.0;
    rows[RT(0)].yx.x += 10.0;
    rows[1][RT(1)] *= 10.0;
}
