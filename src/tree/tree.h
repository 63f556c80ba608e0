/* The typed tree that a front end builds. All conversions are explicit in it, and operators and built-in
 * functions have become the operations of core/ops.h, so lowering needs to know nothing of the language. */
#ifndef SHALE_TREE_TREE_H
#define SHALE_TREE_TREE_H

#include "ir/ir.h"

typedef struct Expr Expr;
typedef struct Stmt Stmt;
typedef struct Routine Routine;

typedef enum Precision { PRECISION_NONE, PRECISION_LOW, PRECISION_MEDIUM, PRECISION_HIGH } Precision;

SHARED_INLINE bool precision_is_relaxed(Precision precision)
{
    return precision == PRECISION_LOW || precision == PRECISION_MEDIUM;
}

SHARED_INLINE uint32_t precision_decorations(Precision precision)
{
    return precision == PRECISION_LOW ? PRECISION_FLAGS : precision == PRECISION_MEDIUM ? IS_RELAXED : 0;
}

enum { PASSES_IN = SHALE_DIRECTION_IN, PASSES_OUT = SHALE_DIRECTION_OUT };

enum {
    EXPR_IS_CONSTANT = 1,   /* A constant expression by the language's rules; it need not have a value yet. */
    EXPR_HAS_ERROR = 2,     /* A mistake in it has been reported. */
    EXPR_IS_NONUNIFORM = 4, /* May differ between invocations where it picks a resource. */
    EXPR_IS_REVERSED = 8,   /* The operation takes its operands in the opposite of their written order. */
    EXPR_YIELDS_OLD = 16,   /* An assignment that gives the value from before, as x++ does. */
};

typedef struct Variable {
    const char *name;
    const Type *type;
    const Constant *value; /* Of a constant; the initial value of any other global. */
    Loc loc;
    uint32_t id; /* Dense, for side tables. */
    uint8_t storage, precision;
    uint8_t passing;    /* Of a parameter: PASSES_ flags. */
    uint8_t expr_flags; /* What an expression that names it starts with. */
    bool is_read_only, is_used, is_written;
    bool is_loop_index; /* Set only where GLSL ES 1.00 Appendix A holds. */
    bool is_indexed;    /* By something that is not constant. */
    Decorations decorations;
} Variable;

/* Of gl_PerVertex, which has become a variable for each member. */
SHARED_INLINE bool is_per_vertex_member(const Variable *variable)
{
    Builtin builtin = variable->decorations.builtin;
    return builtin && (builtin <= BUILTIN_CULL_DISTANCE || builtin == BUILTIN_NAMED) &&
           (variable->storage == STORAGE_OUTPUT || variable->decorations.flags & IS_ARRAYED);
}

typedef enum ExprKind {
    EXPR_VALUE, /* A literal, or an error. */
    EXPR_VARIABLE,
    EXPR_MEMBER,      /* Member `immediate` of a struct. */
    EXPR_INDEX,       /* base, index */
    EXPR_SWIZZLE,     /* `immediate` has the lanes. */
    EXPR_OPERATION,   /* `op` */
    EXPR_UNPACK,      /* An operation that gives a pair, and l-values for its members from the last down. */
    EXPR_CALL,        /* Arguments for `out` parameters are not converted. */
    EXPR_ASSIGN,      /* target, value; combined by `op` unless it is OP_NONE. */
    EXPR_AND,         /* Short-circuit. */
    EXPR_OR,          /* Short-circuit. */
    EXPR_CONDITIONAL, /* condition, if true, if false */
    EXPR_SEQUENCE,
    /* Void. Until it is evaluated again, `variable` stands for its operand's value, or if `immediate` is set
     * for a place that starts with it. */
    EXPR_BIND,
} ExprKind;

struct Expr {
    unsigned kind : 6, precision : 2, flags : 8, op : 16;
    Loc loc;
    uint32_t immediate;
    uint32_t count;
    const Type *type;
    const Constant *value; /* If set, evaluating the expression has no other effect. May be specialized. */
    union {
        Variable *variable;
        Routine *routine;
        /* Of an image operation: the ImageOperand that each operand after the coordinate is, four bits
         * each. A depth reference that is named in `immediate` but not here is part of the coordinate. */
        uint32_t roles;
    };
    Expr *args[];
};

