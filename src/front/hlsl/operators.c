/* The operators that only read their operands (HLSL specification, Expr). */
#include "front/hlsl/checker.h"

typedef enum Family { ARITHMETIC = 1, BITWISE, SHIFT, COMPARISON, LOGICAL } Family;

static const struct {
    uint16_t op;
    uint8_t family;
} binaries[TOKEN_KIND_COUNT] = {
    [TOKEN_PLUS] = {OP_ADD, ARITHMETIC},
    [TOKEN_MINUS] = {OP_SUB, ARITHMETIC},
    [TOKEN_STAR] = {OP_MUL, ARITHMETIC},
    [TOKEN_SLASH] = {OP_DIV, ARITHMETIC},
    [TOKEN_PERCENT] = {OP_MOD, ARITHMETIC},
    [TOKEN_AMPERSAND] = {OP_AND, BITWISE},
    [TOKEN_BAR] = {OP_OR, BITWISE},
    [TOKEN_CARET] = {OP_XOR, BITWISE},
    [TOKEN_SHIFT_LEFT] = {OP_SHL, SHIFT},
    [TOKEN_SHIFT_RIGHT] = {OP_SHR, SHIFT},
    [TOKEN_LESS] = {OP_LT, COMPARISON},
    [TOKEN_GREATER] = {OP_GT, COMPARISON},
    [TOKEN_LESS_EQUAL] = {OP_LE, COMPARISON},
    [TOKEN_GREATER_EQUAL] = {OP_GE, COMPARISON},
    [TOKEN_EQUAL_EQUAL] = {OP_EQ, COMPARISON},
    [TOKEN_BANG_EQUAL] = {OP_NE, COMPARISON},
    [TOKEN_AND_AND] = {OP_AND, LOGICAL},
    [TOKEN_OR_OR] = {OP_OR, LOGICAL},
};

static bool short_circuits(const Hlsl *h)
{
    return h->year >= 2021;
}

Value *hlsl_unary(Hlsl *h, TokenKind op, Loc loc, Value *operand)
{
    const char *text = token_kind_text(op);
    if (is_error(operand))
        return operand;
    Value *overloaded = hlsl_call_operator(h, text, loc, operand, NULL, 0);
    if (overloaded)
        return overloaded;
    if (!is_numeric(operand->type) || (op == TOKEN_TILDE && is_floating(operand->type->element)))
        return hlsl_fail(h, loc, DIAG_OPERANDS, "'%s' cannot be applied to '%s'", text,
                         hlsl_type_name(h, operand->type));
    if (op == TOKEN_TILDE && !hlsl_require_model(h, 40, loc, "'~'"))
        return hlsl_error(h, operand->type, loc);
    Element element = operand->type->element;
    operand = hlsl_convert_elements(h, operand,
                                    op == TOKEN_BANG          ? ELEMENT_BOOL
                                    : element == ELEMENT_BOOL ? ELEMENT_INT
                                                              : element);
    if (op != TOKEN_PLUS)
        operand = hlsl_map(h, op == TOKEN_MINUS ? OP_NEG : OP_NOT, operand->type, loc, &operand, 1);
    return hlsl_with_loc(h, operand, loc);
}

/* It has the sign of the dividend, where OP_MOD has that of the divisor. */
static Value *remainder_of_row(Hlsl *h, const void *user, const HlslType *type, Value *const *args)
{
    Loc loc = *(const Loc *)user;
    Value *quotient = hlsl_map(h, OP_DIV, type, loc, args, 2);
    if (is_floating(type->element))
        quotient = hlsl_map(h, OP_TRUNC, type, loc, &quotient, 1);
    Value *product = hlsl_map(h, OP_MUL, type, loc, (Value *[]){quotient, args[1]}, 2);
    return hlsl_map(h, OP_SUB, type, loc, (Value *[]){args[0], product}, 2);
}

static Value *compute(Hlsl *h, Op op, const HlslType *type, Loc loc, Value *args[2])
{
    Scalar scalar = hlsl_scalar(h, type->element)->core->scalar;
    const Constant *divisor = op == OP_DIV || op == OP_MOD ? expr_known(args[1]->expr) : NULL;
    for (uint32_t i = 0;
         divisor && divisor->kind == CONSTANT_NUMERIC && !is_floating(type->element) && i < divisor->count;
         i++) {
        if (divisor->bits[i])
            continue;
        if (h->is_fxc && expr_known(args[0]->expr))
            return hlsl_fail(h, loc, DIAG_DIVISION_BY_ZERO, "division by zero");
        warn_at(h, loc, DIAG_DIVISION_BY_ZERO, "division by zero");
        break;
    }
    if (op == OP_MOD && !is_unsigned(type->element))
        return hlsl_by_rows(h, type, loc, args, 2, remainder_of_row, &loc);
    /* Only the low bits of a shift's count matter. */
    if (op == OP_SHL || op == OP_SHR) {
        uint32_t bits = h->is_fxc ? 32 : scalar_bits(scalar);
        args[1] =
            hlsl_map(h, OP_AND, type, loc, (Value *[]){args[1], hlsl_number(h, type, bits - 1, loc)}, 2);
    }
    return hlsl_map(h, op, type, loc, args, 2);
}

