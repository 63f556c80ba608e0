// flags: --export=add
#version 450
layout(local_size_x = 8) in;
layout(binding = 0) buffer Counts { uint calls; uint sums[]; };
shared uint values[8];

uint add(inout uint total, uint x)
{
    atomicAdd(calls, 1u);
    return total += x;
}

void main()
{
    values[gl_LocalInvocationIndex] = gl_LocalInvocationIndex;
    barrier();
    uint total = values[7u - gl_LocalInvocationIndex];
    sums[gl_LocalInvocationIndex] = add(total, 10u);
}
