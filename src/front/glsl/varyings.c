/* The rules for inputs and outputs (GLSL 4.60, 4.3.4 and 4.3.6). */
#include "front/glsl/checker.h"

/* GLSL ES 3.20, 4.3.4 and 4.3.6 */
static bool nests_too_deep_for_es(const Type *type)
{
    if (type->kind == TYPE_ARRAY)
        return type_is_aggregate(type->element);
    return type->kind == TYPE_STRUCT && type->depth > 1;
}

static bool check_type_in_version(Checker *c, const Type *type, bool is_input, Loc loc)
{
    bool is_attribute = c->stage == SHALE_STAGE_VERTEX && is_input;
    return (!(type->holds & HOLDS_STRUCT) || require(c, F_STRUCT_VARYINGS, loc, "a struct between stages")) &&
           (!(type->holds & SCALARS_INTEGER) ||
            require(c, F_INTEGER_VARYINGS, loc, "an integer input or output")) &&
           (!is_attribute || !(type->holds & HOLDS_ARRAY) ||
            require(c, F_ATTRIBUTE_ARRAYS, loc, "an array as a vertex input")) &&
           (!is_attribute || !(type->holds & 1 << SCALAR_F64) ||
            require(c, F_DOUBLE_ATTRIBUTES, loc, "a 'double' as a vertex input"));
}

void check_varying_type(Checker *c, const Type *type, Storage storage, uint32_t flags, bool is_member,
                        Loc loc)
{
    bool is_input = storage == STORAGE_INPUT;
    uint32_t forbidden = SCALARS_BOOL | SCALARS_8_BIT | HOLDS_OPAQUE;
    if (c->stage == SHALE_STAGE_VERTEX && is_input)
        forbidden |= HOLDS_STRUCT | (c->is_es ? HOLDS_ARRAY : 0);
    if (c->stage == SHALE_STAGE_FRAGMENT && !is_input)
        forbidden |= HOLDS_STRUCT | HOLDS_MATRIX | HOLDS_REFERENCE | SCALARS_64_BIT;

    if (is_error_type(type) ||
        (!(type->holds & forbidden) && !is_vulkan(c) && !check_type_in_version(c, type, is_input, loc)))
        return;
    if (type->holds & forbidden || (c->is_es && !is_member && nests_too_deep_for_es(type)))
        error_at(c, loc, DIAG_INTERFACE, "a %s shader's %s cannot have type '%s'",
                 stage_info[c->stage].description, is_input ? "input" : "output", type_name(c, type));
    else if (c->stage == SHALE_STAGE_FRAGMENT && is_input && !(flags & (IS_FLAT | IS_PER_VERTEX)) &&
             type->holds & (SCALARS_INTEGER | SCALARS_64_BIT | HOLDS_REFERENCE))
        error_at(c, loc, DIAG_INTERFACE, "a fragment input of type '%s' must be 'flat'", type_name(c, type));
    else if (c->stage == SHALE_STAGE_VERTEX && !is_input && c->version == 300 && !(flags & IS_FLAT) &&
             type->holds & SCALARS_INTEGER)
        error_at(c, loc, DIAG_INTERFACE, "in GLSL ES 3.00, a vertex output of type '%s' must be 'flat'",
                 type_name(c, type));
    else if (flags & IS_PATCH && flags & INTERPOLATION_FLAGS)
        error_at(c, loc, DIAG_QUALIFIER, "'patch' takes no interpolation qualifier");
}

bool is_arrayed(const Checker *c, const Variable *variable)
{
    uint32_t flags = variable->decorations.flags;
    if (flags & IS_PATCH)
        return false;
    if (variable->storage == STORAGE_INPUT)
        return stage_in(c->stage, IN_TESSELLATION | IN_GEOMETRY) || flags & IS_PER_VERTEX;
    return stage_in(c->stage, IN_TESS_CONTROL | IN_MESH);
}

const Type *type_per_vertex(const Variable *variable)
{
    const Type *type = variable->type;
    return variable->decorations.flags & IS_ARRAYED && type->kind == TYPE_ARRAY ? type->element : type;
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

/* The same in OpenGL, where the location is left for linking to give. */
static void check_es_output(Checker *c, const Variable *variable)
{
    const Decorations *decorations = &variable->decorations;
    bool has_location = has_decoration(decorations, DECO_LOCATION);
    const Variable *unplaced = has_location ? c->unplaced_output : variable;
    int64_t count = implementation_limit(c, "gl_MaxDrawBuffers", 0);
    if (unplaced && (c->unplaced_output || c->locations[1].count) && !c->has[F_EXT_blend_func_extended])
        error_at(c, unplaced->loc, DIAG_MISSING_LAYOUT,
                 "'%s' needs layout(location = ...), as it is not the only output", unplaced->name);
    else if ((int64_t)decorations->values[DECO_LOCATION] + layout_location_count(variable->type) > count)
        error_at(c, variable->loc, DIAG_LIMIT, "'%s' goes past the %lld draw buffers of gl_MaxDrawBuffers",
                 variable->name, (long long)count);
    c->unplaced_output = has_location ? NULL : variable;
}

void add_varying(Checker *c, Variable *variable, const Settings *settings)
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
        /* GLSL ES 3.20, 4.4.1.2 */
        if (c->is_es && !is_vulkan(c) && c->stage == SHALE_STAGE_GEOMETRY && !variable->type->length &&
            !c->stage_settings.has_error)
            refuse_in_dialect(c, variable->loc, DIAG_ARRAY_SIZE,
                              "'%s' needs a size, or a declaration such as 'layout(triangles) in;' before it",
                              visible_name(variable));
        type = type->element;
    }
    if (!type_is_block(type_without_arrays(type)))
        check_varying_type(c, type, variable->storage, variable->decorations.flags, false, variable->loc);
    else if (c->is_es && type->kind == TYPE_ARRAY && type->element->kind == TYPE_ARRAY)
        error_at(c, variable->loc, DIAG_INTERFACE, "GLSL ES has no arrays of arrays of blocks");
    if (!is_input && c->all_invariant)
        variable->decorations.flags |= IS_INVARIANT;

    if (c->is_es && c->stage == SHALE_STAGE_FRAGMENT && !is_input && !c->options->auto_map_locations) {
        if (is_vulkan(c))
            place_es_output(c, variable);
        else if (!settings->has_error)
            check_es_output(c, variable);
    }
    if (c->has[F_WEBGL] && c->stage == SHALE_STAGE_VERTEX && is_input)
        check_webgl_attribute(c, variable);
    /* In a module it may turn out to be none of this stage's. */
    if ((type->holds & HOLDS_UNSIZED || c->in_shared_text || (c->depth && !is_input)) && !settings->has_error)
        vec_push(c->arena, &c->unlocated, variable);
    else
        claim_locations(c, variable, settings->has_error || c->options->auto_map_locations);
    if (!is_input && c->context->error_count == errors)
        claim_xfb(c, variable);
}
