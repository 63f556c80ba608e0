// spirv: OpExtension "SPV_NV_compute_shader_derivatives"
// spirv: OpImageSampleImplicitLod
#version 450
#extension GL_NV_compute_shader_derivatives : require
layout(local_size_x = 2, local_size_y = 2, derivative_group_quadsNV) in;
layout(binding = 0) uniform sampler2D source;
shared vec4 color;

void main() { color = texture(source, vec2(gl_LocalInvocationID)); }
