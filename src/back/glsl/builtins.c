/* Built-in variables: their names and their redeclarations. */
#include "back/glsl/writer.h"

typedef struct BuiltinRow {
    uint8_t builtin, feature;
} BuiltinRow;

/* clang-format off */
/* The name without gl_, and the feature. */
#define OUTPUT_BUILTINS(X) \
    X(POSITION, "Position", ALWAYS) X(POINT_SIZE, "PointSize", ALWAYS) X(FRAG_COORD, "FragCoord", ALWAYS) \
    X(CLIP_DISTANCE, "ClipDistance", CLIP_DISTANCE) X(CULL_DISTANCE, "CullDistance", CULL_DISTANCE) \
    X(VERTEX_INDEX, "VertexID", VERTEX_ID) X(INSTANCE_ID, "InstanceID", INSTANCE_ID) X(BASE_VERTEX, "BaseVertex", BASE_VERTEX) \
    X(BASE_INSTANCE, "BaseInstance", BASE_VERTEX) X(DRAW_INDEX, "DrawID", DRAW_ID) X(PRIMITIVE_ID, "PrimitiveID", PRIMITIVE_ID) \
    X(INVOCATION_ID, "InvocationID", INVOCATIONS) X(LAYER, "Layer", ALWAYS) X(VIEWPORT_INDEX, "ViewportIndex", VIEWPORT_INDEX) \
    X(TESS_LEVEL_OUTER, "TessLevelOuter", ALWAYS) X(TESS_LEVEL_INNER, "TessLevelInner", ALWAYS) \
    X(TESS_COORD, "TessCoord", ALWAYS) X(PATCH_VERTICES, "PatchVerticesIn", ALWAYS) X(POINT_COORD, "PointCoord", POINT_COORD) \
    X(FRONT_FACING, "FrontFacing", ALWAYS) X(SAMPLE_ID, "SampleID", SAMPLE_VARIABLES) \
    X(SAMPLE_POSITION, "SamplePosition", SAMPLE_VARIABLES) X(SAMPLE_MASK, "SampleMask", SAMPLE_VARIABLES) \
    X(FRAG_DEPTH, "FragDepth", FRAG_DEPTH) X(FRAG_STENCIL, "FragStencilRefARB", FRAG_STENCIL) \
    X(HELPER_INVOCATION, "HelperInvocation", HELPER_INVOCATION) X(VIEW_INDEX, "ViewID_OVR", MULTIVIEW) \
    X(BARY_COORD, "BaryCoordEXT", BARYCENTRICS) X(BARY_COORD_LINEAR, "BaryCoordNoPerspEXT", BARYCENTRICS) \
    X(WORKGROUP_COUNT, "NumWorkGroups", ALWAYS) X(WORKGROUP_ID, "WorkGroupID", ALWAYS) X(LOCAL_ID, "LocalInvocationID", ALWAYS) \
    X(GLOBAL_ID, "GlobalInvocationID", ALWAYS) X(LOCAL_INDEX, "LocalInvocationIndex", ALWAYS) \
    X(SUBGROUP_SIZE, "SubgroupSize", SUBGROUPS) X(SUBGROUP_COUNT, "NumSubgroups", SUBGROUPS) \
    X(SUBGROUP_ID, "SubgroupID", SUBGROUPS) X(SUBGROUP_LANE, "SubgroupInvocationID", SUBGROUPS) \
    X(SUBGROUP_EQ_MASK, "SubgroupEqMask", BALLOTS) X(SUBGROUP_GE_MASK, "SubgroupGeMask", BALLOTS) \
    X(SUBGROUP_GT_MASK, "SubgroupGtMask", BALLOTS) X(SUBGROUP_LE_MASK, "SubgroupLeMask", BALLOTS) \
    X(SUBGROUP_LT_MASK, "SubgroupLtMask", BALLOTS) X(FRAG_COLOR, "FragColor", ALWAYS) X(FRAG_DATA, "FragData", ALWAYS)
/* clang-format on */

#define BUILTIN_NAME(builtin, name, feature) name "\0"
#define BUILTIN_ROW(builtin, name, feature) {BUILTIN_##builtin, CAN_##feature},
static const char names[] = OUTPUT_BUILTINS(BUILTIN_NAME);
static const BuiltinRow rows[] = {OUTPUT_BUILTINS(BUILTIN_ROW)};

static OutputFeature layer_feature(const Writer *w, bool is_layer, OutputFeature own)
{
    if (w->stage == SHALE_STAGE_FRAGMENT)
        return is_layer ? CAN_FRAGMENT_LAYER : CAN_FRAGMENT_VIEWPORT;
    if (w->stage == SHALE_STAGE_VERTEX && !output_has(w, CAN_EARLY_LAYER))
        return is_layer ? CAN_VERTEX_LAYER : CAN_VERTEX_VIEWPORT;
    return w->stage == SHALE_STAGE_GEOMETRY ? own : CAN_EARLY_LAYER;
}

