/* A loop is counted by running, with the evaluator, those of its parameters that depend on constants alone,
 * until one of its own tests leaves it. That covers every index type, comparison and step. Any other way out
 * is copied with the body, and stays what it was: a branch to the same region. */
#include "passes/counted_loop.h"

#include "ir/clone.h"
#include "passes/effects.h"

enum { LARGEST_EXPRESSION = 64, STEPS_PER_VALUE = 16 };

typedef struct Simulation {
    Pool *pool;
    const Job *job;
    const InstList *params; /* A parameter's `number` is its index. */
    const Constant **values;
} Simulation;

/* NULL if it is not known. */
static const Constant *evaluate_within(const Simulation *simulation, const Inst *inst, int *budget)
{
    if (inst->op == OP_PARAM) {
        bool is_own =
            inst->number < simulation->params->count && simulation->params->items[inst->number] == inst;
        return is_own ? simulation->values[inst->number] : NULL;
    }
    const Constant *args[4];
    if (!op_is(inst->op, OP_PURE) || inst->op < OP_CONSTRUCT || inst->arg_count > COUNT_OF(args) ||
        --*budget < 0)
        return ir_known(inst);
    /* What `simplify` leaves to the device may round otherwise there, and make another round. */
    if (!may_evaluate(simulation->job, inst) || (inst->op == OP_CONVERT && inst->type->scalar == SCALAR_F16))
        return NULL;
    for (uint32_t i = 0; i < inst->arg_count; i++) {
        args[i] = evaluate_within(simulation, inst->args[i], budget);
        if (!args[i])
            return NULL;
    }
    return constant_evaluate(simulation->pool, inst->op, inst->type, args, inst->arg_count, inst->immediate);
}

static const Constant *evaluate(const Simulation *simulation, const Inst *inst)
{
    int budget = LARGEST_EXPRESSION;
    return evaluate_within(simulation, inst, &budget);
}

static bool arm_leaves(const Inst *test, uint32_t arm)
{
    return !ir_ends_by_leaving(&test->region->arms[arm], test);
}

/* `a && b` is false once either is, and `a || b` true. */
static const Constant *evaluate_test(const Simulation *simulation, const Inst *condition, uint32_t depth)
{
    if ((condition->op != OP_AND && condition->op != OP_OR) || !depth)
        return evaluate(simulation, condition);
    const Constant *left = evaluate_test(simulation, condition->args[0], depth - 1);
    const Constant *right = evaluate_test(simulation, condition->args[1], depth - 1);
    return !left || (right && right->bits[0] == (condition->op == OP_OR)) ? right : left;
}

/* Whether a test leaves the loop in this round; NOT_COUNTED if none could tell. */
static uint32_t run_tests(const Simulation *simulation, const Body *body)
{
    uint32_t verdict = NOT_COUNTED;
    ir_each (inst, body) {
        if (inst->op != OP_IF || (!arm_leaves(inst, 0) && !arm_leaves(inst, 1)))
            continue;
        /* Half of a condition only decides the way that it short-circuits. */
        const Inst *condition = inst->args[0];
        bool may_split = condition->op == OP_AND ? arm_leaves(inst, 1) && !arm_leaves(inst, 0)
                                                 : arm_leaves(inst, 0) && !arm_leaves(inst, 1);
        const Constant *value = evaluate_test(simulation, condition, may_split);
        if (value && arm_leaves(inst, !value->bits[0]))
            return true;
        if (value)
            verdict = false;
    }
    return verdict;
}

uint32_t count_repeats(Module *module, const Job *job, const Inst *loop, uint32_t most)
{
    const Body *body = loop->region->arms;
    const InstList *params = &loop->region->params;
    if (body->last->op != OP_REPEAT)
        return 0;
    Simulation simulation = {module->pool, job, params,
                             NEW_ARRAY(module->arena, const Constant *, params->count)};
    const Constant **next = NEW_ARRAY(module->arena, const Constant *, params->count);
    vec_each (i, params) {
        params->items[i]->number = i;
        simulation.values[i] = ir_known(loop->args[i]);
    }
    uint64_t round_steps = (uint64_t)params->count * STEPS_PER_VALUE;
    ir_each (inst, body)
        round_steps += inst->op == OP_IF ? STEPS_PER_VALUE : 1;
    for (uint32_t repeats = 0; repeats <= most; repeats++) {
        spend_steps(module->context, loop->loc, round_steps);
        uint32_t verdict = run_tests(&simulation, body);
        if (verdict)
            return verdict == NOT_COUNTED ? NOT_COUNTED : repeats;
        vec_each (i, params)
            next[i] = evaluate(&simulation, body->last->args[i]);
        vec_each (i, params)
            simulation.values[i] = next[i];
    }
    return most + 1;
}

static void keep_outer_values(void *user, Inst *inst)
{
    (void)user;
    for (uint32_t i = 0; i < inst->arg_count; i++)
        inst->args[i]->copy = inst->args[i];
    if (inst->op == OP_BR)
        inst->target->copy = inst->target;
}

typedef struct Unroller {
    Cloner cloner;
    const Inst *loop;
} Unroller;

static bool start_next_round(Cloner *cloner, Inst *original, Inst *copy)
{
    const Inst *loop = ((Unroller *)cloner)->loop;
    if (original->op != OP_REPEAT || original->target != loop)
        return false;
    vec_each (i, &loop->region->params)
        loop->region->params.items[i]->copy = copy->args[i];
    return true;
}

bool unroll_loop(Module *module, Job *job, Inst *loop, uint32_t repeats)
{
    Region *region = loop->region;
    Body body = *region->arms;
    uint64_t size = (uint64_t)ir_size(&body) * (repeats + 1);
    if (job->unrolled + size > module->context->limits.unrolled)
        return false;
    job->unrolled += size;

    ir_visit(&body, keep_outer_values, NULL);
    vec_each (i, &region->params)
        region->params.items[i]->copy = loop->args[i];
    Unroller unroller = {{{module, region->arms}, start_next_round}, loop};
    ir_take(region->arms);
    for (uint32_t round = 0; round <= repeats; round++)
        ir_clone(&unroller.cloner, &body);

    /* The last round has left by now; this only ends the body. */
    if (!ir_has_ended(region->arms))
        ir_leave_with_zeros(&unroller.cloner.builder, loop);
    loop->op = OP_BLOCK;
    loop->arg_count = region->params.count = 0;
    region->hint = HINT_NONE;
    return true;
}
