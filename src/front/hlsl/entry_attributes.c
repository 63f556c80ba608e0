/* The attributes of an entry point. Those that say nothing to Vulkan, such as RootSignature, are ignored. */
#include "front/hlsl/signature.h"

/* The index of the attribute's argument among the words; -1 after a message. */
static int choice_of(Hlsl *h, const Attribute *attribute, Spellings words)
{
    const char *text = hlsl_attribute_text(h, attribute, 0);
    Text list = {0};
    for (int i = 0; text && *words; i++, words += strlen(words) + 1) {
        if (hlsl_equals_in_any_case(text, words))
            return i;
        text_printf(h->arena, &list, "%s\"%s\"", i ? ", " : "", words);
    }
    if (text)
        error_at(h, attribute->args.items[0]->loc, DIAG_ATTRIBUTE, "'%s' takes one of %s", attribute->name,
                 text_string(h->arena, &list));
    return -1;
}

Stage hlsl_stage_of_entry(Hlsl *h, const HlslFunction *entry, bool is_needed)
{
    static const uint8_t stages[] = {
        SHALE_STAGE_DEFAULT,         SHALE_STAGE_VERTEX,       SHALE_STAGE_TESS_CONTROL,
        SHALE_STAGE_TESS_EVALUATION, SHALE_STAGE_GEOMETRY,     SHALE_STAGE_FRAGMENT,
        SHALE_STAGE_COMPUTE,         SHALE_STAGE_TASK,         SHALE_STAGE_MESH,
        SHALE_STAGE_RAY_GENERATION,  SHALE_STAGE_INTERSECTION, SHALE_STAGE_ANY_HIT,
        SHALE_STAGE_CLOSEST_HIT,     SHALE_STAGE_MISS,         SHALE_STAGE_CALLABLE};
    const Attribute *attribute = h->is_fxc ? NULL : hlsl_find_attribute(&entry->result.attributes, "shader");
    if (!attribute) {
        if (!h->stage && is_needed)
            error_at(
                h, entry->routine.loc, DIAG_STAGE,
                "the stage of '%s' is not known; give --hlsl-profile, -fshader-stage or [shader(\"...\")]",
                entry->routine.name);
        return h->stage;
    }
    Stage stage = stages[1 + choice_of(h, attribute,
                                       "vertex\0hull\0domain\0geometry\0pixel\0compute\0amplification\0mesh\0"
                                       "raygeneration\0intersection\0anyhit\0closesthit\0miss\0callable\0")];
    if (!stage || !h->stage || stage == h->stage)
        return stage;
    error_at(h, attribute->loc, DIAG_STAGE, "this is a %s shader, but a %s shader is asked for",
             stage_info[stage].description, stage_info[h->stage].description);
    return SHALE_STAGE_DEFAULT;
}

/* 1 after a message. */
static uint32_t count_of(Hlsl *h, const Attribute *attribute, uint32_t index, uint32_t least, uint32_t most)
{
    Value *arg = attribute->args.items[index];
    uint32_t number;
    if (is_numeric(arg->type) && (arg->type->form != FORM_SCALAR || is_floating(arg->type->element)))
        error_at(h, arg->loc, DIAG_ATTRIBUTE, "'%s' takes an integer, not '%s'", attribute->name,
                 hlsl_type_name(h, arg->type));
    else if (!hlsl_attribute_number(h, attribute, index, &number))
        return 1;
    else if (number < least || number > most)
        error_at(h, arg->loc, DIAG_ATTRIBUTE, "this argument of '%s' must be from %u to %u", attribute->name,
                 least, most);
    else
        return number;
    return 1;
}

static void read_threads(Hlsl *h, const Attribute *attribute)
{
    uint32_t most = h->stage != SHALE_STAGE_COMPUTE ? 128 : h->model < 50 ? 768 : 1024, total = 1;
    uint32_t most_layers = h->stage != SHALE_STAGE_COMPUTE ? most : h->model < 50 ? 1 : 64;
    const Constant *sizes[3];
    for (uint32_t i = 0; i < 3; i++) {
        Value *arg = attribute->args.items[i];
        /* FXC takes a static variable for its first value. */
        if (h->is_fxc && arg->expr->kind == EXPR_VARIABLE &&
            arg->expr->variable->storage == STORAGE_PRIVATE && arg->expr->variable->value)
            attribute->args.items[i] = arg =
                hlsl_with_expr(h, arg, expr_value(h->arena, arg->expr->variable->value, arg->loc));
        bool is_specialized = arg->type->form == FORM_SCALAR && arg->expr->value && !expr_known(arg->expr);
        sizes[i] = is_specialized ? hlsl_convert_elements(h, arg, ELEMENT_UINT)->expr->value : NULL;
        if (!sizes[i]) {
            sizes[i] = constant_integer(h->pool, TYPE_OF_UINT,
                                        count_of(h, attribute, i, 1, i == 2 ? most_layers : most));
            total *= (uint32_t)sizes[i]->bits[0];
        }
    }
    if (total > most)
        error_at(h, attribute->loc, DIAG_ATTRIBUTE, "a group has at most %u threads, not %u", most, total);
    h->unit->execution.workgroup_size =
        constant_apply(h->pool, OP_CONSTRUCT, type_vector(SCALAR_U32, 3), sizes, 3, 0);
}

