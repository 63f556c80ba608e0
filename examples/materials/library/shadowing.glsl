// Shadows cast by capsules that stand in for the scene's objects. They need no shadow map.

import lighting;

layout(constant_id = auto) const int shadows = 2; // 0: none. 1: hard. 2: soft.
layout(constant_id = auto) const bool ambient_occlusion = true;

#pragma stage fragment

// What a ball sweeps on its way from start to end. Each has its radius in w.
struct Capsule {
    vec4 start;
    vec4 end;
};

const int capsule_count = 14;
uniform Occluders { Capsule capsules[capsule_count]; };

// The capsule's ball that looks nearest from this point, when distance along `ignored` does not count.
vec4 nearest_ball(Capsule c, vec3 point, vec3 ignored)
{
    vec3 axis = c.end.xyz - c.start.xyz;
    axis -= ignored * dot(axis, ignored);
    float along = dot(point - c.start.xyz, axis) / (dot(axis, axis) + 1e-4);
    return mix(c.start, c.end, clamp(along, 0.0, 1.0));
}

float visibility(vec3 direction, float spread) override
{
    if (shadows == 0)
        return 1.0;
    vec3 origin = world_position + 0.03 * normalize(world_normal);
    float open = 1.0;
    for (int i = 0; i < capsule_count; i++) {
        vec4 ball = nearest_ball(capsules[i], origin, direction);
        float reach = max(dot(ball.xyz - origin, direction), 0.0);
        float miss = distance(origin + reach * direction, ball.xyz) - ball.w;
        float penumbra = shadows == 2 ? 0.01 + spread * reach : 0.01;
        open = min(open, smoothstep(-penumbra, penumbra, miss));
    }
    return open;
}

float openness(vec3 facing) override
{
    if (!ambient_occlusion)
        return 1.0;
    float open = 1.0;
    for (int i = 0; i < capsule_count; i++) {
        vec4 ball = nearest_ball(capsules[i], world_position, vec3(0.0));
        vec3 to_ball = ball.xyz - world_position;
        float covered = min(ball.w * ball.w / dot(to_ball, to_ball), 1.0);
        open *= 1.0 - covered * max(dot(facing, normalize(to_ball)), 0.0);
    }
    return open;
}
