// A query may be passed to a function wherever it lives.
// flags: --target-env=vulkan1.2
// spirv: OpRayQueryGetIntersectionTKHR %float %query %uint_1
// spirv: OpConvertUToAccelerationStructureKHR
// spirv-not: RayTracingKHR
#version 460
#extension GL_EXT_ray_query : require
layout(binding = 0) buffer Data { uvec2 scene; float distance; };
rayQueryEXT query;

float nearest(rayQueryEXT search)
{
    while (rayQueryProceedEXT(search))
        rayQueryConfirmIntersectionEXT(search);
    return rayQueryGetIntersectionTEXT(search, true);
}

void main()
{
    rayQueryInitializeEXT(query, accelerationStructureEXT(scene), 0, 255, vec3(0.0), 0.0, vec3(1.0), 9.0);
    distance = nearest(query);
}
