/* Operations that work component by component. */
#include "core/evaluate.h"

#include <math.h>

#define PI 3.14159265358979323846

enum { MOST_OPERANDS = 4, LARGEST_EXPONENT = 4096 };

/* One component of each operand. */
typedef struct Lane {
    Op op;
    Scalar scalar, result; /* The first operand's, and the result's. */
    uint32_t member;
    uint64_t x[MOST_OPERANDS];
} Lane;

static double inverse_sqrt(double x)
{
    return 1 / sqrt(x);
}

static double fraction(double x)
{
    return x - floor(x);
}

static double sign(double x)
{
    return (x > 0) - (x < 0);
}

#define OF(op) [OP_##op - OP_SIN]
/* clang-format off */
static double (*const unary_functions[])(double) = {
    OF(SIN) = sin,     OF(COS) = cos,     OF(TAN) = tan,
    OF(ASIN) = asin,   OF(ACOS) = acos,   OF(ATAN) = atan,
    OF(SINH) = sinh,   OF(COSH) = cosh,   OF(TANH) = tanh,
    OF(ASINH) = asinh, OF(ACOSH) = acosh, OF(ATANH) = atanh,
    OF(EXP) = exp,     OF(LOG) = log,     OF(EXP2) = exp2,   OF(LOG2) = log2,
    OF(SQRT) = sqrt,   OF(INVERSE_SQRT) = inverse_sqrt,
    OF(FLOOR) = floor, OF(CEIL) = ceil,   OF(TRUNC) = trunc,
    OF(ROUND) = rint,  OF(ROUND_EVEN) = rint,
    OF(FRACT) = fraction, OF(SIGN) = sign,
};
/* clang-format on */

/* As on GPUs, a NaN loses to a number. Unlike fmin and fmax, these order zeros alike on every host. */
static double least(double x, double y)
{
    return y < x || isnan(x) ? y : x;
}

static double greatest(double x, double y)
{
    return x < y || isnan(x) ? y : x;
}

static double smoothstep(Scalar s, double low, double high, double x)
{
    double t = scalar_round(s, scalar_round(s, x - low) / scalar_round(s, high - low));
    t = least(greatest(t, 0), 1);
    return scalar_round(s, t * t) * scalar_round(s, 3 - 2 * t);
}

static double split_whole(double x, uint32_t member)
{
    double parts[2];
    parts[0] = modf(x, &parts[1]);
    return parts[member];
}

static double split_exponent(double x, uint32_t member)
{
    int exponent = 0;
    double significand = isfinite(x) ? frexp(x, &exponent) : x;
    return member ? exponent : significand;
}

static int bounded_exponent(int64_t exponent)
{
    return (int)MAX(MIN(exponent, LARGEST_EXPONENT), -LARGEST_EXPONENT);
}

/* The last rounding is left to the caller. */
static bool compute_float(const Lane *lane, double *value)
{
    Scalar s = lane->scalar;
    double x = scalar_to_double(s, lane->x[0]), y = scalar_to_double(s, lane->x[1]),
           z = scalar_to_double(s, lane->x[2]);
    switch (lane->op) {
    case OP_ADD: *value = x + y; break;
    case OP_SUB: *value = x - y; break;
    case OP_SCALE:
    case OP_MUL: *value = x * y; break;
    case OP_DIV: *value = x / y; break;
    case OP_MOD: *value = x - scalar_round(s, y * floor(scalar_round(s, x / y))); break;
    case OP_EQ: *value = x == y; break;
    case OP_NE: *value = x != y; break;
    case OP_LT: *value = x < y; break;
    case OP_LE: *value = x <= y; break;
    case OP_GT: *value = x > y; break;
    case OP_GE: *value = x >= y; break;
    case OP_IS_NAN: *value = isnan(x) != 0; break;
    case OP_IS_INF: *value = isinf(x) != 0; break;
    case OP_RADIANS: *value = x * scalar_round(s, PI / 180); break;
    case OP_DEGREES: *value = x * scalar_round(s, 180 / PI); break;
    case OP_ATAN2: *value = atan2(x, y); break;
    case OP_POW: *value = pow(x, y); break;
    case OP_MIN: *value = least(x, y); break;
    case OP_MAX: *value = greatest(x, y); break;
    case OP_CLAMP: *value = least(greatest(x, y), z); break;
    case OP_MIX: *value = scalar_round(s, x * scalar_round(s, 1 - z)) + scalar_round(s, y * z); break;
    case OP_STEP: *value = !(y < x); break;
    case OP_SMOOTHSTEP: *value = smoothstep(s, x, y, z); break;
    case OP_FMA: *value = scalar_round(s, x * y) + z; break; /* Vulkan does not promise that it is fused. */
    case OP_LDEXP: *value = ldexp(x, bounded_exponent((int64_t)lane->x[1])); break;
    case OP_MODF: *value = split_whole(x, lane->member); break;
    case OP_FREXP: *value = split_exponent(x, lane->member); break;
    default:
        if (lane->op < OP_SIN || lane->op > OP_FRACT || !unary_functions[lane->op - OP_SIN])
            return false;
        *value = unary_functions[lane->op - OP_SIN](x);
    }
    return true;
}

