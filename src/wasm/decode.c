/* Bytes that instruction.c wrote, back to instructions. */
#include "wasm/instruction.h"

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
    return index >= 0 ? module->items[WASM_TYPES].items[index]->signature
           : first == WASM_EMPTY_BLOCK_TYPE
               ? NULL
               : wasm_signature(module, "", (char[]){(char)type_of_code(first), 0});
}

const uint8_t *wasm_read_instruction(WasmModule *module, const uint8_t *at, WasmInst *inst)
{
    uint32_t number = *at++;
    if (number >= 0xfc)
        number = (number == 0xfc ? WASM_FIRST_FC : WASM_FIRST_FD) + take_index(&at);
    *inst = (WasmInst){number};
    const WasmForm *form = wasm_form(number);
    switch (form->immediates[0]) {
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
        for (uint32_t i = 0; i < form->size; i++)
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
    if (form->immediates[1])
        inst->values[1] = take_index(&at);
    return at;
}
