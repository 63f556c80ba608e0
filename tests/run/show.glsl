// SHOW(x) logs a scalar, vector or matrix under the number of its line; the harness compares the log
// with the values that the line states. RT(x) is x, but known only at run time.
//
// With LITERAL defined RT(x) is plain x, so the compiler may fold. With CONSTANT it must: whatever is
// shown has to be a constant expression. Before including this file, define SHOW_WHEN to choose the
// invocation that logs, and SHOW_SIZED_TYPES for the types of explicit size.

#ifdef VULKAN
layout(set = 3, binding = 0, std430) buffer ShowLog { uint used; uint words[]; } show_log;
layout(set = 3, binding = 1) uniform ShowInput { int zero; } show_input;
#else
layout(binding = 7, std430) buffer ShowLog { uint used; uint words[]; } show_log;
layout(binding = 11, std140) uniform ShowInput { int zero; } show_input;
#endif

#ifdef CONSTANT
#define SHOW(x) { int proof[(x) == (x) ? 1 : 2]; show(__LINE__, x); }
#else
#define SHOW(x) show(__LINE__, x)
#endif

#if defined(CONSTANT) || defined(LITERAL)
#define RT(x) (x)
#else
#define RT(x) run_time(x)
#endif

#ifdef SHOW_WHEN
#define SHOW_GUARD if (SHOW_WHEN)
#else
#define SHOW_GUARD
#endif

// A record is a tag and then its words. The kinds are numbered as in harness/values.py.
uint show_begin(int line, int kind, int count)
{
    uint at = atomicAdd(show_log.used, uint(count + 1));
    show_log.words[at] = uint(line << 8 | kind << 4 | count);
    return at;
}

#define SHOW_1(v) show_log.words[at + 1u] = v;
#define SHOW_2(w) SHOW_1(w.x) show_log.words[at + 2u] = w.y;
#define SHOW_3(v) SHOW_2(v) show_log.words[at + 3u] = v.z;
#define SHOW_4(v) SHOW_3(v) show_log.words[at + 4u] = v.w;
#define SHOW_RUN_TIME(T) T run_time(T x) { return show_input.zero == 0 ? x : T(0); }

#define SHOW_TYPE(T, kind, count, bits) \
    SHOW_RUN_TIME(T) \
    void show(int line, T x) \
    { \
        SHOW_GUARD { uint at = show_begin(line, kind, count); SHOW_##count(bits) } \
    }
#define SHOW_FLOATS(T, V, kind) \
    SHOW_TYPE(T, kind, 1, floatBitsToUint(float(x))) \
    SHOW_TYPE(V##2, kind, 2, floatBitsToUint(vec2(x))) \
    SHOW_TYPE(V##3, kind, 3, floatBitsToUint(vec3(x))) \
    SHOW_TYPE(V##4, kind, 4, floatBitsToUint(vec4(x)))
#define SHOW_INTEGERS(T, V, kind) \
    SHOW_TYPE(T, kind, 1, uint(x)) \
    SHOW_TYPE(V##2, kind, 2, uvec2(x)) \
    SHOW_TYPE(V##3, kind, 3, uvec3(x)) \
    SHOW_TYPE(V##4, kind, 4, uvec4(x))

// Matrices go column by column, and vectors of 64-bit types component by component.
#define SHOW_PARTS_2 show(line, x[0]); show(line, x[1]);
#define SHOW_PARTS_3 SHOW_PARTS_2 show(line, x[2]);
#define SHOW_PARTS_4 SHOW_PARTS_3 show(line, x[3]);
#define SHOW_COMPOSITE(T, count) \
    SHOW_RUN_TIME(T) \
    void show(int line, T x) { SHOW_PARTS_##count }
#define SHOW_COMPOSITES(A, B, C) SHOW_COMPOSITE(A, 2) SHOW_COMPOSITE(B, 3) SHOW_COMPOSITE(C, 4)

SHOW_FLOATS(float, vec, 0)
SHOW_INTEGERS(int, ivec, 1)
SHOW_INTEGERS(uint, uvec, 2)
SHOW_INTEGERS(bool, bvec, 3)
SHOW_COMPOSITES(mat2x2, mat3x2, mat4x2)
SHOW_COMPOSITES(mat2x3, mat3x3, mat4x3)
SHOW_COMPOSITES(mat2x4, mat3x4, mat4x4)

#ifndef GL_ES
SHOW_TYPE(double, 4, 2, unpackDouble2x32(x))
SHOW_COMPOSITES(dvec2, dvec3, dvec4)
SHOW_COMPOSITES(dmat2, dmat3, dmat4)
#endif

#ifdef SHOW_SIZED_TYPES
SHOW_TYPE(int64_t, 5, 2, unpackUint2x32(uint64_t(x)))
SHOW_TYPE(uint64_t, 6, 2, unpackUint2x32(x))
SHOW_COMPOSITES(i64vec2, i64vec3, i64vec4)
SHOW_COMPOSITES(u64vec2, u64vec3, u64vec4)
SHOW_FLOATS(float16_t, f16vec, 7)
SHOW_INTEGERS(int16_t, i16vec, 8)
SHOW_INTEGERS(uint16_t, u16vec, 9)
SHOW_INTEGERS(int8_t, i8vec, 10)
SHOW_INTEGERS(uint8_t, u8vec, 11)
#endif
