// GLSL 4.60, 5.8 and 6.1.1: arguments are evaluated once, from left to right, and the left side of an
// assignment before the right.
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

int ticks = 0;
int tick() { return ++ticks; }
int digits(int a, int b, int c) { return a * 100 + b * 10 + c; }
void store(out int target, int value) { target = value; }
void bump(inout int target) { target += 100; }

void main()
{
    SHOW(digits(tick(), tick(), tick())); // = 123
    SHOW(ivec3(tick(), tick(), tick()));  // = 4, 5, 6

    int i = RT(0);
    SHOW(digits(i++, i++, ++i)); // = 13

    int cells[4] = int[](0, 0, 0, 0);
    ticks = RT(0);
    cells[tick()] = tick();
    cells[tick()] += 7;
    SHOW(ivec4(cells[0], cells[1], cells[2], cells[3])); // = 0, 2, 0, 7

    // The place of an out argument is fixed at the call.
    i = RT(0);
    store(cells[i++], 5);
    bump(cells[i++]);
    cells[i++]++;
    SHOW(ivec4(cells[0], cells[1], cells[2], i)); // = 5, 102, 1, 3
}
