// flags: --dialect=webgl1
// outputs: glsl
// glsl: bones\[int\(clamp\(
// glsl: gl_Position = vec4\(0\.0\)
// glsl: < 900;
uniform vec4 bones[8];
uniform int n;
varying vec4 color;

void main()
{
    float large[900];
    color = bones[n] * large[899];
}
