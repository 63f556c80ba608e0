// A load may not be answered from before a store that could have reached it.
// buffer 0: 1, 2, 3, 4
// expect 0: 8, 20, 34, 4
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

layout(binding = 0) buffer Cells { int cells[4]; };

void change() { cells[0] = 8; }

void main()
{
    int before = cells[1];
    cells[RT(1)] = 20;
    SHOW(ivec2(before, cells[1]));  // = 2, 20
    cells[0] = 7;
    int between = cells[RT(0)];
    change();
    SHOW(ivec2(between, cells[0])); // = 7, 8
    for (int i = 0; i < RT(3); i++)
        cells[RT(2)] = cells[2] + 10;
    atomicAdd(cells[2], 1);
    SHOW(cells[2]);                 // = 34
}
