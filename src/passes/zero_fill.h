/* Builds the code that sets a variable to zeros, in a form that the target has and whose size does not grow
 * with the length of an array. */
#ifndef SHALE_PASSES_ZERO_FILL_H
#define SHALE_PASSES_ZERO_FILL_H

#include "passes/passes.h"

/* Whether one short constant can give all of it its zeros. */
bool has_zero_constant(const Target *target, const Type *type);
void zero_fill(Builder *builder, const Target *target, Inst *place);
/* Of an array, only the elements from `first` on, `stride` apart. Both are integers of one type. */
void zero_fill_elements(Builder *builder, const Target *target, Inst *array, Inst *first, Inst *stride);

#endif
