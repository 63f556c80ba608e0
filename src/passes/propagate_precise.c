/* Marks as precise all that a precise store or return consumes within its function (GLSL 4.60, 4.9),
 * through variables too. A variable is taken as a whole, which may mark more than is needed but never less.
 * Runs on the IR as it is lowered, where loops carry no values. */
#include "passes/passes.h"

typedef struct Propagation {
    Arena *arena;
    InstList all, marked_globals;
    bool has_precise, changed;
} Propagation;

static void find_precise(void *user, Inst *inst)
{
    ((Propagation *)user)->has_precise |= inst->flags & INST_PRECISE;
}

static void collect(void *user, Inst *inst)
{
    Propagation *propagation = user;
    vec_push(propagation->arena, &propagation->all, inst);
}

static void mark(Propagation *propagation, Inst *value)
{
    if (op_is(value->op, OP_PLACE))
        value = ir_root(value);
    if (value->op == OP_CONSTANT || value->flags & INST_PRECISE)
        return;
    value->flags |= INST_PRECISE;
    propagation->changed = true;
    if (value->op == OP_GLOBAL)
        vec_push(propagation->arena, &propagation->marked_globals, value);
}

static bool feeds_precise(const Inst *inst)
{
    if (op_is(inst->op, OP_PLACE))
        return false;
    bool is_fed = inst->flags & INST_PRECISE;
    for (uint32_t i = 0; (inst->op == OP_STORE || inst->op == OP_CALL) && i < inst->arg_count; i++)
        is_fed |= op_is(inst->args[i]->op, OP_PLACE) && ir_root(inst->args[i])->flags & INST_PRECISE;
    for (uint32_t i = 0; inst->op == OP_BR && i < inst->arg_count; i++)
        is_fed |= inst->target->region->results.items[i]->flags & INST_PRECISE;
    return is_fed;
}

static void propagate(Propagation *propagation)
{
    do {
        propagation->changed = false;
        for (uint32_t i = propagation->all.count; i--;) {
            Inst *inst = propagation->all.items[i];
            for (uint32_t j = inst->op == OP_STORE || inst->op == OP_SELECT;
                 j < inst->arg_count && feeds_precise(inst); j++)
                mark(propagation, inst->args[j]);
        }
    } while (propagation->changed);
    while (propagation->marked_globals.count)
        vec_pop(&propagation->marked_globals)->flags &= (uint16_t)~INST_PRECISE;
}

bool pass_propagate_precise(Module *module, Job *job)
{
    (void)job;
    Propagation propagation = {module->arena};
    bool changed = false;
    vec_each (i, &module->functions) {
        Body *body = &module->functions.items[i]->body;
        propagation.has_precise = false;
        ir_visit(body, find_precise, &propagation);
        if (!propagation.has_precise)
            continue;
        propagation.all.count = 0;
        ir_visit(body, collect, &propagation);
        propagate(&propagation);
        changed = true;
    }
    return changed;
}
