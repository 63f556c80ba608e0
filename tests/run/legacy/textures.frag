// texture line 1D 4x1:
// texture image 4x4 levels=2:
// texture volume 3D 4x4x4:
// texture layers 2DArray 4x4 layers=3:
// target rgba32f:
// target rgba32f:
// expect color0: vec4(1, 21, 12, 321)
// expect color1: vec4(1010, 1011, 221, 3)
#version 120
#extension GL_ARB_shader_texture_lod : require
#extension GL_EXT_texture_array : require
uniform sampler1D line;
uniform sampler2D image;
uniform sampler3D volume;
uniform sampler2DArray layers;

void main()
{
    // A projection divides by the last component, however many there are.
    gl_FragData[0] = vec4(texture1DProj(line, vec4(0.75, 9, 9, 2)).r, texture2DProj(image, vec3(0.75, 1.25, 2)).r,
                          texture2DProj(image, vec4(1.25, 0.75, 9, 2)).r,
                          texture3DProj(volume, vec4(0.75, 1.25, 1.75, 2)).r);
    // Noise is zero, but its argument is evaluated.
    float count = 1.0;
    float noise = noise1(count++) + noise3(vec2(count++)).z;
    gl_FragData[1] = vec4(texture2DLod(image, vec2(0.25, 0.75), 1.0).r,
                          texture2DGradARB(image, vec2(0.75), vec2(0.5, 0), vec2(0, 0.5)).r,
                          texture2DArray(layers, vec3(0.375, 0.625, 2)).r, count + noise);
}
