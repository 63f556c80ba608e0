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
        return flags | (c->is_es || c->stage == SHALE_STAGE_VERTEX ? 0 : IS_INVARIANT);
    }
    if (storage == STORAGE_OUTPUT) {
        flags |= c->stage == SHALE_STAGE_FRAGMENT ? 0 : interpolation;
        flags |= c->stage == SHALE_STAGE_TESS_CONTROL ? IS_PATCH : 0;
        return flags | IS_INVARIANT | (c->stage == SHALE_STAGE_MESH ? IS_PER_PRIMITIVE : 0);
    }
    bool is_memory = storage == STORAGE_BUFFER || is_storage_image(type) || is_error_type(type) ||
                     type_without_arrays(type)->kind == TYPE_REFERENCE;
    return flags | (is_memory ? MEMORY_FLAGS : 0);
}

/* GLSL ES 3.20, 4.3.4 and 4.3.6 */
static bool nests_too_deep_for_es(const Type *type)
{
    if (type->kind == TYPE_ARRAY)
        return type_is_aggregate(type->element);
    return type->kind == TYPE_STRUCT && type->depth > 1;
}

void check_varying_type(Checker *c, const Type *type, Storage storage, uint32_t flags, Loc loc)
{
    bool is_input = storage == STORAGE_INPUT;
    uint32_t forbidden = SCALARS_BOOL | SCALARS_8_BIT | HOLDS_OPAQUE;
    if (c->stage == SHALE_STAGE_VERTEX && is_input)
        forbidden |= HOLDS_STRUCT | (c->is_es ? HOLDS_ARRAY : 0);
    if (c->stage == SHALE_STAGE_FRAGMENT && !is_input)
        forbidden |= HOLDS_STRUCT | HOLDS_MATRIX | HOLDS_REFERENCE | SCALARS_64_BIT;

    if (is_error_type(type))
        return;
    if (type->holds & forbidden || (c->is_es && nests_too_deep_for_es(type)))
        error_at(c, loc, DIAG_INTERFACE, "a %s shader's %s cannot have type '%s'",
                 stage_info[c->stage].description, is_input ? "input" : "output", type_name(c, type));
    else if (c->stage == SHALE_STAGE_FRAGMENT && is_input && !(flags & (IS_FLAT | IS_PER_VERTEX)) &&
             type->holds & (SCALARS_INTEGER | SCALARS_64_BIT | HOLDS_REFERENCE))
        error_at(c, loc, DIAG_INTERFACE, "a fragment input of type '%s' must be 'flat'", type_name(c, type));
    else if (flags & IS_PATCH && flags & INTERPOLATION_FLAGS)
        error_at(c, loc, DIAG_QUALIFIER, "'patch' takes no interpolation qualifier");
}

static bool is_arrayed(const Checker *c, const Variable *variable)
{
    uint32_t flags = variable->decorations.flags;
    if (flags & IS_PATCH)
        return false;
    if (variable->storage == STORAGE_INPUT)
        return stage_in(c->stage, IN_TESSELLATION | IN_GEOMETRY) || flags & IS_PER_VERTEX;
    return stage_in(c->stage, IN_TESS_CONTROL | IN_MESH);
}

static const char *visible_name(const Variable *variable)
{
    const Type *element = type_without_arrays(variable->type);
    return type_is_block(element) ? element->record->name : variable->name;
}

/* GLSL ES 3.20, 4.4.2: a fragment output is at location 0 if it has none and is the only one. */
static void place_es_output(Checker *c, Variable *variable)
{
    bool has_location = has_decoration(&variable->decorations, DECO_LOCATION);
    if (c->unplaced_output && has_location) {
        error_at(c, c->unplaced_output->loc, DIAG_MISSING_LAYOUT,
                 "'%s' needs layout(location = ...), as it is not the only output", c->unplaced_output->name);
        c->locations[1].count = 0;
        c->unplaced_output = NULL;
    } else if (!has_location && !c->locations[1].count) {
        set_decoration(&variable->decorations, DECO_LOCATION, 0);
        c->unplaced_output = variable;
    }
}

