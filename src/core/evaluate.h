/* What the files behind constant.h share. Nothing outside src/core includes this. */
#ifndef SHALE_CORE_EVALUATE_H
#define SHALE_CORE_EVALUATE_H

#include "core/constant.h"

typedef struct Operation {
    Op op;
    const Type *type;
    const Constant *const *args;
    uint32_t count, immediate;
} Operation;

static inline uint64_t low_bits(uint64_t bits, uint32_t count)
{
    return count < 64 ? bits & (((uint64_t)1 << count) - 1) : bits;
}

static inline uint64_t sign_extend(uint64_t bits, uint32_t count)
{
    uint64_t sign = (uint64_t)1 << (count - 1);
    return (low_bits(bits, count) ^ sign) - sign;
}

/* The form in which a Constant keeps a component. */
static inline uint64_t scalar_wrap(Scalar scalar, uint64_t bits)
{
    if (scalar == SCALAR_BOOL)
        return bits != 0;
    uint32_t width = scalar_bits(scalar);
    return scalar_in(scalar, SCALARS_SIGNED) ? sign_extend(bits, width) : low_bits(bits, width);
}

uint64_t scalar_convert(Scalar to, Scalar from, uint64_t bits);

/* A double is so much wider than the other formats that +, -, *, / and sqrt may be done in it and rounded. */
static inline double scalar_round(Scalar scalar, double value)
{
    return scalar == SCALAR_F32   ? (float)value
           : scalar == SCALAR_F64 ? value
                                  : scalar_to_double(scalar, scalar_from_double(scalar, value));
}

/* Each fills in the result's components, or returns false if the operation is not one of its own. Of an
 * operation that gives a pair, `member` chooses the half. */
bool evaluate_components(const Operation *operation, uint32_t member, uint64_t *bits);
bool evaluate_geometry(const Operation *operation, uint64_t *bits);
bool evaluate_packing(const Operation *operation, uint64_t *bits);

const Constant *constant_operation(Pool *pool, const Operation *operation, const Constant *fallback);

#endif
