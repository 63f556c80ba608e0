/* The table of layout qualifiers (GLSL 4.60, 4.4): where each may stand, and what it sets. */
#include "front/glsl/checker.h"

enum { STREAM_COUNT = 4 };

typedef enum Effect {
    DECORATES, /* Sets decoration `target` to its value. */
    SETS,      /* Sets setting `target` to its value. */
    CHOOSES,   /* Sets setting `target` to `choice`. */
    LOOSENS,   /* Chooses std140, in the guise of LooseLayout `choice`. */
    MARKS,     /* Sets decoration flag number `target`. */
    IS_MODE,   /* Sets mode `target`, and mode `choice` unless that is 0. */
} Effect;

typedef struct LayoutRow {
    const char *name; /* In lower case. */
    uint8_t effect, target, choice;
    uint8_t positions;
    uint32_t storages;
    uint16_t stages; /* 0: all. */
    uint16_t feature;
    uint16_t opengl_feature; /* What OpenGL needs beside; 0: nothing. */
} LayoutRow;

enum {
    IN = 1 << STORAGE_INPUT,
    OUT = 1 << STORAGE_OUTPUT,
    UNIFORM = 1 << STORAGE_UNIFORM,
    BUFFER = 1 << STORAGE_BUFFER,
    BLOCKS = UNIFORM | BUFFER,
    PAYLOADS = 1 << STORAGE_RAY_PAYLOAD | 1 << STORAGE_INCOMING_RAY_PAYLOAD | 1 << STORAGE_CALLABLE_DATA |
               1 << STORAGE_INCOMING_CALLABLE_DATA,
    ON_OBJECT = ON_VARIABLE | ON_BLOCK,
    ANYWHERE = ON_DEFAULT | ON_OBJECT | ON_MEMBER,
};

