/* Checks a whole file. */
#include "front/glsl/checker.h"

Checker *glsl_preprocess(Pool *pool, const shale_options *options, GlslVocabulary *vocabulary,
                         Preprocessed *out)
{
    if (!vocabulary->is_filled)
        vocabulary_fill(vocabulary);
    Checker *c = NEW(pool->arena, Checker);
    c->context = pool->context;
    c->arena = pool->arena;
    c->pool = pool;
    c->options = options;
    c->vocabulary = vocabulary;
    c->source = out;
    check_limit_options(c);
    pp_run(c->context, options, &(PpLanguage){c, begin_language, predefined_macro}, out);
    return c;
}

static void require_stage_feature(Checker *c)
{
    static const uint16_t features[STAGE_COUNT] = {[SHALE_STAGE_VERTEX] = F_CORE,
                                                   [SHALE_STAGE_TESS_CONTROL] = F_TESSELLATION,
                                                   [SHALE_STAGE_TESS_EVALUATION] = F_TESSELLATION,
                                                   [SHALE_STAGE_GEOMETRY] = F_GEOMETRY,
                                                   [SHALE_STAGE_FRAGMENT] = F_CORE,
                                                   [SHALE_STAGE_COMPUTE] = F_COMPUTE,
                                                   [SHALE_STAGE_TASK] = F_EXT_mesh_shader,
                                                   [SHALE_STAGE_MESH] = F_EXT_mesh_shader};
    Feature feature = features[c->stage];
    if (feature && !c->has[feature] && !c->context->error_count)
        require(c, feature, c->source->tokens.items->loc,
                format_string(c->arena, "a %s shader", stage_info[c->stage].description));
}

/* Also one whose type is unknown or left out. */
static bool starts_global(Checker *c)
{
    Keyword keyword = keyword_of(c, c->token);
    if (at(c, TOKEN_NAME) && (!keyword || keyword == KW_RESERVED))
        return true;
    return starts_declaration(c) || starts_type(c, c->token);
}

static void parse_file(Checker *c)
{
    for (begin_statement(c); !at(c, TOKEN_END); begin_statement(c)) {
        const Token *start = c->token;
        if (accept(c, TOKEN_SEMICOLON))
            continue;
        if (starts_global(c)) {
            parse_declaration(c);
        } else {
            syntax_error(c, "a declaration");
            expect_semicolon(c);
        }
        if (c->token == start)
            skip_token(c);
    }
}

Unit *glsl_check(Checker *c, bool needs_entry_point)
{
    Unit *unit = c->unit = NEW(c->arena, Unit);
    Routine *startup = c->routine = NEW(c->arena, Routine);
    startup->name = "";
    repair_braces(c);
    c->token = c->source->tokens.items;
    c->tail = &unit->startup;
    c->block_defaults[0].values[SET_PACKING] = PACKING_STD140;
    c->block_defaults[1].values[SET_PACKING] = PACKING_STD430;
    find_stage(c);
    unit->execution.stage = c->stage;
    unit->source = (SourceLanguage){c->version, c->is_es, c->is_compatibility, c->dialect};
    predeclare_precisions(c);

    parse_file(c);
    c->is_lost = false;
    require_stage_feature(c);
    settle_open_arrays(c);
    finish_blocks(c);
    finish_interface(c);
    finish_xfb(c);
    const Routine *entry = finish_functions(c, startup, needs_entry_point);
    check_untrusted(c);
    finish_stage_layout(c, entry ? entry->loc : 0, needs_entry_point && entry && !c->has_syntax_error);
    return unit;
}
