// spirv: OpImageSparseSampleImplicitLod .* Bias\|ConstOffset\|MinLod
// spirv: OpImageSparseDrefGather .* Offset
// spirv: OpImageSparseRead .* Sample
// spirv: OpImageSparseTexelsResident
#version 450
#extension GL_ARB_sparse_texture2 : require
#extension GL_ARB_sparse_texture_clamp : require
layout(binding = 0) uniform sampler2D map;
layout(binding = 1) uniform sampler2DShadow depths;
layout(binding = 2, rgba8) uniform image2DMS samples;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

void main()
{
    int code = sparseTextureOffsetClampARB(map, uv, ivec2(1), 2.0, color, 0.5);
    code |= sparseTextureGatherOffsetARB(depths, uv, 0.5, ivec2(uv), color.wzyx);
    code |= sparseImageLoadARB(samples, ivec2(uv), 1, color);
    if (!sparseTexelsResidentARB(code))
        discard;
}
