#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

struct Pair { int key; vec2 values[2]; };
const int grid[][3] = {{1, 2, 3}, {4, 5, 6}};
const Pair presets[2] = {{1, {{1, 2}, {3, 4}}}, Pair(2, vec2[](vec2(5, 6), vec2(7, 8)))};
int counter = 10;
int scaled = counter * 2;

int[3] reversed(int row[3]) { return int[](row[2], row[1], row[0]); }

void main()
{
    SHOW(ivec3(grid.length(), grid[0].length(), grid[RT(1)][RT(2)])); // = 2, 3, 6
    SHOW(presets[RT(1)].values[RT(0)][RT(1)]);                        // = 6.0
    SHOW(reversed(grid[RT(1)])[RT(0)]);                               // = 6
    SHOW(scaled);                                                     // = 20

    // A copy does not share its storage with the original.
    Pair pairs[2] = presets;
    Pair copy = pairs[RT(0)];
    pairs[0].values[RT(1)].y = 40.0;
    copy.key = 9;
    SHOW(vec4(copy.key, copy.values[1].y, pairs[0].key, pairs[0].values[1].y)); // = vec4(9, 4, 1, 40)

    // The right side is read whole before any of it is stored.
    pairs = Pair[](pairs[1], pairs[0]);
    SHOW(ivec2(pairs[0].key, pairs[1].key)); // = 2, 1

    mat2 listed = {{RT(1), 2}, vec2(3, 4)};
    SHOW(listed); // = float(1, 2, 3, 4)
}
