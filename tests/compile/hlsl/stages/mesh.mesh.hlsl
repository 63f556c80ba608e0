// flags: --target-env=vulkan1.2
// spirv: OutputVertices 64
// spirv: OutputPrimitives(EXT|NV) 32
// spirv: BuiltIn PrimitiveTriangleIndicesEXT
// spirv: %out_var_TINT PerPrimitive(EXT|NV)
// spirv: BuiltIn CullPrimitiveEXT
// spirv: TaskPayloadWorkgroupEXT
// spirv: OpAccessChain %\w+ %out_var_TEXCOORD0 %\w+ %int_1
struct Vertex { float4 position : SV_Position; float2 uv[2] : TEXCOORD0; bool flag : FLAG; float2 clip : SV_ClipDistance; };
struct Primitive { float3 tint : TINT; bool is_culled : SV_CullPrimitive; uint layer : SV_RenderTargetArrayIndex; };
struct Payload { float4 places[64]; };

float describe(out Primitive primitive, uint i)
{
    primitive = (Primitive)i;
    return 1;
}

void connect(out uint3 triangles[32], uint i) { triangles[i] = i + uint3(0, 1, 2); }
void connect_half(out uint3 triangles[32], uint i) { connect(triangles, i / 2); }

[numthreads(64, 1, 1)] [outputtopology("triangle")]
void main(uint i : SV_GroupIndex, in payload Payload payload, out vertices Vertex vertices[64],
          out indices uint3 triangles[32], out primitives Primitive primitives[32])
{
    SetMeshOutputCounts(64, 32);
    vertices[i] = (Vertex)0;
    vertices[i].position.xy = payload.places[i].xy;
    vertices[i].uv[1].x = describe(primitives[i / 2], i);
    vertices[i].flag = true;
    vertices[i].clip = 1;
    for (uint j = 0; j < 2; j++)
        vertices[i].uv[j] = j;
    connect_half(triangles, i);
}
