// flags: --target-env=vulkan1.1
// spirv: OpExtension "SPV_KHR_vulkan_memory_model"
// spirv: OpMemoryModel PhysicalStorageBuffer64 Vulkan
// spirv: OpLoad %uint %\d+ MakePointerVisible\|NonPrivatePointer %uint_5$
// spirv: OpStore %slot %\d+ MakePointerAvailable\|NonPrivatePointer %uint_2$
// spirv: OpLoad %uint %\d+ NonPrivatePointer$
// spirv: OpStore %\d+ %\d+ Aligned\|MakePointerAvailable\|NonPrivatePointer 16 %uint_3$
// spirv: OpImageRead .* MakeTexelVisible\|NonPrivateTexel\|VolatileTexel %uint_5$
// spirv: OpAtomicIAdd %uint %\d+ %uint_5 %uint_32768
// spirv-not: Coherent|Decorate.*Volatile|DeviceScope
#version 450
#pragma use_vulkan_memory_model
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) subgroupcoherent buffer Cell { uint value; };
layout(binding = 0) buffer Data { coherent uint seen; nonprivate uint ordered; Cell cell; };
layout(binding = 1, r32ui) uniform volatile uimage2D picture;
shared uint slot;

void main()
{
    slot = seen;
    cell.value = ordered + imageLoad(picture, ivec2(0)).x;
    imageAtomicAdd(picture, ivec2(0), 1u);
}
