/* Interns constants. */
#include "core/evaluate.h"

#include <math.h>

static Constant *add_constant(Pool *pool, const Constant *model, uint32_t hash)
{
    Constant *constant = arena_alloc_raw(pool->arena, sizeof *constant);
    *constant = *model;
    constant->id = pool->constant_count++;
    table_add(pool->arena, &pool->constants, hash, constant);
    return constant;
}

/* The components follow their constant, so that one cache line serves a look-up. */
typedef struct Numeric {
    Constant constant;
    uint64_t bits[];
} Numeric;

typedef struct NumericKey {
    const Type *type;
    uint64_t bits[MOST_COMPONENTS];
} NumericKey;

static inline bool matches_numeric(const void *item, const void *key)
{
    const Numeric *a = item;
    const NumericKey *b = key;
    if (a->constant.type != b->type || a->constant.kind != CONSTANT_NUMERIC)
        return false;
    for (uint32_t i = 0; i < a->constant.count; i++)
        if (a->bits[i] != b->bits[i])
            return false;
    return true;
}

const Constant *constant_numeric(Pool *pool, const Type *type, const uint64_t *bits)
{
    NumericKey key;
    key.type = type;
    uint32_t count = type->scalar_count, hash = type->id;
    for (uint32_t i = 0; i < count; i++) {
        key.bits[i] = scalar_wrap(type->scalar, bits[i]);
        hash = hash_mix(hash, key.bits[i]);
    }
    const Constant *found = table_find(&pool->constants, hash, matches_numeric, &key);
    if (found)
        return found;
    Numeric *added = arena_alloc_raw(pool->arena, sizeof *added + count * sizeof *bits);
    added->constant =
        (Constant){type, CONSTANT_NUMERIC, .id = pool->constant_count++, .count = count, .bits = added->bits};
    for (uint32_t i = 0; i < count; i++)
        added->bits[i] = key.bits[i];
    table_add(pool->arena, &pool->constants, hash, added);
    return &added->constant;
}

static bool matches_parts(const void *item, const void *key)
{
    const Constant *a = item, *b = key;
    if (a->type != b->type || a->kind != b->kind || a->op != b->op || a->immediate != b->immediate ||
        a->count != b->count)
        return false;
    for (uint32_t i = 0; i < a->count; i++)
        if (a->parts[i] != b->parts[i])
            return false;
    return true;
}

static const Constant *intern_parts(Pool *pool, Constant model)
{
    uint32_t hash = hash_mix(model.type->id, (uint64_t)model.immediate << 32 | model.op);
    for (uint32_t i = 0; i < model.count; i++)
        hash = hash_mix(hash, model.parts[i]->id);
    const Constant *found = table_find(&pool->constants, hash, matches_parts, &model);
    if (found)
        return found;
    if (model.count)
        model.parts = arena_copy(pool->arena, model.parts, model.count * sizeof(Constant *));
    return add_constant(pool, &model, hash);
}

static bool is_zero(const Constant *constant)
{
    return constant->kind == CONSTANT_ZERO || constant_is_all(constant, 0);
}

const Constant *constant_aggregate(Pool *pool, const Type *type, const Constant *const *parts)
{
    for (uint32_t i = 0; i < type->length; i++)
        if (!is_zero(parts[i]))
            return intern_parts(
                pool,
                (Constant){.type = type, .kind = CONSTANT_AGGREGATE, .count = type->length, .parts = parts});
    return constant_zero(pool, type);
}

const Constant *constant_operation(Pool *pool, const Operation *operation, const Constant *fallback)
{
    return intern_parts(pool, (Constant){.type = operation->type,
                                         .kind = CONSTANT_OPERATION,
                                         .op = (uint16_t)operation->op,
                                         .count = operation->count,
                                         .immediate = operation->immediate,
                                         .fallback = fallback,
                                         .parts = operation->args});
}

static bool matches_string(const void *item, const void *key)
{
    const Constant *a = item, *b = key;
    return a->kind == CONSTANT_STRING && a->count == b->count && memcmp(a->name, b->name, a->count) == 0;
}

const Constant *constant_string(Pool *pool, const char *text, size_t length)
{
    Constant model = {.type = &fixed_types[TYPE_ID_STRING],
                      .kind = CONSTANT_STRING,
                      .count = (uint32_t)length,
                      .name = length ? text : ""};
    uint32_t hash = name_hash(model.name, length);
    const Constant *found = table_find(&pool->constants, hash, matches_string, &model);
    if (found)
        return found;
    model.name = arena_string(pool->arena, model.name, length);
    return add_constant(pool, &model, hash);
}

const Constant *constant_parameter(Pool *pool, const char *name, uint32_t id, const Constant *fallback)
{
    Constant *constant = NEW(pool->arena, Constant);
    *constant = (Constant){.type = fallback->type,
                           .kind = CONSTANT_PARAMETER,
                           .id = pool->constant_count++,
                           .immediate = id,
                           .fallback = fallback,
                           .name = name ? arena_string(pool->arena, name, strlen(name)) : NULL};
    return constant;
}

static const Constant *repeat_component(Pool *pool, const Type *type, uint64_t component)
{
    uint64_t bits[MOST_COMPONENTS];
    bits[0] = component;
    for (uint32_t i = 1; i < type->scalar_count; i++)
        bits[i] = component;
    return constant_numeric(pool, type, bits);
}

const Constant *constant_zero(Pool *pool, const Type *type)
{
    return type_is_numeric(type) ? repeat_component(pool, type, 0)
                                 : intern_parts(pool, (Constant){.type = type, .kind = CONSTANT_ZERO});
}

const Constant *constant_integer(Pool *pool, const Type *type, int64_t value)
{
    return repeat_component(pool, type, scalar_convert(type->scalar, SCALAR_I64, (uint64_t)value));
}

const Constant *constant_float(Pool *pool, const Type *type, double value)
{
    return repeat_component(pool, type, scalar_from_double(type->scalar, value));
}

const Constant *constant_part(Pool *pool, const Constant *constant, uint32_t index)
{
    const Type *part = type_part(constant->type, index);
    switch (constant->kind) {
    case CONSTANT_NUMERIC:
        return constant_numeric(pool, part, constant->bits + (size_t)index * part->scalar_count);
    case CONSTANT_AGGREGATE: return constant->parts[index];
    default: return constant_zero(pool, part);
    }
}

bool constant_is_all(const Constant *constant, double value)
{
    if (constant->kind != CONSTANT_NUMERIC)
        return false;
    for (uint32_t i = 1; i < constant->count; i++)
        if (constant->bits[i] != constant->bits[0])
            return false;
    double first = scalar_to_double(constant->type->scalar, constant->bits[0]);
    return first == value && !signbit(first) == !signbit(value);
}
