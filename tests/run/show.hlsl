// SHOW(x) logs a scalar, vector or matrix (by row) under the number of its line; the harness compares the
// log with the values that the line states. RT(x) is x, but known only at run time. Both hold under FXC's
// rules and under DXC's.
//
// With LITERAL defined RT(x) is plain x, so the compiler may fold. Before including this file, define
// SHOW_WHEN to choose the invocation that logs, and SHOW_DOUBLES, SHOW_64_BITS or SHOW_16_BITS for those types.

// The first word counts the others.
[[vk::binding(0, 3)]] RWStructuredBuffer<uint> show_log;
[[vk::binding(1, 3)]] cbuffer ShowInput { int show_zero; };

#define SHOW(x) show(__LINE__, x)

#ifdef LITERAL
#define RT(x) (x)
#else
#define RT(x) (show_zero != 0 ? false : (x))
#endif

#ifndef SHOW_WHEN
#define SHOW_WHEN true
#endif

// A record is a tag and then its words. The kinds are numbered as in harness/values.py.
void show_words(int place, int kind, int count, uint low, uint high)
{
    if (SHOW_WHEN) {
        uint at;
        InterlockedAdd(show_log[0], uint(count + 1), at);
        show_log[at + 1] = uint(place << 8 | kind << 4 | count);
        show_log[at + 2] = low;
        if (count == 2)
            show_log[at + 3] = high;
    }
}

#define SHOW_SCALAR(T, kind, count, low, high) \
    void show(int place, T x) { show_words(place, kind, count, low, high); }

#define SHOW_PARTS_2 show(place, x[0]); show(place, x[1]);
#define SHOW_PARTS_3 SHOW_PARTS_2 show(place, x[2]);
#define SHOW_PARTS_4 SHOW_PARTS_3 show(place, x[3]);
#define SHOW_COMPOSITE(T, count) \
    void show(int place, T x) { SHOW_PARTS_##count }
#define SHOW_VECTORS(T) SHOW_COMPOSITE(T##2, 2) SHOW_COMPOSITE(T##3, 3) SHOW_COMPOSITE(T##4, 4)
#define SHOW_WIDE(T, rows) SHOW_COMPOSITE(T##rows##x3, rows) SHOW_COMPOSITE(T##rows##x4, rows)
// Overloads cannot tell a 2x2 matrix from a vector of four, so it is shown as that.
#define SHOW_SHAPES(T) \
    SHOW_VECTORS(T) SHOW_COMPOSITE(T##3x2, 3) SHOW_COMPOSITE(T##4x2, 4) SHOW_WIDE(T, 2) SHOW_WIDE(T, 3) SHOW_WIDE(T, 4)

SHOW_SCALAR(float, 0, 1, asuint(x), 0u)
SHOW_SCALAR(int, 1, 1, uint(x), 0u)
SHOW_SCALAR(uint, 2, 1, x, 0u)
SHOW_SCALAR(bool, 3, 1, uint(x), 0u)
SHOW_SHAPES(float)
SHOW_SHAPES(int)
SHOW_SHAPES(uint)
SHOW_SHAPES(bool)

#ifdef SHOW_DOUBLES
void show(int place, double x)
{
    uint low, high;
    asuint(x, low, high);
    show_words(place, 4, 2, low, high);
}
SHOW_SHAPES(double)
#endif

#ifdef SHOW_64_BITS
SHOW_SCALAR(int64_t, 5, 2, uint(x), uint(x >> 32))
SHOW_SCALAR(uint64_t, 6, 2, uint(x), uint(x >> 32))
SHOW_VECTORS(int64_t)
SHOW_VECTORS(uint64_t)
#endif

#ifdef SHOW_16_BITS
SHOW_SCALAR(float16_t, 7, 1, asuint(float(x)), 0u)
SHOW_SCALAR(int16_t, 8, 1, uint(x), 0u)
SHOW_SCALAR(uint16_t, 9, 1, uint(x), 0u)
SHOW_VECTORS(float16_t)
SHOW_VECTORS(int16_t)
SHOW_VECTORS(uint16_t)
#endif
