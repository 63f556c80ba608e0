// WebAssembly takes such loops two turns at a time, and must stop at the right one.
// buffer 0 size=28:
// uniform 1: 0, 1, 3
// expect 0: uint(18287, 17464, 81965, 44932, 32867, 24428, 91551)
#version 450
#include "divergence/trace.glsl"

const int STEPS[3] = int[](5, 7, 11);

int power(int n)
{
    return int(exp2(float(n & 7)) + 0.5);
}

void main()
{
    for (int count = zero; count < 2 * three; count++) {
        int sum = 0;
        for (int i = 0; i < count; i++)
            sum = sum * 3 + power(SELF + i);
        note(sum);
    }

    // The test comes last, and two values swap.
    int a = SELF, b = 1, turns = 0;
    do {
        int next = a + power(b);
        a = b, b = next;
    } while (++turns < three);
    note(a), note(b);

    // A second exit, in the middle of a turn.
    for (int stop = zero; stop <= three; stop++) {
        int sum = SELF, i;
        for (i = 0; i < three; i++) {
            sum += power(sum);
            if (i == stop) {
                sum = -sum;
                break;
            }
            sum += STEPS[i];
        }
        note(sum), note(i);
    }

    // Only some lanes get here.
    if (SELF % 3 == 1) {
        int sum = SELF;
        for (int i = -one; i <= three; i++)
            sum += power(sum + i + 1);
        note(sum);
    }
}
