// flags: -fvk-t-shift 10 1 --target-env=vulkan1.2
// spirv: OpDecorate %_Globals\S* Binding 1\n
// spirv: OpDecorate %automatic Binding 3\n
// spirv: OpDecorate %shifted DescriptorSet 1\s+OpDecorate %shifted Binding 14\n
// spirv: OpDecorate %stated DescriptorSet 2\s+OpDecorate %stated Binding 7\n
// spirv: OpDecorate %material_bump Binding 22\n
// spirv: OpDecorate %previous InputAttachmentIndex 1
// spirv: OpTypeImage %float 2D 0 0 0 2 Rgba8Snorm
// spirv: OpCapability SampledImageArrayNonUniformIndexing
// spirv: OpCapability SparseResidency
// spirv: OpBeginInvocationInterlockEXT
// spirv: %both = OpVariable \S+ UniformConstant
// spirv-not: %unused|%both_sampler
float scale;
Texture2D unused;
Texture2D automatic;
SamplerState first : register(s0);
Texture2D shifted : register(t4, space1);
[[vk::binding(7, 2)]] Texture2DMSArray<int2, 4> stated : register(t0);
struct { Texture2D colours[2], bump; } material : register(t20);
Texture2D all[] : register(t0, space3);
[[vk::input_attachment_index(1)]] SubpassInputMS<float3> previous;
[[vk::image_format("rgba8snorm")]] RWTexture2D<float4> image;
RasterizerOrderedByteAddressBuffer ordered;
[[vk::combinedImageSampler, vk::binding(30)]] Texture2D both;
[[vk::combinedImageSampler, vk::binding(30)]] SamplerState both_sampler;

float4 read(Texture2D t, float2 at) { return t.Sample(first, at); }

float4 main(float2 at : TEXCOORD, nointerpolation uint index : INDEX) : SV_Target
{
    uint status, width, height, layers, samples;
    float4 sum = automatic.Sample(first, at, 0, 1.5, status) + shifted.GatherAlpha(first, at, 0, 1, 2, 3, status);
    sum += read(all[NonUniformResourceIndex(index)], at) + both.Sample(both_sampler, at);
    sum.xyz += previous.SubpassLoad(1) + material.bump.CalculateLevelOfDetail(first, at);
    stated.GetDimensions(width, height, layers, samples);
    sum.xy += stated.sample[1][uint3(at, 0)] + stated.Load(0, 2, int2(1, 1)) + stated.GetSamplePosition(samples);
    image[at].yz = sum.xy;
    ordered.Store(0, ordered.Load(0) + CheckAccessFullyMapped(status));
    return scale * sum;
}
