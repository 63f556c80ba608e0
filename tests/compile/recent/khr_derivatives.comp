// spirv: OpExtension "SPV_KHR_compute_shader_derivatives"
// spirv: OpExecutionMode %main DerivativeGroupLinear
#version 450
#extension GL_KHR_compute_shader_derivatives : require
layout(local_size_x = 4, derivative_group_linearKHR) in;
shared float slope;

void main() { slope = dFdx(float(gl_LocalInvocationIndex)); }
