/* Promotes only the indices of `for` loops, so that unoptimized code has the shape that loop_shape.c knows.
 * It is not among the passes because the GLSL writer needs it too. */
#include "ir/loop_shape.h"

/* A local's `mark` is how often it is an operand. */
static void count_mentions(void *user, Inst *inst)
{
    (void)user;
    if (inst->op == OP_LOCAL)
        inst->mark = 0;
    for (uint32_t i = 0; i < inst->arg_count; i++)
        if (inst->args[i]->op == OP_LOCAL)
            inst->args[i]->mark++;
}

typedef struct Reads {
    const Inst *local;
    uint32_t count;
    Inst *value; /* What replaces them, if anything does. */
} Reads;

static void visit_read(void *user, Inst *inst)
{
    Reads *reads = user;
    if (inst->op == OP_LOAD && inst->args[0] == reads->local) {
        reads->count++;
        inst->replacement = reads->value;
    }
}

static bool is_tested(const Inst *loop, const Inst *local)
{
    for (const Inst *inst = loop->region->arms->first; inst && !op_is(inst->op, OP_REGION); inst = inst->next)
        if (inst->op == OP_LOAD && inst->args[0] == local)
            return true;
    return false;
}

/* `start` stands just before the loop. Its local must be written once more, just before the `repeat`, and be
 * read only in the loop. A loop that never repeats has no such step. Marks what is to go by a replacement. */
static bool promote_index(Module *module, Inst *start, Inst *loop)
{
    Inst *local = start->args[0], *step = NULL;
    Body *body = loop->region->arms;
    if (local->op != OP_LOCAL || !type_is_numeric(local->type) || !is_tested(loop, local))
        return false;
    bool repeats = body->last->op == OP_REPEAT;
    for (Inst *inst = body->first; inst != body->last; inst = inst->next)
        step = inst;
    if (repeats ? !step || step->op != OP_STORE || step->args[0] != local : !ir_known(start->args[1]))
        return false;
    Reads reads = {local};
    ir_visit(body, visit_read, &reads);
    if (local->mark != reads.count + 1 + repeats)
        return false;

    reads.value = start->args[1];
    if (repeats) {
        reads.value = ir_new(module, OP_PARAM, local->type, 0);
        reads.value->name = local->name;
        reads.value->flags = local->flags;
        vec_push(module->arena, &loop->region->params, reads.value);
        *ir_add_args(module, loop, 1) = start->args[1];
        *ir_add_args(module, body->last, 1) = step->args[1];
        step->replacement = reads.value;
    }
    local->replacement = start->replacement = reads.value;
    ir_visit(body, visit_read, &reads);
    return true;
}

typedef struct Promotion {
    Module *module;
    bool changed;
} Promotion;

static void promote_before_loop(void *user, Inst *inst)
{
    Promotion *promotion = user;
    if (inst->op == OP_STORE && inst->next->op == OP_LOOP)
        promotion->changed |= promote_index(promotion->module, inst, inst->next);
}

static void drop_replaced(Body *body)
{
    ir_each_taken (inst, body) {
        if (inst->replacement)
            continue;
        ir_resolve_args(inst);
        ir_append(body, inst);
        if (op_is(inst->op, OP_REGION))
            ir_each_arm (arm, inst)
                drop_replaced(arm);
    }
}

bool ir_promote_loop_indices(Module *module)
{
    Promotion promotion = {module};
    ir_visit_module(module, count_mentions, NULL);
    ir_visit_module(module, promote_before_loop, &promotion);
    for (uint32_t i = 0; promotion.changed && i < module->functions.count; i++)
        drop_replaced(&module->functions.items[i]->body);
    return promotion.changed;
}
