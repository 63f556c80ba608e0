// flags: --target-env=vulkan1.2
// spirv: OpCapability RayTracingOpacityMicromap
#version 460
#extension GL_EXT_ray_query : require
layout(binding = 0) uniform accelerationStructureEXT scene;

void main()
{
    rayQueryEXT query;
    rayQueryInitializeEXT(query, scene, 0x400, 255, vec3(0.0), 0.0, vec3(1.0), 9.0);
}
