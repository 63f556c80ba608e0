/* What a module adds to preprocessing: stage pragmas and `import`. All its stages are read in one pass. The
 * macros that a stage's part changes are put aside when the part ends, and come back when it is reopened. */
#include "pp/preprocessor.h"

void pp_set_macro(Preprocessor *pp, Name *name, Macro *macro)
{
    if (pp->stage)
        vec_push(pp->arena, &pp->macro_changes[pp->stage], (MacroChange){name, name->macro, macro});
    name->macro = macro;
}

static void enter_part(Preprocessor *pp, Stage stage, Loc loc, bool is_imported)
{
    static const Token no_tokens = {TOKEN_END};
    const MacroChanges *left = &pp->macro_changes[pp->stage];
    MacroChanges *entered = &pp->macro_changes[stage];
    pp_spend(pp, loc, (uint64_t)left->count + entered->count);
    for (uint32_t i = left->count; i--;)
        left->items[i].name->macro = left->items[i].before;
    uint32_t kept = 0;
    vec_each (i, entered) {
        MacroChange change = entered->items[i];
        /* Otherwise shared text has had a later word on it. */
        if (change.name->macro == change.before) {
            change.name->macro = change.after;
            entered->items[kept++] = change;
        }
    }
    entered->count = kept;
    pp->stage = stage;
    vec_push(pp->arena, &pp->out->directives,
             (Directive){DIRECTIVE_STAGE, loc, pp->out->tokens.count, &no_tokens, stage, is_imported});
}

/* False if reading ends here, to start again under the rules for modules. */
static bool become_module(Preprocessor *pp)
{
    pp->out->is_module = true;
    if (pp->out->rules.stops_at_module)
        pp->input = NULL;
    return pp->input;
}

/* STAGE_COUNT if it names none. */
static uint32_t named_stage(const Token *token)
{
    if (token->kind != TOKEN_NAME)
        return STAGE_COUNT;
    if (name_is(token->name, "shared"))
        return SHALE_STAGE_DEFAULT;
    Stage stage = name_is(token->name, "tess_control") ? SHALE_STAGE_TESS_CONTROL
                  : name_is(token->name, "tess_eval")  ? SHALE_STAGE_TESS_EVALUATION
                                                       : stage_from_name(token->name->text);
    return stage ? stage : STAGE_COUNT;
}

static void include_optional(Preprocessor *pp, const Token *file)
{
    pp->out->has_optional_include = true;
    if (file->kind != TOKEN_STRING || file->length <= 2) {
        pp_expected(pp, DIAG_INCLUDE, "\"file\" after 'include_optional'", file);
        return;
    }
    shale_include request = {arena_string(pp->arena, file->text + 1, file->length - 2u)};
    Header *header = pp_find_file(pp, file->loc, &request);
    if (header)
        pp_include_header(pp, header, request.text, file->loc);
}

bool pp_module_pragma(Preprocessor *pp, const Token *word)
{
    bool is_msp =
        token_is_word(word, "MSP") && token_is_word(word + 1, "stage") && word[2].kind == TOKEN_LEFT_PAREN;
    if (pp->in_arguments)
        return false;
    if (token_is_word(word, "include_optional")) {
        include_optional(pp, word + 1);
        return true;
    }
    if (!is_msp && !token_is_word(word, "stage"))
        return false;
    const Token *name = word + (is_msp ? 3 : 1);
    uint32_t stage = named_stage(name);
    if (stage == STAGE_COUNT) {
        pp->out->unknown_stage = pp->out->unknown_stage ? pp->out->unknown_stage : name;
        return false;
    }
    if (become_module(pp))
        enter_part(pp, stage, name->loc, pp->import_depth);
    return true;
}

/* Whether a declaration outside all braces would start at the last token. */
static bool starts_global(Preprocessor *pp)
{
    const Token *tokens = pp->out->tokens.items;
    uint32_t last = pp->out->tokens.count - 1;
    for (; pp->braces_counted < last; pp->braces_counted++) {
        TokenKind kind = tokens[pp->braces_counted].kind;
        pp->brace_depth += (kind == TOKEN_LEFT_BRACE) - (kind == TOKEN_RIGHT_BRACE);
    }
    /* Plain GLSL may have a type of this name. */
    if (last && token_is_word(tokens + last - 1, "struct"))
        pp->import = NULL;
    return pp->brace_depth <= 0 &&
           (!last || tokens[last - 1].kind == TOKEN_SEMICOLON || tokens[last - 1].kind == TOKEN_RIGHT_BRACE);
}

static void refuse_cycle(Preprocessor *pp, const Header *header, Loc loc)
{
    const char *cycle = header->name;
    const Input *input = pp->input;
    for (; input && input->header != header; input = input->includer)
        continue;
    if (!input)
        return;
    for (const Input *link = pp->input; link != input->includer; link = link->includer)
        cycle = format_string(pp->arena, "%s -> %s", link->header->name, cycle);
    diag_fatal(pp->context, loc, DIAG_IMPORT, "these imports form a cycle: %s", cycle);
}

bool pp_import(Preprocessor *pp)
{
    Lexer ahead = pp->input->lexer;
    Token name = lex_next(&ahead);
    if (pp->import->macro->kind != MACRO_LANGUAGE || !starts_global(pp) || name.kind != TOKEN_NAME ||
        lex_next(&ahead).kind != TOKEN_SEMICOLON)
        return false;
    pp->out->tokens.count--;
    pp->input->lexer = ahead;
    if (!become_module(pp))
        return true;
    shale_include request = {format_string(pp->arena, "%s.glsl", name.name->text)};
    Header *header = pp_find_file(pp, name.loc, &request);
    if (!header)
        diag_fatal(pp->context, name.loc, DIAG_IMPORT, "cannot import '%s' from '%s': %s", name.name->text,
                   request.requested, request.error);
    refuse_cycle(pp, header, name.loc);
    if (header->is_imported)
        return true;
    header->is_imported = true;
    pp_enter_header(pp, header, request.text, name.loc);
    pp->input->file->is_import = true;
    pp->input->importer_stage = pp->stage;
    pp->import_depth++;
    enter_part(pp, SHALE_STAGE_DEFAULT, name.loc, true);
    return true;
}

void pp_end_import(Preprocessor *pp)
{
    pp->import_depth--;
    enter_part(pp, pp->input->importer_stage, pp->input->file->included_at, true);
}

Preprocessed pp_select_stage(Arena *arena, const Preprocessed *module, Stage stage)
{
    Preprocessed out = {.rules = module->rules};
    vec_reserve(arena, &out.tokens, (size_t)module->tokens.count + PP_END_TOKENS);
    Stage part = SHALE_STAGE_DEFAULT;
    for (uint32_t i = 0, next = 0; i <= module->directives.count; i++) {
        const Directive *directive = i < module->directives.count ? &module->directives.items[i] : NULL;
        uint32_t end = directive ? directive->position : module->tokens.count;
        bool is_wanted = !part || part == stage;
        for (; is_wanted && next < end; next++) {
            Token *token = &out.tokens.items[out.tokens.count++];
            *token = module->tokens.items[next];
            token->flags |= part ? 0 : TOKEN_IS_SHARED;
        }
        next = end;
        if (directive && directive->kind == DIRECTIVE_STAGE) {
            part = directive->stage;
        } else if (directive && is_wanted) {
            vec_push(arena, &out.directives, *directive);
            vec_last(&out.directives).position = out.tokens.count;
        }
    }
    memcpy(out.tokens.items + out.tokens.count, module->tokens.items + module->tokens.count,
           PP_END_TOKENS * sizeof(Token));
    return out;
}
