// A prefix sum over more invocations than run side by side.
// buffer 0: range(32)
// expect 0: [n * (n + 1) // 2 for n in range(31, -1, -1)]
#version 450
layout(local_size_x = 32) in;
layout(binding = 0) buffer Data { int data[]; };
shared int sums[gl_WorkGroupSize.x];

void synchronize()
{
    memoryBarrierShared();
    barrier();
}

void main()
{
    uint self = gl_LocalInvocationID.x;
    sums[self] = data[self];
    for (uint stride = 1u; stride < 32u; stride *= 2u) {
        synchronize();
        int other = self >= stride ? sums[self - stride] : 0;
        synchronize();
        sums[self] += other;
    }
    groupMemoryBarrier();
    barrier();
    data[self] = sums[31u - self];
}
