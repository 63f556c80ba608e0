/* The rules for variables that other stages or the host can see (GLSL 4.60, 4.3 and 4.4). */
#include "front/glsl/checker.h"

static bool is_storage_image(const Type *type)
{
    type = type_without_arrays(type);
    return type->kind == TYPE_IMAGE && type->image & IMAGE_STORAGE;
}

uint32_t allowed_flags(const Checker *c, Storage storage, const Type *type)
{
    const uint32_t interpolation = IS_FLAT | IS_NOPERSPECTIVE | IS_CENTROID | IS_SAMPLE;
    uint32_t flags = IS_PRECISE;
    if (storage == STORAGE_INPUT) {
        flags |= c->stage == SHALE_STAGE_VERTEX ? 0 : interpolation;
        flags |= c->stage == SHALE_STAGE_TESS_EVALUATION ? IS_PATCH : 0;
        flags |= c->stage == SHALE_STAGE_FRAGMENT ? IS_PER_VERTEX | IS_PER_PRIMITIVE : 0;
        /* Inputs lost it in GLSL 4.20 and GLSL ES 3.00, where it need not match any more. */
        bool is_too_late = c->has[F_ES_300] || (c->version >= 420 && !is_vulkan(c));
        return flags | (is_too_late || c->stage == SHALE_STAGE_VERTEX ? 0 : IS_INVARIANT);
    }
    if (storage == STORAGE_OUTPUT) {
        flags |= c->stage == SHALE_STAGE_FRAGMENT ? 0 : interpolation;
        flags |= c->stage == SHALE_STAGE_TESS_CONTROL ? IS_PATCH : 0;
        /* GLSL 1.20, 4.6.1 */
        flags |= c->stage != SHALE_STAGE_FRAGMENT || c->is_es || c->version >= 130 ? IS_INVARIANT : 0;
        return flags | (c->stage == SHALE_STAGE_MESH ? IS_PER_PRIMITIVE : 0);
    }
    bool is_memory = storage == STORAGE_BUFFER || is_storage_image(type) || is_error_type(type) ||
                     type_without_arrays(type)->kind == TYPE_REFERENCE;
    return flags | (is_memory ? MEMORY_FLAGS : 0);
}

const char *visible_name(const Variable *variable)
{
    const Type *element = type_without_arrays(variable->type);
    return type_is_block(element) ? element->record->name : variable->name;
}

static void add_descriptor(Checker *c, Variable *variable, const Settings *settings)
{
    const Decorations *decorations = &variable->decorations;
    const Type *type = variable->type, *element = type_without_arrays(type);
    OpenArray *open = find_open_array(c, type);
    bool is_bound = has_decoration(decorations, DECO_BINDING);
    if (open) {
        open->is_descriptor_array = is_vulkan(c);
        open->stays_open = decorations->flags & IS_HEAP;
    }
    if (settings->has_error)
        return;
    if (decorations->flags & IS_HEAP) {
        if (is_bound || has_decoration(decorations, DECO_SET) || type->kind != TYPE_ARRAY ||
            type->element != element || (element->kind == TYPE_IMAGE && element->image & IMAGE_COMBINED))
            error_at(c, variable->loc, DIAG_LAYOUT,
                     "'descriptor_heap' is for a plain array without a set or binding, and not for combined "
                     "samplers");
    } else if (has_decoration(decorations, DECO_HEAP_STRIDE)) {
        error_at(c, variable->loc, DIAG_LAYOUT, "'descriptor_stride' needs 'descriptor_heap'");
    } else if (!is_bound && is_vulkan(c) && !c->options->auto_bind_uniforms && !c->module) {
        error_at(c, variable->loc, DIAG_MISSING_LAYOUT,
                 "'%s' needs layout(binding = ...), or -fauto-bind-uniforms or --dialect=gl",
                 visible_name(variable));
    }
}

