/* What the files of the intrinsics share: the rows of their table, and a call that is being built. */
#ifndef SHALE_FRONT_HLSL_INTRINSIC_SITE_H
#define SHALE_FRONT_HLSL_INTRINSIC_SITE_H

#include "front/hlsl/intrinsics.h"

/* The shapes that a function's generic type may have. A scalar always stands for any of them. */
typedef enum Shapes {
    EACH_ROW,       /* Any; a matrix is worked on row by row. */
    EACH_COMPONENT, /* Any; the recipe sees only scalars. */
    WHOLE,          /* Any. */
    ANY_VECTOR,
    ANY_MATRIX,
    ONE,
    TWO,
    THREE,
    FOUR,
    AS_WRITTEN, /* There is no generic type: the recipe checks the arguments. */
} Shapes;

/* What its components may be. Others are converted, except from OF_16_BITS on. */
typedef enum Elements {
    ANYTHING,
    NUMBERS,
    INTEGERS,
    REALS,
    FLOATS, /* Not double. */
    OF_16_BITS,
    OF_32_BITS,
    DOUBLES,
} Elements;

/* How a result is made. */
/* clang-format off */
typedef enum Recipe {
    DO_OPERATION, /* The row's, on all the arguments. */
    /* intrinsic_math.c */
    DO_ABS, DO_SIGN, DO_SATURATE, DO_RCP, DO_LOG10, DO_POW, DO_ATAN2, DO_MAD, DO_FMOD, DO_LDEXP, DO_FREXP, DO_MODF,
    DO_SINCOS, DO_ISFINITE, DO_ISNORMAL, DO_LIT, DO_DST, DO_NOISE, DO_COLOR_TO_BYTES, DO_DOT, DO_DOT2ADD,
    DO_REDUCE, DO_TRANSPOSE, DO_DETERMINANT,
    /* intrinsic_bits.c */
    DO_BITCAST, DO_JOIN_DOUBLE, DO_SPLIT_DOUBLE, DO_FROM_HALF, DO_TO_HALF, DO_SCAN_BITS, DO_REVERSE_BITS,
    DO_ADD_UINT64, DO_MSAD4, DO_DOT4ADD, DO_UNPACK, DO_PACK, DO_PACK_CLAMPED,
    /* intrinsic_waves.c */
    DO_BUILTIN, DO_IS_HELPER, DO_COUNT_LANES, DO_QUAD_READ, DO_QUAD_VOTE, DO_MATCH, DO_MULTI_PREFIX,
    /* intrinsic_effects.c */
    DO_CLIP, DO_NONUNIFORM, DO_BARRIER, DO_CLOCK,
    /* intrinsic_state.c */
    DO_SAMPLE_COUNT, DO_SAMPLE_POSITION, DO_TESS_FACTORS, DO_INTERPOLATE,
    /* These take their arguments as written. */
    DO_MUL, DO_SELECT, DO_INTERLOCKED, DO_PRINT,
} Recipe;
/* clang-format on */

typedef enum Where { ANYWHERE, IN_PIXELS, WITH_DERIVATIVES, IN_GROUPS, IN_HULLS } Where;

/* A signature has a letter for the result, then one for each parameter; those after '>' are `out`. T is the
 * generic type and t its component. In T's shape: B bool, I int, U uint, F float, D double, H half, S
 * int16_t, W uint16_t and L uint64_t; in lower case these are scalars. v is void, m uint4, n uint2 and p
 * float2. */
typedef struct Intrinsic {
    const char *name;
    char signature[8];
    uint8_t shapes, elements, recipe;
    uint8_t model, where, op;
    uint16_t immediate;
} Intrinsic;

enum { MOST_PARAMETERS = 5 };

/* One row or component of a call, or all of it. */
typedef struct Site {
    Hlsl *h;
    const Intrinsic *row;
    Loc loc;
    const HlslType *generic;
    const Type *result;
    Expr *setup;
    /* Converted, and free to be used any number of times. A recipe sets those that are `out`. */
    Expr *args[MOST_PARAMETERS];
    uint32_t count;
} Site;

/* Its first operand is to become the part of an input that it is a copy of. */
typedef struct Interpolation {
    Expr *operation;
    const Routine *routine;
    const char *name;
} Interpolation;

/* What waits for the entry point. */
typedef struct IntrinsicState {
    Variable *sample_count;
    Variable *partitioning; /* The least factor, the greatest, and whether they are whole. */
    VEC(Interpolation) interpolations;
} IntrinsicState;

/* intrinsic_site.c. These build on core types. */
Expr *hlsl_site_share(Site *s, Expr *value);
/* `second` may be NULL. */
Expr *hlsl_site_typed(Site *s, Op op, const Type *type, Expr *first, Expr *second);
/* The result has the type of `first`, or is boolean for a comparison. */
Expr *hlsl_site_apply(Site *s, Op op, Expr *first, Expr *second);
/* The second operand has this number in every component. */
Expr *hlsl_site_with(Site *s, Op op, Expr *first, double second);
Expr *hlsl_site_number(Site *s, const Type *type, double number);
Expr *hlsl_site_convert(Site *s, Expr *value, Scalar scalar);
Expr *hlsl_site_select(Site *s, Expr *condition, Expr *if_true, Expr *if_false);
Expr *hlsl_site_part(Site *s, Expr *vector, uint32_t index);
Expr *hlsl_site_vector(Site *s, Expr *const *scalars, uint32_t count);
/* Joins the components of a scalar or a vector with `op`. */
Expr *hlsl_site_reduce(Site *s, Op op, Expr *value);
/* The row's operation and immediate. */
Expr *hlsl_site_operation(Site *s, const Type *type, Expr *const *args, uint32_t count);

/* intrinsics.c */
/* Reports that the function does not take this argument. `wanted` is such as "a vector". */
Value *hlsl_refuse_argument(Hlsl *h, const Call *call, uint32_t index, const char *wanted);

Expr *hlsl_math_recipe(Site *s);
Expr *hlsl_bits_recipe(Site *s);
Expr *hlsl_wave_recipe(Site *s);
Expr *hlsl_effect_recipe(Site *s);
Expr *hlsl_state_recipe(Site *s);
void hlsl_find_interpolants(Hlsl *h);
Value *hlsl_call_mul(Hlsl *h, const Call *call);
Value *hlsl_call_atomic(Hlsl *h, const Intrinsic *row, const Call *call);
Value *hlsl_call_print(Hlsl *h, const Call *call);

#endif
