/* Macro expansion by C's rules. A macro's body is substituted at the end of the output. What precedes the
 * first macro name in it stays there; the rest moves to the `pending` stack to be read again, above a
 * TOKEN_MACRO_END that says when the macro may expand once more. Only the expansion of arguments recurses. */
#include "pp/preprocessor.h"

/* What an expansion counts for against the limit on tokens, however little it yields. */
enum { TOKENS_PER_EXPANSION = 4 };

static bool may_expand(const Token *token)
{
    return token->kind == TOKEN_NAME && token->name->macro && !(token->flags & TOKEN_NOT_EXPANDED);
}

static void output(Preprocessor *pp, Token token)
{
    vec_push(pp->arena, &pp->out->tokens, token);
}

/* Leaves the expansions that have been read to their end. */
static bool has_pending(Preprocessor *pp)
{
    while (pp->pending.count && vec_last(&pp->pending).kind == TOKEN_MACRO_END)
        vec_pop(&pp->pending).macro->is_active = false;
    return pp->pending.count;
}

/* Never takes the TOKEN_END that fences off a range. A name met inside its own expansion is marked for good.
 */
static Token take_pending(Preprocessor *pp)
{
    Token token = vec_last(&pp->pending);
    pp->pending.count -= token.kind != TOKEN_END;
    if (token.kind == TOKEN_NAME && token.name->macro && token.name->macro->is_active)
        token.flags |= TOKEN_NOT_EXPANDED;
    return token;
}

/* The next token, not expanded. Conditionals among a macro's arguments work, as in most C compilers. */
static Token take(Preprocessor *pp)
{
    if (has_pending(pp))
        return take_pending(pp);
    Token token;
    while ((token = lex_next(&pp->input->lexer)).kind == TOKEN_HASH && (token.flags & TOKEN_STARTS_LINE)) {
        pp->in_arguments = true;
        pp_directive(pp);
        pp->in_arguments = false;
    }
    token.flags &= (uint8_t)~TOKEN_STARTS_LINE;
    return token;
}

static bool take_left_paren(Preprocessor *pp)
{
    if (has_pending(pp)) {
        bool is_next = vec_last(&pp->pending).kind == TOKEN_LEFT_PAREN;
        pp->pending.count -= is_next;
        return is_next;
    }
    Lexer ahead = pp->input->lexer;
    if (lex_next(&ahead).kind != TOKEN_LEFT_PAREN)
        return false;
    pp->input->lexer = ahead;
    return true;
}

static Token invalid_token(const Token *name)
{
    return (Token){TOKEN_INVALID, name->flags, name->length, name->loc, .text = name->name->text};
}

/* Pushes one argument, and returns the kind of the token that ends it. */
static TokenKind read_argument(Preprocessor *pp, bool takes_commas)
{
    uint32_t start = pp->scratch.count;
    for (uint32_t depth = 0;;) {
        Token token = take(pp);
        bool separates = token.kind == TOKEN_RIGHT_PAREN || (token.kind == TOKEN_COMMA && !takes_commas);
        if (token.kind == TOKEN_END || (separates && !depth)) {
            vec_push(pp->arena, &pp->arguments, (Argument){start, pp->scratch.count - start});
            return token.kind;
        }
        /* Refused here, before each level of nested invocations has made its copy. */
        if (token.kind == TOKEN_LEFT_PAREN && ++depth > pp->context->limits.nesting)
            pp_exceed_nesting(pp, token.loc, "parentheses");
        depth -= token.kind == TOKEN_RIGHT_PAREN;
        vec_push(pp->arena, &pp->scratch, token);
    }
}

static bool check_argument_count(Preprocessor *pp, const Macro *macro, const Token *name, uint32_t count)
{
    if (count == macro->parameter_count || macro->is_broken)
        return true;
    unsigned wanted = macro->parameter_count - macro->is_variadic;
    diag_error(pp->context, name->loc, DIAG_MACRO_ARGUMENTS,
               "macro '%s' takes %s%u argument%s, but is given %u", name->name->text,
               macro->is_variadic ? "at least " : "", wanted, wanted == 1 ? "" : "s", (unsigned)count);
    diag_note(pp->context, macro->loc, "'%s' is defined here", name->name->text);
    return false;
}

/* Starts after the opening parenthesis. */
static NOINLINE bool read_arguments(Preprocessor *pp, const Macro *macro, const Token *name)
{
    uint32_t count = 0, start = pp->scratch.count;
    TokenKind end;
    do
        end = read_argument(pp, ++count == macro->parameter_count && macro->is_variadic);
    while (end == TOKEN_COMMA);
    pp_spend(pp, name->loc, pp->scratch.count - start + count);

    if (end == TOKEN_END) {
        if (!pp->input->lexer.open_comment)
            diag_error(pp->context, name->loc, DIAG_UNTERMINATED,
                       "missing ')' after the arguments of macro '%s'", name->name->text);
        return false;
    }
    if (!macro->parameter_count && count == 1 && pp->scratch.count == start)
        return true;
    if (macro->is_variadic && count == macro->parameter_count - 1) {
        vec_push(pp->arena, &pp->arguments, (Argument){.start = pp->scratch.count});
        return true;
    }
    return check_argument_count(pp, macro, name, count);
}

