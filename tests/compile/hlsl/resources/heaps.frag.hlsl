// flags: --target-env=vulkan1.2
// spirv: OpDecorate %ResourceDescriptorHeap\S* Binding 1\n
// spirv: OpDecorate %SamplerDescriptorHeap Binding 3\n
// spirv: OpCapability SampledImageArrayNonUniformIndexing
// spirv-not: OpSwitch
struct Material { uint map, counts; float4 tint; };
uint material_index;

float4 read(Texture2D t, float2 at) { return t.Sample((SamplerState)SamplerDescriptorHeap[0], at); }

float4 main(float2 at : TEXCOORD) : SV_Target
{
    ConstantBuffer<Material> material = ResourceDescriptorHeap[material_index];
    RWTexture2D<uint> counts = ResourceDescriptorHeap[material.counts];
    AppendStructuredBuffer<float2> seen = ResourceDescriptorHeap[2];
    InterlockedAdd(counts[at], 1);
    seen.Append(at);
    return read(ResourceDescriptorHeap[NonUniformResourceIndex(material.map)], at) * material.tint;
}
