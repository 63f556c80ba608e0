// write: -O
#version 100
precision mediump float;
uniform float weights[40];
const highp int first = 2;

highp float noise(highp float x) { return fract(x * 43758.5453); }

void main()
{
    // The subscript must stay an expression, but the product needs a highp operand.
    for (int i = 0; i < 38; i += first)
        gl_FragColor += weights[i + first] * noise(float(i));
}
