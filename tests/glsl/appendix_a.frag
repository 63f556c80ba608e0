// write: --glsl-version=100 -O0
// write: --glsl-version=100 -O
#version 300 es
precision mediump float;
uniform float weights[100];
uniform int n;
out vec4 color;

void main()
{
    float sum = 0.0;
    int last;
    for (int i = 99; 0 < i; i -= 3) {
        last = i;
        if (weights[i] == weights[i - 1])
            break;
        sum += weights[i - 1] * float(i - 1);
    }
    for (int i = 0; i < n; i++)
        sum *= 0.5;
    while (sum > 1.0)
        sum = sqrt(sum) - 0.1;
    color = vec4(sum, last, 0, 1);
}
