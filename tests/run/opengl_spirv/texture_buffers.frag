// texture first: vec4(1, 2, 3, 4)
// texture-buffer texels rgba32f: float(range(8))
// expect color0: vec4(5, 7, 9, 13)
#version 140
uniform sampler2D first;
uniform samplerBuffer texels;
out vec4 color;

void main()
{
    color = texture(first, vec2(0.5)) + texelFetch(texels, 1) + vec4(0, 0, 0, textureSize(texels));
}
