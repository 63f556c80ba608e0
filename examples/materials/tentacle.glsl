// Wet, mottled skin on a skeleton. It uses every module of the library.

import skinning;
import shadowing;
import noise;

#pragma stage fragment

Surface surface() override
{
    vec3 back = mix(vec3(0.10, 0.015, 0.10), vec3(0.45, 0.03, 0.05), uv.y + 0.5 * turbulence(6.0 * rest_position));
    float belly = 1.0 - smoothstep(0.13, 0.2, abs(uv.x - 0.5));

    // Two rows of suckers, which shrink towards the tip.
    vec2 cell = vec2(8.0 * uv.x, 16.0 * uv.y + 14.0 * uv.y * uv.y);
    float from_center = length(fract(cell) - 0.5);
    float rim = step(abs(cell.x - 4.0), 1.0) * (1.0 - smoothstep(0.04, 0.12, abs(from_center - 0.27)));

    vec3 skin = mix(max(back, 0.01), vec3(0.55, 0.14, 0.09), belly);
    return plain(mix(skin, vec3(0.9, 0.7, 0.55), rim), 0.33);
}