static void choose_mode(Hlsl *h, const Attribute *attribute, Spellings words, const uint8_t *modes)
{
    int choice = choice_of(h, attribute, words);
    if (choice >= 0 && modes[choice] < MODE_COUNT)
        set_mode(h, modes[choice]);
}

static void read_topology(Hlsl *h, const Attribute *attribute)
{
    if (h->stage == SHALE_STAGE_MESH) {
        choose_mode(h, attribute, "point\0line\0triangle\0",
                    (uint8_t[]){MODE_OUTPUT_POINTS, MODE_OUTPUT_LINES, MODE_OUTPUT_TRIANGLES});
        return;
    }
    const Execution *execution = &h->unit->execution;
    uint32_t errors = h->context->error_count;
    choose_mode(h, attribute, "point\0line\0triangle_cw\0triangle_ccw\0",
                (uint8_t[]){MODE_POINT_MODE, MODE_COUNT, MODE_CW, MODE_CCW});
    bool gives_triangles = has_mode(execution, MODE_CW) || has_mode(execution, MODE_CCW);
    bool has_area = has_mode(execution, MODE_QUADS) || has_mode(execution, MODE_INPUT_TRIANGLES);
    if (errors == h->context->error_count && !has_mode(execution, MODE_POINT_MODE) &&
        (gives_triangles ? has_mode(execution, MODE_ISOLINES) : has_area))
        error_at(h, attribute->loc, DIAG_ATTRIBUTE, "this domain cannot give %s",
                 gives_triangles ? "triangles" : "lines");
}

typedef enum Which {
    THREADS,
    DOMAIN,
    PARTITIONING,
    TOPOLOGY,
    CONTROL_POINTS,
    PATCH_FUNCTION,
    MOST_FACTOR,
    VERTEX_COUNT,
    INSTANCES,
    EARLY_TESTS,
    POST_DEPTH_COVERAGE,
    DEPTH_UNCHANGED,
    WAVE_SIZE,
    WHICH_COUNT
} Which;

/* clang-format off */
static const struct {
    char name[24];
    uint8_t least_arguments, most_arguments;
    uint16_t stages, needed_in;
} rules[WHICH_COUNT] = {
    [THREADS]             = {"numthreads",              3, 3, IN_WORKGROUP, IN_WORKGROUP},
    [DOMAIN]              = {"domain",                  1, 1, IN_TESSELLATION, IN_TESSELLATION},
    /* OpenGL wants these two in the domain shader. */
    [PARTITIONING]        = {"partitioning",            1, 1, IN_TESSELLATION, IN_TESS_CONTROL},
    [TOPOLOGY]            = {"outputtopology",          1, 1, IN_TESSELLATION | IN_MESH, IN_TESS_CONTROL | IN_MESH},
    [CONTROL_POINTS]      = {"outputcontrolpoints",     1, 1, IN_TESS_CONTROL, IN_TESS_CONTROL},
    [PATCH_FUNCTION]      = {"patchconstantfunc",       1, 1, IN_TESS_CONTROL, IN_TESS_CONTROL},
    [MOST_FACTOR]         = {"maxtessfactor",           1, 1, IN_TESS_CONTROL},
    [VERTEX_COUNT]        = {"maxvertexcount",          1, 1, IN_GEOMETRY, IN_GEOMETRY},
    [INSTANCES]           = {"instance",                1, 1, IN_GEOMETRY},
    [EARLY_TESTS]         = {"earlydepthstencil",       0, 0, IN_FRAGMENT},
    [POST_DEPTH_COVERAGE] = {"vk::post_depth_coverage", 0, 0, IN_FRAGMENT},
    [DEPTH_UNCHANGED]     = {"vk::depth_unchanged",     0, 0, IN_FRAGMENT},
    [WAVE_SIZE]           = {"wavesize",                1, 3, IN_COMPUTE},
};
/* clang-format on */

