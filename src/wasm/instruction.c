/* Instructions to bytes (Core 2.0, 5.4). */
#include "wasm/instruction.h"

uint8_t *wasm_put_unsigned(uint8_t *at, uint32_t value)
{
    for (; value >= 0x80; value >>= 7)
        *at++ = (uint8_t)(value | 0x80);
    *at = (uint8_t)value;
    return at + 1;
}

static uint8_t *put_signed(uint8_t *at, int64_t value)
{
    for (; value < -64 || value >= 64; value >>= 7)
        *at++ = (uint8_t)(value | 0x80);
    *at = (uint8_t)(value & 0x7f);
    return at + 1;
}

static uint8_t *put_block_type(WasmModule *module, uint8_t *at, WasmSignature *signature)
{
    if (signature && (signature->param_count || signature->result_count > 1))
        return put_signed(at, wasm_type_index(module, signature));
    *at = signature && signature->result_count ? wasm_type_info(*signature->results)->code
                                               : WASM_EMPTY_BLOCK_TYPE;
    return at + 1;
}

void wasm_write_instruction(WasmModule *module, WasmBytes *code, const WasmInst *inst)
{
    const WasmForm *form = wasm_form(inst->op);
    vec_reserve(module->arena, code, 24 + (inst->op == WASM_BR_TABLE ? 5 * (size_t)inst->values[0] : 0));
    uint8_t *at = code->items + code->count;
    uint32_t number = inst->op;
    if (number < WASM_FIRST_FC) {
        *at++ = (uint8_t)number;
    } else {
        *at++ = number < WASM_FIRST_FD ? 0xfc : 0xfd;
        at = wasm_put_unsigned(at, number - (number < WASM_FIRST_FD ? WASM_FIRST_FC : WASM_FIRST_FD));
    }
    switch (form->immediates[0]) {
    case IMM_NONE: break;
    case IMM_BLOCK: at = put_block_type(module, at, inst->signature); break;
    case IMM_LABELS:
        at = wasm_put_unsigned(at, inst->values[0] - 1);
        for (uint32_t i = 0; i < inst->values[0]; i++)
            at = wasm_put_unsigned(at, inst->depths[i]);
        break;
    case IMM_INTEGER: at = put_signed(at, form->size == 4 ? (int32_t)inst->bits : (int64_t)inst->bits); break;
    case IMM_FLOAT:
        for (uint32_t i = 0; i < form->size; i++)
            *at++ = (uint8_t)(inst->bits >> 8 * i);
        break;
    case IMM_VECTOR:
    case IMM_SHUFFLE: at = (uint8_t *)memcpy(at, inst->bytes, 16) + 16; break;
    case IMM_VALUE_TYPE: *at++ = 1; /* fallthrough */
    case IMM_HEAP_TYPE: *at++ = wasm_type_info(inst->values[0])->code; break;
    case IMM_ACCESS: *at++ = (uint8_t)inst->alignment; /* fallthrough */
    default: at = wasm_put_unsigned(at, inst->values[0]);
    }
    if (form->immediates[1])
        at = wasm_put_unsigned(at, inst->values[1]);
    code->count = (uint32_t)(at - code->items);
}
