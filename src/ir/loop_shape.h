/* Recognizes the parts of a loop that targets have their own syntax for. */
#ifndef SHALE_IR_LOOP_SHAPE_H
#define SHALE_IR_LOOP_SHAPE_H

#include "ir/ir.h"

/* The branch that is all there is in this arm, or NULL. */
static inline Inst *ir_lone_branch(const Body *arm)
{
    return arm->first->op == OP_BR ? arm->first : NULL;
}

/* For an `if` that does nothing but decide whether to leave `loop`: the branch that leaves. Else NULL. */
Inst *ir_exit_test(const Inst *inst, const Inst *loop);

/* The block in the loop's own arm whose end is what `continue` jumps to, or NULL. What follows it is short,
 * and runs to the `repeat`, but for an exit test just before that. */
Inst *ir_continue_block(const Inst *loop);

/* The exit test that the loop starts with, after nothing but values, or NULL. */
Inst *ir_head_test(const Inst *loop);

/* The index of GLSL ES 1.00, Appendix A: a scalar parameter with a known first value, to which each round
 * adds a known step. Of several, the one that the loop's first test compares. NULL if there is none. */
Inst *ir_loop_index(const Inst *loop);

/* Makes a parameter of the local that a `for` loop counts in, and leaves all other variables in memory.
 * Returns whether there was one. Overwrites marks. */
bool ir_promote_loop_indices(Module *module);

#endif
