// Breaks, continues and returns from several depths, with conditions that all lanes share among those that they do not.
// buffer 0 size=56:
// uniform 1: 0, 1, 3
// dispatch: 2, 1, 1
// expect 0: uint(11841, 19387, 27424, 15425, 89427, 95625, 78893, 37244, 97077, 53806, 85267, 18025, 44766, 68264)
#version 450
#include "divergence/trace.glsl"

int depth = 0;

int search(int key, out int steps, inout int total)
{
    steps = 0;
    for (int i = 0; i < three; i++) {
        for (int j = 0; j < 4; j++) {
            steps++;
            if (j == key % 5)
                break;
            if (i == one) {
                if (j + key == 7)
                    return i * 10 + j;
                if (j == one)
                    continue;
                depth++;
            } else if (key > 8) {
                if (j == 2)
                    return -j;
            }
            total += j;
        }
        if (key % 4 == i)
            continue;
        if (key < 3) {
            if (i == one)
                break;
        }
        total += 100;
    }
    return 99;
}

void main()
{
    int steps, total = one;
    note(search(SELF, steps, total)), note(steps), note(total);
    if (SELF % 2 == 0)
        note(search(three, steps, total));
    note(steps), note(total), note(depth);

    int n = SELF;
    do {
        if (n == 5)
            return;
        if (n % 3 == 0 && search(n, steps, total) > 50 || depth++ > 3)
            continue;
        note(n);
    } while ((n -= 4) > 0);
    note(depth);
    if (SELF > 3 && SELF < 7) // All that are left of one group of four.
        return;
    note(total);
}
