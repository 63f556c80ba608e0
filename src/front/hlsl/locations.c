/* Gives locations to the inputs and outputs that state none. */
#include "core/layout.h"
#include "front/hlsl/signature.h"

static uint32_t location_count(const Variable *variable)
{
    return layout_location_count(variable->decorations.flags & IS_ARRAYED ? variable->type->element
                                                                          : variable->type);
}

typedef VEC(Variable *) Variables;

/* The variable that has any of the locations that this one would take, or NULL. */
static const Variable *occupant(const Variables *placed, const Variable *variable, uint32_t location)
{
    vec_each (i, placed) {
        const Variable *other = placed->items[i];
        const uint32_t *values = other->decorations.values;
        if (values[DECO_INDEX] == variable->decorations.values[DECO_INDEX] &&
            values[DECO_LOCATION] < location + location_count(variable) &&
            location < values[DECO_LOCATION] + location_count(other))
            return other;
    }
    return NULL;
}

/* As in `dxc -spirv`: in the order of declaration, but alphabetically between hull and domain shaders, which
 * have control points and patch constants in different orders. */
void hlsl_assign_locations(Hlsl *h, Storage storage)
{
    bool is_alphabetical =
        h->stage == (storage == STORAGE_INPUT ? SHALE_STAGE_TESS_EVALUATION : SHALE_STAGE_TESS_CONTROL);
    Variables placed = {0}, waiting = {0};
    vec_each (i, &h->unit->interface) {
        Variable *variable = h->unit->interface.items[i];
        if (variable->storage != storage || variable->decorations.builtin)
            continue;
        if (has_decoration(&variable->decorations, DECO_LOCATION)) {
            const Variable *other = occupant(&placed, variable, variable->decorations.values[DECO_LOCATION]);
            if (other) {
                error_at(h, variable->loc, DIAG_OVERLAP, "location %u is already in use",
                         MAX(variable->decorations.values[DECO_LOCATION],
                             other->decorations.values[DECO_LOCATION]));
                note_at(h, other->loc, "it is first used here");
            }
            vec_push(h->arena, &placed, variable);
            continue;
        }
        uint32_t at = waiting.count;
        vec_push(h->arena, &waiting, variable);
        for (; is_alphabetical && at; at--) {
            int order = strcmp(waiting.items[at - 1]->name, variable->name);
            if (order < 0 || (!order && variable->decorations.flags & IS_PATCH))
                break;
            waiting.items[at] = waiting.items[at - 1];
        }
        waiting.items[at] = variable;
    }
    uint32_t next = 0;
    vec_each (i, &waiting) {
        for (const Variable *other; (other = occupant(&placed, waiting.items[i], next));)
            next = other->decorations.values[DECO_LOCATION] + location_count(other);
        set_decoration(&waiting.items[i]->decorations, DECO_LOCATION, next);
        next += location_count(waiting.items[i]);
    }
}
