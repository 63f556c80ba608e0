#include "wasm/ops.h"

const WasmTypeInfo wasm_types[8] = {{WASM_I32, 0x7f, "i32"},
                                    {WASM_I64, 0x7e, "i64"},
                                    {WASM_F32, 0x7d, "f32"},
                                    {WASM_F64, 0x7c, "f64"},
                                    {WASM_V128, 0x7b, "v128"},
                                    {WASM_FUNCREF, 0x70, "funcref"},
                                    {WASM_EXTERNREF, 0x6f, "externref"},
                                    {WASM_ANY, 0, "any"}};

const WasmTypeInfo *wasm_type_info(WasmType type)
{
    const WasmTypeInfo *info = wasm_types;
    while (info->code && info->type != (char)type)
        info++;
    return info;
}

const WasmSpaceInfo wasm_spaces[WASM_SPACE_COUNT] = {
    {"func", "function"}, {"table", "table"},          {"memory", "memory"},    {"global", "global"},
    {"type", "type"},     {"elem", "element segment"}, {"data", "data segment"}};

/* The texts lie end to end, so that a row needs no pointer. */
#define WASM_TEXT_FIELD(number, id, text, ...) char text_of_##id[sizeof text];
#define WASM_TEXT(number, id, text, ...) text,
static const struct WasmOpTexts {
    char none[1];
    WASM_OPS(WASM_TEXT_FIELD)
} op_texts = {"", WASM_OPS(WASM_TEXT)};

#define WASM_FORM_ID(id, ...) WASM_FORM_##id,
enum { WASM_FORMS(WASM_FORM_ID) };

#define WASM_FORM(id, ...) {__VA_ARGS__},
const WasmForm wasm_forms[] = {WASM_FORMS(WASM_FORM)};

#define WASM_ROW(number, id, text, form) \
    [number] = {offsetof(struct WasmOpTexts, text_of_##id), sizeof text - 1, WASM_FORM_##form},
const WasmOpInfo wasm_ops[WASM_OP_LIMIT] = {WASM_OPS(WASM_ROW)};

const char *wasm_op_text(WasmOp op)
{
    return (const char *)&op_texts + wasm_ops[op].text;
}
