// Functions that are too large to inline everywhere: with barriers, with results, and with early returns.
// outputs: wasm
// buffer 0 size=24:
// expect 0: [2560 + (i + 256) % 6 + 10000 * (i + 256 * (i % 2)) for i in range(6)]
#version 450
layout(local_size_x = 6) in;
layout(binding = 0) buffer Results { int results[]; };
shared int ring[6];

int step0(int value, inout int odd_calls)
{
    uint self = gl_LocalInvocationIndex;
    ring[self] = value;
    barrier();
    value = ring[(self + 1u) % 6u] + 10;
    barrier();
    if (self % 2u == 0u)
        return value;
    odd_calls++;
    return value;
}

#define TWICE(name, half_of_it) \
    int name(int value, inout int odd_calls) { return half_of_it(half_of_it(value, odd_calls), odd_calls); }
TWICE(step1, step0) TWICE(step2, step1) TWICE(step3, step2)
TWICE(step4, step3) TWICE(step5, step4) TWICE(step6, step5)
TWICE(step7, step6) TWICE(step8, step7)

void main()
{
    int self = int(gl_LocalInvocationIndex), odd_calls = self;
    int value = step8(self, odd_calls);
    results[self] = value + 10000 * odd_calls;
}
