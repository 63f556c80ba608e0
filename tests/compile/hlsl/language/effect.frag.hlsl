// flags: --hlsl-profile=ps_3_0 -fentry-point=Shade
// spirv: OpImageSampleImplicitLod
float4 Tint : DIFFUSE < string UIName = "Tint"; float UIMax = 2 > 1; > = {1, 1, 1, 1};
string Description = "An effect";
texture Picture < string File = "a.png"; >;
sampler2D PictureSampler = sampler_state { Texture = <Picture>; MipFilter = LINEAR; };
BlendState Opaque { BlendEnable[0] = FALSE; };

float4 Place(float4 at : POSITION) : POSITION { return at; }
float4 Shade(float2 uv : TEXCOORD0) : COLOR { return tex2D(PictureSampler, uv) * Tint; }

PixelShader Shaders[] = { compile ps_2_0 Shade() };

technique Draw < string Note = "only"; >
{
    pass { VertexShader = compile vs_2_0 Place(); PixelShader = (Shaders[0]); }
}
