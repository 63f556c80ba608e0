#include "link/assign.h"

#include "core/layout.h"

/* Numbers that are taken in one space: a set's bindings, or a direction's locations. */
typedef struct Range {
    uint32_t space;
    uint64_t start, end;
} Range;

/* Sorted by space and start; neighbours are joined, so a run of assignments stays one range. */
typedef VEC(Range) Ranges;

static void take(Arena *arena, Ranges *ranges, uint32_t space, uint64_t start, uint64_t count)
{
    uint32_t at = ranges->count;
    while (at && (ranges->items[at - 1].space > space ||
                  (ranges->items[at - 1].space == space && ranges->items[at - 1].start > start)))
        at--;
    if (at && ranges->items[at - 1].space == space && ranges->items[at - 1].end == start) {
        ranges->items[at - 1].end += count;
        return;
    }
    vec_reserve(arena, ranges, 1);
    memmove(ranges->items + at + 1, ranges->items + at, (ranges->count++ - at) * sizeof(Range));
    ranges->items[at] = (Range){space, start, start + count};
}

static uint32_t take_first_free(Arena *arena, Ranges *ranges, uint32_t space, uint64_t start, uint64_t count)
{
    vec_each (i, ranges) {
        const Range *range = &ranges->items[i];
        if (range->space == space && range->start < start + count)
            start = MAX(start, range->end);
    }
    take(arena, ranges, space, start, count);
    return saturate_u32(start);
}

/* NULL for what takes no locations. */
static const Type *located_type(const Inst *inst)
{
    const Global *global = inst->global;
    if ((global->storage != STORAGE_INPUT && global->storage != STORAGE_OUTPUT) ||
        global->decorations.builtin)
        return NULL;
    return global->decorations.flags & IS_ARRAYED ? inst->type->element : inst->type;
}

static bool has_member_locations(const Type *type)
{
    return type_is_block(type) && has_decoration(&type->record->members->decorations, DECO_LOCATION);
}

bool link_assign_locations(Module *module)
{
    Ranges ranges = {0};
    bool changed = false;
    vec_each (i, &module->globals) {
        const Global *global = module->globals.items[i]->global;
        const Type *type = located_type(module->globals.items[i]);
        if (type && has_decoration(&global->decorations, DECO_LOCATION))
            take(module->arena, &ranges, global->storage, global->decorations.values[DECO_LOCATION],
                 layout_location_count(type));
        for (uint32_t j = 0; type && has_member_locations(type) && j < type->length; j++) {
            const Member *member = &type->record->members[j];
            take(module->arena, &ranges, global->storage, member->decorations.values[DECO_LOCATION],
                 layout_location_count(member->type));
        }
    }
    vec_each (i, &module->globals) {
        Global *global = module->globals.items[i]->global;
        const Type *type = located_type(module->globals.items[i]);
        if (!type || has_decoration(&global->decorations, DECO_LOCATION) || has_member_locations(type))
            continue;
        set_decoration(
            &global->decorations, DECO_LOCATION,
            take_first_free(module->arena, &ranges, global->storage, 0, layout_location_count(type)));
        changed = true;
    }
    return changed;
}

static shale_resource_kind resource_kind(const Inst *inst)
{
    const Type *type = type_without_arrays(inst->type);
    if (inst->global->storage != STORAGE_RESOURCE)
        return inst->global->storage == STORAGE_UNIFORM ? SHALE_RESOURCE_UNIFORM_BUFFER
                                                        : SHALE_RESOURCE_STORAGE_BUFFER;
    if (type->kind == TYPE_SAMPLER)
        return SHALE_RESOURCE_SAMPLER;
    return type->image & IMAGE_STORAGE ? SHALE_RESOURCE_IMAGE : SHALE_RESOURCE_TEXTURE;
}

bool link_assign_bindings(Module *module, const shale_binding_base *bases, size_t base_count)
{
    Ranges ranges = {0};
    bool changed = false;
    vec_each (i, &module->globals) {
        const Decorations *decorations = &module->globals.items[i]->global->decorations;
        if (has_decoration(decorations, DECO_BINDING))
            take(module->arena, &ranges, decorations->values[DECO_SET], decorations->values[DECO_BINDING], 1);
    }
    vec_each (i, &module->globals) {
        const Inst *inst = module->globals.items[i];
        Decorations *decorations = &inst->global->decorations;
        if (inst->global->storage < STORAGE_RESOURCE || inst->global->storage > STORAGE_BUFFER ||
            has_decoration(decorations, DECO_BINDING) || decorations->flags & IS_HEAP)
            continue;
        uint32_t base = 0;
        for (size_t j = 0; j < base_count; j++)
            if (bases[j].kind == resource_kind(inst) &&
                (!bases[j].stage || bases[j].stage == module->execution.stage))
                base = bases[j].base;
        set_decoration(decorations, DECO_BINDING,
                       take_first_free(module->arena, &ranges, decorations->values[DECO_SET], base, 1));
        changed = true;
    }
    return changed;
}
