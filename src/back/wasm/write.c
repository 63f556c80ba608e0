/* Translates the functions, callees first, and then adds the export and what it computes at its start. */
#include "back/wasm/shader.h"

enum { PAGE_SIZE = 1 << 16, MOST_INVOCATIONS = 1 << 16 };

static void measure_workgroup(Lanes *w)
{
    Shader *shader = w->shader;
    const Constant *size = w->module->execution.workgroup_size;
    uint64_t count = 1;
    for (uint32_t i = 0; i < 3; i++) {
        shader->size[i] = size ? (uint32_t)size->bits[i] : 1;
        count = saturate_u32(count * shader->size[i]);
    }
    if (!count || count > MOST_INVOCATIONS)
        diag_fatal(w->module->context, w->loc, DIAG_LIMIT,
                   "a workgroup must have from 1 to %d invocations in WebAssembly", MOST_INVOCATIONS);
    shader->invocation_count = (uint32_t)count;
}

WasmOutput wasm_write(Module *module, bool is_for_speed)
{
    WasmModule *wasm = wasm_module(module->context);
    WasmItem *memory = wasm_add(wasm, WASM_MEMORIES, "memory");
    wasm_import(wasm, WASM_MEMORIES, wasm_string("env"), wasm_string("memory"));
    WasmOutput output = {wasm, wasm_add_data(wasm, "shale", (WasmBytes){0}, WASM_NONE)};
    Shader shader = {&output, module->execution.stage, is_for_speed};
    Loc entry_loc = ir_entry_point(module)->loc;
    Lanes lanes = {module->arena, module, wasm, &shader, entry_loc, .memory_size = SINK_ADDRESS + ZERO_BYTES};
    Lanes *w = &lanes;
    Routine *start = begin_routine(w, "start");
    start->item = wasm_add_function(wasm, start->name, "", "");

    measure_workgroup(w);
    analyze_uniformity(w);
    lay_out_globals(w);
    vec_each (i, &module->functions)
        translate_function(w, module->functions.items[i]);
    w->loc = entry_loc;
    write_export(w);
    end_routine(w, NULL, 0);

    output.memory_size = (uint32_t)round_up(w->memory_size, VECTOR_SIZE);
    wasm_set_limits(wasm, WASM_MEMORIES, memory, (output.memory_size + PAGE_SIZE - 1) / PAGE_SIZE, NULL);
    return output;
}
