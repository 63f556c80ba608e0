// Each instance draws two strips of its own, from a helper; a clip distance hides the last pixel.
// also: --hlsl-profile=vs_5_0
// target 4x1:
// draw points: 1
// expect color0 approximately: vec4(7, 0, 0, 40), vec4(7, 0, 1, 41), vec4(7, 1, 0, 42), vec4(0)
struct Vertex {
    float4 position : SV_Position;
    nointerpolation float3 values : VALUES;
    uint primitive : SV_PrimitiveID;
    float clip : SV_ClipDistance;
};

#pragma stage vertex
float main() : SEED { return 7; }

#pragma stage geometry
void cover(inout TriangleStream<Vertex> stream, uint pixel, float3 values)
{
    for (uint i = 0; i < 4; i++) {
        Vertex vertex = {(pixel + i / 2) * 0.5 - 1, i % 2 * 2.0 - 1, 0, 1, values, 40 + pixel, 2.5 - pixel};
        stream.Append(vertex);
    }
    stream.RestartStrip();
}

[maxvertexcount(8)] [instance(2)]
void main(point float seed[1] : SEED, uint instance : SV_GSInstanceID, inout TriangleStream<Vertex> stream)
{
    for (uint i = 0; i < 2; i++)
        cover(stream, 2 * instance + i, float3(seed[0], instance, i));
}

#pragma stage fragment
float4 main(Vertex vertex) : SV_Target { return float4(vertex.values, vertex.primitive); }
