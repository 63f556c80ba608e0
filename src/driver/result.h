/* What a compile hands back. It is one allocation, which owes nothing to the compile's arena. */
#ifndef SHALE_DRIVER_RESULT_H
#define SHALE_DRIVER_RESULT_H

#include "base/report.h"
#include "tree/tree.h"

/* Stages in the order in which they run. */
typedef struct CheckedProgram {
    const Unit *units[STAGE_COUNT];
    uint32_t files[STAGE_COUNT]; /* The first of each. */
    uint32_t count;
} CheckedProgram;

/* A checked program, and the arena that holds it and this. */
typedef struct Checked {
    Arena arena;
    const Context *context;
    const Pool *pool;
    CheckedProgram program;
} Checked;

struct shale_result {
    shale_status status;
    Stage stage;
    const shale_output *outputs;
    size_t output_count;
    const char *messages, *reflection;
    const shale_interface *records;
    const shale_diagnostic *diagnostics;
    size_t diagnostic_count;
    const char *const *dependencies;
    size_t dependency_count;
    Checked *checked;
    shale_allocator allocator;
    size_t size; /* Of the allocation; 0 for the constant result that says that memory ran out. */
};

shale_result *result_out_of_memory(void);
/* Copies `draft` and all that it points to, but `checked`. NULL when out of memory. */
shale_result *result_copy(const shale_result *draft);

#endif
