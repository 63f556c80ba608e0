/* Checks a whole file, by the rules that the profile chooses. */
#include "front/hlsl/grammar.h"
#include "front/hlsl/intrinsics.h"
#include "front/hlsl/resources.h"
#include "front/hlsl/stages.h"

/* "ps_5_0", "vs_4_0_level_9_1", "ps_2_b", "lib_6_x" */
static void read_profile(Hlsl *h, const char *profile)
{
    static const struct {
        char prefix[5];
        uint8_t stage, least_model;
    } kinds[] = {{"vs_", SHALE_STAGE_VERTEX, 11},       {"ps_", SHALE_STAGE_FRAGMENT, 11},
                 {"gs_", SHALE_STAGE_GEOMETRY, 40},     {"cs_", SHALE_STAGE_COMPUTE, 40},
                 {"hs_", SHALE_STAGE_TESS_CONTROL, 50}, {"ds_", SHALE_STAGE_TESS_EVALUATION, 50},
                 {"as_", SHALE_STAGE_TASK, 65},         {"ms_", SHALE_STAGE_MESH, 65},
                 {"lib_", SHALE_STAGE_DEFAULT, 61}};
    static const uint8_t latest_minors[] = {0, 4, 0, 0, 1, 1, 9};
    for (uint32_t i = 0; i < COUNT_OF(kinds); i++) {
        size_t length = strlen(kinds[i].prefix);
        const char *rest = profile + length;
        if (strncmp(profile, kinds[i].prefix, length) != 0 || rest[0] < '1' || rest[0] > '6' ||
            rest[1] != '_' || !rest[2])
            continue;
        uint32_t major = (uint32_t)(rest[0] - '0'),
                 minor = strchr("abx", rest[2]) ? latest_minors[major] : (uint32_t)(rest[2] - '0');
        h->model = major * 10 + minor;
        h->stage = kinds[i].stage;
        if (minor > latest_minors[major] ||
            (rest[3] && strncmp(rest + 3, "_level_9_", strlen("_level_9_")) != 0))
            break;
        if (h->model < kinds[i].least_model)
            diag_fatal(h->context, 0, DIAG_UNAVAILABLE,
                       "there is no '%s': such shaders need shader model %d.%d", profile,
                       kinds[i].least_model / 10, kinds[i].least_model % 10);
        return;
    }
    diag_fatal(h->context, 0, DIAG_OPTION, "there is no profile '%s'; write one such as 'ps_5_0' or 'cs_6_0'",
               profile);
}

/* "sky.frag" or "sky.frag.hlsl" */
static Stage stage_of_name(Hlsl *h, const char *name)
{
    size_t length = strlen(name), suffix = strlen(".hlsl");
    if (length > suffix && strcmp(name + length - suffix, ".hlsl") == 0)
        name = arena_string(h->arena, name, length - suffix);
    const char *extension = strrchr(name, '.');
    return extension ? stage_from_name(extension + 1) : SHALE_STAGE_DEFAULT;
}

static PpRules begin_language(void *user, const Directive *version)
{
    (void)user;
    (void)version;
    return (PpRules){.follows_c = true};
}

static const char *predefined_macro(void *user, const Name *name)
{
    /* DXC's numbers. */
    static const struct {
        char name[14];
        uint8_t stage, number;
    } stages[] = {{"PIXEL", SHALE_STAGE_FRAGMENT, 0},
                  {"VERTEX", SHALE_STAGE_VERTEX, 1},
                  {"GEOMETRY", SHALE_STAGE_GEOMETRY, 2},
                  {"HULL", SHALE_STAGE_TESS_CONTROL, 3},
                  {"DOMAIN", SHALE_STAGE_TESS_EVALUATION, 4},
                  {"COMPUTE", SHALE_STAGE_COMPUTE, 5},
                  {"MESH", SHALE_STAGE_MESH, 13},
                  {"AMPLIFICATION", SHALE_STAGE_TASK, 14},
                  {"LIBRARY", SHALE_STAGE_DEFAULT, 6}};
    const Hlsl *h = user;
    const struct {
        const char *name;
        uint32_t value;
    } numbers[] = {{"__HLSL_VERSION", h->year},
                   {"__spirv__", 1},
                   {"__hlsl_dx_compiler", 1},
                   {"__SHADER_TARGET_MAJOR", h->model / 10},
                   {"__SHADER_TARGET_MINOR", h->model % 10},
                   {h->options->hlsl_16bit_types ? "__HLSL_ENABLE_16_BIT" : "", 1}};
    for (uint32_t i = 0; !h->is_fxc && i < COUNT_OF(numbers); i++)
        if (name_is(name, numbers[i].name))
            return format_string(h->arena, "%u", numbers[i].value);
    const char *stage = strncmp(name->text, "__SHADER_STAGE_", strlen("__SHADER_STAGE_")) == 0
                            ? name->text + strlen("__SHADER_STAGE_")
                            : "";
    for (uint32_t i = 0; !h->is_fxc && i < COUNT_OF(stages); i++)
        if (strcmp(stage, stages[i].name) == 0 ||
            (name_is(name, "__SHADER_TARGET_STAGE") && (h->stage == stages[i].stage || !stages[i].stage)))
            return format_string(h->arena, "%u", stages[i].number);
    return NULL;
}

