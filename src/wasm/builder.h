/* Builds code, for the text parser and for generators alike. It keeps a stack of scopes and one of operand
 * types, and validates each instruction as it encodes it (Core 2.0, appendix "Validation Algorithm").
 *
 *     WasmItem *twice = wasm_add_function(module, "twice", "v", "v");
 *     WasmBuilder *b = wasm_begin(module, twice);
 *     wasm_op_with(b, WASM_LOCAL_GET, 0);
 *     wasm_op_with(b, WASM_LOCAL_GET, 0);
 *     wasm_op(b, WASM_F32X4_ADD);
 *     wasm_finish(b);
 *
 * Any number of builders may be open at once, and a function can be called before its body is built. */
#ifndef SHALE_WASM_BUILDER_H
#define SHALE_WASM_BUILDER_H

#include "wasm/instruction.h"

/* An open scope, counted from the outside. The function's body is 0. */
typedef uint32_t WasmLabel;

typedef struct WasmScope {
    WasmOp op; /* WASM_BLOCK, WASM_LOOP, WASM_IF or WASM_ELSE. */
    bool is_unreachable;
    uint32_t height;  /* Of the operands outside it. */
    uint32_t else_at; /* In the code. */
    const WasmSignature *signature;
    WasmLabelName *label;
    WasmLabel shadowed; /* What that name meant before. */
    Loc loc;
} WasmScope;

typedef struct WasmBuilder {
    WasmModule *module;
    WasmItem *function; /* NULL in a constant expression. */
    WasmBytes code;
    VEC(WasmScope) scopes;
    Text operands;
    uint32_t opened_count;
    WasmOp op; /* What is being added, for messages. */
    struct WasmBuilder *next_idle;
} WasmBuilder;

WasmItem *wasm_add_function(WasmModule *module, const char *name, const char *params, const char *results);
/* Copied to `address` when the module is instantiated, or passive if that is WASM_NONE. */
WasmItem *wasm_add_data(WasmModule *module, const char *name, WasmBytes contents, uint32_t address);
/* An immutable global. */
WasmItem *wasm_add_vector(WasmModule *module, const uint8_t bytes[16]);

/* The constant expression of a number with these bits. */
shale_bytes wasm_constant(WasmModule *module, WasmType type, uint64_t bits);

WasmBuilder *wasm_begin(WasmModule *module, WasmItem *function);
WasmBuilder *wasm_begin_constant(WasmModule *module, WasmType type);
/* Ends the outermost scope and the builder's life. Returns the code, which a function also keeps. */
shale_bytes wasm_finish(WasmBuilder *b);

/* At any time. Returns its index. */
uint32_t wasm_local(WasmBuilder *b, WasmType type);

/* Any instruction. The others below are short for this. */
void wasm_emit(WasmBuilder *b, const WasmInst *inst);
/* Every immediate is zero: also for `else`, `end`, `return`, `select`, `memory.copy` and `memory.fill`. */
void wasm_op(WasmBuilder *b, WasmOp op);
/* With a local, a global, a function, a segment or a lane, or with the offset of a load or a store. */
void wasm_op_with(WasmBuilder *b, WasmOp op, uint32_t value);
/* `v128.load32_lane` and its kin. An access's alignment is only a hint; these give the natural one. */
void wasm_access_lane(WasmBuilder *b, WasmOp op, uint32_t offset, uint32_t lane);
/* A constant of a number type, by its bits. */
void wasm_const(WasmBuilder *b, WasmType type, uint64_t bits);
/* `v128.const` or `i8x16.shuffle`. */
void wasm_vector(WasmBuilder *b, WasmOp op, const uint8_t bytes[16]);
/* Opens a `block`, a `loop` or an `if` that takes and gives nothing. */
WasmLabel wasm_open(WasmBuilder *b, WasmOp op);
/* `br` or `br_if`. */
void wasm_branch(WasmBuilder *b, WasmOp op, WasmLabel label);
/* The last label is the default. */
void wasm_branch_table(WasmBuilder *b, const WasmLabel *labels, uint32_t count);

static inline uint32_t wasm_depth(const WasmBuilder *b, WasmLabel label)
{
    return b->scopes.count - 1 - label;
}

/* Ends the compile if more scopes are open than this. */
void wasm_check_ended(WasmBuilder *b, uint32_t scope_count);

#endif
