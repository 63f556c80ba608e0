/* Reports errors, and finds the way back into the grammar after a syntax error. */
#include "front/syntax/parser.h"

#define REPORT_UNLESS_LOST(severity, name)                          \
    va_list args;                                                   \
    va_start(args, format);                                         \
    if (!p->is_lost)                                                \
        diag_report(p->context, severity, loc, name, format, args); \
    va_end(args)

void parser_error_at(Parser *p, Loc loc, DiagName name, const char *format, ...)
{
    REPORT_UNLESS_LOST(SHALE_SEVERITY_ERROR, name);
}

void parser_warn_at(Parser *p, Loc loc, DiagName name, const char *format, ...)
{
    REPORT_UNLESS_LOST(SHALE_SEVERITY_WARNING, name);
}

void parser_note_at(Parser *p, Loc loc, const char *format, ...)
{
    REPORT_UNLESS_LOST(SHALE_SEVERITY_NOTE, vec_last(&p->context->diagnostics).name);
}

void parser_refuse_nesting(Parser *p)
{
    diag_fatal(p->context, p->token->loc, DIAG_LIMIT, "nested more than %u levels deep",
               p->context->limits.nesting);
}

void parser_begin_statement(Parser *p)
{
    p->grammar->before_statement(p);
    if (p->repairs.count)
        parser_report_repairs(p);
    p->first_message = p->context->diagnostics.count;
}

/* The token `distance` before the current one, or the first. */
static const Token *token_before(const Parser *p, ptrdiff_t distance)
{
    return p->token - MIN(distance, p->token - p->source->tokens.items);
}

/* Checking runs ahead of the grammar: in `vec4 v = m v;` it has refused the matrix before the second name
 * shows that an operator is missing. An unknown name well before the error is a mistake all the same. */
static void withdraw_messages(Parser *p)
{
    Context *context = p->context;
    uint32_t kept = p->first_message;
    bool stands = false;
    for (uint32_t i = kept; i < context->diagnostics.count; i++) {
        Diagnostic message = context->diagnostics.items[i];
        if (message.severity != SHALE_SEVERITY_NOTE)
            stands = message.name == DIAG_EXTENSION || message.name == DIAG_LITERAL ||
                     (message.name == DIAG_UNDECLARED && message.loc != token_before(p, 1)->loc);
        if (stands)
            context->diagnostics.items[kept++] = message;
        else if (message.severity == SHALE_SEVERITY_ERROR)
            context->error_count--;
    }
    context->diagnostics.count = kept;
}

static void lose_track(Parser *p)
{
    p->is_lost = p->has_syntax_error = true;
    p->first_message = p->context->diagnostics.count;
}

static bool is_explained(Parser *p, const Token *token)
{
    return token->kind == TOKEN_NAME && p->grammar->explain_name && p->grammar->explain_name(p, token);
}

void parser_syntax_error(Parser *p, const char *expected)
{
    const Token *token = p->token;
    if (!p->is_lost)
        withdraw_messages(p);
    if (token->kind == TOKEN_END)
        parser_error_at(p, token_end(token_before(p, 1)), DIAG_SYNTAX, "expected %s at the end of the file",
                        expected);
    else if (token->kind != TOKEN_INVALID && !is_explained(p, token))
        parser_error_at(p, token->loc, DIAG_SYNTAX, "expected %s before '%s'", expected,
                        token_spelling(p->arena, token));
    lose_track(p);
}

/* A mark that is missing at the end of a line is shown there, not at the start of the next. */
static void report_missing(Parser *p, TokenKind kind)
{
    const char *expected = format_string(p->arena, "'%s'", token_kind_text(kind));
    if (p->is_lost || !(p->token->flags & TOKEN_STARTS_LINE) || parser_at(p, TOKEN_END) ||
        parser_at(p, TOKEN_INVALID)) {
        parser_syntax_error(p, expected);
        return;
    }
    withdraw_messages(p);
    parser_error_at(p, token_end(token_before(p, 1)), DIAG_SYNTAX, "expected %s", expected);
    lose_track(p);
}

bool parser_expect(Parser *p, TokenKind kind)
{
    if (parser_accept(p, kind))
        return true;
    report_missing(p, kind);
    return false;
}

