// spirv: OpExecutionMode %main Xfb
// spirv: OpDecorate %gl_Position Offset 16
// spirv: OpDecorate %gl_Position XfbStride 32
// spirv: OpDecorate %extra Stream 1
// spirv: OpEmitStreamVertex %int_1
// spirv: OpCapability GeometryPointSize
#version 450
layout(points) in;
layout(points, max_vertices = 2) out;
layout(xfb_buffer = 1, xfb_stride = 32) out gl_PerVertex { layout(xfb_offset = 16) vec4 gl_Position; };
layout(location = 0, stream = 1) out float extra;

void main()
{
    gl_Position = gl_in[0].gl_Position;
    extra = gl_in[0].gl_PointSize;
    EmitStreamVertex(1);
}
