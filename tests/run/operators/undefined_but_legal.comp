// The values are undefined, but the shader compiles, and runs when it does not reach them.
// Mesa 22's OpenGL compiler crashes as it folds these divisions.
// outputs: vulkan
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

int divide(int a, int b) { return a / b + a % b; }
int shift(int a, int b) { return (a << b) + (a >> b); }
float pick(vec3 v, int i) { return v[i]; }
int element(int i) { int table[2] = int[](1, 2); return table[i]; }

void main()
{
    int total = 1;
    if (RT(false)) {
        total += divide(1, 0) + divide(-0x7fffffff - 1, -1) + shift(1, 40) + shift(1, -1);
        total += int(pick(vec3(1.0), 7)) + element(-1) + element(2);
    }
    SHOW(total); // = 1
}
