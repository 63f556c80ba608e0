// A folded sine is not the device's, and this hash shows the difference.
// flags: --emit=glsl -O
// glsl: sin\(float\(i\)\)
#version 100
precision highp float;

void main()
{
    gl_FragColor = vec4(0);
    for (int i = 0; i < 3; i++)
        gl_FragColor[i] = fract(sin(float(i)) * 43758.5453);
}
