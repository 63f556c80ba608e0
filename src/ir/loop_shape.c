#include "ir/loop_shape.h"

enum { LONGEST_STEP = 64 };

Inst *ir_exit_test(const Inst *inst, const Inst *loop)
{
    if (inst->op != OP_IF || inst->region->results.count)
        return NULL;
    Inst *first = ir_lone_branch(&inst->region->arms[0]), *second = ir_lone_branch(&inst->region->arms[1]);
    if (!first || !second)
        return NULL;
    if (first->target == inst)
        return second->target == loop ? second : NULL;
    return first->target == loop && second->target == inst ? first : NULL;
}

/* Whether control always comes out at its end, within the budget of instructions. */
static bool runs_through(const Inst *inst, int *budget)
{
    if (--*budget < 0 || op_is(inst->op, OP_ENDS) || (op_is(inst->op, OP_REGION) && inst->op != OP_IF))
        return false;
    if (inst->op != OP_IF)
        return true;
    ir_each_arm (arm, inst) {
        if (arm->last->op != OP_BR || arm->last->target != inst)
            return false;
        for (const Inst *inner = arm->first; inner != arm->last; inner = inner->next)
            if (!runs_through(inner, budget))
                return false;
    }
    return true;
}

Inst *ir_continue_block(const Inst *loop)
{
    const Body *body = loop->region->arms;
    Inst *block = NULL;
    ir_each (inst, body)
        if (inst->op == OP_BLOCK)
            block = inst;
    if (!block || body->last->op != OP_REPEAT)
        return NULL;
    int budget = LONGEST_STEP;
    for (const Inst *inst = block->next; inst != body->last; inst = inst->next)
        if (!(inst->next == body->last && ir_exit_test(inst, loop)) && !runs_through(inst, &budget))
            return NULL;
    return block;
}
