/* Moves out of a loop what gives the same value in each round. The loop may end before it gets there, so only
 * what is harmless to run needlessly moves, and nothing from under an `if`, which may hardly ever run. An
 * instruction's `number` is how many loops it is in. */
#include "passes/effects.h"

static bool is_invariant(const Inst *inst, uint32_t depth)
{
    for (uint32_t i = 0; i < inst->arg_count; i++) {
        const Inst *arg = inst->args[i];
        if (arg->op != OP_CONSTANT && arg->op != OP_GLOBAL && arg->number >= depth)
            return false;
    }
    return may_speculate(inst);
}

static void set_depth(const InstList *leaves, uint32_t depth)
{
    vec_each (i, leaves)
        leaves->items[i]->number = depth;
}

/* Where the innermost loop stands, and so on outwards as far as no `if` intervenes. */
typedef struct Destination {
    Body *body;
    const struct Destination *outer;
} Destination;

static bool hoist_in(Body *body, uint32_t depth, const Destination *destination)
{
    bool changed = false;
    ir_each_taken (inst, body) {
        if (op_is(inst->op, OP_REGION)) {
            bool is_loop = inst->op == OP_LOOP;
            Destination inner = {body, destination};
            set_depth(&inst->region->params, depth + 1);
            set_depth(&inst->region->results, depth);
            ir_each_arm (arm, inst)
                changed |= hoist_in(arm, depth + is_loop,
                                    is_loop                ? &inner
                                    : inst->op == OP_BLOCK ? destination
                                                           : NULL);
        }
        Body *home = body;
        inst->number = depth;
        for (const Destination *out = destination; out && is_invariant(inst, inst->number);
             out = out->outer) {
            home = out->body;
            inst->number--;
        }
        ir_append(home, inst);
        changed |= home != body;
    }
    return changed;
}

bool pass_hoist(Module *module, Job *job)
{
    (void)job;
    bool changed = false;
    vec_each (i, &module->functions) {
        set_depth(&module->functions.items[i]->params, 0);
        changed |= hoist_in(&module->functions.items[i]->body, 0, NULL);
    }
    return changed;
}