static OutputFeature feature_of(const Writer *w, const BuiltinRow *row, bool is_input)
{
    bool is_tessellation = stage_in(w->stage, IN_TESSELLATION);
    switch (row->builtin) {
    case BUILTIN_POINT_SIZE:
        return is_tessellation                    ? CAN_PATCH_POINT_SIZE
               : w->stage == SHALE_STAGE_GEOMETRY ? CAN_GEOMETRY_POINT_SIZE
                                                  : CAN_ALWAYS;
    case BUILTIN_CLIP_DISTANCE:
    case BUILTIN_CULL_DISTANCE:
        return w->is_es && dialect_is_webgl(w->module->source.dialect) ? CAN_WEB_DISTANCES : row->feature;
    case BUILTIN_PRIMITIVE_ID:
    case BUILTIN_INVOCATION_ID: return is_tessellation ? CAN_ALWAYS : row->feature;
    case BUILTIN_LAYER:
    case BUILTIN_VIEWPORT_INDEX: return layer_feature(w, row->builtin == BUILTIN_LAYER, row->feature);
    case BUILTIN_SAMPLE_MASK: return is_input ? CAN_SAMPLE_MASK_IN : row->feature;
    default: return row->feature;
    }
}

static const char *suffix_of(const Writer *w, Builtin builtin, OutputFeature feature, bool is_input)
{
    if (is_input && (builtin == BUILTIN_SAMPLE_MASK ||
                     (builtin == BUILTIN_PRIMITIVE_ID && w->stage == SHALE_STAGE_GEOMETRY)))
        return "In";
    if (version_has(w, feature))
        return "";
    if (builtin >= BUILTIN_BASE_VERTEX && builtin <= BUILTIN_DRAW_INDEX)
        return w->is_es ? "" : "ARB";
    return builtin == BUILTIN_INSTANCE_ID ? "ARB" : builtin == BUILTIN_FRAG_DEPTH ? "EXT" : "";
}

bool is_fixed_function(const Global *global)
{
    return global->decorations.builtin == BUILTIN_NAMED && strcmp(global->name, "gl_NumSamples") != 0 &&
           strcmp(global->name, "gl_DepthRange") != 0;
}

/* OpenGL's own state keeps the name that the source has for it. */
static const char *name_state(Writer *w, const Global *state)
{
    if (is_fixed_function(state))
        output_needs_for(w, CAN_FIXED_FUNCTION, state->name);
    else if (strcmp(state->name, "gl_NumSamples") == 0)
        output_needs(w, CAN_SAMPLE_VARIABLES);
    return state->name;
}

static const char *name_from_row(Writer *w, const Inst *global)
{
    const Global *variable = global->global;
    Builtin builtin = variable->decorations.builtin;
    bool is_input = variable->storage == STORAGE_INPUT;
    const BuiltinRow *row = rows;
    while (row < rows + COUNT_OF(rows) && row->builtin != builtin)
        row++;
    if (row == rows + COUNT_OF(rows)) {
        output_needs_for(w, CAN_VULKAN, variable->name);
        return variable->name;
    }
    OutputFeature feature = feature_of(w, row, is_input);
    output_needs(w, feature);
    /* Vulkan's is signed. */
    if (builtin == BUILTIN_VIEW_INDEX && global->type == TYPE_OF_INT)
        return "int(gl_ViewID_OVR)";
    bool is_secondary = is_secondary_color(&variable->decorations);
    if (is_secondary)
        output_needs(w, w->is_es ? CAN_DUAL_SOURCE : CAN_VULKAN);
    uint32_t start = w->out->count;
    put_format(w, "%s%s%s", is_secondary ? "gl_Secondary" : "gl_", spelling_at(names, (uint32_t)(row - rows)),
               is_secondary ? "EXT" : suffix_of(w, builtin, feature, is_input));
    return take_text(w, start);
}

void name_builtin(Writer *w, Inst *global)
{
    const Global *variable = global->global;
    Note *note = note_of(global);
    note->text =
        variable->decorations.builtin == BUILTIN_NAMED ? name_state(w, variable) : name_from_row(w, global);
    if (variable->decorations.flags & IS_ARRAYED)
        note->array = variable->storage == STORAGE_INPUT ? "gl_in" : "gl_out";
}

static bool is_per_vertex(const Inst *global)
{
    const Decorations *decorations = &global->global->decorations;
    Builtin builtin = decorations->builtin;
    return (builtin >= BUILTIN_POSITION && builtin <= BUILTIN_CULL_DISTANCE) || builtin == BUILTIN_NAMED;
}

static const Type *own_type(const Inst *global)
{
    return global->global->decorations.flags & IS_ARRAYED ? global->type->element : global->type;
}

