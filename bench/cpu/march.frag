#version 430
// A ray marcher: blended shapes on a chequered floor, with soft shadows, ambient occlusion and fog.

uniform vec2 resolution;
uniform float time;
out vec4 color;

float roundedBox(vec3 p, vec3 size, float radius)
{
    vec3 q = abs(p) - size;
    return length(max(q, 0.0)) + min(max(q.x, max(q.y, q.z)), 0.0) - radius;
}

float torus(vec3 p, float major, float minor)
{
    return length(vec2(length(p.xz) - major, p.y)) - minor;
}

float blend(float a, float b, float reach)
{
    float h = clamp(0.5 + 0.5 * (b - a) / reach, 0.0, 1.0);
    return mix(b, a, h) - reach * h * (1.0 - h);
}

mat2 rotation(float angle)
{
    return mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
}

// The distance to the nearest surface, and its material.
vec2 scene(vec3 p)
{
    vec2 nearest = vec2(p.y, 0.0);

    vec3 turned = p - vec3(0.0, 0.9, 0.0);
    turned.xy *= rotation(0.6 * time);
    float ball = length(p - vec3(0.0, 1.0 + 0.3 * sin(time), 0.0)) - 0.55;
    float sculpture = blend(ball, torus(turned, 0.9, 0.16), 0.35);
    if (sculpture < nearest.x)
        nearest = vec2(sculpture, 1.0);

    vec3 cell = vec3(mod(p.x, 4.0) - 2.0, p.y - 0.6, mod(p.z, 4.0) - 2.0);
    float pillar = roundedBox(cell, vec3(0.25, 0.6, 0.25), 0.05) + 0.015 * sin(18.0 * p.y);
    if (pillar < nearest.x)
        nearest = vec2(pillar, 2.0);
    return nearest;
}

vec3 normalAt(vec3 p)
{
    const vec2 e = vec2(0.001, -0.001);
    return normalize(e.xyy * scene(p + e.xyy).x + e.yyx * scene(p + e.yyx).x + e.yxy * scene(p + e.yxy).x +
                     e.xxx * scene(p + e.xxx).x);
}

float shadow(vec3 from, vec3 towards)
{
    float light = 1.0;
    float t = 0.03;
    for (int i = 0; i < 32; i++) {
        float gap = scene(from + towards * t).x;
        light = min(light, 10.0 * gap / t);
        t += clamp(gap, 0.03, 0.4);
        if (light < 0.005 || t > 5.0)
            break;
    }
    return clamp(light, 0.0, 1.0);
}

float openness(vec3 p, vec3 normal)
{
    float hidden = 0.0;
    for (int i = 1; i <= 5; i++) {
        float reach = 0.06 * float(i);
        hidden += (reach - scene(p + normal * reach).x) / float(i);
    }
    return clamp(1.0 - 2.5 * hidden, 0.0, 1.0);
}

void main()
{
    vec3 eye = vec3(4.6 * sin(0.3 * time), 2.1, 4.6 * cos(0.3 * time));
    vec3 ahead = normalize(vec3(0.0, 0.7, 0.0) - eye);
    vec3 right = normalize(cross(ahead, vec3(0.0, 1.0, 0.0)));
    vec2 screen = (2.0 * gl_FragCoord.xy - resolution) / resolution.y;
    vec3 ray = normalize(mat3(right, cross(right, ahead), ahead) * vec3(screen, 1.8));

    float t = 0.0;
    vec2 hit;
    for (int i = 0; i < 96; i++) {
        hit = scene(eye + ray * t);
        if (hit.x < 0.001 * t || t > 30.0)
            break;
        t += hit.x;
    }

    vec3 sky = mix(vec3(0.7, 0.75, 0.85), vec3(0.25, 0.4, 0.8), max(ray.y, 0.0));
    vec3 light = sky;
    if (t <= 30.0) {
        const vec3 sun = normalize(vec3(-0.5, 0.7, 0.4));
        vec3 p = eye + ray * t;
        vec3 normal = normalAt(p);
        vec3 albedo = hit.y == 1.0 ? vec3(0.8, 0.2, 0.1) : vec3(0.7, 0.65, 0.5);
        if (hit.y == 0.0)
            albedo = vec3(0.25 + 0.2 * mod(floor(p.x) + floor(p.z), 2.0));
        float direct = max(dot(normal, sun), 0.0) * shadow(p + 0.01 * normal, sun);
        float shine = pow(max(dot(normal, normalize(sun - ray)), 0.0), 40.0);
        light = albedo * (1.3 * direct + 0.35 * sky * openness(p, normal)) + direct * shine;
        light = mix(sky, light, exp(-0.0003 * t * t * t));
    }
    color = vec4(pow(light, vec3(1.0 / 2.2)), 1.0);
}
