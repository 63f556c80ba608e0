/* Constants, and expressions over specialization constants. Equal constants are one object. */
#ifndef SHALE_CORE_CONSTANT_H
#define SHALE_CORE_CONSTANT_H

#include "core/ops.h"
#include "core/type.h"

typedef enum ConstantKind {
    CONSTANT_NUMERIC,   /* `bits`: the components, column by column. */
    CONSTANT_AGGREGATE, /* `parts` of an array or struct, none of them specialized. */
    CONSTANT_ZERO,      /* An array, struct or reference that is all zeros; no AGGREGATE is. */
    CONSTANT_STRING,    /* `name` is the text. */
    CONSTANT_PARAMETER, /* A specialization constant: `name`, and its id in `immediate`. */
    CONSTANT_OPERATION, /* `op` on `parts`, of which some are specialized. */
} ConstantKind;

enum { MOST_COMPONENTS = 16 };

struct Constant {
    const Type *type;
    uint8_t kind; /* ConstantKind */
    uint16_t op;  /* Op */
    uint32_t id;  /* Dense, for side tables. A constant's parts have lower ids than it has. */
    uint32_t count;
    uint32_t immediate;
    /* Only if specialized: the value when every specialization constant keeps its default. */
    const Constant *fallback;
    union {
        const char *name;
        /* Integers are extended to 64 bits by their signedness; floats are in their own format. */
        const uint64_t *bits;
        const Constant *const *parts;
    };
};

SHARED_INLINE bool constant_is_specialized(const Constant *constant)
{
    return constant->fallback != NULL;
}

SHARED_INLINE const Constant *constant_default(const Constant *constant)
{
    return constant->fallback ? constant->fallback : constant;
}

/* These copy what they are given. Integers are wrapped to the type's width. */
const Constant *constant_numeric(Pool *pool, const Type *type, const uint64_t *bits);
const Constant *constant_aggregate(Pool *pool, const Type *type, const Constant *const *parts);
const Constant *constant_string(Pool *pool, const char *text, size_t length);
/* Each call makes a new one. */
const Constant *constant_parameter(Pool *pool, const char *name, uint32_t id, const Constant *fallback);

/* Of any type that has values. */
const Constant *constant_zero(Pool *pool, const Type *type);
/* Every component of a numeric type, whatever its scalar type, is this number. */
const Constant *constant_integer(Pool *pool, const Type *type, int64_t value);
const Constant *constant_float(Pool *pool, const Type *type, double value);

/* The part that type_part names, of a constant that is not specialized. */
const Constant *constant_part(Pool *pool, const Constant *constant, uint32_t index);
/* Whether it is numeric, not specialized, and every component is this number. -0.0 is not 0. */
bool constant_is_all(const Constant *constant, double value);

/* A component's bits as a number, and back, rounding to nearest even. */
double scalar_to_double(Scalar scalar, uint64_t bits);
uint64_t scalar_from_double(Scalar scalar, double value);

/* What a pure operation gives at run time, on operands that are not specialized and fit its shape; NULL if
 * the operation has no constant form. Where the language leaves the result undefined (division by zero, a
 * shift or an index out of range) it gives some value of the type. Derivatives of a constant are zero.
 * Here OP_EXTRACT_AT takes any composite but a struct, and OP_SELECT with a scalar condition any type. */
const Constant *constant_evaluate(Pool *pool, Op op, const Type *type, const Constant *const *args,
                                  uint32_t count, uint32_t immediate);

/* Like constant_evaluate, but operands may be specialized. The result is then a CONSTANT_OPERATION, or NULL
 * where the operation must wait for run time. Those that need not wait: CONSTRUCT, SPLAT, EXTRACT, SHUFFLE,
 * SELECT of scalars and vectors, CONVERT among integers and booleans or among floats (not matrices), and on
 * integers and booleans NEG to MOD, NOT to SHR, and EQ to GE. A SPLAT becomes a CONSTRUCT, and a
 * CONSTRUCT has exactly one operand for each part of its type. */
const Constant *constant_apply(Pool *pool, Op op, const Type *type, const Constant *const *args,
                               uint32_t count, uint32_t immediate);

#endif
