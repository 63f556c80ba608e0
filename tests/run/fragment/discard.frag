// Pixels 1, 2 and 4 are discarded: directly, in a call, and in a loop. Nothing after a discard happens.
// Mesa 22's OpenGL compiler drops a store before a discard if another store follows.
// outputs: vulkan
// also: --target-env=vulkan1.3
// target 6x1 r32i: [-1] * 6
// buffer 0 size=24:
// expect color0: 0, -1, -1, 30, -1, 50
// expect 0: 2, 1, 1, 2, 1, 2
#version 450
layout(location = 0) out int result;
layout(binding = 0) buffer Progress { int progress[]; };

int unlessTwo(int x)
{
    if (x != 2)
        return x * 10;
    discard;
}

void main()
{
    int x = int(gl_FragCoord.x);
    progress[x] = 1;
    if (x == 1)
        discard;
    result = unlessTwo(x);
    for (int i = 0; i < 3; i++) {
        switch (x + i * 10) {
        case 14:
            discard;
        }
    }
    progress[x] = 2;
}
