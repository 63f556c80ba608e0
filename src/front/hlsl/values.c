/* The pieces that checked expressions are built from. */
#include "front/hlsl/resources.h"

static struct Value *new_value(Hlsl *h, Expr *expr, const HlslType *type, Loc loc, Access access)
{
    struct Value *value = arena_alloc_raw(h->arena, sizeof *value);
    *value = (Value){expr, type, NULL, loc, (uint8_t)access};
    return value;
}

Value *hlsl_value(Hlsl *h, Expr *expr, const HlslType *type)
{
    return new_value(h, expr, type, expr->loc, ACCESS_VALUE);
}

Value *hlsl_value_at(Hlsl *h, Expr *expr, const HlslType *type, Loc loc)
{
    return new_value(h, expr, type, loc, ACCESS_VALUE);
}

Value *hlsl_lvalue(Hlsl *h, Expr *expr, const HlslType *type, Loc loc, Access access)
{
    return new_value(h, expr, type, loc, access);
}

Value *hlsl_part(Hlsl *h, Value *base, Expr *expr, const HlslType *type)
{
    return new_value(h, expr, type, base->loc, base->access);
}

static Value *changed(Hlsl *h, Value *value, Expr *expr, const HlslType *type, Loc loc)
{
    if (expr == value->expr && type == value->type && loc == value->loc)
        return value;
    struct Value *copy = new_value(h, expr, type, loc, value->access);
    copy->setter = value->setter;
    return copy;
}

Value *hlsl_with_expr(Hlsl *h, Value *value, Expr *expr)
{
    return changed(h, value, expr, value->type, value->loc);
}

Value *hlsl_with_type(Hlsl *h, Value *value, const HlslType *type)
{
    return changed(h, value, value->expr, type, value->loc);
}

Value *hlsl_with_loc(Hlsl *h, Value *value, Loc loc)
{
    return changed(h, value, value->expr, value->type, loc);
}

Value *hlsl_with_setter(Hlsl *h, Value *value, const Setter *setter)
{
    struct Value *copy = new_value(h, value->expr, value->type, value->loc, ACCESS_WRITABLE);
    copy->setter = setter;
    return copy;
}

Value *hlsl_read_only(Hlsl *h, Value *value)
{
    return new_value(h, value->expr, value->type, value->loc, ACCESS_READ_ONLY);
}

Value *hlsl_fail(Hlsl *h, Loc loc, DiagName name, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    if (!h->is_lost)
        diag_report(h->context, SHALE_SEVERITY_ERROR, loc, name, format, args);
    va_end(args);
    return hlsl_error(h, &hlsl_error_type, loc);
}

Value *hlsl_error(Hlsl *h, const HlslType *type, Loc loc)
{
    return hlsl_value(h, expr_error(h->arena, type->core, loc), type);
}

Value *hlsl_number(Hlsl *h, const HlslType *type, double number, Loc loc)
{
    const Constant *scalar = constant_float(h->pool, hlsl_scalar(h, type->element)->core, number);
    Value *value = hlsl_value(h, expr_value(h->arena, scalar, loc), hlsl_scalar(h, type->element));
    return hlsl_spread(h, type, value);
}

Value *hlsl_zero(Hlsl *h, const HlslType *type, Loc loc)
{
    if (holds_form(type, FORM_ERROR))
        return hlsl_error(h, type, loc);
    return hlsl_value(h, expr_value(h->arena, constant_zero(h->pool, type->core), loc), type);
}

Expr *hlsl_index(Hlsl *h, uint32_t index, Loc loc)
{
    return expr_value(h->arena, constant_integer(h->pool, TYPE_OF_INT, index), loc);
}

Expr *hlsl_operation(Hlsl *h, Op op, const Type *type, Loc loc, Expr *const *args, uint32_t count)
{
    Expr *expr = expr_new(h->arena, EXPR_OPERATION, type, loc, args, count);
    expr->op = op;
    if (op_is(op, OP_PURE) && !op_is(op, OP_PLACE))
        expr_fold(h->pool, expr, op);
    return expr;
}

Expr *hlsl_unary_expr(Hlsl *h, Op op, const Type *type, Loc loc, Expr *operand)
{
    return hlsl_operation(h, op, type, loc, &operand, 1);
}

Expr *hlsl_binary_expr(Hlsl *h, Op op, const Type *type, Loc loc, Expr *left, Expr *right)
{
    return hlsl_operation(h, op, type, loc, (Expr *[]){left, right}, 2);
}

Expr *hlsl_void_expr(Hlsl *h, Op op, Loc loc)
{
    return hlsl_operation(h, op, TYPE_OF_VOID, loc, NULL, 0);
}

Expr *hlsl_effect(Hlsl *h, Op op, const Type *type, Loc loc, Expr *const *args, uint32_t count)
{
    Expr *expr = hlsl_operation(h, op, type, loc, args, count);
    expr->flags &= EXPR_HAS_ERROR;
    return expr;
}

Expr *hlsl_with_number(Hlsl *h, Op op, Expr *left, uint32_t right)
{
    Expr *number = expr_value(h->arena, constant_integer(h->pool, left->type, right), left->loc);
    return hlsl_binary_expr(h, op, left->type, left->loc, left, number);
}

