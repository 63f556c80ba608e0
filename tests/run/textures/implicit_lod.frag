// One pixel covers two texels of the 8x8 texture, so the level is 1.
// target 4x4:
// texture 0 8x8 levels=4:
// texture 1 2DArray 8x8 layers=2 levels=4:
// texture 2 8x8 levels=4 linear:
#version 450
#define SHOW_WHEN gl_FragCoord.xy == vec2(1.5, 2.5)
#include "show.glsl"
layout(location = 0) in vec2 uv;
layout(binding = 0) uniform sampler2D plane;
layout(binding = 1) uniform sampler2DArray planes;
layout(binding = 2) uniform sampler2D filtered;

void main()
{
    SHOW(texture(plane, uv).x);                                          // = 1021.0
    SHOW(texture(plane, uv, 1.0).x);                                     // = 2010.0
    SHOW(texture(planes, vec3(uv, 1.0)).x);                              // = 1121.0
    SHOW(textureOffset(plane, uv, ivec2(2, -1)).x);                      // = 1013.0
    SHOW(textureOffset(plane, uv, ivec2(1, 0), 1.0).x);                  // = 2011.0
    SHOW(textureProj(plane, vec3(uv * 2.0, 2.0)).x);                     // = 1021.0
    SHOW(textureProj(plane, vec4(uv * 2.0, 9.0, 2.0), 1.0).x);           // = 2010.0
    SHOW(textureProjOffset(plane, vec3(uv * 2.0, 2.0), ivec2(-1, 1)).x); // = 1030.0
    SHOW(textureQueryLod(filtered, uv * 2.0));                           // ~ 2.0, 2.0
}
