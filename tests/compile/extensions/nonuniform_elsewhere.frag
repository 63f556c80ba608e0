// A nonuniform value that picks no resource asks nothing of the device.
// flags: --target-env=vulkan1.1
// spirv-not: ShaderNonUniform|NonUniformIndexing
#version 450
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_KHR_shader_subgroup_ballot : require
layout(location = 0) flat in int material;
layout(location = 0) out vec4 color;
layout(binding = 0) uniform Uniforms { int choice; vec4 values[8]; } uniforms[4];

void main()
{
    int local = nonuniformEXT(material), uniform_again = subgroupBroadcastFirst(local);
    color = uniforms[uniforms[0].choice].values[nonuniformEXT(material)];
    color += uniforms[uniform_again].values[local];
}
