// Each call returns what the one before left.
// buffer 0: 5, 5u
// expect 0: 77, 0xfffffff0u
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;
layout(binding = 0) buffer Counters { int signed_counter; uint unsigned_counter; };
shared uvec2 local_counters;

void main()
{
    SHOW(atomicAdd(signed_counter, -2));            // = 5
    SHOW(atomicMin(signed_counter, -4));            // = 3
    SHOW(atomicMax(signed_counter, 12));            // = -4
    SHOW(atomicAnd(signed_counter, 10));            // = 12
    SHOW(atomicOr(signed_counter, 3));              // = 8
    SHOW(atomicXor(signed_counter, 6));             // = 11
    SHOW(atomicExchange(signed_counter, 40));       // = 13
    SHOW(atomicCompSwap(signed_counter, 41, 99));   // = 40
    SHOW(atomicCompSwap(signed_counter, 40, 77));   // = 40
    SHOW(atomicMin(unsigned_counter, 0xffffffffu)); // = 5u
    SHOW(atomicMax(unsigned_counter, 0xfffffff0u)); // = 5u

    local_counters = uvec2(1u, 2u);
    atomicAdd(local_counters.y, 1);
    SHOW(local_counters); // = 1u, 3u
}
