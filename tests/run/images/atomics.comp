// image 0 2x1 r32i: 0, 5
// image-buffer 1 r32ui: 5u
// image 2 r32f: 1.5
// expect 0: 0, 77
// expect 1: 0xfffffff0u
// expect 2: 2.5
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

layout(binding = 0, r32i) uniform iimage2D plane;
layout(binding = 1, r32ui) uniform uimageBuffer texels;
layout(binding = 2, r32f) uniform image2D real;

void main()
{
    ivec2 at = RT(ivec2(1, 0));
    SHOW(imageAtomicAdd(plane, at, -2));            // = 5
    SHOW(imageAtomicMin(plane, at, -4));            // = 3
    SHOW(imageAtomicMax(plane, at, 12));            // = -4
    SHOW(imageAtomicAnd(plane, at, 10));            // = 12
    SHOW(imageAtomicOr(plane, at, 3));              // = 8
    SHOW(imageAtomicXor(plane, at, 6));             // = 11
    SHOW(imageAtomicExchange(plane, at, 40));       // = 13
    SHOW(imageAtomicCompSwap(plane, at, 41, 99));   // = 40
    SHOW(imageAtomicCompSwap(plane, at, 40, 77));   // = 40
    SHOW(imageAtomicMax(texels, 0, 0xfffffff0u));   // = 5u
    SHOW(imageAtomicExchange(real, ivec2(0), 2.5)); // = 1.5
}
