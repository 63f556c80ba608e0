// The one shader of a library is its entry point, and overloading TraceRay does not hide the intrinsic.
// flags: --hlsl-profile=lib_6_3 --target-env=vulkan1.2
// spirv: OpEntryPoint RayGeneration(KHR|NV) .* "main"
// spirv: OpTraceRayKHR
#include "headers\payload.hlsl"
RaytracingAccelerationStructure scene;

void TraceRay(RayDesc ray, inout Payload payload) { TraceRay(scene, 0, 0xff, 0, 0, 0, ray, payload); }

[shader("raygeneration")]
void shoot()
{
    Payload payload = {0};
    TraceRay((RayDesc)0, payload);
}
