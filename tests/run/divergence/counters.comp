// A counter that all lanes share has, after the loop, the value at which each of them left.
// buffer 0 size=56:
// uniform 1: 0, 1, 3
// dispatch: 2, 1, 1
// expect 0: uint(86198, 22726, 13183, 6463, 63144, 33712, 61569, 38321, 97714, 88780, 8085, 40412, 92304, 42898)
#version 450
#include "divergence/trace.glsl"

int first_multiple(int of)
{
    for (int i = three; i < 12; i++)
        if (i % of == 0)
            return i;
    return -1;
}

void main()
{
    int i, doubled = one, last = zero;
    for (i = zero; i < SELF; i++)
        doubled *= 2;
    note(i), note(doubled);

    // What is made of the counter inside the loop, and only used after it.
    for (i = zero;; i++) {
        last = i * i + three;
        if (last > SELF * 2)
            break;
    }
    note(last), note(i * i + three);

    // The outer counter stays the same for all, though the inner one does not.
    for (i = zero; i < three; i++) {
        int j = i;
        while (j < SELF % 5)
            j += 2;
        note(j);
    }
    note(i);

    // Some lanes skip an increment, and two values swap.
    int taken = zero, a = one, b = three;
    for (i = zero; i < 5; i++) {
        if ((SELF >> i & 1) != 0)
            continue;
        int t = a;
        a = b, b = t, taken++;
    }
    note(taken), note(a), note(b);
    note(first_multiple(SELF + 1));

    // A store of the same value is still only for those that reach it.
    bool seen = false;
    int array[3] = int[](zero, zero, zero);
    if (SELF % 3 == 1)
        seen = true, array[one] = three;
    note(int(seen)), note(array[one]);
}
