/* Unrolls the counted loops that ask for it, and those that are small enough to gain by it. A loop that holds
 * one that has just been unrolled waits for the next run, when its true size is known. */
#include "ir/clone.h"
#include "passes/counted_loop.h"

/* The instructions that all rounds together may have. An array that only the index reaches into can leave
 * memory afterwards, which is worth more. So is any round on a CPU, where no driver unrolls later. */
enum { SMALL = 48, SMALL_WITH_ARRAYS = 192, SMALL_ON_CPU = 320, MOST_ROUNDS_BY_CHOICE = 16 };

static void find_local_subscript(void *found, Inst *inst)
{
    for (uint32_t i = 1; inst->op == OP_ACCESS && ir_storage(inst) <= STORAGE_PRIVATE && i < inst->arg_count;
         i++)
        *(bool *)found |= inst->args[i]->op == OP_PARAM;
}

/* Shaders hash by magnifying the error of a sine, so a sine that unrolling makes constant would give another
 * picture. Nor can GLSL say that it is not to be folded; its drivers unroll as they see fit. */
static void find_possible_sine(void *found, Inst *inst)
{
    *(bool *)found |= (inst->op >= OP_SIN && inst->op <= OP_TAN) || inst->op == OP_CALL;
}

static bool try_unroll(Module *module, Job *job, Inst *loop)
{
    Hint hint = loop->region->hint;
    Body *body = loop->region->arms;
    /* An invariant output must not depend on how much other code shares its loop. */
    bool is_frugal = job->options->optimization == SHALE_OPTIMIZE_SIZE || job->has_invariant_outputs;
    uint32_t most = hint == HINT_UNROLL ? most_unrolled_rounds(module)
                    : is_frugal         ? 1
                                        : MOST_ROUNDS_BY_CHOICE;
    uint32_t repeats = hint == HINT_DONT_UNROLL ? NOT_COUNTED : count_repeats(module, job, loop, most);
    if (repeats > most)
        return false;
    if (hint != HINT_UNROLL && repeats > 1) {
        bool has_arrays = false, has_sine = false;
        if (job->target.glsl_version)
            ir_visit(body, find_possible_sine, &has_sine);
        ir_visit(body, find_local_subscript, &has_arrays);
        uint32_t budget = job->target.is_wasm ? SMALL_ON_CPU : has_arrays ? SMALL_WITH_ARRAYS : SMALL;
        if (has_sine || (uint64_t)ir_size(body) * repeats > budget)
            return false;
    }
    return unroll_loop(module, job, loop, repeats);
}

static bool unroll_in(Module *module, Job *job, Body *body)
{
    bool changed = false;
    ir_each (inst, body) {
        bool changed_inside = false;
        if (op_is(inst->op, OP_REGION))
            ir_each_arm (arm, inst)
                changed_inside |= unroll_in(module, job, arm);
        changed |= changed_inside || (inst->op == OP_LOOP && try_unroll(module, job, inst));
    }
    return changed;
}

bool pass_unroll(Module *module, Job *job)
{
    bool changed = false;
    vec_each (i, &module->functions)
        changed |= unroll_in(module, job, &module->functions.items[i]->body);
    return changed;
}
