// outputs: vulkan 100 110 300es
// push: int(1, 6)
// target:
// target:
// expect color0: vec4(36, 50, 7, 9)
// expect color1: vec4(1, 9, 3, 26)
#version 450
layout(push_constant) uniform Push { int one, six; };
layout(location = 0) out vec4 colors[2];
const float table[3] = float[](5.0, 7.0, 11.0);

void main()
{
    float squares[8];
    for (int i = 0; i < 8; i++)
        squares[i] = float(i * i);
    squares[six + one] += 1.0;
    mat2 m = mat2(1, 2, 3, 4);
    m[one][one] += 5.0;
    vec3 v = vec3(1, 2, 3);
    v[one] = m[1].y;
    float grid[2][6];
    grid[one][six - 1] = 26.0;
    colors[one - 1] = vec4(squares[six], squares[7], table[one], (v * 1.0)[one]);
    colors[one] = vec4(v, grid[1][4 + one]);
}
