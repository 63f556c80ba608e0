// flags: --emit=glsl
// glsl: ^#version 150\n#extension GL_ARB_gpu_shader5 : require\n#extension GL_ARB_shading_language_420pack : require\n\n
// glsl: layout\(binding = 3\) uniform sampler2D image
// glsl: = textureGather\(image, uv, 1\) \* float\(bitCount\(bits\)\);
#version 150
#extension GL_ARB_gpu_shader5 : require
#extension GL_ARB_shading_language_420pack : require
#extension GL_ARB_texture_query_lod : require
layout(binding = 3) uniform sampler2D image;
uniform int bits;
in vec2 uv;
out vec4 color;

void main()
{
    color = textureGather(image, uv, 1) * float(bitCount(bits));
}
