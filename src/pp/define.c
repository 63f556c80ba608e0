/* #define, #undef, and the macros that are there from the start. */
#include "pp/preprocessor.h"
#include "pp/skip.h"

enum { MOST_PARAMETERS = 1024 };

bool pp_is_defined(Preprocessor *pp, const Name *name)
{
    if (name->macro && name->macro->kind == MACRO_LANGUAGE)
        return pp->language->predefined(pp->language->user, name) != NULL;
    return name->macro && name->macro->kind != MACRO_DEFINED;
}

bool pp_read_macro_name(Preprocessor *pp, Token *name)
{
    *name = lex_next(&pp->input->lexer);
    if (name->kind != TOKEN_NAME)
        pp_expected(pp, DIAG_MACRO, "a macro name", name);
    return name->kind == TOKEN_NAME;
}

/* GLSL 4.60 and ES 3.20, "Preprocessor". Reports a name that is not the shader's to change. */
static bool check_reserved(Preprocessor *pp, const Token *token, const char *change)
{
    const Name *name = token->name;
    bool is_strict = pp->out->rules.is_strict;
    if (name->length >= 3 && memcmp(name->text, "GL_", 3) == 0 && !pp->out->rules.follows_c) {
        diag_error(pp->context, token->loc, DIAG_MACRO,
                   "cannot %s '%s': names that start with 'GL_' are reserved", change, name->text);
    } else if (name == pp->defined) {
        /* The conformance tests of ES require that this compiles. */
        (is_strict && !pp->out->rules.is_for_web ? diag_warning : diag_error)(
            pp->context, token->loc, DIAG_MACRO, "'defined' is an operator, not a macro name");
    } else if (name->macro && name->macro->kind > MACRO_FUNCTION && pp_is_defined(pp, name)) {
        (is_strict ? diag_error : diag_warning)(pp->context, token->loc, DIAG_MACRO,
                                                "'%s' is a predefined macro", name->text);
    } else {
        return false;
    }
    return true;
}

static bool read_ellipsis(Lexer *lexer, const Token *first)
{
    if (first->kind != TOKEN_DOT)
        return false;
    const char *second = skip_continuations(lexer->at);
    if (*second != '.' || *next_character(second) != '.')
        return false;
    lexer->at = next_character(second) + 1;
    return true;
}

/* Pushes a parameter on `scratch`, where the macro's earlier ones start at `first`. */
static bool add_parameter(Preprocessor *pp, Macro *macro, uint32_t first, Token token)
{
    if (!pp->out->rules.is_plain && read_ellipsis(&pp->input->lexer, &token)) {
        token.name = intern(pp->context, "__VA_ARGS__", strlen("__VA_ARGS__"));
        macro->is_variadic = true;
    } else if (token.kind != TOKEN_NAME) {
        pp_expected(pp, DIAG_MACRO, "a parameter name", &token);
        return false;
    }
    if (pp->scratch.count - first == MOST_PARAMETERS) {
        diag_error(pp->context, token.loc, DIAG_LIMIT, "a macro can have at most %d parameters",
                   MOST_PARAMETERS);
        return false;
    }
    for (uint32_t i = first; i < pp->scratch.count; i++) {
        if (pp->scratch.items[i].name == token.name) {
            diag_error(pp->context, token.loc, DIAG_MACRO, "two parameters are named '%s'", token.name->text);
            return false;
        }
    }
    vec_push(pp->arena, &pp->scratch, token);
    return true;
}

static bool read_parameter_list(Preprocessor *pp, Macro *macro)
{
    Lexer *lexer = &pp->input->lexer;
    Token token = lex_next(lexer);
    if (token.kind == TOKEN_RIGHT_PAREN)
        return true;
    for (uint32_t first = pp->scratch.count; add_parameter(pp, macro, first, token);
         token = lex_next(lexer)) {
        token = lex_next(lexer);
        if (token.kind == TOKEN_RIGHT_PAREN)
            return true;
        if (token.kind != TOKEN_COMMA || macro->is_variadic) {
            pp_expected(pp, DIAG_MACRO, macro->is_variadic ? "')' after '...'" : "',' or ')'", &token);
            break;
        }
    }
    return false;
}

