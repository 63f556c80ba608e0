// flags: --target-env=vulkan1.2
// spirv: OpTraceRayKHR .* %shadow$
// spirv: OpExecuteCallableKHR \S+ %argument$
// spirv: OpTranspose %mat3v4float
// spirv: OpDecorate %gl_SubgroupInvocationID Volatile
// spirv-not: RayQuery|Location
#version 460
#extension GL_EXT_ray_tracing : require
#extension GL_KHR_shader_subgroup_basic : require
layout(binding = 0) uniform accelerationStructureEXT scene;
layout(location = 0) rayPayloadInEXT vec4 color;
layout(location = 1) rayPayloadEXT bool shadow;
layout(location = 1) callableDataEXT vec2 argument;
layout(shaderRecordEXT) buffer Record { uint callable; };
hitAttributeEXT vec2 weights;

void main()
{
    traceRayEXT(scene, gl_RayFlagsOpaqueEXT, 255, 0, 0, 1, gl_WorldRayOriginEXT, gl_HitTEXT, vec3(1.0), 9.0, 1);
    argument = weights;
    executeCallableEXT(callable, 1);
    color = gl_ObjectToWorld3x4EXT[gl_SubgroupInvocationID % 3u];
}