typedef enum StmtKind {
    STMT_EXPRESSION,
    STMT_DECLARE, /* `variable`, with `expr` as its first value if set. */
    STMT_IF,      /* `expr`, `body`, `other` */
    STMT_LOOP,    /* `other` and `expr` test before each round; `step` ends it. */
    STMT_DO,      /* `expr` tests after each round. */
    STMT_SWITCH,  /* `body` has the cases among its statements. */
    STMT_CASE,    /* No `expr`: the default. */
    STMT_BREAK,
    STMT_CONTINUE,
    STMT_RETURN,
} StmtKind;

/* Statements are lists; braces leave no trace, since names are already resolved. */
struct Stmt {
    uint8_t kind;
    uint8_t hint;      /* Hint */
    bool has_continue; /* Of a loop. */
    Loc loc;
    Stmt *next;
    Expr *expr;
    Stmt *body, *other;
    union {
        Variable *variable;
        Expr *step;
    };
};

typedef struct CallSite {
    Routine *callee;
    Loc loc;
} CallSite;

struct Routine {
    const char *name;
    const Type *result;
    VEC(Variable *) params;
    VEC(CallSite) calls;
    Stmt *body;
    Loc loc;
    uint32_t id; /* Dense, for side tables. */
    uint8_t precision;
    bool is_defined, is_precise;
};

/* One checked stage. Lowering only reads it, so it can be compiled many times, and by several threads. */
typedef struct Unit {
    Execution execution;
    VEC(Variable *) interface; /* Globals that belong in the output whether or not they are used. */
    VEC(Variable *) builtins;  /* Those that are used or redeclared; only for OpenGL, whose linking asks. */
    VEC(Routine *) routines;   /* The reachable ones, each after those it calls; the entry point is last. */
    VEC(const Constant *) parameters;
    Stmt *startup; /* Initializes the globals that have no constant value. */
    uint32_t variable_count, routine_count;
    SourceLanguage source;
    uint32_t uniform_vectors, varying_vectors, attribute_count; /* The stage's limits; only in WebGL. */
    /* For each name that is to be exported and that it lacks, a suggestion or "". NULL if it lacks none. */
    const char **export_hints;
} Unit;

/* Takes its flags and its precision from its operands, and has no value. */
Expr *expr_new(Arena *arena, ExprKind kind, const Type *type, Loc loc, Expr *const *args, uint32_t count);
Expr *expr_value(Arena *arena, const Constant *value, Loc loc);
/* Of a type that is known in spite of the error, or of the error type. */
Expr *expr_error(Arena *arena, const Type *type, Loc loc);
/* Counts as a use of it. */
Expr *expr_variable(Arena *arena, Variable *variable, Loc loc);
/* It shares its operands with the original. */
Expr *expr_copy(Arena *arena, const Expr *expr);
/* Gives the expression the value of `op` on its operands' values, if they have them. */
void expr_fold(Pool *pool, Expr *expr, Op op);

SHARED_INLINE bool expr_is_error(const Expr *expr)
{
    return expr->type->kind == TYPE_ERROR;
}

/* Its value, if that is known before specialization. */
SHARED_INLINE const Constant *expr_known(const Expr *expr)
{
    return expr->value && !constant_is_specialized(expr->value) ? expr->value : NULL;
}

SHARED_INLINE bool expr_is_selection(const Expr *expr)
{
    return expr->kind == EXPR_MEMBER || expr->kind == EXPR_INDEX || expr->kind == EXPR_SWIZZLE;
}

/* 0 for one whose memory the host provides. */
uint64_t variable_own_bytes(const Variable *variable);

/* What members, elements and components are selected from. */
const Expr *expr_root(const Expr *expr);
/* The decoration flags of the variable and of the members on the way to this part of it. */
uint32_t expr_decoration_flags(const Expr *expr);

typedef VEC(Stmt *) Stmts;

Stmt *stmt_new(Arena *arena, StmtKind kind, Loc loc, Expr *expr, Stmt *next);
/* Adds a list's statements, and all those inside them, in no particular order. */
void stmt_gather(Arena *arena, Stmts *all, Stmt *list);

/* `keeps_blocks`: a redeclared gl_PerVertex keeps its unused members, which GLSL output must say again. */
Module *tree_lower(Pool *pool, const Unit *unit, bool keeps_blocks);

#endif
