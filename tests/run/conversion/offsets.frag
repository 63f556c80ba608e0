// outputs: vulkan opengl 140 300es 450
// uniform 0: float(range(32))
// expect color0: vec4(1, 7, 21, 26)
#version 450
layout(binding = 0) uniform Gaps {
    layout(offset = 80) vec3 late;
    layout(offset = 4) float first;
    layout(offset = 24) vec2 second;
    layout(offset = 104) float last;
} gaps;
layout(location = 0) out vec4 color;

void main()
{
    color = vec4(gaps.first, gaps.second.y, gaps.late.y, gaps.last);
}
