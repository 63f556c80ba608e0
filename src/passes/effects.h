/* What an instruction may be trusted to do, for the passes that move or merge it. */
#ifndef SHALE_PASSES_EFFECTS_H
#define SHALE_PASSES_EFFECTS_H

#include "ir/ir.h"

/* A load from memory that does not change while the invocation runs. */
bool loads_fixed_memory(const Inst *inst);
/* Whether an equal instruction that has already run gives the same value. */
bool may_reuse(const Inst *inst);
/* Whether it is harmless to run where it would not have run. */
bool may_speculate(const Inst *inst);

#endif
