/* Instructions to bytes and back (Core 2.0, 5.4). */
#include "wasm/instruction.h"

enum { EMPTY_BLOCK_TYPE = 0x40 };

uint8_t *wasm_put_unsigned(uint8_t *at, uint32_t value)
{
    for (; value >= 0x80; value >>= 7)
        *at++ = (uint8_t)(value | 0x80);
    *at = (uint8_t)value;
    return at + 1;
}

uint8_t *wasm_put_signed(uint8_t *at, int64_t value)
{
    for (; value < -64 || value >= 64; value >>= 7)
        *at++ = (uint8_t)(value | 0x80);
    *at = (uint8_t)(value & 0x7f);
    return at + 1;
}

static uint8_t *put_block_type(WasmModule *module, uint8_t *at, WasmSignature *signature)
{
    if (signature && (signature->param_count || signature->result_count > 1))
        return wasm_put_signed(at, wasm_type_index(module, signature));
    *at = signature && signature->result_count ? wasm_type_info(*signature->results)->code : EMPTY_BLOCK_TYPE;
    return at + 1;
}

void wasm_write_instruction(WasmModule *module, WasmBytes *code, const WasmInst *inst)
{
    const WasmOpInfo *info = &wasm_ops[inst->op];
    vec_reserve(module->arena, code, 24 + (inst->op == WASM_BR_TABLE ? 5 * (size_t)inst->values[0] : 0));
    uint8_t *at = code->items + code->count;
    uint32_t number = inst->op;
    if (number < WASM_FIRST_FC) {
        *at++ = (uint8_t)number;
    } else {
        *at++ = number < WASM_FIRST_FD ? 0xfc : 0xfd;
        at = wasm_put_unsigned(at, number - (number < WASM_FIRST_FD ? WASM_FIRST_FC : WASM_FIRST_FD));
    }
    switch (info->immediates[0]) {
    case IMM_NONE: break;
    case IMM_BLOCK: at = put_block_type(module, at, inst->signature); break;
    case IMM_LABELS:
        at = wasm_put_unsigned(at, inst->values[0] - 1);
        for (uint32_t i = 0; i < inst->values[0]; i++)
            at = wasm_put_unsigned(at, inst->depths[i]);
        break;
    case IMM_INTEGER:
        at = wasm_put_signed(at, info->size == 4 ? (int32_t)inst->bits : (int64_t)inst->bits);
        break;
    case IMM_FLOAT:
        for (uint32_t i = 0; i < info->size; i++)
            *at++ = (uint8_t)(inst->bits >> 8 * i);
        break;
    case IMM_VECTOR:
    case IMM_SHUFFLE: at = (uint8_t *)memcpy(at, inst->bytes, 16) + 16; break;
    case IMM_VALUE_TYPE: *at++ = 1; /* fallthrough */
    case IMM_HEAP_TYPE: *at++ = wasm_type_info(inst->values[0])->code; break;
    case IMM_ACCESS: *at++ = (uint8_t)inst->alignment; /* fallthrough */
    default: at = wasm_put_unsigned(at, inst->values[0]);
    }
    if (info->immediates[1])
        at = wasm_put_unsigned(at, inst->values[1]);
    code->count = (uint32_t)(at - code->items);
}

static uint64_t take_leb128(const uint8_t **at, bool is_signed)
{
    uint64_t value = 0;
    for (uint32_t shift = 0;; shift += 7) {
        uint8_t byte = *(*at)++;
        value |= (uint64_t)(byte & 0x7f) << shift;
        if (byte < 0x80)
            return is_signed && byte & 0x40 && shift < 57 ? value | UINT64_MAX << (shift + 7) : value;
    }
}

static uint32_t take_index(const uint8_t **at)
{
    return (uint32_t)take_leb128(at, false);
}

static WasmType type_of_code(uint8_t code)
{
    const WasmTypeInfo *info = wasm_types;
    while (info->code != code)
        info++;
    return info->type;
}

static WasmSignature *take_block_type(WasmModule *module, const uint8_t **at)
{
    uint8_t first = **at;
    int64_t index = (int64_t)take_leb128(at, true);
    return index >= 0                  ? module->items[WASM_TYPES].items[index]->signature
           : first == EMPTY_BLOCK_TYPE ? NULL
                                       : wasm_signature(module, "", (char[]){(char)type_of_code(first), 0});
}

const uint8_t *wasm_read_instruction(WasmModule *module, const uint8_t *at, WasmInst *inst)
{
    uint32_t number = *at++;
    if (number >= 0xfc)
        number = (number == 0xfc ? WASM_FIRST_FC : WASM_FIRST_FD) + take_index(&at);
    *inst = (WasmInst){number};
    const WasmOpInfo *info = &wasm_ops[number];
    switch (info->immediates[0]) {
    case IMM_NONE: break;
    case IMM_BLOCK: inst->signature = take_block_type(module, &at); break;
    case IMM_LABELS: {
        inst->values[0] = take_index(&at) + 1;
        uint32_t *depths = NEW_ARRAY(module->arena, uint32_t, inst->values[0]);
        for (uint32_t i = 0; i < inst->values[0]; i++)
            depths[i] = take_index(&at);
        inst->depths = depths;
        break;
    }
    case IMM_INTEGER: inst->bits = take_leb128(&at, true); break;
    case IMM_FLOAT:
        for (uint32_t i = 0; i < info->size; i++)
            inst->bits |= (uint64_t)*at++ << 8 * i;
        break;
    case IMM_VECTOR:
    case IMM_SHUFFLE:
        memcpy(inst->bytes, at, 16);
        at += 16;
        break;
    case IMM_VALUE_TYPE: at++; /* fallthrough */
    case IMM_HEAP_TYPE: inst->values[0] = type_of_code(*at++); break;
    case IMM_ACCESS: inst->alignment = *at++; /* fallthrough */
    default: inst->values[0] = take_index(&at);
    }
    if (info->immediates[1])
        inst->values[1] = take_index(&at);
    return at;
}
