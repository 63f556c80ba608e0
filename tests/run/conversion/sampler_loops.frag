// outputs: vulkan 100 120 300es 330
// texture 0[0]: vec4(1)
// texture 0[1]: vec4(10)
// texture 0[2]: vec4(100)
// expect color0: vec4(321, 110, 0, 1)
#version 450
layout(binding = 0) uniform sampler2D maps[3];
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

float look(int which)
{
    return texture(maps[which], uv).x;
}

void main()
{
    color = vec4(0, 0, 0, 1);
    for (int i = 0; i < 3; i++)
        color.x += texture(maps[i], uv).x * float(i + 1);
    int j = 2;
    while (j > 0)
        color.y += look(j--);
}
