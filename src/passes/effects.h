/* What an instruction may be trusted to do, for the passes that fold, move or merge it. */
#ifndef SHALE_PASSES_EFFECTS_H
#define SHALE_PASSES_EFFECTS_H

#include "passes/passes.h"

/* Whether its result must keep every bit, whatever it is compiled with. */
static inline bool is_exact(const Job *job, const Inst *inst)
{
    return (inst->flags & INST_PRECISE || job->has_invariant_outputs) && inst->type->holds & SCALARS_FLOAT;
}

/* Whether the evaluator's value may stand for the device's. */
bool may_evaluate(const Job *job, const Inst *inst);
/* A load from memory that does not change while the invocation runs. */
bool loads_fixed_memory(const Inst *inst);
/* Whether an equal instruction that has already run gives the same value. */
bool may_reuse(const Inst *inst);
/* Whether it is harmless to run where it would not have run. */
bool may_speculate(const Inst *inst);

#endif
