#include "tree/tree.h"

Expr *expr_new(Arena *arena, ExprKind kind, const Type *type, Loc loc, Expr *const *args, uint32_t count)
{
    Expr *expr = arena_alloc_raw(arena, sizeof(Expr) + count * sizeof(Expr *));
    uint8_t all = count ? EXPR_IS_CONSTANT : 0, any = 0, precision = PRECISION_NONE;
    for (uint32_t i = 0; i < count; i++) {
        all &= args[i]->flags;
        any |= args[i]->flags;
        precision = MAX(precision, args[i]->precision);
    }
    *expr = (Expr){.kind = (uint8_t)kind,
                   .precision = type->holds & SCALARS_BOOL ? PRECISION_NONE : precision,
                   .flags = all | (any & (EXPR_HAS_ERROR | EXPR_IS_NONUNIFORM)),
                   .loc = loc,
                   .count = count,
                   .type = type};
    for (uint32_t i = 0; i < count; i++)
        expr->args[i] = args[i];
    return expr;
}

Expr *expr_value(Arena *arena, const Constant *value, Loc loc)
{
    Expr *expr = expr_new(arena, EXPR_VALUE, value->type, loc, NULL, 0);
    expr->flags = EXPR_IS_CONSTANT;
    expr->value = value;
    return expr;
}

Expr *expr_error(Arena *arena, const Type *type, Loc loc)
{
    Expr *expr = expr_new(arena, EXPR_VALUE, type, loc, NULL, 0);
    expr->flags = EXPR_HAS_ERROR;
    return expr;
}

Expr *expr_variable(Arena *arena, Variable *variable, Loc loc)
{
    Expr *expr = expr_new(arena, EXPR_VARIABLE, variable->type, loc, NULL, 0);
    variable->is_used = true;
    expr->variable = variable;
    expr->precision = variable->precision;
    expr->flags = variable->expr_flags;
    if (expr->flags & EXPR_IS_CONSTANT)
        expr->value = variable->value;
    return expr;
}

Expr *expr_copy(Arena *arena, const Expr *expr)
{
    return arena_copy(arena, expr, sizeof *expr + expr->count * sizeof(Expr *));
}

void expr_fold(Pool *pool, Expr *expr, Op op)
{
    if (!(expr->flags & EXPR_IS_CONSTANT))
        return;
    const Constant *few[4];
    uint32_t count = expr->count;
    const Constant **values = count <= COUNT_OF(few) ? few : NEW_ARRAY(pool->arena, const Constant *, count);
    for (uint32_t i = 0; i < count; i++) {
        values[i] = expr->args[expr->flags & EXPR_IS_REVERSED ? count - 1 - i : i]->value;
        if (!values[i])
            return;
    }
    expr->value = constant_apply(pool, op, expr->type, values, count, expr->immediate);
}

const Expr *expr_root(const Expr *expr)
{
    while (expr_is_selection(expr))
        expr = expr->args[0];
    return expr;
}

uint32_t expr_decoration_flags(const Expr *expr)
{
    uint32_t flags = 0;
    for (; expr_is_selection(expr); expr = expr->args[0])
        if (expr->kind == EXPR_MEMBER)
            flags |= expr->args[0]->type->record->members[expr->immediate].decorations.flags;
    return expr->kind == EXPR_VARIABLE ? flags | expr->variable->decorations.flags : flags;
}

uint64_t variable_own_bytes(const Variable *variable)
{
    Storage storage = variable->storage;
    bool is_hosts = storage == STORAGE_LOOSE || storage == STORAGE_UNIFORM || storage == STORAGE_BUFFER ||
                    storage == STORAGE_PUSH_CONSTANT || storage == STORAGE_SHADER_RECORD ||
                    storage == STORAGE_RESOURCE;
    const Type *type = variable->type;
    return is_hosts ? 0 : (uint64_t)type->scalar_count * (type->holds & SCALARS_64_BIT ? 8 : 4);
}

Stmt *stmt_new(Arena *arena, StmtKind kind, Loc loc, Expr *expr, Stmt *next)
{
    Stmt *stmt = arena_alloc_raw(arena, sizeof *stmt);
    *stmt = (Stmt){(uint8_t)kind, .loc = loc, .next = next, .expr = expr};
    return stmt;
}

/* Without recursion, as a chain of `else if` may be long. */
void stmt_gather(Arena *arena, Stmts *all, Stmt *list)
{
    /* Each statement has two lists inside it. */
    for (size_t next = 2 * (size_t)all->count;; next++) {
        for (; list; list = list->next)
            vec_push(arena, all, list);
        if (next / 2 == all->count)
            return;
        list = next % 2 ? all->items[next / 2]->other : all->items[next / 2]->body;
    }
}
