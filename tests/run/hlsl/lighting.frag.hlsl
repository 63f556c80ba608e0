// also: --hlsl-profile=ps_5_0
// uniform 0: vec4(0, 0, 2, 0.5), vec4(1, 2, 3, 1)
// texture 1 separate: vec4(2, 2, 4, 1)
// sampler 2:
// expect color0 approximately: vec4(1.5, 2.5, 6.5, 1)
struct Light
{
    float3 direction;
    float strength;
    float4 color;
};

cbuffer Scene : register(b0)
{
    Light light;
};

Texture2D<float4> albedo : register(t1);
SamplerState nearest : register(s2);

float diffuse(float3 normal, Light source)
{
    float facing = dot(normal, normalize(source.direction));
    return saturate(facing) * source.strength;
}

float4 main(float2 uv : TEXCOORD0) : SV_Target
{
    float4 surface = albedo.Sample(nearest, uv);
    float3 normal = float3(0, 0, 1);
    float3 lit_color = surface.rgb * light.color.rgb * diffuse(normal, light);
    [branch] if (surface.a < 0.5)
        discard;
    return float4(lit_color + uv.x, surface.a);
}
