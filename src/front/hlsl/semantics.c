/* What each semantic means, and where it may stand (DXIL's table of interpretations). */
#include "front/hlsl/signature.h"

enum {
    PASSED_ON = AT_LAST_OUT | AT_CORNER_IN | AT_HULL_OUT,
    PER_VERTEX = PASSED_ON | AT_MESH_OUT,
    NOT_PER_VERTEX = AT_VERTEX_IN | AT_PATCH,
    PER_PRIMITIVE = AT_LAST_OUT | AT_PRIMITIVE_OUT | AT_PIXEL_IN,
    PER_PATCH = AT_HULL_IN | AT_PATCH_IN | AT_DOMAIN_IN | AT_GEOMETRY_IN,
    ANY_INPUT = AT_VERTEX_IN | PER_PATCH | AT_PIXEL_IN | AT_GROUP_IN,
    TAKES_VARYINGS = PER_VERTEX | NOT_PER_VERTEX | PER_PRIMITIVE,
};

/* clang-format off */
#define ROW(name, points, plain, builtin, model, quirk, element, size, length) \
    {name, points, plain, BUILTIN_##builtin, model, QUIRK_##quirk, ELEMENT_##element, size, length}
/* The built-ins have the types that GLSL gives them. */
static const SystemValue system_values[] = {
    ROW("SV_POSITION",               PER_VERTEX,        NOT_PER_VERTEX, POSITION,        0,  NONE,     FLOAT, 4, 0),
    ROW("SV_POSITION",               AT_PIXEL_IN,       0, FRAG_COORD,                   0,  NONE,     FLOAT, 4, 0),
    ROW("SV_TARGET",                 AT_PIXEL_OUT,      0, NONE,                         0,  TARGET,   FLOAT, 4, 0),
    ROW("SV_DEPTH",                  AT_PIXEL_OUT,      0, FRAG_DEPTH,                   0,  NONE,     FLOAT, 1, 0),
    ROW("SV_DEPTHGREATEREQUAL",      AT_PIXEL_OUT,      0, FRAG_DEPTH,                   50, DEPTH_GREATER, FLOAT, 1, 0),
    ROW("SV_DEPTHLESSEQUAL",         AT_PIXEL_OUT,      0, FRAG_DEPTH,                   50, DEPTH_LESS, FLOAT, 1, 0),
    ROW("SV_STENCILREF",             AT_PIXEL_OUT,      0, FRAG_STENCIL,                 50, NONE,     INT,   1, 0),
    ROW("SV_COVERAGE",               AT_PIXEL_OUT,      0, SAMPLE_MASK,                  41, NONE,     INT,   1, 1),
    ROW("SV_COVERAGE",               AT_PIXEL_IN,       0, SAMPLE_MASK,                  50, NONE,     INT,   1, 1),
    ROW("SV_INNERCOVERAGE",          AT_PIXEL_IN,       0, FULLY_COVERED,                50, NONE,     BOOL,  1, 0),
    ROW("SV_SAMPLEINDEX",            AT_PIXEL_IN,       0, SAMPLE_ID,                    41, NONE,     INT,   1, 0),
    ROW("SV_ISFRONTFACE",            AT_PIXEL_IN,       AT_GEOMETRY_OUT, FRONT_FACING,   40, NONE,     BOOL,  1, 0),
    ROW("SV_BARYCENTRICS",           AT_PIXEL_IN,       0, BARY_COORD,                   61, NONE,     FLOAT, 3, 0),
    ROW("SV_CLIPDISTANCE",           PER_VERTEX | AT_PIXEL_IN, NOT_PER_VERTEX, CLIP_DISTANCE, 40, DISTANCE, FLOAT, 4, 0),
    ROW("SV_CULLDISTANCE",           PER_VERTEX | AT_PIXEL_IN, NOT_PER_VERTEX, CULL_DISTANCE, 40, DISTANCE, FLOAT, 4, 0),
    ROW("SV_VERTEXID",               AT_VERTEX_IN,      0, VERTEX_INDEX,                 40, NONE,     INT,   1, 0),
    ROW("SV_INSTANCEID",             AT_VERTEX_IN,      PASSED_ON | AT_PIXEL_IN, INSTANCE_INDEX, 40, NONE, INT, 1, 0),
    ROW("SV_STARTVERTEXLOCATION",    AT_VERTEX_IN,      0, BASE_VERTEX,                  68, NONE,     INT,   1, 0),
    ROW("SV_STARTINSTANCELOCATION",  AT_VERTEX_IN,      0, BASE_INSTANCE,                68, NONE,     INT,   1, 0),
    ROW("SV_PRIMITIVEID",            PER_PATCH | AT_GEOMETRY_OUT | AT_PRIMITIVE_OUT | AT_PIXEL_IN, 0, PRIMITIVE_ID, 40, NONE, INT, 1, 0),
    ROW("SV_RENDERTARGETARRAYINDEX", PER_PRIMITIVE,     PASSED_ON | NOT_PER_VERTEX, LAYER, 40, NONE,   INT,   1, 0),
    ROW("SV_VIEWPORTARRAYINDEX",     PER_PRIMITIVE,     PASSED_ON | NOT_PER_VERTEX, VIEWPORT_INDEX, 40, NONE, INT, 1, 0),
    ROW("SV_SHADINGRATE",            AT_PIXEL_IN,       0, SHADING_RATE,                 64, NONE,     INT,   1, 0),
    ROW("SV_SHADINGRATE",            AT_VERTEX_OUT | AT_GEOMETRY_OUT | AT_PRIMITIVE_OUT, PASSED_ON, PRIMITIVE_SHADING_RATE, 64, NONE, INT, 1, 0),
    ROW("SV_CULLPRIMITIVE",          AT_PRIMITIVE_OUT,  0, CULL_PRIMITIVE,               65, NONE,     BOOL,  1, 0),
    ROW("SV_VIEWID",                 ANY_INPUT,         0, VIEW_INDEX,                   61, NONE,     INT,   1, 0),
    ROW("SV_OUTPUTCONTROLPOINTID",   AT_HULL_IN,        0, INVOCATION_ID,                50, NONE,     INT,   1, 0),
    ROW("SV_GSINSTANCEID",           AT_GEOMETRY_IN,    0, INVOCATION_ID,                50, NONE,     INT,   1, 0),
    ROW("SV_DOMAINLOCATION",         AT_DOMAIN_IN,      0, TESS_COORD,                   50, NONE,     FLOAT, 3, 0),
    ROW("SV_TESSFACTOR",             AT_PATCH,          0, TESS_LEVEL_OUTER,             50, FACTOR,   FLOAT, 1, 4),
    ROW("SV_INSIDETESSFACTOR",       AT_PATCH,          0, TESS_LEVEL_INNER,             50, FACTOR,   FLOAT, 1, 2),
    ROW("SV_DISPATCHTHREADID",       AT_GROUP_IN,       0, GLOBAL_ID,                    40, NONE,     UINT,  3, 0),
    ROW("SV_GROUPID",                AT_GROUP_IN,       0, WORKGROUP_ID,                 40, NONE,     UINT,  3, 0),
    ROW("SV_GROUPTHREADID",          AT_GROUP_IN,       0, LOCAL_ID,                     40, NONE,     UINT,  3, 0),
    ROW("SV_GROUPINDEX",             AT_GROUP_IN,       0, LOCAL_INDEX,                  40, NONE,     UINT,  1, 0),
    /* For [[vk::builtin]]; no semantic is in this case. */
    ROW("PointSize",                 PER_VERTEX | AT_PIXEL_IN, 0, POINT_SIZE,                   0,  NONE,     FLOAT, 1, 0),
    ROW("HelperInvocation",          AT_PIXEL_IN,       0, HELPER_INVOCATION,            0,  NONE,     BOOL,  1, 0),
    ROW("BaseVertex",                AT_VERTEX_IN,      0, BASE_VERTEX,                  0,  NONE,     INT,   1, 0),
    ROW("BaseInstance",              AT_VERTEX_IN,      0, BASE_INSTANCE,                0,  NONE,     INT,   1, 0),
    ROW("DrawIndex",                 AT_VERTEX_IN | AT_GROUP_IN, 0, DRAW_INDEX,          0,  NONE,     INT,   1, 0),
    ROW("DeviceIndex",               ANY_INPUT,         0, DEVICE_INDEX,                 0,  NONE,     INT,   1, 0),
};

/* Direct3D 9's come first where they hold. `model` is the first that has each; anywhere else they are
 * varyings. */
static const SystemValue old_system_values[] = {
    ROW("POSITION",    PER_VERTEX,    0, POSITION,     0,  NONE,         FLOAT, 4, 0),
    ROW("POSITION",    AT_PIXEL_IN,   0, FRAG_COORD,   0,  PIXEL_CORNER, FLOAT, 4, 0),
    ROW("SV_POSITION", AT_PIXEL_IN,   0, FRAG_COORD,   0,  PIXEL_CORNER, FLOAT, 4, 0),
    ROW("VPOS",        AT_PIXEL_IN,   0, FRAG_COORD,   30, PIXEL_CORNER, FLOAT, 4, 0),
    ROW("VFACE",       AT_PIXEL_IN,   0, FRONT_FACING, 30, FACE_SIGN,    BOOL,  1, 0),
    ROW("PSIZE",       AT_VERTEX_OUT, 0, POINT_SIZE,   0,  NONE,         FLOAT, 1, 0),
    ROW("COLOR",       AT_PIXEL_OUT,  0, NONE,         0,  TARGET,       FLOAT, 4, 0),
    ROW("DEPTH",       AT_PIXEL_OUT,  0, FRAG_DEPTH,   0,  NONE,         FLOAT, 1, 0),
};
/* clang-format on */

static bool drop_suffix(char *text, const char *suffix)
{
    size_t length = strlen(text), rest = length - strlen(suffix);
    bool has_it = length > strlen(suffix) && strcmp(text + rest, suffix) == 0;
    text[has_it ? rest : length] = 0;
    return has_it;
}

Semantic hlsl_read_semantic(Hlsl *h, const Token *token)
{
    char *name = arena_copy(h->arena, token->name->text, token->name->length + 1);
    for (char *c = name; *c; c++)
        *c = (char)(*c >= 'a' && *c <= 'z' ? *c - 0x20 : *c);
    Semantic semantic = {.name = name, .loc = token->loc};
    if (h->is_fxc) {
        drop_suffix(name, "_PP");
        semantic.modifiers = drop_suffix(name, "_CENTROID") ? MOD_CENTROID : 0;
    }
    semantic.written = arena_string(h->arena, token->name->text, strlen(name));
    name[semantic_stem(name, &semantic.index)] = 0;
    return semantic;
}

Variable *hlsl_builtin_variable(Hlsl *h, Builtin builtin, Storage storage, const Type *type, Loc loc)
{
    StageState *state = h->stage_state;
    vec_each (i, &state->builtins)
        if (state->builtins.items[i]->decorations.builtin == builtin &&
            state->builtins.items[i]->storage == storage)
            return state->builtins.items[i];
    Variable *variable = hlsl_new_variable(h, spelling_at(builtin_spellings, builtin), type, storage, loc);
    variable->decorations.builtin = (uint8_t)builtin;
    vec_push(h->arena, &state->builtins, variable);
    return variable;
}

Value *hlsl_builtin_input(Hlsl *h, Builtin builtin, const HlslType *type, Loc loc)
{
    Variable *variable = hlsl_builtin_variable(h, builtin, STORAGE_INPUT, type->core, loc);
    return hlsl_value(h, hlsl_variable_expr(h, variable, loc), type);
}

/* `plain_points` gathers those of all the rows of that name. */
static const SystemValue *find_row(const SystemValue *rows, size_t count, const char *name, Point point,
                                   uint32_t *plain_points)
{
    for (const SystemValue *row = rows; row < rows + count; row++) {
        if (strcmp(row->name, name) != 0)
            continue;
        if (row->points & point)
            return row;
        *plain_points |= row->plain_points;
    }
    return NULL;
}

static const SystemValue *find_old_row(const Slot *slot)
{
    const SystemValue *row =
        find_row(old_system_values, COUNT_OF(old_system_values), slot->name, slot->point, &(uint32_t){0});
    return row && (!slot->index || slot->point == AT_PIXEL_OUT) ? row : NULL;
}

static uint32_t index_count(const Hlsl *h, const SystemValue *row)
{
    if (row->quirk == QUIRK_TARGET)
        return h->model < 20 ? 1 : h->model < 40 ? 4 : 8;
    return row->quirk == QUIRK_DISTANCE         ? UINT32_MAX
           : row->builtin == BUILTIN_BARY_COORD ? 2
                                                : MAX(row->length, 1);
}

/* What the type should have been, or NULL. */
static const char *wanted_type(const Hlsl *h, const Slot *slot)
{
    const SystemValue *row = slot->system;
    const HlslType *type = slot->type;
    bool is_old = h->model < 40;
    bool needs_four = (row->builtin == BUILTIN_POSITION && slot->point & AT_OUTPUT) ||
                      (row->quirk == QUIRK_TARGET && is_old);
    if (needs_four && type->count < 4)
        return "have four components";
    if (type->count > row->size)
        return row->size == 1 ? "be a scalar" : "have at most three components";
    if (type->core->holds & SCALARS_64_BIT)
        return "have no 64-bit type";
    if (is_old || row->quirk == QUIRK_TARGET || row->quirk == QUIRK_FACE_SIGN ||
        is_floating(type->element) == is_floating(row->element))
        return NULL;
    return is_floating(row->element) ? "have a floating-point type" : "have an integer type or bool";
}

static bool check_system_value(Hlsl *h, const Slot *slot, const char *name)
{
    const SystemValue *row = slot->system;
    const char *wanted = wanted_type(h, slot);
    if (h->model < row->model)
        return hlsl_require_model(h, row->model, slot->loc, format_string(h->arena, "'%s'", name));
    if (wanted)
        error_at(h, slot->loc, DIAG_SEMANTIC, "'%s' must %s, which '%s' does not", name, wanted,
                 hlsl_type_name(h, slot->type));
    else if (name == slot->name && slot->index >= index_count(h, row))
        error_at(h, slot->loc, DIAG_SEMANTIC, "there is no '%s%u'; the last index is %u", name, slot->index,
                 index_count(h, row) - 1);
    else
        return true;
    return false;
}

bool hlsl_classify_slot(Hlsl *h, Slot *slot, const char *builtin_name)
{
    const char *name = builtin_name ? builtin_name : slot->name;
    bool is_system = builtin_name || strncmp(name, "SV_", strlen("SV_")) == 0;
    uint32_t plain_points = !is_system ? TAKES_VARYINGS : h->is_fxc ? AT_VERTEX_IN : 0;
    if (!builtin_name && (h->model < 40 || h->options->hlsl_backward_compatible))
        slot->system = find_old_row(slot);
    if (!slot->system && is_system)
        slot->system = find_row(system_values, COUNT_OF(system_values), name, slot->point, &plain_points);
    if (slot->system)
        return check_system_value(h, slot, name);
    if (!(plain_points & slot->point))
        error_at(h, slot->loc, DIAG_SEMANTIC, "'%s' cannot be %s of a %s shader%s", name,
                 slot->point == AT_CORNER_IN ? "a per-vertex input"
                 : slot->point & AT_OUTPUT   ? "an output"
                                             : "an input",
                 stage_info[h->stage].description,
                 slot->point == AT_PIXEL_OUT && find_old_row(slot)
                     ? "; for Direct3D 9's semantics, pass -Gec or a profile up to ps_3_0"
                     : "");
    return plain_points & slot->point;
}
