/* The built-in variables (GLSL 4.60, 7.1, and the extensions), declared when first named.
 *
 * Each is a variable of its own, so that the output only has those in use. gl_in and its kin are arrays of
 * blocks to the author, and behind that one array for each member. */
#include "front/glsl/builtins.h"

enum { NO_ARRAY = 0, OPEN = 255 };

typedef enum Special { PLAIN, WORKGROUP_SIZE, UNUSED_HINT, TRANSPOSED, VERTICES, PRIMITIVES } Special;

typedef struct VariableRow {
    const char *name;
    uint8_t builtin;
    uint16_t feature;
    char type[3];
    uint8_t length;
    uint16_t inputs, outputs; /* The stages where it is each. */
    uint32_t flags;
    uint8_t special;
} VariableRow;

enum {
    LAST_VERTEX_STAGE = IN_VERTEX | IN_TESS_EVALUATION | IN_GEOMETRY,
    FIRST_STAGES = IN_VERTEX | IN_TASK | IN_MESH,
    GRAPHICS = IN_VERTEX_PIPELINE | IN_FRAGMENT | IN_MESH,
    TRAVERSAL = IN_HIT | IN_MISS,
    SURFACE_HIT = IN_ANY_HIT | IN_CLOSEST_HIT,
};

/* clang-format off */
#define ROW(name, builtin, feature, type, ...) {"gl_" name, BUILTIN_##builtin, F_##feature, type, __VA_ARGS__}
#define INPUT(name, builtin, feature, type, stages) ROW(name, builtin, feature, type, NO_ARRAY, stages)
#define OUTPUT(name, builtin, feature, type, stages) ROW(name, builtin, feature, type, NO_ARRAY, 0, stages)
#define RAY(name, builtin, type, stages) INPUT(name "EXT", builtin, EXT_ray_tracing, type, stages)
#define MASK(name, builtin) INPUT("Subgroup" name "Mask", builtin, KHR_shader_subgroup_ballot, "u4", IN_ALL)
#define INDICES(name, builtin, type) \
    ROW("Primitive" name "IndicesEXT", builtin, EXT_mesh_shader, type, OPEN, 0, IN_MESH, IS_ARRAYED)

