// expect color0: vec4(2, 2, 1, 7)
#version 300 es
precision highp float;
out vec4 color;
float calls = 0.0;
float[2] counted()
{
    calls++;
    return float[2](6.0, 7.0);
}

void main()
{
    float a[2], b[2] = float[2](6.0, 7.0);
    int first = counted().length(), second = (a = b).length();
    color = vec4(first, second, calls, a[1]);
}
