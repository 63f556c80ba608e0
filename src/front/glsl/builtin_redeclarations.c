/* Redeclarations of built-in variables and blocks (GLSL 4.60, 4.4 and 7.1). */
#include "front/glsl/builtins.h"

/* Whether a redeclaration gives the type that the built-in has, or its size. */
static bool check_same_type(Checker *c, const char *name, const Type *original, const Type *type, Loc loc)
{
    bool are_arrays = original->kind == TYPE_ARRAY && type->kind == TYPE_ARRAY;
    if (type == original || (are_arrays && type->element == original->element &&
                             (!original->length || !type->length || type->length == original->length)))
        return true;
    if (!is_error_type(type))
        error_at(c, loc, DIAG_REDEFINITION, "'%s' must keep its type '%s'", name, type_name(c, original));
    return false;
}

/* The only built-ins that take an interpolation qualifier (GLSL 4.60, 4.5.1). */
static bool is_fixed_color(const Checker *c, const Variable *variable)
{
    return variable->decorations.builtin == BUILTIN_NAMED && strstr(variable->name, "Color") &&
           variable->storage != STORAGE_LOOSE &&
           (variable->storage != STORAGE_INPUT || c->stage != SHALE_STAGE_VERTEX);
}

static void redeclare_variable(Checker *c, Variable *variable, const Type *type, const Decorations *given,
                               Loc loc)
{
    if (!check_same_type(c, variable->name, variable->type, type, loc))
        return;
    if (type->kind == TYPE_ARRAY && type->length && !variable->type->length)
        settle_array(c, variable, type, loc);
    else if (variable->is_used && !variable->loc && (type->kind != TYPE_ARRAY || c->has[F_VULKAN]))
        error_at(c, loc, DIAG_REDEFINITION, "'%s' must be redeclared before it is used", variable->name);
    if (has_decoration(given, DECO_LOCATION))
        error_at(c, loc, DIAG_LAYOUT, "a built-in variable takes no location");
    variable->loc = loc;
    variable->decorations.flags |=
        given->flags & ~(uint32_t)(variable->decorations.builtin == BUILTIN_NAMED ? 0 : INTERPOLATION_FLAGS);
    for (DecorationValue i = DECO_XFB_BUFFER; i <= DECO_STREAM; i++)
        if (has_decoration(given, i))
            set_decoration(&variable->decorations, i, given->values[i]);
    if (variable->storage == STORAGE_OUTPUT)
        claim_xfb(c, variable);
    if (has_decoration(given, DECO_XFB_OFFSET))
        vec_push(c->arena, &c->unit->interface, variable);
}

/* What lets a shader redeclare the variable on its own; F_NONE if nothing does. Like glslc, Vulkan takes any.
 */
static Feature redeclaration_feature(const Checker *c, const Variable *variable, const Decorations *given)
{
    Builtin builtin = variable->decorations.builtin;
    if (!builtin || variable->storage == STORAGE_LOOSE || stage_in(c->stage, IN_COMPUTE | IN_RAY_TRACING))
        return F_NONE;
    if (c->has[F_VULKAN] || given->flags & IS_IN_BLOCK)
        return F_CORE;
    switch (builtin) {
    case BUILTIN_CLIP_DISTANCE:
    case BUILTIN_CULL_DISTANCE: return F_CORE;
    case BUILTIN_SAMPLE_MASK: return F_DESKTOP;
    case BUILTIN_FRAG_COORD: return F_COORD_CONVENTIONS;
    case BUILTIN_FRAG_DEPTH: return F_CONSERVATIVE_DEPTH;
    default: break;
    }
    if (builtin == BUILTIN_NAMED && variable->type->kind == TYPE_ARRAY)
        return F_CORE;
    if (is_fixed_color(c, variable) && c->has[F_FLAT])
        return F_CORE;
    if (variable->storage != STORAGE_OUTPUT || c->stage == SHALE_STAGE_FRAGMENT)
        return F_NONE;
    /* Separate programs state their outputs so until there are blocks. */
    if (c->has[F_VARYING_LOCATIONS] && !c->has[F_IO_BLOCKS])
        return F_CORE;
    return given->given ? F_ENHANCED_LAYOUTS : F_NONE;
}

