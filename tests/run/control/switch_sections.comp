// Falling into, through and out of a default that is not last, inside a loop.
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

int trace(int key)
{
    int digits = 0;
    for (int round = 0; round < 2; round++) {
        switch (key + round * 10) {
        case 0: digits = digits * 10 + 1;
        case 1:
            int late;
            if (key == 1)
                continue;
            digits = digits * 10 + 2;
        default: digits = digits * 10 + 3;
        case 2:
        case 12:
            late = 4;
            digits = digits * 10 + late;
            if (round == 1)
                break;
        case 3: digits = digits * 10 + 5; break;
        case 4: return -1;
        case 13: break;
        }
        digits = digits * 10;
    }
    return digits;
}

void main()
{
    for (int key = RT(0); key < 6; key++)
        SHOW(trace(key)); // = 123450340, 340, 45040, 500, -1, 3450340
}