static void read_parameters(Preprocessor *pp, Macro *macro)
{
    uint32_t first = pp->scratch.count;
    macro->kind = MACRO_FUNCTION;
    macro->is_broken = !read_parameter_list(pp, macro);
    macro->parameter_count = pp->scratch.count - first;
    macro->parameters = NEW_ARRAY(pp->arena, Name *, macro->parameter_count);
    for (uint32_t i = 0; i < macro->parameter_count; i++)
        macro->parameters[i] = pp->scratch.items[first + i].name;
    pp->scratch.count = first;
}

static void mark_parameter(const Macro *macro, Token *token)
{
    for (uint32_t i = 0; i < macro->parameter_count && token->kind == TOKEN_NAME; i++) {
        if (token->name == macro->parameters[i]) {
            token->kind = TOKEN_PARAMETER;
            token->length = (uint16_t)i;
        }
    }
}

void pp_read_body(Preprocessor *pp, Macro *macro)
{
    if (macro->tokens)
        return;
    Lexer lexer = lexer_make(&pp->lexicon, macro->body_text, macro->body_size, 0);
    lexer.in_directive = true;
    Token *tokens = pp_keep_line(pp, &lexer);
    tokens[0].flags = 0;
    macro->tokens = tokens;
    for (Token *token = tokens; token->kind != TOKEN_END; token++, macro->token_count++) {
        mark_parameter(macro, token);
        if (token->kind == TOKEN_PARAMETER || token->kind == TOKEN_HASH || token[1].kind == TOKEN_HASH_HASH)
            token->flags |= TOKEN_ENDS_PLAIN;
    }
    tokens[macro->token_count].flags = TOKEN_ENDS_PLAIN;
}

static bool check_operators(Preprocessor *pp, Macro *macro)
{
    pp_read_body(pp, macro);
    for (const Token *token = macro->tokens; token->kind != TOKEN_END; token++) {
        const char *problem = NULL;
        if (token->kind == TOKEN_HASH && macro->kind == MACRO_FUNCTION && token[1].kind != TOKEN_PARAMETER)
            problem = "'#' must be followed by a parameter of the macro";
        if (token->kind == TOKEN_HASH && macro->kind == MACRO_FUNCTION && pp->out->rules.is_plain &&
            !pp->out->rules.is_strict)
            problem = "OpenGL has no '#' operator; --dialect=vulkan has it";
        if (token->kind == TOKEN_HASH_HASH &&
            (token == macro->tokens || token[1].kind == TOKEN_END || token[1].kind == TOKEN_HASH_HASH))
            problem = "'##' needs a token on each side";
        if (problem) {
            diag_error(pp->context, macro->body_loc + token->loc, DIAG_MACRO, "%s", problem);
            return false;
        }
    }
    return true;
}

static bool is_same_token(const Token *a, const Token *b)
{
    return a->kind == b->kind && a->flags == b->flags && a->length == b->length &&
           (a->kind == TOKEN_PARAMETER || memcmp(token_bytes(a), token_bytes(b), a->length) == 0);
}

/* As in C: the same parameters and tokens, with white space in the same places. */
static bool is_same_definition(Preprocessor *pp, Macro *a, Macro *b)
{
    pp_read_body(pp, a);
    pp_read_body(pp, b);
    if (a->kind != b->kind || a->is_variadic != b->is_variadic || a->parameter_count != b->parameter_count ||
        a->token_count != b->token_count)
        return false;
    for (uint32_t i = 0; i < a->parameter_count; i++)
        if (a->parameters[i] != b->parameters[i])
            return false;
    for (uint32_t i = 0; i < a->token_count; i++)
        if (!is_same_token(&a->tokens[i], &b->tokens[i]))
            return false;
    return true;
}

