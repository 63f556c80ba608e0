/* Declarations of the form `layout(...) in;`: how the stage runs, and defaults (GLSL 4.60, 4.4.1 and 4.4.2).
 */
#include "front/glsl/checker.h"

#define INPUT_PRIMITIVES MODE_RANGE(INPUT_POINTS, ISOLINES)
#define OUTPUT_PRIMITIVES MODE_RANGE(OUTPUT_POINTS, OUTPUT_TRIANGLES)
#define SPACINGS MODE_RANGE(EQUAL_SPACING, ODD_SPACING)
#define INTERLOCKS MODE_RANGE(PIXEL_INTERLOCK_ORDERED, SAMPLE_INTERLOCK)

static const struct {
    uint64_t modes;
    const char *what;
} exclusive[] = {
    {INPUT_PRIMITIVES, "input primitive"},
    {OUTPUT_PRIMITIVES, "output primitive"},
    {SPACINGS, "spacing"},
    {MODE_RANGE(CW, CCW), "vertex order"},
    {DEPTH_MODES, "depth layout"},
    {INTERLOCKS, "kind of interlock"},
    {MODE_RANGE(DERIVATIVE_QUADS, DERIVATIVE_LINEAR), "derivative group"},
};

void apply_modes(Checker *c, uint64_t modes, Loc loc)
{
    uint64_t *all = &c->unit->execution.modes;
    for (uint32_t i = 0; i < COUNT_OF(exclusive); i++) {
        uint64_t group = (*all | modes) & exclusive[i].modes;
        if (group && !is_power_of_two(group)) {
            error_at(c, loc, DIAG_LAYOUT, "a shader has only one %s", exclusive[i].what);
            for (Mode mode = 0; mode < MODE_COUNT; mode++)
                if ((*all & group) >> mode & 1)
                    note_at(c, c->mode_locs[mode], "the other one is declared here");
            c->stage_settings.has_error = true;
            modes &= ~exclusive[i].modes;
        }
    }
    for (Mode mode = 0; modes >> mode; mode++)
        if ((modes & ~*all) >> mode & 1)
            c->mode_locs[mode] = loc;
    *all |= modes;
}

/* 0 while it is not known. */
static uint32_t arrayed_length(Checker *c, const Variable *variable)
{
    const Execution *execution = &c->unit->execution;
    Builtin builtin = variable->decorations.builtin;
    if (variable->storage == STORAGE_OUTPUT) {
        bool is_indices = builtin >= BUILTIN_POINT_INDICES && builtin <= BUILTIN_TRIANGLE_INDICES;
        return is_indices || variable->decorations.flags & IS_PER_PRIMITIVE ? execution->primitives
                                                                            : execution->vertices;
    }
    if (c->stage == SHALE_STAGE_FRAGMENT)
        return variable->type->length ? MIN(variable->type->length, 3) : 3;
    if (c->stage != SHALE_STAGE_GEOMETRY)
        return (uint32_t)implementation_limit(c, "gl_MaxPatchVertices", 0);
    static const uint8_t vertices[] = {[MODE_INPUT_POINTS] = 1,
                                       [MODE_INPUT_LINES] = 2,
                                       [MODE_INPUT_LINES_ADJACENCY] = 4,
                                       [MODE_INPUT_TRIANGLES] = 3,
                                       [MODE_INPUT_TRIANGLES_ADJACENCY] = 6};
    for (Mode mode = 0; mode < COUNT_OF(vertices); mode++)
        if (has_mode(execution, mode))
            return vertices[mode];
    return 0;
}

/* GLSL 4.60, 4.4.1.2: stated sizes must agree with each other even before the layout is known. */
static void check_against_waiting(Checker *c, const Variable *variable, Loc loc)
{
    for (uint32_t i = c->arrayed.count; i-- && variable->type->length && !is_vulkan(c);) {
        const Variable *other = c->arrayed.items[i];
        if (!other->type->length)
            continue;
        if (other->type->length != variable->type->length) {
            error_at(c, loc, DIAG_ARRAY_SIZE, "'%s' must have %u elements, as '%s' has", variable->name,
                     other->type->length, other->name);
            note_at(c, other->loc, "it is declared here");
        }
        return;
    }
}

