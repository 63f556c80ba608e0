// buffer 0: 1, 2, 3, 4
// expect 0: 1, 8, 7, 4
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;
layout(binding = 0) buffer Data { int values[4]; };

int counter = 1;

int weight(int i, bool changed)
{
    int table[3] = int[](10, 20, 30);
    if (changed)
        table[i] = 0;
    return table[1];
}

void bump() { counter *= 2; }

void main()
{
    // Two subscripts that differ as text may be equal.
    values[1] = 5;
    values[RT(1)] = 6;
    SHOW(values[1]); // = 6
    values[2] = 7;
    values[1] = values[RT(2)] + 1;

    SHOW(weight(RT(1), true));  // = 0
    SHOW(weight(RT(1), false)); // = 20

    for (int i = 0; i < RT(3); i++) {
        SHOW(counter); // = 1, 2, 4
        bump();
    }
}
