/* Arrays that are declared without a size, and get it from their subscripts, from a later declaration or from
 * the stage's layout (GLSL 4.60, 4.1.9). Each has a type of its own, which is changed in place, so that the
 * expressions that were checked before then come to have the size too. */
#include "front/glsl/checker.h"

static bool has_type(const void *open, const void *type)
{
    return ((const OpenArray *)open)->type == type;
}

const Type *open_array(Checker *c, const Type *unsized)
{
    OpenArray *open = NEW(c->arena, OpenArray);
    open->type = type_open_array(c->pool, unsized->element);
    vec_push(c->arena, &c->open_arrays, open);
    table_add(c->arena, &c->open_array_index, hash_mix(0, open->type->id), open);
    return open->type;
}

OpenArray *find_open_array(Checker *c, const Type *type)
{
    return type->length ? NULL : table_find(&c->open_array_index, hash_mix(0, type->id), has_type, type);
}

void settle_array(Checker *c, Variable *variable, const Type *sized, Loc loc)
{
    OpenArray *open = find_open_array(c, variable->type);
    if (open && open->needed > sized->length)
        error_at(c, loc, DIAG_ARRAY_SIZE, "'%s' has %u elements, but was already used with subscript %u",
                 variable->name, sized->length, open->needed - 1);
    if (open)
        type_settle_array(open->type, sized->length);
    variable->type = sized;
}

void settle_open_arrays(Checker *c)
{
    vec_each (i, &c->open_arrays) {
        const OpenArray *open = c->open_arrays.items[i];
        if (open->type->length || open->stays_open)
            continue;
        type_settle_array(open->type, MAX(open->needed, 1));
        open->type->is_length_implied = true;
    }
}

void complete_array(const Type *type)
{
    if (type->kind != TYPE_ARRAY || !type->length || !(type->holds & HOLDS_UNSIZED))
        return;
    complete_array(type->element);
    if (type->element->holds & HOLDS_UNSIZED)
        return;
    /* It is made of an open array's type, so no other declaration shares it. */
    Type *array = (Type *)type;
    array->holds &= ~(uint32_t)HOLDS_UNSIZED;
    array->scalar_count = saturate_u32((uint64_t)type->length * type->element->scalar_count);
}
