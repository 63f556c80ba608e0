// flags: -fsafe-output
// spirv-not: [SU](Clamp|Min)
#version 450
layout(binding = 0) uniform Data { vec4 a[8]; mat4 m; int n; };
layout(location = 0) out vec4 color;

void main()
{
    color = a[n & 7];
    for (int i = 0; i < 4; i++)
        for (int j = 1; j >= 0; --j)
            color += a[i * 2 + j] + m[3 - i][j];
    for (uint i = 0u; i != 8u; i += 2u)
        color += a[i + 1u];
    for (int i = 0; i < 10; i += 7)
        color += a[i];
}
