// flags: --target-env=vulkan1.2
// spirv: OpLoad %v4float %\d+ Aligned 16$
// spirv: OpLoad %v2float %\d+ Aligned 4$
// spirv: OpStore %\d+ %\d+ Volatile\|Aligned 8$
// spirv: OpConvertPtrToU %ulong
#version 450
#extension GL_EXT_buffer_reference2 : require
layout(buffer_reference, buffer_reference_align = 32) buffer Node {
    mat4 columns;
    layout(row_major) mat2 rows;
    float pad[2];
    volatile float result;
};
layout(push_constant) uniform Push { Node node; int i; };

void main()
{
    vec4 column = node.columns[i];
    vec2 other = (node + 1).rows[i];
    node.result = column.x + other.x;
}