Expr *hlsl_retyped(Hlsl *h, Op op, const Type *type, Expr *value)
{
    return value->type == type ? value : hlsl_unary_expr(h, op, type, value->loc, value);
}

Expr *hlsl_member_expr(Hlsl *h, Expr *base, uint32_t index)
{
    Expr *expr = expr_new(h->arena, EXPR_MEMBER, type_part(base->type, index), base->loc, &base, 1);
    expr->immediate = index;
    expr_fold(h->pool, expr, OP_EXTRACT);
    return expr;
}

Expr *hlsl_index_expr(Hlsl *h, Expr *base, Expr *index)
{
    Expr *expr =
        expr_new(h->arena, EXPR_INDEX, type_part(base->type, 0), index->loc, (Expr *[]){base, index}, 2);
    expr_fold(h->pool, expr, OP_EXTRACT_AT);
    const Expr *root = expr_root(base);
    if (root->kind == EXPR_VARIABLE && !expr_known(index))
        root->variable->is_indexed = true;
    return expr;
}

Expr *hlsl_element_expr(Hlsl *h, Expr *base, uint32_t index, Loc loc)
{
    return hlsl_index_expr(h, base, hlsl_index(h, index, loc));
}

Expr *hlsl_swizzle_expr(Hlsl *h, Expr *base, uint32_t lanes, uint32_t count)
{
    lanes &= (1u << 4 * count) - 1;
    if (count == base->type->rows && lanes == (IDENTITY_LANES & ((1u << 4 * count) - 1)))
        return base;
    const Type *type = type_vector(base->type->scalar, count);
    if (base->type->kind == TYPE_SCALAR)
        return hlsl_unary_expr(h, OP_SPLAT, type, base->loc, base);
    Expr *expr = expr_new(h->arena, EXPR_SWIZZLE, type, base->loc, &base, 1);
    expr->immediate = lanes;
    if (base->value)
        expr->value = count == 1 ? constant_apply(h->pool, OP_EXTRACT, type, &base->value, 1, lanes)
                                 : constant_apply(h->pool, OP_SHUFFLE, type,
                                                  (const Constant *[]){base->value, base->value}, 2, lanes);
    return expr;
}

void hlsl_mark_written(const Expr *place)
{
    const Expr *root = expr_root(place);
    if (root->kind == EXPR_VARIABLE)
        root->variable->is_written = true;
}

Expr *hlsl_assign_expr(Hlsl *h, Expr *place, Expr *value)
{
    hlsl_mark_written(place);
    Expr *expr = expr_new(h->arena, EXPR_ASSIGN, place->type, place->loc, (Expr *[]){place, value}, 2);
    expr->flags &= ~(unsigned)EXPR_IS_CONSTANT;
    return expr;
}

Variable *hlsl_new_variable(Hlsl *h, const char *name, const Type *type, Storage storage, Loc loc)
{
    Variable *variable = NEW(h->arena, Variable);
    *variable =
        (Variable){name, type, .loc = loc, .id = h->unit->variable_count++, .storage = (uint8_t)storage};
    uint32_t most = h->options->max_variable_size;
    if (most && variable_own_bytes(variable) > most)
        diag_fatal(h->context, loc, DIAG_LIMIT, "this takes %llu bytes; the limit for a variable is %u",
                   (unsigned long long)variable_own_bytes(variable), most);
    return variable;
}

Expr *hlsl_variable_expr(Hlsl *h, Variable *variable, Loc loc)
{
    return expr_variable(h->arena, variable, loc);
}

Expr *hlsl_after_expr(Hlsl *h, Expr *setup, Expr *result)
{
    if (!setup)
        return result;
    Expr *expr = expr_new(h->arena, EXPR_SEQUENCE, result->type, result->loc, (Expr *[]){setup, result}, 2);
    expr->flags &= ~(unsigned)EXPR_IS_CONSTANT;
    return expr;
}

Value *hlsl_after(Hlsl *h, Expr *setup, Value *result)
{
    if (!setup)
        return result;
    result = hlsl_read(h, result);
    return hlsl_with_expr(h, result, hlsl_after_expr(h, setup, result->expr));
}

void hlsl_add_effect(Hlsl *h, Expr **setup, Expr *effect)
{
    if (effect)
        *setup = hlsl_after_expr(h, *setup, effect);
}

Expr *hlsl_bind(Hlsl *h, Variable *variable, Expr *value, bool is_place)
{
    Expr *expr = expr_new(h->arena, EXPR_BIND, TYPE_OF_VOID, value->loc, &value, 1);
    expr->flags &= ~(unsigned)EXPR_IS_CONSTANT;
    expr->variable = variable;
    expr->immediate = is_place;
    return expr;
}

static Expr *bind_new(Hlsl *h, Expr **setup, Expr *value, bool is_place)
{
    Variable *variable = hlsl_new_variable(h, NULL, value->type, STORAGE_LOCAL, value->loc);
    variable->expr_flags = value->flags & (EXPR_HAS_ERROR | EXPR_IS_NONUNIFORM);
    variable->is_read_only = !is_place;
    hlsl_add_effect(h, setup, hlsl_bind(h, variable, value, is_place));
    return hlsl_variable_expr(h, variable, value->loc);
}

