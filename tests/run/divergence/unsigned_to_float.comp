// A lane whose top bit is known to be clear may be converted as a signed number; no other may.
// buffer 0: uint(0xf0000000, 0x80000000, 0x70000000, 0)
// buffer 1 size=80:
// expect 1: float([n * 2**28 for n in [7.5, 4, 3.5, 0, 7, 0, 7, 0, 9, 8, 1, 0, 15, 8, 7, 0, 15, 8, 7, 0]])
#version 450
layout(local_size_x = 4) in;
layout(binding = 0) buffer Words { uint words[4]; };
layout(binding = 1) buffer Floats { float floats[5][4]; };

void main()
{
    uint self = gl_LocalInvocationIndex, word = words[self];
    floats[0][self] = float(word >> 1);
    floats[1][self] = float(word & 0x7fffffffu);
    floats[2][self] = float(word & 0x90000000u);
    floats[3][self] = float(word >> words[3]);
    floats[4][self] = float(word & words[0]);
}