/* GLSL 4.60, 4.4.1.3 and 4.4.2.3: every redeclaration has the same qualifiers. */
static void apply_builtin_layout(Checker *c, const Variable *variable, const Settings *settings, Loc loc)
{
    Builtin builtin = variable->decorations.builtin;
    uint64_t allowed = builtin == BUILTIN_FRAG_DEPTH   ? DEPTH_MODES
                       : builtin == BUILTIN_FRAG_COORD ? ORIGIN_MODES
                                                       : 0;
    if (settings->modes & ~allowed ||
        (has_setting(settings, SET_DEPTH_ANY) && builtin != BUILTIN_FRAG_DEPTH)) {
        error_at(c, loc, DIAG_LAYOUT, "this layout qualifier is not for '%s'", variable->name);
    } else if (c->has[F_VULKAN]) {
        apply_modes(c, settings->modes & DEPTH_MODES, loc);
    } else if (variable->loc && (c->unit->execution.modes & allowed) != settings->modes) {
        error_at(c, loc, DIAG_LAYOUT, "'%s' is redeclared with another layout", variable->name);
        note_at(c, variable->loc, "the earlier declaration is here");
    } else {
        apply_modes(c, settings->modes, loc);
    }
}

void redeclare_builtin(Checker *c, const Token *name, const Type *type, Storage storage,
                       const Settings *settings)
{
    const Symbol *symbol = symbol_of_builtin(c, name->name->text, name->loc);
    if (symbol->kind != SYMBOL_VARIABLE)
        return;
    Variable *variable = symbol->variable;
    Feature feature = redeclaration_feature(c, variable, &settings->decorations);
    if (!feature || variable->storage != storage) {
        error_at(c, name->loc, DIAG_REDEFINITION, "'%s' cannot be redeclared%s", variable->name,
                 feature ? " with other storage" : "");
        return;
    }
    /* GLSL 4.60, 7.1: a member is redeclared in its block or on its own, but not both ways. */
    const VariableRow *row = word_row(c, name->name, WORD_VARIABLE);
    if (c->dropped_builtins && storage == STORAGE_OUTPUT && !c->has[F_VULKAN] &&
        row < (const VariableRow *)variable_table.rows + VERTEX_MEMBERS) {
        error_at(c, name->loc, DIAG_REDEFINITION,
                 "'%s' cannot be redeclared outside the redeclared gl_PerVertex", variable->name);
        return;
    }
    if (!c->has[feature] &&
        !require(c, feature, name->loc, format_string(c->arena, "redeclaring '%s'", variable->name)))
        return;
    apply_builtin_layout(c, variable, settings, name->loc);
    redeclare_variable(c, variable, type, &settings->decorations, name->loc);
}

/* `out gl_PerVertex { ... };` and `in gl_PerFragment { ... };` */
static void redeclare_members(Checker *c, const Type *block, const Variable *instance)
{
    const VariableRow *rows = variable_table.rows;
    bool is_output = instance->storage == STORAGE_OUTPUT;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < VERTEX_MEMBERS && is_output && !c->has[F_VULKAN]; i++) {
        const Variable *variable = find_builtin(c, rows[i].name, rows[i].builtin, STORAGE_OUTPUT);
        if (variable && variable->loc) {
            error_at(c, instance->loc, DIAG_REDEFINITION,
                     "gl_PerVertex cannot be redeclared after its member '%s'", rows[i].name);
            note_at(c, variable->loc, "that is redeclared here");
        }
    }
    for (uint32_t i = 0; i < block->length; i++) {
        Member *member = &block->record->members[i];
        Token name = {TOKEN_NAME, .loc = member->loc, .name = name_of(c, member->name)};
        const VariableRow *row = word_row(c, name.name, WORD_VARIABLE);
        if (!row || (is_output ? row >= rows + VERTEX_MEMBERS : row->builtin != BUILTIN_NAMED)) {
            error_at(c, member->loc, DIAG_NO_MEMBER, "%s has no member '%s'", block->record->name,
                     member->name);
            continue;
        }
        kept |= is_output ? 1u << (row - rows) : 0;
        for (DecorationValue which = DECO_XFB_BUFFER; which <= DECO_STREAM; which++)
            if (has_decoration(&instance->decorations, which) && which != DECO_XFB_OFFSET)
                set_decoration(&member->decorations, which, instance->decorations.values[which]);
        member->decorations.flags |= c->has[F_VULKAN] ? 0 : IS_IN_BLOCK;
        redeclare_builtin(c, &name, member->type, instance->storage, &(Settings){member->decorations});
    }
    for (uint32_t i = 0; i < VERTEX_MEMBERS && is_output; i++) {
        const Variable *variable = find_builtin(c, rows[i].name, rows[i].builtin, STORAGE_OUTPUT);
        if (variable && variable->is_used && (!(kept >> i & 1) || variable->type->kind == TYPE_ARRAY))
            error_at(c, instance->loc, DIAG_REDEFINITION,
                     "gl_PerVertex must be redeclared before '%s' is used", rows[i].name);
    }
    c->dropped_builtins = is_output ? ~kept : 0;
}