static void push_pending(Preprocessor *pp, Token fence, const Token *tokens, uint32_t count)
{
    vec_reserve(pp->arena, &pp->pending, count + 1);
    Token *top = pp->pending.items + pp->pending.count;
    pp->pending.count += count + 1;
    *top++ = fence;
    while (count)
        *top++ = tokens[--count];
}

/* Has the output from `start` on read again, as far as that can change it. */
static void rescan(Preprocessor *pp, Macro *macro, uint32_t start)
{
    const Token *tokens = pp->out->tokens.items;
    uint32_t count = pp->out->tokens.count;
    while (start < count && !may_expand(&tokens[start]))
        start++;
    if (start == count)
        return;
    macro->is_active = true;
    push_pending(pp, (Token){TOKEN_MACRO_END, .macro = macro}, tokens + start, count - start);
    pp->out->tokens.count = start;
}

static Token number_token(const Token *name, const char *digits)
{
    return (Token){TOKEN_NUMBER, name->flags, (uint16_t)strlen(digits), name->loc, .text = digits};
}

static Token evaluate_defined(Preprocessor *pp, const Token *name)
{
    bool has_parentheses = take_left_paren(pp);
    Token operand = take(pp);
    if (operand.kind != TOKEN_NAME) {
        pp_expected(pp, DIAG_CONDITIONAL, "a macro name after 'defined'", &operand);
        return invalid_token(name);
    }
    Token close;
    if (has_parentheses && (close = take(pp)).kind != TOKEN_RIGHT_PAREN) {
        pp_expected(pp, DIAG_CONDITIONAL, "')'", &close);
        return invalid_token(name);
    }
    return number_token(name, pp_is_defined(pp, operand.name) ? "1" : "0");
}

/* In a macro's body, __LINE__ is the line on which the outermost invocation ends. */
static uint32_t current_line(Preprocessor *pp, Loc loc)
{
    const SourceMap *sources = &pp->context->sources;
    if (source_expansion(sources, loc))
        loc = lexer_loc(&pp->input->lexer, pp->input->lexer.at - 1);
    return source_position(pp->arena, sources, loc).line;
}

static NOINLINE Token built_in_value(Preprocessor *pp, const Token *name)
{
    uint32_t number;
    switch (name->name->macro->kind) {
    case MACRO_LINE: number = current_line(pp, name->loc); break;
    case MACRO_FILE: number = pp->input->number; break;
    case MACRO_VERSION: number = pp->out->rules.version; break;
    case MACRO_DEFINED: return evaluate_defined(pp, name);
    default: {
        const char *digits = pp->language->predefined(pp->language->user, name->name);
        return digits ? number_token(name, digits) : *name;
    }
    }
    pp_spend(pp, name->loc, TOKENS_PER_EXPANSION);
    return number_token(name, format_string(pp->arena, "%u", (unsigned)number));
}

static void replace(Preprocessor *pp, Macro *macro, const Token *name)
{
    uint32_t start = pp->out->tokens.count;
    uint32_t first_argument = pp->arguments.count, first_scratch = pp->scratch.count;
    if ((macro->kind == MACRO_FUNCTION && !read_arguments(pp, macro, name)) || macro->is_broken) {
        output(pp, invalid_token(name));
    } else {
        pp_read_body(pp, macro);
        pp_spend(pp, name->loc, (uint64_t)macro->token_count + TOKENS_PER_EXPANSION);
        pp_substitute(pp, macro, name, first_argument);
        rescan(pp, macro, start);
    }
    pp->arguments.count = first_argument;
    pp->scratch.count = first_scratch;
}

static void expand_name(Preprocessor *pp, const Token *name)
{
    Macro *macro = name->name->macro;
    if (macro->kind > MACRO_FUNCTION)
        output(pp, built_in_value(pp, name));
    else if (macro->kind == MACRO_OBJECT || take_left_paren(pp))
        replace(pp, macro, name);
    else
        output(pp, *name);
}

/* Stops at a fence. */
static void expand_pending(Preprocessor *pp)
{
    for (Token token; has_pending(pp) && (token = take_pending(pp)).kind != TOKEN_END;) {
        if (may_expand(&token))
            expand_name(pp, &token);
        else
            output(pp, token);
    }
}

void pp_expand_last(Preprocessor *pp)
{
    Token name = vec_pop(&pp->out->tokens);
    expand_name(pp, &name);
    expand_pending(pp);
}

void pp_expand_range(Preprocessor *pp, uint32_t start, uint32_t count, Loc end)
{
    for (; count && !may_expand(&pp->scratch.items[start]); count--)
        output(pp, pp->scratch.items[start++]);
    if (!count)
        return;
    push_pending(pp, (Token){TOKEN_END, .loc = end}, pp->scratch.items + start, count);
    expand_pending(pp);
    pp->pending.count--;
}

const Token *pp_expand_line(Preprocessor *pp)
{
    uint32_t start = pp_read_line(pp, &pp->input->lexer), expanded = pp->out->tokens.count;
    Token end = vec_pop(&pp->scratch);
    pp_expand_range(pp, start, pp->scratch.count - start, end.loc);
    output(pp, end);
    pp->scratch.count = start;
    pp->out->tokens.count = expanded;
    return pp->out->tokens.items + expanded;
}
