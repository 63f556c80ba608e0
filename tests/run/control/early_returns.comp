// also: -DLITERAL
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

int classify(int x, out int steps)
{
    steps = 0;
    if (x < 0)
        return -1;
    for (;; steps++) {
        switch (x) {
        case 0:
            return 0;
        case 1:
            return 1;
        }
        x -= 2;
    }
}

int either(bool which)
{
    if (which) {
        return 1;
        which = false;
    } else {
        return 2;
    }
}

void main()
{
    int steps;
    SHOW(classify(RT(-3), steps));                       // = -1
    SHOW(steps);                                         // = 0
    // The callee's return must not leave the caller's loop.
    for (int x = RT(4); classify(x, steps) + steps < 4; x++)
        SHOW(ivec2(classify(x, steps), either(x == 5))); // = 0, 2, 1, 1, 0, 2
    if (RT(true))
        return;
    SHOW(steps);
}
