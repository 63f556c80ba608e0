/* Constants, the moves between uniform and varying values, choices, and the folding of operations. */
#include "back/wasm/graph.h"

static Value constant(Lanes *w, Scalar scalar, bool is_varying, uint64_t low, uint64_t high)
{
    return add_node(
        w, &(Node){NODE_CONSTANT, (uint8_t)scalar, is_varying, .is_pure = true, .bits = {low, high}});
}

Value of_bits(Lanes *w, Scalar scalar, uint64_t bits)
{
    uint32_t unused = 32 - MIN(scalar_bits(scalar), 32);
    if (scalar == SCALAR_F16)
        bits = scalar_from_double(SCALAR_F32, scalar_to_double(scalar, bits));
    else if (scalar == SCALAR_BOOL)
        bits = bits != 0;
    else if (!is_wide(scalar))
        bits = scalar_in(scalar, SCALARS_SIGNED) ? (uint32_t)((int32_t)(bits << unused) >> unused)
                                                 : (uint32_t)(bits << unused) >> unused;
    return constant(w, scalar, false, bits, 0);
}

Value of_number(Lanes *w, Scalar scalar, double number)
{
    return of_bits(w, scalar,
                   scalar_in(scalar, SCALARS_FLOAT) ? scalar_from_double(scalar, number)
                   : number < 0                     ? (uint64_t)(int64_t)number
                                                    : (uint64_t)number);
}

Value of_float(Lanes *w, float number)
{
    return of_number(w, SCALAR_F32, number);
}

Value of_int(Lanes *w, int32_t number)
{
    return constant(w, SCALAR_I32, false, (uint32_t)number, 0);
}

Value of_uint(Lanes *w, uint32_t number)
{
    return constant(w, SCALAR_U32, false, number, 0);
}

Value every_lane(Lanes *w)
{
    return of_bits(w, SCALAR_BOOL, true);
}

Value of_lanes(Lanes *w, Scalar scalar, uint32_t a, uint32_t b, uint32_t c, uint32_t d)
{
    return constant(w, scalar, true, (uint64_t)b << 32 | a, (uint64_t)d << 32 | c);
}

bool is_constant(Value value, uint64_t *bits)
{
    if (value->op != NODE_CONSTANT || value->is_varying)
        return false;
    if (bits && value->scalar == SCALAR_F16)
        *bits = scalar_from_double(SCALAR_F16, scalar_to_double(SCALAR_F32, value->bits[0]));
    else if (bits)
        *bits = scalar_in(value->scalar, SCALARS_SIGNED & ~SCALARS_64_BIT) ? (uint64_t)(int32_t)value->bits[0]
                                                                           : value->bits[0];
    return true;
}

/* Whether it is a uniform constant with these bits as wasm has them. */
static bool has_bits(Value value, uint64_t bits)
{
    return is_constant(value, NULL) && value->bits[0] == bits;
}

static Value alias(Lanes *w, Value value, Scalar scalar, Value first, uint32_t step)
{
    return new_node(w, &(Node){NODE_ALIAS, (uint8_t)scalar, value->is_varying, value->known, .arg_count = 1,
                               .args = &value, .first = first, .step = step});
}

Value retyped(Lanes *w, Value value, Scalar scalar)
{
    if (value->scalar == scalar)
        return value;
    if (value->op == NODE_CONSTANT)
        return constant(w, scalar, value->is_varying, value->bits[0], value->bits[1]);
    if (value->op == NODE_PAIR)
        return from_halves(w, retyped(w, value->args[0], scalar), value->args[1]);
    bool counts = value->first && (scalar == SCALAR_I32 || scalar == SCALAR_U32);
    return alias(w, value, scalar, counts ? retyped(w, value->first, scalar) : NULL, value->step);
}

Value with_progression(Lanes *w, Value value, Value first, uint32_t step)
{
    return value->known == KNOWN_NOW ? value : alias(w, value, value->scalar, first, step);
}

Value count_from(Lanes *w, Value first)
{
    return with_progression(w, add(w, first, of_lanes(w, first->scalar, 0, 1, 2, 3)), first, 1);
}

