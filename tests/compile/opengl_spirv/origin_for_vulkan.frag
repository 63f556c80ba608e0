#version 150
layout(origin_upper_left) in vec4 gl_FragCoord; // warning[inexpressible]: -finvert-y
out vec4 color;

void main()
{
    color = gl_FragCoord;
}
