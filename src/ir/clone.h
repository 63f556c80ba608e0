/* Copies instructions. What a value has become is kept in its `copy`; the caller sets that for every value
 * and region that the copied code uses but does not define, except constants and globals. */
#ifndef SHALE_IR_CLONE_H
#define SHALE_IR_CLONE_H

#include "ir/build.h"

typedef struct Cloner Cloner;

struct Cloner {
    Builder builder;
    /* Sees each call, return and repeat first, with its operands mapped. Returns whether it has dealt with
     * it; it then sets the original's `copy` if that has a value. */
    bool (*intercept)(Cloner *cloner, Inst *original, Inst *copy);
    uint32_t depth; /* Of regions. */
};

static inline Inst *ir_copy_of(Inst *value)
{
    return value->op == OP_CONSTANT || value->op == OP_GLOBAL ? value : value->copy;
}

/* Appends copies of a body's instructions to the builder's. */
void ir_clone(Cloner *cloner, const Body *body);

/* The instructions in it at any depth, but for locals and terminators. */
uint32_t ir_size(Body *body);

#endif