Value from_halves(Lanes *w, Value low, Value high)
{
    return new_node(w,
                    &(Node){NODE_PAIR, low->scalar, true, MAX(MAX(low->known, high->known), KNOWN_AT_START),
                            .arg_count = 2, .args = (Value[]){low, high}});
}

/* A bool as a lane has it. */
static Value as_lane(Lanes *w, Value value)
{
    return value->scalar == SCALAR_BOOL ? sub(w, of_int(w, 0), retyped(w, value, SCALAR_I32)) : value;
}

static WasmOp by_type(Value value, WasmOp of_i32, WasmOp of_i64, WasmOp of_f32, WasmOp of_f64)
{
    bool is_float = scalar_in(value->scalar, SCALARS_FLOAT);
    return is_wide(value->scalar) ? is_float ? of_f64 : of_i64 : is_float ? of_f32 : of_i32;
}

static Value splat(Lanes *w, Value value)
{
    Value lane = as_lane(w, value);
    if (lane->op == NODE_CONSTANT) {
        uint64_t word = is_wide(value->scalar) ? lane->bits[0] : lane->bits[0] << 32 | lane->bits[0];
        return constant(w, value->scalar, true, word, word);
    }
    return raw(w, by_type(value, WASM_I32X4_SPLAT, WASM_I64X2_SPLAT, WASM_F32X4_SPLAT, WASM_F64X2_SPLAT),
               value->scalar, lane, NULL, NULL);
}

Value spread(Lanes *w, Value value)
{
    if (value->is_varying)
        return value;
    value = splat(w, value);
    return is_wide(value->scalar) ? from_halves(w, value, value) : value;
}

Value half_of(Lanes *w, Value value, uint32_t half)
{
    return value->op == NODE_PAIR ? retyped(w, value->args[half], value->scalar)
           : value->is_varying    ? value
                                  : splat(w, value);
}

Value lane_of(Lanes *w, Value value, uint32_t lane)
{
    if (!value->is_varying)
        return value;
    if (value->first)
        return add(w, value->first, of_bits(w, value->scalar, (uint64_t)lane * value->step));
    bool has_halves = is_wide(value->scalar);
    WasmOp op = by_type(value, WASM_I32X4_EXTRACT_LANE, WASM_I64X2_EXTRACT_LANE, WASM_F32X4_EXTRACT_LANE,
                        WASM_F64X2_EXTRACT_LANE);
    Value found = raw_lane(w, op, value->scalar, has_halves ? half_of(w, value, lane / 2) : value, NULL,
                           has_halves ? lane % 2 : lane);
    return value->scalar == SCALAR_BOOL ? raw(w, WASM_I32_AND, SCALAR_BOOL, found, of_int(w, 1), NULL)
                                        : found;
}

static Value join(Lanes *w, const Value *lanes, uint32_t count)
{
    WasmOp op = by_type(lanes[0], WASM_I32X4_REPLACE_LANE, WASM_I64X2_REPLACE_LANE, WASM_F32X4_REPLACE_LANE,
                        WASM_F64X2_REPLACE_LANE);
    Value vector = splat(w, lanes[0]);
    for (uint32_t i = 1; i < count; i++)
        vector = raw_lane(w, op, vector->scalar, vector, as_lane(w, lanes[i]), i);
    return vector;
}

Value from_lanes(Lanes *w, const Value lanes[LANE_COUNT])
{
    Value low = join(w, lanes, is_wide(lanes[0]->scalar) ? 2 : LANE_COUNT);
    return is_wide(low->scalar) ? from_halves(w, low, join(w, lanes + 2, 2)) : low;
}

Value shuffle_lanes(Lanes *w, Value a, Value b, uint32_t lanes)
{
    uint8_t bytes[VECTOR_SIZE];
    for (uint32_t i = 0; i < VECTOR_SIZE; i++)
        bytes[i] = (uint8_t)(shuffle_lane(lanes, i / 4) * 4 + i % 4);
    return shuffle_bytes(w, a, b, bytes);
}

