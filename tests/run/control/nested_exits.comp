// Each invocation leaves the same nest by another way, and spells its path in decimal digits.
// buffer 0 size=32:
// expect 0: 123456, 13456, 156, 1, 12456, 1236, 123, 12356
#version 450
layout(local_size_x = 8) in;
layout(binding = 0) buffer Results { int results[]; };

int path = 0;
void pass(int digit) { path = path * 10 + digit; }

void walk(uint way)
{
    for (int outer = 0; outer < 1; outer++) {
        int inner = 0;
        do {
            pass(1);
            switch (way) {
            case 1u:
                break;
            case 2u:
                continue;
            case 3u:
                return;
            default:
                pass(2);
            }
            if (way != 4u)
                pass(3);
            switch (way / 4u) {
            case 1u:
                while (true) {
                    switch (way) {
                    case 6u:
                        return;
                    }
                    break;
                }
                if (way == 7u)
                    continue;
            }
            if (way == 5u)
                break;
            pass(4);
        } while (++inner < 1);
        if (inner == 0)
            continue;
        pass(5);
    }
    pass(6);
}

void main()
{
    walk(gl_LocalInvocationIndex);
    results[gl_LocalInvocationIndex] = path;
}