static Macro *read_definition(Preprocessor *pp, const Token *name)
{
    Lexer *lexer = &pp->input->lexer;
    Macro *macro = NEW(pp->arena, Macro);
    macro->loc = name->loc;
    lexer->at = skip_continuations(lexer->at);
    if (*lexer->at == '(') {
        lexer->at++;
        read_parameters(pp, macro);
    }
    macro->body_text = lexer->at;
    macro->body_loc = lexer_loc(lexer, lexer->at);
    lex_skip_line(lexer);
    macro->body_size = (uint32_t)(lexer->at - macro->body_text);
    /* Only # and ## can make a body wrong in itself. */
    if (!macro->is_broken && memchr(macro->body_text, '#', macro->body_size))
        macro->is_broken = !check_operators(pp, macro);
    return macro;
}

void pp_define(Preprocessor *pp, const Token *directive)
{
    (void)directive;
    Token name;
    if (!pp_read_macro_name(pp, &name))
        return;
    bool is_reserved = check_reserved(pp, &name, "define");
    Macro *macro = read_definition(pp, &name), *old = name.name->macro;
    if (!is_reserved && old && old->kind <= MACRO_FUNCTION && !old->is_broken && !macro->is_broken) {
        if (is_same_definition(pp, old, macro))
            return;
        (pp->out->rules.follows_c ? diag_warning : diag_error)(pp->context, name.loc, DIAG_MACRO_REDEFINED,
                                                               "macro '%s' is redefined differently",
                                                               name.name->text);
        diag_note(pp->context, old->loc, "the previous definition is here");
    }
    pp_set_macro(pp, name.name, macro);
}

void pp_undef(Preprocessor *pp, const Token *directive)
{
    Token name;
    if (!pp_read_macro_name(pp, &name))
        return;
    uint32_t errors = pp->context->error_count;
    check_reserved(pp, &name, "undefine");
    if (pp->context->error_count == errors)
        pp_set_macro(pp, name.name, NULL);
    pp_expect_line_end(pp, directive);
}

/* Each is a file of its own, so that no value can reach into the next. */
static void define_option(Preprocessor *pp, const shale_definition *option)
{
    Text text = {0};
    text_add(pp->arena, &text, option->name ? option->name : "");
    text_add(pp->arena, &text, " ");
    text_add(pp->arena, &text, option->name && option->name[0] && option->value ? option->value : "");
    vec_each (i, &text)
        if (text.items[i] == '\n' || text.items[i] == '\r')
            text.items[i] = ' ';
    pp_enter(pp, "<command line>", (shale_bytes){text.items, text.count}, 0);
    pp->input->lexer.in_directive = true;
    pp_define(pp, NULL);
    pp_leave(pp);
}

void pp_define_initial_macros(Preprocessor *pp)
{
    static const char *const names[] = {[MACRO_LINE] = "__LINE__",
                                        [MACRO_FILE] = "__FILE__",
                                        [MACRO_VERSION] = "__VERSION__",
                                        [MACRO_LANGUAGE] = "VULKAN"};
    for (unsigned kind = MACRO_LINE; kind <= MACRO_DEFINED; kind++) {
        pp->built_ins[kind].kind = (uint8_t)kind;
        if (kind < COUNT_OF(names) && (kind < MACRO_VERSION || !pp->out->rules.follows_c))
            intern(pp->context, names[kind], strlen(names[kind]))->macro = &pp->built_ins[kind];
    }
    if (pp->out->rules.has_modules) {
        /* The lexer stops at such a name anyway, so plain GLSL pays nothing. */
        pp->import = intern(pp->context, "import", strlen("import"));
        pp->import->macro = &pp->built_ins[MACRO_LANGUAGE];
    }
    pp->defined = intern(pp->context, "defined", strlen("defined"));
    for (size_t i = 0; i < pp->options->macro_count; i++)
        define_option(pp, &pp->options->macros[i]);
}
