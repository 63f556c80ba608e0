// Values that the optimizer passes round loops and out of them share variables only while that is safe.
// outputs: glsl 100 300es
// set n: 5
// set limit: 20.0
// target:
// target:
// target:
// expect color0: vec4(3, 1, 2, 4)
// expect color1: vec4(13, 21, 6, 7)
// expect color2: vec4(23, 6, 1, 26)
#version 330
uniform int n;
uniform float limit;
layout(location = 0) out vec4 results[3];

float search(out float visits)
{
    visits = 0.0;
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++) {
            switch (j) {
            case 1: continue;
            case 3:
                if (i == 2)
                    return float(i * 10 + j);
            }
            visits++;
        }
    }
    return -1.0;
}

void main()
{
    float a = 1.0, b = 2.0, c = 3.0, before = 0.0, now = 0.0;
    for (int i = 0; i < n; i++) {
        float first = a;
        a = b;
        b = c;
        c = first;
        before = now;
        now++;
    }
    results[0] = vec4(a, b, c, before);

    vec2 pair = vec2(1.0);
    int steps, after = 0;
    for (steps = 0; steps < 40; steps++) {
        if (pair.y > limit)
            break;
        pair = vec2(pair.y, pair.x + pair.y);
    }
    do
        after++;
    while (after <= steps);
    results[1] = vec4(pair, steps, after);

    float visits;
    vec2 old = vec2(float(n) - 4.0, limit), changed = old;
    changed.x = search(visits);
    changed.y += old.x + visits;
    results[2] = vec4(changed.x, visits + 1.0, old.x, changed.y);
}
