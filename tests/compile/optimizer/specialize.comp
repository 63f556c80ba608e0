// Without optimization too, the branch that has become dead goes.
// flags: --specialize count=3 --specialize 1=false --specialize 2=16
// spirv: LocalSize 16 1 1
// spirv: OpTypeArray %float %u?int_6
// spirv: SpecId 3
// spirv-not: SpecId [012]
// spirv-not: Sin
#version 450
layout(local_size_x_id = 2) in;
layout(constant_id = 0) const int count = 8;
layout(constant_id = 1) const bool waves = true;
layout(constant_id = 3) const float kept = 1.0;
layout(binding = 0) buffer Data { float values[]; };
shared float cells[count * 2];

void main()
{
    cells[gl_LocalInvocationIndex % cells.length()] = kept * float(gl_WorkGroupSize.x);
    barrier();
    values[0] = waves ? sin(cells[7]) : cells[1];
}
