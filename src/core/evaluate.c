/* The evaluator's entry, and the operations that only move or compare parts. */
#include "core/evaluate.h"

/* Storing one element spells out all the others, so longer arrays of zeros are left for run time. */
enum { LONGEST_EXPANDED_ZERO = 1024 };

static void concatenate(const Operation *operation, uint64_t *bits)
{
    uint32_t filled = 0;
    for (uint32_t i = 0; i < operation->count; i++)
        for (uint32_t j = 0; j < operation->args[i]->count && filled < operation->type->scalar_count; j++)
            bits[filled++] = operation->args[i]->bits[j];
}

static uint64_t component_at(const Constant *matrix, uint32_t column, uint32_t row, uint64_t outside)
{
    const Type *type = matrix->type;
    return column < type->columns && row < type->rows ? matrix->bits[column * type->rows + row] : outside;
}

static bool count_true(const Constant *vector, uint32_t at_least)
{
    uint64_t count = 0;
    for (uint32_t i = 0; i < vector->count; i++)
        count += vector->bits[i];
    return count >= at_least;
}

static bool pick_component(const Operation *operation, uint32_t column, uint32_t row, uint64_t *bits)
{
    const Constant *const *args = operation->args;
    switch (operation->op) {
    case OP_SPLAT: *bits = args[0]->bits[0]; return true;
    case OP_DIAGONAL: *bits = column == row ? args[0]->bits[0] : 0; return true;
    case OP_TRANSPOSE: *bits = component_at(args[0], row, column, 0); return true;
    case OP_SELECT: *bits = args[args[0]->bits[row] ? 1 : 2]->bits[row]; return true;
    case OP_ANY: *bits = count_true(args[0], 1); return true;
    case OP_ALL: *bits = count_true(args[0], args[0]->count); return true;
    case OP_RESIZE:
        *bits =
            component_at(args[0], column, row, scalar_from_double(operation->type->scalar, column == row));
        return true;
    case OP_SHUFFLE: {
        uint32_t lane = shuffle_lane(operation->immediate, row);
        *bits = component_at(args[lane / 4], 0, lane % 4, 0);
        return true;
    }
    default: return false;
    }
}

static bool evaluate_moves(const Operation *operation, uint64_t *bits)
{
    if (operation->op == OP_CONSTRUCT || operation->op == OP_FLATTEN) {
        concatenate(operation, bits);
        return true;
    }
    for (uint32_t column = 0; column < operation->type->columns; column++)
        for (uint32_t row = 0; row < operation->type->rows; row++)
            if (!pick_component(operation, column, row, bits++))
                return false;
    return true;
}

static const Constant *extract(Pool *pool, const Constant *whole, uint64_t index)
{
    return constant_part(pool, whole, index < whole->type->length ? (uint32_t)index : 0);
}

static const Constant *insert(Pool *pool, const Constant *whole, const Constant *part, uint64_t index)
{
    const Type *type = whole->type;
    if (index >= type->length)
        return whole;
    if (type_is_numeric(type)) {
        uint64_t bits[MOST_COMPONENTS];
        memcpy(bits, whole->bits, whole->count * sizeof *bits);
        memcpy(bits + index * part->count, part->bits, part->count * sizeof *bits);
        return constant_numeric(pool, type, bits);
    }
    if ((type->holds & HOLDS_SPECIALIZED) ||
        (whole->kind == CONSTANT_ZERO && type->length > LONGEST_EXPANDED_ZERO))
        return NULL;
    const Constant **parts = NEW_ARRAY(pool->arena, const Constant *, type->length);
    for (uint32_t i = 0; i < type->length; i++)
        parts[i] = i == index ? part : constant_part(pool, whole, i);
    return constant_aggregate(pool, type, parts);
}

