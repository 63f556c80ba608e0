// flags: --emit=glsl --glsl-version=330
#version 450
layout(binding = 0) uniform sampler2D maps[3];
layout(push_constant) uniform Push { int count; };
layout(location = 0) out vec4 color;

void main()
{
    color = vec4(0);
    for (int i = 0; i < count; i++) // error[cannot-unroll]: its bound
        color += texture(maps[i], vec2(0));
}