/* `in gl_PerVertex { ... } gl_in[];` */
static void redeclare_array(Checker *c, Variable *array, Type *block, const Variable *instance)
{
    const Type *original = array->type->element;
    for (uint32_t i = 0; i < block->length; i++) {
        Member *member = &block->record->members[i];
        int index = find_member(c, original, name_of(c, member->name));
        if (index < 0) {
            error_at(c, member->loc, DIAG_NO_MEMBER, "%s has no member '%s'", block->record->name,
                     member->name);
            return;
        }
        const Member *model = &original->record->members[index];
        if (!check_same_type(c, member->name, model->type, member->type, member->loc))
            return;
        member->decorations.builtin = model->decorations.builtin;
    }
    if (array->is_used)
        error_at(c, instance->loc, DIAG_REDEFINITION, "'%s' must be redeclared before it is used",
                 array->name);
    array->type = instance->type;
    array->loc = instance->loc;
    size_arrayed(c, array);
    for (uint32_t i = 0; i < block->length && !c->has[F_VULKAN]; i++) {
        Variable *variable = arrayed_member(c, array, &block->record->members[i]);
        variable->loc = block->record->members[i].loc;
        variable->decorations.flags |= IS_IN_BLOCK;
    }
}

void redeclare_builtin_block(Checker *c, const Token *name, Type *block, Variable *instance)
{
    bool is_per_vertex = name_is(name->name, "gl_PerVertex") && instance->storage == STORAGE_OUTPUT &&
                         stage_in(c->stage, LAST_VERTEX_STAGE) && !c->dropped_builtins;
    bool is_per_fragment = name_is(name->name, "gl_PerFragment") && instance->storage == STORAGE_INPUT &&
                           c->stage == SHALE_STAGE_FRAGMENT && c->is_compatibility;
    if (!*instance->name && (is_per_vertex || is_per_fragment)) {
        redeclare_members(c, block, instance);
        return;
    }
    Token token = {TOKEN_NAME, .loc = instance->loc, .name = name_of(c, instance->name)};
    const VariableRow *row = word_row(c, token.name, WORD_VARIABLE);
    const char *expected = !row || row->special < VERTICES ? ""
                           : row->special == PRIMITIVES    ? "gl_MeshPerPrimitiveEXT"
                           : row->outputs == IN_MESH       ? "gl_MeshPerVertexEXT"
                                                           : "gl_PerVertex";
    const Symbol *symbol = *expected ? symbol_of_builtin(c, instance->name, instance->loc) : NULL;
    if (symbol && symbol->kind != SYMBOL_VARIABLE)
        return;
    if (symbol && name_is(name->name, expected) && symbol->variable->storage == instance->storage &&
        instance->type->kind == TYPE_ARRAY && instance->type->element == block && !symbol->variable->loc)
        redeclare_array(c, symbol->variable, block, instance);
    else
        error_at(c, name->loc, DIAG_REDEFINITION,
                 "this redeclares no built-in block of this stage, or one for the second time");
}
