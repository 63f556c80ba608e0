/* One instruction with its immediates, and its place in the binary format. */
#ifndef SHALE_WASM_INSTRUCTION_H
#define SHALE_WASM_INSTRUCTION_H

#include "wasm/module.h"

/* A label's name. The text has one of these for each spelling. */
typedef struct WasmLabelName {
    const char *text;
    uint32_t scope; /* The innermost open scope of this name; 0, which is the function's, if there is none. */
} WasmLabelName;

typedef struct WasmInst {
    WasmOp op;
    uint32_t alignment; /* Of an access: its logarithm. */
    /* For each immediate: an index, a depth, an offset, a lane or a type. For IMM_LABELS, how many depths. */
    uint32_t values[2];
    union {
        uint64_t bits;
        uint8_t bytes[16];
        const uint32_t *depths; /* The last is the default. */
        struct {
            WasmSignature *signature; /* Of a scope; NULL if it takes and gives nothing. */
            WasmLabelName *label;     /* Optional. */
        };
    };
} WasmInst;

enum { WASM_EMPTY_BLOCK_TYPE = 0x40 };

/* LEB128, in up to five bytes. Returns the end. */
uint8_t *wasm_put_unsigned(uint8_t *at, uint32_t value);
void wasm_write_instruction(WasmModule *module, WasmBytes *code, const WasmInst *inst);
/* Only for what wasm_write_instruction wrote. Returns the next instruction. */
const uint8_t *wasm_read_instruction(WasmModule *module, const uint8_t *at, WasmInst *inst);

#endif
