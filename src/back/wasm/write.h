/* The WebAssembly writer. docs/wasm.md describes its output. */
#ifndef SHALE_BACK_WASM_WRITE_H
#define SHALE_BACK_WASM_WRITE_H

#include "ir/ir.h"
#include "wasm/module.h"

enum { WASM_FORMAT_VERSION = 1 };

/* Four words of the module's memory, by which a host supplies a variable. */
typedef struct WasmBinding {
    uint32_t address;
    const Inst *global;  /* Unless it is a built-in, */
    const char *builtin; /* which has these. */
    const Type *type;
    bool is_output;
} WasmBinding;

typedef struct WasmOutput {
    WasmModule *module;
    WasmItem *description; /* An empty data segment, for the caller to fill. */
    uint32_t memory_size;
    VEC(WasmBinding) bindings;
} WasmOutput;

/* Takes a vertex, fragment or compute shader without specialization constants or loose uniforms. */
WasmOutput wasm_write(Module *module, bool is_for_speed);

#endif
