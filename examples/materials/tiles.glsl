// A polished floor.

import shadowing;

#pragma stage fragment

Surface surface() override
{
    vec2 tile = floor(uv);
    vec2 from_edge = 0.5 - abs(uv - tile - 0.5);
    float glazed = smoothstep(0.004, 0.02, min(from_edge.x, from_edge.y));
    vec3 glaze = mix(vec3(0.24, 0.2, 0.16), vec3(0.09, 0.095, 0.11), mod(tile.x + tile.y, 2.0));
    return plain(mix(vec3(0.04), glaze, glazed), mix(0.8, 0.3, glazed));
}
