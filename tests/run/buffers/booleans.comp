// Any word but zero is true, and true is stored as one.
// uniform 0: 7u, 0u, 0u, 0x100u, uvec4(0), uvec4(2)
// buffer 1: uint([9] * 8)
// expect 1: 1u, 0u, 0u, 1u, 0u, 9u, 1u, 9u
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

layout(binding = 0) uniform Flags { bool on; bool off; bvec2 pair; bool list[2]; } flags;
layout(binding = 1) buffer Results { bool same; bool negated; bool list[2]; bvec4 some; } results;

void set(out bool target) { target = true; }

void main()
{
    SHOW(bvec4(flags.on, flags.off, flags.pair)); // = true, false, false, true
    SHOW(flags.on == flags.pair.y);               // = true
    SHOW(int(flags.on) + int(flags.list[RT(1)])); // = 2
    set(results.same);
    results.negated = !flags.on;
    results.list = flags.list;
    results.some.xz = flags.pair;
}
