// also: --hlsl-profile=cs_5_0
// texture 0 4x2 levels=2 separate:
// texture 1 2DArray 2x2 layers=3 separate:
// texture-buffer 2 r32i: 5, 6, 7
// image 3 2x1 rgba32f: vec4(1, 2, 3, 4), vec4(0)
// image 4 2x1 r32ui: 1u, 2u
// image-buffer 5 r32f: 1.0, 2.0
// expect 3: vec4(1, 2, 3, 4), vec4(2, 4, 6, 8)
// expect 4: 6u, 3u
// expect 5: 1.0, 3.0
#include "show.hlsl"

Texture2D plane : register(t0);
Texture2DArray<float> layers : register(t1);
Buffer<int> numbers : register(t2);
RWTexture2D<float4> colours : register(u3);
RWTexture2D<uint> counts : register(u4);
RWBuffer<float> sums : register(u5);

[numthreads(1, 1, 1)]
void main()
{
    SHOW(plane.Load(RT(int3(1, 0, 1))).x);               // = 1001.0
    SHOW(plane.Load(RT(int3(1, 0, 0)), int2(2, 1)).x);   // = 13.0
    SHOW(plane[RT(uint2(2, 1))].y);                      // = 10012.0
    SHOW(plane.mips[RT(1)][uint2(1, 0)].x);              // = 1001.0
    SHOW(layers.Load(RT(int4(0, 0, 2, 0)), int2(1, 1))); // = 211.0
    SHOW(numbers[RT(2)] + numbers.Load(0));             // = 12

    uint4 size;
    float width;
    layers.GetDimensions(size.x, size.y, size.z);
    numbers.GetDimensions(size.w);
    SHOW(size); // = 2u, 2u, 3u, 3u
    plane.GetDimensions(1, width, size.y, size.z);
    SHOW(float3(width, size.yz)); // = vec3(2, 1, 2)

    colours[uint2(RT(1), 0)] = 2 * colours.Load(int2(0, 0));
    InterlockedAdd(counts[uint2(0, 0)], 5);
    counts[uint2(1, 0)]++;
    sums[RT(1)] = sums[0] + sums.Load(1);
}
