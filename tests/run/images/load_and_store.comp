// image 0 1D 4x1 r32f:
// image 1 2x2 rgba32i:
// image 2 3D 2x2x2 r32ui:
// image 3 Cube 2x2 layers=6 r32f:
// image 4 2DArray 2x1 layers=2 rg32f:
// image-buffer 5 r32i: range(4)
// image 6 rgba8:
// image 7 rgba16f: f16vec4(1, 2, 3, 4)
// expect 0: float(0, 1, -5, 3)
// expect 1 offset=16: 1, 2, 3, 4
// expect 2: uint(0, 1, 10, 11, 100, 7, 110, 111)
// expect 3 offset=80: float(500, 501, 8, 511)
// expect 5: 0, 1, 2, -9
// expect 6: uint8_t(255, 0, 51, 255)
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

layout(binding = 0, r32f) uniform image1D line;
layout(binding = 1, rgba32i) uniform iimage2D plane;
layout(binding = 2, r32ui) uniform uimage3D volume;
layout(binding = 3, r32f) uniform imageCube cube;
layout(binding = 4, rg32f) readonly uniform image2DArray planes;
layout(binding = 5, r32i) uniform iimageBuffer texels;
layout(binding = 6) writeonly uniform image2D unformatted;
layout(binding = 7, rgba16f) restrict readonly uniform image2D halves;

void paint(writeonly image2D canvas) { imageStore(canvas, ivec2(0), vec4(1.0, 0.0, 0.2, 2.0)); }

void main()
{
    SHOW(imageLoad(line, 2).x);                // = 2.0
    SHOW(imageLoad(plane, RT(ivec2(0, 1))));   // = 10, 10010, 20010, 30010
    SHOW(imageLoad(volume, ivec3(1, 0, 1)).x); // = 101u
    SHOW(imageLoad(cube, ivec3(1, 1, 4)).x);   // = 411.0
    SHOW(imageLoad(planes, ivec3(1, 0, 1)));   // = vec4(101, 10101, 0, 1)
    SHOW(imageLoad(texels, 2).x);              // = 2
    SHOW(imageLoad(halves, ivec2(0)));         // = vec4(1, 2, 3, 4)
    imageStore(line, 2, vec4(-5.0));
    imageStore(plane, ivec2(1, 0), ivec4(1, 2, 3, 4));
    imageStore(volume, ivec3(1, 0, 1), uvec4(7u));
    imageStore(cube, ivec3(0, 1, 5), vec4(8.0));
    imageStore(texels, 3, ivec4(-9));
    paint(unformatted);
    memoryBarrierImage();
    SHOW(imageLoad(line, 2).x);                // = -5.0
}
