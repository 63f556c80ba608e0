// Each lane has its own subscripts into locals and globals, of every width, and passes parts of them to functions.
// buffer 0 size=56:
// uniform 1: 0, 1, 3
// dispatch: 2, 1, 1
// expect 0: uint(11905, 67227, 30820, 73414, 93146, 66447, 89725, 62584, 58545, 97461, 58072, 56157, 78575, 322)
#version 450
#include "divergence/trace.glsl"

struct Item {
    bool flag;
    dvec2 wide;
    ivec3 cells[2];
};

const int table[5] = int[](2, 3, 5, 7, 11);
Item items[3];
mat3 matrix = mat3(1);

void bump(inout int cell, int by)
{
    for (int i = 0; i < by; i++)
        cell += table[i];
}

Item made(int seed)
{
    if (seed % 2 == 0)
        return Item(true, dvec2(seed, one), ivec3[](ivec3(seed), ivec3(three)));
    return Item(false, dvec2(three), ivec3[](ivec3(1, 2, 3), ivec3(4, 5, 6) * seed));
}

void main()
{
    for (int i = 0; i < three; i++)
        items[(i + SELF) % 3] = made(i + SELF / 2);
    if (SELF != 2)
        bump(items[SELF % 3].cells[SELF % 2][SELF / 5], SELF % 4);
    Item kept = items[SELF / 5];
    for (int i = 0; i < SELF % 3; i++) {
        items[i].wide[SELF & 1] += 0.5lf * SELF;
        items[i].flag = !items[i + 1].flag;
        kept = SELF > 7 ? items[i] : kept;
    }
    matrix[SELF % 3][SELF / 7] = float(SELF);
    vec4 vector = vec4(one);
    vector[SELF & 3] = (matrix * vec3(1, 2, 3))[SELF % 2];
    note(int(dot(vector, vec4(1, 2, 3, 4))));
    items[one] = kept;
    for (int i = 0; i < 3; i++) {
        note(int(items[i].flag)), note(int(items[i].wide.x * 2 + items[i].wide.y * 20));
        for (int j = 0; j < 6; j++)
            note(items[i].cells[j / 3][j % 3]);
    }
}
