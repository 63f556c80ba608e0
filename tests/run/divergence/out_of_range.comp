// Every lane has another bad subscript. The neighbours of each array stay as they were.
// outputs: wasm
// buffer 0: 7, 1, 1, 7, 2, 2, 2
// buffer 1: range(8)
// buffer 2: 0, 0, 0, 0, 0, 0, 0, 0
// expect 0: 7, 1, 1, 7, 2, 2, 2
// expect 1: 0, 1, 2, 3, 4, 5, 106, 107
// expect 2: [1] * 8
#version 450
layout(local_size_x = 8) in;
layout(binding = 0) buffer Mixed { int before, cells[2], after, rest[]; };
layout(binding = 1) buffer Open { int open[]; };
layout(binding = 2) buffer Verdicts { int is_right[]; };

struct Guarded { int before, cells[3], after; };
const int table[3] = int[](1, 1, 1);
const int bad[8] = int[](-1, 4, 1 << 28, 1 << 29, 1 << 30, (1 << 30) + 1, 0x7fffffff, 0x80000000);
shared Guarded pool;

bool is_intact(Guarded g)
{
    return g == Guarded(7, int[](1, 1, 1), 7);
}

void main()
{
    int self = int(gl_LocalInvocationIndex), at = bad[self];
    Guarded own[2] = Guarded[](Guarded(7, table, 7), Guarded(7, table, 7));
    if (self == 0)
        pool = own[0];
    barrier();

    // An array with a size gives zero or one of its elements.
    cells[at] = 1, pool.cells[at] = 1, own[at].cells[at] = 1;
    mat2 m = mat2(1, 1, 1, 1);
    m[at][at] = 1;
    bool right = (cells[at] | pool.cells[at] | own[at].cells[at] | table[at] | int(m[at][at]) | ivec3(1)[at]) == 1;

    // Beyond a run-time array there are zeros. The byte offsets of some of these wrap around to its start.
    right = right && rest[at] == 0 && atomicAdd(rest[at], 5) == 0;
    rest[at] = 9;

    // Four neighbouring subscripts, across the end and across the start.
    right = right && open[self + 6] == (self < 2 ? self + 6 : 0) && rest[self - 2] == (self >= 2 && self < 5 ? 2 : 0);
    barrier();
    open[self + 6] = self + 106;
    right = right && is_intact(pool) && is_intact(own[0]) && is_intact(own[1]);
    is_right[self] = int(right);
}
