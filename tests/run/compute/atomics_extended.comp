// outputs: vulkan
// flags: --target-env=vulkan1.2
// buffer 0: uint64_t(0xffffffff), 1.5, 3u
// expect 0: uint64_t(0x100000001), -1.0, 9u
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_shader_atomic_int64 : require
#extension GL_EXT_shader_atomic_float : require
#extension GL_KHR_memory_scope_semantics : require
#define SHOW_SIZED_TYPES
#include "show.glsl"
layout(local_size_x = 1) in;
layout(binding = 0) buffer Counters { uint64_t wide; float real; uint plain; };

void main()
{
    SHOW(atomicAdd(wide, 2ul)); // = uint64_t(0xffffffff)
    SHOW(atomicAdd(real, 0.25));                                                             // = 1.5
    SHOW(atomicExchange(real, -1.0));                                                        // = 1.75
    SHOW(atomicLoad(plain, gl_ScopeDevice, gl_StorageSemanticsBuffer, gl_SemanticsAcquire)); // = 3u
    atomicStore(plain, 8u, gl_ScopeDevice, gl_StorageSemanticsBuffer, gl_SemanticsRelease);
    controlBarrier(gl_ScopeWorkgroup, gl_ScopeWorkgroup, gl_StorageSemanticsBuffer, gl_SemanticsAcquireRelease);
    SHOW(atomicAdd(plain, 1u, gl_ScopeWorkgroup, 0, gl_SemanticsRelaxed));                   // = 8u
}
