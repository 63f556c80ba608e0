// Mesa 22 lacks the extension for OpenGL.
// outputs: vulkan
// flags: --target-env=vulkan1.1
#version 450
#extension GL_KHR_shader_subgroup_vote : require
#extension GL_KHR_shader_subgroup_ballot : require
#define SHOW_WHEN gl_SubgroupInvocationID == 2u
#include "show.glsl"
layout(local_size_x = 4) in;

void main()
{
    uint self = gl_SubgroupInvocationID;
    SHOW(uvec3(gl_NumSubgroups, gl_SubgroupID, gl_SubgroupSize >= 4u)); // = 1u, 0u, 1u
    SHOW(bvec2(subgroupAll(self < 4u), subgroupAll(self < 3u))); // = true, false
    SHOW(bvec2(subgroupAny(self == 0u), subgroupAny(self == 9u))); // = true, false
    SHOW(bvec2(subgroupAllEqual(self), subgroupAllEqual(self / 4u))); // = false, true
    uvec4 ballot = subgroupBallot(self != 0u);
    SHOW(ballot); // = uvec4(14, 0, 0, 0)
    SHOW(subgroupBallotBitCount(ballot));                                                          // = 3u
    SHOW(uvec2(subgroupBallotInclusiveBitCount(ballot), subgroupBallotExclusiveBitCount(ballot))); // = 2u, 1u
    SHOW(uvec2(subgroupBallotFindLSB(ballot), subgroupBallotFindMSB(ballot)));                     // = 1u, 3u
    SHOW(bvec2(subgroupInverseBallot(ballot), subgroupBallotBitExtract(ballot, 0u))); // = true, false
    SHOW(uvec3(gl_SubgroupEqMask.x, gl_SubgroupLtMask.x, gl_SubgroupLeMask.x)); // = 4u, 3u, 7u
    SHOW(uvec2(gl_SubgroupGtMask.x, gl_SubgroupGeMask.x) & 15u); // = 8u, 12u
    SHOW(subgroupBroadcast(vec2(self, 1.0), 3u)); // = 3.0, 1.0
    SHOW(subgroupBroadcastFirst(self + 5u));                                                       // = 5u
    subgroupBarrier();
    subgroupMemoryBarrier();
    SHOW(subgroupBallot(subgroupElect()).x);                                                       // = 1u

    // The same call gives another answer where fewer invocations are active.
    SHOW(subgroupBallot(true).x);     // = 15u
    if (self >= 2u)
        SHOW(subgroupBallot(true).x); // = 12u
}
