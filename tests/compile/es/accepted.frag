// spirv: OpDecorate %color Location 0
// spirv: OpDecorate %color RelaxedPrecision
// spirv-not: OpDecorate %exact RelaxedPrecision
#version 320 es
precision mediump float;
layout(location = 0) in highp vec2 exact;
layout(location = 1) sample in Block { flat int index; };
layout(binding = 0) uniform sampler2D images[2];
out vec4 color;

void main()
{
    precision highp float;
    float grid[2][2] = float[][](float[](1.0, 2.0), float[](3.0, 4.0));
    color = texture(images[index], exact) * grid[index][1];
}
