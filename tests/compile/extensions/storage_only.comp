// Small types that are only stored need no capability for arithmetic.
// spirv: OpCapability StorageBuffer16BitAccess
// spirv: OpCapability StoragePushConstant8
// spirv-not: OpCapability (Int8|Int16|Float16)
#version 450
#extension GL_EXT_shader_16bit_storage : require
#extension GL_EXT_shader_8bit_storage : require
layout(binding = 0) buffer Data { f16vec4 half_floats; int16_t count; float cells[]; };
layout(push_constant) uniform Push { uint8_t index; };

void main()
{
    half_floats = f16vec4(vec4(half_floats) * cells[uint(index)]);
    count = int16_t(int(count) + int(index));
}
