// Only the second pixel of the quad is left to write. Helpers do not vote, but their values can be read.
// outputs: wasm
// flags: --target-env=vulkan1.1
// target 2x1 rgba32f: float([-1] * 8)
// expect color0: float(-1, -1, -1, -1, 2, 1, 0.5, 1.5)
#version 450
#extension GL_EXT_demote_to_helper_invocation : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_quad : require
layout(location = 0) out vec4 result;

void main()
{
    float x = gl_FragCoord.x;
    if (x < 1.0)
        demote;
    result.xyz = vec3(subgroupBallot(true).x, subgroupElect(), subgroupQuadSwapHorizontal(x));

    // The helpers get their turn last.
    for (;;) {
        result.w = subgroupBroadcastFirst(x);
        if (result.w == x)
            break;
    }
}
