// flags: --dialect=gl --limit gl_MaxAtomicCounterBindings=4
// counters 0: 5u, 99u, 10u, 20u
// counters 2: 7u
// buffer Results size=16: 0u
// expect Results: 5u, 19u, 10u, 6u
// expect counters0: 7u, 99u, 10u, 19u
// expect counters2: 8u
#version 430
layout(local_size_x = 1) in;
layout(binding = 0, offset = 8) uniform atomic_uint pair[2];
layout(binding = 0, offset = 0) uniform atomic_uint hits;
layout(binding = 2) uniform atomic_uint other;
layout(binding = 0, std430) buffer Results { uvec4 seen; };

uint bump(atomic_uint counter) { return atomicCounterIncrement(counter); }
uint drop(atomic_uint counters[2], uint at) { return atomicCounterDecrement(counters[at]); }

void main()
{
    seen.x = atomicCounterIncrement(hits);
    seen.y = drop(pair, seen.x - 4u);
    seen.z = atomicCounter(pair[0]);
    seen.w = bump(hits);
    bump(other);
}
