/* What the parts of the text printer share. */
#ifndef SHALE_WASM_PRINTER_H
#define SHALE_WASM_PRINTER_H

#include "wasm/instruction.h"

typedef struct WatPrinter {
    WasmModule *module;
    Arena *arena;
    Text text;
    Table spellings;
    uint32_t name_space; /* Counts those that have been begun. */
    /* What each index is printed as, or NULL. The labels are by the order in which their scopes open. */
    const char **item_names[WASM_SPACE_COUNT], **local_names, **label_names;
    VEC(uint32_t) scopes; /* The open ones, in that order too. */
} WatPrinter;

/* Makes names that are identifiers and differ. NULL stays NULL, and each keeps its spelling where it can. */
void wat_make_unique(WatPrinter *p, const char **names, uint32_t count);
/* NULL for the unnamed. */
const char **wat_name_locals(WatPrinter *p, const WasmItem *function);
const char **wat_name_labels(WatPrinter *p, const WasmItem *function);

#endif
