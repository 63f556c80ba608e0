// The hull shader passes its control points on, and a geometry shader follows the domain shader. With y up,
// Direct3D's clockwise keeps the order of the corners, whose area is then negative.
// flags: --hlsl-profile=vs_5_0
// draw patches patch_size=3: 3
// expect color0 approximately: vec4(1.25, 5, -16, 1)
struct Corner { float4 position : SV_Position; float weight : TEXCOORD0; };

#pragma stage vertex
Corner main(uint id : SV_VertexID)
{
    Corner corner = {id == 2 ? 3 : -1, id == 1 ? 3 : -1, 0, 1, id == 2 ? 5 : 0};
    return corner;
}

#pragma stage tesscontrol
void constants(InputPatch<Corner, 3> corners, out float edges[3] : SV_TessFactor,
               out float inside : SV_InsideTessFactor, out float last : LAST)
{
    edges[0] = edges[1] = edges[2] = inside = 1;
    last = corners[2].weight;
}

[domain("tri")] [partitioning("fractional_odd")] [outputtopology("triangle_cw")]
[outputcontrolpoints(3)] [patchconstantfunc("constants")]
void main(InputPatch<Corner, 3> corners) {}

#pragma stage tesseval
[domain("tri")]
Corner main(OutputPatch<Corner, 3> corners, float3 at : SV_DomainLocation, float last : LAST, out float copy : COPY)
{
    Corner result = {at.x * corners[0].position + at.y * corners[1].position + at.z * corners[2].position,
                     at.x * corners[0].weight + at.y * corners[1].weight + at.z * corners[2].weight};
    copy = last;
    return result;
}

#pragma stage geometry
struct Vertex { float4 position : SV_Position; float4 values : TEXCOORD0; };

[maxvertexcount(3)]
void main(triangle Corner v[3], triangle float copy[3] : COPY, inout TriangleStream<Vertex> stream)
{
    float2 a = v[1].position.xy - v[0].position.xy, b = v[2].position.xy - v[0].position.xy;
    for (int i = 0; i < 3; i++) {
        Vertex vertex = {v[i].position, v[i].weight, copy[i], a.x * b.y - a.y * b.x, 1};
        stream.Append(vertex);
    }
}

#pragma stage fragment
float4 main(float4 values : TEXCOORD0) : SV_Target { return values; }
