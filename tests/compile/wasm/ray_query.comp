// flags: --emit=wasm --target-env=vulkan1.2
#version 460
#extension GL_EXT_ray_query : require
layout(binding = 0) uniform accelerationStructureEXT scene; // error[unsupported]: 'accelerationStructureEXT' cannot be used

void main()
{
    rayQueryEXT query;
    rayQueryInitializeEXT(query, scene, 0u, 255u, vec3(0), 0.0, vec3(1), 1.0);
}
