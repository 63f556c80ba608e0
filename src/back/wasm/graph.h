/* What lies behind value.h: routines, which are lists of nodes, and the module's memory. */
#ifndef SHALE_BACK_WASM_GRAPH_H
#define SHALE_BACK_WASM_GRAPH_H

#include "back/wasm/value.h"
#include "wasm/builder.h"

/* Beside these, a node may be any wasm instruction. The first five are in no list. */
typedef enum NodeOp {
    NODE_CONSTANT = WASM_OP_LIMIT,
    NODE_ALIAS, /* Its operand with another scalar type, or with a progression. Never an operand itself. */
    NODE_PAIR,  /* The halves of a varying 64-bit value or slot. Likewise. */
    NODE_PARAM,
    NODE_SLOT,
    NODE_RESULT, /* Number bits[0] of the call that it follows. */
    NODE_GET,    /* slot */
    NODE_SET,    /* slot, value */
    NODE_YIELD,  /* Returns; the next call goes on from here. */
} NodeOp;

typedef VEC(Value) Values;

typedef struct Routine {
    struct Routine *outer; /* The one that was being built when this began. */
    const char *name;
    Values nodes;
    Table numbered; /* Its pure nodes. The `link` of each is the latest that equals it. */
    Text params;
    Label scope;
    uint32_t loop_depth;
    Value mask;  /* The active lanes. */
    Value frame; /* What the addresses of private memory are relative to. */
    /* If it yields: where in the frame it notes the place to go on from, which is 0 once it has finished. */
    bool yields;
    uint32_t resume_at;
    Value *results; /* Only their types matter to callers. */
    uint32_t result_count;
    WasmItem *item;
} Routine;

typedef struct Shader Shader;

struct Lanes {
    Arena *arena;
    Module *module;
    WasmModule *wasm;
    Shader *shader;
    Loc loc;
    Routine *routine;
    Routine *start; /* Computes what is KNOWN_AT_START. It also numbers the constants. */
    Table helpers;
    WasmItem *segment; /* The latest. */
    uint32_t segment_end, memory_size, node_count;
    /* Only where subgroups take turns does each need private memory of its own. */
    bool has_frames;
    uint32_t frame_size;
};

enum { VECTOR_SIZE = 16 };

static inline bool is_wide(Scalar scalar)
{
    return scalar_in(scalar, SCALARS_64_BIT);
}

static inline Value unaliased(Value value)
{
    return value->op == NODE_ALIAS ? value->args[0] : value;
}

WasmType node_type(const Node *node);
/* A copy that is in no list. */
Value new_node(Lanes *w, const Node *model);
/* Completes the model, and adds a copy. A pure one may go to `start` instead, or be there already. */
Value add_node(Lanes *w, Node *model);
/* The same value, with the knowledge that lane i is first + i * step. */
Value with_progression(Lanes *w, Value value, Value first, uint32_t step);
/* first + (0, 1, 2, 3) */
Value count_from(Lanes *w, Value first);

Routine *begin_routine(Lanes *w, const char *name);
Value add_param(Lanes *w, Scalar scalar, bool is_varying);
void add_yield(Lanes *w);
/* Writes it to the module. */
void end_routine(Lanes *w, const Value *results, uint32_t count);
void call_routine(Lanes *w, Routine *callee, bool is_pure, const Value *args, uint32_t count, Value *results);
void emit_routine(Lanes *w, Routine *routine);

/* These start as zeros, and are aligned to their size or to a vector's. */
uint32_t allocate_static(Lanes *w, uint64_t size);
uint32_t allocate_private(Lanes *w, uint64_t size);
/* Static memory that starts with these bytes. */
uint32_t allocate_data(Lanes *w, const void *bytes, uint32_t size);
/* A u32 in static memory that does not change while this routine runs. */
Value load_state(Lanes *w, uint32_t address);

#endif
