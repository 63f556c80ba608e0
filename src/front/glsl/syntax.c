/* Reports errors, and finds the way back into the grammar after a syntax error. */
#include "front/glsl/checker.h"

#define REPORT_UNLESS_LOST(severity, name)                          \
    va_list args;                                                   \
    va_start(args, format);                                         \
    if (!c->is_lost)                                                \
        diag_report(c->context, severity, loc, name, format, args); \
    va_end(args)

void error_at(Checker *c, Loc loc, DiagName name, const char *format, ...)
{
    REPORT_UNLESS_LOST(SHALE_SEVERITY_ERROR, name);
}

void note_at(Checker *c, Loc loc, const char *format, ...)
{
    REPORT_UNLESS_LOST(SHALE_SEVERITY_NOTE, vec_last(&c->context->diagnostics).name);
}

Expr *fail(Checker *c, Loc loc, DiagName name, const char *format, ...)
{
    REPORT_UNLESS_LOST(SHALE_SEVERITY_ERROR, name);
    return expr_error(c->arena, TYPE_OF_ERROR, loc);
}

void refuse_nesting(Checker *c)
{
    diag_fatal(c->context, c->token->loc, DIAG_LIMIT, "nested more than %u levels deep",
               c->context->limits.nesting);
}

void begin_statement(Checker *c)
{
    apply_directives(c);
    if (c->repairs.count)
        report_repairs(c);
    c->first_message = c->context->diagnostics.count;
}

/* The token `distance` before the current one, or the first. */
static const Token *token_before(const Checker *c, ptrdiff_t distance)
{
    return c->token - MIN(distance, c->token - c->source->tokens.items);
}

/* Checking runs ahead of the grammar: in `vec4 v = m v;` it has refused the matrix before the second name
 * shows that an operator is missing. An unknown name well before the error is a mistake all the same. */
static void withdraw_messages(Checker *c)
{
    Context *context = c->context;
    uint32_t kept = c->first_message;
    bool stands = false;
    for (uint32_t i = kept; i < context->diagnostics.count; i++) {
        Diagnostic message = context->diagnostics.items[i];
        if (message.severity != SHALE_SEVERITY_NOTE)
            stands = message.name == DIAG_EXTENSION || message.name == DIAG_LITERAL ||
                     (message.name == DIAG_UNDECLARED && message.loc != token_before(c, 1)->loc);
        if (stands)
            context->diagnostics.items[kept++] = message;
        else if (message.severity == SHALE_SEVERITY_ERROR)
            context->error_count--;
    }
    context->diagnostics.count = kept;
}

static void lose_track(Checker *c)
{
    c->is_lost = c->has_syntax_error = true;
    c->first_message = c->context->diagnostics.count;
}

void syntax_error(Checker *c, const char *expected)
{
    const Token *token = c->token;
    const KeywordRow *row = token->kind == TOKEN_NAME ? word_row(c, token->name, WORD_KEYWORD) : NULL;
    if (!c->is_lost)
        withdraw_messages(c);
    if (token->kind == TOKEN_END)
        error_at(c, token_end(token_before(c, 1)), DIAG_SYNTAX, "expected %s at the end of the file",
                 expected);
    else if (row && row->keyword == KW_RESERVED)
        report_undeclared(c, token, "name");
    else if (token->kind != TOKEN_INVALID)
        error_at(c, token->loc, DIAG_SYNTAX, "expected %s before '%s'", expected,
                 token_spelling(c->arena, token));
    lose_track(c);
}

/* A mark that is missing at the end of a line is shown there, not at the start of the next. */
static void report_missing(Checker *c, TokenKind kind)
{
    const char *expected = format_string(c->arena, "'%s'", token_kind_text(kind));
    if (c->is_lost || !(c->token->flags & TOKEN_STARTS_LINE) || at(c, TOKEN_END) || at(c, TOKEN_INVALID)) {
        syntax_error(c, expected);
        return;
    }
    withdraw_messages(c);
    error_at(c, token_end(token_before(c, 1)), DIAG_SYNTAX, "expected %s", expected);
    lose_track(c);
}

bool expect(Checker *c, TokenKind kind)
{
    if (accept(c, kind))
        return true;
    report_missing(c, kind);
    return false;
}

const Token *expect_name(Checker *c, const char *what)
{
    const Token *name = c->token;
    if (name->kind != TOKEN_NAME) {
        syntax_error(c, what);
        return NULL;
    }
    if (keyword_of(c, name)) {
        /* Only taken as the name if what follows fits one; its uses are then silent. */
        TokenKind next = name[1].kind;
        if (next == TOKEN_NAME || next == TOKEN_END) {
            syntax_error(c, what);
            return NULL;
        }
        error_at(c, name->loc, DIAG_RESERVED, "'%s' is a %s and cannot be used as a name", name->name->text,
                 keyword_of(c, name) == KW_RESERVED ? "reserved word" : "keyword");
        if (keyword_of(c, name) == KW_RESERVED || keyword_of(c, name) == KW_FLAG)
            name->name->keyword = KW_NONE;
    }
    c->token++;
    return name;
}

