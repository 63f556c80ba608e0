// A module: both stages in one file, with no locations or bindings to keep in step.
import noise;

uniform float time;
uniform vec2 resolution;
uniform vec2 mouse;

#pragma stage vertex
void main()
{
    out vec2 uv = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 2.0;
    gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);
}

#pragma stage fragment
float band(float depth, float count) { return noise(vec2(depth * count, 5.0)); }

// A module that imports this one may override it.
virtual vec3 mineral(float depth)
{
    vec3 cool = mix(vec3(0.0, 0.05, 0.14), vec3(0.05, 0.62, 0.66), band(depth, 22));
    vec3 warm = mix(vec3(0.65, 0.16, 0.04), vec3(1.0, 0.88, 0.66), band(depth, 45));
    return mix(cool, warm, smoothstep(0.5, 0.62, band(depth, 11)));
}

void main()
{
    vec2 p = (uv - mouse / resolution) * resolution / resolution.y * 1.6;
    vec2 warp = vec2(fractal(p + 0.04 * time, 4), fractal(p + 5.2 - 0.03 * time, 4));
    float depth = 0.55 * length(p * vec2(0.7, 1) + 1.5 * warp - 0.7) - 0.01 * time;

    float veins = 0.82 + 0.3 * band(depth, 170);
    float polish = 1.1 - 0.9 * dot(uv - 0.5, uv - 0.5);
    out vec4 color = vec4(mineral(depth) * veins * polish, 1.0);
}
