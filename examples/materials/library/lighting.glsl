// Lights a surface with a few distant lamps and the sky. A material overrides what it wants to change.

import mesh;

layout(constant_id = auto) const int light_count = 3; // Up to 4.
layout(constant_id = auto) const bool reflections = true;
layout(constant_id = auto) const bool fog = true;
layout(constant_id = auto) const bool filmic = true;

#pragma stage fragment

struct Light {
    vec3 direction; // Towards the lamp.
    vec3 color;
};

uniform Lighting {
    Light lights[4]; // Only the first casts shadows.
    vec3 zenith;
    vec3 horizon;
    vec3 ground;
};

out vec4 color;

struct Surface {
    vec3 albedo;
    vec3 normal;
    float roughness;
    float metal;
};

Surface plain(vec3 albedo, float roughness)
{
    return Surface(albedo, normalize(world_normal), roughness, 0.0);
}

// What the object is made of here, and what has settled on it.
virtual Surface surface() { return plain(vec3(0.8), 0.5); }
virtual Surface coated(Surface s) { return s; }

// How much light arrives through a narrow cone, and from the whole sky.
virtual float visibility(vec3 direction, float spread) { return 1.0; }
virtual float openness(vec3 facing) { return 1.0; }

vec3 fresnel(Surface s, float cosine)
{
    vec3 head_on = mix(vec3(0.04), s.albedo, s.metal);
    float grazing = pow(clamp(1.0 - cosine, 0.0, 1.0), 5.0);
    return mix(head_on, max(vec3(1.0 - s.roughness), head_on), grazing);
}

// The share of a lamp's light that reaches the eye: Lambert's term, and a GGX highlight.
virtual vec3 response(Surface s, vec3 to_light, vec3 to_eye)
{
    vec3 halfway = normalize(to_light + to_eye);
    float alpha = s.roughness * s.roughness;
    float aligned = max(dot(s.normal, halfway), 0.0);
    float peak = alpha / (aligned * aligned * (alpha * alpha - 1.0) + 1.0);
    float cosine = max(dot(to_light, halfway), 0.3);
    vec3 highlight = fresnel(s, cosine) * peak * peak / (4.0 * cosine * cosine);
    return (s.albedo * (1.0 - s.metal) + highlight) * max(dot(s.normal, to_light), 0.0);
}

vec3 sky(vec3 direction, float blur)
{
    vec3 above = mix(horizon, zenith, smoothstep(0.0, 0.8, direction.y));
    return mix(ground, above, smoothstep(-blur, blur, direction.y));
}

vec3 develop(vec3 light)
{
    if (filmic)
        light = light * (2.5 * light + 0.03) / (light * (2.4 * light + 0.6) + 0.14);
    return pow(clamp(light, 0.0, 1.0), vec3(1.0 / 2.2));
}

void main()
{
    Surface s = coated(surface());
    vec3 to_eye = normalize(eye - world_position);

    vec3 light = s.albedo * (1.0 - s.metal) * sky(s.normal, 1.0);
    for (int i = 1; i < light_count; i++)
        light += lights[i].color * response(s, lights[i].direction, to_eye);
    light *= openness(s.normal);

    Light sun = lights[0];
    light += sun.color * response(s, sun.direction, to_eye) * visibility(sun.direction, 0.09);

    if (reflections) {
        vec3 mirrored = reflect(-to_eye, s.normal);
        float blur = s.roughness * s.roughness + 0.02;
        float seen = mix(0.25, 1.0, visibility(mirrored, blur));
        light += fresnel(s, dot(s.normal, to_eye)) * sky(mirrored, blur) * seen;
    }
    if (fog)
        light = mix(light, horizon, smoothstep(2.0, 14.0, length(world_position.xz)));
    color = vec4(develop(light), 1.0);
}
