// target 2x2:
// expect color0: vec4(0, 0, 1, 0), vec4(1, 0, 1, 0), vec4(0, 1, 1, 0), vec4(1, 1, 1, 0)
#version 150
layout(pixel_center_integer) in vec4 gl_FragCoord;
out vec4 color;

void main()
{
    color = vec4(gl_FragCoord.xyw, 0);
}
