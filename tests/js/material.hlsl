struct Item { float3 tint; int weight; };
StructuredBuffer<Item> items;
cbuffer Material { float2x3 transform; };
float gain = 2;
Texture2D maps[2];
SamplerState filtering;

float4 main(float2 uv : TEXCOORD0) : SV_Target
{
    return float4(gain * maps[1].Sample(filtering, 2 * uv).r, items[1].tint.z, items[1].weight, transform[1][0]);
}
