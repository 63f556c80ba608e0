// outputs: vulkan 140 300es 330
// uniform 0: float(range(24)), int(1)
// expect color0: vec4(20, 4, 11, 2)
#version 450
layout(binding = 0) uniform Block { vec4 cells[2][3]; int one; } block;
layout(location = 0) out vec4 color;
const float table[2][2] = {{1.0, 2.0}, {3.0, 4.0}};

float sum(float row[2])
{
    return row[0] + row[1];
}

void main()
{
    float copy[2][2] = table;
    copy[block.one] = float[](5.0, 6.0);
    color = vec4(block.cells[block.one][2].x, table[1][block.one], sum(copy[1]), copy[0][1]);
}