static bool evaluate_float(const Lane *lane, uint64_t *bits)
{
    uint64_t sign_bit = (uint64_t)1 << (scalar_bits(lane->scalar) - 1);
    double value;
    if (lane->op == OP_NEG)
        *bits = lane->x[0] ^ sign_bit;
    else if (lane->op == OP_ABS)
        *bits = lane->x[0] & ~sign_bit;
    else if (compute_float(lane, &value))
        *bits = scalar_from_double(lane->result, value);
    else
        return false;
    return true;
}

static bool is_less(Scalar scalar, uint64_t x, uint64_t y)
{
    return scalar_in(scalar, SCALARS_SIGNED) ? (int64_t)x < (int64_t)y : x < y;
}

static uint64_t magnitude(Scalar scalar, uint64_t x)
{
    return is_less(scalar, x, 0) ? 0 - x : x;
}

static uint64_t divide(Scalar scalar, uint64_t x, uint64_t y)
{
    uint64_t quotient = y ? magnitude(scalar, x) / magnitude(scalar, y) : 0;
    return is_less(scalar, x ^ y, 0) ? 0 - quotient : quotient;
}

static uint64_t modulo(Scalar scalar, uint64_t x, uint64_t y)
{
    uint64_t remainder = y ? x - divide(scalar, x, y) * y : 0;
    return remainder && is_less(scalar, x ^ y, 0) ? remainder + y : remainder;
}

static uint64_t clamp(Scalar scalar, uint64_t x, uint64_t low, uint64_t high)
{
    x = is_less(scalar, x, low) ? low : x;
    return is_less(scalar, high, x) ? high : x;
}

static uint64_t high_product(Scalar scalar, uint64_t x, uint64_t y)
{
    if (scalar_bits(scalar) < 64)
        return x * y >> scalar_bits(scalar);
    uint64_t x_low = low_bits(x, 32), y_low = low_bits(y, 32);
    uint64_t first = (x >> 32) * y_low + (x_low * y_low >> 32),
             second = x_low * (y >> 32) + low_bits(first, 32);
    uint64_t high = (x >> 32) * (y >> 32) + (first >> 32) + (second >> 32);
    return high - (is_less(scalar, x, 0) ? y : 0) - (is_less(scalar, y, 0) ? x : 0);
}

static bool field_fits(Scalar scalar, uint64_t offset, uint64_t count)
{
    return count && count <= scalar_bits(scalar) && offset <= scalar_bits(scalar) - count;
}

static uint64_t extract_field(Scalar scalar, uint64_t x, uint64_t offset, uint64_t count)
{
    if (!field_fits(scalar, offset, count))
        return 0;
    return scalar_in(scalar, SCALARS_SIGNED) ? sign_extend(x >> offset, (uint32_t)count)
                                             : low_bits(x >> offset, (uint32_t)count);
}

static uint64_t insert_field(Scalar scalar, uint64_t x, uint64_t field, uint64_t offset, uint64_t count)
{
    if (!field_fits(scalar, offset, count))
        return x;
    uint64_t mask = low_bits(UINT64_MAX, (uint32_t)count) << offset;
    return (x & ~mask) | (field << offset & mask);
}

static uint64_t reverse_bits(uint64_t x, uint32_t width)
{
    uint64_t reversed = 0;
    for (uint32_t i = 0; i < width; i++)
        reversed = reversed << 1 | (x >> i & 1);
    return reversed;
}

