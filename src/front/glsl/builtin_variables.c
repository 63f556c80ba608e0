/* The built-in variables (GLSL 4.60, 7.1, and the extensions), declared when first named.
 *
 * Each is a variable of its own, so that the output only has those in use. gl_in and its kin are arrays of
 * blocks to the author, and behind that one array for each member. */
#include "front/glsl/builtins.h"

/* Lengths of arrays that are no numbers; all but the first are limits. */
typedef enum Length {
    NO_ARRAY,
    OPEN = 128,
    DRAW_BUFFERS,
    DUAL_BUFFERS,
    TEXTURE_COORDS,
    TEXTURE_UNITS,
    CLIP_PLANES,
    LIGHTS
} Length;

enum {
    LONGEST_LIMITED_ARRAY = 4096,
    FIRST_STAGES = IN_VERTEX | IN_TASK | IN_MESH,
    GRAPHICS = IN_VERTEX_PIPELINE | IN_FRAGMENT | IN_MESH,
    TRAVERSAL = IN_HIT | IN_MISS,
    SURFACE_HIT = IN_ANY_HIT | IN_CLOSEST_HIT,
};

/* clang-format off */
#define ROW(name, builtin, feature, type, ...) {"gl_" name, F_##feature, BUILTIN_##builtin, type, __VA_ARGS__}
#define INPUT(name, builtin, feature, type, stages) ROW(name, builtin, feature, type, NO_ARRAY, stages)
#define OUTPUT(name, builtin, feature, type, stages) ROW(name, builtin, feature, type, NO_ARRAY, 0, stages)
#define RAY(name, builtin, type, stages) INPUT(name "EXT", builtin, EXT_ray_tracing, type, stages)
#define MASK(name, builtin) INPUT("Subgroup" name "Mask", builtin, KHR_shader_subgroup_ballot, "u4", IN_ALL)
#define INDICES(name, builtin, type) \
    ROW("Primitive" name "IndicesEXT", builtin, EXT_mesh_shader, type, OPEN, 0, IN_MESH, IS_ARRAYED)

#define FIXED(name, type, length, inputs, outputs) ROW(name, NAMED, COMPATIBILITY, type, length, inputs, outputs)
#define ATTRIBUTE(name, type) FIXED(name, type, NO_ARRAY, IN_VERTEX, 0)
#define VARYING(name) FIXED(name, "f4", NO_ARRAY, 0, LAST_VERTEX_STAGE)
#define STATE(name, type, length) ROW(name, NAMED, COMPATIBILITY, type, length, IN_ALL, 0, 0, UNIFORM)
#define MATRICES(name, length) \
    STATE(name "Matrix", "f*", length), STATE(name "MatrixInverse", "f*", length), \
    STATE(name "MatrixTranspose", "f*", length), STATE(name "MatrixInverseTranspose", "f*", length)
#define PLANES(name) \
    STATE(name "PlaneS", "f4", TEXTURE_COORDS), STATE(name "PlaneT", "f4", TEXTURE_COORDS), \
    STATE(name "PlaneR", "f4", TEXTURE_COORDS), STATE(name "PlaneQ", "f4", TEXTURE_COORDS)
#define STRUCT(which) {'{', '0' + STATE_##which}
#define STRUCT_STATE(name, which, length) \
    {"gl_" name, F_COMPATIBILITY, BUILTIN_NAMED, STRUCT(which), length, IN_ALL, 0, 0, UNIFORM}
#define SIDES(name, which, length) STRUCT_STATE("Front" name, which, length), STRUCT_STATE("Back" name, which, length)

