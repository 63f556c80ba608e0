// Polished stone with veins.

import shadowing;
import noise;

#pragma stage fragment

uniform Marble {
    vec3 stone;
    vec3 vein;
};

Surface surface() override
{
    float layers = dot(rest_position, vec3(2.0, 3.0, 1.0)) + 4.0 * turbulence(2.0 * rest_position);
    return plain(mix(vein, stone, smoothstep(-0.1, 0.8, abs(sin(layers)))), 0.2);
}