static Value *short_circuit(Hlsl *h, TokenKind op, Loc loc, Value *left, Value *right)
{
    const HlslType *type = hlsl_scalar(h, ELEMENT_BOOL);
    if (left->type->count > 1 || right->type->count > 1) {
        error_at(h, loc, DIAG_OPERANDS, "in HLSL 2021 '%s' takes scalars; use %s(), or -HV 2018",
                 token_kind_text(op), op == TOKEN_AND_AND ? "and" : "or");
        return hlsl_error(h, &hlsl_error_type, loc);
    }
    Expr *args[] = {hlsl_condition(h, left), hlsl_condition(h, right)};
    Expr *expr = expr_new(h->arena, op == TOKEN_AND_AND ? EXPR_AND : EXPR_OR, type->core, loc, args, 2);
    expr_fold(h->pool, expr, binaries[op].op);
    return hlsl_value(h, expr, type);
}

/* A literal that is shifted by a variable has the first type that holds it. Under DXC's rules an unsigned
 * count makes it unsigned, unless it is negative. */
static Element shifted_element(Hlsl *h, Value *left, Value *right)
{
    if (!is_literal(left->type->element) || is_literal(right->type->element))
        return left->type->element;
    Element element = hlsl_concrete(h, left)->type->element;
    const Constant *known = left->type->count == 1 ? expr_known(left->expr) : NULL;
    bool follows_count =
        !h->is_fxc && right->type->element == ELEMENT_UINT && known && (int64_t)known->bits[0] >= 0;
    return follows_count ? MAX(element, ELEMENT_UINT) : element;
}

static Element working_element(Hlsl *h, Family family, const HlslType *common, Value *left, Value *right)
{
    Element element = family == SHIFT ? shifted_element(h, left, right) : common->element;
    if (family == LOGICAL)
        return ELEMENT_BOOL;
    return element == ELEMENT_BOOL && family != BITWISE ? ELEMENT_INT : element;
}

/* A float vector or matrix times a scalar is one operation. */
static bool scales(Op op, const HlslType *type, Value *left, Value *right)
{
    return op == OP_MUL && is_floating(type->element) && type->count > 1 &&
           (left->type->count == 1 || right->type->count == 1);
}

static Value *scale(Hlsl *h, const HlslType *type, Loc loc, Value *left, Value *right)
{
    Expr *args[] = {hlsl_convert_elements(h, left, type->element)->expr,
                    hlsl_convert_elements(h, right, type->element)->expr};
    Expr *expr = expr_new(h->arena, EXPR_OPERATION, type->core, loc, args, 2);
    expr->op = OP_SCALE;
    expr->flags |= left->type->count == 1 ? EXPR_IS_REVERSED : 0;
    expr_fold(h->pool, expr, OP_SCALE);
    return hlsl_value(h, expr, type);
}

Value *hlsl_binary(Hlsl *h, TokenKind token, Loc loc, Value *left, Value *right)
{
    const char *text = token_kind_text(token);
    Family family = binaries[token].family;
    Op op = binaries[token].op;
    if (is_error(left) || is_error(right))
        return hlsl_error(h, &hlsl_error_type, loc);
    Value *overloaded = hlsl_call_operator(h, text, loc, left, &right, 1);
    if (overloaded)
        return overloaded;
    bool are_numeric = is_numeric(left->type) && is_numeric(right->type);
    if (are_numeric && family == LOGICAL && short_circuits(h))
        return short_circuit(h, token, loc, left, right);
    const HlslType *type = are_numeric ? hlsl_common_type(h, left->type, right->type) : NULL;
    bool needs_integers = family == BITWISE || family == SHIFT;
    if (!type || (needs_integers && is_floating(type->element)))
        return hlsl_fail(h, loc, DIAG_OPERANDS, "'%s' cannot be applied to '%s' and '%s'", text,
                         hlsl_type_name(h, left->type), hlsl_type_name(h, right->type));
    type = hlsl_with_element(h, type, working_element(h, family, type, left, right));
    if (needs_integers && !hlsl_require_model(h, 40, loc, format_string(h->arena, "'%s'", text)))
        return hlsl_error(h, type, loc);
    if (scales(op, type, left, right))
        return scale(h, type, loc, left, right);
    /* An enum counts as its integer. */
    left = hlsl_with_type(h, left, hlsl_with_element(h, left->type, left->type->element));
    right = hlsl_with_type(h, right, hlsl_with_element(h, right->type, right->type->element));
    Value *args[] = {hlsl_coerce(h, left, type, "an operation"), hlsl_coerce(h, right, type, "an operation")};
    return compute(h, op, family == COMPARISON ? hlsl_with_element(h, type, ELEMENT_BOOL) : type, loc, args);
}