/* The members of gl_PerVertex come first, then those of gl_MeshPerPrimitiveEXT. */
static const VariableRow rows[] = {
    OUTPUT("Position", POSITION, CORE, "f4", LAST_VERTEX_STAGE),
    OUTPUT("PointSize", POINT_SIZE, CORE, "f1", LAST_VERTEX_STAGE),
    ROW("ClipDistance", CLIP_DISTANCE, CLIP_DISTANCE, "f1", OPEN, IN_FRAGMENT, LAST_VERTEX_STAGE),
    ROW("CullDistance", CULL_DISTANCE, CULL_DISTANCE, "f1", OPEN, IN_FRAGMENT, LAST_VERTEX_STAGE),
    VARYING("ClipVertex"), VARYING("FrontColor"), VARYING("BackColor"), VARYING("FrontSecondaryColor"), VARYING("BackSecondaryColor"),
    FIXED("TexCoord", "f4", OPEN, IN_FRAGMENT, LAST_VERTEX_STAGE), FIXED("FogFragCoord", "f1", NO_ARRAY, IN_FRAGMENT, LAST_VERTEX_STAGE),
    ROW("PrimitiveID", PRIMITIVE_ID, FRAGMENT_PRIMITIVE, "i1", NO_ARRAY, IN_FRAGMENT, IN_GEOMETRY),
    INPUT("PrimitiveID", PRIMITIVE_ID, CORE, "i1", IN_TESSELLATION | IN_HIT),
    OUTPUT("Layer", LAYER, GEOMETRY, "i1", IN_GEOMETRY), INPUT("Layer", LAYER, FRAGMENT_LAYER, "i1", IN_FRAGMENT),
    OUTPUT("Layer", LAYER, VERTEX_LAYER, "i1", IN_VERTEX | IN_TESS_EVALUATION),
    OUTPUT("ViewportIndex", VIEWPORT_INDEX, VIEWPORT_INDEX, "i1", IN_GEOMETRY),
    INPUT("ViewportIndex", VIEWPORT_INDEX, FRAGMENT_VIEWPORT, "i1", IN_FRAGMENT),
    OUTPUT("ViewportIndex", VIEWPORT_INDEX, VERTEX_VIEWPORT, "i1", IN_VERTEX | IN_TESS_EVALUATION),
    OUTPUT("CullPrimitiveEXT", CULL_PRIMITIVE, EXT_mesh_shader, "b1", 0),
    OUTPUT("PrimitiveShadingRateEXT", PRIMITIVE_SHADING_RATE, EXT_fragment_shading_rate, "i1", IN_VERTEX | IN_GEOMETRY),

    ROW("in", NONE, CORE, "v", OPEN, IN_TESSELLATION | IN_GEOMETRY, 0, IS_ARRAYED, VERTICES),
    ROW("out", NONE, CORE, "v", OPEN, 0, IN_TESS_CONTROL, IS_ARRAYED, VERTICES),
    ROW("MeshVerticesEXT", NONE, EXT_mesh_shader, "v", OPEN, 0, IN_MESH, IS_ARRAYED, VERTICES),
    ROW("MeshPrimitivesEXT", NONE, EXT_mesh_shader, "v", OPEN, 0, IN_MESH, IS_ARRAYED | IS_PER_PRIMITIVE, PRIMITIVES),
    INDICES("Point", POINT_INDICES, "u1"), INDICES("Line", LINE_INDICES, "u2"), INDICES("Triangle", TRIANGLE_INDICES, "u3"),

    INPUT("VertexIndex", VERTEX_INDEX, VULKAN, "i1", IN_VERTEX), INPUT("VertexID", VERTEX_INDEX, VERTEX_ID, "i1", IN_VERTEX),
    INPUT("InstanceIndex", INSTANCE_INDEX, VULKAN, "i1", IN_VERTEX),
    INPUT("InstanceID", INSTANCE_ID, INSTANCE_ID, "i1", IN_VERTEX), INPUT("InstanceID", INSTANCE_ID, CORE, "i1", IN_HIT),
    INPUT("InstanceIDARB", INSTANCE_ID, INSTANCE_ID_ARB, "i1", IN_VERTEX),
    INPUT("ViewID_OVR", VIEW_INDEX, OVR_multiview, "u1", IN_VERTEX_PIPELINE | IN_FRAGMENT),
    INPUT("BaseVertex", BASE_VERTEX, BASE_VERTEX, "i1", IN_VERTEX),
    INPUT("BaseInstance", BASE_INSTANCE, BASE_VERTEX, "i1", IN_VERTEX),
    INPUT("DrawID", DRAW_INDEX, DRAW_ID, "i1", FIRST_STAGES),
    INPUT("BaseVertexARB", BASE_VERTEX, ARB_shader_draw_parameters, "i1", IN_VERTEX),
    INPUT("BaseInstanceARB", BASE_INSTANCE, ARB_shader_draw_parameters, "i1", IN_VERTEX),
    INPUT("DrawIDARB", DRAW_INDEX, ARB_shader_draw_parameters, "i1", FIRST_STAGES),
    INPUT("ViewIndex", VIEW_INDEX, EXT_multiview, "i1", GRAPHICS),
    INPUT("DeviceIndex", DEVICE_INDEX, EXT_device_group, "i1", IN_ALL),
    INPUT("PrimitiveIDIn", PRIMITIVE_ID, CORE, "i1", IN_GEOMETRY),
    INPUT("InvocationID", INVOCATION_ID, CORE, "i1", IN_TESS_CONTROL), INPUT("InvocationID", INVOCATION_ID, INVOCATIONS, "i1", IN_GEOMETRY),
    INPUT("PatchVerticesIn", PATCH_VERTICES, CORE, "i1", IN_TESSELLATION),
    INPUT("TessCoord", TESS_COORD, CORE, "f3", IN_TESS_EVALUATION),
    ROW("TessLevelOuter", TESS_LEVEL_OUTER, CORE, "f1", 4, IN_TESS_EVALUATION, IN_TESS_CONTROL, IS_PATCH),
    ROW("TessLevelInner", TESS_LEVEL_INNER, CORE, "f1", 2, IN_TESS_EVALUATION, IN_TESS_CONTROL, IS_PATCH),
    ROW("BoundingBox", NONE, BOUNDING_BOX, "f4", 2, 0, IN_TESS_CONTROL, 0, UNUSED_HINT),
    ROW("BoundingBoxEXT", NONE, EXT_primitive_bounding_box, "f4", 2, 0, IN_TESS_CONTROL, 0, UNUSED_HINT),
    ROW("BoundingBoxOES", NONE, OES_primitive_bounding_box, "f4", 2, 0, IN_TESS_CONTROL, 0, UNUSED_HINT),

    INPUT("FragCoord", FRAG_COORD, CORE, "f4", IN_FRAGMENT),
    INPUT("FrontFacing", FRONT_FACING, CORE, "b1", IN_FRAGMENT),
    INPUT("PointCoord", POINT_COORD, POINT_COORD, "f2", IN_FRAGMENT),
    INPUT("HelperInvocation", HELPER_INVOCATION, HELPER_INVOCATION, "b1", IN_FRAGMENT),
    INPUT("SampleID", SAMPLE_ID, SAMPLE_VARIABLES, "i1", IN_FRAGMENT),
    INPUT("SamplePosition", SAMPLE_POSITION, SAMPLE_VARIABLES, "f2", IN_FRAGMENT),
    ROW("SampleMaskIn", SAMPLE_MASK, SAMPLE_MASK_IN, "i1", 1, IN_FRAGMENT),
    ROW("SampleMask", SAMPLE_MASK, SAMPLE_VARIABLES, "i1", 1, 0, IN_FRAGMENT),
    OUTPUT("FragDepth", FRAG_DEPTH, FRAG_DEPTH, "f1", IN_FRAGMENT), OUTPUT("FragDepthEXT", FRAG_DEPTH, EXT_frag_depth, "f1", IN_FRAGMENT),
    OUTPUT("FragColor", FRAG_COLOR, LEGACY, "f4", IN_FRAGMENT), ROW("FragData", FRAG_DATA, LEGACY, "f4", DRAW_BUFFERS, 0, IN_FRAGMENT),
    ROW("SecondaryFragColorEXT", FRAG_COLOR, SECONDARY_COLOR, "f4", NO_ARRAY, 0, IN_FRAGMENT, 0, SECONDARY),
    ROW("SecondaryFragDataEXT", FRAG_DATA, SECONDARY_COLOR, "f4", DUAL_BUFFERS, 0, IN_FRAGMENT, 0, SECONDARY),
    OUTPUT("FragStencilRefAMD", FRAG_STENCIL, AMD_shader_stencil_export, "i1", IN_FRAGMENT),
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

    {"gl_DepthRange", F_NOT_IN_VULKAN, BUILTIN_NAMED, STRUCT(DEPTH_RANGE), NO_ARRAY, IN_ALL, 0, 0, UNIFORM},
    ROW("NumSamples", NAMED, NUM_SAMPLES, "i1", NO_ARRAY, IN_ALL, 0, 0, UNIFORM),
    ATTRIBUTE("Vertex", "f4"), ATTRIBUTE("Normal", "f3"), ATTRIBUTE("FogCoord", "f1"),
    ATTRIBUTE("MultiTexCoord0", "f4"), ATTRIBUTE("MultiTexCoord1", "f4"), ATTRIBUTE("MultiTexCoord2", "f4"),
    ATTRIBUTE("MultiTexCoord3", "f4"), ATTRIBUTE("MultiTexCoord4", "f4"), ATTRIBUTE("MultiTexCoord5", "f4"),
    ATTRIBUTE("MultiTexCoord6", "f4"), ATTRIBUTE("MultiTexCoord7", "f4"),
    FIXED("Color", "f4", NO_ARRAY, IN_VERTEX | IN_FRAGMENT, 0), FIXED("SecondaryColor", "f4", NO_ARRAY, IN_VERTEX | IN_FRAGMENT, 0),
    MATRICES("ModelView", NO_ARRAY), MATRICES("Projection", NO_ARRAY), MATRICES("ModelViewProjection", NO_ARRAY),
    MATRICES("Texture", TEXTURE_COORDS), STATE("NormalMatrix", "f+", NO_ARRAY), STATE("NormalScale", "f1", NO_ARRAY),
    STATE("ClipPlane", "f4", CLIP_PLANES), STATE("TextureEnvColor", "f4", TEXTURE_UNITS), PLANES("Eye"), PLANES("Object"),
    STRUCT_STATE("Point", POINT, NO_ARRAY), STRUCT_STATE("Fog", FOG, NO_ARRAY), STRUCT_STATE("LightSource", LIGHT_SOURCE, LIGHTS),
    STRUCT_STATE("LightModel", LIGHT_MODEL, NO_ARRAY), SIDES("Material", MATERIAL, NO_ARRAY),
    SIDES("LightModelProduct", MODEL_PRODUCTS, NO_ARRAY), SIDES("LightProduct", LIGHT_PRODUCTS, LIGHTS),
};
/* clang-format on */

