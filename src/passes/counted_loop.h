/* Loops whose number of rounds is known. Both of these overwrite instructions' marks. */
#ifndef SHALE_PASSES_COUNTED_LOOP_H
#define SHALE_PASSES_COUNTED_LOOP_H

#include "passes/passes.h"

enum { NOT_COUNTED = INT32_MAX };

static inline uint32_t most_unrolled_rounds(const Module *module)
{
    return MAX(module->context->limits.unrolled / 64, 1);
}

/* How often the loop repeats at most: NOT_COUNTED if that is unknown, and `most` + 1 if it is more. */
uint32_t count_repeats(Module *module, const Job *job, const Inst *loop, uint32_t most);
/* Makes the loop a block that holds a copy of its body for each round. False, and nothing is done, if that
 * is too large. `simplify` removes the tests. */
bool unroll_loop(Module *module, Job *job, Inst *loop, uint32_t repeats);

#endif
