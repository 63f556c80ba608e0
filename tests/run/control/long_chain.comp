// An else-if chain too long to nest, whose links leave the loop and the function around it.
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

#define LINK(n) if (++tests > 0 && key <= n) sum += n; else
#define EIGHT(n) LINK(n) LINK(n + 1) LINK(n + 2) LINK(n + 3) LINK(n + 4) LINK(n + 5) LINK(n + 6) LINK(n + 7)

ivec2 run(int key)
{
    int sum = 0, tests = 0;
    for (int round = 0; round < 2; round++) {
        EIGHT(0) EIGHT(8)
        if (key == 16) continue; else
        EIGHT(20) EIGHT(28)
        if (key == 40) break; else if (key == 41) return ivec2(-1, tests); else sum -= 1;
        sum += 100;
    }
    return ivec2(sum, tests);
}

void main()
{
    SHOW(run(RT(0)));  // = 200, 2
    SHOW(run(RT(15))); // = 230, 32
    SHOW(run(RT(16))); // = 0, 32
    SHOW(run(RT(35))); // = 270, 64
    SHOW(run(RT(40))); // = 0, 32
    SHOW(run(RT(41))); // = -1, 32
    SHOW(run(RT(42))); // = 198, 64
}
