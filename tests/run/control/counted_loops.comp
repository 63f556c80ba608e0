#version 450
#extension GL_EXT_control_flow_attributes : require
#include "show.glsl"
layout(local_size_x = 1) in;

int find(int wanted)
{
    [[unroll]] for (int i = 0; i < 4; i++) {
        [[unroll]] for (int j = 0; j <= i; j++) {
            if (j == 2)
                break;
            if (i * 10 + j == wanted)
                return i + j;
        }
    }
    return -1;
}

void main()
{
    int digits = 0;
    [[unroll]] for (int i = 7; i >= 1; i -= 3)
        digits = digits * 10 + i;
    SHOW(digits); // = 741
    digits = 0;
    [[unroll]] for (uint i = 3u; i != 0xffffffffu; --i)
        digits = digits * 10 + int(i);
    SHOW(digits); // = 3210
    digits = 0;
    [[unroll]] for (int i = 1; 9 > i; i *= 2)
        digits = digits * 10 + i;
    SHOW(digits); // = 1248

    float sum = 0.0;
    [[unroll]] for (float x = -1.0; x <= 0.5; x += 0.5)
        sum = sum * 2.0 + x;
    SHOW(sum); // = -9.5

    int index;
    [[unroll]] for (index = 0; index < 5; index++) {
        if (index == RT(1))
            continue;
        if (index == RT(3))
            break;
    }
    SHOW(index);                // = 3
    [[unroll]] for (index = 5; index < 5; index++)
        digits = 0;
    SHOW(ivec2(index, digits)); // = 5, 1248

    // The body changes the index, so the header does not give the count.
    int trips = 0;
    [[unroll]] for (int i = 0; i < 6; i++, trips++)
        i += RT(1);
    [[dont_unroll]] for (int i = 0; i < 2; i++)
        trips += 10;
    SHOW(trips);                                       // = 23
    SHOW(ivec3(find(RT(21)), find(RT(22)), find(30))); // = 3, -1, 3
}
