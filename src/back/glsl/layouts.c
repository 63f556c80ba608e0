/* Prints layout qualifiers. Those that the host can also set through the API, such as locations and bindings,
 * are dropped where the version lacks them; the others are then errors. */
#include "back/glsl/writer.h"
#include "core/layout.h"

typedef struct List {
    Writer *w;
    bool is_open;
} List;

static void add_word(List *list, const char *word)
{
    put_format(list->w, "%s%s", list->is_open ? ", " : "layout(", word);
    list->is_open = true;
}

static void add_number(List *list, const char *word, uint64_t number)
{
    if (number > INT32_MAX)
        diag_error(list->w->module->context, list->w->loc, DIAG_INEXPRESSIBLE,
                   "'%s' would be %llu, which is more than GLSL can state", word, (unsigned long long)number);
    add_word(list, word);
    put_format(list->w, " = %u", (unsigned)number);
}

static void add_value(List *list, const Decorations *decorations, DecorationValue which)
{
    if (has_decoration(decorations, which))
        add_number(list, spelling_at(decoration_value_spellings, which), decorations->values[which]);
}

static bool add_if_kept(List *list, const Decorations *decorations, DecorationValue which,
                        OutputFeature feature)
{
    bool is_kept = has_decoration(decorations, which) && output_keeps(list->w, feature);
    if (is_kept)
        add_value(list, decorations, which);
    return is_kept;
}

/* Returns whether it had any. */
static bool end_list(List *list, const char *after)
{
    bool was_open = list->is_open;
    if (was_open)
        put_format(list->w, ") %s", after);
    list->is_open = false;
    return was_open;
}

static void add_location(List *list, const Decorations *decorations, OutputFeature feature)
{
    /* Where components cannot be told apart, the names are matched instead. */
    if (has_decoration(decorations, DECO_COMPONENT) && decorations->values[DECO_COMPONENT] &&
        !output_keeps(list->w, CAN_ENHANCED_LAYOUTS))
        output_needs(list->w, output_keeps(list->w, feature) ? CAN_ENHANCED_LAYOUTS : CAN_ALWAYS);
    if (add_if_kept(list, decorations, DECO_LOCATION, feature))
        add_if_kept(list, decorations, DECO_COMPONENT, CAN_ENHANCED_LAYOUTS);
}

static void add_capture(List *list, const Decorations *decorations)
{
    for (DecorationValue which = DECO_XFB_BUFFER; which <= DECO_XFB_STRIDE; which++)
        add_if_kept(list, decorations, which, CAN_ENHANCED_LAYOUTS);
    if (has_decoration(decorations, DECO_STREAM) && decorations->values[DECO_STREAM]) {
        output_needs(list->w, CAN_STREAMS);
        add_value(list, decorations, DECO_STREAM);
    }
}

static void add_varying(List *list, const Inst *global)
{
    Writer *w = list->w;
    const Decorations *decorations = &global->global->decorations;
    bool is_end =
        w->stage == (global->global->storage == STORAGE_INPUT ? SHALE_STAGE_VERTEX : SHALE_STAGE_FRAGMENT);
    bool is_block = type_is_block(type_without_arrays(global->type));
    /* 'attribute' and 'varying' take no layout. */
    if (!version_has(w, CAN_IN_OUT))
        return;
    add_location(list, decorations,
                 is_end     ? CAN_END_LOCATIONS
                 : is_block ? CAN_BLOCK_LOCATIONS
                            : CAN_VARYING_LOCATIONS);
    if (is_secondary_color(decorations)) {
        output_needs(w, CAN_DUAL_SOURCE);
        add_value(list, decorations, DECO_INDEX);
    }
    add_capture(list, decorations);
}

static bool is_format_of_es(ImageFormat format)
{
    return format <= FORMAT_RGBA8_SNORM || (format >= FORMAT_RGBA32I && format <= FORMAT_R32I) ||
           (format >= FORMAT_RGBA32UI && format <= FORMAT_R32UI);
}

