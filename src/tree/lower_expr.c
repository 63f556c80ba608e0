/* Lowers expressions: the order of evaluation, calls, assignments and short circuits. */
#include "tree/lower.h"

/* Whether it is cheaper to evaluate this anyway than to branch around it, and harmless. */
static bool is_trivial(const Expr *expr, int depth)
{
    if (expr->value)
        return true;
    if (expr->kind == EXPR_VARIABLE) {
        Storage storage = expr->variable->storage;
        return storage <= STORAGE_INPUT || storage == STORAGE_UNIFORM || storage == STORAGE_PUSH_CONSTANT ||
               storage == STORAGE_LOOSE;
    }
    if (expr->kind == EXPR_MEMBER || expr->kind == EXPR_SWIZZLE)
        return is_trivial(expr->args[0], depth);
    bool is_cheap = op_info[expr->op].shape == SHAPE_COMPARE || expr->op == OP_NOT || expr->op == OP_NEG;
    if (expr->kind != EXPR_OPERATION || !is_cheap || !depth)
        return false;
    return is_trivial(expr->args[0], depth - 1) && is_trivial(expr->args[expr->count - 1], depth - 1);
}

/* An arm that is NULL gives the condition's own value. */
static Inst *lower_choice(Lowering *lowering, const Expr *expr, Inst *condition, const Expr *if_true,
                          const Expr *if_false)
{
    Builder *builder = &lowering->builder;
    Body *outer = builder->body;
    builder->loc = expr->loc;
    Inst *branch = ir_if(builder, condition);
    Inst *result = expr->type == TYPE_OF_VOID ? NULL : ir_add_result(lowering->module, branch, expr->type);
    for (uint32_t i = 0; i < 2; i++) {
        const Expr *arm = i ? if_false : if_true;
        builder->body = &branch->region->arms[i];
        Inst *value = arm ? lower_value(lowering, arm) : ir_integer(lowering->module, TYPE_OF_BOOL, !i);
        if (!ir_has_ended(builder->body))
            ir_jump(builder, OP_BR, branch, &value, result != NULL);
    }
    builder->body = outer;
    if (result)
        result->flags = precision_flags(expr->precision);
    return result;
}

static Inst *lower_logical(Lowering *lowering, const Expr *expr, Inst *left)
{
    const Expr *right = expr->args[1];
    bool is_and = expr->kind == EXPR_AND;
    if (!is_trivial(right, 1))
        return lower_choice(lowering, expr, left, is_and ? right : NULL, is_and ? NULL : right);
    Inst *value = lower_value(lowering, right);
    lower_at(lowering, expr);
    return ir_binary(&lowering->builder, is_and ? OP_AND : OP_OR, TYPE_OF_BOOL, left, value);
}

static Inst *lower_conditional(Lowering *lowering, const Expr *expr, Inst *condition)
{
    /* A discard needs a body of its own to end. */
    if (ir_known(condition) && expr->args[1]->op != OP_DISCARD)
        return lower_value(lowering, expr->args[condition->constant->bits[0] ? 1 : 2]);
    if (expr->type->kind > TYPE_VECTOR || !is_trivial(expr->args[1], 1) || !is_trivial(expr->args[2], 1))
        return lower_choice(lowering, expr, condition, expr->args[1], expr->args[2]);
    Inst *args[3] = {condition};
    args[1] = lower_value(lowering, expr->args[1]);
    args[2] = lower_value(lowering, expr->args[2]);
    lower_at(lowering, expr);
    return ir_build(&lowering->builder, OP_SELECT, expr->type, args, 3, 0);
}

/* `first` is the first operand, already lowered; NULL if there is none. */
static Inst *lower_rest_of_operation(Lowering *lowering, const Expr *expr, Inst *first)
{
    uint32_t base = lowering->operands.count;
    vec_push(lowering->arena, &lowering->operands, first);
    for (uint32_t i = 1; i < expr->count; i++) {
        bool is_payload =
            i + 1 == expr->count && (expr->op == OP_TRACE_RAY || expr->op == OP_EXECUTE_CALLABLE);
        Inst *value =
            is_payload ? lower_lvalue(lowering, expr->args[i]).place : lower_value(lowering, expr->args[i]);
        vec_push(lowering->arena, &lowering->operands, value);
    }
    lowering->operands.count = base;
    lower_at(lowering, expr);
    return lower_operation(lowering, expr, lowering->operands.items + base);
}

static Inst *lower_operation_on_place(Lowering *lowering, const Expr *expr)
{
    LValue target = lower_lvalue(lowering, expr->args[0]);
    Inst *result = lower_rest_of_operation(lowering, expr, target.place);
    if (!target.lane_count)
        return result;
    /* Only an interpolant can be a swizzle: interpolate the whole vector. */
    result->type = target.place->type;
    return ir_swizzle(&lowering->builder, result, target.lanes, target.lane_count);
}

