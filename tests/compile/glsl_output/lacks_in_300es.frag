// flags: --emit=glsl --glsl-version=300es
#version 450
layout(binding = 0) buffer Data { float values[]; }; // error[target-too-old]: storage buffers; the lowest versions that do are 310es and 430
layout(binding = 1) uniform sampler2D image;
layout(location = 0) out vec4 color;

void main()
{
    color = textureGather(image, vec2(values[0])); // error[target-too-old]: 'textureGather'; the lowest versions that do are 310es and 400
    color.x = float(double(color.y) * 0.1lf);      // error[target-too-old]: doubles; the lowest version that does is 400
    color.y = float(gl_SampleID);                  // error[target-too-old]: gl_SampleID
}
