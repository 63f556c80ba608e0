/* Lowers l-values, and the selection of members, elements and components. */
#include "tree/lower.h"

static bool is_operation_on_memory(const Expr *expr)
{
    return expr->kind == EXPR_OPERATION && op_is(expr->op, OP_PLACE);
}

/* A read-only global that holds the constant. */
static Inst *constant_table(Lowering *lowering, const Expr *expr)
{
    const Constant *value = expr->value;
    while (lowering->tables.count <= value->id)
        vec_push(lowering->arena, &lowering->tables, NULL);
    Inst **table = &lowering->tables.items[value->id];
    if (!*table) {
        const char *name = expr->kind == EXPR_VARIABLE ? expr->variable->name : "table";
        *table = ir_global(lowering->module, value->type,
                           &(Global){name, STORAGE_PRIVATE, {.flags = IS_READONLY}, value});
    }
    return *table;
}

static Inst *lower_root(Lowering *lowering, const Expr *expr)
{
    if (expr->value)
        return constant_table(lowering, expr);
    Inst *value =
        expr->kind == EXPR_VARIABLE ? lower_variable(lowering, expr->variable) : lower_value(lowering, expr);
    if (op_is(value->op, OP_PLACE))
        return value;
    lower_at(lowering, expr);
    Inst *temporary = ir_local(&lowering->builder, value->type, NULL);
    ir_store(&lowering->builder, temporary, value);
    return temporary;
}

static void push_index(Lowering *lowering, uint32_t index)
{
    Inst *constant = ir_integer(lowering->module, TYPE_OF_INT, index);
    vec_push(lowering->arena, &lowering->operands, constant);
}

/* Turns an index into a swizzle into an index into the vector behind it. */
static Inst *index_through_lanes(Lowering *lowering, const LValue *base, Inst *index)
{
    uint64_t lanes[4];
    for (uint32_t i = 0; i < base->lane_count; i++)
        lanes[i] = shuffle_lane(base->lanes, i);
    const Constant *table =
        constant_numeric(lowering->module->pool, type_vector(SCALAR_I32, base->lane_count), lanes);
    return ir_binary(&lowering->builder, OP_EXTRACT_AT, TYPE_OF_INT, ir_constant(lowering->module, table),
                     index);
}

/* An address takes its indices as signed, which would turn a small unsigned one negative. */
static Inst *lower_index(Lowering *lowering, const Expr *expr)
{
    Inst *index = lower_value(lowering, expr);
    if (!(index->type->holds & (SCALARS_8_BIT | SCALARS_16_BIT)))
        return index;
    lower_at(lowering, expr);
    return ir_unary(&lowering->builder, OP_CONVERT,
                    index->type->holds & SCALARS_SIGNED ? TYPE_OF_INT : TYPE_OF_UINT, index);
}

/* Returns the root as `place`, and leaves the indices on the operand stack. */
static LValue collect_indices(Lowering *lowering, const Expr *expr)
{
    if (expr->value || !expr_is_selection(expr))
        return (LValue){lower_root(lowering, expr)};

    LValue base = collect_indices(lowering, expr->args[0]);
    if (expr->kind == EXPR_MEMBER) {
        push_index(lowering, expr->immediate);
    } else if (expr->kind == EXPR_INDEX) {
        Inst *index = lower_index(lowering, expr->args[1]);
        if (base.lane_count)
            index = index_through_lanes(lowering, &base, index);
        vec_push(lowering->arena, &lowering->operands, index);
        base.lane_count = 0;
    } else if (expr->type != expr->args[0]->type || expr->type->kind != TYPE_SCALAR) {
        uint32_t outer = base.lane_count ? base.lanes : IDENTITY_LANES;
        base.lanes = 0;
        base.lane_count = expr->type->rows;
        for (uint32_t i = 0; i < base.lane_count; i++)
            base.lanes |= shuffle_lane(outer, shuffle_lane(expr->immediate, i)) << 4 * i;
    }
    return base;
}

/* Whether reading or writing a whole vector is as good as touching only some of its components. Memory that
 * others share is not, and small types may only be moved one component at a time. */
static bool may_touch_whole(const Inst *root, const Type *type, bool writes)
{
    Storage storage = ir_storage(root);
    if (storage == STORAGE_LOCAL || storage == STORAGE_PRIVATE)
        return true;
    return !writes && !(type->holds & (SCALARS_8_BIT | SCALARS_16_BIT)) &&
           (storage == STORAGE_INPUT || storage == STORAGE_UNIFORM || storage == STORAGE_PUSH_CONSTANT ||
            storage == STORAGE_LOOSE);
}

/* Whether it is the choice of the resource that is nonuniform, and not only a subscript further in. */
static bool picks_nonuniformly(const Expr *expr)
{
    if (!(expr->flags & EXPR_IS_NONUNIFORM))
        return false;
    while (expr_is_selection(expr) && expr->args[0]->flags & EXPR_IS_NONUNIFORM)
        expr = expr->args[0];
    return expr->kind != EXPR_INDEX || !expr_is_selection(expr->args[0]) ||
           !(expr->args[1]->flags & EXPR_IS_NONUNIFORM);
}

