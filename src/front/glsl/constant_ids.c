/* The ids of specialization constants: those that are stated, and those that a module leaves to `auto`. */
#include "front/glsl/checker.h"

static bool has_id(const void *parameter, const void *id)
{
    return ((const Constant *)parameter)->immediate == *(const uint32_t *)id;
}

const Constant *declare_constant_id(Checker *c, const char *name, uint32_t id, const Constant *value, Loc loc)
{
    const Constant *earlier = table_find(&c->constant_ids, hash_mix(0, id), has_id, &id);
    const Constant *parameter = constant_parameter(c->pool, name, id, value);
    if (earlier)
        error_at(c, loc, DIAG_OVERLAP, "constant_id %u is already taken by '%s'", id, earlier->name);
    else if (id != AUTOMATIC_ID)
        table_add(c->arena, &c->constant_ids, hash_mix(0, id), (void *)parameter);
    vec_push(c->arena, &c->unit->parameters, parameter);
    return parameter;
}

static bool has_name(const void *parameter, const void *name)
{
    return strcmp(((const Constant *)parameter)->name, name) == 0;
}

void glsl_assign_constant_ids(Arena *arena, const Unit *const *units, uint32_t count)
{
    Table ids = {0}, names = {0};
    uint32_t next = 0;
    for (size_t i = 0; i < (size_t)2 * count; i++) {
        const Unit *unit = units[i < count ? i : i - count];
        /* First those that state their ids. */
        vec_each (j, &unit->parameters) {
            Constant *parameter = (Constant *)unit->parameters.items[j];
            if ((parameter->immediate == AUTOMATIC_ID) != (i >= count) || !parameter->name)
                continue;
            uint32_t hash = name_hash(parameter->name, strlen(parameter->name));
            const Constant *namesake = table_find(&names, hash, has_name, parameter->name);
            while (i >= count && table_find(&ids, hash_mix(0, next), has_id, &next))
                next++;
            if (i >= count)
                parameter->immediate = namesake ? namesake->immediate : next;
            if (!namesake)
                table_add(arena, &names, hash, parameter);
            table_add(arena, &ids, hash_mix(0, parameter->immediate), parameter);
        }
    }
}
