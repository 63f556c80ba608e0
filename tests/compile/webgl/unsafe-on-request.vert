// flags: --dialect=webgl1 -fno-safe-output
// outputs: glsl
// glsl: bones\[n\]
// glsl-not: gl_Position
uniform vec4 bones[8];
uniform int n;
varying vec4 color;

void main()
{
    float beyond_the_limit[20000];
    color = bones[n];
}
