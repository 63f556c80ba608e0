/* WebAssembly's value types and instructions. */
#ifndef SHALE_WASM_OPS_H
#define SHALE_WASM_OPS_H

#include "base/common.h"
#include "wasm/op_rows.h"

/* A type is a letter, so that a list of types is a string: "iv" is an i32 and a v128. */
typedef enum WasmType {
    WASM_I32 = 'i',
    WASM_I64 = 'l',
    WASM_F32 = 'f',
    WASM_F64 = 'd',
    WASM_V128 = 'v',
    WASM_FUNCREF = 'r',
    WASM_EXTERNREF = 'e',
    WASM_ANY = '?' /* What unreachable code finds on an empty stack. */
} WasmType;

typedef struct WasmTypeInfo {
    char type;
    uint8_t code;
    char text[10];
} WasmTypeInfo;

/* The last is WASM_ANY. */
extern const WasmTypeInfo wasm_types[8];
const WasmTypeInfo *wasm_type_info(WasmType type);

static inline bool wasm_is_reference(WasmType type)
{
    return type == WASM_FUNCREF || type == WASM_EXTERNREF;
}

/* What a module numbers. The first four can be imported and exported, and have the binary format's codes. */
typedef enum WasmSpace {
    WASM_FUNCTIONS,
    WASM_TABLES,
    WASM_MEMORIES,
    WASM_GLOBALS,
    WASM_TYPES,
    WASM_ELEMENTS,
    WASM_DATA,
    WASM_SPACE_COUNT
} WasmSpace;

typedef struct WasmSpaceInfo {
    char keyword[7], noun[16];
} WasmSpaceInfo;

extern const WasmSpaceInfo wasm_spaces[WASM_SPACE_COUNT];

typedef enum WasmImmediate {
    IMM_NONE,
    IMM_FUNCTION, /* From here to IMM_DATA, an index in the space that is one less. */
    IMM_TABLE,
    IMM_MEMORY,
    IMM_GLOBAL,
    IMM_TYPE,
    IMM_ELEMENT,
    IMM_DATA,
    IMM_LOCAL,
    IMM_LABEL,
    IMM_LABELS,
    IMM_BLOCK,
    IMM_ACCESS,
    IMM_LANE,
    IMM_INTEGER,
    IMM_FLOAT,
    IMM_VECTOR,
    IMM_SHUFFLE,
    IMM_VALUE_TYPE,
    IMM_HEAP_TYPE
} WasmImmediate;

/* An instruction's number is its opcode; after the prefix 0xfc, plus WASM_FIRST_FC; after 0xfd, plus
 * WASM_FIRST_FD. */
enum { WASM_FIRST_FC = 0xe0, WASM_FIRST_FD = 0x100, WASM_OP_LIMIT = 0x200 };

#define WASM_OP_ID(number, id, ...) WASM_##id = number,
typedef enum WasmOp { WASM_OPS(WASM_OP_ID) } WasmOp;
#undef WASM_OP_ID

typedef struct WasmForm {
    /* 't' is the type that the first immediate gives. Operands "*" mean that the builder has a rule. */
    char operands[4], result[2];
    uint8_t size;          /* The bytes of an access, a lane or a constant. */
    uint8_t immediates[2]; /* In the binary format's order. */
} WasmForm;

typedef struct WasmOpInfo {
    uint16_t text; /* For wasm_op_text. */
    uint8_t text_length, form;
} WasmOpInfo;

extern const WasmForm wasm_forms[];
extern const WasmOpInfo wasm_ops[WASM_OP_LIMIT];
/* Empty for a number that is no instruction's. */
const char *wasm_op_text(WasmOp op);

static inline const WasmForm *wasm_form(WasmOp op)
{
    return &wasm_forms[wasm_ops[op].form];
}

/* The logarithm of an access's size. */
static inline uint32_t wasm_natural_alignment(WasmOp op)
{
    uint32_t size = wasm_form(op)->size;
    return size == 16 ? 4 : size / 2 - size / 8;
}

#endif
