// flags: --target-env=vulkan1.2
// spirv: OpRayQueryInitializeKHR %query %\w+ %uint_65 %uint_255
// spirv: OpRayQueryGetIntersectionTKHR %float %query %u?int_1
// spirv: OpRayQueryGetIntersectionTKHR %float %query %u?int_0
RaytracingAccelerationStructure scene;
RWStructuredBuffer<float3> results;

bool has_hit(inout RayQuery<RAY_FLAG_CULL_OPAQUE> finished)
{
    COMMITTED_STATUS status = finished.CommittedStatus();
    return status == COMMITTED_TRIANGLE_HIT;
}

[numthreads(1, 1, 1)]
void main()
{
    RayQuery<RAY_FLAG_CULL_OPAQUE> query;
    RayDesc ray = {results[0], 0, results[1], 10};
    query.TraceRayInline(scene, RAY_FLAG_FORCE_OPAQUE, 0xff, ray);
    while (query.Proceed()) {
        if (query.CandidateType() == CANDIDATE_NON_OPAQUE_TRIANGLE && query.CandidateTriangleRayT() > query.RayTMin())
            query.CommitNonOpaqueTriangleHit();
        else if (query.CandidateProceduralPrimitiveNonOpaque())
            query.CommitProceduralPrimitiveHit(query.CandidateObjectRayOrigin().x);
        else
            query.Abort();
    }
    if (has_hit(query) && query.CommittedTriangleFrontFace())
        results[query.CommittedInstanceID() + query.CommittedInstanceContributionToHitGroupIndex()] =
            mul(query.CommittedObjectToWorld3x4(), float4(query.CommittedTriangleBarycentrics(), query.CommittedRayT(), 1));
}
