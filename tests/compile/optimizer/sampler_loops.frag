// Through a call, nested loops and a table. The last loop selects no sampler, and stays.
// flags: --unroll-sampler-loops
// spirv: OpAccessChain %\w+ %\w+ %u?int_3$
// spirv-not: OpAccessChain %_ptr_UniformConstant\w+ %\w+ %\d+$
// spirv: OpLoopMerge
// spirv-not: OpLoopMerge[\s\S]*OpLoopMerge
#version 450
layout(binding = 0) uniform sampler2D textures[4];
layout(location = 0) out vec4 color;
const int order[3] = int[](3, 0, 2);

vec4 look_up(int i) { return texture(textures[i], vec2(0.5)); }

void main()
{
    color = vec4(0.0);
    for (int i = 0; i < 3; i++)
        for (int j = 0; j <= i; j++)
            color += look_up(order[j]);
    for (int i = 0; i < 2; i++)
        color *= color;
}
