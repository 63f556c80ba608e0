// Arrays, which GLSL ES 1.00 cannot copy, and names that GLSL ES 3.00 takes for itself.
precision highp float;
varying vec2 position;
uniform float time;
uniform vec4 colors[4];

struct Stop {
    float flat_, smooth;
    vec3 texture;
};

void sort(inout float layout[4])
{
    for (int round = 0; round < 3; round++)
        for (int i = 0; i < 3; i++) {
            float low = min(layout[i], layout[i + 1]);
            layout[i + 1] = max(layout[i], layout[i + 1]);
            layout[i] = low;
        }
}

mat2 transpose(mat2 m)
{
    return mat2(m[0][0], m[1][0], m[0][1], m[1][1]);
}

void main()
{
    float values[4];
    for (int i = 0; i < 4; i++)
        values[i] = fract(dot(colors[i].xy, transpose(mat2(1.0, 2.0, time, 4.0)) * position));
    sort(values);
    Stop a = Stop(values[0], values[3], colors[1].rgb), b = a;
    if (position.y > 0.5)
        b.smooth = values[2];
    gl_FragColor = vec4(a == b ? a.texture : vec3(b.flat_, b.smooth, values[1]), 1.0);
}
