/* Checks whole files. */
#include "front/glsl/module.h"

/* A name carries what it means in one file. */
static void forget_names(Context *context)
{
    for (uint32_t i = 0; i < context->names.capacity; i++) {
        Name *name = context->names.slots[i].item;
        if (name) {
            name->macro = NULL;
            name->symbol = NULL;
            name->epoch = 0;
        }
    }
}

/* Whether it is a module shows only on the way. A wrong guess that has had effects means reading it again. */
static void preprocess(Checker *c, Preprocessed *out)
{
    Context *context = c->context;
    const Context before = *context;
    for (bool again = true; again;) {
        *out = (Preprocessed){0};
        forget_names(context);
        pp_run(context, c->options, &(PpLanguage){c, begin_language, predefined_macro}, out);
        c->is_module = c->is_module || out->is_module || (out->rules.has_modules && is_bare_library(c));
        c->is_plain = !c->is_module;
        again = c->is_module ? c->lacks_version : out->has_optional_include;
        if (again) {
            context_rewind(context, &before);
            memset(c->behaviors, 0, sizeof c->behaviors);
            c->is_compatibility = false;
        }
    }
    if (c->lacks_version)
        check_default_version(c);
}

Checker *glsl_preprocess(Pool *pool, const shale_options *options, Vocabulary *vocabulary, Preprocessed *out)
{
    if (!vocabulary->is_filled)
        vocabulary_fill(vocabulary, &glsl_grammar);
    Checker *c = NEW(pool->arena, Checker);
    c->context = pool->context;
    c->arena = pool->arena;
    c->pool = pool;
    c->options = options;
    c->grammar = &glsl_grammar;
    c->vocabulary = vocabulary;
    c->source = out;
    check_limit_options(c);
    preprocess(c, out);
    c->prefers_later_word = !is_vulkan(c);
    c->loop_body_shares_scope = true; /* GLSL 4.60, 6.3 */
    c->last_label_needs_statement = c->is_es || !is_vulkan(c);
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
    /* Every grammar wants a declaration, but of drivers only browsers mind. */
    if (at(c, TOKEN_END) && c->has[F_WEBGL] && !c->context->error_count)
        refuse_in_dialect(c, c->token->loc, DIAG_WEBGL, "WebGL allows no shader without a declaration");
    for (begin_statement(c); !at(c, TOKEN_END); begin_statement(c)) {
        const Token *start = c->token;
        /* Only the grammar of GLSL 4.60 has it, but of drivers only browsers mind. */
        if (at(c, TOKEN_SEMICOLON) && c->has[F_WEBGL] && !c->has_syntax_error)
            refuse_in_dialect(c, start->loc, DIAG_WEBGL, "WebGL allows no extra ';' outside functions");
        if (accept(c, TOKEN_SEMICOLON))
            continue;
        if (starts_global(c)) {
            (c->module ? parse_module_declaration : parse_declaration)(c);
        } else {
            syntax_error(c, "a declaration");
            expect_semicolon(c);
        }
        if (c->token == start)
            skip_token(c);
    }
}

static void set_block_defaults(Checker *c)
{
    c->block_defaults[0].values[SET_PACKING] = PACKING_STD140;
    c->block_defaults[1].values[SET_PACKING] = is_vulkan(c) ? PACKING_STD430 : PACKING_STD140;
    for (uint32_t i = 0; i < COUNT_OF(c->block_defaults) && c->dialect == SHALE_DIALECT_GL; i++)
        c->block_defaults[i].values[SET_LOOSE_LAYOUT] = LOOSE_LAYOUT_SHARED;
}

/* `before` is the unit of the stage's previous file, whose ids this one goes on from; or NULL. */
static void read_file(Checker *c, const Unit *before)
{
    Unit *unit = c->unit = NEW(c->arena, Unit);
    unit->variable_count = before ? before->variable_count : 0;
    unit->routine_count = before ? before->routine_count : 0;
    c->first_type = c->pool->type_count;
    c->startup = c->routine = NEW(c->arena, Routine);
    c->startup->name = "";
    repair_braces(c);
    c->token = c->source->tokens.items;
    c->tail = &unit->startup;
    set_block_defaults(c);
    unit->execution.stage = glsl_stage(c);
    unit->source =
        (SourceLanguage){c->version, c->is_es, c->is_compatibility, c->dialect, .is_module = c->is_module};
    predeclare_precisions(c);
    if (c->module && c->stage == SHALE_STAGE_GEOMETRY)
        foresee_input_primitive(c);

    parse_file(c);
    c->is_lost = false;
    require_stage_feature(c);
    const Symbol *symbol = visible_symbol(c, name_of(c, "main"), true);
    c->entry = symbol && symbol->kind == SYMBOL_FUNCTION ? symbol->overloads->routine : NULL;
    c->may_hide_entry = symbol && symbol->kind == SYMBOL_ERROR;
    if (c->module)
        settle_shared_text(c);
}

static void finish_file(Checker *c)
{
    settle_open_arrays(c);
    finish_blocks(c);
    finish_interface(c);
    check_untrusted(c);
}

static Unit *finish_stage(Checker *c)
{
    finish_xfb(c);
    check_uniform_locations(c);
    if (c->subroutine_types.count)
        finish_subroutines(c);
    finish_functions(c);
    check_call_depth(c);
    finish_stage_layout(c);
    for (uint32_t i = 0; i < c->builtins.count && !is_vulkan(c); i++)
        vec_push(c->arena, &c->unit->builtins, c->builtins.items[i]);
    if (c->needs_entry_point && !is_vulkan(c))
        check_sampler_count(c);
    if (c->has[F_WEBGL])
        record_webgl_limits(c);
    return c->unit;
}

Unit *glsl_check(Checker *c, bool needs_entry_point)
{
    c->needs_entry_point = needs_entry_point;
    read_file(c, NULL);
    finish_file(c);
    return finish_stage(c);
}

Unit *glsl_check_files(Checker *const *files, uint32_t count, bool needs_entry_point)
{
    Checker *c = files[0];
    Context *context = c->context;
    forget_names(context);
    if (count == 1)
        return glsl_check(c, needs_entry_point);

    Table *structs = NEW(c->arena, Table);
    for (uint32_t i = 0; i < count; i++) {
        files[i]->shared_structs = structs;
        files[i]->needs_entry_point = needs_entry_point;
        read_file(files[i], i ? files[i - 1]->unit : NULL);
        forget_names(context);
    }
    compare_files(files, count);
    share_stage_layout(files, count);
    for (uint32_t i = 0; i < count; i++)
        finish_file(files[i]);
    if (!context->error_count)
        merge_files(files, count);
    return context->error_count ? c->unit : finish_stage(c);
}
