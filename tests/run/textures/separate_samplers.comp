// texture 0 4x4 levels=2 separate:
// sampler 1[0]:
// sampler 1[1] linear repeat:
// texture 2 4x4 depth separate:
// sampler 3 shadow:
#version 450
#extension GL_EXT_samplerless_texture_functions : require
#include "show.glsl"
layout(local_size_x = 1) in;

layout(binding = 0) uniform texture2D plane;
layout(binding = 1) uniform sampler samplers[2];
layout(binding = 2) uniform texture2D depths;
layout(binding = 3) uniform samplerShadow comparison;

float lookUp(texture2D image, sampler how, vec2 at) { return textureLod(sampler2D(image, how), at, 0.0).x; }

void main()
{
    SHOW(lookUp(plane, samplers[0], vec2(1.5, 0.6)));                                  // = 23.0
    SHOW(lookUp(plane, samplers[1], vec2(1.5, 0.5)));                                  // ~ 16.5
    SHOW(textureLod(sampler2DShadow(depths, comparison), vec3(0.3, 0.6, 0.002), 0.0)); // = 1.0
    SHOW(texelFetch(sampler2D(plane, samplers[0]), ivec2(2, 3), 0).x);                 // = 32.0
    SHOW(texelFetch(plane, ivec2(1, 0), 1).x);                                         // = 1001.0
    SHOW(ivec3(textureSize(plane, 1), textureQueryLevels(plane)));                     // = 2, 2, 2
}
