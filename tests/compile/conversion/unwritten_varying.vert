// GLSL 1.20 does not link a varying that is read and never assigned.
// flags: --emit=glsl --glsl-version=120
// glsl: unwritten = 0.0
#version 300 es
out float unwritten;

void main()
{
    gl_Position = vec4(0);
}
