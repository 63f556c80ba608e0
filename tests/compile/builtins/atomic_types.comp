#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(binding = 0) buffer Data { int64_t wide; float real; float16_t half_real; readonly int fixed_value; };
layout(binding = 1, r32f) uniform image2D reals;
layout(binding = 2, rgba8i) uniform iimage2D colors;

void main()
{
    int local;
    atomicAdd(wide, 1);                   // error[unavailable]: GL_EXT_shader_atomic_int64
    atomicExchange(real, 1.0);            // error[unavailable]: GL_EXT_shader_atomic_float
    atomicMin(real, 1.0);                 // error[unavailable]: GL_EXT_shader_atomic_float2
    atomicAdd(half_real, 1.0hf);          // error[unavailable]: GL_EXT_shader_atomic_float2
    atomicAdd(local, 1);                  // error[invalid-argument]: in a buffer or in shared memory
    atomicAdd(fixed_value, 1);            // error[not-assignable]:
    atomicAdd(wide, 1, 1, 0, 0);          // error[unavailable]: GL_KHR_memory_scope_semantics
    imageAtomicExchange(reals, ivec2(0), 1.0);
    imageAtomicAdd(reals, ivec2(0), 1.0); // error[unavailable]: GL_EXT_shader_atomic_float
    imageAtomicOr(reals, ivec2(0), 1.0);  // error[invalid-argument]: an image of integers
    imageAtomicAdd(colors, ivec2(0), 1);  // error[invalid-argument]: whose format is
}
