// A discard deep in functions that stay functions. The lanes that go still serve their neighbours' derivatives,
// and a helper's compare-and-swap ends.
// outputs: wasm
// target 5x1 rg32f: float([-1] * 10)
// buffer 0: 5
// expect color0: float(-1, -1, 257.5, 1, -1, -1, 259.5, 1, 260.5, 1)
// expect 0: 8
#version 450
layout(location = 0) out vec2 result;
layout(binding = 0) coherent buffer Count { int count; };

float step0(float x)
{
    if (x == 200.5 && int(gl_FragCoord.x) % 2 == 0 && gl_FragCoord.x < 3.0)
        discard;
    return x + 1.0;
}

#define TWICE(name, half_of_it) float name(float x) { return half_of_it(half_of_it(x)); }
TWICE(step1, step0) TWICE(step2, step1) TWICE(step3, step2) TWICE(step4, step3)
TWICE(step5, step4) TWICE(step6, step5) TWICE(step7, step6) TWICE(step8, step7)

void main()
{
    float x = step8(gl_FragCoord.x);
    result = vec2(x, dFdx(x));
    int seen;
    do
        seen = count;
    while (atomicCompSwap(count, seen, seen + 1) != seen);
}
