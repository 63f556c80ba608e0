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

static void leave_finished_macros(Preprocessor *pp)
{
    while (pp->pending.count && vec_last(&pp->pending).kind == TOKEN_MACRO_END)
        vec_pop(&pp->pending).macro->is_active = false;
}

static bool has_pending(Preprocessor *pp)
{
    leave_finished_macros(pp);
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

/* Only within a range. */
static Token take(Preprocessor *pp)
{
    leave_finished_macros(pp);
    return take_pending(pp);
}

static bool take_left_paren(Preprocessor *pp)
{
    if (has_pending(pp)) {
        bool is_next = vec_last(&pp->pending).kind == TOKEN_LEFT_PAREN;
        pp->pending.count -= is_next;
        return is_next;
    }
    if (*pp->input->lexer.at == '(') {
        pp->input->lexer.at++;
        return true;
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

/* Pushes tokens on `scratch`, but none past a `)`. Conditionals among a macro's arguments work, as in most C
 * compilers. */
static void read_argument_tokens(Preprocessor *pp)
{
    if (has_pending(pp)) {
        Token token;
        do {
            token = take_pending(pp);
            vec_push(pp->arena, &pp->scratch, token);
        } while (token.kind != TOKEN_RIGHT_PAREN && token.kind != TOKEN_END && has_pending(pp));
        return;
    }
    Lexer *lexer = &pp->input->lexer;
    lexer->stop = TOKEN_RIGHT_PAREN;
    const Token *last = pp_lex_to_scratch(pp, lexer);
    lexer->stop = TOKEN_END;
    if (last->kind == TOKEN_HASH && (last->flags & TOKEN_STARTS_LINE)) {
        pp->scratch.count--;
        pp->in_arguments = true;
        pp_directive(pp);
        pp->in_arguments = false;
    }
}

/* Pushes the argument that starts at this index of `scratch`, and returns the index of what ends it. */
static uint32_t read_argument(Preprocessor *pp, uint32_t start, bool takes_commas)
{
    for (uint32_t depth = 0, index = start;; index++) {
        while (index == pp->scratch.count)
            read_argument_tokens(pp);
        const Token *token = &pp->scratch.items[index];
        bool closes = token->kind == TOKEN_RIGHT_PAREN;
        if (token->kind == TOKEN_END ||
            (!depth && (closes || (token->kind == TOKEN_COMMA && !takes_commas)))) {
            vec_push(pp->arena, &pp->arguments, (Argument){start, index - start});
            return index;
        }
        depth = depth + (token->kind == TOKEN_LEFT_PAREN) - closes;
        /* Refused here, before each level of nested invocations has made its copy. */
        if (depth > pp->context->limits.nesting)
            pp_exceed_nesting(pp, token->loc, "parentheses");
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
    uint32_t count = 0, start = pp->scratch.count, next = start;
    TokenKind end;
    do {
        next = read_argument(pp, next, ++count == macro->parameter_count && macro->is_variadic);
        end = pp->scratch.items[next++].kind;
    } while (end == TOKEN_COMMA);
    pp_spend(pp, name->loc, next - start);

    if (end == TOKEN_END) {
        if (!pp->input->lexer.open_comment)
            diag_error(pp->context, name->loc, DIAG_UNTERMINATED,
                       "missing ')' after the arguments of macro '%s'", name->name->text);
        return false;
    }
    if (!macro->parameter_count && next == start + 1)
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
    /* C leaves it undefined, and browsers refuse it. */
    if (pp->out->rules.is_for_web && source_expansion(&pp->context->sources, name->loc))
        diag_error(pp->context, name->loc, DIAG_WEBGL, "in WebGL, 'defined' cannot come from a macro");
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

static Token file_name_token(Preprocessor *pp, const Token *name)
{
    const SourceFile *file = pp->input->file;
    Text text = {0};
    text_add(pp->arena, &text, "\"");
    for (const char *at = file->marks.count ? vec_last(&file->marks).name : file->name;
         *at && text.count < LONGEST_TOKEN - 3; at++) {
        if (*at == '"' || *at == '\\')
            vec_push(pp->arena, &text, '\\');
        vec_push(pp->arena, &text, *at);
    }
    text_add(pp->arena, &text, "\"");
    pp_spend(pp, name->loc, TOKENS_PER_EXPANSION + text.count);
    return (Token){TOKEN_STRING, name->flags, (uint16_t)text.count, name->loc, .text = text.items};
}

static NOINLINE Token built_in_value(Preprocessor *pp, const Token *name)
{
    uint32_t number;
    switch (name->name->macro->kind) {
    case MACRO_LINE: number = current_line(pp, name->loc); break;
    case MACRO_FILE:
        if (pp->out->rules.follows_c)
            return file_name_token(pp, name);
        number = pp->input->number;
        break;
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
    if (name->flags & TOKEN_NOT_EXPANDED)
        output(pp, *name);
    else if (macro->kind > MACRO_FUNCTION)
        output(pp, built_in_value(pp, name));
    else if (macro->kind == MACRO_OBJECT || take_left_paren(pp))
        replace(pp, macro, name);
    else
        output(pp, *name);
}

/* Outputs pending tokens up to one that may expand, the end of a macro or a fence. */
static void output_plain(Preprocessor *pp)
{
    vec_reserve(pp->arena, &pp->out->tokens, pp->pending.count);
    Token *next = pp->out->tokens.items + pp->out->tokens.count;
    const Token *top = pp->pending.items + pp->pending.count;
    while (top[-1].kind != TOKEN_END && top[-1].kind != TOKEN_MACRO_END && !may_expand(&top[-1]))
        *next++ = *--top;
    pp->out->tokens.count = (uint32_t)(next - pp->out->tokens.items);
    pp->pending.count = (uint32_t)(top - pp->pending.items);
}

/* Stops at a fence. */
static void expand_pending(Preprocessor *pp)
{
    while (has_pending(pp) && vec_last(&pp->pending).kind != TOKEN_END) {
        if (may_expand(&vec_last(&pp->pending))) {
            Token name = take_pending(pp);
            expand_name(pp, &name);
        } else {
            output_plain(pp);
        }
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
    vec_reserve(pp->arena, &pp->out->tokens, count);
    Token *next = pp->out->tokens.items + pp->out->tokens.count;
    const Token *tokens = pp->scratch.items + start;
    for (; count && !may_expand(tokens); count--)
        *next++ = *tokens++;
    pp->out->tokens.count = (uint32_t)(next - pp->out->tokens.items);
    if (!count)
        return;
    push_pending(pp, (Token){TOKEN_END, .loc = end}, tokens, count);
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
