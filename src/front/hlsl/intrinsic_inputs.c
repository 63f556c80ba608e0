/* Interpolation takes an input itself, but the source only has copies: follows them back. */
#include "front/hlsl/intrinsic_site.h"
#include "front/hlsl/stages.h"

typedef VEC(Expr *) Exprs;

/* What a variable is given when it is declared or passed. */
typedef struct Origin {
    Exprs values;
    Expr *selection; /* What they all are of a variable that has no origin; NULL if they differ. */
    bool is_traced;
} Origin;

typedef struct Tracer {
    Hlsl *h;
    Origin *origins; /* By Variable.id. */
    uint32_t depth;
} Tracer;

static void add_origin(Tracer *t, const Variable *variable, Expr *value)
{
    vec_push(t->h->arena, &t->origins[variable->id].values, value);
}

static void note_expression(Tracer *t, const Expr *expr)
{
    for (; expr && expr->count; expr = expr->args[0]) {
        if (expr->kind == EXPR_BIND)
            add_origin(t, expr->variable, expr->args[0]);
        for (uint32_t i = 0; i < expr->count; i++) {
            if (expr->kind == EXPR_CALL)
                add_origin(t, expr->routine->params.items[i], expr->args[i]);
            if (i)
                note_expression(t, expr->args[i]);
        }
    }
}

static void note_routine(Tracer *t, const Routine *routine)
{
    Stmts statements = {0};
    stmt_gather(t->h->arena, &statements, routine->body);
    vec_each (i, &statements) {
        const Stmt *stmt = statements.items[i];
        if (stmt->kind == STMT_DECLARE && stmt->expr)
            add_origin(t, stmt->variable, stmt->expr);
        note_expression(t, stmt->expr);
        note_expression(t, stmt->kind == STMT_LOOP ? stmt->step : NULL);
    }
}

static Expr *with_base(Hlsl *h, const Expr *selection, Expr *base)
{
    Expr *copy = expr_copy(h->arena, selection);
    copy->args[0] = base;
    return copy;
}

/* With constant subscripts. */
static bool are_same(const Expr *a, const Expr *b)
{
    for (; expr_is_selection(a); a = a->args[0], b = b->args[0])
        if (a->kind != b->kind || a->type != b->type || a->immediate != b->immediate ||
            (a->kind == EXPR_INDEX && (!a->args[1]->value || a->args[1]->value != b->args[1]->value)))
            return false;
    return b->kind == EXPR_VARIABLE && a->variable == b->variable;
}

/* The same value as a selection from where its copying began, or NULL. */
static Expr *trace(Tracer *t, Expr *expr)
{
    enum { MOST_COPIES = 256 };
    if (expr_is_selection(expr)) {
        Expr *base = trace(t, expr->args[0]);
        return base ? with_base(t->h, expr, base) : NULL;
    }
    if (expr->kind != EXPR_VARIABLE || t->depth == MOST_COPIES)
        return NULL;
    Origin *origin = &t->origins[expr->variable->id];
    if (!origin->values.count)
        return expr;
    if (origin->is_traced || expr->variable->is_written)
        return origin->selection;
    origin->is_traced = true;
    t->depth++;
    Expr *first = trace(t, origin->values.items[0]);
    /* Only the call's own subscripts are sure to be unchanged, and in scope. */
    for (uint32_t i = !expr->variable->name; first && i < origin->values.count; i++) {
        const Expr *other = trace(t, origin->values.items[i]);
        first = other && are_same(first, other) ? first : NULL;
    }
    t->depth--;
    return origin->selection = first;
}

/* The first subscript of an input that is kept for each vertex chooses among them. */
static Expr *at_vertex(Hlsl *h, const Expr *place, Expr *vertex)
{
    if (expr_is_selection(place->args[0]))
        return with_base(h, place, at_vertex(h, place->args[0], vertex));
    return hlsl_index_expr(h, place->args[0], vertex);
}

static void find_interpolant(Tracer *t, const Interpolation *interpolation)
{
    Expr *operation = interpolation->operation, *copy = trace(t, operation->args[0]);
    Expr *input = copy ? hlsl_input_behind(t->h, copy, operation->op == OP_HINT) : NULL;
    if (input)
        operation->args[0] = operation->op == OP_HINT ? at_vertex(t->h, input, operation->args[1]) : input;
    else
        error_at(t->h, operation->loc, DIAG_ARGUMENT,
                 "'%s' takes an input of the pixel shader, or a copy that only ever holds one input",
                 interpolation->name);
}

void hlsl_find_interpolants(Hlsl *h)
{
    if (h->context->error_count)
        return;
    Tracer tracer = {h, NEW_ARRAY(h->arena, Origin, h->unit->variable_count)};
    bool *is_reached = NEW_ARRAY(h->arena, bool, h->unit->routine_count);
    /* The last routine is the one that copies the inputs. */
    for (uint32_t i = 0; i + 1 < h->unit->routines.count; i++) {
        is_reached[h->unit->routines.items[i]->id] = true;
        note_routine(&tracer, h->unit->routines.items[i]);
    }
    Loc last = 0;
    vec_each (i, &h->intrinsic_state->interpolations) {
        const Interpolation *interpolation = &h->intrinsic_state->interpolations.items[i];
        if (is_reached[interpolation->routine->id] &&
            !(h->context->error_count && interpolation->operation->loc == last))
            find_interpolant(&tracer, interpolation);
        last = interpolation->operation->loc;
    }
}
