/* Runs two turns of a loop at a time, where a turn is one long chain of arithmetic. A processor looks too few
 * instructions ahead to start the next turn while it waits for this one, but an engine interleaves two that
 * no branch parts.
 *
 * The turns have no effects and nothing traps, so both are computed before it is known whether they are
 * wanted. If either would have left the loop they are dropped, and the plain loop goes on from before them.
 */
#include "back/wasm/shader.h"

/* Of `if (uniform) leave;`, the arm that does nothing. Otherwise NULL. */
static const Body *staying_arm(const Inst *inst)
{
    if (inst->op != OP_IF || varying_of(inst->args[0]) || inst->region->results.count)
        return NULL;
    const Body *arms = inst->region->arms;
    bool second_stays = ir_ends_by_leaving(&arms[1], inst);
    const Body *arm = &arms[second_stays];
    return arm->first == arm->last && ir_ends_by_leaving(arms, inst) != second_stays ? arm : NULL;
}

static bool is_arithmetic(const Inst *inst)
{
    if (inst->op == OP_ACCESS)
        return true;
    return (inst->op == OP_LOAD || (inst->op >= OP_CONSTRUCT && inst->op <= OP_INTEGER_DOT)) &&
           type_is_numeric(inst->type);
}

/* Wider code has other work to do while it waits, and would only run out of registers. */
static bool gains_by_doubling(const Inst *loop)
{
    enum { MOST_IN_TURN = 80 };
    const Body *body = loop->region->arms;
    uint32_t scalars = 0;
    bool has_long_chain = false;
    for (const Inst *inst = body->first; inst != body->last && scalars <= MOST_IN_TURN; inst = inst->next) {
        if (!is_arithmetic(inst) && !staying_arm(inst))
            return false;
        scalars += inst->op == OP_ACCESS ? 1 : inst->type->scalar_count;
        has_long_chain |= inst->op >= OP_SIN && inst->op <= OP_LOG2 && varying_of(inst);
    }
    vec_each (i, &loop->region->params)
        if (is_large(loop->region->params.items[i]->type))
            return false;
    return has_long_chain && scalars <= MOST_IN_TURN && body->last->op == OP_REPEAT &&
           body->last->target == loop;
}

/* Gives the loop's parameters their values for the next turn. Returns whether the turn stays in the loop. */
static Value take_turn(Lanes *w, const Inst *loop)
{
    const Body *body = loop->region->arms;
    const InstList *params = &loop->region->params;
    Value stays = every_lane(w);
    for (const Inst *inst = body->first; inst != body->last; inst = inst->next) {
        if (inst->op != OP_IF) {
            translate(w, inst);
            continue;
        }
        Value condition = *components(w, inst->args[0]);
        stays = both(w, stays, staying_arm(inst) == inst->region->arms ? condition : is_false(w, condition));
    }
    /* By way of slots, so that the second turn folds no more than the first, and rounds alike. */
    Merge *next = NEW_ARRAY(w->arena, Merge, params->count);
    vec_each (i, params)
        next[i] = new_merge(w, params->items[i]->type, varying_of(params->items[i]),
                            components(w, body->last->args[i]));
    take_merged(w, params, next);
    return stays;
}

void take_double_turns(Lanes *w, const Inst *loop, const Merge *merges)
{
    if (!w->shader->is_for_speed || is_code_large(w) || !gains_by_doubling(loop))
        return;
    const InstList *params = &loop->region->params;
    Label done = begin_block(w), again = begin_loop(w);
    take_merged(w, params, merges);
    Value stays = take_turn(w, loop);
    jump_if(w, done, is_false(w, both(w, stays, take_turn(w, loop))));
    vec_each (i, params)
        merge_in(w, &merges[i], operand_of(w, params->items[i]), every_lane(w));
    end_with_jump(w, again, again);
    end_scope(w, done);
}
