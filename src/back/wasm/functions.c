/* The operations on one component that are no single instruction. docs/wasm-math.md gives their precision,
 * and tools/fit_polynomials.py their coefficients. Undefined cases follow the evaluator where that is cheap.
 */
#include "back/wasm/formula.h"

#include <math.h>

enum { LARGEST_MULTIPLIED_POWER = 256 };

#define LOG2_E "1.44269504"
#define LN_2 "0.69314718"
/* Gives a positive result the sign of a. */
#define SIGN_OF_A " | a & -0.0"
/* The sine of what is left of a after k times pi, negated if n is odd: adding 1.5 * 2^23 puts it in the low
 * bits. The first two parts of pi have eight bits each, so that their products are exact while k < 2^16.
 * Beyond that, only the bounds keep order. */
#define SINE_OF_REST                                                                   \
    "r = a - k * 3.140625 - k * 0.00096893310546875 + k * 1.2795157e-6; z = r * r;"    \
    "s = r + r * z * poly(z, -0.1666666, 0.0083330665, -0.00019809435, 2.6051127e-6);" \
    "at_most(at_least(s, -1), 1) ^ float(bits(n + 12582912) << 31)"

/* a is m * 2^e, with m between the square roots of 0.5 and 2. Special values go into e; all ones is a NaN. */
#define EXPONENT_AND_REST                                                                                    \
    "i = i32(bits(a)) - 0x3f3504f3; m = float((i & 0x7fffff) + 0x3f3504f3); s = (m - 1) / (m + 1); z = s * " \
    "s;"                                                                                                     \
    "e = at_least(a - 0x7f7fffff, i >> 23) + (a < 0x00800000 ? -inf : 0) | (a < 0 ? 0xffffffff : 0);"

/* From OP_SIN to OP_LOG2 these are for f32 alone. Near zero, series keep the relative error small. */
static const char *float_formula(Op op)
{
    switch (op) {
    case OP_MOD: return "a - b * floor(a / b)";
    case OP_IS_NAN: return "a != a";
    case OP_IS_INF: return "abs(a) == inf";
    case OP_RADIANS: return "a * 0.017453292519943295";
    case OP_DEGREES: return "a * 57.29577951308232";
    case OP_SIN: return "n = round(a * 0.31830987); k = n;" SINE_OF_REST;
    case OP_COS: return "n = ceil(a * 0.31830987); k = n - 0.5;" SINE_OF_REST;
    case OP_TAN: return "sin(a) / cos(a)";
    case OP_ASIN: return "atan2(a, sqrt((1 - a) * (1 + a)))";
    case OP_ACOS:
        return "r = sqrt(1 - abs(a)) * poly(abs(a), 1.57079633, -0.21459964, 0.088988, -0.050216656,"
               "    0.030993802, -0.01721947, 0.0067563597, -0.0012851818);"
               "a < 0 ? 3.14159265 - r : r";
    case OP_ATAN: return "atan2(a, 1)";
    case OP_ATAN2:
        return "y = abs(a); x = abs(b); t = x == y ? f32(x > 0) : at_most(y, x) / at_least(x, y);"
               "r = t * poly(t * t, 1, -0.33332393, 0.19974229, -0.14041407, 0.099686824, -0.060206,"
               "    0.024736041, -0.0048230756);"
               "r = y > x ? 1.57079633 - r : r;"
               "(i32(bits(b)) < 0 ? 3.14159265 - r : r)" SIGN_OF_A;
    case OP_SINH:
        return "p = abs(a); h = exp2(p * " LOG2_E " - 1);"
               "(p < 0.5 ? p * poly(p * p, 1, 0.16666667, 0.00833333, 0.0001984) : h - 0.25 / h)" SIGN_OF_A;
    case OP_COSH: return "h = exp2(abs(a) * " LOG2_E " - 1); h + 0.25 / h";
    case OP_TANH:
        return "p = abs(a); s = p * poly(p * p, 1, -0.33333333, 0.13333333, -0.053968);"
               "(p < 0.25 ? s : 1 - 2 / (exp2(p * 2.88539008) + 1))" SIGN_OF_A;
    case OP_ASINH:
        return "p = abs(a); l = p > 1e9 ? 0 : sqrt(p * p + 1); l = log(p + l) + (p > 1e9 ? " LN_2 " : 0);"
               "(p < 0.25 ? p * poly(p * p, 1, -0.16666667, 0.075, -0.04464286, 0.030382) : l)" SIGN_OF_A;
    case OP_ACOSH: return "log(a + (a > 1e9 ? 0 : sqrt(a - 1) * sqrt(a + 1))) + (a > 1e9 ? " LN_2 " : 0)";
    case OP_ATANH:
        return "s = a * poly(a * a, 1, 0.33333333, 0.2, 0.14285714, 0.111111);"
               "abs(a) < 0.25 ? s : 0.5 * log((1 + a) / (1 - a))";
    case OP_POW: return "exp2(b == 0 ? 0 : b * log2(a))";
    case OP_EXP: return "exp2(a * " LOG2_E ")";
    case OP_EXP2: /* At the two bounds the power's bits are those of zero and of infinity. */
        return "x = at_most(at_least(a, -127), 128); k = floor(x); f = x - k;"
               "(1 + f * poly(f, 0.6931513, 0.2401646, 0.055799514, 0.0090174815, 0.0018669516))"
               "    * float(bits(k + 8388735) << 23)";
    case OP_LOG:
        return EXPONENT_AND_REST "e * " LN_2 " + s * 2.0000002 + s * z * poly(z, 0.6665221, 0.41296792)";
    case OP_LOG2: return EXPONENT_AND_REST "e + s * 2.8853905 + s * z * poly(z, 0.96155113, 0.597395)";
    case OP_INVERSE_SQRT: return "1 / sqrt(a)";
    case OP_SIGN: return "abs(a) > 0 ? 1" SIGN_OF_A " : 0";
    case OP_FRACT: return "a - floor(a)";
    case OP_CLAMP: return "min(max(a, b), c)";
    case OP_MIX: return "a * (1 - c) + b * c";
    case OP_STEP: return "b < a ? 0 : 1";
    case OP_SMOOTHSTEP: return "t = clamp((c - a) / (b - a), 0, 1); t * t * (3 - 2 * t)";
    case OP_FMA: return "a * b + c";
    default: return NULL;
    }
}