static LValue lower_access(Lowering *lowering, const Expr *expr, bool only_reads)
{
    uint32_t first = lowering->operands.count;
    LValue result = collect_indices(lowering, expr);
    if (result.lane_count == 1 && !(only_reads && may_touch_whole(result.place, expr->type, false))) {
        push_index(lowering, result.lanes);
        result.lane_count = 0;
    }
    lowering->builder.loc = expr->loc;
    lowering->builder.flags = picks_nonuniformly(expr) ? INST_NONUNIFORM : 0;
    if (lowering->operands.count > first)
        result.place = ir_access(&lowering->builder, result.place, lowering->operands.items + first,
                                 lowering->operands.count - first);
    lowering->operands.count = first;
    result.flags = precision_flags(expr->precision);
    return result;
}

LValue lower_lvalue(Lowering *lowering, const Expr *expr)
{
    LValue result = lower_access(lowering, expr, false);
    if (expr_decoration_flags(expr) & IS_PRECISE)
        result.flags |= INST_PRECISE;
    return result;
}

Inst *lvalue_load(Lowering *lowering, LValue source)
{
    lowering->builder.flags = source.flags & INST_PRECISION;
    Inst *value = ir_load(&lowering->builder, source.place);
    return source.lane_count ? ir_swizzle(&lowering->builder, value, source.lanes, source.lane_count) : value;
}

void lvalue_store(Lowering *lowering, LValue target, Inst *value)
{
    Builder *builder = &lowering->builder;
    const Type *type = target.place->type;
    builder->flags = target.flags & INST_PRECISION;
    if (type_is_numeric(type) && type->scalar != value->type->scalar)
        value = ir_unary(builder, OP_CONVERT, type_with_scalar(value->type, type->scalar), value);

    if (target.lane_count && target.lane_count == type->rows &&
        !(type->holds & (SCALARS_8_BIT | SCALARS_16_BIT))) {
        uint32_t inverse = 0;
        for (uint32_t i = 0; i < target.lane_count; i++)
            inverse |= i << 4 * shuffle_lane(target.lanes, i);
        value = ir_swizzle(builder, value, inverse, target.lane_count);
        target.lane_count = 0;
    }
    if (target.lane_count && !may_touch_whole(target.place, type, true)) {
        for (uint32_t i = 0; i < target.lane_count; i++) {
            Inst *component = ir_access_part(builder, target.place, shuffle_lane(target.lanes, i));
            ir_store(builder, component, ir_extract(builder, value, i))->flags = target.flags & INST_PRECISE;
        }
        return;
    }
    if (target.lane_count) {
        uint32_t lanes = IDENTITY_LANES & ((1u << 4 * type->rows) - 1);
        for (uint32_t i = 0; i < target.lane_count; i++) {
            uint32_t shift = 4 * shuffle_lane(target.lanes, i);
            lanes = (lanes & ~(15u << shift)) | (4 + i) << shift;
        }
        value =
            ir_build(builder, OP_SHUFFLE, type, (Inst *[]){ir_load(builder, target.place), value}, 2, lanes);
    }
    ir_store(builder, target.place, value)->flags = target.flags & INST_PRECISE;
}

/* Whether a selection is best made in memory: its root is there, or it has a subscript that only memory
 * can take. */
static bool selects_from_memory(Lowering *lowering, const Expr *expr)
{
    for (; expr_is_selection(expr) && !expr->value; expr = expr->args[0]) {
        const Type *base = expr->args[0]->type;
        if (base->kind == TYPE_SCALAR)
            return false;
        if (expr->kind == EXPR_INDEX && base->kind != TYPE_VECTOR && !expr_known(expr->args[1]))
            return true;
    }
    if (expr->value)
        return false;
    if (expr->kind == EXPR_VARIABLE)
        return op_is(lower_variable(lowering, expr->variable)->op, OP_PLACE);
    return is_operation_on_memory(expr);
}

Inst *lower_selection(Lowering *lowering, const Expr *expr)
{
    if (selects_from_memory(lowering, expr))
        return lvalue_load(lowering, lower_access(lowering, expr, true));
    if (expr->kind == EXPR_VARIABLE)
        return lower_variable(lowering, expr->variable);

    Inst *base = lower_value(lowering, expr->args[0]);
    Inst *index = expr->kind == EXPR_INDEX ? lower_value(lowering, expr->args[1]) : NULL;
    lower_at(lowering, expr);
    if (expr->kind == EXPR_SWIZZLE)
        return ir_swizzle(&lowering->builder, base, expr->immediate, expr->type->rows);
    if (!index)
        return ir_extract(&lowering->builder, base, expr->immediate);
    if (expr_known(expr->args[1]))
        return ir_extract(&lowering->builder, base, (uint32_t)index->constant->bits[0]);
    return ir_binary(&lowering->builder, OP_EXTRACT_AT, expr->type, base, index);
}
