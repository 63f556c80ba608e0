#version 450
#extension GL_EXT_control_flow_attributes : require
#include "show.glsl"
layout(local_size_x = 1) in;

int first_multiple(int of)
{
    [[unroll]] for (int i = 1; i < 4; i++)
        [[unroll]] for (int j = i; j < 4; j++)
            if (i * j % of == 0)
                return 10 * i + j;
    return -1;
}

void main()
{
    int i;
    [[unroll]] for (i = 0; i < 6; i++) {
        if (i == RT(1))
            continue;
        if (i == RT(4))
            break;
        SHOW(i); // = 0, 2, 3
    }
    SHOW(i); // = 4

    [[unroll]] for (i = 0; i < 4; i++) {
        switch (i + RT(0)) {
        case 0: continue;
        case 1: break;
        case 2: SHOW(-i); // = -2
        default: SHOW(10 * i); // = 20, 30
        }
        SHOW(i); // = 1, 2, 3
    }

    SHOW(first_multiple(RT(4))); // = 22
    SHOW(first_multiple(RT(9))); // = 33
    SHOW(first_multiple(RT(7))); // = -1
}