Hlsl *hlsl_preprocess(Pool *pool, const shale_options *options, bool is_linked, Vocabulary *vocabulary,
                      Preprocessed *out)
{
    enum { LATEST_MODEL = 69 };
    if (!vocabulary->is_filled)
        vocabulary_fill(vocabulary, &hlsl_grammar);
    Hlsl *h = NEW(pool->arena, Hlsl);
    h->parser =
        (Parser){pool->context, pool->arena, pool, options, &hlsl_grammar, vocabulary, out, .epoch = 1};
    h->model = LATEST_MODEL;
    if (options->hlsl_profile)
        read_profile(h, options->hlsl_profile);
    Stage own = options->stage ? options->stage : stage_of_name(h, options->name);
    h->stage = own && (is_linked || !h->stage) ? own : h->stage;
    h->is_fxc = h->model < 60;
    h->year = h->is_fxc ? 2016 : options->hlsl_version ? options->hlsl_version : 2021;
    h->loop_index_outlives_loop = h->year < 2021;
    h->default_major = options->hlsl_row_major ? MAJOR_ROW : MAJOR_UNSTATED;
    /* Names carry their meanings, so each file has names of its own. */
    Table outer_names = h->context->names;
    h->context->names = (Table){0};
    pp_run(h->context, options, &(PpLanguage){h, begin_language, predefined_macro}, out);
    Stage stated = options->stage || options->hlsl_profile ? 0 : stage_of_pragmas(&h->parser);
    h->stage = stated ? stated : h->stage;
    h->names = h->context->names;
    h->context->names = outer_names;
    return h;
}

void hlsl_apply_directives(Parser *parser)
{
    Hlsl *h = (Hlsl *)parser;
    for (; h->next_directive < h->source->directives.count; h->next_directive++) {
        const Directive *directive = &h->source->directives.items[h->next_directive];
        const Token *words = directive->tokens;
        if (h->source->tokens.items + directive->position > h->token)
            return;
        if (!token_is_word(words, "pack_matrix"))
            continue;
        const Token *choice = words[1].kind == TOKEN_LEFT_PAREN ? words + 2 : words;
        if (token_is_word(choice, "row_major") || token_is_word(choice, "column_major"))
            h->default_major = token_is_word(choice, "row_major") ? MAJOR_ROW : MAJOR_COLUMN;
        else
            diag_warning(h->context, words->loc, DIAG_DIRECTIVE,
                         "'pack_matrix' takes (row_major) or (column_major), and is ignored");
    }
}

static bool is_repeated(const Diagnostic *earlier, uint32_t count, Diagnostic message)
{
    for (uint32_t i = 0; i < count; i++)
        if (earlier[i].loc == message.loc && earlier[i].severity == message.severity &&
            strcmp(earlier[i].message, message.message) == 0)
            return true;
    return false;
}

/* Each instance of a template finds the same mistake again. */
static void drop_repeated_messages(Context *context)
{
    uint32_t kept = 0;
    bool is_dropped = false;
    vec_each (i, &context->diagnostics) {
        Diagnostic message = context->diagnostics.items[i];
        if (message.severity != SHALE_SEVERITY_NOTE)
            is_dropped = is_repeated(context->diagnostics.items, kept, message);
        if (!is_dropped)
            context->diagnostics.items[kept++] = message;
        else if (message.severity == SHALE_SEVERITY_ERROR)
            context->error_count--;
    }
    context->diagnostics.count = kept;
}

Unit *hlsl_check(Hlsl *h, bool needs_entry_point)
{
    Table outer_names = h->context->names;
    h->context->names = h->names;
    h->unit = NEW(h->arena, Unit);
    h->unit->source =
        (SourceLanguage){.dialect = SHALE_DIALECT_VULKAN, .is_hlsl = true, .shader_model = (uint8_t)h->model};
    h->startup_tail = &h->unit->startup;
    h->scope = h->global = hlsl_new_scope(h, NULL);
    h->function = hlsl_new_function(h, "", &hlsl_void_type, 0);
    h->routine = &h->function->routine;
    repair_braces(h);
    h->token = h->source->tokens.items;
    hlsl_begin_resources(h);
    hlsl_begin_stage(h);

    for (hlsl_parse_members(h); !at(h, TOKEN_END); hlsl_parse_members(h)) {
        syntax_error(h, "a declaration");
        h->token++;
        h->is_lost = false;
    }
    h->is_lost = false;
    HlslFunction *entry = hlsl_build_entry_point(h, needs_entry_point);
    hlsl_check_waiting_bodies(h);
    h->unit->execution.stage = h->stage;
    hlsl_finish_functions(h, hlsl_export_functions(h, entry));
    hlsl_finish_intrinsics(h);
    hlsl_finish_resources(h);
    if (h->instance_count)
        drop_repeated_messages(h->context);
    h->context->names = outer_names;
    return h->unit;
}
