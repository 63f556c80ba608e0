/* Statements (GLSL 4.60, chapter 6). */
#include "front/glsl/checker.h"

struct SwitchState {
    const Type *type;
    uint32_t nesting; /* Its labels stand at this level. */
    Table labels;
    Loc default_loc;
    bool has_label;
};

static void parse_statement(Checker *c);

Stmt *add_statement(Checker *c, StmtKind kind, Loc loc)
{
    Stmt *stmt = NEW(c->arena, Stmt);
    stmt->kind = (uint8_t)kind;
    stmt->loc = loc;
    *c->tail = stmt;
    c->tail = &stmt->next;
    return stmt;
}

void parse_statements(Checker *c)
{
    const Token *open = c->token++;
    c->is_lost = false;
    while (!at(c, TOKEN_RIGHT_BRACE) && !at(c, TOKEN_END)) {
        const Token *start = c->token;
        parse_statement(c);
        if (c->token == start)
            skip_token(c);
    }
    begin_statement(c);
    bool was_lost = c->is_lost;
    if (!expect(c, TOKEN_RIGHT_BRACE) && !was_lost)
        diag_note(c->context, open->loc, "to match this '{'");
}

/* The statement under an `if` or a loop, into `list`. Its braces open no further scope or level. */
static void parse_substatement(Checker *c, Stmt **list, bool has_own_scope)
{
    Stmt **outer = c->tail;
    ScopeMark mark = has_own_scope ? open_scope(c) : (ScopeMark){0};
    c->tail = list;
    c->control_depth++;
    enter_nesting(c);
    if (at(c, TOKEN_LEFT_BRACE))
        parse_statements(c);
    else
        parse_statement(c);
    begin_statement(c);
    leave_nesting(c);
    c->control_depth--;
    c->tail = outer;
    if (has_own_scope)
        close_scope(c, mark);
}

static Expr *parse_parenthesized(Checker *c)
{
    expect(c, TOKEN_LEFT_PAREN);
    return parse_expression(c);
}

static Expr *parse_condition(Checker *c)
{
    Expr *condition = check_condition(c, parse_parenthesized(c));
    close_header(c, false);
    return condition;
}

/* A chain of `else if` is followed in a loop, so its length is no nesting. */
static void parse_if(Checker *c, Hint hint)
{
    Stmt **after = NULL;
    for (;;) {
        Stmt *stmt = add_statement(c, STMT_IF, c->token++->loc);
        after = after ? after : c->tail;
        stmt->hint = hint;
        stmt->expr = parse_condition(c);
        parse_substatement(c, &stmt->body, true);
        if (keyword_of(c, c->token) != KW_ELSE)
            break;
        c->token++;
        c->tail = &stmt->other;
        if (keyword_of(c, c->token) != KW_IF) {
            parse_substatement(c, &stmt->other, true);
            break;
        }
    }
    c->tail = after;
}

static void parse_loop_body(Checker *c, Stmt *loop, bool has_own_scope)
{
    Stmt *outer = c->loop;
    bool breaks_switch = c->breaks_switch;
    c->loop = loop;
    c->breaks_switch = false;
    parse_substatement(c, &loop->body, has_own_scope);
    c->loop = outer;
    c->breaks_switch = breaks_switch;
}

static void parse_loop_condition(Checker *c, Stmt *loop)
{
    Stmt **outer = c->tail;
    c->tail = &loop->other;
    loop->expr =
        check_condition(c, starts_declaration(c) ? parse_condition_declaration(c) : parse_expression(c));
    c->tail = outer;
}

/* What has no value, such as a sampler, may be named to no effect but that of its subscripts. */
static void evaluate_for_effect(Checker *c, Expr *expr, Loc loc)
{
    if (expr->kind == EXPR_VARIABLE && type_is_block(expr->type) && c->has[F_WEBGL])
        as_value(c, expr);
    if (expr->kind != EXPR_VARIABLE && !(expr->type->holds & (HOLDS_OPAQUE | HOLDS_UNSIZED))) {
        add_statement(c, STMT_EXPRESSION, loc)->expr = as_value(c, expr);
        return;
    }
    for (uint32_t i = 0; i < expr->count; i++)
        evaluate_for_effect(c, expr->args[i], loc);
}

/* `x = 1;` or `x;` of an unknown name is most often a declaration that lacks its type. */
static bool seems_to_declare(Checker *c, const Token *name)
{
    const Token *next = after_sizes(name + 1);
    return !keyword_of(c, name) && !name->name->word &&
           (next->kind == TOKEN_EQUAL || next->kind == TOKEN_SEMICOLON || next->kind == TOKEN_COMMA);
}

/* Up to the semicolon. */
static void parse_expression_statement(Checker *c)
{
    const Token *start = c->token;
    if (at(c, TOKEN_NAME) && !start->name->symbol && seems_to_declare(c, start)) {
        report_undeclared(c, start, "name");
        if (!start->name->symbol)
            declare_unchecked(c, start->name, SYMBOL_ERROR, start->loc);
    }
    if (!at(c, TOKEN_SEMICOLON))
        evaluate_for_effect(c, parse_expression(c), start->loc);
}

