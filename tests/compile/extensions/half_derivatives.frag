// spirv: OpDPdx %v2float
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
layout(location = 0) in f16vec2 uv;
layout(location = 0) out f16vec2 slope;

void main() { slope = dFdx(uv); }
