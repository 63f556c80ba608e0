/* Statements (GLSL 4.60, chapter 6), and all else that the shared parser asks of GLSL. */
#include "front/glsl/module.h"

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
    if (at(c, TOKEN_NAME) && !start->name->symbol && seems_to_declare(c, start) &&
        !(c->module && varying_symbol(c, start))) {
        report_undeclared(c, start, "name");
        if (!start->name->symbol)
            declare_error(c, start);
    }
    if (!at(c, TOKEN_SEMICOLON))
        evaluate_for_effect(c, parse_expression(c), start->loc);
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
        if (value->type != routine->result && !c->is_es &&
            converts_implicitly(c, value->type, routine->result))
            require_in_opengl(c, F_420PACK, value->loc, "converting a returned value");
        stmt->expr = coerce(c, value, routine->result, "a return");
    } else if (!expr_is_error(parse_expression(c))) {
        error_at(c, stmt->loc, DIAG_RETURN, "'%s' is void and cannot return a value", routine->name);
    }
    expect_semicolon(c);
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
    warn_at(c, loc, DIAG_ATTRIBUTE, "this attribute is for %s, and is ignored",
            hint >= HINT_FLATTEN ? "'if' and 'switch'" : "loops");
    return HINT_NONE;
}

static void parse_operation(Checker *c)
{
    const Token *word = c->token++;
    const KeywordRow *row = word_row(c, word->name, WORD_KEYWORD);
    require_stage(c, stage_sets[row->stages], word->loc, quote(c, row->name));
    add_statement(c, STMT_EXPRESSION, word->loc)->expr =
        operation(c, row->value, TYPE_OF_VOID, word->loc, NULL, 0);
    expect_semicolon(c);
}

static void parse_statement(Parser *p)
{
    Checker *c = (Checker *)p;
    begin_statement(c);
    if (parse_control_flow(c, at(c, TOKEN_LEFT_BRACKET) ? parse_statement_attributes(c) : HINT_NONE))
        return;
    Keyword keyword = keyword_of(c, c->token);
    if (keyword == KW_RETURN) {
        parse_return(c);
    } else if (keyword == KW_OPERATION) {
        parse_operation(c);
    } else if (starts_declaration(c)) {
        parse_declaration(c);
    } else if (!c->module || !parse_passthrough(c)) {
        parse_expression_statement(c);
        expect_semicolon(c);
    }
}

static void parse_loop_start(Parser *p)
{
    Checker *c = (Checker *)p;
    if (starts_declaration(c))
        parse_loop_declaration(c);
    else
        parse_expression_statement(c);
}

static Expr *parse_condition(Parser *p, bool may_declare)
{
    Checker *c = (Checker *)p;
    bool declares = may_declare && starts_declaration(c);
    return check_condition(c, declares ? parse_condition_declaration(c) : parse_expression(c));
}

static Expr *parse_value(Parser *p)
{
    return as_value((Checker *)p, parse_expression((Checker *)p));
}

static Expr *parse_selector(Parser *p)
{
    Checker *c = (Checker *)p;
    Expr *selector = parse_value(p);
    const Type *type = selector->type;
    if (!is_error_type(type) && !is_integer_scalar(type))
        return fail_at(c, selector->loc, DIAG_SWITCH, "a switch needs an integer, not '%s'",
                       type_name(c, type));
    if (!is_storage_only(c, type))
        return selector;
    refuse_storage_only(c, type, selector->loc);
    return failed(c, selector->loc);
}

static Expr *parse_case_label(Parser *p, const Type *selector)
{
    Checker *c = (Checker *)p;
    Expr *label = parse_value(p);
    int64_t value;
    if (!c->in_switch || !constant_integer_value(c, label, "a case label", &value) || is_error_type(selector))
        return label;
    /* Whichever of the two is converted, the bits that are compared are the same. */
    bool converts = converts_implicitly(c, label->type, selector) ||
                    (converts_implicitly(c, selector, label->type) &&
                     scalar_bits(selector->scalar) == scalar_bits(label->type->scalar));
    return converts ? convert_scalars(c, label, selector->scalar)
                    : coerce(c, label, selector, "a case label");
}

static void check_loop(Parser *p, Stmt *loop, Stmt *start)
{
    appendix_a_loop((Checker *)p, loop, start);
}

static Keyword classify(Parser *p, Name *name)
{
    const KeywordRow *row = parser_word_row(p, name, WORD_KEYWORD);
    return row ? keyword_here((Checker *)p, row) : KW_NONE;
}

static void before_statement(Parser *p)
{
    apply_directives((Checker *)p);
}

static void skipped_name(Parser *p, const Token *name)
{
    declare_error((Checker *)p, name);
}

static uint32_t enter_scope(Parser *p)
{
    return open_scope((Checker *)p);
}

static void leave_scope(Parser *p, uint32_t mark)
{
    close_scope((Checker *)p, mark);
}

/* A reserved word, or a keyword of another version. */
static bool explain_name(Parser *p, const Token *name)
{
    const KeywordRow *row = parser_word_row(p, name->name, WORD_KEYWORD);
    if (!row || parser_keyword_of(p, name) != KW_RESERVED)
        return false;
    report_undeclared((Checker *)p, name, "name");
    return true;
}

static const WordTable *const word_tables[] = {[WORD_KEYWORD] = &keyword_table,
                                               [WORD_FUNCTION] = &function_table,
                                               [WORD_VARIABLE] = &variable_table,
                                               [WORD_CONSTANT] = &constant_table,
                                               NULL};

const Grammar glsl_grammar = {
    .tables = word_tables,
    .keyword_here = classify,
    .before_statement = before_statement,
    .skipped_name = skipped_name,
    .open_scope = enter_scope,
    .close_scope = leave_scope,
    .parse_statement = parse_statement,
    .parse_loop_start = parse_loop_start,
    .parse_condition = parse_condition,
    .parse_step = parse_value,
    .parse_selector = parse_selector,
    .parse_case_label = parse_case_label,
    .check_loop = check_loop,
    .explain_name = explain_name,
};
