// Cases that fall through, and that leave the loop around them.
// buffer 0 size=56:
// uniform 1: 0, 1, 3
// dispatch: 2, 1, 1
// expect 0: uint(98058, 73462, 69574, 32693, 43795, 52894, 59321, 46682, 75074, 88273, 70926, 34748, 98058, 97613)
#version 450
#include "divergence/trace.glsl"

int classify(int x)
{
    switch (x % 6) {
    case 0: return one;
    case 1: note(1);
    case 4:
        if (x > 6)
            break;
        note(4);
    default: note(9);
    case 2:
        switch (three) {
        case 3:
            if (x > 8)
                break;
            return three;
        default: note(-1);
        }
        note(2);
    }
    return zero;
}

void main()
{
    note(classify(SELF));
    int state = SELF % 4, shared_count = zero;
    for (int i = 0; i < 6; i++) {
        switch (state) {
        case 0: state = SELF > 6 ? 3 : 1; continue;
        case 1:
            for (int j = i; j < SELF; j += 3)
                if (j == 7)
                    break;
                else
                    note(j);
            state = 2;
            break;
        case 2:
            if (SELF == 9)
                return;
        case 3: state += i;
        }
        switch (i) {
        case 1:
            if (SELF % 3 == 0)
                continue;
            shared_count++;
            break;
        case 4: note(classify(i));
        }
        note(state);
    }
    note(shared_count);
}
