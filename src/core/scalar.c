/* The formats of components, and conversion among them. */
#include "core/evaluate.h"

#include <math.h>

enum { HALF_SIGN = 0x8000, HALF_INFINITY = 0x7c00, HALF_NAN = 0x7e00, HALF_FRACTION_BITS = 10 };
enum { HALF_LEAST_EXPONENT = -14, HALF_UNIT = 1 << HALF_FRACTION_BITS };

static double half_to_double(uint64_t bits)
{
    int exponent = (int)((bits & HALF_INFINITY) >> HALF_FRACTION_BITS), fraction = (int)(bits % HALF_UNIT);
    double magnitude = ldexp(exponent ? HALF_UNIT + fraction : fraction,
                             MAX(exponent, 1) - 1 + HALF_LEAST_EXPONENT - HALF_FRACTION_BITS);
    if ((bits & HALF_INFINITY) == HALF_INFINITY)
        magnitude = fraction ? NAN : INFINITY;
    return bits & HALF_SIGN ? -magnitude : magnitude;
}

static uint64_t half_from_double(double value)
{
    uint64_t sign = signbit(value) ? HALF_SIGN : 0;
    double magnitude = fabs(value);
    if (magnitude >= 0x1p16)
        return sign | HALF_INFINITY;
    int exponent = magnitude ? MAX(ilogb(magnitude), HALF_LEAST_EXPONENT) : HALF_LEAST_EXPONENT;
    /* The leading one is added into the exponent, and so is a carry from rounding. */
    uint64_t significand = (uint64_t)rint(ldexp(magnitude, HALF_FRACTION_BITS - exponent));
    return sign | ((uint64_t)(exponent - HALF_LEAST_EXPONENT) * HALF_UNIT + significand);
}

static uint64_t bits_of_float(float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static uint64_t bits_of_double(double value)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static uint64_t truncate_to_integer(double value)
{
    if (value < 0)
        return (uint64_t)(int64_t)MAX(value, -0x1p63);
    return value < 0x1p64 ? (uint64_t)value : UINT64_MAX;
}

double scalar_to_double(Scalar scalar, uint64_t bits)
{
    union {
        uint32_t bits;
        float value;
    } narrow = {(uint32_t)bits};
    union {
        uint64_t bits;
        double value;
    } wide = {bits};
    switch (scalar) {
    case SCALAR_F16: return half_to_double(bits);
    case SCALAR_F32: return narrow.value;
    case SCALAR_F64: return wide.value;
    default: return scalar_in(scalar, SCALARS_SIGNED) ? (double)(int64_t)bits : (double)bits;
    }
}

/* Hosts differ in the NaN that they compute, and the output must not. */
uint64_t scalar_from_double(Scalar scalar, double value)
{
    switch (scalar) {
    case SCALAR_BOOL: return value != 0;
    case SCALAR_F16: return isnan(value) ? HALF_NAN : half_from_double(value);
    case SCALAR_F32: return isnan(value) ? 0x7fc00000 : bits_of_float((float)value);
    case SCALAR_F64: return isnan(value) ? 0x7ff8000000000000 : bits_of_double(value);
    default: return isnan(value) ? 0 : scalar_wrap(scalar, truncate_to_integer(value));
    }
}

uint64_t scalar_convert(Scalar to, Scalar from, uint64_t bits)
{
    if (to == from)
        return bits;
    if (!scalar_in(from, SCALARS_FLOAT)) {
        if (!scalar_in(to, SCALARS_FLOAT))
            return scalar_wrap(to, bits);
        /* By way of a double, a 64-bit integer would be rounded twice. */
        if (to == SCALAR_F32)
            return bits_of_float(scalar_in(from, SCALARS_SIGNED) ? (float)(int64_t)bits : (float)bits);
    }
    return scalar_from_double(to, scalar_to_double(from, bits));
}
