// flags: --hlsl-profile=vs_3_0
// attribute 0 rg32f: vec2(-1, -1), vec2(3, -1), vec2(-1, 3)
// target 2x1:
// target 2x1:
// depth: 1.0, 1.0
// expect color0 approximately: vec4(0, 0, 1, 2), vec4(1, 0, 1, 2)
// expect color1 approximately: vec4(3, 0.5, 1, 0), vec4(3, 0.5, 1, 0)
// expect depth: 0.25, 0.25

#pragma stage vertex
float4 main(float2 at : POSITION, out float4 color : COLOR0, out int count : TEXCOORD0, out float fog : FOG,
            out float size : PSIZE) : POSITION
{
    color = 2;
    count = 3;
    fog = 0.5;
    size = 1;
    return float4(at, 0, 1);
}

#pragma stage fragment
void main(float4 color : COLOR0, float count : TEXCOORD0_centroid, float fog : FOG, float2 pixel : VPOS,
          float face : VFACE, out float4 colors[2] : COLOR, out float depth : DEPTH)
{
    colors[0] = float4(pixel, abs(face), color.x);
    colors[1] = float4(count, fog, 1, 0);
    depth = 0.25;
}