/* Whether its size is not what the constant subscripts in the output imply. */
static bool needs_size(const Inst *global)
{
    const Type *type = own_type(global);
    return is_per_vertex(global) && global->global->storage != STORAGE_LOOSE && type->kind == TYPE_ARRAY &&
           type->length && (!type->is_length_implied || note_of(global)->is_indexed);
}

static bool is_captured(const Writer *w, const Inst *global)
{
    return has_decoration(&global->global->decorations, DECO_XFB_OFFSET) &&
           output_has(w, CAN_ENHANCED_LAYOUTS);
}

static bool is_invariant(const Writer *w, const Inst *global)
{
    const Global *variable = global->global;
    if (!(variable->decorations.flags & IS_INVARIANT))
        return false;
    return variable->storage == STORAGE_OUTPUT
               ? w->stage != SHALE_STAGE_FRAGMENT || w->version == w->module->source.version
               : w->version == 100;
}

static void put_redeclared(Writer *w, const Inst *global)
{
    /* A size that only subscripts gave is left to the linker, which sees those of the other stages too. */
    const Type *type = own_type(global);
    if (type->kind == TYPE_ARRAY && !needs_size(global))
        type = type_array(w->module->pool, type->element, 0);
    put_declarator(w, type, precision_of_decorations(&global->global->decorations), note_of(global)->text);
    put(w, ";\n");
}

/* Stages only link if they redeclare gl_PerVertex alike, so the output follows the source where it can. */
static bool redeclares_block(Writer *w, Storage storage)
{
    const SourceLanguage *source = &w->module->source;
    bool may_follow =
        output_has(w, CAN_VARYING_BLOCKS) &&
        (w->version >= (w->is_es ? 320 : 410) ||
         (dialect_is_opengl(source->dialect) && source->is_es == w->is_es && w->version >= source->version));
    vec_each (i, &w->module->globals) {
        const Inst *global = w->module->globals.items[i];
        const Decorations *decorations = &global->global->decorations;
        if (global->global->storage != storage || !is_per_vertex(global))
            continue;
        if ((decorations->flags & IS_IN_BLOCK && may_follow) || is_captured(w, global) ||
            (decorations->flags & IS_ARRAYED && (needs_size(global) || is_invariant(w, global))))
            return true;
    }
    return false;
}

static void put_per_vertex_block(Writer *w, Storage storage)
{
    const char *array = NULL;
    uint32_t start = w->out->count;
    output_needs(w, CAN_VARYING_BLOCKS);
    put_storage(w, storage);
    put(w, w->stage == SHALE_STAGE_FRAGMENT ? "gl_PerFragment {\n" : "gl_PerVertex {\n");
    for (Builtin builtin = BUILTIN_POSITION; builtin <= BUILTIN_CULL_DISTANCE + 1; builtin++) {
        vec_each (i, &w->module->globals) {
            Inst *global = w->module->globals.items[i];
            Decorations *decorations = &global->global->decorations;
            if (global->global->storage != storage ||
                decorations->builtin != (builtin > BUILTIN_CULL_DISTANCE ? BUILTIN_NAMED : builtin))
                continue;
            array = note_of(global)->array;
            if (is_captured(w, global) && decorations->values[DECO_XFB_BUFFER] && start) {
                uint32_t end = w->out->count;
                put_format(w, "layout(xfb_buffer = %u) ", decorations->values[DECO_XFB_BUFFER]);
                move_text(w, end, start);
                start = 0;
            }
            put(w, "    ");
            put_layout(w, global);
            put(w, is_invariant(w, global) ? "invariant " : "");
            put_interpolation(w, decorations->flags);
            put_redeclared(w, global);
        }
    }
    if (array)
        put_format(w, "} %s[];\n", array);
    else
        put(w, "};\n");
}

void put_builtin_declarations(Writer *w)
{
    bool has_block[STORAGE_COUNT] = {0};
    for (Storage storage = STORAGE_INPUT; storage <= STORAGE_OUTPUT; storage++)
        if ((has_block[storage] = redeclares_block(w, storage)))
            put_per_vertex_block(w, storage);
    vec_each (i, &w->module->globals) {
        const Inst *global = w->module->globals.items[i];
        const Global *variable = global->global;
        if (!variable->decorations.builtin || (has_block[variable->storage] && is_per_vertex(global)) ||
            note_of(global)->array)
            continue;
        blame(w, global->loc);
        uint32_t interpolation = variable->decorations.builtin == BUILTIN_NAMED
                                     ? variable->decorations.flags & (INTERPOLATION_FLAGS | IS_SMOOTH)
                                     : 0;
        if (needs_size(global) || interpolation) {
            put_interpolation(w, interpolation);
            put_storage(w, variable->storage);
            put_redeclared(w, global);
        }
        if (is_invariant(w, global)) {
            output_needs(w, CAN_INVARIANT);
            put_format(w, "invariant %s;\n", note_of(global)->text);
        }
    }
}
