// Three control points become four, and then a quad over the whole target.
// also: --hlsl-profile=vs_5_0
// target 2x1:
// draw patches patch_size=3: 3
// expect color0 approximately: vec4(0.25, 60, 23, 7), vec4(0.75, 60, 23, 7)
struct Corner { float4 position : SV_Position; float weight : WEIGHT; };
struct Point { float scaled : SCALED; float4 position : SV_Position; uint id : ID; };
// SCALED is also the semantic of a control point, and the domain shader has the two in the other order.
struct Patch { float total : SCALED; float edges[4] : SV_TessFactor; float inside[2] : SV_InsideTessFactor; };

#pragma stage vertex
Corner main(uint id : SV_VertexID)
{
    Corner corner = {0, 0, 0, 1, id + 1};
    return corner;
}

#pragma stage tesscontrol
float sum(const OutputPatch<Point, 4> points)
{
    float total = 0;
    for (uint i = 0; i < points.Length; i++)
        total += points[i].scaled;
    return total;
}

Patch constants(OutputPatch<Point, 4> points, InputPatch<Corner, 3> corners, uint primitive : SV_PrimitiveID)
{
    Patch patch = {sum(points) + primitive, 1, 1, corners[2].weight, 1, 2, 2};
    return patch;
}

[domain("quad")] [partitioning("integer")] [outputtopology("triangle_cw")]
[outputcontrolpoints(4)] [patchconstantfunc("constants")] [maxtessfactor(8.0)]
Point main(InputPatch<Corner, 3> corners, uint id : SV_OutputControlPointID)
{
    Point result = {id < 3 ? corners[min(id, 2)].weight * 10 : 0, corners[0].position, id + 4};
    return result;
}

#pragma stage tesseval
[domain("quad")]
float4 main(Patch patch, float2 uv : SV_DomainLocation, const OutputPatch<Point, 4> points,
            out float4 values : VALUES) : SV_Position
{
    values = float4(uv.x, patch.total, points[1].scaled + patch.edges[2], points[3].id);
    return points[3].position + float4(uv * 2 - 1, 0, 0);
}

#pragma stage fragment
float4 main(float4 values : VALUES) : SV_Target { return values; }
