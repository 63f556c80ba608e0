/* Chooses the parameter that a loop's header counts in, and keeps that header free of copies. */
#include "back/glsl/writer.h"
#include "ir/loop_shape.h"

static uint32_t index_in(const InstList *list, const Inst *inst)
{
    uint32_t index = 0;
    while (list->items[index] != inst)
        index++;
    return index;
}

static Inst *add_parameter(Raiser *r, Inst *loop, const Inst *model, Inst *first, Inst *next)
{
    Inst *param = ir_new(r->module, OP_PARAM, model->type, 0);
    param->name = model->name;
    param->flags = model->flags;
    vec_push(r->w->arena, &loop->region->params, param);
    add_leaf_notes(r->w, &(InstList){&param, 1}, loop);
    *ir_add_args(r->module, loop, 1) = first;
    *ir_add_args(r->module, loop->region->arms->last, 1) = next ? next : param;
    return param;
}

/* The parameter that the loop's first test compares, if each round makes it from itself. */
static Inst *tested_parameter(const Inst *loop, const Inst *test)
{
    const Inst *condition = test->args[0];
    for (uint32_t side = 0; side < 2 && condition->op >= OP_EQ && condition->op <= OP_GE; side++) {
        Inst *param = condition->args[side];
        if (param->op != OP_PARAM || note_of(param)->region != loop)
            continue;
        const Inst *next = loop->region->arms->last->args[index_in(&loop->region->params, param)];
        bool steps = next->op >= OP_ADD && next->op <= OP_SHR && next->arg_count == 2 &&
                     (next->args[0] == param || next->args[1] == param);
        if (steps)
            return param;
    }
    return NULL;
}

/* A loop's header has no room to copy values as it ends. So what the first test would copy is carried round
 * the loop instead, in a parameter that can share its variable with the result. */
void raise_loop(Raiser *r, Inst *loop)
{
    const Inst *repeat = loop->region->arms->last, *test = ir_head_test(loop);
    if (repeat->op != OP_REPEAT)
        return;
    Inst *index = r->w->has_counted_loops ? ir_loop_index(loop) : test ? tested_parameter(loop, test) : NULL;
    note_of(loop)->index = index;
    if (index && r->w->has_counted_loops)
        note_of(index)->index_size = 1;
    Inst *exit = test ? ir_exit_test(test, loop) : NULL;
    for (uint32_t i = 0; exit && i < exit->arg_count; i++) {
        const Inst *result = loop->region->results.items[i];
        Inst *value = exit->args[i];
        if (value->op == OP_CONSTANT) {
            exit->args[i] = add_parameter(r, loop, result, value, NULL);
        } else if (value == index && !r->w->has_counted_loops) {
            note_of(loop)->shares_index = true;
        } else if (value == index) {
            uint32_t at = index_in(&loop->region->params, index);
            exit->args[i] = add_parameter(r, loop, result, loop->args[at], repeat->args[at]);
        }
    }
}

/* The header gets a step of its own, since the body may use the next index too. */
void raise_repeat(Raiser *r, Inst *repeat)
{
    Inst *index = note_of(repeat->target)->index;
    Inst **next = index ? &repeat->args[index_in(&repeat->target->region->params, index)] : NULL;
    if (!next || (*next)->arg_count != 2)
        return;
    Inst *args[2];
    for (uint32_t i = 0; i < 2; i++)
        args[i] = (*next)->args[i]->op == OP_HINT ? (*next)->args[i]->args[0] : (*next)->args[i];
    Inst *step = args[0] == index                                      ? args[1]
                 : op_is((*next)->op, OP_COMMUTES) && args[1] == index ? args[0]
                                                                       : NULL;
    if (step && step->op == OP_CONSTANT) {
        Inst model = {.flags = index->flags & INST_PRECISION, .loc = (*next)->loc};
        r->current = &model;
        *next = raise_new(r, (*next)->op, index->type, (Inst *[]){index, step}, 2, 0);
        r->current = repeat;
    }
}
