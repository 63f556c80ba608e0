// A type that can only be stored may still meet a wider one, in which the arithmetic then happens.
// spirv-not: OpCapability Float16
#version 450
#extension GL_EXT_shader_16bit_storage : require
layout(local_size_x = 1) in;
layout(binding = 0) buffer Data { float sum; float16_t small; };

void main()
{
    sum += small;
}
