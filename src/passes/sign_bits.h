/* Which integers are sure to have their highest bit clear, so that signed and unsigned operations agree. */
#ifndef SHALE_PASSES_SIGN_BITS_H
#define SHALE_PASSES_SIGN_BITS_H

#include "passes/passes.h"

/* Keeps its findings in marks. */
void find_sign_bits(Module *module);
/* Of any integer in the value. */
bool may_have_sign_bit(const Inst *value);

#endif