/* The members of gl_PerVertex come first, then those of gl_MeshPerPrimitiveEXT. */
enum { VERTEX_MEMBERS = 4 };
static const VariableRow rows[] = {
    OUTPUT("Position", POSITION, CORE, "f4", LAST_VERTEX_STAGE),
    OUTPUT("PointSize", POINT_SIZE, CORE, "f1", LAST_VERTEX_STAGE),
    ROW("ClipDistance", CLIP_DISTANCE, CLIP_DISTANCE, "f1", OPEN, IN_FRAGMENT, LAST_VERTEX_STAGE),
    ROW("CullDistance", CULL_DISTANCE, CULL_DISTANCE, "f1", OPEN, IN_FRAGMENT, LAST_VERTEX_STAGE),
    ROW("PrimitiveID", PRIMITIVE_ID, GEOMETRY, "i1", NO_ARRAY, IN_FRAGMENT, IN_GEOMETRY),
    INPUT("PrimitiveID", PRIMITIVE_ID, CORE, "i1", IN_TESSELLATION | IN_HIT),
    ROW("Layer", LAYER, GEOMETRY, "i1", NO_ARRAY, IN_FRAGMENT, IN_GEOMETRY),
    OUTPUT("Layer", LAYER, ARB_shader_viewport_layer_array, "i1", IN_VERTEX | IN_TESS_EVALUATION),
    ROW("ViewportIndex", VIEWPORT_INDEX, VIEWPORT_INDEX, "i1", NO_ARRAY, IN_FRAGMENT, IN_GEOMETRY),
    OUTPUT("ViewportIndex", VIEWPORT_INDEX, ARB_shader_viewport_layer_array, "i1", IN_VERTEX | IN_TESS_EVALUATION),
    OUTPUT("CullPrimitiveEXT", CULL_PRIMITIVE, EXT_mesh_shader, "b1", 0),
    OUTPUT("PrimitiveShadingRateEXT", PRIMITIVE_SHADING_RATE, EXT_fragment_shading_rate, "i1", IN_VERTEX | IN_GEOMETRY),

    ROW("in", NONE, CORE, "v", OPEN, IN_TESSELLATION | IN_GEOMETRY, 0, IS_ARRAYED, VERTICES),
    ROW("out", NONE, CORE, "v", OPEN, 0, IN_TESS_CONTROL, IS_ARRAYED, VERTICES),
    ROW("MeshVerticesEXT", NONE, EXT_mesh_shader, "v", OPEN, 0, IN_MESH, IS_ARRAYED, VERTICES),
    ROW("MeshPrimitivesEXT", NONE, EXT_mesh_shader, "v", OPEN, 0, IN_MESH, IS_ARRAYED | IS_PER_PRIMITIVE, PRIMITIVES),
    INDICES("Point", POINT_INDICES, "u1"), INDICES("Line", LINE_INDICES, "u2"), INDICES("Triangle", TRIANGLE_INDICES, "u3"),

    INPUT("VertexIndex", VERTEX_INDEX, CORE, "i1", IN_VERTEX),
    INPUT("InstanceIndex", INSTANCE_INDEX, CORE, "i1", IN_VERTEX),
    INPUT("BaseVertex", BASE_VERTEX, VERSION_460, "i1", IN_VERTEX),
    INPUT("BaseInstance", BASE_INSTANCE, VERSION_460, "i1", IN_VERTEX),
    INPUT("DrawID", DRAW_INDEX, VERSION_460, "i1", FIRST_STAGES),
    INPUT("BaseVertexARB", BASE_VERTEX, ARB_shader_draw_parameters, "i1", IN_VERTEX),
    INPUT("BaseInstanceARB", BASE_INSTANCE, ARB_shader_draw_parameters, "i1", IN_VERTEX),
    INPUT("DrawIDARB", DRAW_INDEX, ARB_shader_draw_parameters, "i1", FIRST_STAGES),
    INPUT("ViewIndex", VIEW_INDEX, EXT_multiview, "i1", GRAPHICS),
    INPUT("DeviceIndex", DEVICE_INDEX, EXT_device_group, "i1", IN_ALL),
    INPUT("PrimitiveIDIn", PRIMITIVE_ID, CORE, "i1", IN_GEOMETRY),
    INPUT("InvocationID", INVOCATION_ID, CORE, "i1", IN_TESS_CONTROL | IN_GEOMETRY),
    INPUT("PatchVerticesIn", PATCH_VERTICES, CORE, "i1", IN_TESSELLATION),
    INPUT("TessCoord", TESS_COORD, CORE, "f3", IN_TESS_EVALUATION),
    ROW("TessLevelOuter", TESS_LEVEL_OUTER, CORE, "f1", 4, IN_TESS_EVALUATION, IN_TESS_CONTROL, IS_PATCH),
    ROW("TessLevelInner", TESS_LEVEL_INNER, CORE, "f1", 2, IN_TESS_EVALUATION, IN_TESS_CONTROL, IS_PATCH),
    ROW("BoundingBox", NONE, TESSELLATION, "f4", 2, 0, IN_TESS_CONTROL, 0, UNUSED_HINT),
    ROW("BoundingBoxOES", NONE, OES_primitive_bounding_box, "f4", 2, 0, IN_TESS_CONTROL, 0, UNUSED_HINT),

    INPUT("FragCoord", FRAG_COORD, CORE, "f4", IN_FRAGMENT),
    INPUT("FrontFacing", FRONT_FACING, CORE, "b1", IN_FRAGMENT),
    INPUT("PointCoord", POINT_COORD, CORE, "f2", IN_FRAGMENT),
    INPUT("HelperInvocation", HELPER_INVOCATION, HELPER_INVOCATION, "b1", IN_FRAGMENT),
    INPUT("SampleID", SAMPLE_ID, SAMPLE_VARIABLES, "i1", IN_FRAGMENT),
    INPUT("SamplePosition", SAMPLE_POSITION, SAMPLE_VARIABLES, "f2", IN_FRAGMENT),
    ROW("SampleMaskIn", SAMPLE_MASK, SAMPLE_VARIABLES, "i1", 1, IN_FRAGMENT),
    ROW("SampleMask", SAMPLE_MASK, SAMPLE_VARIABLES, "i1", 1, 0, IN_FRAGMENT),
    OUTPUT("FragDepth", FRAG_DEPTH, CORE, "f1", IN_FRAGMENT),
    OUTPUT("FragStencilRefARB", FRAG_STENCIL, ARB_shader_stencil_export, "i1", IN_FRAGMENT),
    INPUT("FragSizeEXT", FRAG_SIZE, EXT_fragment_invocation_density, "i2", IN_FRAGMENT),
    INPUT("FragInvocationCountEXT", FRAG_INVOCATION_COUNT, EXT_fragment_invocation_density, "i1", IN_FRAGMENT),
    INPUT("FragFullyCoveredNV", FULLY_COVERED, NV_conservative_raster_underestimation, "b1", IN_FRAGMENT),
    INPUT("BaryCoordEXT", BARY_COORD, EXT_fragment_shader_barycentric, "f3", IN_FRAGMENT),
    INPUT("BaryCoordNoPerspEXT", BARY_COORD_LINEAR, EXT_fragment_shader_barycentric, "f3", IN_FRAGMENT),
    INPUT("ShadingRateEXT", SHADING_RATE, EXT_fragment_shading_rate, "i1", IN_FRAGMENT),

    ROW("WorkGroupSize", NONE, CORE, "u3", NO_ARRAY, IN_WORKGROUP, 0, 0, WORKGROUP_SIZE),
    INPUT("NumWorkGroups", WORKGROUP_COUNT, CORE, "u3", IN_WORKGROUP),
    INPUT("WorkGroupID", WORKGROUP_ID, CORE, "u3", IN_WORKGROUP),
    INPUT("LocalInvocationID", LOCAL_ID, CORE, "u3", IN_WORKGROUP),
    INPUT("GlobalInvocationID", GLOBAL_ID, CORE, "u3", IN_WORKGROUP),
    INPUT("LocalInvocationIndex", LOCAL_INDEX, CORE, "u1", IN_WORKGROUP),
    INPUT("NumSubgroups", SUBGROUP_COUNT, KHR_shader_subgroup_basic, "u1", IN_WORKGROUP),
    INPUT("SubgroupID", SUBGROUP_ID, KHR_shader_subgroup_basic, "u1", IN_WORKGROUP),
    INPUT("SubgroupSize", SUBGROUP_SIZE, KHR_shader_subgroup_basic, "u1", IN_ALL),
    INPUT("SubgroupInvocationID", SUBGROUP_LANE, KHR_shader_subgroup_basic, "u1", IN_ALL),
    MASK("Eq", SUBGROUP_EQ_MASK), MASK("Ge", SUBGROUP_GE_MASK), MASK("Gt", SUBGROUP_GT_MASK),
    MASK("Le", SUBGROUP_LE_MASK), MASK("Lt", SUBGROUP_LT_MASK),

    RAY("LaunchID", LAUNCH_ID, "u3", IN_RAY_TRACING), RAY("LaunchSize", LAUNCH_SIZE, "u3", IN_RAY_TRACING),
    INPUT("InstanceID", INSTANCE_ID, CORE, "i1", IN_HIT),
    RAY("InstanceCustomIndex", INSTANCE_CUSTOM_INDEX, "i1", IN_HIT), RAY("GeometryIndex", GEOMETRY_INDEX, "i1", IN_HIT),
    RAY("WorldRayOrigin", WORLD_RAY_ORIGIN, "f3", TRAVERSAL), RAY("WorldRayDirection", WORLD_RAY_DIRECTION, "f3", TRAVERSAL),
    RAY("ObjectRayOrigin", OBJECT_RAY_ORIGIN, "f3", IN_HIT), RAY("ObjectRayDirection", OBJECT_RAY_DIRECTION, "f3", IN_HIT),
    RAY("RayTmin", RAY_T_MIN, "f1", TRAVERSAL), RAY("RayTmax", RAY_T_MAX, "f1", TRAVERSAL), RAY("HitT", RAY_T_MAX, "f1", SURFACE_HIT),
    RAY("IncomingRayFlags", RAY_FLAGS, "u1", TRAVERSAL), RAY("HitKind", HIT_KIND, "u1", SURFACE_HIT),
    RAY("ObjectToWorld", OBJECT_TO_WORLD, "fw", IN_HIT), RAY("WorldToObject", WORLD_TO_OBJECT, "fw", IN_HIT),
    ROW("ObjectToWorld3x4EXT", OBJECT_TO_WORLD, EXT_ray_tracing, "fw", NO_ARRAY, IN_HIT, 0, 0, TRANSPOSED),
    ROW("WorldToObject3x4EXT", WORLD_TO_OBJECT, EXT_ray_tracing, "fw", NO_ARRAY, IN_HIT, 0, 0, TRANSPOSED),
    INPUT("CullMaskEXT", CULL_MASK, EXT_ray_cull_mask, "u1", TRAVERSAL),
    ROW("HitTriangleVertexPositionsEXT", HIT_VERTEX_POSITIONS, EXT_ray_tracing_position_fetch, "f3", 3, SURFACE_HIT),
};
/* clang-format on */

