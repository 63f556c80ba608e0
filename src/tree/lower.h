/* What the files of the lowering share. Variables stay in memory here, with their names; the optimizer
 * turns them into values. */
#ifndef SHALE_TREE_LOWER_H
#define SHALE_TREE_LOWER_H

#include "ir/build.h"
#include "tree/tree.h"

typedef struct Lowering {
    Builder builder;
    Module *module;
    Arena *arena;
    const Routine *routine;
    Inst **variables;     /* By Variable.id: a place, or the value of a parameter that needs none. */
    Function **functions; /* By Routine.id. */
    InstList tables;      /* By Constant.id: a global that holds it, for dynamic subscripts. */
    InstList operands;    /* A stack. */
    InstList nonuniform;  /* The values that the source calls so, where it stores or passes them. */
    VEC(const Expr *) spine;
    Inst *break_target, *continue_target;
    uint32_t depth; /* Of regions. */
} Lowering;

/* A place, or the components of a vector there that `lanes` names. */
typedef struct LValue {
    Inst *place;
    uint32_t lanes, lane_count; /* No lanes: all of it. */
    uint16_t flags;             /* For its loads and stores. */
} LValue;

static inline uint16_t precision_flags(Precision precision)
{
    return (precision_is_relaxed(precision) ? INST_RELAXED : 0) | (precision == PRECISION_LOW ? INST_LOW : 0);
}

/* Makes the next instructions those of this expression. */
static inline void lower_at(Lowering *lowering, const Expr *expr)
{
    lowering->builder.loc = expr->loc;
    lowering->builder.flags = precision_flags(expr->precision);
}

/* NULL or a void instruction for a void expression. */
Inst *lower_value(Lowering *lowering, const Expr *expr);
void lower_statements(Lowering *lowering, const Stmt *list);
/* The operands are lowered; `args` may be changed. */
Inst *lower_operation(Lowering *lowering, const Expr *expr, Inst **args);

Inst *lower_variable(Lowering *lowering, const Variable *variable);
/* Gives a local variable its place. */
Inst *lower_local(Lowering *lowering, const Variable *variable);
/* What is no l-value gets a temporary place. */
LValue lower_lvalue(Lowering *lowering, const Expr *expr);
/* The value of a variable, a member, an element or a swizzle. */
Inst *lower_selection(Lowering *lowering, const Expr *expr);
Inst *lvalue_load(Lowering *lowering, LValue source);
/* Converts the value if it has another scalar type. */
void lvalue_store(Lowering *lowering, LValue target, Inst *value);

/* The value of an expression that goes into a variable, or into or out of a function. */
static inline Inst *lower_kept_value(Lowering *lowering, const Expr *expr)
{
    Inst *value = lower_value(lowering, expr);
    if (expr->flags & EXPR_IS_NONUNIFORM && value)
        vec_push(lowering->arena, &lowering->nonuniform, value);
    return value;
}

void spread_nonuniform(Module *module, const InstList *sources);

#endif
