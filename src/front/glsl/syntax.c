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

static Loc end_of_previous(const Checker *c)
{
    return c->token > c->source->tokens.items ? c->token[-1].loc + c->token[-1].length : c->token->loc;
}

void syntax_error(Checker *c, const char *expected)
{
    const Token *token = c->token;
    const KeywordRow *row = token->kind == TOKEN_NAME ? word_row(c, token->name, WORD_KEYWORD) : NULL;
    if (token->kind == TOKEN_END)
        error_at(c, end_of_previous(c), DIAG_SYNTAX, "expected %s at the end of the file", expected);
    else if (row && row->keyword == KW_RESERVED)
        report_undeclared(c, token, "name");
    else if (token->kind != TOKEN_INVALID)
        error_at(c, token->loc, DIAG_SYNTAX, "expected %s before '%s'", expected,
                 token_spelling(c->arena, token));
    c->is_lost = true;
}

/* A mark that is missing at the end of a line is shown there, not at the start of the next. */
static void report_missing(Checker *c, TokenKind kind)
{
    const char *expected = format_string(c->arena, "'%s'", token_kind_text(kind));
    if (c->token->flags & TOKEN_STARTS_LINE && !at(c, TOKEN_END) && !at(c, TOKEN_INVALID))
        error_at(c, end_of_previous(c), DIAG_SYNTAX, "expected %s", expected);
    else
        syntax_error(c, expected);
    c->is_lost = true;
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

void expect_closing(Checker *c, TokenKind kind)
{
    if (!c->is_lost && expect(c, kind))
        return;
    for (int depth = 0; !at(c, TOKEN_END) && !at(c, TOKEN_SEMICOLON); skip_token(c)) {
        if (at(c, TOKEN_LEFT_BRACE) || at(c, TOKEN_RIGHT_BRACE))
            return;
        depth += bracket_step(c->token);
        if (depth < 0) {
            accept(c, kind);
            return;
        }
    }
}

/* Whether a line that starts with this token is surely a new statement. */
static bool starts_afresh(Checker *c)
{
    Keyword keyword = keyword_of(c, c->token);
    return c->token->flags & TOKEN_STARTS_LINE && keyword && keyword < KW_BOOLEAN &&
           (keyword >= KW_STRUCT || keyword == KW_LAYOUT || c->token[1].kind == TOKEN_NAME);
}

void expect_semicolon(Checker *c)
{
    bool was_lost = c->is_lost;
    if (!expect(c, TOKEN_SEMICOLON) &&
        (was_lost || !(c->token->flags & TOKEN_STARTS_LINE) || !at(c, TOKEN_NAME))) {
        int braces = 0;
        while (!at(c, TOKEN_END) && (braces || !(accept(c, TOKEN_SEMICOLON) || starts_afresh(c)))) {
            bool closes = at(c, TOKEN_RIGHT_BRACE);
            braces += at(c, TOKEN_LEFT_BRACE) - closes;
            if (braces < 0)
                break;
            skip_token(c);
            if (closes && !braces && c->token->flags & TOKEN_STARTS_LINE)
                break;
        }
    }
    c->is_lost = c->is_lost && at(c, TOKEN_END);
}

int remaining_brace_balance(const Checker *c)
{
    int balance = 0;
    for (const Token *token = c->token; token->kind != TOKEN_END; token++)
        balance += (token->kind == TOKEN_LEFT_BRACE) - (token->kind == TOKEN_RIGHT_BRACE);
    return balance;
}
