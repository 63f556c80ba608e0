// flags: --unroll-sampler-loops
#version 450
#extension GL_EXT_control_flow_attributes : require
layout(binding = 0) uniform sampler2D textures[4];
layout(push_constant) uniform Push { int count; };
layout(location = 0) out vec4 color;

void main()
{
    [[dont_unroll]] for (int i = 0; i < 4; i++) // error[cannot-unroll]: dont_unroll
        color += texture(textures[i & 3], vec2(0.5)); // note: the subscript is here
}
