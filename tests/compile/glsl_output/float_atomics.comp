// shale reads the extension that it writes for these.
// flags: --dialect=gl
// spirv: OpAtomicFAddEXT
#version 430
#extension GL_NV_shader_atomic_float : require
layout(local_size_x = 1) in;
layout(binding = 0) buffer Sums { float total; };

void main()
{
    atomicAdd(total, 1.5);
}