const WordTable variable_table = {rows, COUNT_OF(rows), sizeof rows[0]};

static const Type *row_type(Checker *c, const VariableRow *row)
{
    static const char *const limits[] = {"gl_MaxDrawBuffers",   "gl_MaxDualSourceDrawBuffersEXT",
                                         "gl_MaxTextureCoords", "gl_MaxTextureUnits",
                                         "gl_MaxClipPlanes",    "gl_MaxLights"};
    const Type *type = row->type[0] == '{' ? state_type(c, row->type[1] - '0') : signature_type(c, row->type);
    if (row->length == OPEN)
        return open_array(c, type_array(c->pool, type, 0));
    if (row->length < OPEN)
        return row->length ? type_array(c->pool, type, row->length) : type;
    int64_t length = implementation_limit(c, limits[row->length - DRAW_BUFFERS], 0);
    /* WEBGL_draw_buffers: the others are out of reach without the #extension line. */
    if (row->length == DRAW_BUFFERS && c->has[F_WEBGL] && !c->has[F_EXT_draw_buffers])
        length = 1;
    return type_array(c->pool, type, (uint32_t)MIN(MAX(length, 1), LONGEST_LIMITED_ARRAY));
}

static const Type *block_array_type(Checker *c, Special special)
{
    VEC(Member) members = {0};
    const VariableRow *row = special == VERTICES ? rows : rows + VERTEX_MEMBERS;
    const VariableRow *end = rows + (c->is_compatibility ? VERTEX_MEMBERS : CORE_VERTEX_MEMBERS);
    for (; special == VERTICES ? row < end : row->builtin != BUILTIN_NONE; row++) {
        if (row > rows && strcmp(row->name, row[-1].name) == 0)
            continue;
        const char *name = name_of(c, row->name)->text;
        vec_push(c->arena, &members,
                 (Member){name, row_type(c, row), 0, PRECISION_HIGH, {.builtin = row->builtin}});
    }
    Type *block = new_block_type(c, special == VERTICES ? "gl_PerVertex" : "gl_MeshPerPrimitiveEXT");
    type_set_members(block, members.items, members.count);
    return open_array(c, type_array(c->pool, block, 0));
}

