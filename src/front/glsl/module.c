/* Checks a module: finds which stages it has, and checks each from the shared text and its own parts. */
#include "front/glsl/module.h"

/* The stages of a graphics pipeline in order, then all others. */
static const uint8_t stage_order[] = {SHALE_STAGE_TASK,
                                      SHALE_STAGE_MESH,
                                      SHALE_STAGE_VERTEX,
                                      SHALE_STAGE_TESS_CONTROL,
                                      SHALE_STAGE_TESS_EVALUATION,
                                      SHALE_STAGE_GEOMETRY,
                                      SHALE_STAGE_FRAGMENT,
                                      SHALE_STAGE_COMPUTE,
                                      SHALE_STAGE_RAY_GENERATION,
                                      SHALE_STAGE_INTERSECTION,
                                      SHALE_STAGE_ANY_HIT,
                                      SHALE_STAGE_CLOSEST_HIT,
                                      SHALE_STAGE_MISS,
                                      SHALE_STAGE_CALLABLE};

/* Sets of stages; bit 0 stands for the shared text. */
typedef struct Survey {
    uint32_t opened, opened_here, with_text, with_main;
    Loc locs[STAGE_COUNT]; /* Of each one's first pragma, outside imports if it has one there. */
} Survey;

static Survey survey_parts(Checker *c)
{
    const Preprocessed *source = c->source;
    const Name *entry = name_of(c, "main");
    Survey survey = {0};
    Stage part = SHALE_STAGE_DEFAULT;
    for (uint32_t i = 0, next = 0; i <= source->directives.count; i++) {
        const Directive *directive = i < source->directives.count ? &source->directives.items[i] : NULL;
        for (uint32_t end = directive ? directive->position : source->tokens.count; next < end; next++) {
            const Token *token = &source->tokens.items[next];
            survey.with_text |= 1u << part;
            if (token->kind == TOKEN_NAME && token->name == entry && token[1].kind == TOKEN_LEFT_PAREN)
                survey.with_main |= 1u << part;
        }
        if (!directive || directive->kind != DIRECTIVE_STAGE)
            continue;
        part = directive->stage;
        if (!stage_in(part, directive->is_imported ? survey.opened : survey.opened_here))
            survey.locs[part] = directive->loc;
        survey.opened |= 1u << part;
        survey.opened_here |= (uint32_t)!directive->is_imported << part;
    }
    return survey;
}

bool is_bare_library(Checker *c)
{
    if ((c->options->emit != SHALE_EMIT_NOTHING && !c->options->export_count) || c->options->stage)
        return false;
    const char *extension = strrchr(c->options->name, '.');
    vec_each (i, &c->source->directives)
        if (token_is_word(c->source->directives.items[i].tokens, "shader_stage"))
            return false;
    return extension && strcmp(extension, ".glsl") == 0 && !survey_parts(c).with_main;
}

/* What only imports speak of is a stage of the program if it has a `main`. */
static uint32_t choose_stages(Checker *c, const Survey *survey)
{
    uint32_t own = survey->opened_here & IN_ALL, parts = survey->opened & IN_ALL;
    if (survey->with_main & 1)
        return own ? own : 1u << glsl_stage(c);
    if (survey->with_main)
        return survey->with_main | (own & survey->with_text);
    return parts ? parts : 1u << (stated_stage(c) ? stated_stage(c) : SHALE_STAGE_FRAGMENT);
}

bool glsl_is_module(const Checker *c)
{
    return c->is_module;
}

uint32_t glsl_module_stages(Checker *c)
{
    Survey survey = survey_parts(c);
    return survey.with_main & 1 && !(survey.opened_here & IN_ALL) && !stated_stage(c)
               ? 0
               : choose_stages(c, &survey);
}

void foresee_input_primitive(Checker *c)
{
    static const char names[] = "points\0lines\0lines_adjacency\0triangles\0triangles_adjacency\0";
    for (const Token *token = c->token; token->kind != TOKEN_END; token++) {
        if (keyword_of(c, token) != KW_LAYOUT || token[1].kind != TOKEN_LEFT_PAREN)
            continue;
        const Token *end = after_brackets(token + 1);
        for (; token + 1 < end; token++) {
            int index = token->kind == TOKEN_NAME ? spelling_index(names, token->name->text) : -1;
            if (index >= 0 && keyword_of(c, end) == KW_IN && end[1].kind == TOKEN_SEMICOLON) {
                apply_modes(c, (uint64_t)1 << (MODE_INPUT_POINTS + index), token->loc);
                return;
            }
        }
    }
}

static Checker *begin_stage(const Checker *file, Stage stage, Checker *before)
{
    Checker *c = arena_copy(file->arena, file, sizeof *file);
    Preprocessed source = pp_select_stage(c->arena, file->source, stage);
    c->source = arena_copy(c->arena, &source, sizeof source);
    c->stage = stage;
    c->module = NEW(c->arena, ModuleStage);
    if (before && stage_in(before->stage, IN_VERTEX_PIPELINE | IN_MESH) &&
        stage_in(stage, IN_TESSELLATION | IN_GEOMETRY | IN_FRAGMENT))
        c->module->before = before;
    return c;
}

bool glsl_check_module(Checker *file, bool needs_entry_point, const Unit **units)
{
    Context *context = file->context;
    const Token *unknown = file->source->unknown_stage;
    if (unknown)
        diag_fatal(context, unknown->loc, DIAG_STAGE,
                   "expected a stage: vertex, tess_control, tess_eval, geometry, fragment or compute");
    Survey survey = survey_parts(file);
    bool only_exports = !survey.with_main && file->options->export_count;
    if (!survey.with_main && needs_entry_point && !only_exports)
        diag_fatal(context, 0, DIAG_ENTRY_POINT,
                   "no stage of this module defines 'void main()'; import such a library, or check it with "
                   "-fsyntax-only");
    uint32_t chosen = choose_stages(file, &survey), count = 0, first_message = context->diagnostics.count;
    uint32_t whole = survey.with_main & 1 || only_exports ? chosen : survey.with_main;
    Checker *stages[STAGE_COUNT];
    Table *structs = NEW(file->arena, Table);
    for (uint32_t i = 0, left = chosen; i < COUNT_OF(stage_order); i++) {
        Stage stage = stage_order[i];
        if (!stage_in(stage, chosen))
            continue;
        left &= ~(1u << stage);
        if (needs_entry_point && !stage_in(stage, whole))
            diag_error(context, survey.locs[stage], DIAG_ENTRY_POINT,
                       "the %s stage does not define 'void main()'", stage_info[stage].description);
        Checker *c = begin_stage(file, stage, count ? stages[count - 1] : NULL);
        stages[count++] = c;
        c->module->is_alone = is_power_of_two(chosen);
        c->module->is_last = !left;
        c->shared_structs = structs;
        units[stage] = glsl_check_files(&c, 1, stage_in(stage, whole));
        request_inputs(c);
    }
    finish_shared_text(stages, count, first_message);
    return whole == chosen;
}
