/* The transformations of the IR. Each file says what its pass does, and each pass whether it changed
 * anything. driver/pipeline.c puts them in order. */
#ifndef SHALE_PASSES_PASSES_H
#define SHALE_PASSES_PASSES_H

#include "core/target.h"
#include "ir/build.h"

typedef struct Job {
    const shale_options *options;
    Target target;
    uint64_t unrolled; /* Instructions that unrolling has made so far. */
} Job;

typedef bool Pass(Module *module, Job *job);

Pass pass_propagate_precise, pass_specialize, pass_invert_y, pass_inline, pass_legalize_exits;

#endif
