// specialize 0: 6
// specialize 1: true
// specialize 2: 1.5
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

layout(constant_id = 0) const int n = 1;
layout(constant_id = 1) const bool flag = false;
layout(constant_id = 2) const float scale = 0.0;

const int arithmetic = (n * 3 - 4) / 2 % 4;
const uint bits = (uint(n) << 4 | 3u) ^ ~0u >> 28;
const bool compared = n > 5 && !(n == 7) || flag != true;
const int chosen = flag ? -n : n;
const ivec3 vector = ivec3(n, 2, n + 1);
const ivec2 swizzled = vector.zx * 2;
const int from_bool = int(flag) + int(bool(n));
const vec2 scales = vec2(scale, 4.0);

void main()
{
    SHOW(arithmetic);               // = 3
    SHOW(bits);                     // = uint(0x63 ^ 15)
    SHOW(compared);                 // = true
    SHOW(ivec2(chosen, from_bool)); // = -6, 2
    SHOW(swizzled);                 // = 14, 12
    SHOW(vector[RT(2)]);            // = 7
    SHOW(scales);                   // = 1.5, 4.0
}
