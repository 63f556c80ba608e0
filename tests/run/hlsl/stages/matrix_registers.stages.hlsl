// Under FXC's rules a register holds a column, unless the matrix is row_major; and inputs may share one.
// flags: --hlsl-profile=vs_5_0
// expect color0 approximately: vec4(2, 3, 6, 4)

#pragma stage vertex
float4 main(uint id : SV_VertexID, out float2 lines[4] : TEXCOORD0) : SV_Position
{
    for (int i = 0; i < 4; i++)
        lines[i] = float2(2 * i + 1, 2 * i + 2);
    return float4(id == 1 ? 3 : -1, id == 2 ? 3 : -1, 0, 1);
}

#pragma stage fragment
float4 main(float2x2 a : TEXCOORD0, row_major float2x2 b : TEXCOORD2, float2 again : TEXCOORD1) : SV_Target
{
    return float4(a[1][0], a[0][1], b[0][1], again.y);
}
