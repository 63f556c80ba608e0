// Barriers in loops and functions, with values, locals and lanes' own loops that must outlast them.
// buffer 0 size=56:
// uniform 1: 0, 1, 3
// dispatch: 2, 1, 1
// expect 0: uint(54170, 82408, 79541, 38246, 70140, 74781, 66324, 15528, 16236, 73189, 80257, 34665, 62551, 58323)
#version 450
#include "divergence/trace.glsl"

shared int ring[7];
shared int count, greatest;
int calls = 0;

int from_neighbour(int value, int distance)
{
    int self = int(gl_LocalInvocationIndex);
    ring[self] = value;
    barrier();
    int found = ring[(self + distance) % 7];
    barrier();
    calls += self;
    return found;
}

void main()
{
    int self = int(gl_LocalInvocationIndex), own[4] = int[](SELF, 1, 2, 3);
    double wide = SELF * 1e10lf;
    bool is_odd = SELF % 2 == 1;
    if (self == 6)
        count = 0, greatest = 0;
    barrier();

    // The bound comes from shared memory, which changes between the turns of the groups of four.
    for (int round = 0; count < 9; round++) {
        barrier();
        for (int i = 0; i < self % 3; i++)
            own[(i + round) % 4] += self;
        if (is_odd != (round == 1))
            atomicAdd(count, 1);
        atomicMax(greatest, own[round % 4]);
        if (round != one)
            own[self % 4] = from_neighbour(own[0], round + 1) + from_neighbour(round, three);
        barrier();
        note(greatest), note(count);
    }
    switch (int(gl_WorkGroupID.x)) {
    case 0: note(from_neighbour(own[1], 5)); break;
    default:
        for (int i = 0; i < three; i++) {
            if (i == one)
                continue;
            note(from_neighbour(own[i], i));
        }
    }
    note(int(wide / 1e9lf)), note(int(is_odd)), note(calls), note(own[3]);
}
