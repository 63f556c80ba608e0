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
        if (!ir_ends_by_leaving(arm, inst))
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

Inst *ir_head_test(const Inst *loop)
{
    ir_each (inst, loop->region->arms)
        if (op_is(inst->op, OP_REGION | OP_WRITES))
            return ir_exit_test(inst, loop) ? inst : NULL;
    return NULL;
}

static bool counts(const Inst *loop, uint32_t index)
{
    const Inst *param = loop->region->params.items[index], *repeat = loop->region->arms->last;
    if (param->type->kind != TYPE_SCALAR || !ir_known(loop->args[index]) || repeat->op != OP_REPEAT)
        return false;
    const Inst *next = repeat->args[index];
    if (next->op == OP_ADD && next->args[1] == param)
        return ir_known(next->args[0]);
    return (next->op == OP_ADD || next->op == OP_SUB) && next->args[0] == param && ir_known(next->args[1]);
}

Inst *ir_loop_index(const Inst *loop)
{
    const Inst *test = ir_head_test(loop), *condition = test ? test->args[0] : NULL;
    bool compares = condition && condition->op >= OP_EQ && condition->op <= OP_GE;
    Inst *first = NULL;
    vec_each (i, &loop->region->params) {
        Inst *param = loop->region->params.items[i];
        if (!counts(loop, i))
            continue;
        if (compares && (condition->args[0] == param || condition->args[1] == param))
            return param;
        first = first ? first : param;
    }
    return first;
}