static uint64_t count_bits(uint64_t x)
{
    uint64_t count = 0;
    for (; x; x &= x - 1)
        count++;
    return count;
}

/* -1 if there is none. */
static uint64_t highest_bit(uint64_t x)
{
    uint64_t length = 0;
    for (; x; x >>= 1)
        length++;
    return length - 1;
}

/* Booleans too. Wrapping the result is left to constant_numeric. */
static bool evaluate_integer(const Lane *lane, uint64_t *bits)
{
    Scalar s = lane->scalar;
    uint64_t x = lane->x[0], y = lane->x[1], z = lane->x[2];
    uint32_t width = scalar_bits(s), shift = (uint32_t)(y % width);
    bool is_negative = is_less(s, x, 0);
    switch (lane->op) {
    case OP_NEG: *bits = 0 - x; break;
    case OP_ADD: *bits = x + y; break;
    case OP_SUB: *bits = x - y; break;
    case OP_SCALE:
    case OP_MUL: *bits = x * y; break;
    case OP_DIV: *bits = divide(s, x, y); break;
    case OP_MOD: *bits = modulo(s, x, y); break;
    case OP_NOT: *bits = s == SCALAR_BOOL ? !x : ~x; break;
    case OP_AND: *bits = x & y; break;
    case OP_OR: *bits = x | y; break;
    case OP_XOR: *bits = x ^ y; break;
    case OP_SHL: *bits = x << shift; break;
    case OP_SHR: *bits = is_negative ? ~(~x >> shift) : x >> shift; break;
    case OP_EQ: *bits = x == y; break;
    case OP_NE: *bits = x != y; break;
    case OP_LT: *bits = is_less(s, x, y); break;
    case OP_LE: *bits = !is_less(s, y, x); break;
    case OP_GT: *bits = is_less(s, y, x); break;
    case OP_GE: *bits = !is_less(s, x, y); break;
    case OP_ABS: *bits = magnitude(s, x); break;
    case OP_SIGN: *bits = is_negative ? UINT64_MAX : x != 0; break;
    case OP_MIN: *bits = is_less(s, y, x) ? y : x; break;
    case OP_MAX: *bits = is_less(s, x, y) ? y : x; break;
    case OP_CLAMP: *bits = clamp(s, x, y, z); break;
    case OP_ADD_CARRY: *bits = lane->member ? low_bits(x + y, width) < low_bits(x, width) : x + y; break;
    case OP_SUB_BORROW: *bits = lane->member ? x < y : x - y; break;
    case OP_MUL_EXTENDED: *bits = lane->member ? high_product(s, x, y) : x * y; break;
    case OP_BIT_EXTRACT: *bits = extract_field(s, x, y, z); break;
    case OP_BIT_INSERT: *bits = insert_field(s, x, y, z, lane->x[3]); break;
    case OP_BIT_REVERSE: *bits = reverse_bits(x, width); break;
    case OP_BIT_COUNT: *bits = count_bits(low_bits(x, width)); break;
    case OP_FIND_LSB: *bits = highest_bit(x & (0 - x)); break;
    case OP_FIND_MSB: *bits = highest_bit(is_negative ? ~x : x); break;
    default: return false;
    }
    return true;
}

static bool evaluate_lane(const Lane *lane, uint64_t *bits)
{
    if (lane->op == OP_CONVERT) {
        *bits = scalar_convert(lane->result, lane->scalar, lane->x[0]);
        return true;
    }
    return scalar_in(lane->scalar, SCALARS_FLOAT) ? evaluate_float(lane, bits) : evaluate_integer(lane, bits);
}

bool evaluate_components(const Operation *operation, uint32_t member, uint64_t *bits)
{
    Lane lane = {operation->op, operation->args[0]->type->scalar, operation->type->scalar, member};
    for (uint32_t i = 0; i < operation->type->scalar_count; i++) {
        /* A scalar operand serves every component. */
        for (uint32_t j = 0; j < MIN(operation->count, MOST_OPERANDS); j++)
            lane.x[j] = operation->args[j]->bits[MIN(i, operation->args[j]->count - 1)];
        if (!evaluate_lane(&lane, &bits[i]))
            return false;
    }
    return true;
}
