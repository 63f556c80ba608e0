// outputs: vulkan
// draw patches patch_size=3: 3
// expect color0: vec4(1, 3, 64, 5)
// target rgba32f:
// target rgba32f:
// target rgba32f:
// expect color1: vec4(3, 64, 2.5, 64)
// expect color2: vec4(2, 1.5, 3, 2)
struct Corner { float4 position : SV_Position; };
struct Results { float4 edges : TEXCOORD0, quad : TEXCOORD1, others : TEXCOORD2; };

#pragma stage vertex
Corner main(uint id : SV_VertexID)
{
    Corner corner = {id == 2 ? 3 : -1, id == 1 ? 3 : -1, 0, 1};
    return corner;
}

#pragma stage tesscontrol
void constants(out float edges[3] : SV_TessFactor, out float inside : SV_InsideTessFactor, out Results r)
{
    edges[0] = edges[1] = edges[2] = inside = 1;
    float3 unused;
    Process2DQuadTessFactorsMax(float4(0.5, 2.5, 70, 5), float2(0.5, 1), r.edges, r.quad.xy, r.quad.zw);
    ProcessTriTessFactorsAvg(float3(2, 3, 4), 0.5, unused, r.others.x, r.others.y);
    ProcessIsolineTessFactors(2.5, 1.5, r.others.z, r.others.w);
}

[domain("tri")] [partitioning("integer")] [outputtopology("triangle_cw")]
[outputcontrolpoints(3)] [patchconstantfunc("constants")]
void main(InputPatch<Corner, 3> corners) {}

#pragma stage tesseval
[domain("tri")]
void main(OutputPatch<Corner, 3> corners, float3 at : SV_DomainLocation, Results r, out Results copy, out Corner corner)
{
    corner.position = at.x * corners[0].position + at.y * corners[1].position + at.z * corners[2].position;
    copy = r;
}

#pragma stage fragment
void main(nointerpolation Results r, out float4 colors[3] : SV_Target)
{
    colors[0] = r.edges;
    colors[1] = r.quad;
    colors[2] = r.others;
}
