/* The grammar of expressions (GLSL 4.60, 5.1). */
#include "front/glsl/module.h"

/* As in `ubo.model`, where `model` is in a block that lacks its instance name. */
static bool seems_instance_name(const Token *name)
{
    const Symbol *member =
        name[1].kind == TOKEN_DOT && name[2].kind == TOKEN_NAME ? name[2].name->symbol : NULL;
    return member && member->kind == SYMBOL_MEMBER;
}

static NOINLINE Expr *name_expr(Checker *c, const Token *name)
{
    const char *text = name->name->text;
    Symbol *symbol = name->name->symbol ? name->name->symbol : builtin_symbol(c, name);
    if (!symbol && c->module)
        symbol = varying_symbol(c, name);
    if (symbol && symbol->kind == SYMBOL_FUNCTION && visible_symbol(c, name->name, false))
        symbol = visible_symbol(c, name->name, false);
    if (!symbol && (!word_row(c, name->name, WORD_FUNCTION) || awaits_name(c))) {
        report_undeclared(c, name, "name");
        if (!name->name->symbol && seems_instance_name(name))
            declare_error(c, name);
        return failed(c, name->loc);
    }
    switch (symbol ? symbol->kind : SYMBOL_FUNCTION) {
    case SYMBOL_FUNCTION:
        return fail_at(c, name->loc, DIAG_TYPE, "'%s' is a function; call it with (...)", text);
    case SYMBOL_BLOCK:
        return fail_at(c, name->loc, DIAG_TYPE, "'%s' names a block; use its instance name or its members",
                       text);
    case SYMBOL_SUBROUTINE_TYPE:
    case SYMBOL_TYPE:
        return is_error_type(symbol->kind == SYMBOL_TYPE ? symbol->type : TYPE_OF_VOID)
                   ? failed(c, name->loc)
                   : fail_at(c, name->loc, DIAG_TYPE, "'%s' is a type", text);
    case SYMBOL_TRANSPOSED:
        return operation(c, OP_TRANSPOSE, type_matrix(SCALAR_F32, 3, 4), name->loc,
                         (Expr *[]){expr_variable(c->arena, symbol->variable, name->loc)}, 1);
    case SYMBOL_VARIABLE:
    case SYMBOL_MEMBER:
        if (!is_error_type(symbol->variable->type) || symbol->variable->type->kind == TYPE_STRUCT) {
            Expr *expr = expr_variable(c->arena, symbol->variable, name->loc);
            return symbol->kind == SYMBOL_MEMBER ? member_expr(c, expr, symbol->number, name->loc) : expr;
        }
        break;
    default: break;
    }
    return failed(c, name->loc);
}

void parse_call_arguments(Checker *c)
{
    if (!expect(c, TOKEN_LEFT_PAREN))
        return;
    if (at(c, TOKEN_NAME) && c->token[1].kind == TOKEN_RIGHT_PAREN && name_is(c->token->name, "void"))
        c->token++;
    else if (!at(c, TOKEN_RIGHT_PAREN))
        do {
            Expr *arg = parse_assignment(c);
            vec_push(c->arena, &c->args, arg);
        } while (accept(c, TOKEN_COMMA));
    expect_closing(c, TOKEN_RIGHT_PAREN);
}

/* A function call or a constructor. */
static NOINLINE Expr *parse_call(Checker *c, bool is_constructor)
{
    const Token *name = c->token;
    const Type *type = NULL;
    if (is_constructor)
        type = parse_type(c);
    else
        c->token++;
    if (is_constructor && !at(c, TOKEN_LEFT_PAREN)) {
        syntax_error(c, "'(' after the type of a constructor");
        return failed(c, name->loc);
    }
    uint32_t first = c->args.count;
    vec_reserve(c->arena, &c->args, 1);
    parse_call_arguments(c);
    Expr **args = c->args.items + first;
    uint32_t count = c->args.count - first;
    c->args.count = first;
    if (type)
        return check_constructor(c, type, name->loc, args, count);
    if (keyword_of(c, name) == KW_NONUNIFORM)
        return check_nonuniform(c, name->loc, args, count);
    return check_call(c, name, args, count);
}

