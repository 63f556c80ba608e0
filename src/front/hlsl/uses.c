/* Finds the uniforms and resources that code reads. */
#include "front/hlsl/bindings.h"

typedef struct Walk {
    Arena *arena;
    VEC(const Expr *) pending;
} Walk;

/* NULL at the end. */
static Variable *next_variable(Walk *walk)
{
    while (walk->pending.count) {
        const Expr *expr = vec_pop(&walk->pending);
        if (expr->kind == EXPR_VARIABLE && !expr->value)
            return expr->variable;
        for (uint32_t i = 0; i < expr->count && !expr->value; i++)
            vec_push(walk->arena, &walk->pending, expr->args[i]);
    }
    return NULL;
}

bool hlsl_reads_a_uniform(Hlsl *h, const Expr *expr)
{
    Walk walk = {h->arena};
    vec_push(h->arena, &walk.pending, expr);
    for (const Variable *variable; (variable = next_variable(&walk));)
        if (variable->storage == STORAGE_UNIFORM)
            return true;
    return false;
}

/* The static that a statement at the start of the program initializes, if that is all it does; else NULL. */
static Variable *only_target(Hlsl *h, const Stmt *stmt)
{
    const Expr *store = stmt->expr;
    if (store->kind != EXPR_ASSIGN || store->args[0]->kind != EXPR_VARIABLE)
        return NULL;
    Walk walk = {h->arena};
    vec_push(h->arena, &walk.pending, store->args[1]);
    while (walk.pending.count) {
        const Expr *expr = vec_pop(&walk.pending);
        if (expr->kind == EXPR_CALL || expr->kind == EXPR_ASSIGN || expr->kind == EXPR_UNPACK ||
            (expr->kind == EXPR_OPERATION && op_is(expr->op, OP_WRITES)))
            return NULL;
        for (uint32_t i = 0; i < expr->count && !expr->value; i++)
            vec_push(h->arena, &walk.pending, expr->args[i]);
    }
    return store->args[0]->variable;
}

static void mark_variables(Hlsl *h)
{
    Stmts statements = {0};
    stmt_gather(h->arena, &statements, h->unit->startup);
    uint32_t startup_count = statements.count;
    Variable **targets = NEW_ARRAY(h->arena, Variable *, startup_count + 1);
    for (uint32_t i = 0; i < startup_count; i++) {
        targets[i] = only_target(h, statements.items[i]);
        if (targets[i])
            targets[i]->is_used = false;
    }
    vec_each (i, &h->unit->routines)
        stmt_gather(h->arena, &statements, h->unit->routines.items[i]->body);
    Walk walk = {h->arena};
    /* Backwards, so that whatever may read a static comes before its initializer. */
    for (uint32_t i = statements.count; i--;) {
        Stmt *stmt = statements.items[i];
        if (i < startup_count && targets[i] && !targets[i]->is_used)
            stmt->expr = hlsl_void_expr(h, OP_HINT, stmt->loc);
        if (stmt->expr)
            vec_push(h->arena, &walk.pending, stmt->expr);
        if (stmt->kind == STMT_LOOP && stmt->step)
            vec_push(h->arena, &walk.pending, stmt->step);
        for (Variable *variable; (variable = next_variable(&walk));)
            variable->is_used = true;
    }
}

void hlsl_find_uses(Hlsl *h)
{
    Resources *r = h->resources;
    if (r->knows_uses)
        return;
    r->knows_uses = true;
    vec_each (i, &r->bindings)
        vec_each (j, &r->bindings.items[i]->views) {
            Variable *view = r->bindings.items[i]->views.items[j];
            view->is_used = has_decoration(&view->decorations, DECO_HANDLE);
        }
    mark_variables(h);
    /* A resource in a struct keeps the registers of those before it. */
    for (uint32_t i = r->bindings.count; i--;) {
        Binding *binding = r->bindings.items[i];
        const Binding *next = i + 1 < r->bindings.count ? r->bindings.items[i + 1] : NULL;
        binding->is_used = next && next->is_used && next->declarator == binding->declarator &&
                           next->letter == binding->letter;
        vec_each (j, &binding->views)
            binding->is_used |= binding->views.items[j]->is_used;
    }
}