static void add_format(List *list, const Decorations *decorations)
{
    ImageFormat format = decorations->format;
    if (!format) {
        output_needs(list->w,
                     decorations->flags & IS_WRITEONLY ? CAN_UNFORMATTED_WRITES : CAN_UNFORMATTED_READS);
        return;
    }
    output_needs(list->w, is_format_of_es(format) ? CAN_ALWAYS : CAN_ALL_FORMATS);
    if (!format_is_atomic(format) && !(decorations->flags & (IS_READONLY | IS_WRITEONLY)))
        output_needs(list->w, CAN_READ_WRITE_IMAGES);
    add_word(list, spelling_at(format_spellings, format));
}

static void add_packing(List *list, const Struct *record, Storage storage)
{
    if (record->loose_layout)
        add_word(list, record->loose_layout == LOOSE_LAYOUT_SHARED ? "shared" : "packed");
    else if (record->packing == PACKING_STD140)
        add_word(list, "std140");
    else if (record->packing == PACKING_STD430 && storage == STORAGE_BUFFER)
        add_word(list, "std430");
    else
        output_needs(list->w, CAN_OTHER_PACKING);
}

bool put_layout(Writer *w, const Inst *global)
{
    List list = {w};
    const Decorations *decorations = &global->global->decorations;
    const Type *element = type_without_arrays(global->type);
    Storage storage = global->global->storage;
    if (storage == STORAGE_INPUT || storage == STORAGE_OUTPUT) {
        add_varying(&list, global);
    } else if (element->kind == TYPE_ATOMIC_COUNTER) {
        add_value(&list, decorations, DECO_BINDING);
        add_value(&list, decorations, DECO_OFFSET);
    } else {
        if (type_is_block(element))
            add_packing(&list, element->record, storage);
        else
            add_if_kept(&list, decorations, DECO_LOCATION, CAN_UNIFORM_LOCATIONS);
        add_if_kept(&list, decorations, DECO_BINDING, CAN_BINDINGS);
        if (element->image & IMAGE_STORAGE)
            add_format(&list, decorations);
    }
    return end_list(&list, "");
}

void put_member_layout(Writer *w, const Inst *global, uint32_t index, uint32_t *end)
{
    List list = {w};
    const Type *block = type_without_arrays(global->type);
    const Member *member = &block->record->members[index];
    if (global->global->storage <= STORAGE_OUTPUT) {
        add_location(&list, &member->decorations, CAN_BLOCK_LOCATIONS);
        add_capture(&list, &member->decorations);
        end_list(&list, "");
        return;
    }
    if (member->decorations.flags & IS_ROW_MAJOR)
        add_word(&list, "row_major");
    uint64_t natural =
        round_up(*end, layout_extent(member->type, layout_of_member(block, index, (Layout){0})).alignment);
    uint32_t offset = layout_next_offset(block, index, (Layout){0}, end);
    if (offset != natural && !block->record->loose_layout) {
        output_needs(w, offset > natural ? CAN_ENHANCED_LAYOUTS : CAN_OTHER_PACKING);
        add_number(&list, "offset", offset);
    }
    end_list(&list, "");
}

typedef struct ModeRow {
    uint8_t mode, feature;
    bool is_output;
} ModeRow;

/* clang-format off */
/* The word, its feature, and whether it qualifies `out` rather than `in`. */
#define LAYOUT_MODES(X) \
    X(INPUT_POINTS, "points", ALWAYS, false) X(INPUT_LINES, "lines", ALWAYS, false) \
    X(INPUT_LINES_ADJACENCY, "lines_adjacency", ALWAYS, false) X(INPUT_TRIANGLES, "triangles", ALWAYS, false) \
    X(INPUT_TRIANGLES_ADJACENCY, "triangles_adjacency", ALWAYS, false) X(QUADS, "quads", ALWAYS, false) \
    X(ISOLINES, "isolines", ALWAYS, false) X(EQUAL_SPACING, "equal_spacing", ALWAYS, false) \
    X(EVEN_SPACING, "fractional_even_spacing", ALWAYS, false) X(ODD_SPACING, "fractional_odd_spacing", ALWAYS, false) \
    X(CW, "cw", ALWAYS, false) X(CCW, "ccw", ALWAYS, false) X(POINT_MODE, "point_mode", ALWAYS, false) \
    X(OUTPUT_POINTS, "points", ALWAYS, true) X(OUTPUT_LINE_STRIP, "line_strip", ALWAYS, true) \
    X(OUTPUT_TRIANGLE_STRIP, "triangle_strip", ALWAYS, true) X(EARLY_TESTS, "early_fragment_tests", EARLY_TESTS, false) \
    X(POST_DEPTH_COVERAGE, "post_depth_coverage", POST_DEPTH_COVERAGE, false) \
    X(PIXEL_INTERLOCK_ORDERED, "pixel_interlock_ordered", INTERLOCK, false) \
    X(PIXEL_INTERLOCK, "pixel_interlock_unordered", INTERLOCK, false) \
    X(SAMPLE_INTERLOCK_ORDERED, "sample_interlock_ordered", INTERLOCK, false) \
    X(SAMPLE_INTERLOCK, "sample_interlock_unordered", INTERLOCK, false) \
    X(DERIVATIVE_QUADS, "derivative_group_quadsNV", COMPUTE_DERIVATIVES, false) \
    X(DERIVATIVE_LINEAR, "derivative_group_linearNV", COMPUTE_DERIVATIVES, false)
