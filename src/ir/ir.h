/* The IR: SSA inside structured control flow. docs/ir.md describes it and its text form.
 *
 * A body is a list of instructions whose last one, and no other, is OP_ENDS. A region is an instruction that
 * holds bodies, its arms: a block or a loop has one, an `if` two, a switch one for each case, the default
 * last. Nothing falls through or off the end. `br` leaves an enclosing region and gives it its results; an
 * `if` is only left so by the last instruction of its own arms. `repeat` can only end a loop's own arm, and
 * gives its parameters their next values; the loop's operands are their first. A value is visible from its
 * definition to the end of its body. Places are never results or loop parameters. */
#ifndef SHALE_IR_IR_H
#define SHALE_IR_IR_H

#include "core/constant.h"

typedef struct Inst Inst;
typedef struct Function Function;
typedef VEC(Inst *) InstList;

typedef struct Body {
    Inst *first, *last;
} Body;

typedef struct Case {
    const Constant *value;
    uint32_t arm;
} Case;

typedef enum Hint { HINT_NONE, HINT_UNROLL, HINT_DONT_UNROLL, HINT_FLATTEN, HINT_DONT_FLATTEN } Hint;

typedef struct Region {
    Body *arms;
    uint32_t arm_count;
    Hint hint;
    InstList results; /* OP_RESULT */
    InstList params;  /* OP_PARAM, of a loop. */
    VEC(Case) cases;
    uint32_t exit_count; /* The branches to it; a pass that needs it counts them first. */
} Region;

typedef struct Global {
    const char *name; /* Empty for a block without an instance name. */
    Storage storage;
    Decorations decorations;
    const Constant *initializer;  /* Or NULL. */
    const Constant *host_default; /* Only for reflection: the initializer of the member that it was. */
    const struct Global *texture, *sampler; /* What a combined sampler was made of; `sampler` may be NULL. */
} Global;

enum {
    INST_RELAXED = 1,    /* Medium precision is enough. */
    INST_PRECISE = 2,    /* No rewrite may change the value. On a store: of all that feeds it. */
    INST_NONUNIFORM = 4, /* On an access: it may pick different resources in different invocations. */
    INST_LOW = 8,        /* With INST_RELAXED: lowp rather than mediump. */
    INST_PRECISION = INST_RELAXED | INST_LOW,
};

struct Inst {
    uint16_t op; /* Op */
    uint16_t flags;
    uint32_t arg_count;
    const Type *type; /* Void for a region: its results have the types. */
    Inst **args;
    Inst *next;
    Loc loc;
    uint32_t immediate;
    union {
        const Constant *constant; /* OP_CONSTANT */
        Global *global;           /* OP_GLOBAL */
        const char *name;         /* OP_LOCAL, OP_PARAM, OP_PLACE_PARAM, OP_RESULT: the source's, or NULL. */
        Region *region;           /* OP_REGION */
        Inst *target;             /* OP_BR, OP_REPEAT: the region. */
        Function *callee;         /* OP_CALL */
    };
    /* There are no use lists. A pass replaces a value by setting this, and as uses follow definitions, it
     * resolves each instruction's operands when it gets there. Between passes no operand has one. */
    Inst *replacement;
    /* The running pass's own; it holds leftovers when the pass starts. */
    union {
        void *data;
        Inst *copy;
        struct {
            uint32_t mark, number;
        };
    };
};

struct Function {
    const char *name;
    const Type *result;
    InstList params; /* OP_PARAM and OP_PLACE_PARAM */
    Body body;
    Loc loc;
    bool is_relaxed, is_low; /* Its result. */
    void *data;              /* The running pass's own. */
};

/* One stage of a program. */
typedef struct Module {
    Context *context;
    Arena *arena;
    Pool *pool;
    Execution execution;
    InstList globals;
    VEC(Function *) functions;        /* Each after those that it calls; the entry point is last. */
    VEC(const Constant *) parameters; /* The specialization constants, used or not. */
    InstList constants;               /* By Constant.id, with gaps. */
    SourceLanguage source;
    /* If set, a map (ir/map.h) where a writer notes the name that it gives each Global, block's Struct and
     * Member of the interface. A Global's Decorations get an entry if the output leaves out the binding. */
    Table *written;
} Module;