/* Several names may stand for one built-in, but those of OpenGL differ by nothing else. */
Variable *find_builtin(const Checker *c, const char *name, Builtin builtin, Storage storage)
{
    vec_each (i, &c->builtins) {
        Variable *variable = c->builtins.items[i];
        if (variable->decorations.builtin == builtin && variable->storage == storage &&
            (builtin < BUILTIN_FRAG_COLOR || strcmp(variable->name, name) == 0))
            return variable;
    }
    return NULL;
}

/* GLSL ES 1.00 and 3.20, chapter 7. Vulkan's are never relaxed. */
static Precision builtin_precision(const Checker *c, Builtin builtin, const Type *type)
{
    if (type->holds & SCALARS_BOOL || type_without_arrays(type)->kind == TYPE_STRUCT)
        return PRECISION_NONE;
    switch (c->is_es && !c->has[F_VULKAN] ? builtin : BUILTIN_NONE) {
    case BUILTIN_POINT_SIZE:
    case BUILTIN_FRAG_COORD: return c->version == 100 ? PRECISION_MEDIUM : PRECISION_HIGH;
    case BUILTIN_FRAG_COLOR:
    case BUILTIN_FRAG_DATA:
    case BUILTIN_POINT_COORD:
    case BUILTIN_SAMPLE_POSITION:
    case BUILTIN_VIEW_INDEX: return PRECISION_MEDIUM;
    case BUILTIN_SAMPLE_ID:
    case BUILTIN_NAMED: return PRECISION_LOW; /* gl_NumSamples */
    default: return PRECISION_HIGH;
    }
}

