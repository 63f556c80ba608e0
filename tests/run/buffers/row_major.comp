// The same struct lies differently in the two members.
// buffer 0: float(range(20))
// expect 0: float(0, -1, 2, -2, 4, -3), float(6, 7), float(8, 9, 10, 11, 12, 13, 50, 15), float(1, 3, 2, 4)
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

struct Holder { mat2 m; };
layout(row_major) buffer;
layout(binding = 0) buffer Block {
    mat2x3 rows;
    vec2 gap;
    layout(column_major) Holder by_column;
    Holder by_row;
    mat2 list[1];
};

void main()
{
    SHOW(rows[RT(1)]);            // = vec3(1, 3, 5)
    SHOW(rows[0][RT(2)]);         // = 4.0
    SHOW(rows * vec2(1.0, 10.0)); // = vec3(10, 32, 54)
    SHOW(by_column.m);            // = float(8, 9, 10, 11)
    Holder copy = by_row;
    SHOW(copy.m);                 // = float(12, 14, 13, 15)
    rows[1] = vec3(-1.0, -2.0, -3.0);
    by_row.m[0].y = 50.0;
    list[RT(0)] = mat2(1, 2, 3, 4);
}
