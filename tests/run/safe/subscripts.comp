// flags: -fsafe-output
// buffer 0: 7, 10, 11, 12
// specialize 0: 3
// expect 0: 7, 10, 11, 99
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;
layout(binding = 0) buffer Open { int first; int rest[]; };
layout(constant_id = 0) const int LENGTH = 5;

struct Row { int before; int cells[2]; int after; };
const int table[3] = int[](1, 2, 3);
shared int pool[LENGTH];

vec3 made() { return vec3(1, 2, 3); }

void main()
{
    int high = RT(1000), low = RT(-1000);
    int a[4] = int[](1, 2, 3, 4);
    SHOW(ivec3(a[high], a[low], a[RT(2)])); // = 4, 1, 3
    SHOW(a[RT(0xffffffffu)]);               // = 4
    SHOW(ivec2(table[high], table[low]));   // = 3, 1
    a[high] = 9;
    a[low]++;
    SHOW(ivec4(a[0], a[1], a[2], a[3])); // = 2, 2, 3, 9

    vec3 v = made();
    v[high] = 8.0;
    SHOW(vec4(v[low], v.z, made()[high], v.zy[high])); // = 1.0, 8.0, 3.0, 2.0
    mat3x2 m = mat3x2(1, 2, 3, 4, 5, 6);
    m[high][low] = 7.0;
    SHOW(vec3(m[high], m[low][high])); // = 7.0, 6.0, 2.0

    Row rows[2] = Row[](Row(1, int[](2, 3), 4), Row(5, int[](6, 7), 8));
    rows[low].cells[RT(2)] = 0;
    SHOW(ivec3(rows[0].cells[1], rows[0].after, rows[high].cells[RT(-1)])); // = 0, 4, 6

    SHOW(ivec3(rest[high], rest[low], rest[50])); // = 12, 10, 12
    rest[high] = 99;

    pool[2] = 6;
    SHOW(pool[high]); // = 6
}