void transpose_lanes(Lanes *w, Value vectors[4])
{
    Value pairs[4];
    for (uint32_t i = 0; i < 4; i++)
        pairs[i] = shuffle_lanes(w, vectors[i & 2], vectors[i | 1], i & 1 ? 0x7362 : 0x5140);
    for (uint32_t i = 0; i < 4; i++)
        vectors[i] = shuffle_lanes(w, pairs[i / 2], pairs[i / 2 + 2], i & 1 ? 0x7632 : 0x5410);
}

static bool is_zero(Value value)
{
    return value->op == NODE_CONSTANT && !(value->bits[0] | value->bits[1]);
}

/* Among single vectors, or on a uniform condition among plain values. */
static Value choose_one(Lanes *w, Value condition, Value a, Value b)
{
    if (!condition->is_varying)
        return raw(w, WASM_SELECT, a->scalar, a, b, condition);
    if (is_zero(b) && has_bits(a, UINT32_MAX))
        return retyped(w, condition, a->scalar);
    if (is_zero(b))
        return raw(w, WASM_V128_AND, a->scalar, a, condition, NULL);
    if (is_zero(a))
        return raw(w, WASM_V128_AND, a->scalar, b, is_false(w, condition), NULL);
    if (a->scalar == SCALAR_BOOL && has_bits(a, true))
        return either(w, condition, b);
    return raw(w, WASM_V128_BITSELECT, a->scalar, a, b, condition);
}

Value choose(Lanes *w, Value condition, Value if_true, Value if_false)
{
    if (is_constant(condition, NULL) || if_true == if_false)
        return condition->bits[0] ? if_true : if_false;
    if (!condition->is_varying && !if_true->is_varying && !if_false->is_varying)
        return choose_one(w, condition, if_true, if_false);
    /* A `select` of vectors is a branch, and a mask that is known at the start costs only a load. */
    condition = spread(w, condition);
    if (!is_wide(if_true->scalar))
        return choose_one(w, condition, if_true, if_false);
    Value halves[2];
    for (uint32_t i = 0; i < 2; i++) {
        Value mask = shuffle_lanes(w, condition, condition, i ? 0x3322 : 0x1100), a = half_of(w, if_true, i);
        halves[i] = choose_one(w, mask, a, half_of(w, if_false, i));
    }
    return from_halves(w, halves[0], halves[1]);
}

Value lane_bits(Lanes *w, Value condition)
{
    if (!condition->is_varying)
        return op2_with(w, OP_MUL, retyped(w, condition, SCALAR_U32), 15);
    return raw(w, WASM_I32X4_BITMASK, SCALAR_U32, condition, NULL, NULL);
}

/* `op` compares the bits of the lanes with those of no lanes or of all. */
static Value compare_lanes(Lanes *w, Op op, Value condition, uint32_t bits)
{
    if (!condition->is_varying)
        return condition;
    bool is_negated = unaliased(condition)->op == WASM_V128_NOT;
    return op2_with(w, op, lane_bits(w, is_negated ? is_false(w, condition) : condition),
                    is_negated ? 15 - bits : bits);
}

Value any_lane(Lanes *w, Value condition)
{
    return compare_lanes(w, OP_NE, condition, 0);
}

Value all_lanes(Lanes *w, Value condition)
{
    return compare_lanes(w, OP_EQ, condition, 15);
}

static Value fold(Lanes *w, Op op, Scalar result, const Value *args, uint32_t count)
{
    Pool *pool = w->module->pool;
    const Constant *known[4];
    uint64_t bits[4];
    for (uint32_t i = 0; i < count; i++)
        if (!is_constant(args[i], &bits[i]))
            return NULL;
    for (uint32_t i = 0; i < count; i++)
        known[i] = constant_numeric(pool, type_scalar(args[i]->scalar), &bits[i]);
    const Constant *value = constant_evaluate(pool, op, type_scalar(result), known, count, 0);
    return value ? of_bits(w, result, value->bits[0]) : NULL;
}