static bool share_location(const Variable *a, const Variable *b)
{
    return has_decoration(&a->decorations, DECO_LOCATION) && has_decoration(&b->decorations, DECO_LOCATION) &&
           a->decorations.values[DECO_LOCATION] == b->decorations.values[DECO_LOCATION];
}

/* Storage that a stage has only one variable of, or one for each location. */
static void add_singular(Checker *c, Variable *variable)
{
    Storage storage = variable->storage;
    bool has_locations = storage == STORAGE_RAY_PAYLOAD || storage == STORAGE_CALLABLE_DATA;
    vec_each (i, &c->unit->interface) {
        const Variable *other = c->unit->interface.items[i];
        if (other->storage == storage && (!has_locations || share_location(other, variable))) {
            error_at(c, variable->loc, DIAG_INTERFACE, "a shader has only one '%s' %s",
                     storage == STORAGE_PUSH_CONSTANT   ? "push_constant"
                     : storage == STORAGE_SHADER_RECORD ? "shaderRecordEXT"
                                                        : storage_keyword(storage),
                     has_locations ? "variable at each location" : "declaration");
            note_at(c, other->loc, "the earlier one is here");
            return;
        }
    }
}

void add_to_interface(Checker *c, Variable *variable, const Settings *settings)
{
    Storage storage = variable->storage;
    bool is_descriptor =
        storage == STORAGE_RESOURCE || storage == STORAGE_UNIFORM || storage == STORAGE_BUFFER;
    bool needs_size = c->is_es || (!is_vulkan(c) && type_is_block(type_without_arrays(variable->type)));
    if (needs_size && find_open_array(c, variable->type) &&
        !(is_descriptor && c->has[F_EXT_nonuniform_qualifier]) &&
        !(storage <= STORAGE_OUTPUT && is_arrayed(c, variable)))
        error_at(c, variable->loc, DIAG_ARRAY_SIZE, "array '%s' needs a size", variable->name);
    if (storage == STORAGE_INPUT || storage == STORAGE_OUTPUT)
        add_varying(c, variable, settings);
    else if (is_descriptor)
        add_descriptor(c, variable, settings);
    else if (storage != STORAGE_SHARED && storage != STORAGE_LOOSE)
        add_singular(c, variable);
    if (storage != STORAGE_SHARED)
        vec_push(c->arena, &c->unit->interface, variable);
}

/* Linking compares them with those of the other stages. One that is captured is listed already. */
static void list_redeclared_builtins(Checker *c)
{
    vec_each (i, &c->builtins) {
        Variable *variable = c->builtins.items[i];
        bool is_listed = false;
        if (!variable->loc && !(variable->decorations.flags & IS_INVARIANT))
            continue;
        vec_each (k, &c->unit->interface)
            is_listed |= c->unit->interface.items[k] == variable;
        if (!is_listed)
            vec_push(c->arena, &c->unit->interface, variable);
    }
}

void finish_interface(Checker *c)
{
    vec_each (i, &c->builtins)
        complete_array(c->builtins.items[i]->type);
    for (uint32_t i = 0; c->open_blocks.count && i < c->unit->interface.count; i++)
        complete_array(c->unit->interface.items[i]->type);
    vec_each (i, &c->unlocated)
        claim_locations(c, c->unlocated.items[i], c->options->auto_map_locations);
    if (!is_vulkan(c))
        list_redeclared_builtins(c);
    check_distances(c, STORAGE_INPUT);
    check_distances(c, STORAGE_OUTPUT);
    check_builtin_use(c);
}

void check_global(Checker *c, Variable *variable, const Settings *settings)
{
    if (settings->modes || has_setting(settings, SET_DEPTH_ANY))
        error_at(c, variable->loc, DIAG_LAYOUT, "this layout qualifier is only for a built-in variable");
    if (variable->storage == STORAGE_BUFFER)
        error_at(c, variable->loc, DIAG_INTERFACE, "'%s' must be a member of a block", variable->name);
    else if (variable->storage != STORAGE_UNIFORM || check_uniform(c, variable, settings))
        add_to_interface(c, variable, settings);
}
