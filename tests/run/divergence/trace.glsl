// Each invocation folds the numbers that it passes to note() into its own word of the buffer, so the word tells
// which way it went. Seven invocations leave the second group of four short of one.
layout(local_size_x = 7) in;
layout(binding = 0, std430) buffer Trace { uint trace[]; };
layout(binding = 1) uniform Known { int zero, one, three; };

#define SELF int(gl_GlobalInvocationID.x)

void note(int number)
{
    trace[SELF] = (trace[SELF] * 31u + uint(number) + 1u) % 99991u;
}