static Expr *parse_primary(Checker *c)
{
    const Token *token = c->token;
    Keyword keyword = keyword_of(c, token);
    if (token->kind == TOKEN_NUMBER)
        return check_number(c, c->token++);
    if (accept(c, TOKEN_LEFT_PAREN)) {
        Expr *inner = parse_expression(c);
        expect_closing(c, TOKEN_RIGHT_PAREN);
        return inner;
    }
    if (keyword != KW_STRUCT && starts_type(c, token))
        return parse_call(c, true);
    if (c->selectors.count && token->kind == TOKEN_NAME && token->name->symbol &&
        token->name->symbol->kind == SYMBOL_SUBROUTINE_UNIFORM)
        return parse_subroutine_use(c);
    if (token->kind == TOKEN_NAME && (!keyword || keyword == KW_NONUNIFORM))
        return token[1].kind == TOKEN_LEFT_PAREN || keyword ? parse_call(c, false) : name_expr(c, c->token++);
    if (keyword == KW_BOOLEAN) {
        const KeywordRow *row = word_row(c, c->token++->name, WORD_KEYWORD);
        return expr_value(c->arena, constant_integer(c->pool, TYPE_OF_BOOL, row->value), token->loc);
    }
    if (token->kind == TOKEN_STRING)
        return parse_string(c);
    /* A keyword that was wrongly declared as a name has been reported there. */
    if (keyword && token->name->symbol)
        return name_expr(c, c->token++);
    syntax_error(c, "an expression");
    return failed(c, token->loc);
}

static Expr *parse_field(Checker *c, Expr *base)
{
    const Token *name = c->token;
    if (!accept(c, TOKEN_NAME)) {
        syntax_error(c, "a member's name");
        return failed(c, name->loc);
    }
    if (!accept(c, TOKEN_LEFT_PAREN))
        return check_field(c, base, name);
    if (!name_is(name->name, "length")) {
        error_at(c, name->loc, DIAG_NO_MEMBER, "there is no method '%s'; the only one is 'length'",
                 name->name->text);
        c->is_lost = true;
    }
    if (token_is_word(c->token, "void"))
        c->token++;
    expect_closing(c, TOKEN_RIGHT_PAREN);
    return check_length(c, base, name->loc);
}

/* Each postfix operator counts as a level of nesting, as it deepens the tree. */
static Expr *parse_postfix(Checker *c)
{
    Expr *expr = parse_primary(c);
    uint32_t nesting = c->nesting;
    for (;; enter_nesting(c)) {
        const Token *op = c->token;
        if (accept(c, TOKEN_DOT)) {
            expr = parse_field(c, expr);
        } else if (accept(c, TOKEN_LEFT_BRACKET)) {
            Expr *index = parse_expression(c);
            expect_closing(c, TOKEN_RIGHT_BRACKET);
            expr = check_subscript(c, op->loc, expr, index);
        } else if (accept(c, TOKEN_PLUS_PLUS) || accept(c, TOKEN_MINUS_MINUS)) {
            expr = check_increment(c, op, expr, true);
        } else {
            c->nesting = nesting;
            return expr;
        }
    }
}

static Expr *parse_unary(Checker *c)
{
    const Token *op = c->token;
    if (op->kind < TOKEN_BANG || op->kind > TOKEN_MINUS)
        return parse_postfix(c);
    c->token++;
    enter_nesting(c);
    Expr *operand = parse_unary(c);
    leave_nesting(c);
    bool is_increment = op->kind == TOKEN_PLUS_PLUS || op->kind == TOKEN_MINUS_MINUS;
    return is_increment ? check_increment(c, op, operand, false) : check_unary(c, op, operand);
}

/* Takes the operators that bind tighter than `level`. */
static Expr *parse_binary(Checker *c, Expr *left, uint32_t level)
{
    while (binary_precedence[c->token->kind] > level) {
        const Token *op = c->token++;
        Expr *right = parse_unary(c);
        if (binary_precedence[c->token->kind] > binary_precedence[op->kind]) {
            enter_nesting(c);
            right = parse_binary(c, right, binary_precedence[op->kind]);
            leave_nesting(c);
        }
        left = check_binary(c, op, left, right);
    }
    return left;
}

Expr *parse_conditional(Checker *c)
{
    enter_nesting(c);
    Expr *expr = parse_binary(c, parse_unary(c), 0);
    Loc loc = c->token->loc;
    if (accept(c, TOKEN_QUESTION)) {
        c->control_depth++;
        Expr *if_true = parse_expression(c);
        expect(c, TOKEN_COLON);
        expr = check_conditional(c, loc, expr, if_true, parse_assignment(c));
        c->control_depth--;
    }
    leave_nesting(c);
    return expr;
}

Expr *parse_assignment(Checker *c)
{
    Expr *left = parse_conditional(c);
    if (c->token->kind < TOKEN_EQUAL || c->token->kind > TOKEN_CARET_EQUAL)
        return left;
    const Token *op = c->token++;
    enter_nesting(c);
    Expr *right = parse_assignment(c);
    leave_nesting(c);
    return check_assignment(c, op, left, right);
}

Expr *parse_expression(Checker *c)
{
    Expr *expr = parse_assignment(c);
    while (at(c, TOKEN_COMMA)) {
        Loc loc = c->token++->loc;
        expr = check_sequence(c, loc, expr, parse_assignment(c));
    }
    return expr;
}
