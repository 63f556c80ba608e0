// image 0 1DArray 4x1 layers=3 r32f:
// image 1 3D 4x3x2 r32f:
// image 2 CubeArray 2x2 layers=12 r32f:
// image-buffer 3 r32f: float(range(5))
// image 4 3x2 samples=4: vec4(1)
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

layout(binding = 0, r32f) uniform image1DArray lines;
layout(binding = 1, r32f) readonly writeonly uniform image3D volume;
layout(binding = 2, r32f) uniform imageCubeArray cubes;
layout(binding = 3, r32f) uniform imageBuffer texels;
layout(binding = 4, rgba32f) coherent uniform image2DMS samples;

void main()
{
    SHOW(imageSize(lines));                                                           // = 4, 3
    SHOW(imageSize(volume));                                                          // = 4, 3, 2
    SHOW(imageSize(cubes));                                                           // = 2, 2, 2
    SHOW(imageSize(texels));                                                          // = 5
    SHOW(ivec3(imageSize(samples), imageSamples(samples)));                           // = 3, 2, 4
    imageStore(samples, ivec2(1), 2, vec4(6.0));
    SHOW(vec2(imageLoad(samples, ivec2(1), 1).x, imageLoad(samples, ivec2(1), 2).x)); // = 1.0, 6.0
}
