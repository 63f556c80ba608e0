// Solid noise from a small texture of random values.

layout(constant_id = auto) const int octaves = 4;

#pragma stage fragment

uniform sampler2D random_values; // 64 by 64, repeating, with linear filtering.

// Four independent values from 0 to 1, which change smoothly over a unit's distance.
vec4 noise(vec3 point)
{
    const vec2 next_layer = vec2(37.0, 17.0);
    vec3 cell = floor(point);
    vec3 within = smoothstep(0.0, 1.0, point - cell);
    vec2 texel = cell.xy + cell.z * next_layer + within.xy + 0.5;
    return mix(texture(random_values, texel / 64.0), texture(random_values, (texel + next_layer) / 64.0), within.z);
}

// Noise with finer noise on top, from -1 to 1.
float turbulence(vec3 point)
{
    float sum = 0.0;
    float weight = 1.0;
    for (int i = 0; i < octaves; i++) {
        sum += weight * (noise(point).x - 0.5);
        point = 2.1 * point.yzx;
        weight *= 0.5;
    }
    return sum;
}
