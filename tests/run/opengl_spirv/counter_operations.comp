// flags: --dialect=gl --limit gl_MaxAtomicCounterBindings=4
// outputs: vulkan
// counters 1: uint([12] * 9)
// buffer Results: 0u
// expect Results: 108u
// expect counters1: 17u, 7u, 5u, 12u, 4u, 13u, 9u, 5u, 6u
#version 460
layout(local_size_x = 1) in;
layout(binding = 1) uniform atomic_uint c[9];
layout(std430) buffer Results { uint sum; };

void main()
{
    sum = atomicCounterAdd(c[0], 5u) + atomicCounterSubtract(c[1], 5u) + atomicCounterMin(c[2], 5u) +
          atomicCounterMax(c[3], 5u) + atomicCounterAnd(c[4], 5u) + atomicCounterOr(c[5], 5u) +
          atomicCounterXor(c[6], 5u) + atomicCounterExchange(c[7], 5u) + atomicCounterCompSwap(c[8], 12u, 6u);
}
