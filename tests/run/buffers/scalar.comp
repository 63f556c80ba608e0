// Each word holds its own index, so a value is its offset divided by four.
// outputs: vulkan
// uniform 0: float(range(32))
// uniform 1: float(range(8))
#version 450
#extension GL_EXT_scalar_block_layout : require
#include "show.glsl"
layout(local_size_x = 1) in;

struct Vertex { vec3 position; vec2 uv; };
layout(binding = 0, scalar) uniform Packed {
    float first;
    vec3 threes[2];
    mat2x3 columns;
    Vertex vertices[2];
    layout(row_major) mat3x2 rows;
};
layout(binding = 1, std430) uniform Tight { float tight[8]; };

void main()
{
    SHOW(threes[RT(1)]);                            // = vec3(4, 5, 6)
    SHOW(columns);                                  // = float(range(7, 13))
    SHOW(vec4(vertices[0].uv, vertices[RT(1)].uv)); // = vec4(16, 17, 21, 22)
    SHOW(rows);                                     // = float(23, 26, 24, 27, 25, 28)
    SHOW(tight[RT(5)]);                             // = 5.0
}