static double known_number(Value value)
{
    uint64_t bits;
    return is_constant(value, &bits) ? scalar_to_double(value->scalar, bits) : NAN;
}

/* As on GPUs, a NaN loses to a number. Of two NaNs GLSL asks nothing, so an infinity may stand for one. */
static Value least_or_greatest(Lanes *w, Op op, Value a, Value b)
{
    if (b->known < a->known)
        return least_or_greatest(w, op, b, a);
    if (!isnan(known_number(a)))
        return bounded(w, op, a, b);
    if (lanes_module(w)->source.is_hlsl)
        return formula(w, "a != a ? b : c", a, b, bounded(w, op, a, b));
    return bounded(w, op, bounded(w, op, of_number(w, a->scalar, op == OP_MIN ? INFINITY : -INFINITY), a), b);
}

static Value whole_power(Lanes *w, Value base, uint32_t exponent)
{
    if (exponent == 1)
        return base;
    Value root = whole_power(w, base, exponent / 2);
    return formula(w, exponent % 2 ? "a * a * b" : "a * a", root, base);
}

/* A formula that knows a float's format: c is the number of its fraction bits, and d its exponent's bias. */
static Value with_format(Lanes *w, const char *text, Value a, Value b)
{
    bool is_double = a->scalar == SCALAR_F64;
    return formula(w, text, a, b, of_int(w, is_double ? 52 : 23), of_int(w, is_double ? 1023 : 127));
}

static void write_function(Lanes *w, uint32_t op, const Value *args, Value *results)
{
    *results = formula(w, float_formula(op), args[0], op_info[op].operand_count > 1 ? args[1] : NULL);
}

Value float_function(Lanes *w, Op op, const Value args[FORMULA_OPERANDS])
{
    Value a = args[0], b = args[1];
    if (op == OP_MIN || op == OP_MAX)
        return least_or_greatest(w, op, a, b);
    if (op == OP_LDEXP) /* In four steps, since one power of two does not reach across the whole range. */
        return with_format(
            w,
            "e = i32(clamp(f32(b), -3 * d, 3 * d)); q = e / 4; p = float(bits(1) + (bits(0) + q << c));"
            "a * p * p * p * float(bits(1) + (bits(0) + (e - 3 * q) << c))",
            a, b);
    double exponent = op == OP_POW ? known_number(b) : 0;
    if (exponent == 0.5)
        return op1(w, OP_SQRT, a);
    if (exponent >= 1 && exponent <= LARGEST_MULTIPLIED_POWER && exponent == floor(exponent))
        return whole_power(w, a, (uint32_t)exponent);
    /* A call spills every vector register, so it only pays where size has begun to matter. */
    if (op < OP_SIN || op > OP_LOG2 || !is_code_large(w) || is_in_loop(w))
        return formula(w, float_formula(op), a, b, args[2]);
    Value result;
    call_helper(w, write_function, op, true, args, op_info[op].operand_count, &result, 1);
    return result;
}

