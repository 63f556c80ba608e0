/* The types of operators (GLSL 4.60, 5.8 to 5.10). */
#include "front/glsl/checker.h"

enum { SCALARS_ARITHMETIC = SCALARS_INTEGER | SCALARS_FLOAT };

/* A comparison is spelled out component by component. */
enum { MOST_COMPARED = 1 << 18 };

typedef struct Operator {
    uint16_t op;      /* Op */
    uint16_t scalars; /* What its operands may be made of. */
} Operator;

#define WITH_ASSIGNMENT(token, op, scalars) \
    [TOKEN_##token] = {op, scalars}, [TOKEN_##token##_EQUAL] = {op, scalars}

static const Operator operators[TOKEN_KIND_COUNT] = {
    WITH_ASSIGNMENT(PLUS, OP_ADD, SCALARS_ARITHMETIC),
    WITH_ASSIGNMENT(MINUS, OP_SUB, SCALARS_ARITHMETIC),
    WITH_ASSIGNMENT(STAR, OP_MUL, SCALARS_ARITHMETIC),
    WITH_ASSIGNMENT(SLASH, OP_DIV, SCALARS_ARITHMETIC),
    WITH_ASSIGNMENT(PERCENT, OP_MOD, SCALARS_INTEGER),
    WITH_ASSIGNMENT(SHIFT_LEFT, OP_SHL, SCALARS_INTEGER),
    WITH_ASSIGNMENT(SHIFT_RIGHT, OP_SHR, SCALARS_INTEGER),
    WITH_ASSIGNMENT(AMPERSAND, OP_AND, SCALARS_INTEGER),
    WITH_ASSIGNMENT(BAR, OP_OR, SCALARS_INTEGER),
    WITH_ASSIGNMENT(CARET, OP_XOR, SCALARS_INTEGER),
    [TOKEN_LESS] = {OP_LT, SCALARS_ARITHMETIC},
    [TOKEN_LESS_EQUAL] = {OP_LE, SCALARS_ARITHMETIC},
    [TOKEN_GREATER] = {OP_GT, SCALARS_ARITHMETIC},
    [TOKEN_GREATER_EQUAL] = {OP_GE, SCALARS_ARITHMETIC},
    [TOKEN_EQUAL_EQUAL] = {OP_SAME},
    [TOKEN_BANG_EQUAL] = {OP_DIFFERENT},
    [TOKEN_AND_AND] = {OP_AND, SCALARS_BOOL},
    [TOKEN_OR_OR] = {OP_OR, SCALARS_BOOL},
    [TOKEN_XOR_XOR] = {OP_XOR, SCALARS_BOOL},
    [TOKEN_PLUS_PLUS] = {OP_ADD, SCALARS_ARITHMETIC},
    [TOKEN_MINUS_MINUS] = {OP_SUB, SCALARS_ARITHMETIC},
    [TOKEN_BANG] = {OP_NOT, SCALARS_BOOL},
    [TOKEN_TILDE] = {OP_NOT, SCALARS_INTEGER},
};

static bool fits(const Checker *c, Operator row, const Type *type)
{
    bool needs_scalar = row.scalars == SCALARS_BOOL || op_info[row.op].shape == SHAPE_COMPARE;
    return type_is_of(type, row.scalars & c->scalars) && (!needs_scalar || type->kind == TYPE_SCALAR);
}

static const char *operand_advice(Checker *c, const Token *op, const Type *left, const Type *right)
{
    uint32_t holds = left->holds | right->holds;
    Op meaning = operators[op->kind].op;
    if (!type_is_numeric(left) || !type_is_numeric(right))
        return holds & HOLDS_SPECIALIZED ? "; the length is a specialization constant" : "";
    if (is_storage_only(c, left) || is_storage_only(c, right))
        return "; arithmetic on this type needs GL_EXT_shader_explicit_arithmetic_types";
    if (meaning == OP_MOD && holds & SCALARS_FLOAT)
        return "; use mod() for floats";
    if (op_info[meaning].shape == SHAPE_COMPARE && (left->kind == TYPE_VECTOR || right->kind == TYPE_VECTOR))
        return "; compare vectors with lessThan() and its kin";
    return left->scalar != right->scalar && c->is_es ? "; GLSL ES converts nothing implicitly" : "";
}

static Expr *refuse_operands(Checker *c, const Token *op, const Expr *left, const Expr *right)
{
    if (is_error_type(left->type) || is_error_type(right->type))
        return failed(c, op->loc);
    const char *types = left == right ? format_string(c->arena, "operand '%s'", type_name(c, left->type))
                                      : format_string(c->arena, "operands '%s' and '%s'",
                                                      type_name(c, left->type), type_name(c, right->type));
    return fail_at(c, op->loc, DIAG_OPERANDS, "invalid %s for '%s'%s", types, token_kind_text(op->kind),
                   operand_advice(c, op, left->type, right->type));
}

/* Early versions reserve the operators that are only for integers. */
static void require_operator(Checker *c, const Token *op)
{
    if (!c->has[F_INTEGER_OPERATORS] && operators[op->kind].scalars == SCALARS_INTEGER)
        require(c, F_INTEGER_OPERATORS, op->loc, quote(c, token_kind_text(op->kind)));
}

/* GLSL 1.10 cannot take an array as a whole, and GLSL ES 1.00 not even a struct that holds one (5.7). */
static void require_whole_arrays(Checker *c, const Type *type, TokenKind op, Loc loc)
{
    if (!c->has[F_ARRAY_VALUES] && (c->is_es ? type->holds & HOLDS_ARRAY : type->kind == TYPE_ARRAY))
        require(c, F_ARRAY_VALUES, loc,
                format_string(c->arena, "'%s' on %s", op == TOKEN_QUESTION ? "?:" : token_kind_text(op),
                              type->kind == TYPE_ARRAY ? "an array" : "a struct that holds an array"));
}

Expr *check_unary(Checker *c, const Token *op, Expr *operand)
{
    operand = as_value(c, operand);
    if (!fits(c, operators[op->kind], operand->type))
        return refuse_operands(c, op, operand, operand);
    require_operator(c, op);
    if (op->kind != TOKEN_PLUS)
        return operation(c, op->kind == TOKEN_MINUS ? OP_NEG : OP_NOT, operand->type, op->loc, &operand, 1);
    return copy_of(c, operand, op->loc);
}

/* Converts one operand's components to the other's, if that can be done. */
static bool unify_scalars(Checker *c, Expr **left, Expr **right)
{
    const Type *a = (*left)->type, *b = (*right)->type;
    if (a->scalar == b->scalar)
        return true;
    Scalar common = MAX(a->scalar, b->scalar);
    /* An integer and a float too narrow for it meet at a wider float. */
    while (common < SCALAR_F64 && scalar_in(common, SCALARS_FLOAT) &&
           scalar_bits(common) < scalar_bits(MIN(a->scalar, b->scalar)))
        common++;
    if (!converts_implicitly(c, a, type_with_scalar(a, common)) ||
        !converts_implicitly(c, b, type_with_scalar(b, common)))
        return false;
    *left = convert_scalars(c, *left, common);
    *right = convert_scalars(c, *right, common);
    return true;
}

static bool unify_types(Checker *c, Expr **left, Expr **right)
{
    const Type *a = (*left)->type, *b = (*right)->type;
    return a == b || (type_is_numeric(a) && type_is_numeric(b) && a->rows == b->rows &&
                      a->columns == b->columns && unify_scalars(c, left, right));
}

static Expr *widen(Checker *c, Expr *operand, const Type *shape)
{
    const Type *type = type_with_scalar(shape, operand->type->scalar);
    return operand->type == type ? operand : operation(c, OP_SPLAT, type, operand->loc, &operand, 1);
}

/* An operation whose operands have been converted, but which is not yet in the tree. */
typedef struct Binary {
    Op op;
    const Type *type; /* NULL if the operands do not fit. */
    Expr *args[2];
} Binary;

static const Type *product_type(const Type *left, const Type *right)
{
    if (left->kind == TYPE_VECTOR)
        return left->rows == right->rows ? type_vector(left->scalar, right->columns) : NULL;
    return left->columns == right->rows ? type_matrix(left->scalar, right->columns, left->rows) : NULL;
}

static Binary type_arithmetic(Checker *c, Operator row, Expr *left, Expr *right)
{
    Op op = row.op;
    bool is_shift = op == OP_SHL || op == OP_SHR;
    if (!type_is_of(left->type, row.scalars) || !type_is_of(right->type, row.scalars) ||
        (!is_shift && !unify_scalars(c, &left, &right)) || !fits(c, row, left->type) ||
        !fits(c, row, right->type))
        return (Binary){0};

    const Type *a = left->type, *b = right->type;
    if (a->kind != TYPE_SCALAR && b->kind != TYPE_SCALAR) {
        if (op == OP_MUL && (a->kind == TYPE_MATRIX || b->kind == TYPE_MATRIX))
            return (Binary){OP_MATMUL, product_type(a, b), {left, right}};
        return (Binary){op, a->rows == b->rows && a->columns == b->columns ? a : NULL, {left, right}};
    }
    if (op_info[op].shape == SHAPE_COMPARE)
        return (Binary){op, TYPE_OF_BOOL, {left, right}};
    const Type *type = a->kind == TYPE_SCALAR && !is_shift ? b : a;
    if (is_shift && b->rows > a->rows)
        return (Binary){0};
    if (op == OP_MUL && a != b && type_is_of(type, SCALARS_FLOAT))
        return (Binary){OP_SCALE, type, {left, right}};
    return (Binary){op, type, {widen(c, left, type), widen(c, right, type)}};
}

/* GL_EXT_buffer_reference2: a reference moves in steps of its block's size. NULL if it cannot. */
static Expr *reference_step(Checker *c, const Type *reference, Loc loc)
{
    const Type *block = reference->element;
    if (!require(c, F_EXT_buffer_reference2, loc, "arithmetic on a reference"))
        return NULL;
    if (!block->length || block->holds & HOLDS_UNSIZED) {
        error_at(c, loc, DIAG_OPERANDS, "block '%s' has no fixed size to step by", block->record->name);
        return NULL;
    }
    uint64_t size = round_up(layout_extent(block, (Layout){block->record->packing}).size,
                             block->record->reference_alignment);
    return expr_value(c->arena, constant_integer(c->pool, type_scalar(SCALAR_I64), (int64_t)size), loc);
}

static Expr *reference_offset(Checker *c, const Type *reference, Expr *count, Loc loc)
{
    Expr *step = reference_step(c, reference, loc);
    if (!step)
        return expr_error(c->arena, type_scalar(SCALAR_I64), loc);
    return operation(c, OP_MUL, step->type, loc, (Expr *[]){convert_scalars(c, count, SCALAR_I64), step}, 2);
}

static Expr *address_of(Checker *c, Expr *reference)
{
    return operation(c, OP_BITCAST, type_scalar(SCALAR_I64), reference->loc, &reference, 1);
}

Expr *move_reference(Checker *c, Op op, Expr *left, Expr *right, Loc loc)
{
    bool is_left = left->type->kind == TYPE_REFERENCE;
    const Type *type = (is_left ? left : right)->type;
    Expr *args[2] = {is_left ? address_of(c, left) : reference_offset(c, type, left, loc),
                     is_left ? reference_offset(c, type, right, loc) : address_of(c, right)};
    Expr *address = operation(c, op, args[0]->type, loc, args, 2);
    return operation(c, OP_BITCAST, type, loc, &address, 1);
}

static Expr *check_reference_arithmetic(Checker *c, const Token *op, Expr *left, Expr *right)
{
    Op meaning = operators[op->kind].op;
    if ((meaning == OP_ADD && is_integer_scalar(left->type)) ||
        ((meaning == OP_ADD || meaning == OP_SUB) && is_integer_scalar(right->type)))
        return move_reference(c, meaning, left, right, op->loc);
    if (meaning != OP_SUB || left->type != right->type)
        return refuse_operands(c, op, left, right);
    Expr *step = reference_step(c, left->type, op->loc);
    if (!step)
        return expr_error(c->arena, type_scalar(SCALAR_I64), op->loc);
    Expr *bytes =
        operation(c, OP_SUB, step->type, op->loc, (Expr *[]){address_of(c, left), address_of(c, right)}, 2);
    return operation(c, OP_DIV, step->type, op->loc, (Expr *[]){bytes, step}, 2);
}

static bool has_plain_values(const Type *type)
{
    return type->kind <= TYPE_REFERENCE && !(type->holds & (HOLDS_OPAQUE | HOLDS_SPECIALIZED));
}

static Expr *check_equality(Checker *c, const Token *op, Expr *left, Expr *right)
{
    Expr *args[2] = {left, right};
    if (!unify_types(c, &args[0], &args[1]) || !has_plain_values(left->type) ||
        is_storage_only(c, args[0]->type))
        return refuse_operands(c, op, left, right);
    require_whole_arrays(c, left->type, op->kind, op->loc);
    if (left->type->scalar_count > MOST_COMPARED)
        return fail_at(c, op->loc, DIAG_LIMIT, "at most %d components can be compared at once",
                       MOST_COMPARED);
    Op meaning = operators[op->kind].op;
    if (left->type->kind == TYPE_SCALAR)
        meaning = meaning == OP_SAME ? OP_EQ : OP_NE;
    return operation(c, meaning, TYPE_OF_BOOL, op->loc, args, 2);
}

static void warn_of_zero_divisor(Checker *c, const Binary *binary, Loc loc)
{
    const Constant *divisor = expr_known(binary->args[1]);
    if ((binary->op == OP_DIV || binary->op == OP_MOD) && divisor &&
        type_is_of(divisor->type, SCALARS_INTEGER) && constant_is_all(divisor, 0))
        warn_at(c, loc, DIAG_DIVISION_BY_ZERO, "the result of dividing by zero is undefined");
}

Expr *check_binary(Checker *c, const Token *op, Expr *left, Expr *right)
{
    Operator row = operators[op->kind];
    left = as_value(c, left);
    right = as_value(c, right);
    if (!row.scalars)
        return check_equality(c, op, left, right);
    if (left->type->kind == TYPE_REFERENCE || right->type->kind == TYPE_REFERENCE)
        return check_reference_arithmetic(c, op, left, right);

    Binary binary = type_arithmetic(c, row, left, right);
    if (!binary.type)
        return refuse_operands(c, op, left, right);
    require_operator(c, op);
    warn_of_zero_divisor(c, &binary, op->loc);
    ExprKind kind = op->kind == TOKEN_AND_AND ? EXPR_AND : op->kind == TOKEN_OR_OR ? EXPR_OR : EXPR_OPERATION;
    Expr *expr = expr_new(c->arena, kind, binary.type, op->loc, binary.args, 2);
    expr->op = (uint16_t)binary.op;
    if (binary.op == OP_SCALE && left->type->kind == TYPE_SCALAR)
        expr->flags |= EXPR_IS_REVERSED;
    if (binary.op == OP_SHL || binary.op == OP_SHR)
        expr->precision = left->precision;
    expr_fold(c->pool, expr, binary.op);
    return expr;
}

static Expr *assignment(Checker *c, Op op, Loc loc, Expr *target, Expr *value)
{
    Expr *expr = expr_new(c->arena, EXPR_ASSIGN, target->type, loc, (Expr *[]){target, value}, 2);
    expr->op = (uint16_t)op;
    expr->flags &= (uint8_t)~EXPR_IS_CONSTANT;
    expr->precision = target->precision;
    return expr;
}

static Expr *check_update(Checker *c, const Token *op, Expr *target, Expr *value, bool is_increment)
{
    Operator row = operators[op->kind];
    const Type *type = target->type;
    if (!check_writable(c, target, "modify") || expr_is_error(as_value(c, target)))
        return expr_error(c->arena, type, op->loc);
    if (type->kind == TYPE_REFERENCE && (row.op == OP_ADD || row.op == OP_SUB) &&
        is_integer_scalar(value->type))
        return assignment(c, row.op, op->loc, target, reference_offset(c, type, value, op->loc));

    Binary binary = type_arithmetic(c, row, target, value);
    if (binary.type != type || binary.args[0] != target) {
        refuse_operands(c, op, target, is_increment ? target : value);
        return expr_error(c->arena, type, op->loc);
    }
    require_operator(c, op);
    warn_of_zero_divisor(c, &binary, op->loc);
    return assignment(c, binary.op, op->loc, target, binary.args[1]);
}

Expr *check_increment(Checker *c, const Token *op, Expr *target, bool is_postfix)
{
    const Type *type = type_is_numeric(target->type) ? target->type : TYPE_OF_INT;
    Expr *expr =
        check_update(c, op, target, expr_value(c->arena, constant_integer(c->pool, type, 1), op->loc), true);
    if (is_postfix)
        expr->flags |= EXPR_YIELDS_OLD;
    return expr;
}

Expr *check_assignment(Checker *c, const Token *op, Expr *target, Expr *value)
{
    if (op->kind != TOKEN_EQUAL)
        return check_update(c, op, target, as_value(c, value), false);
    if (!check_writable(c, target, "assign to"))
        return expr_error(c->arena, target->type, op->loc);
    if (target->type->holds & HOLDS_SPECIALIZED)
        return fail_at(c, op->loc, DIAG_NOT_ASSIGNABLE,
                       "cannot assign to a whole '%s': a specialization constant gives its size",
                       type_name(c, target->type));
    require_whole_arrays(c, target->type, op->kind, op->loc);
    return assignment(c, OP_NONE, op->loc, target, coerce(c, value, target->type, "an assignment"));
}

Expr *check_condition(Checker *c, Expr *condition)
{
    condition = as_value(c, condition);
    if (condition->type == TYPE_OF_BOOL)
        return condition;
    if (!is_error_type(condition->type))
        error_at(c, condition->loc, DIAG_TYPE_MISMATCH, "a condition must be 'bool', not '%s'%s",
                 type_name(c, condition->type),
                 type_is_of(condition->type, SCALARS_BOOL) ? "; use any() or all()" : "");
    return expr_error(c->arena, TYPE_OF_BOOL, condition->loc);
}

Expr *check_conditional(Checker *c, Loc loc, Expr *condition, Expr *if_true, Expr *if_false)
{
    Expr *args[3] = {check_condition(c, condition)};
    args[1] = as_value(c, if_true);
    args[2] = as_value(c, if_false);
    if (is_error_type(args[1]->type) || is_error_type(args[2]->type))
        return failed(c, loc);
    if (!unify_types(c, &args[1], &args[2]))
        return fail_at(c, loc, DIAG_OPERANDS, "the two results of '?:' differ in type: '%s' and '%s'",
                       type_name(c, if_true->type), type_name(c, if_false->type));
    const Type *type = args[1]->type;
    if (type->holds & HOLDS_OPAQUE || type->kind == TYPE_STRING)
        return fail_at(c, loc, DIAG_OPERANDS, "'?:' cannot choose between values of type '%s'",
                       type_name(c, type));
    if (c->has[F_WEBGL])
        check_webgl_operand(c, args[1], TOKEN_QUESTION);
    else
        require_whole_arrays(c, type, TOKEN_QUESTION, loc);
    Expr *expr = expr_new(c->arena, EXPR_CONDITIONAL, type, loc, args, 3);
    expr_fold(c->pool, expr, OP_SELECT);
    return expr;
}

Expr *check_sequence(Checker *c, Loc loc, Expr *first, Expr *second)
{
    Expr *args[2] = {as_value(c, first)};
    args[1] = as_value(c, second);
    if ((first->type->holds | second->type->holds) & HOLDS_OPAQUE)
        return fail_at(c, loc, DIAG_OPERANDS, "an opaque type cannot be an operand of ','");
    Expr *expr = expr_new(c->arena, EXPR_SEQUENCE, args[1]->type, loc, args, 2);
    if (c->has[F_WEBGL] && check_webgl_operand(c, first, TOKEN_COMMA))
        check_webgl_operand(c, second, TOKEN_COMMA);
    /* GLSL 4.30 and GLSL ES 3.00 took the sequence out of constant expressions (4.3.3). */
    if (is_vulkan(c) || c->version >= (c->is_es ? 300 : 430))
        expr->flags &= (uint8_t)~EXPR_IS_CONSTANT;
    if (expr->flags & EXPR_IS_CONSTANT)
        expr->value = second->value;
    expr->precision = second->precision;
    return expr;
}
