#version 300 es
// flags: --dialect=webgl2
// outputs: 100
// glsl: clamp\(
uniform vec4 bones[8];
uniform uint n;

void main()
{
    gl_Position = bones[n];
}