/* NULL after a message. */
static const HlslType *type_of_choice(Hlsl *h, Loc loc, Value *condition, Value *if_true, Value *if_false)
{
    const HlslType *a = if_true->type, *b = if_false->type, *type = a->plain == b->plain ? a : NULL;
    if (is_error(condition) || is_error(if_true) || is_error(if_false))
        return NULL;
    if (!is_numeric(condition->type)) {
        hlsl_condition(h, condition);
        return NULL;
    }
    if (!type && is_numeric(a) && is_numeric(b))
        type = hlsl_common_type(h, a, b);
    if (!type) {
        error_at(h, loc, DIAG_OPERANDS, "cannot choose between '%s' and '%s'", hlsl_type_name(h, a),
                 hlsl_type_name(h, b));
        return NULL;
    }
    if (is_numeric(type) && is_literal(type->element) && !expr_known(condition->expr))
        type = hlsl_with_element(
            h, type,
            MAX(hlsl_concrete(h, if_true)->type->element, hlsl_concrete(h, if_false)->type->element));
    if (condition->type->count == 1)
        return type;
    if (is_numeric(type) && type->count == 1)
        return hlsl_with_element(h, condition->type, type->element);
    if (is_numeric(type) && type->rows == condition->type->rows && type->columns == condition->type->columns)
        return type;
    error_at(h, loc, DIAG_OPERANDS, "a '%s' cannot choose the components of a '%s'",
             hlsl_type_name(h, condition->type), hlsl_type_name(h, type));
    return NULL;
}

static Value *choose(Hlsl *h, const HlslType *type, Loc loc, Value *condition, Value *if_true,
                     Value *if_false)
{
    Expr *args[] = {hlsl_condition(h, condition), hlsl_coerce(h, if_true, type, "a choice")->expr,
                    hlsl_coerce(h, if_false, type, "a choice")->expr};
    const Constant *known = expr_known(args[0]);
    if (known)
        return hlsl_value_at(h, args[known->bits[0] ? 1 : 2], type, loc);
    Expr *expr = expr_new(h->arena, EXPR_CONDITIONAL, type->core, loc, args, 3);
    expr_fold(h->pool, expr, OP_SELECT);
    return hlsl_value(h, expr, type);
}

Value *hlsl_select(Hlsl *h, Loc loc, Value *condition, Value *if_true, Value *if_false)
{
    const HlslType *type = type_of_choice(h, loc, condition, if_true, if_false);
    if (!type)
        return hlsl_error(h, &hlsl_error_type, loc);
    if (type->form == FORM_VOID)
        return choose(h, type, loc, condition, if_true, if_false);
    Value *args[] = {hlsl_convert_elements(h, condition, ELEMENT_BOOL),
                     hlsl_coerce(h, if_true, type, "a choice"), hlsl_coerce(h, if_false, type, "a choice")};
    if (condition->type->count > 1 || type->core->kind <= TYPE_VECTOR)
        return hlsl_map(h, OP_SELECT, type, loc, args, 3);
    Expr *setup = NULL;
    for (uint32_t i = 0; i < 3; i++)
        args[i] = hlsl_share(h, &setup, args[i]);
    return hlsl_after(h, setup, choose(h, type, loc, args[0], args[1], args[2]));
}

Value *hlsl_conditional(Hlsl *h, Loc loc, Value *condition, Value *if_true, Value *if_false)
{
    if (!short_circuits(h))
        return hlsl_select(h, loc, condition, if_true, if_false);
    if (is_numeric(condition->type) && condition->type->count > 1)
        return hlsl_fail(h, condition->loc, DIAG_OPERANDS,
                         "in HLSL 2021 the condition of '?:' is a scalar; use select(), or -HV 2018");
    const HlslType *type = type_of_choice(h, loc, condition, if_true, if_false);
    return type ? choose(h, type, loc, condition, if_true, if_false) : hlsl_error(h, &hlsl_error_type, loc);
}

Value *hlsl_sequence(Hlsl *h, Value *first, Value *second)
{
    return first->expr->value ? hlsl_read(h, second)
                              : hlsl_after(h, hlsl_read(h, first)->expr, hlsl_concrete(h, second));
}