/* clang-format off */
#define DECORATION(name, id, positions, storages, stages, ...) \
    {name, DECORATES, DECO_##id, 0, positions, storages, stages, F_##__VA_ARGS__}
#define CHOICE(name, id, choice, positions, storages, stages, feature) \
    {name, CHOOSES, SET_##id, choice, positions, storages, stages, F_##feature}
#define LOOSE(name, id) {name, LOOSENS, 0, LOOSE_LAYOUT_##id, ON_DEFAULT | ON_BLOCK, BLOCKS, 0, F_NOT_IN_VULKAN, F_NOT_WEBGL}
#define SETTING(name, id, positions, storages, stages, ...) {name, SETS, id, 0, positions, storages, stages, F_##__VA_ARGS__}
#define MODE(name, id, storage, stages, feature) {name, IS_MODE, MODE_##id, 0, ON_DEFAULT, storage, stages, F_##feature}
#define ORIGIN(name, id, feature) {name, IS_MODE, id, 0, ON_VARIABLE, IN, IN_FRAGMENT, feature}
#define DEPTH(name, id) {name, IS_MODE, id, 0, ON_VARIABLE, OUT, IN_FRAGMENT, F_CONSERVATIVE_DEPTH}
#define LOCAL_SIZE(axis, index) \
    SETTING("local_size_" axis, SET_LOCAL_SIZE + (index), ON_DEFAULT, IN, IN_WORKGROUP, CORE), \
    SETTING("local_size_" axis "_id", SET_LOCAL_SIZE_ID + (index), ON_DEFAULT, IN, IN_WORKGROUP, CORE, F_VULKAN)

static const LayoutRow rows[] = {
    DECORATION("location", LOCATION, ON_VARIABLE, IN, IN_VERTEX, CORE, F_ATTRIB_LOCATIONS),
    DECORATION("location", LOCATION, ON_VARIABLE, OUT, IN_FRAGMENT, CORE, F_ATTRIB_LOCATIONS),
    DECORATION("location", LOCATION, ON_OBJECT, IN | OUT, 0, CORE, F_VARYING_LOCATIONS),
    DECORATION("binding", BINDING, ON_OBJECT, BLOCKS, 0, CORE, F_BINDINGS),
    DECORATION("set", SET, ON_OBJECT, BLOCKS, 0, VULKAN),
    CHOICE("std140", PACKING, PACKING_STD140, ON_DEFAULT | ON_BLOCK, BLOCKS, 0, UNIFORM_BLOCKS),
    CHOICE("std430", PACKING, PACKING_STD430, ON_DEFAULT | ON_BLOCK, BUFFER, 0, CORE),
    CHOICE("std430", PACKING, PACKING_STD430, ON_DEFAULT | ON_BLOCK, UNIFORM, 0, VULKAN),
    CHOICE("push_constant", STORAGE, STORAGE_PUSH_CONSTANT, ON_BLOCK, UNIFORM, 0, VULKAN),
    SETTING("constant_id", SET_CONSTANT_ID, ON_VARIABLE, 1 << STORAGE_PRIVATE, 0, CORE, F_VULKAN),
    DECORATION("location", LOCATION, ON_MEMBER, IN | OUT, 0, CORE, F_MEMBER_LOCATIONS),
    DECORATION("location", LOCATION, ON_VARIABLE, UNIFORM, 0, UNIFORM_LOCATIONS),
    CHOICE("scalar", PACKING, PACKING_SCALAR, ON_DEFAULT | ON_BLOCK, BLOCKS, 0, EXT_scalar_block_layout),
    LOOSE("shared", SHARED), LOOSE("packed", PACKED),
    CHOICE("row_major", MAJOR, 1, ANYWHERE & ~ON_VARIABLE, BLOCKS, 0, CORE),
    CHOICE("column_major", MAJOR, 0, ANYWHERE & ~ON_VARIABLE, BLOCKS, 0, CORE),
    DECORATION("offset", OFFSET, ON_MEMBER, BLOCKS, 0, CORE, F_ENHANCED_LAYOUTS),
    DECORATION("offset", OFFSET, ON_VARIABLE, UNIFORM, 0, ATOMIC_COUNTERS),
    SETTING("align", SET_ALIGN, ON_BLOCK | ON_MEMBER, BLOCKS, 0, CORE, F_ENHANCED_LAYOUTS),
    DECORATION("location", LOCATION, ON_OBJECT, PAYLOADS, 0, CORE),
    DECORATION("component", COMPONENT, ON_VARIABLE | ON_MEMBER, IN | OUT, 0, ENHANCED_LAYOUTS),
    DECORATION("index", INDEX, ON_VARIABLE, OUT, IN_FRAGMENT, DUAL_SOURCE),
    SETTING("index", SET_SUBROUTINE_INDEX, ON_SUBROUTINE, 1 << STORAGE_LOCAL, 0, UNIFORM_LOCATIONS),
    DECORATION("input_attachment_index", ATTACHMENT, ON_VARIABLE, UNIFORM, IN_FRAGMENT, VULKAN),
    DECORATION("xfb_buffer", XFB_BUFFER, ANYWHERE, OUT, IN_VERTEX_PIPELINE, ENHANCED_LAYOUTS),
    DECORATION("xfb_stride", XFB_STRIDE, ANYWHERE, OUT, IN_VERTEX_PIPELINE, ENHANCED_LAYOUTS),
    DECORATION("xfb_offset", XFB_OFFSET, ON_OBJECT | ON_MEMBER, OUT, IN_VERTEX_PIPELINE, ENHANCED_LAYOUTS),
    DECORATION("stream", STREAM, ANYWHERE, OUT, IN_GEOMETRY, STREAMS),
    CHOICE("shaderrecordext", STORAGE, STORAGE_SHADER_RECORD, ON_BLOCK, BUFFER, IN_RAY_TRACING, EXT_ray_tracing),
    CHOICE("buffer_reference", STORAGE, STORAGE_PHYSICAL, ON_BLOCK, BUFFER, 0, EXT_buffer_reference),
    SETTING("buffer_reference_align", SET_REFERENCE_ALIGN, ON_BLOCK, BUFFER, 0, EXT_buffer_reference),
    {"descriptor_heap", MARKS, FLAG_INDEX_HEAP, 0, ON_OBJECT, BLOCKS, 0, F_EXT_descriptor_heap},
    DECORATION("descriptor_stride", HEAP_STRIDE, ON_OBJECT, BLOCKS, 0, EXT_descriptor_heap),

    LOCAL_SIZE("x", 0), LOCAL_SIZE("y", 1), LOCAL_SIZE("z", 2),
    MODE("derivative_group_quadskhr", DERIVATIVE_QUADS, IN, IN_WORKGROUP, KHR_compute_shader_derivatives),
    MODE("derivative_group_linearkhr", DERIVATIVE_LINEAR, IN, IN_WORKGROUP, KHR_compute_shader_derivatives),
    {"derivative_group_quadsnv", IS_MODE, MODE_DERIVATIVE_QUADS, MODE_NV_DERIVATIVES, ON_DEFAULT, IN, IN_COMPUTE, F_NV_compute_shader_derivatives},
    {"derivative_group_linearnv", IS_MODE, MODE_DERIVATIVE_LINEAR, MODE_NV_DERIVATIVES, ON_DEFAULT, IN, IN_COMPUTE, F_NV_compute_shader_derivatives},
    SETTING("vertices", SET_VERTICES, ON_DEFAULT, OUT, IN_TESS_CONTROL, CORE),
    SETTING("max_vertices", SET_VERTICES, ON_DEFAULT, OUT, IN_GEOMETRY | IN_MESH, CORE),
    SETTING("max_primitives", SET_PRIMITIVES, ON_DEFAULT, OUT, IN_MESH, CORE),
    SETTING("invocations", SET_INVOCATIONS, ON_DEFAULT, IN, IN_GEOMETRY, CORE, F_INVOCATIONS),
    SETTING("num_views", SET_VIEWS, ON_DEFAULT, IN, IN_VERTEX, OVR_multiview),
    MODE("points", INPUT_POINTS, IN, IN_GEOMETRY, CORE),
    MODE("lines", INPUT_LINES, IN, IN_GEOMETRY, CORE),
    MODE("lines_adjacency", INPUT_LINES_ADJACENCY, IN, IN_GEOMETRY, CORE),
    MODE("triangles", INPUT_TRIANGLES, IN, IN_GEOMETRY | IN_TESS_EVALUATION, CORE),
    MODE("triangles_adjacency", INPUT_TRIANGLES_ADJACENCY, IN, IN_GEOMETRY, CORE),
    MODE("points", OUTPUT_POINTS, OUT, IN_GEOMETRY | IN_MESH, CORE),
    MODE("line_strip", OUTPUT_LINE_STRIP, OUT, IN_GEOMETRY, CORE),
    MODE("triangle_strip", OUTPUT_TRIANGLE_STRIP, OUT, IN_GEOMETRY, CORE),
    MODE("lines", OUTPUT_LINES, OUT, IN_MESH, CORE),
    MODE("triangles", OUTPUT_TRIANGLES, OUT, IN_MESH, CORE),
    MODE("quads", QUADS, IN, IN_TESS_EVALUATION, CORE),
    MODE("isolines", ISOLINES, IN, IN_TESS_EVALUATION, CORE),
    MODE("equal_spacing", EQUAL_SPACING, IN, IN_TESS_EVALUATION, CORE),
    MODE("fractional_even_spacing", EVEN_SPACING, IN, IN_TESS_EVALUATION, CORE),
    MODE("fractional_odd_spacing", ODD_SPACING, IN, IN_TESS_EVALUATION, CORE),
    MODE("cw", CW, IN, IN_TESS_EVALUATION, CORE),
    MODE("ccw", CCW, IN, IN_TESS_EVALUATION, CORE),
    MODE("point_mode", POINT_MODE, IN, IN_TESS_EVALUATION, CORE),
    {"early_fragment_tests", IS_MODE, MODE_EARLY_TESTS, 0, ON_DEFAULT, IN, IN_FRAGMENT, F_CORE, F_IMAGES},
    MODE("quad_derivatives", QUAD_DERIVATIVES, IN, IN_FRAGMENT, EXT_shader_quad_control),
    MODE("full_quads", FULL_QUADS, IN, IN_FRAGMENT, EXT_shader_quad_control),
    MODE("post_depth_coverage", POST_DEPTH_COVERAGE, IN, IN_FRAGMENT, EXT_post_depth_coverage),
    MODE("pixel_interlock_ordered", PIXEL_INTERLOCK_ORDERED, IN, IN_FRAGMENT, ARB_fragment_shader_interlock),
    MODE("pixel_interlock_unordered", PIXEL_INTERLOCK, IN, IN_FRAGMENT, ARB_fragment_shader_interlock),
    MODE("sample_interlock_ordered", SAMPLE_INTERLOCK_ORDERED, IN, IN_FRAGMENT, ARB_fragment_shader_interlock),
    MODE("sample_interlock_unordered", SAMPLE_INTERLOCK, IN, IN_FRAGMENT, ARB_fragment_shader_interlock),
    MODE("primitive_culling", PRIMITIVE_CULLING, 1 << STORAGE_LOCAL, 0, EXT_ray_flags_primitive_culling),
    DEPTH("depth_greater", MODE_DEPTH_GREATER), DEPTH("depth_less", MODE_DEPTH_LESS),
    {"depth_unchanged", IS_MODE, MODE_DEPTH_UNCHANGED, 0, ON_VARIABLE, OUT, IN_FRAGMENT, F_CONSERVATIVE_DEPTH, F_NOT_WEBGL},
    CHOICE("depth_any", DEPTH_ANY, 1, ON_VARIABLE, OUT, IN_FRAGMENT, CONSERVATIVE_DEPTH),
    ORIGIN("origin_upper_left", MODE_ORIGIN_UPPER_LEFT, F_COORD_CONVENTIONS),
    ORIGIN("pixel_center_integer", MODE_PIXEL_CENTER_INTEGER, F_PIXEL_CENTER),
};
/* clang-format on */

/* Desktop GLSL ignores the case of these names, and those of extensions end in capitals. */
static const char *fold_case(Checker *c, const Name *name)
{
    char *lower = NULL;
    bool is_exact = c->is_es && strncmp(name->text, "derivative_", strlen("derivative_")) != 0;
    for (uint32_t i = 0; i < name->length && !is_exact; i++) {
        if (name->text[i] >= 'A' && name->text[i] <= 'Z') {
            lower = lower ? lower : arena_string(c->arena, name->text, name->length);
            lower[i] |= 0x20;
        }
    }
    return lower ? lower : name->text;
}

static bool take_value(Checker *c, const LayoutItem *item, bool is_wanted, uint32_t *value)
{
    const char *name = item->name->name->text;
    int64_t number = 0;
    if (item->is_automatic) {
        *value = AUTOMATIC_ID;
        if (strcmp(name, "constant_id") == 0)
            return true;
        error_at(c, item->name->loc, DIAG_LAYOUT, "only 'constant_id' can be 'auto'");
        return false;
    }
    if (is_wanted != (item->value != NULL)) {
        error_at(c, item->name->loc, DIAG_LAYOUT, is_wanted ? "'%s' needs a value" : "'%s' takes no value",
                 name);
        return false;
    }
    if (is_wanted && !constant_integer_value(c, item->value, "a layout qualifier's value", &number))
        return false;
    if (is_wanted && !item->is_literal && number >= 0 &&
        !require_in_opengl(c, F_ENHANCED_LAYOUTS, item->value->loc,
                           "an expression as a layout qualifier's value"))
        return false;
    if (number < 0 || number > INT32_MAX) {
        error_at(c, item->value->loc, DIAG_LAYOUT, "'%s' cannot be %lld", name, (long long)number);
        return false;
    }
    *value = (uint32_t)number;
    return true;
}

/* What the row needs and the shader lacks; 0 if nothing. */
static Feature missing_feature(const Checker *c, const LayoutRow *row)
{
    /* GL_ARB_gl_spirv brings specialization to OpenGL. */
    bool is_waived = is_vulkan(c) ||
                     (row->opengl_feature == F_VULKAN && c->options->target_env == SHALE_TARGET_OPENGL_4_5);
    if (c->module &&
        (row->feature == F_VULKAN || row->opengl_feature == F_VULKAN || row->feature == F_UNIFORM_LOCATIONS))
        return F_NONE;
    if (!c->has[row->feature])
        return row->feature;
    return is_waived || c->has[row->opengl_feature] ? F_NONE : row->opengl_feature;
}

static bool is_repeated(const LayoutRow *row, const Settings *settings)
{
    switch (row->effect) {
    case DECORATES: return has_decoration(&settings->decorations, row->target);
    case SETS: return has_setting(settings, row->target);
    default: return row->effect == IS_MODE && settings->modes >> row->target & 1;
    }
}

static bool apply_row(Checker *c, const LayoutRow *row, const LayoutItem *item, Settings *settings)
{
    uint32_t value;
    Feature missing = missing_feature(c, row);
    if (missing)
        return (missing == row->feature ? require : require_in_opengl)(c, missing, item->name->loc,
                                                                       quote(c, item->name->name->text));
    if (!take_value(c, item, row->effect <= SETS, &value))
        return false;
    /* Browsers refuse it on fragment outputs. */
    bool is_once = c->has[F_WEBGL] ? c->stage == SHALE_STAGE_FRAGMENT
                                   : c->has[F_DESKTOP_OPENGL] && !c->has[F_ENHANCED_LAYOUTS];
    if (is_once && is_repeated(row, settings) &&
        !require_in_opengl(c, F_ANY_ORDER, item->name->loc, "repeating a layout qualifier"))
        return false;
    bool is_alignment = row->effect == SETS ? row->target == SET_ALIGN || row->target == SET_REFERENCE_ALIGN
                                            : row->effect == DECORATES && row->target == DECO_HEAP_STRIDE;
    if (is_alignment && !is_power_of_two(value)) {
        error_at(c, item->value->loc, DIAG_LAYOUT, "'%s' must be a power of two", row->name);
        return false;
    }
    if (row->effect == DECORATES && row->target == DECO_STREAM && value >= STREAM_COUNT && !is_vulkan(c)) {
        error_at(c, item->value->loc, DIAG_LAYOUT, "'stream' must be less than %d", STREAM_COUNT);
        return false;
    }
    switch (row->effect) {
    case DECORATES: set_decoration(&settings->decorations, row->target, value); break;
    case MARKS: settings->decorations.flags |= 1u << row->target; break;
    case IS_MODE:
        settings->modes |= (uint64_t)1 << row->target;
        settings->modes |= row->choice ? (uint64_t)1 << row->choice : 0;
        break;
    case LOOSENS:
        settings->given |= 1u << SET_PACKING;
        settings->values[SET_PACKING] = PACKING_STD140;
        settings->values[SET_LOOSE_LAYOUT] = row->choice;
        break;
    default:
        if (row->target == SET_PACKING)
            settings->values[SET_LOOSE_LAYOUT] = LOOSE_LAYOUT_NONE;
        settings->given |= 1u << row->target;
        settings->values[row->target] = row->effect == SETS ? value : row->choice;
    }
    return true;
}

static const char *describe_position(Checker *c, Storage storage, uint32_t position)
{
    if (position == ON_SUBROUTINE)
        return "on a subroutine";
    if (storage <= STORAGE_PRIVATE)
        return "without a storage qualifier, such as 'in', 'out' or 'uniform'";
    return format_string(c->arena,
                         position == ON_DEFAULT    ? "on the default for '%s'"
                         : position == ON_VARIABLE ? "on a variable that is '%s'"
                         : position == ON_BLOCK    ? "on a block that is '%s'"
                                                   : "on a member of a block that is '%s'",
                         storage_keyword(storage));
}

static bool refuse_item(Checker *c, const LayoutItem *item, const char *name, Storage storage,
                        uint32_t position)
{
    Suggestion suggestion = {name};
    uint32_t stages = spelling_index(format_spellings, name) > 0 ? IN_ALL : 0;
    for (const LayoutRow *row = rows; row < rows + COUNT_OF(rows); row++) {
        suggestion_consider(&suggestion, row->name);
        if (strcmp(row->name, name) == 0)
            stages |= row->stages ? row->stages : IN_ALL;
    }
    for (ImageFormat format = 1; format < FORMAT_COUNT; format++)
        suggestion_consider(&suggestion, spelling_at(format_spellings, format));

    const char *quoted = quote(c, item->name->name->text);
    if (!stages)
        error_at(c, item->name->loc, DIAG_LAYOUT, "unknown layout qualifier %s%s", quoted,
                 suggestion_text(c->arena, &suggestion));
    else if (require_stage(c, stages, item->name->loc, quoted))
        error_at(c, item->name->loc, DIAG_LAYOUT, "%s cannot be used %s", quoted,
                 describe_position(c, storage, position));
    return false;
}

/* GLSL ES 3.20, 4.4.7: the equations that a `blend_support_` qualifier names, or 0. */
static uint32_t blend_equations(const char *name)
{
    static const char prefix[] = "blend_support_";
    if (strncmp(name, prefix, sizeof prefix - 1) != 0)
        return 0;
    name += sizeof prefix - 1;
    int last = spelling_index(blend_spellings, "hsl_luminosity"),
        index = spelling_index(blend_spellings, name);
    return strcmp(name, "all_equations") == 0 ? (2u << last) - 1 : index < 0 ? 0 : 1u << index;
}

static bool apply_item(Checker *c, const LayoutItem *item, Storage storage, uint32_t position,
                       Settings *settings)
{
    const char *name = fold_case(c, item->name->name);
    for (const LayoutRow *row = rows; row < rows + COUNT_OF(rows); row++)
        if (row->name[0] == name[0] && row->positions & position && row->storages >> storage & 1 &&
            (!row->stages || stage_in(c->stage, row->stages)) && strcmp(row->name, name) == 0)
            return apply_row(c, row, item, settings);

    uint32_t unused, equations = blend_equations(name);
    if (equations && storage == STORAGE_OUTPUT && position == ON_DEFAULT &&
        c->stage == SHALE_STAGE_FRAGMENT) {
        settings->values[SET_BLENDING] |= equations;
        return require(c, F_ADVANCED_BLENDING, item->name->loc, "a blend equation") &&
               take_value(c, item, false, &unused);
    }
    int format = spelling_index(format_spellings, name);
    if (format <= 0 || storage != STORAGE_UNIFORM || position != ON_VARIABLE)
        return refuse_item(c, item, name, storage, position);
    settings->decorations.format = (uint8_t)format;
    return take_value(c, item, false, &unused);
}

Settings resolve_layout(Checker *c, const Qualifiers *qualifiers, Storage storage, uint32_t position)
{
    Settings settings = {.has_error = qualifiers->has_error};
    /* A missing storage qualifier is one mistake, however many items need it. */
    bool lacks_storage = storage <= STORAGE_PRIVATE;
    vec_each (i, &qualifiers->layout)
        if (!qualifiers->has_error && !(lacks_storage && settings.has_error))
            settings.has_error |= !apply_item(c, &qualifiers->layout.items[i], storage, position, &settings);
    settings.decorations.flags |= qualifiers->flags;
    return settings;
}
