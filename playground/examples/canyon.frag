#version 450
// A flight down a canyon of layered rock. Drag to look around.
#include "noise.glsl"

layout(binding = 0) uniform Frame {
    vec2 resolution;
    vec2 mouse;
    float time;
};
layout(location = 0) out vec4 color;

const vec3 sun = normalize(vec3(0.42, 0.2, 1.0));

float river(float z) { return 2.2 * sin(z * 0.13) + sin(z * 0.29); }

float height(vec2 p, int detail)
{
    float bank = abs(p.x - river(p.y)) * 0.36 - 0.3;
    float h = min(bank, 1.6) + 3.0 * fractal(p * 0.36, detail) - 2.2;
    float ledge = floor(h * 2.5) + smoothstep(0.2, 0.8, fract(h * 2.5));
    return mix(h, ledge / 2.5, 0.8) * 1.7;
}

// The distance to the rock, or `far`.
float march(vec3 from, vec3 ray, float far)
{
    float t = 0.1;
    for (int i = 0; i < 90 && t < far; i++) {
        vec3 p = from + t * ray;
        float above = p.y - height(p.xz, 3);
        if (above < 0.003 * t)
            return t;
        t += 0.3 * above + 0.004 * t;
    }
    return min(t, far);
}

vec3 sky(vec3 ray)
{
    float glow = max(dot(ray, sun), 0.0);
    vec3 air = mix(vec3(1.0, 0.5, 0.27), vec3(0.05, 0.16, 0.36),
                   smoothstep(-0.1, 0.42, ray.y));
    return air + vec3(1.0, 0.55, 0.2) * 0.7 * pow(glow, 24.0);
}

vec3 rock(vec3 p)
{
    vec2 e = vec2(0.02, 0.0);
    float h = height(p.xz, 6);
    vec3 normal = normalize(vec3(h - height(p.xz + e.xy, 6), e.x,
                                 h - height(p.xz + e.yx, 6)));
    float lit = 1.0;
    for (float t = 0.3; t < 8.0; t *= 1.5) {
        vec3 q = p + t * sun;
        lit = min(lit, 0.5 + 5.0 * (q.y - height(q.xz, 3)) / t);
    }
    float layer = fractal(vec2(p.y * 9.0, p.z * 0.2), 3);
    vec3 stone = mix(vec3(0.3, 0.07, 0.04), vec3(0.85, 0.45, 0.22),
                     smoothstep(0.2, 0.7, layer));
    float direct = max(lit, 0.0) * max(dot(normal, sun), 0.0);
    return stone * (vec3(4.5, 2.6, 1.2) * direct +
                    vec3(0.15, 0.13, 0.24) * (0.6 + normal.y));
}

float haze(float t) { return pow(t / 40.0, 1.7); }

vec3 view(vec3 from, vec3 ray, float t)
{
    if (t >= 40.0)
        return sky(ray) + 4.0 * smoothstep(0.9992, 0.9996, dot(ray, sun));
    return mix(rock(from + t * ray), sky(ray), haze(t));
}

void main()
{
    vec2 screen = (2.0 * gl_FragCoord.xy - resolution) / resolution.y;
    vec2 look = mouse / resolution - 0.5;
    float z = 0.8 * time, turn = 3.0 * look.x;
    vec3 eye = vec3(river(z), 2.1, z);
    vec3 ray = normalize(vec3(screen.x, screen.y - 0.4 + look.y, 1.8));
    ray.xz *= mat2(cos(turn), sin(turn), -sin(turn), cos(turn));

    float toWater = ray.y < 0.0 ? min((eye.y + 0.3) / -ray.y, 40.0) : 40.0;
    float t = march(eye, ray, toWater);
    bool isWater = t == toWater && t < 40.0;
    if (isWater) {
        eye += t * ray;
        ray.y = -ray.y + 0.06 * (noise(eye.xz * vec2(3, 9) + time) - 0.5);
        t = march(eye, ray, 40.0);
    }
    vec3 light = view(eye, ray, t);
    if (isWater)
        light = mix(0.5 * light + vec3(0.0, 0.025, 0.035), sky(ray), haze(toWater));
    color = vec4(pow(1.0 - exp(-1.3 * light), vec3(0.55)), 1.0);
}
