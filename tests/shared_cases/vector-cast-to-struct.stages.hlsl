// attribute 0 rg32f: float(-1, -1, 3, -1, -1, 3)
// expect color0 approximately: vec4(2, 3, 1, 0)
#pragma stage vertex
float4 main(float2 corner : POSITION, out float4 lanes : TEXCOORD0) : SV_Position
{
    lanes = float4(1, 2, 3, 4);
    return float4(corner, 0, 1);
}
