// flags: -fsafe-output
// dispatch: 3, 1, 1
#version 450
#define SHOW_WHEN (gl_WorkGroupID.x == 2u && gl_LocalInvocationIndex == 0u)
#include "show.glsl"
layout(local_size_x = 2, local_size_y = 3) in;

// Each variable is spoiled after it is read, so that a later round or work group would see that.
struct Nested { vec2 v; int cells[3][40]; };
shared int pool[50];
shared Nested one;
int hidden[9];

void sometimes(bool sets, out int x) { if (sets) x = 5; }
void reads_first(out int x, out int y) { y = x; x = 6; }

void main()
{
    int total = hidden[RT(8)] + one.cells[2][39];
    for (int i = 0; i < 50; i++)
        total += pool[i];
    SHOW(total); // = 0
    barrier();
    hidden[RT(8)] = one.cells[2][39] = 1;
    for (int i = 0; i < 50; i++)
        pool[i] = 1;

    for (int round = 0; round < RT(2); round++) {
        int plain, halfway, x, y, z;
        vec2 part;
        Nested nested;
        if (round == 0)
            halfway = 3;
        part.x = 1.0;
        sometimes(round == 0, x);
        reads_first(y, z);
        SHOW(ivec4(plain, halfway, x, z));              // = 0, 3, 5, 0,  0, 0, 0, 0
        SHOW(vec2(part.y, nested.cells[RT(2)][RT(39)])); // = 0.0, 0.0,  0.0, 0.0
        plain = nested.cells[2][39] = 7;
        part.y = 7.0;
    }
}
