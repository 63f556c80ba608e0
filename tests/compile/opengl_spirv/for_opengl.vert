// flags: --target-env=opengl
// spirv: BuiltIn VertexId
// spirv: BuiltIn InstanceId
// spirv: %scale = OpVariable %_ptr_UniformConstant_float UniformConstant %float_2
// spirv: OpDecorate %scale Location 3
// spirv: %hits = OpVariable %\w+ AtomicCounter
// spirv: OpDecorate %hits Offset 8
// spirv: OpAtomicIIncrement %uint %hits %uint_1 %uint_1024
// spirv-not: DescriptorSet|Flat|BaseInstance
// spirv: SPV_KHR_shader_atomic_counter_ops
// spirv: OpAtomicISub %uint %hits
#version 460
layout(location = 3) uniform float scale = 2.0;
layout(binding = 1, offset = 8) uniform atomic_uint hits;
uniform sampler2DRect heights;
flat out uint order;

void main()
{
    order = atomicCounterIncrement(hits) + atomicCounterSubtract(hits, 2u);
    gl_Position = scale * texture(heights, vec2(gl_VertexID, gl_InstanceID));
}
