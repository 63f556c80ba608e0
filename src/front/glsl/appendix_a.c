/* The limits on loops and subscripts that WebGL makes mandatory (GLSL ES 1.00, Appendix A, sections 4 and 5).
 * They are checked on the typed tree as it is built, so they hold in every function, reachable or not, and
 * before anything is folded. */
#include "front/glsl/checker.h"

typedef enum Section { CONTROL_FLOW = 4, INDEXING = 5 } Section;

static bool applies(const Checker *c)
{
    return c->version == 100 && dialect_is_webgl(c->dialect);
}

static PRINTF_LIKE(4, 5) void refuse(Checker *c, Loc loc, Section section, const char *format, ...)
{
    Text text = {0};
    va_list args;
    va_start(args, format);
    text_vprintf(c->arena, &text, format, args);
    va_end(args);
    error_at(c, loc, DIAG_APPENDIX_A, "%s (GLSL ES 1.00, Appendix A.%d)", text_string(c->arena, &text),
             (int)section);
}

static bool has_error(const Expr *expr)
{
    return expr && expr->flags & EXPR_HAS_ERROR;
}

static bool names(const Expr *expr, const Variable *variable)
{
    return expr->kind == EXPR_VARIABLE && expr->variable == variable;
}

static void require_constant(Checker *c, const Expr *expr, const Variable *index, const char *verb)
{
    if (!(expr->flags & (EXPR_IS_CONSTANT | EXPR_HAS_ERROR)))
        refuse(c, expr->loc, CONTROL_FLOW, "loop index '%s' must %s a constant expression", index->name,
               verb);
}

static void check_test(Checker *c, const Stmt *loop, const Variable *index)
{
    const Expr *test = loop->expr;
    if (has_error(test))
        return;
    if (test && test->kind == EXPR_OPERATION && op_info[test->op].shape == SHAPE_COMPARE &&
        names(test->args[0], index))
        require_constant(c, test->args[1], index, "be compared with");
    else
        refuse(c, test ? test->loc : loop->loc, CONTROL_FLOW,
               "a loop's condition must compare its index with a constant, as in '%s < N'", index->name);
}

static void check_step(Checker *c, const Stmt *loop, const Variable *index)
{
    const Expr *step = loop->step;
    if (has_error(step))
        return;
    if (step && step->kind == EXPR_ASSIGN && (step->op == OP_ADD || step->op == OP_SUB) &&
        names(step->args[0], index))
        require_constant(c, step->args[1], index, "be stepped by");
    else
        refuse(c, step ? step->loc : loop->loc, CONTROL_FLOW,
               "a loop must step its index '%s' with '++', '--', '+=' or '-='", index->name);
}

static void check_header(Checker *c, const Stmt *loop, const Stmt *start)
{
    Variable *index = start->kind == STMT_DECLARE ? start->variable : NULL;
    if (!index) {
        refuse(c, loop->loc, CONTROL_FLOW, "a loop must declare its index, as in 'for (int i = 0; ...'");
    } else if (start->next != loop) {
        refuse(c, start->next->loc, CONTROL_FLOW, "a loop may declare only one index");
    } else if (index->type != TYPE_OF_INT && index->type != TYPE_OF_FLOAT) {
        if (!is_error_type(index->type))
            refuse(c, index->loc, CONTROL_FLOW, "loop index '%s' must be 'int' or 'float', not '%s'",
                   index->name, type_name(c, index->type));
    } else {
        if (start->expr)
            require_constant(c, start->expr, index, "start from");
        else
            refuse(c, index->loc, CONTROL_FLOW, "loop index '%s' must have an initializer", index->name);
        check_test(c, loop, index);
        check_step(c, loop, index);
    }
}

void appendix_a_loop(Checker *c, const Stmt *loop, const Stmt *start)
{
    if (!applies(c))
        return;
    if (!start) {
        refuse(c, loop->loc, CONTROL_FLOW, "only 'for' loops are allowed, not '%s'",
               loop->kind == STMT_DO ? "do" : "while");
        return;
    }
    check_header(c, loop, start);
    /* To use the index of a wrong header as a subscript is no further mistake. */
    for (; start != loop; start = start->next) {
        if (start->kind == STMT_DECLARE)
            start->variable->is_loop_index = true;
        else if (start->expr->kind == EXPR_ASSIGN && start->expr->args[0]->kind == EXPR_VARIABLE)
            start->expr->args[0]->variable->expr_flags |= EXPR_HAS_ERROR;
    }
}

void appendix_a_write(Checker *c, const Expr *target, const char *action)
{
    if (target->kind == EXPR_VARIABLE && target->variable->is_loop_index)
        refuse(c, target->loc, CONTROL_FLOW, "a loop's body may not change its index: cannot %s '%s'", action,
               target->variable->name);
}

/* The part that keeps it from being a constant-index-expression, or NULL. */
static const Expr *free_part(const Expr *expr)
{
    const Expr *found = NULL;
    /* A sum is as deep on the left as it is long. */
    for (; !(expr->flags & EXPR_IS_CONSTANT); expr = expr->args[0]) {
        if (expr->kind == EXPR_CALL || (expr->kind == EXPR_VARIABLE && !expr->variable->is_loop_index))
            return expr;
        if (!expr->count)
            break;
        for (uint32_t i = expr->count - 1; i > 0; i--) {
            const Expr *part = free_part(expr->args[i]);
            found = part ? part : found;
        }
    }
    return found;
}

/* Browsers exempt only a uniform's own name, not its members or elements. */
static bool takes_any_subscript(const Checker *c, const Expr *base)
{
    return c->stage == SHALE_STAGE_VERTEX && base->kind == EXPR_VARIABLE &&
           base->variable->storage == STORAGE_LOOSE && !(base->type->holds & HOLDS_OPAQUE);
}

void appendix_a_subscript(Checker *c, const Expr *base, const Expr *index)
{
    const Expr *part = applies(c) && !takes_any_subscript(c, base) ? free_part(index) : NULL;
    if (!part)
        return;
    const char *what = base->type->holds & HOLDS_OPAQUE ? "a subscript that picks a sampler"
                       : c->stage == SHALE_STAGE_VERTEX ? "a subscript that does not follow a uniform's name"
                                                        : "a subscript in a fragment shader";
    bool is_call = part->kind == EXPR_CALL;
    refuse(c, part->loc, INDEXING, "%s may only use constants and loop indices, not %s'%s'", what,
           is_call ? "a call of " : "", is_call ? part->routine->name : part->variable->name);
}
