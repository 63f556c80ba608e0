// also: -DLITERAL
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

void main()
{
    int sum = 0;
    for (int i = 0; i < RT(10); i++) {
        if (i == 2)
            continue;
        if (i == 6)
            break;
        sum += i;
    }
    SHOW(sum); // = 0 + 1 + 3 + 4 + 5

    // In a do-while, continue goes to the condition.
    int n = 0, reached = 0;
    do {
        if (++n % 2 == 1)
            continue;
        reached++;
    } while (n < RT(5));
    SHOW(ivec2(n, reached)); // = 5, 2

    do
        n++;
    while (RT(false));
    while (RT(false))
        n = 100;
    SHOW(n); // = 6

    while (bool more = n-- > RT(3))
        reached += int(more);
    SHOW(ivec2(n, reached)); // = 2, 5

    int low, high;
    for (low = 0, high = RT(9); low < high; low += 2, high--) {}
    SHOW(ivec2(low, high)); // = 6, 6

    // Two values that swap need each other's old value.
    int a = 1, b = 2, last = 0;
    for (int i = 0; i < RT(3); i++) {
        last = a;
        a = b;
        b = last;
    }
    SHOW(ivec3(a, b, last)); // = 2, 1, 1

    for (;;) {
        if (++a > RT(4))
            break;
    }
    SHOW(a); // = 5

    for (int i = 0; i < RT(3) && a++ < 100; i += i == 0 ? 2 : 1)
        SHOW(i); // = 0, 2
    SHOW(a);     // = 7
}
