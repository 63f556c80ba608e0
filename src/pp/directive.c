/* Finds each directive's handler, and handles those that concern neither macros, conditions nor files. */
#include "pp/preprocessor.h"

void pp_expect_line_end(Preprocessor *pp, const Token *directive)
{
    Token extra = lex_next(&pp->input->lexer);
    if (extra.kind != TOKEN_END)
        diag_error(pp->context, extra.loc, DIAG_DIRECTIVE, "unexpected '%s' at the end of #%s",
                   token_spelling(pp->arena, &extra), directive->name->text);
}

uint32_t pp_read_line(Preprocessor *pp, Lexer *lexer)
{
    uint32_t start = pp->scratch.count;
    while (pp_lex_to_scratch(pp, lexer)->kind != TOKEN_END)
        continue;
    return start;
}

Token *pp_keep_line(Preprocessor *pp, Lexer *lexer)
{
    uint32_t start = pp_read_line(pp, lexer), count = pp->scratch.count - start;
    pp->scratch.count = start;
    return arena_copy(pp->arena, pp->scratch.items + start, count * sizeof(Token));
}

static Directive read_directive(Preprocessor *pp, DirectiveKind kind, const Token *name)
{
    Token *tokens = pp_keep_line(pp, &pp->input->lexer);
    for (Token *token = tokens; token->kind != TOKEN_END; token++) {
        if (token->kind == TOKEN_STRAY && kind == DIRECTIVE_PRAGMA)
            token->kind = TOKEN_INVALID;
        else if (token->kind == TOKEN_STRAY)
            pp_refuse_token(pp, token);
    }
    return (Directive){kind, name->loc, pp->out->tokens.count, tokens};
}

static void handle_extension(Preprocessor *pp, const Token *name)
{
    Directive directive = read_directive(pp, DIRECTIVE_EXTENSION, name);
    vec_push(pp->arena, &pp->out->directives, directive);
}

static void handle_pragma(Preprocessor *pp, const Token *name)
{
    Directive directive = read_directive(pp, DIRECTIVE_PRAGMA, name);
    if (token_is_word(directive.tokens, "once"))
        pp->input->header->once_in |= pp->stage ? 1u << pp->stage : UINT32_MAX;
    else if (!pp->out->rules.has_modules || !pp_module_pragma(pp, directive.tokens))
        vec_push(pp->arena, &pp->out->directives, directive);
}

static void handle_late_version(Preprocessor *pp, const Token *name)
{
    /* It counts when the library is checked on its own. */
    if (!pp->input->file->is_import)
        diag_error(pp->context, name->loc, DIAG_VERSION,
                   "#version must come first in the shader, after nothing but comments and white space");
}

/* #error and #warning */
static void handle_message(Preprocessor *pp, const Token *name)
{
    uint32_t start = pp_read_line(pp, &pp->input->lexer), count = pp->scratch.count - start - 1;
    Text text = {0};
    text_printf(pp->arena, &text, "#%s%s", name->name->text, count ? " " : "");
    tokens_append_text(pp->arena, &text, pp->scratch.items + start, count);
    pp->scratch.count = start;
    (token_is_word(name, "error") ? diag_error : diag_warning)(pp->context, name->loc, DIAG_ERROR_DIRECTIVE,
                                                               "%s", text_string(pp->arena, &text));
}

static bool read_line_number(Preprocessor *pp, const Token **at, const char *what, uint32_t *number)
{
    const Token *first = *at;
    int64_t value;
    if (first->kind == TOKEN_END || first->kind == TOKEN_NAME || first->kind == TOKEN_STRING) {
        pp_expected(pp, DIAG_DIRECTIVE, what, first);
        return false;
    }
    if (!pp_evaluate(pp, at, &value))
        return false;
    if (value < 0 || value > INT32_MAX) {
        diag_error(pp->context, first->loc, DIAG_DIRECTIVE, "%s must be from 0 to %d", what, INT32_MAX);
        return false;
    }
    *number = (uint32_t)value;
    return true;
}

/* Backslashes are literal, as in #include, but for one that lets a quote into the name. */
static const char *unquote_file_name(Arena *arena, const Token *string)
{
    Text name = {0};
    for (const char *at = string->text + 1; at < string->text + string->length - 1; at++)
        if (at[0] != '\\' || at[1] != '"')
            vec_push(arena, &name, *at);
    return text_string(arena, &name);
}

