// Every form of loop that Appendix A allows, and every way out of one.
precision highp float;
varying vec2 position;
uniform float time;
uniform vec4 colors[4];

float search(float limit)
{
    for (int i = 3; i >= 0; i--)
        for (int j = 0; j != 4; ++j) {
            if (j == i)
                continue;
            if (colors[i][j] < limit)
                return float(i * 4 + j) / 16.0;
        }
    return 1.0;
}

void main()
{
    vec2 z = position;
    float rounds = 0.0;
    for (float f = 0.0; f <= 24.0; f += 0.5) {
        if (dot(z, z) > 4.0)
            break;
        z = vec2(z.x * z.x - z.y * z.y, 2.0 * z.x * z.y) + position - time;
        rounds = f;
    }
    float sum = 0.0;
    for (int i = 0; i < 300; i += 3)
        sum += colors[i / 75].y;
    gl_FragColor = vec4(search(position.x), rounds / 32.0, sum / 128.0, 1.0);
}
