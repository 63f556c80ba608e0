// Where arrays are no values, they are copied element by element, and never over what is still to be read.
// outputs: glsl 100 110
// set x: 2.0
// expect color0: vec4(3, 2, 39, 7)
#version 330
uniform float x;
out vec4 color;
struct Row { float cells[20]; };

float last(float values[2]) { return values[1]; }

void main()
{
    float pair[2] = float[](x, x + 1.0);
    pair = float[](pair[1], pair[0]);
    Row first, second;
    for (int i = 0; i < 20; i++)
        first.cells[i] = float(i) * x + 1.0;
    second = first;
    first.cells[19] = 0.0;
    color = vec4(pair[0], pair[1], (x > 0.0 ? second : first).cells[19], last(float[](6.0, 7.0)));
}
