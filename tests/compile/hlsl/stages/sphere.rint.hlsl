// flags: --target-env=vulkan1.2
// spirv: HitAttribute(KHR|NV)
// spirv: OpReportIntersectionKHR
// spirv: Volatile
struct Hit { float3 normal; };

[shader("intersection")]
void main()
{
    Hit hit = {ObjectRayDirection()};
    if (!ReportHit(RayTCurrent() / 2, 0, hit))
        ReportHit(RayTCurrent(), 1, (Hit)0);
}
