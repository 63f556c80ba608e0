// Mesa 22's OpenGL gives no length for a block that is chosen at run time.
// outputs: vulkan
// flags: -fsafe-output
// buffer 1[0]: 20, 21
// buffer 1[1]: 30, 31, 32
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;
layout(binding = 1) buffer Many { int items[]; } many[2];

void main()
{
    int high = RT(1000), low = RT(-1000);
    SHOW(ivec2(many[low].items[high], many[high].items[high])); // = 21, 32
}