/* A shader that has included a file needs no #extension line. */
static bool may_name_files(const Preprocessor *pp)
{
    bool may = !pp->out->rules.is_plain || pp->out->dependencies.count;
    for (uint32_t i = 0; i < pp->out->directives.count && !may && !pp->out->rules.is_for_web; i++) {
        const Token *name = pp->out->directives.items[i].tokens;
        may = token_is_word(name, "GL_GOOGLE_cpp_style_line_directive") ||
              token_is_word(name, "GL_GOOGLE_include_directive") ||
              token_is_word(name, "GL_ARB_shading_language_include");
    }
    return may;
}

static void handle_line(Preprocessor *pp, const Token *name)
{
    Input *input = pp->input;
    SourceFile *file = input->file;
    LineMark mark = {.name = file->marks.count ? vec_last(&file->marks).name : file->name};
    const Token *at = pp_expand_line(pp);
    if (!read_line_number(pp, &at, "a line number", &mark.line))
        return;
    if (at->kind == TOKEN_STRING) {
        pp->may_name_files = pp->may_name_files || may_name_files(pp);
        if (!pp->may_name_files)
            diag_error(pp->context, at->loc, DIAG_DIRECTIVE, "a file name in #line %s",
                       pp->out->rules.is_for_web
                           ? "is not available in WebGL"
                           : "needs '#extension GL_GOOGLE_cpp_style_line_directive : enable'");
        mark.name = unquote_file_name(pp->arena, at++);
    } else if (at->kind != TOKEN_END) {
        if (!read_line_number(pp, &at, "a source string number", &input->number))
            return;
        mark.name = format_string(pp->arena, "%u", (unsigned)input->number);
    }
    /* A line marker may end with flags. */
    if (at->kind != TOKEN_END && name->kind != TOKEN_NUMBER) {
        pp_expected(pp, DIAG_DIRECTIVE, "the end of #line", at);
        return;
    }
    mark.line += pp->out->rules.line_sets_previous;
    mark.offset = (uint32_t)(input->lexer.at - file->text) + 1;
    vec_push(pp->arena, &file->marks, mark);
}

typedef struct DirectiveRow {
    void (*handle)(Preprocessor *pp, const Token *name);
    char name[10];
    uint8_t length;
    bool is_conditional; /* Handled in skipped groups too. */
    uint8_t only;        /* ONLY_GLSL, ONLY_C or 0. */
} DirectiveRow;

enum { ONLY_GLSL = 1, ONLY_C };

/* clang-format off */
#define ROW(name, handle, ...) {handle, name, sizeof(name) - 1, __VA_ARGS__}
/* clang-format on */
/* The commonest first. */
static const DirectiveRow directive_rows[] = {
    ROW("define", pp_define, false),
    ROW("endif", pp_endif, true),
    ROW("ifdef", pp_ifdef, true),
    ROW("if", pp_if, true),
    ROW("else", pp_else, true),
    ROW("ifndef", pp_ifndef, true),
    ROW("pragma", handle_pragma, false),
    ROW("elif", pp_elif, true),
    ROW("undef", pp_undef, false),
    ROW("include", pp_include, false),
    ROW("extension", handle_extension, false, ONLY_GLSL),
    ROW("line", handle_line, false),
    ROW("error", handle_message, false),
    ROW("version", handle_late_version, false, ONLY_GLSL),
    ROW("warning", handle_message, false, ONLY_C),
};
#undef ROW

static bool has_directive(const Preprocessor *pp, const DirectiveRow *row)
{
    return row->only != (pp->out->rules.follows_c ? ONLY_GLSL : ONLY_C);
}

static const DirectiveRow *find_directive(const Preprocessor *pp, const Token *name)
{
    if (name->kind != TOKEN_NAME)
        return NULL;
    for (const DirectiveRow *row = directive_rows; row < directive_rows + COUNT_OF(directive_rows); row++)
        if (row->length == name->length && memcmp(row->name, name->name->text, row->length) == 0)
            return has_directive(pp, row) ? row : NULL;
    return NULL;
}

