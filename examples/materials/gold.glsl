// Hammered metal.

import shadowing;
import noise;

#pragma stage fragment

Surface surface() override
{
    vec3 dent = noise(7.0 * rest_position).xyz - 0.5;
    return Surface(vec3(1.0, 0.56, 0.14), normalize(normalize(world_normal) + 0.13 * dent), 0.36, 1.0);
}
