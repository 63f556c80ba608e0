/* Blocks, branches, loops and switches. */
#include "front/syntax/parser.h"

struct SwitchState {
    const Type *type;
    uint32_t nesting; /* Its labels stand at this level. */
    Table labels;
    Loc default_loc;
    bool has_label;
};

Stmt *parser_add_statement(Parser *p, StmtKind kind, Loc loc)
{
    Stmt *stmt = stmt_new(p->arena, kind, loc, NULL, NULL);
    *p->tail = stmt;
    p->tail = &stmt->next;
    return stmt;
}

void parser_parse_statements(Parser *p)
{
    const Token *open = p->token++;
    p->is_lost = false;
    while (!parser_at(p, TOKEN_RIGHT_BRACE) && !parser_at(p, TOKEN_END)) {
        const Token *start = p->token;
        p->grammar->parse_statement(p);
        if (p->token == start)
            parser_skip_token(p);
    }
    parser_begin_statement(p);
    bool was_lost = p->is_lost;
    if (!parser_expect(p, TOKEN_RIGHT_BRACE) && !was_lost)
        diag_note(p->context, open->loc, "to match this '{'");
}

/* The statement under an `if` or a loop, into `list`. Its braces open no further scope or level. */
static void parse_substatement(Parser *p, Stmt **list, bool has_own_scope)
{
    Stmt **outer = p->tail;
    uint32_t mark = has_own_scope ? p->grammar->open_scope(p) : 0;
    p->tail = list;
    p->control_depth++;
    parser_enter_nesting(p);
    if (parser_at(p, TOKEN_LEFT_BRACE))
        parser_parse_statements(p);
    else
        p->grammar->parse_statement(p);
    parser_begin_statement(p);
    parser_leave_nesting(p);
    p->control_depth--;
    p->tail = outer;
    if (has_own_scope)
        p->grammar->close_scope(p, mark);
}

static Expr *parse_condition(Parser *p)
{
    parser_expect(p, TOKEN_LEFT_PAREN);
    Expr *condition = p->grammar->parse_condition(p, false);
    parser_close_header(p, false);
    return condition;
}

/* A chain of `else if` is followed in a loop, so its length is no nesting. */
static void parse_if(Parser *p, Hint hint)
{
    Stmt **after = NULL;
    for (;;) {
        Stmt *stmt = parser_add_statement(p, STMT_IF, p->token++->loc);
        after = after ? after : p->tail;
        stmt->hint = hint;
        stmt->expr = parse_condition(p);
        parse_substatement(p, &stmt->body, true);
        if (parser_keyword_of(p, p->token) != KW_ELSE)
            break;
        p->token++;
        p->tail = &stmt->other;
        if (parser_keyword_of(p, p->token) != KW_IF) {
            parse_substatement(p, &stmt->other, true);
            break;
        }
    }
    p->tail = after;
}

static void parse_loop_body(Parser *p, Stmt *loop, bool has_own_scope)
{
    Stmt *outer = p->loop;
    bool breaks_switch = p->breaks_switch;
    p->loop = loop;
    p->breaks_switch = false;
    parse_substatement(p, &loop->body, has_own_scope);
    p->loop = outer;
    p->breaks_switch = breaks_switch;
}

static void parse_loop_condition(Parser *p, Stmt *loop)
{
    Stmt **outer = p->tail;
    p->tail = &loop->other;
    loop->expr = p->grammar->parse_condition(p, true);
    p->tail = outer;
}

static void parse_loop(Parser *p, Hint hint)
{
    bool is_for = parser_keyword_of(p, p->token) == KW_FOR;
    Loc loc = p->token++->loc;
    uint32_t mark = p->loop_index_outlives_loop ? 0 : p->grammar->open_scope(p);
    Stmt **start = p->tail;
    parser_expect(p, TOKEN_LEFT_PAREN);
    if (is_for) {
        p->grammar->parse_loop_start(p);
        parser_expect(p, TOKEN_SEMICOLON);
    }

    Stmt *loop = parser_add_statement(p, STMT_LOOP, loc);
    loop->hint = hint;
    p->control_depth++;
    if (!p->is_lost && (!is_for || !parser_at(p, TOKEN_SEMICOLON)))
        parse_loop_condition(p, loop);
    if (!p->is_lost && is_for && parser_expect(p, TOKEN_SEMICOLON) && !parser_at(p, TOKEN_RIGHT_PAREN))
        loop->step = p->grammar->parse_step(p);
    p->control_depth--;
    if (p->grammar->check_loop)
        p->grammar->check_loop(p, loop, is_for ? *start : NULL);
    parser_close_header(p, is_for);
    parse_loop_body(p, loop, !p->loop_body_shares_scope);
    if (!p->loop_index_outlives_loop)
        p->grammar->close_scope(p, mark);
}

static void parse_do(Parser *p, Hint hint)
{
    Stmt *loop = parser_add_statement(p, STMT_DO, p->token++->loc);
    loop->hint = hint;
    if (p->grammar->check_loop)
        p->grammar->check_loop(p, loop, NULL);
    parse_loop_body(p, loop, true);
    if (parser_keyword_of(p, p->token) == KW_WHILE) {
        p->token++;
        loop->expr = parse_condition(p);
    } else {
        parser_syntax_error(p, "'while'");
    }
    parser_expect_semicolon(p);
}