const WordTable variable_table = {rows, COUNT_OF(rows), sizeof rows[0]};

static const Type *row_type(Checker *c, const VariableRow *row)
{
    const Type *type = signature_type(c, row->type);
    if (row->length == OPEN)
        return open_array(c, type_array(c->pool, type, 0));
    return row->length ? type_array(c->pool, type, row->length) : type;
}

static const Type *block_array_type(Checker *c, Special special)
{
    VEC(Member) members = {0};
    const VariableRow *row = special == VERTICES ? rows : rows + VERTEX_MEMBERS;
    for (; special == VERTICES ? row < rows + VERTEX_MEMBERS : row->builtin != BUILTIN_NONE; row++) {
        if (row > rows && row->builtin == row[-1].builtin)
            continue;
        const char *name = intern(c->context, row->name, strlen(row->name))->text;
        vec_push(c->arena, &members,
                 (Member){name, row_type(c, row), 0, PRECISION_HIGH, {.builtin = row->builtin}});
    }
    Type *block = type_struct(c->pool, special == VERTICES ? "gl_PerVertex" : "gl_MeshPerPrimitiveEXT");
    block->record->is_block = true;
    type_set_members(block, members.items, members.count);
    return open_array(c, type_array(c->pool, block, 0));
}

/* Several names may stand for one built-in. */
static Variable *find_variable(const Checker *c, Builtin builtin, Storage storage)
{
    vec_each (i, &c->builtins)
        if (c->builtins.items[i]->decorations.builtin == builtin && c->builtins.items[i]->storage == storage)
            return c->builtins.items[i];
    return NULL;
}

