// Forms that an optimizer rewrites, and near misses that it must leave.
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

void main()
{
    int i = RT(-7);
    uint u = RT(0xfffffff9u);
    float f = RT(2.5);
    bool b = RT(true);
    SHOW(ivec4(i + 0, 0 - i, i * 1, i * 0));                 // = -7, 7, -7, 0
    SHOW(ivec4(i * -1, i / 1, i / -1, i / 2));               // = 7, -7, 7, -3
    SHOW(ivec4(i - i, i ^ i, i & i, i | -1));                // = 0, 0, -7, -1
    SHOW(ivec4(i * 8, - -i, ~~i, (i + 3) - 5));              // = -56, -7, -7, -9
    SHOW(uvec4(u / 8u, u % 8u, u << 4 >> 4, u >> 4 << 4));   // = 0x1fffffffu, 1u, 0x0ffffff9u, 0xfffffff0u
    SHOW(ivec2(i << 20 << 20, i >> 20 >> 20));               // = 0, -1
    SHOW(vec4(f * 1.0, f + 0.0, 0.0 - f, f / 2.0));          // = vec4(2.5, 2.5, -2.5, 1.25)
    SHOW(vec4(float(int(f)), abs(-f), -abs(f), 5.0 / f));    // ~ vec4(2, 2.5, -2.5, 2)
    SHOW(bvec4(b && false, b || false, !!b, b ^^ true));     // = false, true, true, false
    SHOW(bvec4(!(i < -7), !(i <= -7), u >= 0u, u + 8u > u)); // = true, false, true, false
    SHOW(ivec3(b ? 1 : 0, !b ? 1 : 2, b ? i : i));           // = 1, 2, -7
    SHOW(vec2(mix(f, 4.0, 0.0), mix(f, 4.0, 1.0)));          // = 2.5, 4.0
}
