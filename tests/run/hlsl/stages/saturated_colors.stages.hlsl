// flags: --hlsl-profile=vs_2_0
// attribute 0 rg32f: vec2(-1, -1), vec2(3, -1), vec2(-1, 3)
// expect color0 approximately: vec4(1, 0, 0.5, 2)

#pragma stage vertex
void main(inout float4 at : POSITION, out float3 color : COLOR0, out float other : TEXCOORD0)
{
    color = float3(2, -1, 0.5);
    other = 2;
}

#pragma stage fragment
float4 main(float3 color : COLOR0, float other : TEXCOORD0) : COLOR { return float4(color, other); }
