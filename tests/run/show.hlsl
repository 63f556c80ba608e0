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
// Mesa takes long to compile each access to a buffer, so there are few, in a loop that cannot be unrolled.
void show_words(int place, int kind, int count, uint4 words)
{
    if (SHOW_WHEN) {
        uint at, word = uint(place << 8 | kind << 4 | count);
        InterlockedAdd(show_log[0], uint(count + 1), at);
        for (int i = show_zero; i <= count; i++) {
            show_log[++at] = word;
            word = words.x;
            words = words.yzwx;
        }
    }
}

#define SHOW_WORDS(T, kind, count, words) \
    void show(int place, T x) { show_words(place, kind, count, words); }
// `bits` gives a word for each component of x.
#define SHOW_NARROW(T, kind, bits) \
    SHOW_WORDS(T, kind, 1, bits(x.xxxx)) SHOW_WORDS(T##2, kind, 2, bits(x.xyyy)) \
    SHOW_WORDS(T##3, kind, 3, bits(x.xyzz)) SHOW_WORDS(T##4, kind, 4, bits(x))
#define SHOW_FLOAT_BITS(x) asuint(float4(x))

#define SHOW_PARTS_2 show(place, x[0]); show(place, x[1]);
#define SHOW_PARTS_3 SHOW_PARTS_2 show(place, x[2]);
#define SHOW_PARTS_4 SHOW_PARTS_3 show(place, x[3]);
#define SHOW_COMPOSITE(T, count) \
    void show(int place, T x) { SHOW_PARTS_##count }
#define SHOW_VECTORS(T) SHOW_COMPOSITE(T##2, 2) SHOW_COMPOSITE(T##3, 3) SHOW_COMPOSITE(T##4, 4)
#define SHOW_WIDE(T, rows) SHOW_COMPOSITE(T##rows##x3, rows) SHOW_COMPOSITE(T##rows##x4, rows)
// Overloads cannot tell a 2x2 matrix from a vector of four, so it is shown as that.
#define SHOW_MATRICES(T) \
    SHOW_COMPOSITE(T##3x2, 3) SHOW_COMPOSITE(T##4x2, 4) SHOW_WIDE(T, 2) SHOW_WIDE(T, 3) SHOW_WIDE(T, 4)

SHOW_NARROW(float, 0, SHOW_FLOAT_BITS)
SHOW_NARROW(int, 1, uint4)
SHOW_NARROW(uint, 2, uint4)
SHOW_NARROW(bool, 3, uint4)
SHOW_MATRICES(float)
SHOW_MATRICES(int)
SHOW_MATRICES(uint)
SHOW_MATRICES(bool)

#ifdef SHOW_DOUBLES
void show(int place, double x)
{
    uint low, high;
    asuint(x, low, high);
    show_words(place, 4, 2, uint4(low, high, 0, 0));
}
SHOW_VECTORS(double)
SHOW_MATRICES(double)
#endif

#ifdef SHOW_64_BITS
SHOW_WORDS(int64_t, 5, 2, uint4(x, x >> 32, 0, 0))
SHOW_WORDS(uint64_t, 6, 2, uint4(x, x >> 32, 0, 0))
SHOW_VECTORS(int64_t)
SHOW_VECTORS(uint64_t)
#endif

#ifdef SHOW_16_BITS
SHOW_NARROW(float16_t, 7, SHOW_FLOAT_BITS)
SHOW_NARROW(int16_t, 8, uint4)
SHOW_NARROW(uint16_t, 9, uint4)
#endif
