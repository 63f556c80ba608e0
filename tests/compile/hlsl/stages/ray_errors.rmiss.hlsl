// flags: --target-env=vulkan1.2
RaytracingAccelerationStructure scene;
struct Payload { float4 color; };

void main(Payload payload) // error[invalid-entry-point]: an 'inout' payload
{
    RayDesc ray = (RayDesc)0;
    const Payload fixed = payload;
    IgnoreHit();                               // error[wrong-stage]: 'IgnoreHit'
    TraceRay(scene, 0, 0, 0, 0, 0, ray, fixed); // error[not-assignable]: 'inout'
    TraceRay(scene, 0, 0, 0, 0, 0, nope, payload); // error[undeclared-name]: nope
    TraceRay(scene, ray);                      // error[no-matching-overload]: takes 8 arguments
    CallShader(0, scene);                      // error[invalid-argument]: cannot be passed
    RayQuery<RAY_FLAG_NONE> query;
    query.CommittedType();                     // error[no-such-member]: 'CommittedType'
}
