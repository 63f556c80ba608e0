/* Locations for the inputs and outputs that the source leaves without, around those that it states. */
#include "core/layout.h"
#include "link/pairing.h"
#include "link/ranges.h"

static void take_locations(Arena *arena, Ranges *ranges, const Declaration *varying)
{
    const Type *type = varying->type;
    if (located_by(varying) == varying->decorations) {
        ranges_take(arena, ranges, 0, varying->decorations->values[DECO_LOCATION],
                    layout_location_count(type));
        return;
    }
    for (uint32_t i = 0; located_by(varying) && i < type->length; i++)
        ranges_take(arena, ranges, 0, type->record->members[i].decorations.values[DECO_LOCATION],
                    layout_location_count(type_part(type, i)));
}

/* Those whose length a specialization decides come last, so that it moves no other. */
static InstList varyings_of(const Module *module, Storage direction)
{
    InstList varyings = {0};
    for (int round = 0; module && round < 2; round++) {
        vec_each (i, &module->globals) {
            Declaration declaration = declaration_of_global(module->globals.items[i]);
            if (declares_varying(&declaration, direction) &&
                !(declaration.type->holds & HOLDS_SPECIALIZED) == !round)
                vec_push(module->arena, &varyings, module->globals.items[i]);
        }
    }
    return varyings;
}

static void share_location(Inst *varying, const Inst *partner)
{
    Declaration own = declaration_of_global(varying), other = declaration_of_global(partner);
    const Decorations *located = located_by(&other);
    if (!located || located_by(&own))
        return;
    for (DecorationValue i = DECO_LOCATION; i <= DECO_COMPONENT; i++)
        if (has_decoration(located, i))
            set_decoration(&varying->global->decorations, i, located->values[i]);
}

static void locate(Arena *arena, Ranges *ranges, Inst *varying)
{
    Declaration declaration = declaration_of_global(varying);
    if (!located_by(&declaration))
        set_decoration(&varying->global->decorations, DECO_LOCATION,
                       ranges_take_free(arena, ranges, 0, 0, layout_location_count(declaration.type)));
}

/* Either stage may be NULL. */
static void assign_between(Arena *arena, const Module *producer, const Module *consumer)
{
    InstList outputs = varyings_of(producer, STORAGE_OUTPUT), inputs = varyings_of(consumer, STORAGE_INPUT);
    Directory directory = {arena};
    Ranges ranges = {0};
    vec_each (i, &outputs) {
        Declaration output = declaration_of_global(outputs.items[i]);
        take_locations(arena, &ranges, &output);
        if (inputs.count)
            directory_add_output(&directory, &output, outputs.items[i]);
    }
    vec_each (i, &inputs) {
        Declaration input = declaration_of_global(inputs.items[i]);
        take_locations(arena, &ranges, &input);
        inputs.items[i]->data = outputs.count ? directory_find_output(&directory, &input) : NULL;
        if (inputs.items[i]->data)
            share_location(inputs.items[i]->data, inputs.items[i]);
    }
    vec_each (i, &outputs)
        locate(arena, &ranges, outputs.items[i]);
    vec_each (i, &inputs) {
        if (inputs.items[i]->data)
            share_location(inputs.items[i], inputs.items[i]->data);
        locate(arena, &ranges, inputs.items[i]);
    }
}

void link_assign_outer_locations(const Program *program)
{
    for (uint32_t i = 0; i < program->count; i++) {
        const Module *module = program->stages[i];
        if (!i || !link_feeds_next(program, i - 1))
            assign_between(module->arena, NULL, module);
        if (!link_feeds_next(program, i))
            assign_between(module->arena, module, NULL);
    }
}

void link_assign_inner_locations(const Program *program)
{
    for (uint32_t i = 0; i < program->count; i++)
        if (link_feeds_next(program, i))
            assign_between(program->stages[i]->arena, program->stages[i], program->stages[i + 1]);
}
