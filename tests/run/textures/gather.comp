// The four texels come in the order (0, 1), (1, 1), (1, 0), (0, 0).
// texture 0 8x8:
// texture 1 2DArray 4x4 layers=2 rgba32i:
// texture 2 Cube 2x2 layers=6:
// texture 3 8x8 depth shadow:
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

layout(binding = 0) uniform sampler2D plane;
layout(binding = 1) uniform isampler2DArray planes;
layout(binding = 2) uniform samplerCube cube;
layout(binding = 3) uniform sampler2DShadow shadow;
const ivec2 offsets[4] = ivec2[](ivec2(0, 0), ivec2(2, 0), ivec2(0, 3), ivec2(-1, -1));

void main()
{
    vec2 corner = vec2(2.0, 3.0) / 8.0;
    SHOW(textureGather(plane, corner));                              // = vec4(31, 32, 22, 21)
    SHOW(textureGather(plane, corner, 2));                           // = vec4(20031, 20032, 20022, 20021)
    SHOW(textureGather(planes, vec3(0.5, 0.5, 1.0)));                // = 121, 122, 112, 111
    SHOW(textureGather(cube, vec3(0.0, 0.0, 1.0)));                  // = vec4(410, 411, 401, 400)
    SHOW(textureGatherOffset(plane, corner, ivec2(1, 2), 1));        // = vec4(10052, 10053, 10043, 10042)
    SHOW(textureGatherOffset(plane, corner, RT(ivec2(-1, 0))));      // = vec4(30, 31, 21, 20)
    SHOW(textureGatherOffsets(plane, corner, offsets));              // = vec4(21, 23, 51, 10)
    SHOW(textureGather(shadow, corner, 0.00215));                    // = vec4(1, 1, 1, 0)
    SHOW(textureGatherOffset(shadow, corner, 0.00415, ivec2(0, 1))); // = vec4(0, 1, 0, 0)
}