/* GLSL 4.60, 6.3: the body of a `for` or `while` shares the scope of its header. */
static void parse_loop(Checker *c, Hint hint)
{
    bool is_for = keyword_of(c, c->token) == KW_FOR;
    Loc loc = c->token++->loc;
    ScopeMark mark = open_scope(c);
    Stmt **start = c->tail;
    expect(c, TOKEN_LEFT_PAREN);
    if (is_for && starts_declaration(c))
        parse_loop_declaration(c);
    else if (is_for)
        parse_expression_statement(c);
    if (is_for)
        expect(c, TOKEN_SEMICOLON);

    Stmt *loop = add_statement(c, STMT_LOOP, loc);
    loop->hint = hint;
    if (!c->is_lost && (!is_for || !at(c, TOKEN_SEMICOLON)))
        parse_loop_condition(c, loop);
    if (!c->is_lost && is_for && expect(c, TOKEN_SEMICOLON) && !at(c, TOKEN_RIGHT_PAREN))
        loop->step = as_value(c, parse_expression(c));
    appendix_a_loop(c, loop, is_for ? *start : NULL);
    close_header(c, is_for);
    parse_loop_body(c, loop, false);
    close_scope(c, mark);
}

static void parse_do(Checker *c, Hint hint)
{
    Stmt *loop = add_statement(c, STMT_DO, c->token++->loc);
    loop->hint = hint;
    appendix_a_loop(c, loop, NULL);
    parse_loop_body(c, loop, true);
    if (keyword_of(c, c->token) == KW_WHILE) {
        c->token++;
        loop->expr = parse_condition(c);
    } else {
        syntax_error(c, "'while'");
    }
    expect_semicolon(c);
}

static void parse_switch(Checker *c, Hint hint)
{
    Stmt *stmt = add_statement(c, STMT_SWITCH, c->token++->loc);
    stmt->hint = hint;
    stmt->expr = as_value(c, parse_parenthesized(c));
    const Type *type = stmt->expr->type;
    if (!is_error_type(type) && (type->kind != TYPE_SCALAR || !type_is_of(type, SCALARS_INTEGER))) {
        error_at(c, stmt->expr->loc, DIAG_SWITCH, "a switch needs an integer, not '%s'", type_name(c, type));
        type = TYPE_OF_ERROR;
    } else if (is_storage_only(c, type)) {
        refuse_storage_only(c, type, stmt->expr->loc);
        type = TYPE_OF_ERROR;
    }
    close_header(c, false);
    if (!at(c, TOKEN_LEFT_BRACE))
        syntax_error(c, "'{'");

    SwitchState state = {type, c->nesting + 1}, *outer = c->in_switch;
    bool breaks_switch = c->breaks_switch;
    c->in_switch = &state;
    c->breaks_switch = true;
    parse_substatement(c, &stmt->body, true);
    c->in_switch = outer;
    c->breaks_switch = breaks_switch;
}

static bool labels_value(const void *label, const void *value)
{
    return ((const Expr *)label)->value == value;
}

static Expr *check_label(Checker *c, SwitchState *state, Expr *label)
{
    int64_t value;
    if (!constant_integer_value(c, label, "a case label", &value) || is_error_type(state->type))
        return label;
    /* Whichever of the two is converted, the bits that are compared are the same. */
    bool converts = converts_implicitly(c, label->type, state->type) ||
                    (converts_implicitly(c, state->type, label->type) &&
                     scalar_bits(state->type->scalar) == scalar_bits(label->type->scalar));
    label = converts ? convert_scalars(c, label, state->type->scalar)
                     : coerce(c, label, state->type, "a case label");
    if (!label->value)
        return label;
    uint32_t hash = hash_mix(0, label->value->id);
    const Expr *earlier = table_find(&state->labels, hash, labels_value, label->value);
    if (earlier) {
        error_at(c, label->loc, DIAG_SWITCH, "duplicate case label %lld", (long long)value);
        note_at(c, earlier->loc, "the earlier one is here");
    } else {
        table_add(c->arena, &state->labels, hash, label);
    }
    return label;
}

static void parse_label(Checker *c)
{
    const Token *word = c->token++;
    SwitchState *state = c->in_switch;
    Expr *label = keyword_of(c, word) == KW_CASE ? as_value(c, parse_expression(c)) : NULL;
    if (!state || state->nesting != c->nesting) {
        error_at(c, word->loc, DIAG_SWITCH, "'%s' must stand directly in a switch", word->name->text);
    } else if (label) {
        label = check_label(c, state, label);
    } else if (state->default_loc) {
        error_at(c, word->loc, DIAG_SWITCH, "a switch has only one 'default'");
        note_at(c, state->default_loc, "the earlier one is here");
    } else {
        state->default_loc = word->loc;
    }
    if (state)
        state->has_label = true;
    add_statement(c, STMT_CASE, word->loc)->expr = label;
    if (expect(c, TOKEN_COLON) && (c->is_es || !is_vulkan(c)) && at(c, TOKEN_RIGHT_BRACE))
        error_at(c, word->loc, DIAG_SWITCH, "the last label of a switch must be followed by a statement");
    c->is_lost = c->is_lost && at(c, TOKEN_END);
}

