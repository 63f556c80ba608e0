// spirv: OpExecutionMode %main Xfb
// spirv: OpDecorate %block XfbStride 16
// spirv: OpMemberDecorate %Block 1 Offset 8
// spirv: OpDecorate %alone XfbBuffer 2
// spirv: OpDecorate %alone XfbStride 32
#version 450
layout(location = 0, xfb_buffer = 1, xfb_offset = 0) out Block { float a; double b; } block;
layout(xfb_buffer = 2, xfb_stride = 32) out;
layout(location = 2, xfb_offset = 4) out float alone;
out gl_PerVertex { layout(xfb_offset = 16) invariant vec4 gl_Position; };

void main()
{
    block.a = alone = 1.0;
    gl_Position = vec4(1);
}
