// spirv: OpExecutionMode .* Triangles
struct Factors {
    float edges[4] : SV_TessFactor;
    float inside[2] : SV_InsideTessFactor;
};

[domain("tri")]
float4 main(Factors factors, float3 at : SV_DomainLocation) : SV_Position { return float4(at, factors.edges[2]); }