Expr *hlsl_share_expr(Hlsl *h, Expr **setup, Expr *value)
{
    bool is_bound = value->kind == EXPR_VARIABLE && !value->variable->name && value->variable->is_read_only;
    return value->value || is_bound ? value : bind_new(h, setup, value, false);
}

Value *hlsl_share(Hlsl *h, Expr **setup, Value *value)
{
    value = hlsl_read(h, value);
    return hlsl_with_expr(h, value, hlsl_share_expr(h, setup, value->expr));
}

Value *hlsl_temporary(Hlsl *h, Expr **setup, Value *value)
{
    value = hlsl_read(h, value);
    return hlsl_lvalue(h, bind_new(h, setup, value->expr, true), value->type, value->loc, ACCESS_WRITABLE);
}

Value *hlsl_read(Hlsl *h, Value *value)
{
    if (is_stored(value))
        return hlsl_value_at(h, hlsl_load_stored(h, value), value->type, value->loc);
    return value->access == ACCESS_VALUE ? value : hlsl_value_at(h, value->expr, value->type, value->loc);
}

enum { MOST_MAPPED = 4 };

Value *hlsl_by_rows(Hlsl *h, const HlslType *type, Loc loc, Value *const *args, uint32_t count,
                    RowFunction *apply, const void *user)
{
    Expr *setup = NULL, *rows[4];
    Value *shared[MOST_MAPPED] = {0}, *row[MOST_MAPPED] = {0};
    assert(count <= MOST_MAPPED);
    for (uint32_t i = 0; i < count; i++)
        shared[i] = hlsl_share(h, &setup, args[i]);
    if (!is_grid(type))
        return hlsl_after(h, setup, apply(h, user, type, shared));
    for (uint32_t r = 0; r < type->rows; r++) {
        for (uint32_t i = 0; i < count; i++)
            row[i] = hlsl_share(h, &setup, hlsl_element(h, shared[i], hlsl_index(h, r, loc)));
        rows[r] = apply(h, user, hlsl_indexed_type(h, type), row)->expr;
    }
    return hlsl_after(
        h, setup, hlsl_value(h, hlsl_operation(h, OP_CONSTRUCT, type->core, loc, rows, type->rows), type));
}

typedef struct Mapping {
    Op op;
    Loc loc;
    uint32_t count;
} Mapping;

static Value *map_whole(Hlsl *h, const void *user, const HlslType *type, Value *const *args)
{
    const Mapping *mapping = user;
    Expr *operands[MOST_MAPPED];
    for (uint32_t i = 0; i < mapping->count; i++)
        operands[i] = hlsl_read(h, args[i])->expr;
    return hlsl_value(h, hlsl_operation(h, mapping->op, type->core, mapping->loc, operands, mapping->count),
                      type);
}

Value *hlsl_map(Hlsl *h, Op op, const HlslType *type, Loc loc, Value *const *args, uint32_t count)
{
    Mapping mapping = {op, loc, count};
    bool takes_matrices =
        op >= OP_CONVERT && op <= OP_DIV && is_floating(type->element) && is_floating(args[0]->type->element);
    return is_grid(type) && !takes_matrices ? hlsl_by_rows(h, type, loc, args, count, map_whole, &mapping)
                                            : map_whole(h, &mapping, type, args);
}

Expr *hlsl_component(Hlsl *h, Value *value, uint32_t index)
{
    Expr *line = value->expr;
    if (is_grid(value->type)) {
        line = hlsl_element_expr(h, line, index / value->type->columns, value->loc);
        index %= value->type->columns;
    }
    return hlsl_swizzle_expr(h, line, index, 1);
}

Value *hlsl_compose(Hlsl *h, const HlslType *type, Loc loc, Expr *const *scalars)
{
    Expr *rows[4];
    for (uint32_t r = 0; is_grid(type) && r < type->rows; r++)
        rows[r] = hlsl_operation(h, OP_CONSTRUCT, type_part(type->core, 0), loc,
                                 scalars + (size_t)r * type->columns, type->columns);
    Expr *expr = type->count == 1 ? scalars[0]
                 : is_grid(type)  ? hlsl_operation(h, OP_CONSTRUCT, type->core, loc, rows, type->rows)
                                  : hlsl_operation(h, OP_CONSTRUCT, type->core, loc, scalars, type->count);
    return hlsl_value_at(h, expr, type, loc);
}

void hlsl_require_stage(Hlsl *h, uint32_t stages, Loc loc, const char *what)
{
    vec_push(h->arena, &h->function->stage_uses, (StageUse){stages, loc, what});
}

bool hlsl_require_model(Hlsl *h, uint32_t model, Loc loc, const char *what)
{
    if (h->model < model)
        error_at(h, loc, DIAG_UNAVAILABLE, "%s needs shader model %u.%u; see --hlsl-profile", what,
                 model / 10, model % 10);
    return h->model >= model;
}
