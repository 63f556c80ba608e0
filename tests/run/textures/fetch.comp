// texture 0 1D 8x1 levels=2:
// texture 1 8x8 levels=3 rgba32i:
// texture 2 3D 4x4x4 levels=2 rgba32ui:
// texture 3 1DArray 8x1 layers=3 levels=2:
// texture 4 2DArray 4x4 layers=3 levels=2:
// texture-buffer 5 rg32i: range(10)
// texture 6 2x2 samples=4: vec4(1, 2, 3, 4)
// texture 7 2DArray 2x2 layers=2 samples=4: vec4(5, 6, 7, 8)
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

layout(binding = 0) uniform sampler1D line;
layout(binding = 1) uniform isampler2D plane;
layout(binding = 2) uniform usampler3D volume;
layout(binding = 3) uniform sampler1DArray lines;
layout(binding = 4) uniform sampler2DArray planes;
layout(binding = 5) uniform isamplerBuffer texels;
layout(binding = 6) uniform sampler2DMS samples;
layout(binding = 7) uniform sampler2DMSArray sample_layers;

void main()
{
    SHOW(texelFetch(line, 3, 1).x);                                   // = 1003.0
    SHOW(texelFetch(plane, RT(ivec2(1, 2)), RT(1)));                  // = 1021, 11021, 21021, 31021
    SHOW(texelFetch(volume, ivec3(1, 2, 3), 0).y);                    // = 10321u
    SHOW(texelFetch(lines, ivec2(5, 2), 0).x);                        // = 205.0
    SHOW(texelFetch(planes, ivec3(1, 0, 2), 1).x);                    // = 1201.0
    SHOW(texelFetch(texels, RT(3)));                                  // = 6, 7, 0, 1
    SHOW(texelFetch(samples, ivec2(1), RT(3)));                       // = vec4(1, 2, 3, 4)
    SHOW(texelFetch(sample_layers, ivec3(1), 2).z);                   // = 7.0
    SHOW(texelFetchOffset(plane, ivec2(1, 2), 0, ivec2(4, -1)).x);    // = 15
    SHOW(texelFetchOffset(planes, ivec3(1, 1, 2), 0, ivec2(1, 2)).x); // = 232.0
}
