// dispatch: 3
// buffer 0 size=12:
// expect 0: uint(sum(range(96))), 95u, 0xffffffffu
#version 450
layout(local_size_x = 32) in;
layout(binding = 0) buffer Totals { uint sum; uint largest; uint bits; };
shared uint group_sum;

void main()
{
    if (gl_LocalInvocationIndex == 0u)
        group_sum = 0u;
    barrier();
    atomicAdd(group_sum, gl_GlobalInvocationID.x);
    atomicMax(largest, gl_GlobalInvocationID.x);
    atomicXor(bits, 1u << gl_LocalInvocationIndex);
    barrier();
    if (gl_LocalInvocationIndex == 0u)
        atomicAdd(sum, group_sum);
}