static Inst *lower_assignment(Lowering *lowering, const Expr *expr)
{
    Builder *builder = &lowering->builder;
    LValue target = lower_lvalue(lowering, expr->args[0]);
    Inst *value = lower_kept_value(lowering, expr->args[1]), *old = NULL;
    builder->loc = expr->loc;
    if (expr->op != OP_NONE) {
        old = lvalue_load(lowering, target);
        builder->flags = precision_flags(MAX(expr->args[0]->precision, expr->args[1]->precision));
        if (expr->type->kind == TYPE_REFERENCE) {
            value = ir_binary(builder, expr->op, value->type, ir_unary(builder, OP_BITCAST, value->type, old),
                              value);
            value = ir_unary(builder, OP_BITCAST, expr->type, value);
        } else {
            value = ir_binary(builder, expr->op, expr->type, old, value);
        }
    }
    lvalue_store(lowering, target, value);
    return expr->flags & EXPR_YIELDS_OLD ? old : value;
}

static Inst *lower_unpack(Lowering *lowering, const Expr *expr)
{
    Inst *whole = lower_value(lowering, expr->args[0]);
    bool is_pair = whole->type->kind == TYPE_STRUCT;
    for (uint32_t i = 1; i < expr->count; i++) {
        LValue target = lower_lvalue(lowering, expr->args[i]);
        lower_at(lowering, expr);
        lvalue_store(lowering, target, is_pair ? ir_extract(&lowering->builder, whole, 2 - i) : whole);
    }
    lower_at(lowering, expr);
    return expr->type == TYPE_OF_VOID ? NULL : ir_extract(&lowering->builder, whole, 0);
}

/* GLSL 4.60, 6.1.1: arguments are copied in and out, so a function never sees them alias. */
static Inst *lower_call(Lowering *lowering, const Expr *expr)
{
    Builder *builder = &lowering->builder;
    Inst *call = ir_new(lowering->module, OP_CALL, expr->type, expr->count);
    call->callee = lowering->functions[expr->routine->id];
    LValue *targets = NULL;
    for (uint32_t i = 0; i < expr->count; i++) {
        const Variable *param = expr->routine->params.items[i];
        if (param->type->holds & HOLDS_OPAQUE) {
            call->args[i] = lower_lvalue(lowering, expr->args[i]).place;
        } else if (param->passing & PASSES_OUT) {
            targets = targets ? targets : NEW_ARRAY(lowering->arena, LValue, expr->count);
            targets[i] = lower_lvalue(lowering, expr->args[i]);
            builder->flags = precision_flags(param->precision);
            call->args[i] = ir_local(builder, param->type, NULL);
            if (param->passing & PASSES_IN)
                ir_store(builder, call->args[i], lvalue_load(lowering, targets[i]));
        } else {
            call->args[i] = lower_kept_value(lowering, expr->args[i]);
        }
    }
    lower_at(lowering, expr);
    ir_emit(builder, call);
    for (uint32_t i = 0; targets && i < expr->count; i++)
        if (targets[i].place)
            lvalue_store(lowering, targets[i], lvalue_load(lowering, (LValue){call->args[i]}));
    return call;
}

static bool starts_with_a_value(const Expr *expr)
{
    if (expr->value)
        return false;
    if (expr->kind == EXPR_OPERATION)
        return expr->count && !op_is(expr->op, OP_ON_PLACE);
    return expr->kind >= EXPR_AND;
}

static Inst *lower_whole(Lowering *lowering, const Expr *expr)
{
    if (expr->value)
        return ir_constant(lowering->module, expr->value);
    switch (expr->kind) {
    case EXPR_OPERATION:
        return expr->count ? lower_operation_on_place(lowering, expr)
                           : lower_rest_of_operation(lowering, expr, NULL);
    case EXPR_UNPACK: return lower_unpack(lowering, expr);
    case EXPR_CALL: return lower_call(lowering, expr);
    case EXPR_ASSIGN: return lower_assignment(lowering, expr);
    default: return lower_selection(lowering, expr);
    }
}

static Inst *lower_binding(Lowering *lowering, const Expr *expr, Inst *value)
{
    lowering->builder.loc = expr->loc;
    if (expr->immediate)
        ir_store(&lowering->builder, lower_local(lowering, expr->variable), value);
    else
        lowering->variables[expr->variable->id] = value;
    return NULL;
}

static Inst *lower_rest(Lowering *lowering, const Expr *expr, Inst *first)
{
    switch (expr->kind) {
    case EXPR_OPERATION: return lower_rest_of_operation(lowering, expr, first);
    case EXPR_CONDITIONAL: return lower_conditional(lowering, expr, first);
    case EXPR_SEQUENCE: return lower_value(lowering, expr->args[1]);
    case EXPR_BIND: return lower_binding(lowering, expr, first);
    default: return lower_logical(lowering, expr, first);
    }
}

/* A long sum is a tree as deep as it is long, so first operands are followed without recursion. */
Inst *lower_value(Lowering *lowering, const Expr *expr)
{
    uint32_t base = lowering->spine.count;
    for (; starts_with_a_value(expr); expr = expr->args[0])
        vec_push(lowering->arena, &lowering->spine, expr);
    Inst *value = lower_whole(lowering, expr);
    while (lowering->spine.count > base)
        value = lower_rest(lowering, vec_pop(&lowering->spine), value);
    return value;
}
