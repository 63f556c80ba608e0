// flags: --emit=glsl --glsl-version=330
// glsl: texelFetch\(
#version 120
#extension GL_EXT_gpu_shader4 : require
uniform usampler2D cells;
flat varying ivec2 cell;

void main()
{
    unsigned int bits = texelFetch2D(cells, cell % textureSize2D(cells, 0), 0).x >> 4u;
    gl_FragColor = vec4(texture2DOffset(cells, gl_FragCoord.xy, ivec2(1, 0))) * truncate(float(bits) / 3.0);
}
