// The loop is unrolled, and what else the subscript depends on stays dynamic.
// flags: --unroll-sampler-loops
// spirv-not: OpLoopMerge
// spirv: OpIAdd
#version 450
layout(binding = 0) uniform sampler2D textures[4];
layout(push_constant) uniform Push { int first; };
layout(location = 0) out vec4 color;

void main()
{
    color = vec4(0.0);
    for (int i = 0; i < 2; i++)
        color += texture(textures[i + first], vec2(0.5));
}