bool may_end_declarator(const Checker *c)
{
    return !c->is_lost && (at(c, TOKEN_SEMICOLON) || at(c, TOKEN_COMMA) || at(c, TOKEN_RIGHT_BRACE) ||
                           c->token->flags & TOKEN_STARTS_LINE);
}

/* Text that is skipped may declare the names in it. */
void skip_token(Checker *c)
{
    if (at(c, TOKEN_END))
        return;
    const Token *token = c->token++;
    if (token->kind == TOKEN_NAME && !keyword_of(c, token) && !token->name->symbol && !token->name->word)
        declare_unchecked(c, token->name, SYMBOL_ERROR, token->loc);
}

static int bracket_step(const Token *token)
{
    TokenKind kind = token->kind;
    if (kind == TOKEN_LEFT_PAREN || kind == TOKEN_LEFT_BRACKET || kind == TOKEN_LEFT_BRACE)
        return 1;
    return -(kind == TOKEN_RIGHT_PAREN || kind == TOKEN_RIGHT_BRACKET || kind == TOKEN_RIGHT_BRACE);
}

const Token *after_brackets(const Token *open)
{
    for (int depth = 0; open->kind != TOKEN_END;) {
        depth += bracket_step(open++);
        if (depth <= 0)
            break;
    }
    return open;
}

/* The first closing bracket from here that pairs with none, or else the end of the statement. */
static const Token *find_unpaired(const Token *token, uint32_t semicolons)
{
    for (int depth = 0; token->kind != TOKEN_END; token++) {
        if (token->kind == TOKEN_LEFT_BRACE || token->kind == TOKEN_RIGHT_BRACE ||
            (token->kind == TOKEN_SEMICOLON && !semicolons--) || (depth += bracket_step(token)) < 0)
            break;
    }
    return token;
}

static void skip_past(Checker *c, const Token *last)
{
    while (c->token <= last)
        skip_token(c);
}

void expect_closing(Checker *c, TokenKind kind)
{
    if (expect(c, kind))
        return;
    const Token *closing = find_unpaired(c->token, 0);
    if (closing->kind == kind)
        skip_past(c, closing);
}

void close_header(Checker *c, bool has_semicolons)
{
    if (!c->is_lost && expect(c, TOKEN_RIGHT_PAREN))
        return;
    /* A lost '(' leaves several to skip. */
    const Token *start = c->token, *closing = find_unpaired(start, has_semicolons ? 2 : 0);
    for (; closing->kind == TOKEN_RIGHT_PAREN || closing->kind == TOKEN_RIGHT_BRACKET;
         closing = find_unpaired(c->token, 0))
        skip_past(c, closing);
    c->is_lost = !at(c, TOKEN_LEFT_BRACE) && !(at(c, TOKEN_NAME) && c->token->flags & TOKEN_STARTS_LINE) &&
                 (c->token == start || !at(c, TOKEN_NAME));
}

/* Whether a line that starts with this token is surely a new statement. */
static bool starts_afresh(Checker *c)
{
    Keyword keyword = keyword_of(c, c->token);
    return c->token->flags & TOKEN_STARTS_LINE && keyword && keyword < KW_BOOLEAN &&
           (keyword >= KW_STRUCT || keyword == KW_LAYOUT || c->token[1].kind == TOKEN_NAME);
}

/* Whether the rest of its line shows that this semicolon is itself the mistake. */
static bool is_stray_semicolon(const Token *token)
{
    const Token *next = token + 1;
    if (next->flags & TOKEN_STARTS_LINE || next->kind == TOKEN_END || next->kind == TOKEN_LEFT_BRACE ||
        next->kind == TOKEN_RIGHT_BRACE)
        return false;
    /* One more may follow, in what was meant as the head of a `for`. */
    TokenKind end = find_unpaired(next, 1)->kind;
    return next->kind != TOKEN_NAME || end == TOKEN_RIGHT_PAREN || end == TOKEN_RIGHT_BRACKET;
}

static void skip_statement(Checker *c)
{
    for (int depth = 0; !at(c, TOKEN_END);) {
        const Token *token = c->token;
        if (!depth && (token->kind == TOKEN_RIGHT_BRACE || starts_afresh(c)))
            return;
        depth += (token->kind == TOKEN_LEFT_BRACE) - (token->kind == TOKEN_RIGHT_BRACE);
        skip_token(c);
        bool ends_block = token->kind == TOKEN_RIGHT_BRACE && c->token->flags & TOKEN_STARTS_LINE &&
                          keyword_of(c, c->token) != KW_ELSE;
        if (!depth && (ends_block || (token->kind == TOKEN_SEMICOLON && !is_stray_semicolon(token))))
            return;
    }
}

void expect_semicolon(Checker *c)
{
    if (!c->is_lost && accept(c, TOKEN_SEMICOLON))
        return;
    /* Where the next statement can start, nothing else is wrong with this one. */
    if (!c->is_lost &&
        (at(c, TOKEN_RIGHT_BRACE) || (at(c, TOKEN_NAME) && c->token->flags & TOKEN_STARTS_LINE))) {
        error_at(c, token_end(c->token - 1), DIAG_SYNTAX, "expected ';'");
        return;
    }
    report_missing(c, TOKEN_SEMICOLON);
    skip_statement(c);
    c->resumed_at = c->token;
    c->is_lost = at(c, TOKEN_END);
}