void size_arrayed(Checker *c, Variable *variable)
{
    const Type *type = variable->type;
    uint32_t length = arrayed_length(c, variable);
    Loc loc = variable->loc ? variable->loc : c->token->loc;
    if (!length) {
        check_against_waiting(c, variable, loc);
        vec_push(c->arena, &c->arrayed, variable);
    } else if (!type->length) {
        settle_array(c, variable, type_array(c->pool, type->element, length), loc);
    } else if (type->length != length) {
        error_at(c, loc, DIAG_ARRAY_SIZE, "'%s' must have %u elements in this stage, not %u", variable->name,
                 length, type->length);
    }
}

static void size_waiting_arrays(Checker *c)
{
    Variable **waiting = c->arrayed.items;
    uint32_t count = c->arrayed.count;
    c->arrayed.count = 0;
    for (uint32_t i = 0; i < count; i++)
        size_arrayed(c, waiting[i]);
}

static int64_t greatest_value(Checker *c, Setting which)
{
    if (which >= SET_LOCAL_SIZE && which < SET_LOCAL_SIZE_ID && c->stage == SHALE_STAGE_COMPUTE)
        return implementation_limit(c, "gl_MaxComputeWorkGroupSize", which - SET_LOCAL_SIZE);
    if (which == SET_VERTICES && c->stage != SHALE_STAGE_MESH)
        return implementation_limit(
            c, c->stage == SHALE_STAGE_GEOMETRY ? "gl_MaxGeometryOutputVertices" : "gl_MaxPatchVertices", 0);
    return which >= SET_LOCAL_SIZE_ID ? INT32_MAX : UINT16_MAX;
}

static void apply_counts(Checker *c, const Settings *settings, Loc loc)
{
    static const char *const names[] = {
        "num_views",    "the number of vertices", "max_primitives",  "invocations",     "local_size_x",
        "local_size_y", "local_size_z",           "local_size_x_id", "local_size_y_id", "local_size_z_id"};
    Settings *stage = &c->stage_settings;
    Execution *execution = &c->unit->execution;
    for (Setting which = SET_VIEWS; which < SETTING_COUNT; which++) {
        if (!has_setting(settings, which))
            continue;
        const char *name = names[which - SET_VIEWS];
        uint32_t value = settings->values[which];
        uint32_t least =
            which < SET_LOCAL_SIZE_ID && (which != SET_VERTICES || c->stage != SHALE_STAGE_GEOMETRY);
        if (has_setting(stage, which) && stage->values[which] != value) {
            error_at(c, loc, DIAG_LAYOUT, "%s was already set to %u", name, stage->values[which]);
            note_at(c, c->setting_locs[which], "it is set here");
        } else if (value < least || value > greatest_value(c, which)) {
            error_at(c, loc, DIAG_LAYOUT, "%s must be from %u to %lld", name, least,
                     (long long)greatest_value(c, which));
            stage->has_error = true;
        } else if (which >= SET_LOCAL_SIZE && !has_setting(stage, which) && execution->workgroup_size) {
            error_at(c, loc, DIAG_LAYOUT, "%s is set after gl_WorkGroupSize has been used", name);
        } else {
            stage->given |= 1u << which;
            stage->values[which] = value;
            c->setting_locs[which] = loc;
        }
    }
    execution->views = stage->values[SET_VIEWS];
    execution->vertices = stage->values[SET_VERTICES];
    execution->primitives = stage->values[SET_PRIMITIVES];
    execution->invocations = stage->values[SET_INVOCATIONS];
}

static void apply_output_defaults(Checker *c, const Decorations *given, Loc loc)
{
    Decorations *defaults = &c->output_defaults;
    if (has_decoration(given, DECO_STREAM))
        set_decoration(defaults, DECO_STREAM, given->values[DECO_STREAM]);
    if (has_decoration(given, DECO_XFB_BUFFER) && check_xfb_buffer(c, given->values[DECO_XFB_BUFFER], loc))
        set_decoration(defaults, DECO_XFB_BUFFER, given->values[DECO_XFB_BUFFER]);
    if (has_decoration(given, DECO_XFB_STRIDE))
        set_xfb_stride(c, defaults->values[DECO_XFB_BUFFER], given->values[DECO_XFB_STRIDE], loc);
}