static Variable *add_variable(Checker *c, const char *name, const Type *type, Storage storage,
                              Decorations decorations)
{
    Variable *variable = new_variable(c, name, type, storage, 0);
    variable->precision = type->holds & SCALARS_BOOL ? PRECISION_NONE : PRECISION_HIGH;
    variable->decorations = decorations;
    uint32_t *flags = &variable->decorations.flags;
    if (c->stage == SHALE_STAGE_FRAGMENT && storage == STORAGE_INPUT && type->holds & SCALARS_INTEGER)
        *flags |= IS_FLAT;
    if (storage == STORAGE_OUTPUT && c->all_invariant)
        *flags |= IS_INVARIANT;
    /* These change when a ray is traced or an intersection is reported. */
    bool is_subgroup =
        decorations.builtin >= BUILTIN_SUBGROUP_SIZE && decorations.builtin <= BUILTIN_SUBGROUP_LT_MASK;
    if ((is_subgroup && stage_in(c->stage, IN_RAY_TRACING)) ||
        (decorations.builtin == BUILTIN_RAY_T_MAX && c->stage == SHALE_STAGE_INTERSECTION))
        *flags |= IS_VOLATILE;
    if (decorations.builtin)
        vec_push(c->arena, &c->builtins, variable);
    if (*flags & IS_ARRAYED)
        size_arrayed(c, variable);
    return variable;
}

static Variable *workgroup_size_variable(Checker *c, const Token *name)
{
    if (!(c->stage_settings.given >> SET_LOCAL_SIZE) && !c->stage_settings.has_error)
        error_at(c, name->loc, DIAG_MISSING_LAYOUT,
                 "'gl_WorkGroupSize' is used before 'layout(local_size_x = ...) in;'");
    Variable *variable = new_variable(c, name->name->text, type_vector(SCALAR_U32, 3), STORAGE_PRIVATE, 0);
    variable->value = workgroup_size(c);
    variable->is_read_only = true;
    variable->precision = PRECISION_HIGH;
    variable->expr_flags = EXPR_IS_CONSTANT;
    return variable;
}

