// spirv: OpName %Material "Material"
// spirv: OpMemberName %Material 0 "tint"
// spirv: OpDecorate %albedo DescriptorSet 1
// spirv: OpDecorate %albedo Binding 3
// spirv-not: OpCapability (?!Shader)
#version 450
layout(binding = 0) uniform Material { vec4 tint; } material;
layout(set = 1, binding = 3) uniform sampler2D albedo;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

void main()
{
    color = material.tint * texture(albedo, uv);
}
