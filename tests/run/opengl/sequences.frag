// What is folded keeps its side effects, and a subscript that only folding shows to be out of range compiles.
// set n: 1
// expect color0: vec4(2, 3, 2, 4)
#version 100
precision highp float;
uniform int n;

void main()
{
    const float last = (1.0, 2.0);
    float count = 0.0, values[(1, 2)];
    values[0] = (count++, 1.0) + (count += 1.0, 2.0);
    values[1] = true ? 4.0 : count++;
    vec2 pair = vec2(count);
    if (n == 0)
        values[true ? 5 : n] = pair[true ? 2 : n] + mat2(count)[(n, -1)].x;
    gl_FragColor = vec4(last, values[0], count, values[true ? 1 : n]);
}
