#version 430
// A Gaussian blur of 81 bilinear taps that widens away from the centre, as a lens's does.

uniform sampler2D picture;
uniform vec2 resolution;
uniform float spread;
out vec4 color;

const int RADIUS = 4;

void main()
{
    vec2 uv = gl_FragCoord.xy / resolution;
    vec2 stride = spread * (0.25 + distance(uv, vec2(0.5))) / vec2(textureSize(picture, 0));
    vec4 sum = vec4(0.0);
    float total = 0.0;
    for (int y = -RADIUS; y <= RADIUS; y++) {
        for (int x = -RADIUS; x <= RADIUS; x++) {
            float weight = exp(-float(x * x + y * y) / 8.0);
            sum += weight * texture(picture, uv + stride * vec2(x, y));
            total += weight;
        }
    }
    color = sum / total;
}