static void add_varying(Checker *c, Variable *variable, const Settings *settings)
{
    bool is_input = variable->storage == STORAGE_INPUT;
    if (!stage_in(c->stage, IN_VERTEX_PIPELINE | IN_FRAGMENT | (is_input ? 0 : IN_MESH))) {
        require_stage(c, IN_VERTEX, variable->loc, is_input ? "an 'in' variable" : "an 'out' variable");
        return;
    }
    if (is_arrayed(c, variable) && variable->type->kind != TYPE_ARRAY) {
        error_at(c, variable->loc, DIAG_INTERFACE, "'%s' must be an array, with an element for each %s",
                 visible_name(variable),
                 variable->decorations.flags & IS_PER_PRIMITIVE ? "primitive" : "vertex");
        variable->type = TYPE_OF_ERROR;
        return;
    }
    const Type *type = variable->type;
    uint32_t errors = c->context->error_count;
    if (is_arrayed(c, variable)) {
        variable->decorations.flags |= IS_ARRAYED;
        size_arrayed(c, variable);
        type = type->element;
    }
    if (!type_is_block(type_without_arrays(type)))
        check_varying_type(c, type, variable->storage, variable->decorations.flags, variable->loc);
    if (!is_input && c->all_invariant)
        variable->decorations.flags |= IS_INVARIANT;

    if (c->is_es && c->stage == SHALE_STAGE_FRAGMENT && !is_input && !c->options->auto_map_locations)
        place_es_output(c, variable);
    if (type->holds & HOLDS_UNSIZED && !settings->has_error)
        vec_push(c->arena, &c->unlocated, variable);
    else
        claim_locations(c, variable, settings->has_error || c->options->auto_map_locations);
    if (!is_input && c->context->error_count == errors)
        claim_xfb(c, variable);
}

