/* Expressions over specialization constants, kept to the forms that SPIR-V's OpSpecConstantOp and
 * OpSpecConstantComposite have for shaders. */
#include "core/evaluate.h"

static const Constant *defer(Pool *pool, const Operation *operation)
{
    const Constant **defaults = NEW_ARRAY(pool->arena, const Constant *, operation->count);
    for (uint32_t i = 0; i < operation->count; i++)
        defaults[i] = constant_default(operation->args[i]);
    const Constant *fallback = constant_evaluate(pool, operation->op, operation->type, defaults,
                                                 operation->count, operation->immediate);
    return fallback ? constant_operation(pool, operation, fallback) : NULL;
}

static const Constant *extract(Pool *pool, const Constant *whole, uint64_t wanted)
{
    uint32_t index = wanted < whole->type->length ? (uint32_t)wanted : 0;
    if (!constant_is_specialized(whole))
        return constant_part(pool, whole, index);
    if (whole->kind == CONSTANT_OPERATION && whole->op == OP_CONSTRUCT)
        return whole->parts[index];
    return defer(pool, &(Operation){OP_EXTRACT, type_part(whole->type, index), &whole, 1, index});
}

typedef struct Scalars {
    const Constant *items[MOST_COMPONENTS];
    uint32_t count, wanted;
} Scalars;

static void take_apart(Pool *pool, const Constant *value, Scalars *scalars)
{
    if (value->type->kind == TYPE_SCALAR && scalars->count < scalars->wanted)
        scalars->items[scalars->count++] = value;
    for (uint32_t i = 0; i < value->type->length && scalars->count < scalars->wanted; i++)
        take_apart(pool, extract(pool, value, i), scalars);
}

static const Constant *assemble(Pool *pool, const Type *type, const Constant *const *scalars)
{
    if (type->kind == TYPE_SCALAR)
        return scalars[0];
    const Type *part = type_part(type, 0);
    const Constant *parts[4];
    for (uint32_t i = 0; i < type->length; i++)
        parts[i] = assemble(pool, part, scalars + (size_t)i * part->scalar_count);
    return constant_apply(pool, OP_CONSTRUCT, type, parts, type->length, 0);
}

static bool takes_parts(const Operation *operation)
{
    for (uint32_t i = 0; i < operation->count; i++)
        if (operation->args[i]->type != type_part(operation->type, 0))
            return false;
    return operation->count == operation->type->length;
}

static const Constant *construct(Pool *pool, const Operation *operation)
{
    const Type *type = operation->type;
    if (type_is_aggregate(type) || takes_parts(operation))
        return defer(pool, &(Operation){OP_CONSTRUCT, type, operation->args, operation->count});
    if (operation->args[0]->type == type)
        return operation->args[0];
    /* Going round the operands again is what spreads a splat's. */
    Scalars scalars = {.wanted = type->scalar_count};
    for (uint32_t i = 0; scalars.count < scalars.wanted; i++)
        take_apart(pool, operation->args[i % operation->count], &scalars);
    return assemble(pool, type, scalars.items);
}

static bool can_defer(Op op, const Type *type, const Type *operand)
{
    if (type->kind > TYPE_VECTOR || operand->kind > TYPE_VECTOR)
        return false;
    if (op == OP_CONVERT)
        return type_is_of(type, SCALARS_FLOAT) == type_is_of(operand, SCALARS_FLOAT);
    if (op == OP_SHUFFLE || op == OP_SELECT)
        return true;
    return !type_is_of(operand, SCALARS_FLOAT) &&
           ((op >= OP_NEG && op <= OP_MOD) || (op >= OP_NOT && op <= OP_SHR) || (op >= OP_EQ && op <= OP_GE));
}

const Constant *constant_apply(Pool *pool, Op op, const Type *type, const Constant *const *args,
                               uint32_t count, uint32_t immediate)
{
    uint32_t known = 0;
    while (known < count && !constant_is_specialized(args[known]))
        known++;
    if (known == count)
        return constant_evaluate(pool, op, type, args, count, immediate);

    const Operation operation = {op, type, args, count, immediate};
    if (op == OP_CONSTRUCT || op == OP_FLATTEN || op == OP_SPLAT)
        return construct(pool, &operation);
    if (op == OP_EXTRACT)
        return extract(pool, args[0], immediate);
    if (op == OP_EXTRACT_AT && !constant_is_specialized(args[1]))
        return extract(pool, args[0], args[1]->bits[0]);
    if (op == OP_SELECT && known && args[0]->count == 1)
        return args[args[0]->bits[0] ? 1 : 2];
    if (op == OP_CONVERT && type == args[0]->type)
        return args[0];
    return can_defer(op, type, args[0]->type) ? defer(pool, &operation) : NULL;
}