const Token *parser_expect_name(Parser *p, const char *what)
{
    const Token *name = p->token;
    if (name->kind != TOKEN_NAME) {
        parser_syntax_error(p, what);
        return NULL;
    }
    if (parser_keyword_of(p, name)) {
        /* Only taken as the name if what follows fits one; its uses are then silent. */
        TokenKind next = name[1].kind;
        if (next == TOKEN_NAME || next == TOKEN_END) {
            parser_syntax_error(p, what);
            return NULL;
        }
        parser_error_at(p, name->loc, DIAG_RESERVED, "'%s' is a %s and cannot be used as a name",
                        name->name->text,
                        parser_keyword_of(p, name) == KW_RESERVED ? "reserved word" : "keyword");
        if (parser_keyword_of(p, name) == KW_RESERVED || parser_keyword_of(p, name) == KW_FLAG)
            name->name->keyword = KW_NONE;
    }
    p->token++;
    return name;
}

bool parser_may_end_declarator(const Parser *p)
{
    return !p->is_lost && (parser_at(p, TOKEN_SEMICOLON) || parser_at(p, TOKEN_COMMA) ||
                           parser_at(p, TOKEN_RIGHT_BRACE) || p->token->flags & TOKEN_STARTS_LINE);
}

void parser_skip_token(Parser *p)
{
    if (parser_at(p, TOKEN_END))
        return;
    const Token *token = p->token++;
    if (token->kind == TOKEN_NAME && !parser_keyword_of(p, token) && !token->name->symbol &&
        !token->name->word)
        p->grammar->skipped_name(p, token);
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

BraceBalance brace_balance(const Token *token)
{
    BraceBalance balance = {0};
    for (; token->kind != TOKEN_END; token++) {
        balance.last += brace_step(token);
        balance.least = MIN(balance.least, balance.last);
    }
    return balance;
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

static void skip_past(Parser *p, const Token *last)
{
    while (p->token <= last)
        parser_skip_token(p);
}

void parser_expect_closing(Parser *p, TokenKind kind)
{
    if (parser_expect(p, kind))
        return;
    const Token *closing = find_unpaired(p->token, 0);
    if (closing->kind == kind)
        skip_past(p, closing);
}

void parser_close_header(Parser *p, bool has_semicolons)
{
    if (!p->is_lost && parser_expect(p, TOKEN_RIGHT_PAREN))
        return;
    /* A lost '(' leaves several to skip. */
    const Token *start = p->token, *closing = find_unpaired(start, has_semicolons ? 2 : 0);
    for (; closing->kind == TOKEN_RIGHT_PAREN || closing->kind == TOKEN_RIGHT_BRACKET;
         closing = find_unpaired(p->token, 0))
        skip_past(p, closing);
    p->is_lost = !parser_at(p, TOKEN_LEFT_BRACE) &&
                 !(parser_at(p, TOKEN_NAME) && p->token->flags & TOKEN_STARTS_LINE) &&
                 (p->token == start || !parser_at(p, TOKEN_NAME));
}

/* Whether a line that starts with this token is surely a new statement. */
static bool starts_afresh(Parser *p)
{
    Keyword keyword = parser_keyword_of(p, p->token);
    return p->token->flags & TOKEN_STARTS_LINE && keyword && keyword < KW_BOOLEAN &&
           (keyword >= KW_STRUCT || keyword == KW_LAYOUT || p->token[1].kind == TOKEN_NAME);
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

static void skip_statement(Parser *p)
{
    for (int depth = 0; !parser_at(p, TOKEN_END);) {
        const Token *token = p->token;
        if (!depth && (token->kind == TOKEN_RIGHT_BRACE || starts_afresh(p)))
            return;
        depth += brace_step(token);
        parser_skip_token(p);
        bool ends_block = token->kind == TOKEN_RIGHT_BRACE && p->token->flags & TOKEN_STARTS_LINE &&
                          parser_keyword_of(p, p->token) != KW_ELSE;
        if (!depth && (ends_block || (token->kind == TOKEN_SEMICOLON && !is_stray_semicolon(token))))
            return;
    }
}

void parser_expect_semicolon(Parser *p)
{
    if (!p->is_lost && parser_accept(p, TOKEN_SEMICOLON))
        return;
    /* Where the next statement can start, nothing else is wrong with this one. */
    if (!p->is_lost &&
        (parser_at(p, TOKEN_RIGHT_BRACE) || ((parser_at(p, TOKEN_NAME) || parser_at(p, TOKEN_LEFT_BRACKET)) &&
                                             p->token->flags & TOKEN_STARTS_LINE))) {
        parser_error_at(p, token_end(p->token - 1), DIAG_SYNTAX, "expected ';'");
        return;
    }
    report_missing(p, TOKEN_SEMICOLON);
    skip_statement(p);
    p->resumed_at = p->token;
    p->is_lost = parser_at(p, TOKEN_END);
}
