// also: --target-env=vulkan1.3
// specialize 7: 3u
// specialize 8: 2u
// buffer 0 size=20:
// expect 0: 3u, 2u, 2u, 12u, 3
#version 450
layout(local_size_x_id = 7, local_size_y_id = 8, local_size_z = 2) in;
layout(binding = 0) buffer Results { uvec3 size; uint invocations; int row_length; };
shared float row[gl_WorkGroupSize.x];

void main()
{
    size = gl_WorkGroupSize;
    atomicAdd(invocations, 1u);
    row_length = int(row.length());
}
