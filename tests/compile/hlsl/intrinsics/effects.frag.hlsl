// flags: --target-env=vulkan1.1
// spirv: OpName %\w+ "RenderTargetSampleCount"
// spirv: OpDecorate %RenderTargetSampleCount SpecId 4
// spirv: OpIsHelperInvocationEXT
// spirv: OpReadClockKHR
// spirv: OpString "at %v2f: %d"
// spirv: OpDecorate %\w+ NonUniform
// spirv: OpMemoryBarrier
// spirv: OpAtomicUMax
[[vk::constant_id(3)]] const bool is_loud = false;
Texture2D textures[8];
RWTexture2D<uint> deepest;

float4 main(float2 uv : TEXCOORD0, uint index : INDEX) : SV_Target
{
    if (is_loud)
        printf("at %v2f: %d", uv, IsHelperLane());
    InterlockedMax(deepest[uint2(uv)], (uint)vk::ReadClock(vk::SubgroupScope) + WaveGetLaneIndex());
    DeviceMemoryBarrier();
    uv += GetRenderTargetSamplePosition(index); // warning[unsupported]: RenderTargetSampleCount
    return textures[NonUniformResourceIndex(index)][uint2(uv)] / GetRenderTargetSampleCount();
}
