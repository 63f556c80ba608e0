// flags: --dialect=gl
// outputs: vulkan opengl
// set row: 1
// texture 0[0]: vec4(10, 0, 0, 0)
// texture 0[1]: vec4(11, 0, 0, 0)
// texture 0[2]: vec4(12, 0, 0, 0)
// texture 0[3]: vec4(13, 0, 0, 0)
// texture 0[4]: vec4(14, 0, 0, 0)
// texture 0[5]: vec4(15, 0, 0, 0)
// buffer 1[0]: 0.0
// buffer 1[1]: 0.0
// buffer 1[2]: float(0, 0, 0, 0)
// buffer 1[3]: 0.0
// expect 1[2]: float(13, 15, 4)
#version 430
layout(local_size_x = 1) in;
layout(binding = 0) uniform sampler2D grid[2][3];
layout(binding = 1, std430) buffer Cell { float values[]; } cells[2][2];
uniform int row;

float last(sampler2D maps[3]) { return texelFetch(maps[2], ivec2(0), 0).r; }

void main()
{
    cells[row][0].values[0] = texelFetch(grid[uint(row)][0], ivec2(0), 0).r;
    cells[1][0].values[1] = last(grid[row]);
    cells[1][0].values[2] = float(cells[row][0].values.length());
}
