#version 430
// The edge of the Mandelbrot set, with smooth colours and four samples a pixel.

uniform vec2 resolution;
uniform vec2 centre;
uniform float scale;
uniform int iterations;
out vec4 color;

vec3 shade(vec2 c)
{
    vec2 z = vec2(0.0);
    int i = 0;
    for (; i < iterations && dot(z, z) <= 256.0; i++)
        z = vec2(z.x * z.x - z.y * z.y, 2.0 * z.x * z.y) + c;
    if (i == iterations)
        return vec3(0.0);
    float steps = float(i) - log2(log2(dot(z, z))) + 4.0;
    return 0.5 + 0.5 * cos(3.0 + 0.6 * sqrt(steps) + vec3(0.0, 0.6, 1.0));
}

void main()
{
    vec3 sum = vec3(0.0);
    for (int y = 0; y < 2; y++) {
        for (int x = 0; x < 2; x++) {
            vec2 pixel = gl_FragCoord.xy + 0.5 * vec2(x, y) - 0.25;
            sum += shade(centre + scale * (2.0 * pixel - resolution) / resolution.y);
        }
    }
    color = vec4(sum / 4.0, 1.0);
}
