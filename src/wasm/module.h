/* A WebAssembly 2.0 module. Whatever is added through these functions and builder.h's is validated. */
#ifndef SHALE_WASM_MODULE_H
#define SHALE_WASM_MODULE_H

#include "base/context.h"
#include "wasm/ops.h"

#define WASM_NONE 0xffffffffu

/* Of a signature, as in the JavaScript interface. */
enum { WASM_MOST_VALUES = 1000 };

typedef VEC(uint8_t) WasmBytes;

typedef struct WasmSignature {
    const char *params, *results;
    uint32_t param_count, result_count;
    uint32_t index; /* Among the types; WASM_NONE until something needs one. */
} WasmSignature;

/* The name of a local, or of the function's nth block, loop or if. */
typedef struct WasmName {
    uint32_t index;
    const char *text;
} WasmName;

typedef VEC(WasmName) WasmNames;

typedef enum WasmMode { WASM_PASSIVE, WASM_ACTIVE, WASM_DECLARATIVE } WasmMode;

/* A member of any space. */
typedef struct WasmItem {
    const char *name; /* Optional, and need not be unique. */
    uint32_t index;
    WasmType type; /* Of a global, or of the elements of a table or a segment. */
    const struct WasmImport *import;
    WasmSignature *signature; /* Of a function or a type. */
    shale_bytes code;         /* A function's body, a global's value or a segment's offset, with its `end`. */
    union {
        struct {         /* A function. */
            Text locals; /* Their types, from the first parameter on. */
            WasmNames local_names, label_names;
            bool is_referenced; /* Outside the functions, which `ref.func` in one requires. */
        };
        struct { /* A table or a memory. */
            uint32_t minimum, maximum;
            bool has_maximum;
        };
        bool is_mutable; /* A global. */
        struct {         /* A segment. */
            WasmMode mode;
            uint32_t target, element_count;
            WasmBytes contents; /* Data, or an expression for each element. */
        };
    };
} WasmItem;

typedef struct WasmImport {
    shale_bytes module, name;
    WasmSpace space;
    const WasmItem *item;
} WasmImport;

typedef struct WasmExport {
    shale_bytes name;
    WasmSpace space;
    uint32_t index;
} WasmExport;

typedef struct WasmModule {
    Context *context;
    Arena *arena;
    Loc loc; /* Where errors are reported. While it is 0 they are the compiler's own, and fatal. */
    const char *name;
    VEC(WasmItem *) items[WASM_SPACE_COUNT];
    VEC(WasmImport *) imports;
    VEC(WasmExport *) exports;
    const WasmItem *start;
    bool counts_data; /* Code names a data segment, so the binary must count them beforehand. */
    Table signatures, export_names;
    struct WasmBuilder *idle_builders;
} WasmModule;

WasmModule *wasm_module(Context *context);
PRINTF_LIKE(3, 4) void wasm_error(WasmModule *module, DiagName name, const char *format, ...);

static inline shale_bytes wasm_string(const char *text)
{
    return (shale_bytes){text, strlen(text)};
}

/* Interned; the strings are copied. */
WasmSignature *wasm_signature(WasmModule *module, const char *params, const char *results);
/* Adds it to the types unless it is there. */
uint32_t wasm_type_index(WasmModule *module, WasmSignature *signature);
/* Adds a type even if there is an equal one. */
WasmItem *wasm_add_type(WasmModule *module, WasmSignature *signature);

/* The caller fills in the rest. Items never move. No name or bytes are copied, here or below. */
WasmItem *wasm_add(WasmModule *module, WasmSpace space, const char *name);
/* NULL, after an error, if there is none. */
WasmItem *wasm_item(WasmModule *module, WasmSpace space, uint32_t index);
/* Makes the last item of a space an import. Those before it must be imports too. */
void wasm_import(WasmModule *module, WasmSpace space, shale_bytes from, shale_bytes name);
void wasm_export(WasmModule *module, shale_bytes name, WasmSpace space, uint32_t index);
void wasm_set_limits(WasmModule *module, WasmSpace space, WasmItem *item, uint32_t minimum,
                     const uint32_t *maximum);
void wasm_set_start(WasmModule *module, uint32_t function);
/* Makes a segment active. The caller builds its offset. */
void wasm_set_target(WasmModule *module, WasmSpace space, WasmItem *segment, uint32_t target);

/* The binary format; with `has_names`, its name section too. */
WasmBytes wasm_encode(WasmModule *module, bool has_names);
/* The text format. It assembles to the same module. */
Text wasm_print(WasmModule *module);
/* The context has errors if the text is malformed or invalid. */
WasmModule *wasm_parse(Context *context, const SourceFile *file);
bool wasm_fits_identifier(char byte);

#endif
