// flags: --target-env=vulkan1.2
// spirv: %in_var_B Location 0
// spirv: %in_var_C Location 4
// spirv: %in_var_D Location 1
// spirv: %in_var_D Flat
// spirv: %out_var_SV_Target1 Location 0
// spirv: %out_var_SV_Target1 Index 1
// spirv: BuiltIn BaryCoordNoPerspKHR
// spirv: BuiltIn HelperInvocation
// spirv: BuiltIn FragStencilRefEXT
// spirv: DepthLess
// spirv: PostDepthCoverage
struct Output {
    float4 color : SV_Target0;
    [[vk::location(0), vk::index(1)]] float4 blend : SV_Target1;
    float depth : SV_DepthLessEqual;
    uint coverage : SV_Coverage, stencil : SV_StencilRef;
};

[earlydepthstencil] [[vk::post_depth_coverage]] [RootSignature("")]
Output main(float b : B, [[vk::location(4)]] sample float c : C, bool d : D, uint view : SV_ViewID,
            noperspective float3 weights : SV_Barycentrics, uint rate : SV_ShadingRate, uint inner : SV_InnerCoverage,
            uint coverage : SV_Coverage, uint layer : SV_RenderTargetArrayIndex, uint port : SV_ViewportArrayIndex,
            float2 cull : SV_CullDistance, [[vk::builtin("HelperInvocation")]] bool is_helper : HELPER)
{
    return (Output)(b + c + d + view + weights.x + rate + inner + coverage + layer + port + cull.y + is_helper);
}
