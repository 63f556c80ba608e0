// Lanes that are not running must neither hang, nor store, nor count.
// buffer 0 size=56:
// uniform 1: 0, 1, 3
// dispatch: 2, 1, 1
// expect 0: uint(99400, 99400, 13038, 99400, 17266, 99400, 80772, 99400, 99400, 13038, 99400, 17266, 99400, 80772)
#version 450
#include "divergence/trace.glsl"

shared int cells[8];
shared int visits;

void main()
{
    int self = int(gl_LocalInvocationIndex);
    cells[self] = 0;
    if (self == 0)
        visits = 0;
    barrier();

    // These never end for a lane that should not have come in.
    if (self % 2 == 0)
        for (int i = self; i != 0; i -= 2)
            note(i);
    if (self > 10)
        while (zero == 0)
            note(0);
    for (int i = 0; i < self; i++) {
        if (self < 10)
            continue;
        for (int j = 1; j != zero; j |= 1)
            visits = -1;
    }

    // One place and one value, for some lanes or for none.
    if (self == 5)
        cells[one] = three;
    if (self == 9)
        cells[2] = three;
    if (self % 3 == 0)
        atomicAdd(visits, three);
    if (self > 2)
        cells[self] = 100 / (self - 2);
    if (self == 6)
        cells[self - 6] = self;
    barrier();
    note(visits);
    for (int i = 0; i < 7; i++)
        note(cells[i]);
}