/* GLSL 4.60, 4.4.1.4: in OpenGL each declaration states the whole size, with 1 for what it leaves out. */
static void complete_local_size(const Checker *c, Settings *settings)
{
    for (Setting which = SET_LOCAL_SIZE; which < SET_LOCAL_SIZE_ID; which++) {
        if (!is_vulkan(c) && settings->given >> SET_LOCAL_SIZE & 7 && !has_setting(settings, which)) {
            settings->given |= 1u << which;
            settings->values[which] = 1;
        }
    }
}

void declare_defaults(Checker *c, Qualifiers *qualifiers)
{
    restrict_qualifiers(c, qualifiers, ALLOW_LAYOUT | ALLOW_STORAGE, "a declaration of defaults");
    if (!qualifiers->layout.count && !qualifiers->has_error && (c->has[F_WEBGL] || !c->has[F_VERSION_140]))
        error_at(c, qualifiers->loc, DIAG_SYNTAX, "these qualifiers declare nothing");
    Storage storage = qualifiers->storage;
    Settings settings = resolve_layout(c, qualifiers, storage, ON_DEFAULT);
    c->stage_settings.has_error |= settings.has_error;
    if (storage == STORAGE_UNIFORM || storage == STORAGE_BUFFER) {
        for (Setting which = SET_PACKING; which <= SET_MAJOR; which++)
            if (has_setting(&settings, which == SET_LOOSE_LAYOUT ? SET_PACKING : which))
                c->block_defaults[storage == STORAGE_BUFFER].values[which] = settings.values[which];
        return;
    }
    complete_local_size(c, &settings);
    apply_modes(c, settings.modes, qualifiers->loc);
    apply_counts(c, &settings, qualifiers->loc);
    apply_output_defaults(c, &settings.decorations, qualifiers->loc);
    c->unit->execution.blend_equations |= settings.values[SET_BLENDING];
    size_waiting_arrays(c);
}

static void adopt_layout(Checker *c, const Checker *file)
{
    const Execution *execution = &file->unit->execution;
    for (Mode mode = 0; mode < MODE_COUNT; mode++)
        if (has_mode(execution, mode))
            apply_modes(c, (uint64_t)1 << mode, file->mode_locs[mode]);
    for (Setting which = SET_VIEWS; which < SETTING_COUNT; which++) {
        Settings one = file->stage_settings;
        one.given &= 1u << which;
        apply_counts(c, &one, file->setting_locs[which]);
    }
    c->unit->execution.blend_equations |= execution->blend_equations;
    c->stage_settings.has_error |= file->stage_settings.has_error;
}

void share_stage_layout(Checker *const *files, uint32_t count)
{
    for (uint32_t i = 1; i < count; i++)
        adopt_layout(files[0], files[i]);
    for (uint32_t i = 0; i < count && !files[0]->context->error_count; i++) {
        files[i]->unit->execution = files[0]->unit->execution;
        size_waiting_arrays(files[i]);
    }
}

const Constant *workgroup_size(Checker *c)
{
    const Settings *stage = &c->stage_settings;
    const Constant **size = &c->unit->execution.workgroup_size, *parts[3];
    if (*size)
        return *size;
    for (uint32_t i = 0; i < 3; i++) {
        static const char *const names[] = {"local_size_x", "local_size_y", "local_size_z"};
        uint32_t id = stage->values[SET_LOCAL_SIZE_ID + i];
        parts[i] = constant_integer(c->pool, TYPE_OF_UINT, MAX(stage->values[SET_LOCAL_SIZE + i], 1));
        if (!has_setting(stage, SET_LOCAL_SIZE_ID + i))
            continue;
        /* It may share its id with a constant that the shader declares. */
        parts[i] = constant_parameter(c->pool, names[i], id, parts[i]);
        vec_push(c->arena, &c->unit->parameters, parts[i]);
    }
    return *size = constant_apply(c->pool, OP_CONSTRUCT, type_vector(SCALAR_U32, 3), parts, 3, 0);
}

