// Each kind of resource has its own capability, so each shows one way for an index to arrive.
// flags: --target-env=vulkan1.1
// spirv: OpCapability SampledImageArrayNonUniformIndexing
// spirv: OpCapability StorageBufferArrayNonUniformIndexing
// spirv: OpCapability UniformBufferArrayNonUniformIndexing
// spirv: OpCapability StorageImageArrayNonUniformIndexing
// spirv: OpCapability UniformTexelBufferArrayNonUniformIndexing
// spirv: (?s)OpDecorate (%\d+) NonUniform.* \1 = OpSampledImage
// spirv: (?s)OpDecorate (%\d+) NonUniform.* \1 = OpImageTexelPointer
#version 450
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_KHR_shader_subgroup_ballot : require
layout(location = 0) flat in int material;
layout(location = 0) out vec4 color;
layout(binding = 0) uniform texture2D textures[];
layout(binding = 1) uniform sampler nearest;
layout(binding = 2) buffer Storage { vec4 values[]; } buffers[];
layout(binding = 3) uniform Uniforms { vec4 value; } uniforms[];
layout(binding = 4, r32i) uniform iimage2D images[];
layout(binding = 5) uniform samplerBuffer texels[];

vec4 look_up(texture2D picked) { return texture(sampler2D(picked, nearest), vec2(0.0)); }
vec4 read(int index) { return uniforms[index].value; }
int choose() { return nonuniformEXT(material); }
void choose(out int index) { index = material > 0 ? nonuniformEXT(material) : 0; }

void main()
{
    color = look_up(textures[nonuniformEXT(material)]);
    int local = nonuniformEXT(material), written;
    color += float(buffers[local + 1].values.length());
    color += read(nonuniformEXT(material));
    imageAtomicAdd(images[choose()], ivec2(0), 1);
    choose(written);
    color += texelFetch(texels[written], 0);
}