/* NULL, after a message, if it is not available here. */
static Variable *variable_for(Checker *c, const Token *name, const VariableRow *first)
{
    const VariableRow *row = first;
    if (!stage_in(c->stage, row->inputs | row->outputs) && row + 1 < rows + COUNT_OF(rows) &&
        strcmp(row[1].name, row->name) == 0)
        row++;
    if (!stage_in(c->stage, row->inputs | row->outputs) || !c->has[row->feature]) {
        const char *what = format_string(c->arena, "'%s'", row->name);
        if (row->builtin == BUILTIN_INSTANCE_ID && c->stage == SHALE_STAGE_VERTEX)
            error_at(c, name->loc, DIAG_UNAVAILABLE, "%s is not available in Vulkan; use 'gl_InstanceIndex'",
                     what);
        else if (require_stage(c, 1u | row->inputs | row->outputs, name->loc, what))
            require(c, row->feature, name->loc, what);
        return NULL;
    }
    if (row < rows + VERTEX_MEMBERS && c->dropped_builtins >> row->builtin & 1) {
        error_at(c, name->loc, DIAG_UNDECLARED, "'%s' was left out when gl_PerVertex was redeclared",
                 row->name);
        return NULL;
    }
    if (row->special == WORKGROUP_SIZE)
        return workgroup_size_variable(c, name);
    /* Vulkan has nowhere to send it. */
    if (row->special == UNUSED_HINT)
        return add_variable(c, row->name, row_type(c, row), STORAGE_PRIVATE, (Decorations){0});
    Storage storage = stage_in(c->stage, row->inputs) ? STORAGE_INPUT : STORAGE_OUTPUT;
    Variable *variable = find_variable(c, row->builtin, storage);
    return variable ? variable
                    : add_variable(c, row->name,
                                   row->builtin ? row_type(c, row) : block_array_type(c, row->special),
                                   storage, (Decorations){.flags = row->flags, .builtin = row->builtin});
}

Symbol *builtin_symbol(Checker *c, const Token *name)
{
    const VariableRow *row = word_row(c, name->name, WORD_VARIABLE);
    if (!row && !word_row(c, name->name, WORD_CONSTANT))
        return NULL;
    Symbol *symbol = NEW(c->arena, Symbol);
    symbol->name = name->name;
    symbol->variable = row ? variable_for(c, name, row) : builtin_constant(c, name);
    symbol->kind = !symbol->variable                   ? SYMBOL_ERROR
                   : row && row->special == TRANSPOSED ? SYMBOL_TRANSPOSED
                                                       : SYMBOL_VARIABLE;
    return name->name->symbol = symbol;
}

static Variable *arrayed_member(Checker *c, const Variable *array, const Member *member)
{
    Variable *variable = find_variable(c, member->decorations.builtin, array->storage);
    if (variable)
        return variable;
    Decorations decorations = member->decorations;
    decorations.flags |= array->decorations.flags;
    return add_variable(c, member->name, open_array(c, type_array(c->pool, member->type, 0)), array->storage,
                        decorations);
}

Expr *arrayed_builtin_expr(Checker *c, Expr *element, uint32_t index, Loc loc)
{
    const Member *member = &element->type->record->members[index];
    const VariableRow *row =
        word_row(c, intern(c->context, member->name, strlen(member->name)), WORD_VARIABLE);
    if (row->feature != F_GEOMETRY && row->feature != F_VIEWPORT_INDEX)
        require(c, row->feature, loc, format_string(c->arena, "'%s'", row->name));
    Expr *array = variable_expr(c, arrayed_member(c, element->args[0]->variable, member), loc);
    Expr *expr = expr_new(c->arena, EXPR_INDEX, member->type, loc, (Expr *[]){array, element->args[1]}, 2);
    expr->precision = array->precision;
    return expr;
}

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

static void redeclare_variable(Checker *c, Variable *variable, const Type *type, const Decorations *given,
                               Loc loc)
{
    if (!check_same_type(c, variable->name, variable->type, type, loc))
        return;
    if (type->kind == TYPE_ARRAY && type->length && !variable->type->length)
        settle_array(c, variable, type, loc);
    else if (variable->is_used && !variable->loc)
        error_at(c, loc, DIAG_REDEFINITION, "'%s' must be redeclared before it is used", variable->name);
    if (has_decoration(given, DECO_LOCATION))
        error_at(c, loc, DIAG_LAYOUT, "a built-in variable takes no location");
    variable->loc = loc;
    variable->decorations.flags |= given->flags & ~(uint32_t)(INTERPOLATION_FLAGS);
    for (DecorationValue i = DECO_XFB_BUFFER; i <= DECO_STREAM; i++)
        if (has_decoration(given, i))
            set_decoration(&variable->decorations, i, given->values[i]);
    if (variable->storage == STORAGE_OUTPUT)
        claim_xfb(c, variable);
    if (has_decoration(given, DECO_XFB_OFFSET))
        vec_push(c->arena, &c->unit->interface, variable);
}

