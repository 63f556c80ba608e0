/* Turns `if (c) { ...; leave the block }  rest` into `if (c) { ... } else { rest }`. That is how an inlined
 * early return or a `continue` stops being a jump: once every exit has been nested so, the block has one way
 * out, and `simplify` dissolves it. Long chains of exits are left flat. */
#include "passes/passes.h"

enum { MOST_NESTED = 12, DEEPEST = 200 };

/* At its end, or at the ends of the `if` that it ends with. */
static bool leaves(const Body *arm, const Inst *block)
{
    if (arm->last->op != OP_UNREACHABLE)
        return ir_ends_by_leaving(arm, block);
    ir_each (inst, arm)
        if (inst->op == OP_IF && inst->next == arm->last)
            return leaves(&inst->region->arms[0], block) || leaves(&inst->region->arms[1], block);
    return false;
}

static Inst *first_exit(const Body *body, const Inst *block)
{
    ir_each (inst, body)
        if (inst->op == OP_IF &&
            (leaves(&inst->region->arms[0], block) || leaves(&inst->region->arms[1], block)))
            return inst;
    return NULL;
}

/* Puts `rest` in place of the arm's branch to its `if`. */
static void continue_arm(Body *arm, const Inst *branch_if, Body rest)
{
    const Inst *branch = arm->last;
    vec_each (i, &branch_if->region->results)
        branch_if->region->results.items[i]->replacement = branch->args[i];
    ir_each_taken (inst, arm)
        if (inst != branch)
            ir_append(arm, inst);
    *(arm->last ? &arm->last->next : &arm->first) = rest.first;
    arm->last = rest.last;
}

/* The end of `body` leads straight out of `block`, by way of `owner`, whose arm it is. */
static bool nest(Module *module, Body *body, Inst *block, Inst *owner, uint32_t levels)
{
    Inst *exit = levels ? first_exit(body, block) : NULL;
    if (!exit) {
        if (ir_ends_by_leaving(body, block))
            body->last->target = owner;
        return false;
    }
    ir_each_arm (arm, exit)
        if (ir_ends_by_leaving(arm, exit))
            continue_arm(arm, exit, (Body){exit->next, body->last});
    exit->next = NULL;
    body->last = exit;

    const InstList *wanted = &block->region->results;
    exit->region->results = (InstList){0};
    vec_each (i, wanted) {
        Inst *result = ir_add_result(module, exit, wanted->items[i]->type);
        result->flags = wanted->items[i]->flags;
        result->name = wanted->items[i]->name;
    }
    ir_jump(&(Builder){module, body, exit->loc}, OP_BR, owner, exit->region->results.items, wanted->count);
    ir_each_arm (arm, exit)
        nest(module, arm, block, exit, levels - 1);
    return true;
}

static bool nest_in(Module *module, Body *body, uint32_t depth)
{
    bool changed = false;
    ir_each (inst, body) {
        ir_resolve_args(inst);
        if (inst->op == OP_BLOCK && depth < DEEPEST)
            changed |= nest(module, inst->region->arms, inst, inst, MOST_NESTED);
        if (op_is(inst->op, OP_REGION))
            ir_each_arm (arm, inst)
                changed |= nest_in(module, arm, depth + 1);
    }
    return changed;
}

bool pass_nest_exits(Module *module, Job *job)
{
    (void)job;
    bool changed = false;
    vec_each (i, &module->functions)
        changed |= nest_in(module, &module->functions.items[i]->body, 0);
    return changed;
}
