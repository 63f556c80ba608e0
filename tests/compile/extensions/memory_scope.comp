// Without the Vulkan memory model, a queue family is the device and qualifiers are decorations.
// spirv: OpMemoryModel Logical GLSL450
// spirv: OpMemberDecorate %Data 0 Coherent
// spirv: OpAtomicLoad %uint %\d+ %uint_1 %uint_66$
// spirv: OpAtomicStore %\d+ %uint_2 %uint_260 %uint_7$
// spirv: OpAtomicIAdd %uint %\d+ %uint_1 %uint_0 %uint_7$
// spirv: OpAtomicCompareExchange %uint %\d+ %uint_1 %uint_72 %uint_66 %uint_9 %uint_7$
// spirv: OpControlBarrier %uint_2 %uint_1 %uint_2056$
// spirv-not: OpMemoryBarrier|VulkanMemoryModel
#version 450
#extension GL_KHR_memory_scope_semantics : require
layout(local_size_x = 2) in;
layout(binding = 0) buffer Data { workgroupcoherent uint count; readonly uint source; writeonly uint sink; };

void main()
{
    atomicLoad(source, gl_ScopeQueueFamily, gl_StorageSemanticsBuffer, gl_SemanticsAcquire);
    atomicStore(sink, 7, gl_ScopeWorkgroup, gl_StorageSemanticsShared, gl_SemanticsRelease);
    atomicAdd(count, 7u, gl_ScopeDevice, gl_StorageSemanticsBuffer, gl_SemanticsRelaxed);
    atomicCompSwap(count, 7u, 9u, gl_ScopeDevice, gl_StorageSemanticsBuffer, gl_SemanticsRelease,
                   gl_StorageSemanticsBuffer, gl_SemanticsAcquire);
    controlBarrier(gl_ScopeWorkgroup, gl_ScopeDevice, gl_StorageSemanticsImage, gl_SemanticsAcquireRelease);
    memoryBarrier(gl_ScopeInvocation, gl_StorageSemanticsBuffer, gl_SemanticsRelease);
}