static void report_unknown_directive(Preprocessor *pp, const Token *name)
{
    if (name->kind != TOKEN_NAME) {
        pp_expected(pp, DIAG_DIRECTIVE, "a directive after '#'", name);
        return;
    }
    Suggestion suggestion = {.wanted = name->name->text};
    for (size_t i = 0; i < COUNT_OF(directive_rows); i++)
        if (has_directive(pp, &directive_rows[i]))
            suggestion_consider(&suggestion, directive_rows[i].name);
    diag_error(pp->context, name->loc, DIAG_DIRECTIVE, "unknown directive '#%s'%s", name->name->text,
               suggestion_text(pp->arena, &suggestion));
}

/* RetroArch's shaders have hundreds of these, and only -E has a use for them. */
static bool is_ignored_pragma(const Preprocessor *pp)
{
    static const char start[] = "pragma parameter ";
    return memcmp(pp->input->lexer.at, start, sizeof start - 1) == 0 &&
           pp->options->emit != SHALE_EMIT_PREPROCESSED;
}

static void run_directive(Preprocessor *pp)
{
    Lexer *lexer = &pp->input->lexer; /* #include changes the input. */
    if (!is_ignored_pragma(pp)) {
        lexer->in_directive = true;
        const char *start = lexer->at;
        Token name = lex_next(lexer);
        const DirectiveRow *row = find_directive(pp, &name);
        if (row && (row->is_conditional || !pp->is_skipping)) {
            row->handle(pp, &name);
        } else if (!pp->is_skipping && name.kind == TOKEN_NUMBER && pp->out->rules.follows_c) {
            lexer->at = start;
            handle_line(pp, &name);
        } else if (!pp->is_skipping && name.kind != TOKEN_END) {
            report_unknown_directive(pp, &name);
        }
        lexer->in_directive = false;
    }
    lex_skip_line(lexer);
}

/* glslc takes `##else` in a skipped group for #else, and published shaders rely on it. */
static bool is_mistyped_else(Preprocessor *pp, const Token *sign)
{
    Lexer ahead = pp->input->lexer;
    ahead.in_directive = true;
    Token name = lex_next(&ahead);
    if (pp->out->rules.is_strict || pp->out->rules.follows_c || !token_is_word(&name, "else") || name.flags ||
        lex_next(&ahead).kind != TOKEN_END)
        return false;
    diag_warning(pp->context, sign->loc, DIAG_DIRECTIVE, "'##else' is taken for '#else'");
    return true;
}

void pp_directive(Preprocessor *pp)
{
    run_directive(pp);
    for (Token sign; pp->is_skipping && lex_find_directive(&pp->input->lexer, &sign);) {
        if (sign.kind == TOKEN_HASH || is_mistyped_else(pp, &sign))
            run_directive(pp);
        else
            lex_skip_line(&pp->input->lexer);
    }
}

/* Moves past the name of the first #version outside any conditional. `lexer` has just read `sign`. */
static bool find_version(Lexer *lexer, Token sign, Token *name)
{
    int64_t depth = 0;
    do {
        if (sign.kind == TOKEN_HASH) {
            lexer->in_directive = true;
            *name = lex_next(lexer);
            if (!depth && token_is_word(name, "version"))
                return true;
            depth += token_is_word(name, "if") + token_is_word(name, "ifdef") + token_is_word(name, "ifndef");
            depth -= token_is_word(name, "endif");
            lexer->in_directive = false;
        }
        lex_skip_line(lexer);
    } while (lex_find_directive(lexer, &sign));
    return false;
}

/* A #version that comes late still sets the rules, or its one error would bring many more. */
void pp_begin(Preprocessor *pp)
{
    static const Token no_tokens = {TOKEN_END};
    Directive version = {DIRECTIVE_VERSION, .tokens = &no_tokens};
    Lexer *lexer = &pp->input->lexer, start = *lexer;
    Token first = lex_next(lexer), name;
    Lexer after_first = *lexer;
    bool is_first = false;
    if (find_version(lexer, first, &name)) {
        is_first = lex_next(&after_first).loc == name.loc;
        version = read_directive(pp, DIRECTIVE_VERSION, &name);
        vec_push(pp->arena, &pp->out->directives, version);
        lexer->in_directive = false;
    }
    pp->out->rules = pp->language->begin(pp->language->user, &version);
    pp->lexicon.follows_c = pp->out->rules.follows_c;
    if (pp->out->rules.follows_c)
        pp->out->directives.count = 0;
    if (!is_first || pp->out->rules.follows_c)
        *lexer = start;
}