/* clang-format on */

#define MODE_WORD(mode, word, ...) word "\0"
#define MODE_ROW(mode, word, feature, is_output) {MODE_##mode, CAN_##feature, is_output},
static const char mode_words[] = LAYOUT_MODES(MODE_WORD);
static const ModeRow mode_rows[] = {LAYOUT_MODES(MODE_ROW)};

static void add_modes(List *list, bool is_output)
{
    for (uint32_t i = 0; i < COUNT_OF(mode_rows); i++) {
        if (mode_rows[i].is_output == is_output && has_mode(&list->w->module->execution, mode_rows[i].mode)) {
            output_needs(list->w, mode_rows[i].feature);
            add_word(list, spelling_at(mode_words, i));
        }
    }
}

static void put_input_layout(Writer *w, const Execution *execution)
{
    static const char axes[][13] = {"local_size_x", "local_size_y", "local_size_z"};
    List list = {w};
    add_modes(&list, false);
    if (execution->invocations > 1) {
        output_needs(w, CAN_INVOCATIONS);
        add_number(&list, "invocations", execution->invocations);
    }
    if (execution->views) {
        output_needs(w, CAN_MULTIVIEW);
        add_number(&list, "num_views", execution->views);
    }
    for (uint32_t i = 0; execution->workgroup_size && i < 3; i++) {
        uint64_t size = constant_default(execution->workgroup_size)->bits[i];
        if (!i || size != 1)
            add_number(&list, axes[i], size);
    }
    end_list(&list, "in;\n");
}

static void put_fragment_layouts(Writer *w, const Execution *execution)
{
    List list = {w};
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        if ((mode == MODE_ORIGIN_UPPER_LEFT || mode == MODE_PIXEL_CENTER_INTEGER) &&
            has_mode(execution, mode)) {
            output_needs(w, CAN_COORD_CONVENTIONS);
            add_word(&list, spelling_at(mode_spellings, mode));
        }
    }
    end_list(&list, version_has(w, CAN_IN_OUT) ? "in vec4 gl_FragCoord;\n" : "varying vec4 gl_FragCoord;\n");
    for (Mode mode = MODE_DEPTH_GREATER; mode <= MODE_DEPTH_UNCHANGED; mode++)
        if (has_mode(execution, mode) && output_keeps(w, CAN_CONSERVATIVE_DEPTH))
            add_word(&list, spelling_at(mode_spellings, mode));
    end_list(&list, w->is_es ? "out highp float gl_FragDepth;\n" : "out float gl_FragDepth;\n");
    for (uint32_t i = 0; execution->blend_equations >> i; i++) {
        output_needs(w, CAN_ADVANCED_BLENDING);
        if (execution->blend_equations >> i & 1)
            put_format(w, "layout(blend_support_%s) out;\n", spelling_at(blend_spellings, i));
    }
}

void put_stage_layouts(Writer *w)
{
    const Execution *execution = &w->module->execution;
    List list = {w};
    put_input_layout(w, execution);
    add_modes(&list, true);
    if (w->stage == SHALE_STAGE_GEOMETRY && list.is_open)
        add_number(&list, "max_vertices", execution->vertices);
    if (w->stage == SHALE_STAGE_TESS_CONTROL && execution->vertices)
        add_number(&list, "vertices", execution->vertices);
    end_list(&list, "out;\n");
    if (w->stage == SHALE_STAGE_FRAGMENT)
        put_fragment_layouts(w, execution);
}
