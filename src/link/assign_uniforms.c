/* Bindings and locations for the uniforms that the source leaves without, around those that it states. */
#include "core/layout.h"
#include "link/pairing.h"
#include "link/ranges.h"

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
        ranges_have(&numbering->taken, set, decorations->values[which])) {
        clear_decoration(decorations, which);
        return;
    }
    if (!assigns)
        ranges_take(module->arena, &numbering->taken, set, decorations->values[which], count);
    else if (namesake)
        set_decoration(decorations, which, namesake->values[which]);
    else
        set_decoration(decorations, which,
                       ranges_take_free(module->arena, &numbering->taken, set,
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

static bool is_read_only_buffer(const Declaration *uniform)
{
    const Type *block = type_without_arrays(uniform->type);
    return uniform->storage == STORAGE_BUFFER && block->length &&
           block->record->members->decorations.flags & IS_READONLY;
}

/* Whether the letters of their registers differ, and one descriptor cannot be meant for both. */
static bool collide(const Declaration *a, const Declaration *b)
{
    if (a->type->kind == TYPE_ARRAY && !a->type->length && b->type->kind == TYPE_ARRAY && !b->type->length)
        return false;
    return strcmp(descriptor_kind(a), descriptor_kind(b)) != 0 ||
           is_read_only_buffer(a) != is_read_only_buffer(b);
}

static void warn_of_overlap(Directory *holders, const Module *module, Inst *global)
{
    Declaration uniform = declaration_of_global(global);
    const uint32_t *values = uniform.decorations->values;
    if (!has_decoration(uniform.decorations, DECO_BINDING) || uniform.decorations->flags & IS_BY_ORDER)
        return;
    void **slot = directory_slot(holders, (uint64_t)values[DECO_SET] << 32 | values[DECO_BINDING], "");
    Declaration other = declaration_of_global(*slot ? *slot : (*slot = global));
    if (!collide(&uniform, &other))
        return;
    diag_warning(module->context, MAX(uniform.loc, other.loc), DIAG_OVERLAP,
                 "'%s' and '%s' both have binding %u of set %u; part them with -fvk-t-shift or its kin",
                 uniform.name, other.name, values[DECO_BINDING], values[DECO_SET]);
    *slot = global;
}

void link_warn_of_registers(const Program *program)
{
    Directory holders = {program->stages[0]->arena};
    for (uint32_t i = 0; i < program->count; i++) {
        const Module *module = program->stages[i];
        for (uint32_t j = 0; module->source.is_hlsl && j < module->globals.count; j++)
            warn_of_overlap(&holders, module, module->globals.items[j]);
    }
}

/* One that the source does not bind keeps its number if it can, and else takes the next that is free. */
void link_join_bindings(const Program *program)
{
    Arena *arena = program->stages[0]->arena;
    Directory numbered = {arena}, moved = {arena};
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
                ranges_take(arena, &taken, set, *binding, 1);
                *namesake = binding;
                continue;
            }
            /* Views of one resource share a number. */
            void **view = directory_slot(&moved, (uint64_t)set << 32 | *binding,
                                         stage_info[module->execution.stage].name);
            const uint32_t *settled = *view ? *view : *namesake;
            *binding = settled ? *settled : ranges_take_free(arena, &taken, set, *binding, 1);
            *view = *namesake = binding;
            decorations->flags &= ~(uint32_t)IS_BY_ORDER;
        }
    }
}
