// The decoration survives inlining and the reuse of equal values.
// flags: -O
// spirv: OpDecorate (%\w+) NonUniform$[\s\S]*OpImageSampleImplicitLod %v4float \1\b
// spirv-not: OpFunctionCall
#version 450
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform sampler2D textures[];
layout(location = 0) flat in int which;
layout(location = 0) out vec4 color;

vec4 look_up(int i) { return texture(textures[nonuniformEXT(i)], vec2(0.5)); }

void main()
{
    color = vec4(textureSize(textures[which], 0), 0, 0) + look_up(which);
}
