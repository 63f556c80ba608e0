// Marble that was left out in the snow: a material may build on another.

import marble;

#pragma stage fragment

Surface coated(Surface s) override
{
    float snow = smoothstep(0.5, 0.58, s.normal.y + 0.3 * turbulence(5.0 * world_position));
    vec3 drift = noise(24.0 * world_position).xyz - 0.5;
    s.albedo = mix(s.albedo, vec3(0.55, 0.6, 0.7), snow);
    s.normal = normalize(s.normal + 0.3 * snow * drift);
    s.roughness = mix(s.roughness, 0.9, snow);
    return s;
}
