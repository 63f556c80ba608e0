// An assignment that never runs still lets the stages link.
// flags: --emit=glsl -O
// glsl: never = 0.0
// glsl-not: unused =
#version 120
varying float never, unused;

void main()
{
    bool is_on = false;
    if (is_on)
        never = 1.0;
    gl_Position = vec4(0);
}
