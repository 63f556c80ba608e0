// Each invocation hands a value to its neighbour through shared memory, a buffer and an image.
// outputs: vulkan
// flags: --target-env=vulkan1.2
// buffer 0: uint([0] * 5)
// image 1 4x1 r32ui: uint([0] * 4)
// expect 0: 4u, 10u, 11u, 12u, 13u
#version 450
#pragma use_vulkan_memory_model
#extension GL_KHR_memory_scope_semantics : require
#define SHOW_WHEN gl_LocalInvocationIndex == 0u
#include "show.glsl"
layout(local_size_x = 4) in;
layout(binding = 0) buffer Data { uint arrived; workgroupcoherent uint cells[4]; };
layout(binding = 1, r32ui) uniform coherent uimage2D picture;
shared uint slots[4];

void main()
{
    const int everything = gl_StorageSemanticsBuffer | gl_StorageSemanticsShared | gl_StorageSemanticsImage;
    uint own = gl_LocalInvocationIndex;
    slots[own] = own;
    cells[own] = own + 10u;
    imageAtomicStore(picture, ivec2(own, 0), own + 20u, gl_ScopeWorkgroup, 0, gl_SemanticsRelaxed);
    atomicAdd(arrived, 1u, gl_ScopeQueueFamily, everything, gl_SemanticsRelease | gl_SemanticsMakeAvailable);
    controlBarrier(gl_ScopeWorkgroup, gl_ScopeWorkgroup, everything, gl_SemanticsAcquireRelease);
    SHOW(uvec3(slots[own + 1u], cells[own + 1u], imageLoad(picture, ivec2(own + 1u, 0)).x)); // = 1u, 11u, 21u
    SHOW(imageAtomicLoad(picture, ivec2(3, 0), gl_ScopeWorkgroup, 0, 0));                    // = 23u
    SHOW(atomicCompSwap(arrived, 0u, 9u, gl_ScopeWorkgroup, everything, gl_SemanticsAcquireRelease, 0, 0)); // = 4u
}
