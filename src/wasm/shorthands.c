/* Short ways to drive the builder, for generated code. */
#include "wasm/builder.h"

WasmItem *wasm_add_function(WasmModule *module, const char *name, const char *params, const char *results)
{
    WasmItem *function = wasm_add(module, WASM_FUNCTIONS, name);
    function->signature = wasm_signature(module, params, results);
    wasm_type_index(module, function->signature);
    return function;
}

shale_bytes wasm_constant(WasmModule *module, WasmType type, uint64_t bits)
{
    WasmBuilder *b = wasm_begin_constant(module, type);
    wasm_const(b, type, bits);
    return wasm_finish(b);
}

WasmItem *wasm_add_data(WasmModule *module, const char *name, WasmBytes contents, uint32_t address)
{
    WasmItem *segment = wasm_add(module, WASM_DATA, name);
    segment->contents = contents;
    if (address != WASM_NONE) {
        wasm_set_target(module, WASM_DATA, segment, 0);
        segment->code = wasm_constant(module, WASM_I32, address);
    }
    return segment;
}

WasmItem *wasm_add_vector(WasmModule *module, const uint8_t bytes[16])
{
    WasmItem *global = wasm_add(module, WASM_GLOBALS, NULL);
    WasmBuilder *b = wasm_begin_constant(module, global->type = WASM_V128);
    wasm_vector(b, WASM_V128_CONST, bytes);
    global->code = wasm_finish(b);
    return global;
}

void wasm_access_lane(WasmBuilder *b, WasmOp op, uint32_t offset, uint32_t lane)
{
    wasm_emit(b, &(WasmInst){op, wasm_natural_alignment(op), {offset, lane}});
}

void wasm_op_with(WasmBuilder *b, WasmOp op, uint32_t value)
{
    wasm_access_lane(b, op, value, 0);
}

void wasm_op(WasmBuilder *b, WasmOp op)
{
    wasm_access_lane(b, op, 0, 0);
}

void wasm_const(WasmBuilder *b, WasmType type, uint64_t bits)
{
    WasmOp op = WASM_I32_CONST + (wasm_type_info(type) - wasm_types);
    assert(op <= WASM_F64_CONST);
    wasm_emit(b, &(WasmInst){op, .bits = bits});
}

void wasm_vector(WasmBuilder *b, WasmOp op, const uint8_t bytes[16])
{
    WasmInst inst = {op};
    memcpy(inst.bytes, bytes, sizeof inst.bytes);
    wasm_emit(b, &inst);
}

WasmLabel wasm_open(WasmBuilder *b, WasmOp op)
{
    wasm_op(b, op);
    return b->scopes.count - 1;
}

void wasm_branch(WasmBuilder *b, WasmOp op, WasmLabel label)
{
    wasm_op_with(b, op, wasm_depth(b, label));
}

void wasm_branch_table(WasmBuilder *b, const WasmLabel *labels, uint32_t count)
{
    uint32_t *depths = NEW_ARRAY(b->module->arena, uint32_t, count);
    for (uint32_t i = 0; i < count; i++)
        depths[i] = wasm_depth(b, labels[i]);
    wasm_emit(b, &(WasmInst){WASM_BR_TABLE, .values = {count}, .depths = depths});
}