static Variable *add_variable(Checker *c, const char *name, const Type *type, Storage storage,
                              Decorations decorations)
{
    Variable *variable = new_variable(c, name, type, storage, 0);
    variable->precision = builtin_precision(c, decorations.builtin, type);
    variable->decorations = decorations;
    uint32_t *flags = &variable->decorations.flags;
    if (c->stage == SHALE_STAGE_FRAGMENT && storage == STORAGE_INPUT && type->holds & SCALARS_INTEGER)
        *flags |= IS_FLAT;
    if (storage == STORAGE_OUTPUT && c->all_invariant)
        *flags |= IS_INVARIANT;
    if (decorations.builtin == BUILTIN_FRAG_COLOR && c->has[F_EXT_draw_buffers])
        c->unit->execution.modes |= (uint64_t)1 << MODE_BROADCAST_COLOR;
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

/* GLSL ES 3.20, 7.1: between the vertex and the fragment stage only an extension brings gl_PointSize. */
static bool require_row(Checker *c, const VariableRow *row, Loc loc)
{
    Feature feature = row->feature;
    if (row->builtin == BUILTIN_POINT_SIZE && c->is_es && !c->has[F_VULKAN] && c->stage != SHALE_STAGE_VERTEX)
        feature =
            c->stage == SHALE_STAGE_GEOMETRY ? F_EXT_geometry_point_size : F_EXT_tessellation_point_size;
    return (feature >= EXTENSION_COUNT && c->has[feature]) || require(c, feature, loc, quote(c, row->name));
}

/* What takes the place of a variable that this dialect or version lacks. */
static void suggest_successor(Checker *c, const VariableRow *row, Loc loc)
{
    const char *successor = NULL;
    if (row->feature == F_LEGACY)
        successor = "an 'out' variable";
    else if (row->feature == F_VULKAN)
        successor = row->builtin == BUILTIN_VERTEX_INDEX ? "'gl_VertexID'" : "'gl_InstanceID'";
    else if (c->has[F_VULKAN] && (row->feature == F_VERTEX_ID || row->feature == F_INSTANCE_ID))
        successor = row->builtin == BUILTIN_VERTEX_INDEX ? "'gl_VertexIndex'" : "'gl_InstanceIndex'";
    if (successor)
        note_at(c, loc, "use %s", successor);
}

/* NULL, after a message, if it is not available here. */
static Variable *variable_for(Checker *c, const Token *name, const VariableRow *first)
{
    const VariableRow *row = first;
    while (!stage_in(c->stage, row->inputs | row->outputs) && row + 1 < rows + COUNT_OF(rows) &&
           strcmp(row[1].name, row->name) == 0)
        row++;
    if (!stage_in(c->stage, row->inputs | row->outputs)) {
        require_stage(c, 1u | row->inputs | row->outputs, name->loc, quote(c, row->name));
        return NULL;
    }
    if (!require_row(c, row, name->loc)) {
        suggest_successor(c, row, name->loc);
        return NULL;
    }
    if (row < rows + VERTEX_MEMBERS && c->dropped_builtins >> (row - rows) & 1) {
        error_at(c, name->loc, DIAG_UNDECLARED, "'%s' was left out when gl_PerVertex was redeclared",
                 row->name);
        return NULL;
    }
    if (row->special == WORKGROUP_SIZE)
        return workgroup_size_variable(c, name);
    /* Vulkan has nowhere to send it. */
    if (row->special == UNUSED_HINT)
        return add_variable(c, row->name, row_type(c, row), STORAGE_PRIVATE, (Decorations){0});
    Storage storage = row->special == UNIFORM           ? STORAGE_LOOSE
                      : stage_in(c->stage, row->inputs) ? STORAGE_INPUT
                                                        : STORAGE_OUTPUT;
    Variable *variable = find_builtin(c, row->name, row->builtin, storage);
    if (variable)
        return variable;
    Decorations decorations = {.flags = row->flags, .builtin = row->builtin};
    if (row->special == SECONDARY)
        set_decoration(&decorations, DECO_INDEX, 1);
    return add_variable(c, row->name, row->builtin ? row_type(c, row) : block_array_type(c, row->special),
                        storage, decorations);
}

Symbol *builtin_symbol(Checker *c, const Token *name)
{
    const VariableRow *row = word_row(c, name->name, WORD_VARIABLE);
    if (!row && !word_row(c, name->name, WORD_CONSTANT))
        return NULL;
    Symbol *symbol = NEW(c->arena, Symbol);
    symbol->name = name->name;
    symbol->loc = name->loc;
    symbol->variable = row ? variable_for(c, name, row) : builtin_constant(c, name);
    symbol->kind = !symbol->variable                   ? SYMBOL_ERROR
                   : row && row->special == TRANSPOSED ? SYMBOL_TRANSPOSED
                                                       : SYMBOL_VARIABLE;
    if (symbol->kind == SYMBOL_ERROR && c->in_shared_text)
        vec_push(c->arena, &c->refused_builtins, name->name);
    return name->name->symbol = symbol;
}

Symbol *symbol_of_builtin(Checker *c, const char *name, Loc loc)
{
    Token token = {TOKEN_NAME, .loc = loc, .name = name_of(c, name)};
    return token.name->symbol ? token.name->symbol : builtin_symbol(c, &token);
}

Expr *builtin_expr(Checker *c, const char *name, Loc loc)
{
    const Symbol *symbol = symbol_of_builtin(c, name, loc);
    return symbol->kind == SYMBOL_VARIABLE ? expr_variable(c->arena, symbol->variable, loc) : failed(c, loc);
}

Variable *arrayed_member(Checker *c, const Variable *array, const Member *member)
{
    Variable *variable = find_builtin(c, member->name, member->decorations.builtin, array->storage);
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
    const VariableRow *row = word_row(c, name_of(c, member->name), WORD_VARIABLE);
    if (row < rows + VERTEX_MEMBERS || row->feature < EXTENSION_COUNT)
        require_row(c, row, loc);
    Expr *array = expr_variable(c->arena, arrayed_member(c, element->args[0]->variable, member), loc);
    Expr *expr = expr_new(c->arena, EXPR_INDEX, member->type, loc, (Expr *[]){array, element->args[1]}, 2);
    expr->precision = array->precision;
    return expr;
}