/* Division by zero gives zero. */
static Value quotient(Lanes *w, Value a, Value b, bool is_by_power_of_two)
{
    bool is_signed = scalar_in(a->scalar, SCALARS_SIGNED), is_wide = scalar_bits(a->scalar) == 64;
    if (is_by_power_of_two)
        return formula(w, is_signed ? "a + (a >> width - 1 & b - 1) >> find_lsb(b)" : "a >> find_lsb(b)", a,
                       b);
    /* A double holds the quotient exactly enough. Adding 1.5 * 2^52 leaves it in the low bits. */
    if (a->is_varying || b->is_varying)
        return is_wide ? NULL : formula(w, "u32(bits(trunc(f64(a) / f64(b)) + 6755399441055744))", a, b);
    Value may_trap = formula(w, is_signed ? "bits(a) + 1 < 2" : "a == 0", b);
    WasmOp divide = (is_wide ? WASM_I64_DIV_S : WASM_I32_DIV_S) + !is_signed;
    Value safe = raw(w, divide, a->scalar, a, formula(w, "b ? 1 : a", b, may_trap), NULL);
    return formula(w, "c ? a * b : d", a, b, may_trap, safe);
}

/* Of 32-bit lanes, each by its own count: a product with a power of two, whose bytes come from a table. */
static Value shifted(Lanes *w, Op op, Value a, Value count)
{
    Value index =
        formula(w, op == OP_SHL ? "(u32(a) & 31) * 0x01010101" : "(~u32(a) & 31) * 0x01010101", count);
    index = raw(w, WASM_I8X16_SUB, SCALAR_U32, index, of_uint(w, 0x18100800), NULL);
    Value table = of_lanes(w, SCALAR_U32, 0x08040201, 0x80402010, 0, 0);
    Value power = raw(w, WASM_I8X16_SWIZZLE, a->scalar, table, index, NULL), halves[2];
    if (op == OP_SHL)
        return mul(w, a, power);
    Value sign = formula(w, a->scalar == SCALAR_I32 ? "a >> 31" : "0", a);
    a = op2(w, OP_XOR, a, sign);
    for (uint32_t i = 0; i < 2; i++)
        halves[i] = raw(w, WASM_I64X2_EXTMUL_LOW_I32X4_U + i, SCALAR_U64, a, power, NULL);
    return formula(w, "b ^ a >> 31", from_halves(w, halves[0], halves[1]), sign);
}

static Value reversed_bits(Lanes *w, Value value)
{
    value = converted(w, value, unsigned_of(value->scalar));
    for (uint32_t step = 1; step < scalar_bits(value->scalar); step *= 2) {
        Value mask = of_bits(w, value->scalar, UINT64_MAX / (((uint64_t)1 << step) + 1));
        value = formula(w, "a >> c & b | (a & b) << c", value, mask, of_uint(w, step));
    }
    return value;
}

static Value counted_bits(Lanes *w, Value value)
{
    if (scalar_bits(value->scalar) == 64)
        return formula(w, "bit_count(u32(a)) + bit_count(u32(a >> 32))", value);
    value = formula(w, "u32(bits(a))", value);
    if (!value->is_varying)
        return raw(w, WASM_I32_POPCNT, SCALAR_I32, value, NULL, NULL);
    value = raw(w, WASM_I8X16_POPCNT, SCALAR_I32, value, NULL, NULL);
    value = raw(w, WASM_I16X8_EXTADD_PAIRWISE_I8X16_U, SCALAR_I32, value, NULL, NULL);
    return raw(w, WASM_I32X4_EXTADD_PAIRWISE_I16X8_U, SCALAR_I32, value, NULL, NULL);
}

