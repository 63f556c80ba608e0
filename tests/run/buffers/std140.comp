// Each word holds its own index, so a value is its offset divided by four.
// uniform 0: float(range(96))
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

struct Small { float x; };
struct Mixed { vec2 a; Small small; float b; };
layout(binding = 0, std140) uniform Block {
    float first;
    vec2 two;
    vec3 three;
    float fills_three;
    float floats[2];
    mat2 square;
    float after_square;
    Mixed mixed[2];
    layout(row_major) mat2x3 rows;
    vec2 grid[2][2];
};

void main()
{
    SHOW(vec4(first, two, fills_three));                  // = vec4(0, 2, 3, 7)
    SHOW(three);                                          // = vec3(4, 5, 6)
    SHOW(vec3(floats[0], floats[RT(1)], after_square));   // = vec3(8, 12, 24)
    SHOW(square);                                         // = float(16, 17, 20, 21)
    SHOW(vec4(mixed[0].a, mixed[0].small.x, mixed[0].b)); // = vec4(28, 29, 32, 36)
    SHOW(mixed[RT(1)].b);                                 // = 48.0
    SHOW(rows);                                           // = float(52, 56, 60, 53, 57, 61)
    SHOW(vec4(grid[0][1], grid[RT(1)][0]));               // = vec4(68, 69, 72, 73)
}