static void parse_switch(Parser *p, Hint hint)
{
    Stmt *stmt = parser_add_statement(p, STMT_SWITCH, p->token++->loc);
    stmt->hint = hint;
    parser_expect(p, TOKEN_LEFT_PAREN);
    stmt->expr = p->grammar->parse_selector(p);
    parser_close_header(p, false);
    if (!parser_at(p, TOKEN_LEFT_BRACE))
        parser_syntax_error(p, "'{'");

    SwitchState state = {stmt->expr->type, p->nesting + 1}, *outer = p->in_switch;
    bool breaks_switch = p->breaks_switch;
    p->in_switch = &state;
    p->breaks_switch = true;
    parse_substatement(p, &stmt->body, true);
    p->in_switch = outer;
    p->breaks_switch = breaks_switch;
}

static bool labels_value(const void *label, const void *value)
{
    return ((const Expr *)label)->value == value;
}

static void add_label(Parser *p, SwitchState *state, Expr *label)
{
    if (!expr_known(label) || label->type != state->type)
        return;
    uint32_t hash = hash_mix(0, label->value->id);
    const Expr *earlier = table_find(&state->labels, hash, labels_value, label->value);
    if (earlier) {
        parser_error_at(p, label->loc, DIAG_SWITCH, "duplicate case label %lld",
                        (long long)label->value->bits[0]);
        parser_note_at(p, earlier->loc, "the earlier one is here");
    } else {
        table_add(p->arena, &state->labels, hash, label);
    }
}

static void parse_label(Parser *p)
{
    const Token *word = p->token++;
    SwitchState *state = p->in_switch;
    const Type *selector = state ? state->type : TYPE_OF_ERROR;
    Expr *label = parser_keyword_of(p, word) == KW_CASE ? p->grammar->parse_case_label(p, selector) : NULL;
    if (!state || state->nesting != p->nesting) {
        parser_error_at(p, word->loc, DIAG_SWITCH, "'%s' must stand directly in a switch", word->name->text);
    } else if (label) {
        add_label(p, state, label);
    } else if (state->default_loc) {
        parser_error_at(p, word->loc, DIAG_SWITCH, "a switch has only one 'default'");
        parser_note_at(p, state->default_loc, "the earlier one is here");
    } else {
        state->default_loc = word->loc;
    }
    if (state)
        state->has_label = true;
    parser_add_statement(p, STMT_CASE, word->loc)->expr = label;
    if (parser_expect(p, TOKEN_COLON) && p->last_label_needs_statement && parser_at(p, TOKEN_RIGHT_BRACE))
        parser_error_at(p, word->loc, DIAG_SWITCH,
                        "the last label of a switch must be followed by a statement");
    p->is_lost = p->is_lost && parser_at(p, TOKEN_END);
}

static void parse_jump(Parser *p, Keyword keyword)
{
    const Token *word = p->token++;
    if (p->loop || (keyword == KW_BREAK && p->breaks_switch)) {
        parser_add_statement(p, keyword == KW_BREAK ? STMT_BREAK : STMT_CONTINUE, word->loc);
        if (keyword == KW_CONTINUE)
            p->loop->has_continue = true;
    } else {
        parser_error_at(p, word->loc, DIAG_JUMP, "'%s' is not in a loop%s", word->name->text,
                        keyword == KW_BREAK ? " or a switch" : "");
    }
    parser_expect_semicolon(p);
}

static void parse_compound(Parser *p)
{
    uint32_t mark = p->grammar->open_scope(p);
    parser_enter_nesting(p);
    parser_parse_statements(p);
    parser_leave_nesting(p);
    p->grammar->close_scope(p, mark);
}

static void skip_stray_else(Parser *p)
{
    /* Its `if` may be what has just been skipped. */
    if (p->token != p->resumed_at)
        parser_error_at(p, p->token->loc, DIAG_SYNTAX, "'else' without an 'if'");
    p->token++;
}

bool parser_parse_control_flow(Parser *p, Hint hint)
{
    Keyword keyword = parser_keyword_of(p, p->token);
    SwitchState *state = p->in_switch;
    if (state && !state->has_label && keyword != KW_CASE && keyword != KW_DEFAULT) {
        parser_error_at(p, p->token->loc, DIAG_SWITCH, "a switch must start with 'case' or 'default'");
        state->has_label = true;
    }
    switch (keyword) {
    case KW_IF: parse_if(p, hint); break;
    case KW_FOR:
    case KW_WHILE: parse_loop(p, hint); break;
    case KW_DO: parse_do(p, hint); break;
    case KW_SWITCH: parse_switch(p, hint); break;
    case KW_CASE:
    case KW_DEFAULT: parse_label(p); break;
    case KW_BREAK:
    case KW_CONTINUE: parse_jump(p, keyword); break;
    case KW_ELSE: skip_stray_else(p); break;
    default:
        if (!parser_at(p, TOKEN_LEFT_BRACE))
            return false;
        parse_compound(p);
    }
    return true;
}