void redeclare_builtin(Checker *c, const Token *name, const Type *type, Storage storage,
                       const Settings *settings)
{
    const Symbol *symbol = name->name->symbol ? name->name->symbol : builtin_symbol(c, name);
    if (symbol->kind != SYMBOL_VARIABLE)
        return;
    Variable *variable = symbol->variable;
    Builtin builtin = variable->decorations.builtin;
    if (!builtin || variable->storage != storage || stage_in(c->stage, IN_COMPUTE | IN_RAY_TRACING)) {
        error_at(c, name->loc, DIAG_REDEFINITION, "'%s' cannot be redeclared%s", variable->name,
                 variable->storage == storage ? "" : " with other storage");
        return;
    }
    if ((settings->modes && builtin != BUILTIN_FRAG_DEPTH) ||
        (has_setting(settings, SET_ORIGIN) && builtin != BUILTIN_FRAG_COORD))
        error_at(c, name->loc, DIAG_LAYOUT, "this layout qualifier is not for '%s'", variable->name);
    apply_modes(c, settings->modes, name->loc);
    redeclare_variable(c, variable, type, &settings->decorations, name->loc);
}

/* `out gl_PerVertex { ... };` */
static void redeclare_members(Checker *c, const Type *block, const Variable *instance)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < block->length; i++) {
        Member *member = &block->record->members[i];
        Token name = {TOKEN_NAME, .loc = member->loc,
                      .name = intern(c->context, member->name, strlen(member->name))};
        const VariableRow *row = word_row(c, name.name, WORD_VARIABLE);
        if (!row || row >= rows + VERTEX_MEMBERS) {
            error_at(c, member->loc, DIAG_NO_MEMBER, "gl_PerVertex has no member '%s'", member->name);
            continue;
        }
        kept |= 1u << row->builtin;
        for (DecorationValue which = DECO_XFB_BUFFER; which <= DECO_STREAM; which++)
            if (has_decoration(&instance->decorations, which) && which != DECO_XFB_OFFSET)
                set_decoration(&member->decorations, which, instance->decorations.values[which]);
        redeclare_builtin(c, &name, member->type, STORAGE_OUTPUT, &(Settings){member->decorations});
    }
    for (const VariableRow *row = rows; row < rows + VERTEX_MEMBERS; row++) {
        const Variable *variable = find_variable(c, row->builtin, STORAGE_OUTPUT);
        if (variable && variable->is_used && !(kept >> row->builtin & 1))
            error_at(c, instance->loc, DIAG_REDEFINITION,
                     "gl_PerVertex must be redeclared before '%s' is used", row->name);
    }
    c->dropped_builtins = ~kept;
}

/* `in gl_PerVertex { ... } gl_in[];` */
static void redeclare_array(Checker *c, Variable *array, Type *block, const Variable *instance)
{
    const Type *original = array->type->element;
    for (uint32_t i = 0; i < block->length; i++) {
        Member *member = &block->record->members[i];
        int index = find_member(c, original, intern(c->context, member->name, strlen(member->name)));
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
}

void redeclare_builtin_block(Checker *c, const Token *name, Type *block, Variable *instance)
{
    if (!*instance->name && name_is(name->name, "gl_PerVertex") && instance->storage == STORAGE_OUTPUT &&
        stage_in(c->stage, LAST_VERTEX_STAGE) && !c->dropped_builtins) {
        redeclare_members(c, block, instance);
        return;
    }
    Token token = {TOKEN_NAME, .loc = instance->loc,
                   .name = intern(c->context, instance->name, strlen(instance->name))};
    const VariableRow *row = word_row(c, token.name, WORD_VARIABLE);
    const char *expected = !row || row->special < VERTICES ? ""
                           : row->special == PRIMITIVES    ? "gl_MeshPerPrimitiveEXT"
                           : row->outputs == IN_MESH       ? "gl_MeshPerVertexEXT"
                                                           : "gl_PerVertex";
    const Symbol *symbol = !*expected           ? NULL
                           : token.name->symbol ? token.name->symbol
                                                : builtin_symbol(c, &token);
    if (symbol && symbol->kind != SYMBOL_VARIABLE)
        return;
    if (symbol && name_is(name->name, expected) && symbol->variable->storage == instance->storage &&
        instance->type->kind == TYPE_ARRAY && instance->type->element == block && !symbol->variable->loc)
        redeclare_array(c, symbol->variable, block, instance);
    else
        error_at(c, name->loc, DIAG_REDEFINITION,
                 "this redeclares no built-in block of this stage, or one for the second time");
}
