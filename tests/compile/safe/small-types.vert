// flags: -fsafe-output
// spirv-not: OpCapability Float16
// spirv: BuiltIn Position
#version 450
#extension GL_EXT_shader_16bit_storage : require
layout(location = 0) out f16vec2 narrow[5];

void main() {}
