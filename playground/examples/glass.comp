#version 450
// Stained glass from a compute shader. WebGL has none, so the CPU draws it.
layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0, rgba8) uniform writeonly image2D picture;
layout(push_constant) uniform Frame {
    vec2 resolution;
    vec2 mouse;
    float time;
};

const uint PANES = 64;
shared vec2 centres[PANES];

void main()
{
    // Each invocation of the workgroup places one pane, for all to use.
    float n = float(gl_LocalInvocationIndex), angle = 2.39996 * n + 0.05 * time;
    float radius = 0.125 * sqrt(n) * (1.0 + 0.06 * sin(0.7 * time + n));
    centres[gl_LocalInvocationIndex] = radius * vec2(cos(angle), 0.75 * sin(angle));
    barrier();

    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    vec2 p = (vec2(pixel) - 0.5 * resolution) / resolution.y;
    float first = 9.0, second = 9.0, pane = 0.0;
    for (uint i = 0; i < PANES; i++) {
        vec2 offset = p - centres[i];
        float d = dot(offset, offset);
        second = min(second, max(first, d));
        pane = d < first ? float(i) : pane;
        first = min(first, d);
    }

    float edge = sqrt(second) - sqrt(first);
    float lamp = 1.35 - 1.1 * distance(vec2(pixel), mouse) / resolution.x;
    vec3 glass = 0.52 + 0.45 * cos(0.075 * pane + sin(pane) * 0.5 + vec3(0.0, 0.9, 2.4));
    glass *= lamp * (0.55 + 0.45 * smoothstep(0.0, 0.12, edge));
    imageStore(picture, pixel, vec4(glass * smoothstep(0.004, 0.012, edge), 1.0));
}