static bool components_equal(const Constant *a, const Constant *b)
{
    Scalar scalar = a->type->scalar;
    for (uint32_t i = 0; i < a->count; i++)
        if (scalar_in(scalar, SCALARS_FLOAT)
                ? scalar_to_double(scalar, a->bits[i]) != scalar_to_double(scalar, b->bits[i])
                : a->bits[i] != b->bits[i])
            return false;
    return true;
}

static bool matches_ids(const void *item, const void *key)
{
    return *(const uint64_t *)item == *(const uint64_t *)key;
}

/* Identity does not decide, for NaN and -0.0. Parts are shared, so `compared` keeps the walk from meeting a
 * pair twice. */
static bool values_equal(Pool *pool, Table *compared, const Constant *a, const Constant *b)
{
    if (a->kind == CONSTANT_NUMERIC)
        return components_equal(a, b);
    if (!(a->type->holds & SCALARS_FLOAT) || (a == b && a->kind == CONSTANT_ZERO))
        return a == b;
    uint64_t ids = (uint64_t)a->id << 32 | b->id;
    uint32_t hash = hash_mix(a->id, ids);
    if (table_find(compared, hash, matches_ids, &ids))
        return true;
    for (uint32_t i = 0; i < a->type->length; i++)
        if (!values_equal(pool, compared, constant_part(pool, a, i), constant_part(pool, b, i)))
            return false;
    table_add(pool->arena, compared, hash, arena_copy(pool->arena, &ids, sizeof ids));
    return true;
}

static const Constant *evaluate_pair(Pool *pool, const Operation *operation)
{
    const Constant *halves[2];
    for (uint32_t member = 0; member < 2; member++) {
        uint64_t bits[MOST_COMPONENTS];
        Operation half = *operation;
        half.type = type_part(operation->type, member);
        if (!evaluate_components(&half, member, bits))
            return NULL;
        halves[member] = constant_numeric(pool, half.type, bits);
    }
    return constant_aggregate(pool, operation->type, halves);
}

static const Constant *evaluate_numbers(Pool *pool, const Operation *operation)
{
    const Type *type = operation->type;
    for (uint32_t i = 0; i < operation->count; i++)
        if (operation->args[i]->kind != CONSTANT_NUMERIC)
            return NULL;
    if (!operation->count || !op_is(operation->op, OP_PURE))
        return NULL;
    if (type->kind == TYPE_STRUCT && type->record->is_pair)
        return evaluate_pair(pool, operation);
    uint64_t bits[MOST_COMPONENTS] = {0};
    bool is_known = type_is_numeric(type) &&
                    (evaluate_moves(operation, bits) || evaluate_components(operation, 0, bits) ||
                     evaluate_packing(operation, bits) || evaluate_geometry(operation, bits));
    return is_known ? constant_numeric(pool, type, bits) : NULL;
}

const Constant *constant_evaluate(Pool *pool, Op op, const Type *type, const Constant *const *args,
                                  uint32_t count, uint32_t immediate)
{
    if (op >= OP_DDX && op <= OP_FWIDTH_COARSE)
        return constant_zero(pool, type);
    if (op == OP_CONSTRUCT && type_is_aggregate(type))
        return constant_aggregate(pool, type, args);
    if (op == OP_SELECT && args[0]->count == 1)
        return args[args[0]->bits[0] ? 1 : 2];
    switch (op) {
    case OP_EXTRACT: return extract(pool, args[0], immediate);
    case OP_EXTRACT_AT: return extract(pool, args[0], args[1]->bits[0]);
    case OP_INSERT: return insert(pool, args[0], args[1], immediate);
    case OP_INSERT_AT: return insert(pool, args[0], args[1], args[2]->bits[0]);
    case OP_SAME:
    case OP_DIFFERENT:
        return constant_integer(pool, type,
                                values_equal(pool, &(Table){0}, args[0], args[1]) == (op == OP_SAME));
    default: return evaluate_numbers(pool, &(Operation){op, type, args, count, immediate});
    }
}