/* Shifts count modulo the width. */
static const char *integer_formula(Op op, bool is_signed, bool is_by_power_of_two)
{
    switch (op) {
    case OP_NEG: return "0 - a";
    case OP_MOD:
        return is_by_power_of_two ? "a & b - 1"
               : is_signed        ? "r = b == 0 ? 0 : a - a / b * b; r + (r != 0 & (r ^ b) < 0 ? b : 0)"
                                  : "b == 0 ? 0 : a - a / b * b";
    case OP_NOT: return "a ^ -1";
    case OP_ABS: return "a < 0 ? -a : a";
    case OP_SIGN: return "clamp(a, -1, 1)";
    case OP_MIN: return "b < a ? b : a";
    case OP_MAX: return "a < b ? b : a";
    case OP_CLAMP: return "min(max(a, b), c)";
    case OP_BIT_EXTRACT: return "n = i32(c); n == 0 ? 0 : a << -n - b >> -n";
    case OP_BIT_INSERT: return "m = d == 0 ? 0 : (2 << i32(d) - 1) - 1 << c; a & ~m | b << c & m";
    case OP_FIND_LSB: return "a == 0 ? -1 : bit_count(~a & a - 1)";
    case OP_FIND_MSB:
        return "x = a < 0 ? ~a : a; x = x | x >> 1; x = x | x >> 2; x = x | x >> 4; x = x | x >> 8;"
               "x = x | x >> 16; bit_count(x | x >> 32) - 1";
    default: return NULL;
    }
}

Value integer_function(Lanes *w, Op op, const Value args[FORMULA_OPERANDS])
{
    Value a = args[0], b = args[1];
    uint64_t divisor;
    bool is_by_power_of_two =
        b && is_constant(b, &divisor) && (int64_t)divisor > 0 && is_power_of_two(divisor);
    if (op == OP_DIV)
        return quotient(w, a, b, is_by_power_of_two);
    if ((op == OP_SHL || op == OP_SHR) && scalar_bits(a->scalar) == 32)
        return shifted(w, op, a, b);
    if (op == OP_BIT_REVERSE)
        return reversed_bits(w, a);
    if (op == OP_BIT_COUNT)
        return counted_bits(w, a);
    if (op == OP_NOT && a->scalar == SCALAR_BOOL)
        return raw(w, WASM_I32_EQZ, SCALAR_BOOL, a, NULL, NULL);
    const char *text = integer_formula(op, scalar_in(a->scalar, SCALARS_SIGNED), is_by_power_of_two);
    return text ? formula(w, text, a, b, args[2], args[3]) : NULL;
}

static const char *high_product(Scalar scalar)
{
    if (scalar_bits(scalar) < 64) /* The bits below 2^64 are the same whatever the signs. */
        return "i64(a) * i64(b) >> width";
    return "x = bits(a); y = bits(b); l = x & 0xffffffff; k = y & 0xffffffff;"
           "m = (x >> 32) * k + (l * k >> 32); n = l * (y >> 32) + (m & 0xffffffff);"
           "(x >> 32) * (y >> 32) + (m >> 32) + (n >> 32) - (a < 0 ? y : 0) - (b < 0 ? x : 0)";
}

Value pair_member(Lanes *w, Op op, uint32_t member, Value a, Value b)
{
/* x is a, scaled if it may be subnormal. n says whether it has an exponent at all. */
#define NORMALIZED "t = abs(a) < 1e-30; x = t ? a * 1.8446744073709552e19 : a; n = a != 0 & abs(a) < inf;"
    if (a->scalar == SCALAR_F16)
        a = converted(w, a, SCALAR_F32);
    switch (op) {
    case OP_MODF: return formula(w, member ? "trunc(a)" : "(is_inf(a) ? 0 : a - trunc(a))" SIGN_OF_A, a);
    case OP_FREXP:
        return with_format(w,
                           member ? NORMALIZED "n ? i32(bits(abs(x)) >> c) - (t ? d + 63 : d - 1) : 0"
                                  : NORMALIZED "n ? x ^ x & inf | 0.5 : a",
                           a, NULL);
    case OP_ADD_CARRY: return formula(w, member ? "a + b < a" : "a + b", a, b);
    case OP_SUB_BORROW: return formula(w, member ? "a < b" : "a - b", a, b);
    default: return formula(w, member ? high_product(a->scalar) : "a * b", a, b);
    }
}
