/* Locations and bindings for what the source leaves without, around those that it states. */
#include "core/layout.h"
#include "link/pairing.h"

/* Numbers that are taken in one space: a set's bindings, or the locations between two stages. */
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

static bool is_taken(const Ranges *ranges, uint32_t space, uint64_t number)
{
    vec_each (i, ranges)
        if (ranges->items[i].space == space && ranges->items[i].start <= number &&
            number < ranges->items[i].end)
            return true;
    return false;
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

static void take_locations(Arena *arena, Ranges *ranges, const Declaration *varying)
{
    const Type *type = varying->type;
    if (located_by(varying) == varying->decorations) {
        take(arena, ranges, 0, varying->decorations->values[DECO_LOCATION], layout_location_count(type));
        return;
    }
    for (uint32_t i = 0; located_by(varying) && i < type->length; i++)
        take(arena, ranges, 0, type->record->members[i].decorations.values[DECO_LOCATION],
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
                       take_first_free(arena, ranges, 0, 0, layout_location_count(declaration.type)));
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

static shale_resource_kind resource_kind(const Declaration *uniform)
{
    const Type *type = type_without_arrays(uniform->type);
    if (uniform->storage != STORAGE_RESOURCE)
        return uniform->storage == STORAGE_UNIFORM ? SHALE_RESOURCE_UNIFORM_BUFFER
                                                   : SHALE_RESOURCE_STORAGE_BUFFER;
    if (type->kind == TYPE_SAMPLER)
        return SHALE_RESOURCE_SAMPLER;
    return type->image & IMAGE_STORAGE ? SHALE_RESOURCE_IMAGE : SHALE_RESOURCE_TEXTURE;
}

/* Bindings or uniform locations. A uniform has the same number in all stages. */
typedef struct Numbering {
    DecorationValue which;
    bool is_opengl;               /* An array takes a binding for each element. */
    const shale_options *options; /* For the bases of bindings. */
    Ranges taken;
    Directory numbered; /* Their Decorations. */
} Numbering;

/* How many numbers it takes; 0 if it has none. */
static uint32_t number_count(const Numbering *numbering, const Declaration *uniform)
{
    Storage storage = uniform->storage;
    bool is_counter = type_without_arrays(uniform->type) == TYPE_OF_COUNTER;
    if (numbering->which == DECO_LOCATION)
        return storage == STORAGE_LOOSE || (storage == STORAGE_RESOURCE && !is_counter)
                   ? layout_uniform_location_count(uniform->type)
                   : 0;
    if (storage < STORAGE_RESOURCE || storage > STORAGE_BUFFER || uniform->decorations->flags & IS_HEAP ||
        is_counter)
        return 0;
    return numbering->is_opengl ? type_element_count(uniform->type) : 1;
}

static uint32_t first_number(const Numbering *numbering, const Declaration *uniform, Stage stage)
{
    return numbering->options ? options_binding_base(numbering->options, stage, resource_kind(uniform)) : 0;
}

static void number_uniform(Numbering *numbering, const Module *module, Inst *global, bool assigns)
{
    Declaration uniform = declaration_of_global(global);
    Decorations *decorations = &global->global->decorations;
    DecorationValue which = numbering->which;
    uint32_t count = number_count(numbering, &uniform), set = decorations->values[DECO_SET];
    if (!count || has_decoration(decorations, which) == assigns)
        return;
    Stage owner = decorations->flags & IS_SUBROUTINE ? module->execution.stage : 0;
    void **slot = directory_slot(&numbering->numbered,
                                 (uint64_t)set << 32 | owner << 8 | resource_kind(&uniform), uniform.name);
    const Decorations *namesake = *slot;
    /* OpenGL numbers each kind of resource apart, and lets samplers share a unit. In one of Vulkan's sets the
     * first keeps the number, and the others are given new ones. */
    if (!assigns && !namesake && which == DECO_BINDING && !numbering->is_opengl &&
        dialect_is_opengl(module->source.dialect) &&
        is_taken(&numbering->taken, set, decorations->values[which])) {
        clear_decoration(decorations, which);
        return;
    }
    if (!assigns)
        take(module->arena, &numbering->taken, set, decorations->values[which], count);
    else if (namesake)
        set_decoration(decorations, which, namesake->values[which]);
    else
        set_decoration(decorations, which,
                       take_first_free(module->arena, &numbering->taken, set,
                                       first_number(numbering, &uniform, module->execution.stage), count));
    *slot = decorations;
}

static void number_uniforms(const Program *program, Numbering *numbering)
{
    numbering->numbered.arena = program->stages[0]->arena;
    /* The first round finds the numbers that are taken. */
    for (uint32_t i = 0; i < 2 * program->count; i++) {
        const Module *module = program->stages[i < program->count ? i : i - program->count];
        vec_each (j, &module->globals)
            number_uniform(numbering, module, module->globals.items[j], i >= program->count);
    }
}

void link_assign_uniform_locations(const Program *program)
{
    number_uniforms(program, &(Numbering){DECO_LOCATION});
}

void link_assign_bindings(const Program *program, const Target *target, const shale_options *options)
{
    number_uniforms(program, &(Numbering){DECO_BINDING, target->is_opengl, options});
}

void link_add_binding_bases(const Module *module, const shale_options *options)
{
    Numbering numbering = {DECO_BINDING, .options = options};
    for (uint32_t i = 0; options->binding_base_count && !module->source.is_hlsl && i < module->globals.count;
         i++) {
        Declaration uniform = declaration_of_global(module->globals.items[i]);
        Decorations *decorations = &module->globals.items[i]->global->decorations;
        if (number_count(&numbering, &uniform) && has_decoration(decorations, DECO_BINDING))
            decorations->values[DECO_BINDING] += first_number(&numbering, &uniform, module->execution.stage);
    }
}

/* What tells one resource of HLSL from another. Each file has its own $Globals, and each entry point $Params.
 */
static void **resource_slot(Directory *directory, const Module *module, const Declaration *uniform)
{
    const Type *block = type_without_arrays(uniform->type);
    Text key = {0};
    text_printf(module->arena, &key, "%s %u", uniform->name, uniform->storage);
    for (uint32_t i = 0; *uniform->name == '$' && i < block->length; i++)
        text_printf(module->arena, &key, " %s %u", block->record->members[i].name,
                    block->record->members[i].decorations.values[DECO_OFFSET]);
    uint64_t owner = strcmp(uniform->name, "$Params") == 0 ? module->execution.stage : 0;
    return directory_slot(directory, owner << 32 | uniform->decorations->values[DECO_SET],
                          text_string(module->arena, &key));
}

/* Vulkan has one space of bindings for all of Direct3D's letters. */
static void warn_of_overlap(Directory *holders, const Module *module, Inst *global)
{
    Declaration uniform = declaration_of_global(global);
    const uint32_t *values = uniform.decorations->values;
    void **slot = directory_slot(holders, (uint64_t)values[DECO_SET] << 32 | values[DECO_BINDING], "");
    Declaration other = declaration_of_global(*slot ? *slot : (*slot = global));
    if (strcmp(descriptor_kind(&uniform), descriptor_kind(&other)) == 0)
        return;
    diag_warning(module->context, uniform.loc, DIAG_OVERLAP,
                 "'%s' and '%s' both have binding %u of set %u; part them with -fvk-t-shift or its kin",
                 uniform.name, other.name, values[DECO_BINDING], values[DECO_SET]);
    *slot = global;
}

/* One that the source does not bind keeps its number if it can, and else takes the next that is free. */
void link_join_bindings(const Program *program, const Target *target)
{
    Arena *arena = program->stages[0]->arena;
    Directory numbered = {arena}, moved = {arena}, holders = {arena};
    Ranges taken = {0};
    for (uint32_t i = 0; i < 2 * program->count; i++) {
        const Module *module = program->stages[i < program->count ? i : i - program->count];
        bool assigns = i >= program->count;
        vec_each (j, &module->globals) {
            Inst *global = module->globals.items[j];
            Decorations *decorations = &global->global->decorations;
            if (!has_decoration(decorations, DECO_BINDING) || !(decorations->flags & IS_BY_ORDER) == assigns)
                continue;
            Declaration uniform = declaration_of_global(global);
            uint32_t set = decorations->values[DECO_SET], *binding = &decorations->values[DECO_BINDING];
            void **namesake = resource_slot(&numbered, module, &uniform);
            if (!assigns) {
                take(arena, &taken, set, *binding, 1);
                *namesake = binding;
                if (module->source.is_hlsl && target_has(target, HAS_DESCRIPTOR_SETS))
                    warn_of_overlap(&holders, module, global);
                continue;
            }
            /* Views of one resource share a number. */
            void **view = directory_slot(&moved, (uint64_t)set << 32 | *binding,
                                         stage_info[module->execution.stage].name);
            const uint32_t *settled = *view ? *view : *namesake;
            *binding = settled ? *settled : take_first_free(arena, &taken, set, *binding, 1);
            *view = *namesake = binding;
            decorations->flags &= ~(uint32_t)IS_BY_ORDER;
        }
    }
}
