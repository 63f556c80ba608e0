/* The main loop: the lexer writes straight into the output, and stops at whatever needs more than that. */
#include "pp/preprocessor.h"

void pp_exceed_tokens(Preprocessor *pp, Loc loc)
{
    diag_fatal(pp->context, loc, DIAG_LIMIT,
               "with its macros and includes, the source exceeds the limit of %u tokens",
               (unsigned)pp->context->limits.tokens);
}

void pp_exceed_nesting(Preprocessor *pp, Loc loc, const char *what)
{
    diag_fatal(pp->context, loc, DIAG_LIMIT, "%s are nested more than %u deep", what,
               (unsigned)pp->context->limits.nesting);
}

static bool is_same_pointer(const void *item, const void *key)
{
    return item == key;
}

/* One in a macro is one mistake, however often the macro is used. */
static bool is_reported_stray(Preprocessor *pp, const Token *token)
{
    uint32_t hash = hash_pointer(0, token->text);
    if (table_find(&pp->reported_strays, hash, is_same_pointer, token->text))
        return true;
    table_add(pp->arena, &pp->reported_strays, hash, (void *)token->text);
    return false;
}

static void report_stray(Preprocessor *pp, const Token *token)
{
    if (is_reported_stray(pp, token))
        return;
    unsigned char first = (unsigned char)token->text[0];
    if (token->length == LONGEST_TOKEN)
        diag_error(pp->context, token->loc, DIAG_LIMIT, "token is longer than %d bytes", LONGEST_TOKEN);
    else if (first == '"')
        diag_error(pp->context, token->loc, DIAG_UNTERMINATED, "missing '\"' at the end of the string");
    else if (first == '\\')
        diag_error(pp->context, token->loc, DIAG_CHARACTER,
                   "stray '\\'; to continue a line it must be the last character");
    else if (first > ' ' && first < 127)
        diag_error(pp->context, token->loc, DIAG_CHARACTER, "invalid character '%c'", first);
    else
        diag_error(pp->context, token->loc, DIAG_CHARACTER, "invalid character (byte 0x%02x)%s", first,
                   first > 127 ? "; only comments and strings may hold non-ASCII text" : "");
}

void pp_refuse_token(Preprocessor *pp, Token *token)
{
    if (token->kind == TOKEN_STRAY) {
        report_stray(pp, token);
    } else {
        token->text = token_kind_text(token->kind);
        diag_error(pp->context, token->loc, DIAG_CHARACTER, "stray '%s'; %s", token->text,
                   token->kind == TOKEN_HASH ? "a directive must start its line" : "only a macro can paste");
    }
    token->kind = TOKEN_INVALID;
}

void pp_expected(Preprocessor *pp, DiagName name, const char *wanted, const Token *found)
{
    if (found->kind == TOKEN_END)
        diag_error(pp->context, found->loc, name, "expected %s at the end of the line", wanted);
    else if (found->kind == TOKEN_STRAY)
        report_stray(pp, found);
    else if (found->kind != TOKEN_INVALID)
        diag_error(pp->context, found->loc, name, "expected %s, found '%s'", wanted,
                   token_spelling(pp->arena, found));
}

static void expand_last(Preprocessor *pp)
{
    uint32_t start = pp->out->tokens.count - 1;
    pp_expand_last(pp);
    for (uint32_t i = start; i < pp->out->tokens.count; i++)
        if (token_is_misplaced(&pp->out->tokens.items[i]))
            pp_refuse_token(pp, &pp->out->tokens.items[i]);
}

/* The `gr` of `größe` is part of the same mistake, and no name to be looked up. */
static void spoil_adjoining_name(Token *before, const Token *invalid)
{
    if (before->kind == TOKEN_NAME && before->loc + before->length == invalid->loc) {
        before->kind = TOKEN_INVALID;
        before->text = before->name->text;
    }
}

/* Returns the position of the main file's end. */
static Loc read_inputs(Preprocessor *pp)
{
    Loc end = 0;
    for (Preprocessed *out = pp->out; pp->input;) {
        vec_reserve(pp->arena, &out->tokens, 1);
        Token *items = out->tokens.items;
        Token *last = lex_run(&pp->input->lexer, items + out->tokens.count, items + out->tokens.capacity - 1);
        out->tokens.count = (uint32_t)(last - items) + 1;
        if (out->tokens.count > pp->context->limits.tokens)
            pp_exceed_tokens(pp, last->loc);

        if (last->kind == TOKEN_NAME && last->name->macro) {
            if (last->name != pp->import || !pp_import(pp))
                expand_last(pp);
        } else if (last->kind == TOKEN_HASH && (last->flags & TOKEN_STARTS_LINE)) {
            out->tokens.count--;
            pp_directive(pp);
        } else if (token_is_misplaced(last)) {
            pp_refuse_token(pp, last);
            if (last > items)
                spoil_adjoining_name(last - 1, last);
        } else if (last->kind == TOKEN_END) {
            end = vec_pop(&out->tokens).loc;
            pp_leave(pp);
        }
    }
    return end;
}

/* Growing copies and rehashes, so both start at what real shaders of this size need. */
static void reserve_for_source(Preprocessor *pp, size_t size)
{
    vec_reserve(pp->arena, &pp->out->tokens, MIN(size / 3 + 64, (size_t)1 << 20));
    table_reserve(pp->arena, &pp->context->names, (uint32_t)MIN(size / 64 + 64, (size_t)1 << 12));
}

/* WebGL 1.0, 6.21, and WebGL 2.0, 5.24. Few sources have so long a run of characters, so the lexer waits for
 * one. */
static void check_token_lengths(Preprocessor *pp, uint32_t longest)
{
    Lexer lexer = pp->input->lexer;
    uint32_t run = 0;
    for (const char *at = lexer.at; at < lexer.end && run <= longest; at++)
        run = *at == ' ' || *at == ';' ? 0 : run + 1;
    for (Token token; run > longest && (token = lex_next(&lexer)).kind != TOKEN_END;)
        if ((token.kind == TOKEN_NAME || token.kind == TOKEN_NUMBER) && token.length > longest)
            diag_fatal(pp->context, token.loc, DIAG_LIMIT,
                       "in WebGL a token may have at most %u characters; this has %u", (unsigned)longest,
                       token.length);
}

void pp_run(Context *context, const shale_options *options, const PpLanguage *language, Preprocessed *out)
{
    /* In the arena, since names go on pointing to the built-in macros. */
    Preprocessor *pp = NEW(context->arena, Preprocessor);
    pp->context = context;
    pp->arena = context->arena;
    pp->options = options;
    pp->language = language;
    pp->out = out;
    pp->lexicon.context = context;
    pp->lexicon.reserved = &pp->built_ins[MACRO_LANGUAGE];
    pp->lexicon.reserved->kind = MACRO_LANGUAGE;

    reserve_for_source(pp, options->source.size);
    pp_enter_main(pp);
    pp_begin(pp);
    if (out->rules.longest_token)
        check_token_lengths(pp, out->rules.longest_token);
    pp_define_initial_macros(pp);
    Loc end = read_inputs(pp);

    vec_reserve(pp->arena, &out->tokens, PP_END_TOKENS);
    for (uint32_t i = 0; i < PP_END_TOKENS; i++)
        out->tokens.items[out->tokens.count + i] = (Token){TOKEN_END, TOKEN_STARTS_LINE, .loc = end};
}
