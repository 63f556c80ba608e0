// Each word holds its own index, so a value is its offset divided by four.
// buffer 0: float(range(64))
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

struct Small { float x; };
struct Mixed { vec2 a; Small small; };
layout(binding = 0) readonly buffer Block {
    float first;
    float floats[2];
    vec3 threes[2];
    float after_threes;
    mat2 square;
    Mixed mixed[2];
    mat2x3 columns;
    layout(row_major) mat2x3 rows;
    float grid[2][3];
} block;

void main()
{
    SHOW(vec4(block.first, block.floats[0], block.floats[1], block.after_threes)); // = vec4(0, 1, 2, 12)
    SHOW(block.threes[RT(1)]);                                                     // = vec3(8, 9, 10)
    SHOW(block.square);                                                            // = float(14, 15, 16, 17)
    SHOW(vec3(block.mixed[1].a, block.mixed[RT(1)].small.x));                      // = vec3(22, 23, 24)
    SHOW(block.columns); // = float(28, 29, 30, 32, 33, 34)
    SHOW(block.rows); // = float(36, 38, 40, 37, 39, 41)
    SHOW(block.grid[RT(1)][RT(2)]);                                                // = 47.0
}
