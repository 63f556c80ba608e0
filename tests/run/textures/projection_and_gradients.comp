// texture 0 1D 8x1 levels=2:
// texture 1 8x8 levels=3:
// texture 2 3D 4x4x4 levels=2:
// texture 3 2DArray 4x4 layers=3 levels=2:
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

layout(binding = 0) uniform sampler1D line;
layout(binding = 1) uniform sampler2D plane;
layout(binding = 2) uniform sampler3D volume;
layout(binding = 3) uniform sampler2DArray planes;

void main()
{
    // The divisor is the last component, however many there are.
    SHOW(textureProjLod(line, vec2(1.2, 2.0), 0.0).x);                           // = 4.0
    SHOW(textureProjLod(line, vec4(1.2, 9.0, 9.0, 2.0), 0.0).x);                 // = 4.0
    SHOW(textureProjLod(plane, vec3(0.6, 1.6, 2.0), 1.0).x);                     // = 1031.0
    SHOW(textureProjLod(plane, RT(vec4(0.6, 1.6, 9.0, 2.0)), 1.0).x);            // = 1031.0
    SHOW(textureProjLod(volume, vec4(0.6, 1.2, 1.6, 2.0), 0.0).x);               // = 321.0
    SHOW(textureProjLodOffset(plane, vec3(0.6, 1.6, 2.0), 0.0, ivec2(1, -2)).x); // = 43.0

    // A quarter of the texture a pixel is two texels: level 1.
    vec2 dx = vec2(0.25, 0.0), dy = vec2(0.0, 0.25);
    SHOW(textureGrad(line, 0.6, 0.25, 0.0).x);                                       // = 1002.0
    SHOW(textureGrad(plane, vec2(0.3, 0.8), dx, dy).x);                              // = 1031.0
    SHOW(textureGrad(planes, vec3(0.8, 0.3, 2.0), dx * 2.0, dy * 2.0).x);            // = 1201.0
    SHOW(textureGradOffset(plane, vec2(0.3, 0.8), dx, dy, ivec2(1, -1)).x);          // = 1022.0
    SHOW(textureProjGrad(plane, vec4(0.6, 1.6, 9.0, 2.0), dx * 2.0, dy * 2.0).x);    // = 2010.0
    SHOW(textureProjGradOffset(plane, vec3(0.6, 1.6, 2.0), dx, dy, ivec2(-1, 0)).x); // = 1030.0
}