static void read_most_factor(Hlsl *h, const Attribute *attribute)
{
    Value *most = hlsl_coerce(h, attribute->args.items[0], hlsl_scalar(h, ELEMENT_FLOAT), "'maxtessfactor'");
    const Constant *known = expr_known(most->expr);
    double number = known ? scalar_to_double(SCALAR_F32, known->bits[0]) : 0;
    if (!(most->expr->flags & EXPR_HAS_ERROR) && !(number >= 1 && number <= 64))
        error_at(h, most->loc, DIAG_ATTRIBUTE, "'maxtessfactor' takes a constant from 1 to 64");
}

static void apply(Hlsl *h, Which which, const Attribute *attribute)
{
    Execution *execution = &h->unit->execution;
    switch (which) {
    case THREADS: read_threads(h, attribute); break;
    case DOMAIN:
        choose_mode(h, attribute, "tri\0quad\0isoline\0",
                    (uint8_t[]){MODE_INPUT_TRIANGLES, MODE_QUADS, MODE_ISOLINES});
        break;
    case PARTITIONING:
        choose_mode(h, attribute, "integer\0fractional_even\0fractional_odd\0pow2\0",
                    (uint8_t[]){MODE_EQUAL_SPACING, MODE_EVEN_SPACING, MODE_ODD_SPACING, MODE_EQUAL_SPACING});
        break;
    case TOPOLOGY: read_topology(h, attribute); break;
    case CONTROL_POINTS:
        execution->vertices = count_of(h, attribute, 0, 0, MOST_CONTROL_POINTS);
        execution->vertices += !execution->vertices;
        break;
    case PATCH_FUNCTION: h->stage_state->patch_attribute = attribute; break;
    case MOST_FACTOR: read_most_factor(h, attribute); break;
    case VERTEX_COUNT: execution->vertices = count_of(h, attribute, 0, 1, 1024); break;
    case INSTANCES:
        hlsl_require_model(h, 50, attribute->loc, "'instance'");
        execution->invocations = count_of(h, attribute, 0, 1, 32);
        break;
    case POST_DEPTH_COVERAGE:
        set_mode(h, MODE_POST_DEPTH_COVERAGE);
        set_mode(h, MODE_EARLY_TESTS);
        break;
    case EARLY_TESTS: set_mode(h, MODE_EARLY_TESTS); break;
    case DEPTH_UNCHANGED: set_mode(h, MODE_DEPTH_UNCHANGED); break;
    default:
        warn_at(h, attribute->loc, DIAG_ATTRIBUTE,
                "'WaveSize' is ignored; in Vulkan, the pipeline asks for a subgroup size");
    }
}

/* FXC is particular only about how `numthreads` is spelled. */
static const Attribute *find_attribute(const Attributes *attributes, Which which)
{
    vec_each (i, attributes)
        if (which != THREADS && hlsl_equals_in_any_case(attributes->items[i].name, rules[which].name))
            return &attributes->items[i];
    return hlsl_find_attribute(attributes, rules[which].name);
}

/* DXC wants constants even where it does not use them. */
static void check_other_functions(Hlsl *h, const HlslFunction *entry)
{
    vec_each (i, &h->functions) {
        const HlslFunction *function = h->functions.items[i];
        const Attribute *threads = find_attribute(&function->result.attributes, THREADS);
        for (uint32_t j = 0; threads && function->routine.id != entry->routine.id && j < threads->args.count;
             j++)
            if (!threads->args.items[j]->expr->value && function->routine.id == i)
                hlsl_attribute_number(h, threads, j, &(uint32_t){0});
    }
}

void hlsl_apply_entry_attributes(Hlsl *h, const HlslFunction *entry)
{
    if (!h->is_fxc)
        check_other_functions(h, entry);
    for (Which which = 0; which < WHICH_COUNT; which++) {
        const Attribute *attribute = find_attribute(&entry->result.attributes, which);
        const char *stage = stage_info[h->stage].description;
        if (!attribute) {
            if (stage_in(h->stage, rules[which].needed_in) && !h->has_syntax_error)
                error_at(h, entry->routine.loc, DIAG_ATTRIBUTE, "a %s shader needs the attribute '%s'", stage,
                         rules[which].name);
        } else if (!stage_in(h->stage, rules[which].stages)) {
            if (!h->is_fxc)
                error_at(h, attribute->loc, DIAG_ATTRIBUTE, "'%s' does not apply to a %s shader",
                         attribute->name, stage);
        } else if (hlsl_check_count(h,
                                    &(Call){attribute->name, attribute->loc, .count = attribute->args.count},
                                    rules[which].least_arguments, rules[which].most_arguments)) {
            apply(h, which, attribute);
        }
    }
}
