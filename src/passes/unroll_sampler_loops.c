/* Unrolls exactly those loops whose parameters reach the subscript of an array of samplers or textures. What
 * reaches a subscript is found by following operands back from it. A loop whose bounds depend on an outer one
 * is counted once that has been unrolled, so this takes the outermost first and runs until nothing changes;
 * a loop that is then still in the way is an error. Needs calls inlined and locals promoted.
 *
 * Before `resolve_handles` it does the same for handles and texel offsets, and leaves the errors to that. */
#include "passes/counted_loop.h"

/* An instruction's `data` is its Use. */
typedef struct Use {
    Inst *inst;
    struct Use *owner; /* The region that it is a result or parameter of. */
    uint32_t index;
    InstList sources;      /* A region's branches, or a local's stores. */
    const Inst *subscript; /* The access that it reaches, or NULL. */
    bool counts;           /* Of a loop: one of its parameters reaches that access. */
} Use;

typedef struct Search {
    Module *module;
    bool is_for_handles;
    VEC(Use *) work, loops;
} Search;

static bool is_dynamic_subscript(const Inst *inst)
{
    for (uint32_t i = 1; inst->op == OP_ACCESS && i < inst->arg_count; i++)
        if (inst->args[i]->op != OP_CONSTANT)
            return selects_samplers(inst);
    return false;
}

static void find_subscript(void *found, Inst *inst)
{
    *(bool *)found |= is_dynamic_subscript(inst);
}

bool has_dynamic_sampler_subscript(Module *module)
{
    bool found = false;
    ir_visit_module(module, find_subscript, &found);
    return found;
}

static void reach(Search *search, const Inst *value, const Inst *subscript)
{
    Use *use = value->op == OP_CONSTANT || value->op == OP_GLOBAL ? NULL : value->data;
    if (use && !use->subscript) {
        use->subscript = subscript;
        vec_push(search->module->arena, &search->work, use);
    }
}

static Use *add_use(Search *search, Inst *inst, Use *owner, uint32_t index)
{
    return inst->data = arena_copy(search->module->arena, &(Use){inst, owner, index}, sizeof(Use));
}

static void add_uses(void *user, Inst *inst)
{
    Search *search = user;
    Use *use = add_use(search, inst, NULL, 0);
    Inst *owner = inst->op == OP_BR || inst->op == OP_REPEAT ? inst->target
                  : inst->op == OP_STORE                     ? ir_root(inst->args[0])
                                                             : NULL;
    if (owner && (inst->op != OP_STORE || owner->op == OP_LOCAL))
        vec_push(search->module->arena, &((Use *)owner->data)->sources, inst);
    if (op_is(inst->op, OP_REGION)) {
        vec_each (i, &inst->region->params)
            add_use(search, inst->region->params.items[i], use, i);
        vec_each (i, &inst->region->results)
            add_use(search, inst->region->results.items[i], use, i);
    }
    if (inst->op == OP_LOOP)
        vec_push(search->module->arena, &search->loops, use);
    const Inst *wanted = search->is_for_handles       ? unresolved_operand(inst)
                         : is_dynamic_subscript(inst) ? inst
                                                      : NULL;
    if (wanted)
        reach(search, wanted, inst);
}

/* Which branch gives a result depends on the region's condition, and how often a loop runs on its tests. */
static void follow(Search *search, const Use *use)
{
    const Inst *inst = use->inst;
    if (use->owner) {
        Op carrier = inst->op == OP_RESULT ? OP_BR : OP_REPEAT;
        vec_each (i, &use->owner->sources)
            if (use->owner->sources.items[i]->op == carrier)
                reach(search, use->owner->sources.items[i]->args[use->index], use->subscript);
        if (inst->op == OP_PARAM)
            reach(search, use->owner->inst->args[use->index], use->subscript);
        use->owner->counts |= inst->op == OP_PARAM;
        reach(search, use->owner->inst, use->subscript);
    } else if (inst->op == OP_LOOP) {
        ir_each (test, inst->region->arms) {
            if (test->op == OP_IF &&
                (test->region->arms[0].last->target == inst || test->region->arms[1].last->target == inst)) {
                reach(search, test->args[0], use->subscript);
                break;
            }
        }
    } else {
        for (uint32_t i = 0; i < inst->arg_count; i++)
            reach(search, inst->args[i], use->subscript);
        for (uint32_t i = 0; inst->op == OP_LOCAL && i < use->sources.count; i++)
            reach(search, use->sources.items[i], use->subscript);
    }
}

/* NULL if it has been unrolled. */
static const char *try_unroll(Module *module, Job *job, Inst *loop)
{
    if (loop->region->hint == HINT_DONT_UNROLL)
        return "it is marked [[dont_unroll]]";
    uint32_t most = most_unrolled_rounds(module), repeats = count_repeats(module, job, loop, most);
    if (repeats == NOT_COUNTED)
        return "its start, its bound or its step is not a constant";
    if (repeats > most)
        return format_string(module->arena, "it runs more than %u times", most);
    if (!unroll_loop(module, job, loop, repeats))
        return format_string(module->arena, "that would make more than %u instructions",
                             module->context->limits.unrolled);
    return NULL;
}

static void forget_loop(void *user, Inst *inst)
{
    (void)user;
    if (inst->op == OP_LOOP)
        ((Use *)inst->data)->counts = false;
}

static bool unroll_in(Module *module, Job *job, Function *function)
{
    Search search = {module, job->resolves_handles};
    vec_each (i, &function->params)
        function->params.items[i]->data = NULL;
    ir_visit(&function->body, add_uses, &search);
    while (search.work.count)
        follow(&search, vec_pop(&search.work));

    const Use *blocked = NULL;
    const char *reason = NULL;
    bool changed = false;
    vec_each (i, &search.loops) {
        const Use *use = search.loops.items[i];
        if (!use->counts)
            continue;
        ir_visit(use->inst->region->arms, forget_loop, NULL);
        const char *problem = try_unroll(module, job, use->inst);
        changed |= !problem;
        if (problem && !blocked) {
            blocked = use;
            reason = problem;
        }
    }
    if (blocked && !changed && !search.is_for_handles && !module->context->error_count) {
        diag_error(module->context, blocked->inst->loc, DIAG_UNROLL,
                   "this loop's index selects a sampler, but the loop cannot be unrolled: %s", reason);
        diag_note(module->context, blocked->subscript->loc, "the subscript is here");
    }
    return changed;
}

bool pass_unroll_sampler_loops(Module *module, Job *job)
{
    bool changed = false;
    vec_each (i, &module->functions)
        changed |= unroll_in(module, job, module->functions.items[i]);
    return changed;
}