#define ir_each(inst, body) for (Inst *inst = (body)->first; inst; inst = inst->next)
#define ir_each_arm(arm, inst) \
    for (Body *arm = (inst)->region->arms; arm < (inst)->region->arms + (inst)->region->arm_count; arm++)
/* Empties the body and visits what it held, so that the loop can append what it keeps. */
#define ir_each_taken(inst, body) \
    for (Inst *inst = ir_take(body), *following; inst && (following = inst->next, true); inst = following)

Module *ir_module(Pool *pool);
/* Adds it to the module. */
Inst *ir_global(Module *module, const Type *type, const Global *global);
/* The one instruction that stands for this constant. */
Inst *ir_constant(Module *module, const Constant *constant);
/* In no body yet, with its operands unset. */
Inst *ir_new(Module *module, Op op, const Type *type, uint32_t arg_count);
/* An `if` or a switch has one operand, unset. */
Inst *ir_new_region(Module *module, Op op, uint32_t arm_count);
Inst *ir_add_result(Module *module, Inst *region, const Type *type);
/* Makes room for more operands, unset, and returns the first of them. */
Inst **ir_add_args(Module *module, Inst *inst, uint32_t count);

/* Puts what `start` holds before what `body` does, which must be something. */
void ir_prepend(Body *body, Body start);

SHARED_INLINE Function *ir_entry_point(const Module *module)
{
    return vec_last(&module->functions);
}

SHARED_INLINE void ir_append(Body *body, Inst *inst)
{
    inst->next = NULL;
    *(body->last ? &body->last->next : &body->first) = inst;
    body->last = inst;
}

SHARED_INLINE Inst *ir_take(Body *body)
{
    Inst *first = body->first;
    *body = (Body){0};
    return first;
}

SHARED_INLINE bool ir_has_ended(const Body *body)
{
    return body->last && op_is(body->last->op, OP_ENDS);
}

SHARED_INLINE bool ir_ends_by_leaving(const Body *body, const Inst *region)
{
    return body->last->op == OP_BR && body->last->target == region;
}

/* NULL unless its value is known now. */
SHARED_INLINE const Constant *ir_known(const Inst *inst)
{
    return inst->op == OP_CONSTANT && !constant_is_specialized(inst->constant) ? inst->constant : NULL;
}

/* The variable, parameter, deref or texel that a place is part of. An access is never of another access. */
SHARED_INLINE Inst *ir_root(const Inst *place)
{
    return place->op == OP_ACCESS ? place->args[0] : (Inst *)place;
}

SHARED_INLINE Inst *ir_resolve(Inst *value)
{
    while (value->replacement)
        value = value->replacement;
    return value;
}

SHARED_INLINE void ir_resolve_args(Inst *inst)
{
    for (uint32_t i = 0; i < inst->arg_count; i++)
        inst->args[i] = ir_resolve(inst->args[i]);
}

/* The type that an index, which is a constant for a struct, selects from `type`. */
SHARED_INLINE const Type *ir_indexed_type(const Type *type, const Inst *index)
{
    return type_part(type, type->kind == TYPE_STRUCT ? (uint32_t)index->constant->bits[0] : 0);
}

/* A place parameter holds a resource if it is opaque, and else a local. */
Storage ir_storage(const Inst *place);
/* The decoration flags of the place's variable and of the members on the way to it. */
uint32_t ir_place_flags(const Inst *place);

/* Calls `visit` for each instruction, a region before what it holds. */
void ir_visit(Body *body, void (*visit)(void *user, Inst *inst), void *user);
void ir_visit_module(Module *module, void (*visit)(void *user, Inst *inst), void *user);

#endif
