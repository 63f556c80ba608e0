// flags: --target-env=vulkan1.2
// spirv: OpTraceRayKHR %\w+ %uint_260 %uint_255 %uint_1 %uint_2 %uint_3
// spirv: OpExecuteCallableKHR %uint_4
// spirv: RayTraversalPrimitiveCullingKHR
RaytracingAccelerationStructure scene;
RWTexture2D<float4> image;
struct Payload { float4 color; bool has_hit; };

void trace(RaytracingAccelerationStructure where, inout Payload payload)
{
    RayDesc ray = {float3(DispatchRaysIndex()) / DispatchRaysDimensions(), 0.1, float3(0, 0, 1), 100};
    TraceRay(where, RAY_FLAG_SKIP_TRIANGLES | RAY_FLAG_ACCEPT_FIRST_HIT_AND_END_SEARCH, 0xff, 1, 2, 3, ray, payload);
}

[shader("raygeneration")]
void main()
{
    Payload payloads[2] = (Payload[2])0;
    trace(scene, payloads[0]);
    CallShader(4, payloads[DispatchRaysIndex().x % 2]);
    image[DispatchRaysIndex().xy] = payloads[0].color + payloads[1].color;
}
