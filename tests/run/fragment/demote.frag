// A demoted invocation writes nothing, but still serves its neighbour's derivative.
// Mesa 22 lacks the extension for OpenGL.
// outputs: vulkan
// also: --target-env=vulkan1.3
// target 2x1 rg32f: float([-1] * 4)
// expect color0: float(-1, -1, 3, 0)
#version 450
#extension GL_EXT_demote_to_helper_invocation : require
layout(location = 0) out vec2 result;

void main()
{
    if (gl_FragCoord.x < 1.0)
        demote;
    result = vec2(dFdxFine(gl_FragCoord.x * 3.0), helperInvocationEXT());
}
