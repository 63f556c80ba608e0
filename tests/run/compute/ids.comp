// dispatch: 2, 3, 2
#version 450
#define SHOW_WHEN gl_GlobalInvocationID == uvec3(7, 4, 3)
#include "show.glsl"
layout(local_size_x = 4, local_size_y = 2, local_size_z = 2) in;

const uint invocations = gl_WorkGroupSize.x * gl_WorkGroupSize.y * gl_WorkGroupSize.z;

void main()
{
    SHOW(gl_NumWorkGroups);        // = uvec3(2, 3, 2)
    SHOW(gl_WorkGroupID);          // = uvec3(1, 2, 1)
    SHOW(gl_LocalInvocationID);    // = uvec3(3, 0, 1)
    SHOW(gl_LocalInvocationIndex); // = 11u
    float per_invocation[invocations];
    SHOW(per_invocation.length()); // = 16
}