static void parse_return(Checker *c)
{
    Stmt *stmt = add_statement(c, STMT_RETURN, c->token++->loc);
    const Routine *routine = c->routine;
    c->has_return = true;
    if (at(c, TOKEN_SEMICOLON) || at(c, TOKEN_RIGHT_BRACE)) {
        if (routine->result != TYPE_OF_VOID && !is_error_type(routine->result))
            error_at(c, stmt->loc, DIAG_RETURN, "'%s' must return a '%s'", routine->name,
                     type_name(c, routine->result));
    } else if (routine->result != TYPE_OF_VOID) {
        Expr *value = parse_expression(c);
        if (value->type != routine->result && !c->is_es && converts_implicitly(c, value->type, routine->result))
            require_in_opengl(c, F_420PACK, value->loc, "converting a returned value");
        stmt->expr = coerce(c, value, routine->result, "a return");
    } else if (!expr_is_error(parse_expression(c))) {
        error_at(c, stmt->loc, DIAG_RETURN, "'%s' is void and cannot return a value", routine->name);
    }
    expect_semicolon(c);
}

static void parse_jump(Checker *c, Keyword keyword)
{
    const Token *word = c->token++;
    if (keyword == KW_OPERATION) {
        const KeywordRow *row = word_row(c, word->name, WORD_KEYWORD);
        require_stage(c, row->stages, word->loc, format_string(c->arena, "'%s'", row->name));
        add_statement(c, STMT_EXPRESSION, word->loc)->expr =
            operation(c, row->value, TYPE_OF_VOID, word->loc, NULL, 0);
    } else if (c->loop || (keyword == KW_BREAK && c->breaks_switch)) {
        add_statement(c, keyword == KW_BREAK ? STMT_BREAK : STMT_CONTINUE, word->loc);
        if (keyword == KW_CONTINUE)
            c->loop->has_continue = true;
    } else {
        error_at(c, word->loc, DIAG_JUMP, "'%s' is not in a loop%s", word->name->text,
                 keyword == KW_BREAK ? " or a switch" : "");
    }
    expect_semicolon(c);
}

static void parse_compound(Checker *c)
{
    ScopeMark mark = open_scope(c);
    enter_nesting(c);
    parse_statements(c);
    leave_nesting(c);
    close_scope(c, mark);
}

static Hint parse_statement_attributes(Checker *c)
{
    Loc loc = c->token->loc;
    Hint hint = parse_attributes(c, false);
    Keyword keyword = keyword_of(c, c->token);
    bool is_loop = keyword == KW_FOR || keyword == KW_WHILE || keyword == KW_DO;
    bool is_branch = keyword == KW_IF || keyword == KW_SWITCH;
    if (!hint || (hint >= HINT_FLATTEN ? is_branch : is_loop))
        return hint;
    if (!c->is_lost)
        diag_warning(c->context, loc, DIAG_ATTRIBUTE, "this attribute is for %s, and is ignored",
                     hint >= HINT_FLATTEN ? "'if' and 'switch'" : "loops");
    return HINT_NONE;
}

static void skip_stray_else(Checker *c)
{
    /* Its `if` may be what has just been skipped. */
    if (c->token != c->resumed_at)
        error_at(c, c->token->loc, DIAG_SYNTAX, "'else' without an 'if'");
    c->token++;
}

static void parse_statement(Checker *c)
{
    begin_statement(c);
    Hint hint = at(c, TOKEN_LEFT_BRACKET) ? parse_statement_attributes(c) : HINT_NONE;
    Keyword keyword = keyword_of(c, c->token);
    SwitchState *state = c->in_switch;
    if (state && !state->has_label && keyword != KW_CASE && keyword != KW_DEFAULT) {
        error_at(c, c->token->loc, DIAG_SWITCH, "a switch must start with 'case' or 'default'");
        state->has_label = true;
    }
    switch (keyword) {
    case KW_IF: parse_if(c, hint); break;
    case KW_FOR:
    case KW_WHILE: parse_loop(c, hint); break;
    case KW_DO: parse_do(c, hint); break;
    case KW_SWITCH: parse_switch(c, hint); break;
    case KW_CASE:
    case KW_DEFAULT: parse_label(c); break;
    case KW_RETURN: parse_return(c); break;
    case KW_BREAK:
    case KW_CONTINUE:
    case KW_OPERATION: parse_jump(c, keyword); break;
    case KW_ELSE: skip_stray_else(c); break;
    default:
        if (at(c, TOKEN_LEFT_BRACE)) {
            parse_compound(c);
        } else if (starts_declaration(c)) {
            parse_declaration(c);
        } else {
            parse_expression_statement(c);
            expect_semicolon(c);
        }
    }
}
