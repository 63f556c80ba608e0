// Storing a constant needs no arithmetic on small types.
// spirv: OpCapability StorageBuffer16BitAccess
// spirv-not: OpCapability (Float16|Int16|Int8)
#version 450
#extension GL_EXT_shader_16bit_storage : require
#extension GL_EXT_shader_8bit_storage : require
layout(local_size_x = 1) in;
layout(binding = 0) buffer Small {
    f16vec2 halves;
    int16_t signed_short;
    uint8_t byte;
};

void main()
{
    halves = f16vec2(vec2(1.0, 0.5));
    signed_short = int16_t(-3);
    byte = uint8_t(200u);
}
