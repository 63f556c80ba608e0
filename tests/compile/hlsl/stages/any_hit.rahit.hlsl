// flags: --target-env=vulkan1.2
// The payload is written in place before the shader ends.
// spirv: %payload = OpVariable %\w+ IncomingRayPayload(KHR|NV)
// spirv: OpIgnoreIntersectionKHR
// spirv: OpTerminateRayKHR
struct [raypayload] Payload { float3 color : read(caller) : write(anyhit); };

[shader("anyhit")]
void main(inout Payload payload, BuiltInTriangleIntersectionAttributes hit)
{
    payload.color = mul(ObjectToWorld3x4(), float4(ObjectRayOrigin(), 1)) + mul(float4(ObjectRayDirection(), 0), WorldToObject4x3());
    payload.color += WorldRayOrigin() + WorldRayDirection() * (RayTCurrent() - RayTMin());
    if (hit.barycentrics.x < 0.5 || HitKind() == HIT_KIND_TRIANGLE_BACK_FACE) {
        IgnoreHit();
        payload.color = 0;
    }
    (InstanceID() + InstanceIndex() + GeometryIndex() + PrimitiveIndex() + RayFlags()) ? AcceptHitAndEndSearch() : IgnoreHit();
}
