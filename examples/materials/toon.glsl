// Flat paint, lit in bands: a material may replace the lighting model too.

import shadowing;

#pragma stage fragment

uniform Paint { vec3 paint; };

Surface surface() override { return plain(paint, 1.0); }

vec3 response(Surface s, vec3 to_light, vec3 to_eye) override
{
    float lit = dot(s.normal, to_light);
    float bands = 0.3 * smoothstep(0.1, 0.13, lit) + 0.6 * smoothstep(0.6, 0.63, lit);
    float glint = smoothstep(0.985, 0.988, dot(s.normal, normalize(to_light + to_eye)));
    return s.albedo * bands + 0.5 * glint;
}
