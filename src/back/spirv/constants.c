/* Declares constants, specialization constants, and operations on those. */
#include "back/spirv/writer.h"

static Id *slot_of(Writer *w, const Constant *constant)
{
    while (w->constants.count <= constant->id)
        vec_push(w->arena, &w->constants, 0);
    return &w->constants.items[constant->id];
}

static Id declare_scalar(Writer *w, const Constant *value, bool is_parameter)
{
    uint64_t bits = value->bits[0];
    Id type = type_id(w, value->type), id = new_id(w);
    if (value->type == TYPE_OF_BOOL)
        emit(w, &w->declarations,
             is_parameter ? (bits ? SpvOpSpecConstantTrue : SpvOpSpecConstantFalse)
                          : (bits ? SpvOpConstantTrue : SpvOpConstantFalse),
             WORDS(type, id));
    else
        emit(w, &w->declarations, is_parameter ? SpvOpSpecConstant : SpvOpConstant,
             (uint32_t[]){type, id, (uint32_t)bits, (uint32_t)(bits >> 32)},
             value->type->holds & SCALARS_64_BIT ? 4 : 3);
    return id;
}

static Id declare_composite(Writer *w, const Constant *constant)
{
    uint32_t count = constant->type->length, few[6];
    uint32_t *words = count <= 4 ? few : NEW_ARRAY(w->arena, uint32_t, count + 2);
    for (uint32_t i = 0; i < count; i++)
        words[i + 2] = constant_id(w, constant_part(w->module->pool, constant, i));
    words[0] = type_id(w, constant->type);
    words[1] = new_id(w);
    emit(w, &w->declarations, SpvOpConstantComposite, words, count + 2);
    return words[1];
}

static Id declare_operation(Writer *w, const Constant *constant)
{
    Id *args = NEW_ARRAY(w->arena, Id, constant->count);
    for (uint32_t i = 0; i < constant->count; i++)
        args[i] = constant_id(w, constant->parts[i]);
    bool was_in_constant = w->in_constant;
    w->in_constant = true;
    Id id = write_plain(w, constant->op, constant->type, constant->parts[0]->type, args, constant->count,
                        constant->immediate);
    w->in_constant = was_in_constant;
    return id;
}

static Id declare(Writer *w, const Constant *constant)
{
    Id id, type;
    need_arithmetic(w, constant->type);
    switch (constant->kind) {
    case CONSTANT_OPERATION: return declare_operation(w, constant);
    case CONSTANT_PARAMETER:
        id = declare_scalar(w, constant->fallback, true);
        emit_name(w, id, constant->name);
        decorate_with(w, id, SpvDecorationSpecId, constant->immediate);
        return id;
    case CONSTANT_STRING:
        id = new_id(w);
        emit_text(w, &w->strings, SpvOpString, &id, 1, constant->name, strlen(constant->name));
        return id;
    case CONSTANT_ZERO:
        /* SPIR-V has no null reference. No source can write one, so it stands for an unused value. */
        type = type_id(w, constant->type);
        id = new_id(w);
        emit(w, &w->declarations, constant->type->holds & HOLDS_REFERENCE ? SpvOpUndef : SpvOpConstantNull,
             WORDS(type, id));
        return id;
    default:
        return constant->type->kind == TYPE_SCALAR ? declare_scalar(w, constant, false)
                                                   : declare_composite(w, constant);
    }
}

/* Operations may chain without limit, so their operands are declared first from a stack. */
static void declare_operands(Writer *w, const Constant *root)
{
    VEC(const Constant *) stack = {0};
    vec_push(w->arena, &stack, root);
    while (stack.count) {
        const Constant *constant = vec_last(&stack);
        uint32_t waiting = stack.count;
        for (uint32_t i = 0; i < constant->count; i++)
            if (constant->parts[i]->kind == CONSTANT_OPERATION && !*slot_of(w, constant->parts[i]))
                vec_push(w->arena, &stack, constant->parts[i]);
        if (stack.count > waiting)
            continue;
        stack.count--;
        if (constant != root && !*slot_of(w, constant)) {
            Id id = declare(w, constant);
            *slot_of(w, constant) = id;
        }
    }
}

Id constant_id(Writer *w, const Constant *constant)
{
    Id id = *slot_of(w, constant);
    if (id)
        return id;
    if (constant->kind == CONSTANT_OPERATION)
        declare_operands(w, constant);
    id = declare(w, constant);
    return *slot_of(w, constant) = id;
}

Id integer_id(Writer *w, const Type *type, int64_t value)
{
    return constant_id(w, constant_integer(w->module->pool, type, value));
}
