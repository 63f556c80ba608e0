// flags: --emit=glsl --glsl-version=300es
#version 450
layout(binding = 0) uniform sampler2D maps[3];
layout(push_constant) uniform Push { int which; };
layout(location = 0) out vec4 color;

void main()
{
    color = texture(maps[which], vec2(0)); // error[target-too-old]: the lowest versions that do are 320es and 400
}
