/* Replaces a subscript by comparisons of its value, each with a subscript that the target can take. */
#ifndef SHALE_PASSES_SUBSCRIPTS_H
#define SHALE_PASSES_SUBSCRIPTS_H

#include "passes/passes.h"

typedef enum Treatment {
    EXPAND_NOT,
    EXPAND_TO_CONSTANTS,
    EXPAND_TO_LOOP, /* That counts through the elements. */
} Treatment;

/* Asked about each operand of an access that is not a constant, and may be asked again. It selects from
 * `whole`. */
typedef Treatment SubscriptRule(void *user, const Inst *access, uint32_t position, const Type *whole);

/* Leaves marks alone. */
bool expand_subscripts(Module *module, SubscriptRule *rule, void *user);

#endif
