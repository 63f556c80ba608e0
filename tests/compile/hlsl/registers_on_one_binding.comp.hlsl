cbuffer Settings : register(b0) { float2 uv; };
Texture2D image : register(t0); // warning[layout-overlap]: both have binding 0 of set 0
StructuredBuffer<float4> source : register(t1);
RWStructuredBuffer<float4> target : register(u1); // warning[layout-overlap]: both have binding 1 of set 0

// A texture and its sampler can be one descriptor, and arrays without a size can view one heap.
Texture2D other : register(t2);
SamplerState how : register(s2);
Texture2D textures[] : register(t0, space1);
RWTexture2D<float4> images[] : register(u0, space1);

[numthreads(1, 1, 1)]
void main()
{
    target[0] = source[0] + image[uint2(0, 0)] + other.SampleLevel(how, uv, 0);
    images[1][uint2(0, 0)] = textures[0][uint2(0, 0)];
}
