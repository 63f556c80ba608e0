/* Writes out a macro's body with its arguments in place, and applies # and ##. */
#include "pp/preprocessor.h"

/* New spellings count against the limit on tokens by their size. */
enum { BYTES_PER_TOKEN = 4, TOKENS_PER_SPELLING = 8 };

typedef struct Substitution {
    Preprocessor *pp;
    const Macro *macro;
    uint32_t first_argument;
    Loc start; /* Of this expansion's positions. */
} Substitution;

static Argument *argument_of(const Substitution *s, const Token *parameter)
{
    return &s->pp->arguments.items[s->first_argument + parameter->length];
}

/* The first token from `start` on, if there is one, stands where `replaced` stood. */
static void inherit_spacing(Preprocessor *pp, uint32_t start, const Token *replaced)
{
    if (start < pp->out->tokens.count) {
        Token *first = &pp->out->tokens.items[start];
        first->flags =
            (first->flags & TOKEN_NOT_EXPANDED) | (replaced->flags & (TOKEN_STARTS_LINE | TOKEN_AFTER_SPACE));
    }
}

static void append_tokens(Preprocessor *pp, const Token *tokens, uint32_t count)
{
    vec_reserve(pp->arena, &pp->out->tokens, count);
    for (uint32_t i = 0; i < count; i++)
        pp->out->tokens.items[pp->out->tokens.count + i] = tokens[i];
    pp->out->tokens.count += count;
}

/* An argument is expanded where it is first needed, and copied from there afterwards. */
static void append_expanded(const Substitution *s, const Token *parameter)
{
    Preprocessor *pp = s->pp;
    Argument *argument = argument_of(s, parameter);
    Loc loc = s->start + parameter->loc;
    if (argument->is_expanded) {
        pp_spend(pp, loc, argument->expanded_count);
        /* First, since growing the output would move what is to be copied. */
        vec_reserve(pp->arena, &pp->out->tokens, argument->expanded_count);
        append_tokens(pp, pp->out->tokens.items + argument->expanded_start, argument->expanded_count);
        return;
    }
    if (++pp->argument_depth > pp->context->limits.nesting)
        pp_exceed_nesting(pp, loc, "macro arguments");
    uint32_t start = pp->out->tokens.count;
    pp_expand_range(pp, argument->start, argument->count, loc);
    pp->argument_depth--;

    argument = argument_of(s, parameter); /* The stack may have moved. */
    argument->is_expanded = true;
    argument->expanded_start = start;
    argument->expanded_count = pp->out->tokens.count - start;
    pp_spend(pp, loc, argument->expanded_count);
}

static void append_escaped(Arena *arena, Text *text, const Token *token)
{
    const char *bytes = token_bytes(token);
    for (uint32_t i = 0; i < token->length; i++) {
        if (bytes[i] == '"' || bytes[i] == '\\')
            vec_push(arena, text, '\\');
        vec_push(arena, text, bytes[i]);
    }
}

static NOINLINE void append_stringized(const Substitution *s, const Token *hash)
{
    Preprocessor *pp = s->pp;
    const Argument *argument = argument_of(s, hash + 1);
    Text text = {0};
    text_add(pp->arena, &text, "\"");
    for (uint32_t i = 0; i < argument->count && text.count <= LONGEST_TOKEN; i++) {
        const Token *token = &pp->scratch.items[argument->start + i];
        if (i && (token->flags & TOKEN_AFTER_SPACE))
            text_add(pp->arena, &text, " ");
        append_escaped(pp->arena, &text, token);
    }
    text_add(pp->arena, &text, "\"");
    Token string = {text.count > LONGEST_TOKEN ? TOKEN_STRAY : TOKEN_STRING, 0,
                    (uint16_t)MIN(text.count, LONGEST_TOKEN), s->start + hash->loc, .text = text.items};
    pp_spend(pp, string.loc, TOKENS_PER_SPELLING + text.count / BYTES_PER_TOKEN);
    append_tokens(pp, &string, 1);
}

/* Appends what the body's token at `at` stands for, and returns the token after it. */
static const Token *append_operand(const Substitution *s, const Token *at, bool follows_paste)
{
    Preprocessor *pp = s->pp;
    const Token *first = at;
    uint32_t start = pp->out->tokens.count;
    if (at->kind == TOKEN_HASH && s->macro->kind == MACRO_FUNCTION) {
        append_stringized(s, at++);
    } else if (at->kind != TOKEN_PARAMETER) {
        vec_push(pp->arena, &pp->out->tokens, *at);
        vec_last(&pp->out->tokens).loc += s->start;
    } else if (follows_paste || at[1].kind == TOKEN_HASH_HASH) {
        const Argument *argument = argument_of(s, at);
        pp_spend(pp, s->start + at->loc, argument->count);
        if (argument->count)
            append_tokens(pp, pp->scratch.items + argument->start, argument->count);
    } else {
        append_expanded(s, at);
    }
    inherit_spacing(pp, start, first);
    return at + 1;
}

