/* Operations on one component: conversions, and the choice of instructions. What WebAssembly has no
 * instruction for is left to functions.c, or else done for one lane after the other. */
#include "back/wasm/formula.h"
#include "back/wasm/graph.h"

#include <math.h>
#include <stdlib.h>

/* The columns of the tables. Booleans go as u32, and other narrow types are widened first. */
enum { AS_I32, AS_U32, AS_I64, AS_U64, AS_F32, AS_F64, COLUMN_COUNT };

typedef struct Instructions {
    uint16_t uniform, varying; /* WasmOp, or 0. */
} Instructions;

/* clang-format off */
#define BOTH(type, lanes, name)  {WASM_##type##_##name, WASM_##type##lanes##_##name}
#define FLOATS(name)    [AS_F32] = BOTH(F32, X4, name), BOTH(F64, X2, name)
#define INTEGERS(name)  BOTH(I32, X4, name), BOTH(I32, X4, name), BOTH(I64, X2, name), BOTH(I64, X2, name)
#define ORDERED(name)   BOTH(I32, X4, name##_S), BOTH(I32, X4, name##_U), BOTH(I64, X2, name##_S), {WASM_I64_##name##_U}
#define LOGICAL(name)   {WASM_I32_##name, WASM_V128_##name}, {WASM_I32_##name, WASM_V128_##name}, \
                        {WASM_I64_##name, WASM_V128_##name}, {WASM_I64_##name, WASM_V128_##name}
#define VECTOR(name)    {0, WASM_##name}

static const struct {
    uint16_t op;
    Instructions columns[COLUMN_COUNT];
} rows[] = {
    {OP_ADD,        {INTEGERS(ADD), FLOATS(ADD)}},
    {OP_MUL,        {INTEGERS(MUL), FLOATS(MUL)}},
    {OP_SUB,        {INTEGERS(SUB), FLOATS(SUB)}},
    {OP_DIV,        {FLOATS(DIV)}},
    {OP_NEG,        {VECTOR(I32X4_NEG), VECTOR(I32X4_NEG), VECTOR(I64X2_NEG), VECTOR(I64X2_NEG), FLOATS(NEG)}},
    {OP_NOT,        {VECTOR(V128_NOT), VECTOR(V128_NOT), VECTOR(V128_NOT), VECTOR(V128_NOT)}},
    {OP_AND,        {LOGICAL(AND)}},
    {OP_OR,         {LOGICAL(OR)}},
    {OP_XOR,        {LOGICAL(XOR)}},
    {OP_SHL,        {INTEGERS(SHL)}},
    {OP_SHR,        {BOTH(I32, X4, SHR_S), BOTH(I32, X4, SHR_U), BOTH(I64, X2, SHR_S), BOTH(I64, X2, SHR_U)}},
    {OP_EQ,         {INTEGERS(EQ), FLOATS(EQ)}},
    {OP_NE,         {INTEGERS(NE), FLOATS(NE)}},
    {OP_LT,         {ORDERED(LT), FLOATS(LT)}},
    {OP_LE,         {ORDERED(LE), FLOATS(LE)}},
    {OP_GT,         {ORDERED(GT), FLOATS(GT)}},
    {OP_GE,         {ORDERED(GE), FLOATS(GE)}},
    {OP_MIN,        {VECTOR(I32X4_MIN_S), VECTOR(I32X4_MIN_U)}},
    {OP_MAX,        {VECTOR(I32X4_MAX_S), VECTOR(I32X4_MAX_U)}},
    {OP_ABS,        {VECTOR(I32X4_ABS), {0}, VECTOR(I64X2_ABS), FLOATS(ABS)}},
    {OP_SQRT,       {FLOATS(SQRT)}},
    {OP_FLOOR,      {FLOATS(FLOOR)}},
    {OP_CEIL,       {FLOATS(CEIL)}},
    {OP_TRUNC,      {FLOATS(TRUNC)}},
    {OP_ROUND,      {FLOATS(NEAREST)}},
    {OP_ROUND_EVEN, {FLOATS(NEAREST)}},
};

#define EXTEND(sign)          {WASM_I64_EXTEND_I32_##sign, WASM_I64X2_EXTEND_LOW_I32X4_##sign}
#define INTO_FLOATS(sign)     {WASM_F32_CONVERT_I32_##sign, WASM_F32X4_CONVERT_I32X4_##sign}, \
                              {WASM_F64_CONVERT_I32_##sign, WASM_F64X2_CONVERT_LOW_I32X4_##sign}
#define TRUNCATE(from, lanes, suffix) \
    {WASM_I32_TRUNC_SAT_##from##_S, WASM_I32X4_TRUNC_SAT_##from##lanes##_S##suffix}, \
    {WASM_I32_TRUNC_SAT_##from##_U, WASM_I32X4_TRUNC_SAT_##from##lanes##_U##suffix}, \
    {WASM_I64_TRUNC_SAT_##from##_S}, {WASM_I64_TRUNC_SAT_##from##_U}

/* From the row's type to the column's. */
static const Instructions conversions[COLUMN_COUNT][COLUMN_COUNT] = {
    {[AS_I64] = EXTEND(S), EXTEND(S), INTO_FLOATS(S)},
    {[AS_I64] = EXTEND(U), EXTEND(U), INTO_FLOATS(U)},
    {{WASM_I32_WRAP_I64}, {WASM_I32_WRAP_I64}, [AS_F32] = {WASM_F32_CONVERT_I64_S}, {WASM_F64_CONVERT_I64_S}},
    {{WASM_I32_WRAP_I64}, {WASM_I32_WRAP_I64}, [AS_F32] = {WASM_F32_CONVERT_I64_U}, {WASM_F64_CONVERT_I64_U}},
    {TRUNCATE(F32, X4, ), [AS_F64] = {WASM_F64_PROMOTE_F32, WASM_F64X2_PROMOTE_LOW_F32X4}},
    {TRUNCATE(F64, X2, _ZERO), {WASM_F32_DEMOTE_F64, WASM_F32X4_DEMOTE_F64X2_ZERO}},
};
/* clang-format on */

/* Of two halves: the low words of their 64-bit lanes, and their first two 32-bit lanes. */
enum { LOW_WORDS = 0x6420, FIRST_TWO = 0x5410, LAST_TWO = 0x3232 };

static uint32_t column_of(Scalar scalar)
{
    return scalar == SCALAR_BOOL ? AS_U32 : scalar - SCALAR_I32 - (scalar > SCALAR_F16);
}

/* The type that holds it. */
static Scalar widened(Scalar scalar)
{
    return scalar_bits(scalar) >= 32           ? scalar
           : scalar == SCALAR_F16              ? SCALAR_F32
           : scalar_in(scalar, SCALARS_SIGNED) ? SCALAR_I32
                                               : SCALAR_U32;
}

static Value lane_by_lane(Lanes *w, Op op, Scalar result, Value a, Value b)
{
    Value lanes[LANE_COUNT];
    for (uint32_t i = 0; i < LANE_COUNT; i++) {
        Value first = lane_of(w, a, i);
        lanes[i] = apply(w, op, result, (Value[]){first, b ? lane_of(w, b, i) : NULL}, b ? 2 : 1);
    }
    return from_lanes(w, lanes);
}

static Value vector_instruction(Lanes *w, WasmOp op, Scalar result, Value a, Value b)
{
    if (!is_wide(a->scalar))
        return raw(w, op, result, a, b, NULL);
    Value halves[2];
    for (uint32_t i = 0; i < 2; i++) {
        Value half = half_of(w, a, i);
        halves[i] = raw(w, op, result, half, b && is_wide(b->scalar) ? half_of(w, b, i) : b, NULL);
    }
    return is_wide(result)
               ? from_halves(w, halves[0], halves[1])
               : shuffle_lanes(w, halves[0], halves[1], result == SCALAR_BOOL ? LOW_WORDS : FIRST_TWO);
}

Value bounded(Lanes *w, Op op, Value x, Value limit)
{
    if (!x->is_varying && !limit->is_varying)
        return choose(w, op2(w, op == OP_MIN ? OP_LT : OP_GT, limit, x), limit, x);
    WasmOp least = is_wide(x->scalar) ? WASM_F64X2_PMIN : WASM_F32X4_PMIN;
    return vector_instruction(w, least + (op == OP_MAX), x->scalar, x, limit);
}

/* Adding m rounds, as its last place is that of the half. The last two factors overflow just
 * where a half does. */
static Value rounded_to_half(Lanes *w, Value value)
{
    Value shift = of_number(w, value->scalar, is_wide(value->scalar) ? 0x1p42 : 0x1p13);
    Value rounded = formula(w,
                            "m = at_most(at_least(a & inf, 0.00006103515625), 65536) * b;"
                            "f32((abs(a) + m - m) | a & -0.0) * 0x77800000 * 0x07800000",
                            value, shift);
    return retyped(w, rounded, SCALAR_F16);
}

Value half_to_float(Lanes *w, Value bits)
{
    return retyped(w,
                   formula(w,
                           "h = u32(a); m = float((h & 0x7fff) << 13) * 0x77800000;"
                           "m | (m >= 65536 ? f32(inf) : 0) | float((h & 0x8000) << 16)",
                           bits),
                   SCALAR_F16);
}

Value float_to_half(Lanes *w, Value half)
{
    return formula(w, "x = f32(a); bits(x * 0x07800000) >> 13 & 0x7fff | bits(x) >> 16 & 0x8000", half);
}

Value reinterpreted(Lanes *w, Value value, Scalar scalar)
{
    Scalar from = value->scalar;
    if (from == scalar)
        return value;
    if (from == SCALAR_F16)
        return converted(w, float_to_half(w, value), scalar);
    if (scalar == SCALAR_F16)
        return half_to_float(w, value);
    bool is_float = scalar_in(scalar, SCALARS_FLOAT);
    if (is_float == scalar_in(from, SCALARS_FLOAT))
        return converted(w, value, scalar);
    uint64_t bits;
    if (is_constant(value, &bits))
        return of_bits(w, scalar, bits);
    if (value->is_varying)
        return retyped(w, value, scalar);
    return raw(w, WASM_I32_REINTERPRET_F32 + 2 * is_float + is_wide(scalar), scalar, value, NULL, NULL);
}

static Value narrowed(Lanes *w, Value value, Scalar to)
{
    if (to == SCALAR_F16)
        return rounded_to_half(w, value->scalar == SCALAR_F64 ? value : converted(w, value, SCALAR_F32));
    const char *text = scalar_in(to, SCALARS_SIGNED) ? "i32(a) << b >> b" : "i32(a) & u32(-1) >> b";
    return retyped(w, formula(w, text, value, of_uint(w, 32 - scalar_bits(to))), to);
}

/* Whether the instruction that made a varying u32 evidently cleared its top bit. */
static bool fits_in_i32(Value value)
{
    value = unaliased(value);
    if (value->op != WASM_I32X4_SHR_U && value->op != WASM_V128_AND)
        return false;
    const uint64_t *bits = value->args[1]->bits;
    return value->args[1]->op == NODE_CONSTANT &&
           (value->op == WASM_V128_AND ? !((bits[0] | bits[1]) & 0x8000000080000000) : bits[0] % 32 != 0);
}

static Value convert(Lanes *w, Value value, Scalar to)
{
    Scalar from = value->scalar;
    if (from == to)
        return value;
    if (to == SCALAR_BOOL)
        return op2_with(w, OP_NE, value, 0);
    if (from == SCALAR_BOOL)
        return formula(w, "b ? a : 0", of_number(w, to, 1), value);
    if (widened(from) != from)
        return converted(w, retyped(w, value, widened(from)), to);
    if (widened(to) != to)
        return narrowed(w, value, to);
    if (from == SCALAR_U32 && fits_in_i32(value))
        from = SCALAR_I32; /* x86 takes eight instructions to make floats of unsigned lanes. */
    Instructions ops = conversions[column_of(from)][column_of(to)];
    if (!ops.uniform)
        return retyped(w, value, to);
    if (!value->is_varying)
        return raw(w, ops.uniform, to, value, NULL, NULL);
    if (ops.uniform == WASM_I32_WRAP_I64) {
        Value low = retyped(w, half_of(w, value, 0), to);
        return shuffle_lanes(w, low, retyped(w, half_of(w, value, 1), to), LOW_WORDS);
    }
    if (!ops.varying)
        return lane_by_lane(w, OP_CONVERT, to, value, NULL);
    if (!is_wide(to))
        return vector_instruction(w, ops.varying, to, value, NULL);
    Value low = raw(w, ops.varying, to, value, NULL, NULL);
    return from_halves(w, low, raw(w, ops.varying, to, shuffle_lanes(w, value, value, LAST_TWO), NULL, NULL));
}

static Value in_other_type(Lanes *w, Op op, const Value *operands, Scalar scalar)
{
    Value args[FORMULA_OPERANDS] = {0};
    uint32_t count = op_info[op].operand_count;
    for (uint32_t i = 0; i < count; i++)
        args[i] = i && op_info[op].shape == SHAPE_MAP ? operands[i] : converted(w, operands[i], scalar);
    if (op == OP_SHL || op == OP_SHR)
        args[1] = op2_with(w, OP_AND, args[1], scalar_bits(operands[0]->scalar) - 1);
    return apply(w, op, op_info[op].shape == SHAPE_COMPARE ? SCALAR_BOOL : scalar, args, count);
}

static bool has_exact_reciprocal(Value value)
{
    uint64_t bits;
    int exponent;
    return scalar_in(value->scalar, SCALARS_FLOAT) && is_constant(value, &bits) &&
           fabs(frexp(scalar_to_double(value->scalar, bits), &exponent)) == 0.5 && abs(exponent) < 126;
}

/* Its result may need converting. */
static Value compute_somehow(Lanes *w, Op op, Scalar result, const Value *args)
{
    Value a = args[0], b = args[1];
    Scalar scalar = a->scalar;
    if (op >= OP_BIT_EXTRACT) /* These know the type's width. */
        return integer_function(w, op, args);
    /* Vulkan asks no more of doubles than of floats. */
    if (scalar == SCALAR_F64 && op >= OP_SIN && op <= OP_LOG2)
        return in_other_type(w, op, args, SCALAR_F32);
    if (widened(scalar) != scalar)
        return in_other_type(w, op, args, widened(scalar));

    if (op == OP_DIV && has_exact_reciprocal(b))
        return formula(w, "a * (1 / b)", a, b);

    Instructions ops = {0};
    for (uint32_t i = 0; i < COUNT_OF(rows) && !ops.uniform && !ops.varying; i++)
        if (rows[i].op == op)
            ops = rows[i].columns[column_of(scalar)];
    bool is_varying = a->is_varying || (b && b->is_varying), is_shift = op == OP_SHL || op == OP_SHR;
    if (is_shift)
        b = converted(w, b, is_wide(scalar) && !is_varying ? SCALAR_U64 : SCALAR_U32);
    if (!is_varying && ops.uniform)
        return raw(w, ops.uniform, result, a, b, NULL);
    if (is_varying && ops.varying && !(is_shift && b->is_varying))
        return vector_instruction(w, ops.varying, result, a, b);
    Value value = (scalar_in(scalar, SCALARS_FLOAT) ? float_function : integer_function)(w, op, args);
    assert(value || is_varying);
    return value ? value : lane_by_lane(w, op, result, a, b);
}

Value compute(Lanes *w, Op op, Scalar result, const Value *args)
{
    Value operands[FORMULA_OPERANDS] = {0};
    memcpy(operands, args, op_info[op].operand_count * sizeof(Value));
    if (op == OP_CONVERT)
        return convert(w, args[0], result);
    Value value = compute_somehow(w, op == OP_SCALE ? OP_MUL : op, result, operands);
    return value->scalar == result ? value : converted(w, value, result);
}