/* Of integers and booleans. */
static Value shortcut(Lanes *w, Op op, Value a, Value b)
{
    if (op_is(op, OP_COMMUTES) && is_constant(a, NULL))
        return is_constant(b, NULL) ? NULL : shortcut(w, op, b, a);
    bool is_bool = a->scalar == SCALAR_BOOL;
    if (has_bits(b, 0) && (op == OP_ADD || op == OP_SUB || (op >= OP_OR && op <= OP_SHR)))
        return a;
    if (has_bits(b, 1) && (op == OP_MUL || op == OP_DIV || (is_bool && op == OP_AND)))
        return a;
    if (has_bits(b, 0) ? op == OP_MUL || op == OP_AND : has_bits(b, 1) && is_bool && op == OP_OR)
        return retyped(w, b, a->scalar);
    if (op != OP_MUL || !is_constant(b, NULL) || !is_power_of_two(b->bits[0]))
        return NULL;
    uint32_t shift = 0;
    while (b->bits[0] >> shift > 1)
        shift++;
    return op2_with(w, OP_SHL, a, shift);
}

/* Sums and multiples of the lane's number let neighbouring lanes share one access to memory. */
static Value follow_progression(Lanes *w, Op op, Value result, Value a, Value b)
{
    if (!(a->first || b->first) || (a->is_varying && !a->first) || (b->is_varying && !b->first))
        return result;
    uint32_t left = a->first ? a->step : 0, right = b->first ? b->step : 0, step;
    if (op == OP_ADD || op == OP_SUB)
        step = op == OP_ADD ? left + right : left - right;
    else if (op == OP_SHL && is_constant(b, NULL) && b->bits[0] < 32)
        step = left << b->bits[0];
    else if (op == OP_MUL && (is_constant(a, NULL) || is_constant(b, NULL)))
        step = a->first ? left * (uint32_t)b->bits[0] : right * (uint32_t)a->bits[0];
    else
        return result;
    Value first = lane_of(w, a, 0);
    return with_progression(w, result, op2(w, op, first, lane_of(w, b, 0)), step);
}

Value apply(Lanes *w, Op op, Scalar result, const Value *args, uint32_t count)
{
    enum { WORDS = 1 << SCALAR_I32 | 1 << SCALAR_U32 };
    Value a = args[0], found = fold(w, op, result, args, count);
    if (found)
        return found;
    if (op == OP_CONVERT &&
        (a->scalar == result || (scalar_in(a->scalar, WORDS) && scalar_in(result, WORDS))))
        return retyped(w, a, result);
    if (count != 2 || scalar_in(a->scalar, SCALARS_FLOAT))
        return compute(w, op, result, args);
    found = shortcut(w, op, a, args[1]);
    if (found)
        return retyped(w, found, result);
    found = compute(w, op, result, args);
    return scalar_in(result, WORDS) ? follow_progression(w, op, found, a, args[1]) : found;
}

static Scalar result_of(Op op, Value a)
{
    return op_info[op].shape == SHAPE_COMPARE ? SCALAR_BOOL : a->scalar;
}

Value op1(Lanes *w, Op op, Value a)
{
    return apply(w, op, result_of(op, a), &a, 1);
}

Value op2(Lanes *w, Op op, Value a, Value b)
{
    return apply(w, op, result_of(op, a), (Value[]){a, b}, 2);
}

Value op2_with(Lanes *w, Op op, Value a, int64_t b)
{
    return op2(w, op, a, of_number(w, a->scalar, (double)b));
}

Value add(Lanes *w, Value a, Value b)
{
    return op2(w, OP_ADD, a, b);
}

Value sub(Lanes *w, Value a, Value b)
{
    return op2(w, OP_SUB, a, b);
}

Value mul(Lanes *w, Value a, Value b)
{
    return op2(w, OP_MUL, a, b);
}

Value converted(Lanes *w, Value value, Scalar scalar)
{
    return apply(w, OP_CONVERT, scalar, &value, 1);
}

Value is_false(Lanes *w, Value condition)
{
    return op1(w, OP_NOT, condition);
}

Value both(Lanes *w, Value a, Value b)
{
    return op2(w, OP_AND, a, b);
}

Value either(Lanes *w, Value a, Value b)
{
    return op2(w, OP_OR, a, b);
}