static Token paste(Preprocessor *pp, const Token *left, const Token *right, Loc loc)
{
    /* GLSL ES 3.20, "Preprocessor". Said once, since pasting goes on as if it were allowed. */
    if (pp->out->rules.is_strict && !pp->has_pasted)
        diag_error(pp->context, loc, DIAG_PASTE, "GLSL ES has no '##' operator");
    pp->has_pasted = true;

    size_t length = (size_t)left->length + right->length;
    pp_spend(pp, loc, TOKENS_PER_SPELLING + length / BYTES_PER_TOKEN);
    char *text = arena_alloc(pp->arena, length + SOURCE_PADDING);
    memcpy(text, token_bytes(left), left->length);
    memcpy(text + left->length, token_bytes(right), right->length);

    Lexer lexer = lexer_make(&pp->lexicon, text, length, 0);
    Token token = lex_next(&lexer);
    bool is_reported = left->kind == TOKEN_INVALID || right->kind == TOKEN_INVALID;
    if (is_reported || token.kind == TOKEN_END || lexer.at != lexer.end) {
        if (!is_reported)
            diag_error(pp->context, loc, DIAG_PASTE, "pasting '%s' and '%s' does not give one token",
                       token_spelling(pp->arena, left), token_spelling(pp->arena, right));
        token = (Token){TOKEN_INVALID, .length = (uint16_t)MIN(length, LONGEST_TOKEN), .text = text};
    }
    token.flags = left->flags & (uint8_t)~TOKEN_NOT_EXPANDED;
    token.loc = loc;
    return token;
}

/* Joins the output token at `right` to the one before it. */
static NOINLINE void paste_in_output(Preprocessor *pp, uint32_t right, Loc loc)
{
    Token *tokens = pp->out->tokens.items + right;
    tokens[-1] = paste(pp, &tokens[-1], &tokens[0], loc);
    memmove(tokens, tokens + 1, (--pp->out->tokens.count - right) * sizeof(Token));
}

/* The common extension to C: `, ## __VA_ARGS__` pastes nothing, and drops the comma if nothing follows. */
static bool is_optional_comma(const Substitution *s, const Token *operation)
{
    return s->macro->is_variadic && operation[-1].kind == TOKEN_COMMA &&
           operation[1].kind == TOKEN_PARAMETER && operation[1].length == s->macro->parameter_count - 1;
}

/* Appends `a`, or `a ## b ## ...`. An empty argument leaves the other side as it is. */
static const Token *append_pasted(const Substitution *s, const Token *at)
{
    Preprocessor *pp = s->pp;
    const Token *first = at;
    uint32_t start = pp->out->tokens.count;
    for (at = append_operand(s, at, false); at->kind == TOKEN_HASH_HASH;) {
        const Token *operation = at;
        uint32_t right = pp->out->tokens.count;
        at = append_operand(s, operation + 1, true);
        bool has_right = right < pp->out->tokens.count;
        if (is_optional_comma(s, operation))
            pp->out->tokens.count -= !has_right;
        else if (start < right && has_right)
            paste_in_output(pp, right, s->start + operation->loc);
        inherit_spacing(pp, start, first);
    }
    return at;
}

/* Appends the body's tokens as far as they stand for themselves, and returns the first that does not. */
static const Token *append_plain(const Substitution *s, const Token *at)
{
    Preprocessed *out = s->pp->out;
    vec_reserve(s->pp->arena, &out->tokens, s->macro->token_count);
    Token *next = out->tokens.items + out->tokens.count;
    for (Loc start = s->start; !(at->flags & TOKEN_ENDS_PLAIN); at++, next++) {
        *next = *at;
        next->loc = at->loc + start;
    }
    out->tokens.count = (uint32_t)(next - out->tokens.items);
    return at;
}

void pp_substitute(Preprocessor *pp, const Macro *macro, const Token *name, uint32_t first_argument)
{
    if (!macro->token_count)
        return;
    Substitution s = {pp, macro, first_argument,
                      source_add_expansion(pp->arena, &pp->context->sources, name->name->text,
                                           macro->body_loc, macro->body_size, name->loc)};
    if (!s.start)
        diag_fatal(pp->context, name->loc, DIAG_LIMIT, "macro expansion exceeds 2 GB of text");

    uint32_t start = pp->out->tokens.count;
    for (const Token *at = macro->tokens; (at = append_plain(&s, at))->kind != TOKEN_END;)
        at = append_pasted(&s, at);
    inherit_spacing(pp, start, name);
}