static const char *missing_declaration(const Checker *c)
{
    uint64_t modes = c->unit->execution.modes;
    bool has_vertices = has_setting(&c->stage_settings, SET_VERTICES);
    if (stage_in(c->stage, IN_GEOMETRY | IN_TESS_EVALUATION) && !(modes & INPUT_PRIMITIVES))
        return "its input primitive, as in 'layout(triangles) in;'";
    if (stage_in(c->stage, IN_GEOMETRY | IN_MESH) && !(modes & OUTPUT_PRIMITIVES))
        return "its output primitive, as in 'layout(points) out;'";
    if (stage_in(c->stage, IN_GEOMETRY | IN_MESH) && !has_vertices)
        return "'layout(max_vertices = ...) out;'";
    if (c->stage == SHALE_STAGE_MESH && !has_setting(&c->stage_settings, SET_PRIMITIVES))
        return "'layout(max_primitives = ...) out;'";
    if (c->stage == SHALE_STAGE_COMPUTE && !is_vulkan(c) && !(c->stage_settings.given >> SET_LOCAL_SIZE))
        return "'layout(local_size_x = ...) in;'";
    return c->stage == SHALE_STAGE_TESS_CONTROL && !has_vertices ? "'layout(vertices = ...) out;'" : NULL;
}

static void default_to(Checker *c, uint64_t group, Mode mode)
{
    if (!(c->unit->execution.modes & group))
        c->unit->execution.modes |= (uint64_t)1 << mode;
}

static void check_mesh_indices(Checker *c, Loc loc)
{
    static const Mode modes[] = {MODE_OUTPUT_POINTS, MODE_OUTPUT_LINES, MODE_OUTPUT_TRIANGLES};
    vec_each (i, &c->builtins) {
        const Variable *variable = c->builtins.items[i];
        uint32_t kind = (uint32_t)variable->decorations.builtin - BUILTIN_POINT_INDICES;
        if (kind < COUNT_OF(modes) && !has_mode(&c->unit->execution, modes[kind]))
            error_at(c, loc, DIAG_LAYOUT, "'%s' does not match the output primitive", variable->name);
    }
}

static void check_derivative_group(Checker *c, Loc loc)
{
    const Execution *execution = &c->unit->execution;
    const uint64_t *size = constant_default(workgroup_size(c))->bits;
    if (has_mode(execution, MODE_DERIVATIVE_QUADS)
            ? (size[0] | size[1]) % 2
            : execution_has_derivatives(execution) && size[0] * size[1] * size[2] % 4)
        error_at(c, loc, DIAG_LAYOUT,
                 "the workgroup's size does not divide into groups of four for derivatives");
}

/* GLSL ES 3.20, 4.4.1.3 */
static void check_early_tests(Checker *c)
{
    vec_each (i, &c->builtins) {
        const Variable *variable = c->builtins.items[i];
        if (variable->decorations.builtin == BUILTIN_FRAG_DEPTH && variable->is_written)
            refuse_in_dialect(c, c->mode_locs[MODE_EARLY_TESTS], DIAG_LAYOUT,
                              "with 'early_fragment_tests', GLSL ES cannot write '%s'", variable->name);
    }
}

void finish_stage_layout(Checker *c)
{
    Loc loc = c->entry ? c->entry->loc : 0;
    if (stage_in(c->stage, IN_WORKGROUP))
        check_derivative_group(c, loc);
    if (c->stage == SHALE_STAGE_TESS_EVALUATION) {
        default_to(c, SPACINGS, MODE_EQUAL_SPACING);
        default_to(c, MODE_RANGE(CW, CCW), MODE_CCW);
    }
    if (c->is_es && !is_vulkan(c) && has_mode(&c->unit->execution, MODE_EARLY_TESTS))
        check_early_tests(c);
    if (c->uses_interlock)
        default_to(c, INTERLOCKS, MODE_PIXEL_INTERLOCK_ORDERED);
    if (has_mode(&c->unit->execution, MODE_POST_DEPTH_COVERAGE))
        default_to(c, 0, MODE_EARLY_TESTS);
    if (!c->needs_entry_point || !c->entry || c->has_syntax_error || c->stage_settings.has_error)
        return;
    const char *missing = missing_declaration(c);
    /* GLSL 4.60, 8.13 */
    if (c->stream_loc && !missing && !is_vulkan(c) && !has_mode(&c->unit->execution, MODE_OUTPUT_POINTS))
        error_at(c, c->stream_loc, DIAG_LAYOUT,
                 "only a shader that puts out points may use streams other than 0");
    if (missing)
        error_at(c, loc, DIAG_MISSING_LAYOUT, "a %s shader must declare %s", stage_info[c->stage].description,
                 missing);
    else
        check_mesh_indices(c, loc);
}
