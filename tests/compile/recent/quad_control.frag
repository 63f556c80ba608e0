// flags: --target-env=vulkan1.1
// spirv: OpExecutionMode %main QuadDerivativesKHR
// spirv: OpExecutionMode %main RequireFullQuadsKHR
// spirv: OpGroupNonUniformQuadAllKHR
// spirv: OpGroupNonUniformQuadAnyKHR
#version 450
#extension GL_EXT_shader_quad_control : require
layout(quad_derivatives, full_quads) in;
layout(location = 0) out vec2 votes;

void main() { votes = vec2(subgroupQuadAll(gl_FrontFacing), subgroupQuadAny(gl_FrontFacing)); }