static void add_descriptor(Checker *c, Variable *variable, const Settings *settings)
{
    const Decorations *decorations = &variable->decorations;
    const Type *type = variable->type, *element = type_without_arrays(type);
    OpenArray *open = find_open_array(c, type);
    bool is_bound = has_decoration(decorations, DECO_BINDING);
    if (open) {
        open->is_descriptor_array = true;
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
    } else if (!is_bound && !c->options->auto_bind_uniforms) {
        error_at(c, variable->loc, DIAG_MISSING_LAYOUT,
                 "'%s' needs layout(binding = ...), or -fauto-bind-uniforms", visible_name(variable));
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
    if (c->is_es && find_open_array(c, variable->type) &&
        !(is_descriptor && c->has[F_EXT_nonuniform_qualifier]) &&
        !(storage <= STORAGE_OUTPUT && is_arrayed(c, variable)))
        error_at(c, variable->loc, DIAG_ARRAY_SIZE, "array '%s' needs a size", variable->name);
    if (storage == STORAGE_INPUT || storage == STORAGE_OUTPUT)
        add_varying(c, variable, settings);
    else if (is_descriptor)
        add_descriptor(c, variable, settings);
    else if (storage != STORAGE_SHARED)
        add_singular(c, variable);
    if (storage != STORAGE_SHARED)
        vec_push(c->arena, &c->unit->interface, variable);
}

static void check_distances(Checker *c, Storage storage)
{
    int64_t total = 0;
    vec_each (i, &c->builtins) {
        const Variable *variable = c->builtins.items[i];
        Builtin builtin = variable->decorations.builtin;
        if (variable->storage != storage ||
            (builtin != BUILTIN_CLIP_DISTANCE && builtin != BUILTIN_CULL_DISTANCE))
            continue;
        const Type *type =
            variable->decorations.flags & IS_ARRAYED ? variable->type->element : variable->type;
        const char *limit = builtin == BUILTIN_CLIP_DISTANCE ? "gl_MaxClipDistances" : "gl_MaxCullDistances";
        total += type->length;
        if (type->length <= implementation_limit(c, limit, 0))
            limit = "gl_MaxCombinedClipAndCullDistances";
        if (total > implementation_limit(c, limit, 0)) {
            error_at(c, variable->loc ? variable->loc : c->token->loc, DIAG_ARRAY_SIZE,
                     "with %u elements, '%s' goes past %s", type->length, variable->name, limit);
            return;
        }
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
    check_distances(c, STORAGE_INPUT);
    check_distances(c, STORAGE_OUTPUT);
}

static bool is_es_format(ImageFormat format)
{
    return (format >= FORMAT_RGBA32F && format <= FORMAT_RGBA8_SNORM) ||
           (format >= FORMAT_RGBA32I && format <= FORMAT_R32I) ||
           (format >= FORMAT_RGBA32UI && format <= FORMAT_R32UI) || format >= FORMAT_R64UI;
}

/* GLSL 4.60, 4.4.7. NULL if all is well. */
static const char *format_problem(const Checker *c, const Type *type, const Decorations *decorations)
{
    ImageFormat format = decorations->format;
    if (!is_storage_image(type))
        return format ? "is no image, and takes no format" : NULL;
    if (!format) {
        bool may_lack =
            c->has[F_EXT_shader_image_load_formatted] || (decorations->flags & IS_WRITEONLY && !c->is_es);
        if (may_lack)
            return NULL;
        return c->is_es ? "needs a format, such as layout(rgba8)"
                        : "needs a format, such as layout(rgba8), unless it is 'writeonly'";
    }
    if (format_scalar(format) != type->scalar)
        return "has a format that does not match its type";
    if (!is_es_format(format) && !c->has[F_ALL_FORMATS])
        return "has a format that GLSL ES lacks";
    bool has_one_channel =
        format == FORMAT_R32F || format == FORMAT_R32I || format == FORMAT_R32UI || format >= FORMAT_R64UI;
    if (c->is_es && !has_one_channel && !(decorations->flags & (IS_READONLY | IS_WRITEONLY)))
        return "must be 'readonly' or 'writeonly' with this format";
    return NULL;
}

static void check_resource(Checker *c, Variable *variable, const Settings *settings)
{
    const Type *element = type_without_arrays(variable->type);
    bool is_subpass = element->kind == TYPE_IMAGE && element->dim == DIM_SUBPASS;
    const char *problem = format_problem(c, element, &variable->decorations);
    if (is_subpass != has_decoration(&variable->decorations, DECO_ATTACHMENT))
        problem = is_subpass ? "needs layout(input_attachment_index = ...)"
                             : "is no subpass input, and takes no attachment index";
    if (problem && !settings->has_error)
        error_at(c, variable->loc, DIAG_LAYOUT, "'%s' %s", variable->name, problem);
    if (problem)
        variable->expr_flags |= EXPR_HAS_ERROR;
    if (variable->type->depth > 1)
        error_at(c, variable->loc, DIAG_INTERFACE, "Vulkan has no arrays of arrays of '%s'",
                 type_name(c, element));
    variable->storage = STORAGE_RESOURCE;
}

void check_global(Checker *c, Variable *variable, const Settings *settings)
{
    const Type *element = type_without_arrays(variable->type);
    if (settings->modes || has_setting(settings, SET_ORIGIN) || has_setting(settings, SET_DEPTH_ANY))
        error_at(c, variable->loc, DIAG_LAYOUT, "this layout qualifier is only for a built-in variable");
    if (variable->storage == STORAGE_UNIFORM && element->kind != TYPE_STRUCT &&
        element->holds & HOLDS_OPAQUE) {
        check_resource(c, variable, settings);
    } else if (variable->storage == STORAGE_UNIFORM || variable->storage == STORAGE_BUFFER) {
        error_at(c, variable->loc, DIAG_INTERFACE,
                 element->holds & HOLDS_OPAQUE ? "in Vulkan, '%s' cannot keep opaque types in a struct"
                                               : "in Vulkan, '%s' must be a member of a block",
                 variable->name);
        return;
    }
    add_to_interface(c, variable, settings);
}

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
    else
        table_add(c->arena, &c->constant_ids, hash_mix(0, id), (void *)parameter);
    vec_push(c->arena, &c->unit->parameters, parameter);
    return parameter;
}
