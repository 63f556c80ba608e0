// What one invocation stored itself is not what it loads after another has had its turn.
// buffer 0 size=72:
// expect 0: 5, 0, [52] * 16
#version 450
layout(local_size_x = 16) in;
layout(binding = 0) coherent buffer Data { int mailbox; int unused; int results[]; };
shared struct { int value; bool ready; } note;

void main()
{
    uint self = gl_LocalInvocationIndex;
    if (self == 0u)
        note.value = 1;
    barrier();
    int first = note.value;
    barrier();
    if (self == 15u) {
        note.value = 2;
        note.ready = true;
        mailbox = 5;
    }
    memoryBarrierBuffer();
    memoryBarrier();
    barrier();
    results[self] = note.ready ? mailbox * 10 + note.value * first : -1;
}
