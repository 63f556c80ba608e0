// flags: --dialect=gl
// outputs: vulkan opengl
// set shade: 5u
// expect color0: vec4(6, 0, 0, 0)
#version 430
subroutine float Shade(float x);
layout(index = 2) subroutine(Shade) float twice(float x) { return 2.0 * x; }
layout(index = 5) subroutine(Shade) float thrice(float x) { return 3.0 * x; }
layout(location = 0) subroutine uniform Shade shade;
layout(location = 0) uniform float given = 2.0;
out vec4 color;

void main()
{
    color = vec4(shade(given), 0, 0, 0);
}
