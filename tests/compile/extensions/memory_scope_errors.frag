#version 450
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 0) buffer Data { uint n; int scope; float real; };
layout(binding = 1) coherent devicecoherent buffer Twice { uint m; }; // error[invalid-qualifier]:
layout(binding = 2, r32ui) uniform workgroupcoherent uimage2D picture;
const int buffers = gl_StorageSemanticsBuffer;

void take(coherent uimage2D image) {}

void main()
{
    atomicLoad(n, scope, 0, 0);                   // error[not-constant]: argument 2
    atomicLoad(n, 0, 0, 0);                       // error[invalid-argument]: gl_Scope
    atomicLoad(n, gl_ScopeWorkgroup, 0, 0);       // error[wrong-stage]: this scope
    atomicLoad(n, 1, gl_SemanticsAcquire, 0);     // error[invalid-argument]: gl_StorageSemantics
    atomicLoad(n, 1, 0, buffers);                 // error[invalid-argument]: gl_Semantics
    atomicLoad(n, 1, buffers, gl_SemanticsRelease);           // error[invalid-argument]: cannot release
    atomicLoad(real, 1, 0, 0);                                // error[unavailable]: GL_EXT_shader_atomic_float
    atomicStore(n, 1u, 1, buffers, gl_SemanticsAcquireRelease); // error[invalid-argument]: cannot acquire
    atomicOr(n, 1u, 1, buffers, gl_SemanticsAcquire | gl_SemanticsRelease); // error[invalid-argument]: only one
    atomicOr(n, 1u, 1, buffers, gl_SemanticsMakeAvailable);   // error[invalid-argument]: needs release
    atomicOr(n, 1u, 1, buffers, gl_SemanticsMakeVisible);     // error[invalid-argument]: needs acquire
    atomicCompSwap(n, 0u, 1u, 1, 0, 0, buffers, gl_SemanticsRelease); // error[invalid-argument]: fails cannot release
    atomicCompSwap(n, 0u, 1u, 1, 0, gl_SemanticsVolatile, 0, 0);      // error[invalid-argument]: or neither
    memoryBarrier(1, buffers, gl_SemanticsRelaxed);           // error[invalid-argument]: must acquire or release
    memoryBarrier(1, 0, gl_SemanticsRelease);                 // error[invalid-argument]: must name the storage
    controlBarrier(gl_ScopeDevice, 1, 0, 0);                  // error[invalid-argument]: can wait
    controlBarrier(gl_ScopeSubgroup, 1, 0, gl_SemanticsVolatile); // error[invalid-argument]: cannot be volatile
    take(picture);                                            // error[invalid-argument]: 'workgroupcoherent'
}
