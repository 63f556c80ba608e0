// Semantics that only the Vulkan memory model has bring it in, and barrier() then has to order the outputs.
// flags: --target-env=vulkan1.2
// spirv: OpMemoryModel Logical Vulkan
// spirv: OpCapability VulkanMemoryModelDeviceScope
// spirv: OpControlBarrier %uint_2 %uint_2 %uint_4104
#version 450
#extension GL_KHR_memory_scope_semantics : require
layout(vertices = 3) out;

void main()
{
    barrier();
    memoryBarrier(gl_ScopeDevice, gl_StorageSemanticsBuffer, gl_SemanticsRelease | gl_SemanticsMakeAvailable);
}
