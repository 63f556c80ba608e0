/* Replaces calls by copies of their functions, and drops the functions that are no longer called. A function
 * that returns early is wrapped in a block, and its returns become branches. Callers are done first and
 * copy their callees as they go, so the work is linear in the result. Sizes count what a callee has inlined
 * itself, so a call graph that doubles at each level stops being inlined instead of exploding. Without
 * optimization, and as `inline_needed`, it only inlines the calls that the target cannot make. */
#include "ir/clone.h"
#include "passes/passes.h"

enum {
    TINY = 6, /* No larger than the call. */
    GROWTH_FOR_SPEED = 200,
    GROWTH_ON_A_CPU = 1500,
    GROWTH_FOR_SAMPLER_LOOPS = 100000,
    DEEPEST_BY_CHOICE = 64, /* Regions and calls. */
    DEEPEST_BY_NEED = 400,
    MOST_NEEDED = 1 << 21, /* Instructions. */
};

typedef struct Facts {
    uint64_t size; /* With the callees that it inlines. */
    uint32_t call_count, return_count, depth;
    bool is_wanted, is_called, has_calls;
} Facts;

typedef struct Inliner {
    Cloner cloner;
    const Job *job;
    Inst *exit;   /* The block that a return leaves, or NULL if there is only one, at the end. */
    Inst *result; /* Of that one return. */
    uint64_t needed;
    bool changed;
} Inliner;

static Facts *facts_of(const Function *function)
{
    return function->data;
}

/* A parameter cannot carry an image's format, a heap's addressing, a nonuniform index, or the storage of a
 * ray query. What the target has no variables of must be traced back to its global. */
static bool is_unpassable(const Target *target, const Inst *arg)
{
    const Inst *root = ir_root(arg);
    const Type *element = type_without_arrays(arg->type);
    if (element->kind == TYPE_RAY_QUERY || element->image & IMAGE_STORAGE || arg->flags & INST_NONUNIFORM ||
        (root->op == OP_GLOBAL && root->global->decorations.flags & IS_HEAP))
        return true;
    if (is_separate(element) && !target_has(target, HAS_SEPARATE_SAMPLERS))
        return true;
    bool is_nested = element->kind == TYPE_STRUCT || element->kind == TYPE_ATOMIC_COUNTER ||
                     (arg->type != element && (arg != root || arg->type->element != element));
    return is_nested && !target_has(target, HAS_NESTED_RESOURCES);
}

static bool must_inline(const Target *target, const Inst *call)
{
    for (uint32_t i = 0; i < call->arg_count && !target_has(target, HAS_RESOURCE_PARAMS); i++)
        if (call->args[i]->type->holds & HOLDS_OPAQUE && is_unpassable(target, call->args[i]))
            return true;
    /* GLSL 1.10, 5.8: an array is no l-value, so it cannot be an output. */
    for (uint32_t i = 0; i < call->arg_count && !target_has(target, HAS_ARRAY_OUTPUTS); i++)
        if (op_is(call->args[i]->op, OP_PLACE) && call->args[i]->type->kind == TYPE_ARRAY &&
            !(call->args[i]->type->holds & HOLDS_OPAQUE))
            return true;
    return call->type->holds & HOLDS_ARRAY && !target_has(target, HAS_ARRAY_VALUES);
}

static void count_call(void *user, Inst *inst)
{
    (void)user;
    if (inst->op == OP_CALL)
        facts_of(inst->callee)->call_count++;
}

static void measure(Facts *facts, const Body *body, uint32_t depth)
{
    facts->depth = MAX(facts->depth, depth);
    ir_each (inst, body) {
        /* Even an empty callee counts, as copying it takes time. */
        if (inst->op == OP_CALL && facts_of(inst->callee)->is_wanted)
            facts->size += MAX(facts_of(inst->callee)->size, 1);
        else
            facts->size += inst->op != OP_LOCAL && !op_is(inst->op, OP_ENDS);
        facts->return_count += inst->op == OP_RETURN;
        facts->has_calls |= inst->op == OP_CALL;
        if (op_is(inst->op, OP_REGION))
            ir_each_arm (arm, inst)
                measure(facts, arm, depth + 1);
    }
}

static bool is_wanted(const Job *job, const Facts *facts)
{
    const shale_options *options = job->options;
    bool follows_resources = job->unrolls_sampler_loops || job->resolves_handles;
    if (!options->optimization && !follows_resources && !options->passes && !job->target.is_wasm)
        return false;
    uint64_t allowed = follows_resources                              ? GROWTH_FOR_SAMPLER_LOOPS
                       : options->optimization == SHALE_OPTIMIZE_SIZE ? 0
                       : job->target.is_wasm && options->optimization ? GROWTH_ON_A_CPU
                                                                      : GROWTH_FOR_SPEED;
    return facts->call_count <= 1 || facts->size <= TINY || facts->size * (facts->call_count - 1) <= allowed;
}

static bool should_inline(Inliner *inliner, const Inst *call)
{
    const Facts *facts = facts_of(call->callee);
    uint32_t depth = inliner->cloner.depth;
    if (!must_inline(&inliner->job->target, call))
        return facts->is_wanted && (depth + facts->depth < DEEPEST_BY_CHOICE || !depth);
    inliner->needed += facts->size + 1;
    if ((depth && depth + facts->depth > DEEPEST_BY_NEED) || inliner->needed > MOST_NEEDED)
        diag_fatal(
            inliner->cloner.builder.module->context, call->loc, DIAG_LIMIT,
            "this call must be inlined for its arguments, and that nests too deep or makes too much code");
    return true;
}

/* Appends the callee's code, and gives its result. */
static Inst *expand(Inliner *inliner, const Inst *call)
{
    Builder *builder = &inliner->cloner.builder;
    const Function *callee = call->callee;
    Inst *outer_exit = inliner->exit;
    Body *outer = builder->body;
    vec_each (i, &callee->params)
        callee->params.items[i]->copy = call->args[i];
    builder->loc = call->loc;
    Inst *exit = inliner->exit =
        facts_of(callee)->return_count == 1 && callee->body.last->op == OP_RETURN ? NULL : ir_block(builder);
    if (exit)
        builder->body = exit->region->arms;
    inliner->cloner.depth++;
    ir_clone(&inliner->cloner, &callee->body);
    inliner->cloner.depth--;
    builder->body = outer;
    inliner->exit = outer_exit;
    inliner->changed = true;
    if (!exit || call->type == TYPE_OF_VOID)
        return exit ? NULL : inliner->result;
    Inst *result = ir_add_result(builder->module, exit, call->type);
    result->flags = call->flags & INST_PRECISION;
    return result;
}

static bool intercept(Cloner *cloner, Inst *original, Inst *copy)
{
    Inliner *inliner = (Inliner *)cloner;
    if (copy->op == OP_RETURN) {
        if (inliner->exit)
            ir_jump(&cloner->builder, OP_BR, inliner->exit, copy->args, copy->arg_count);
        inliner->result = copy->arg_count ? copy->args[0] : NULL;
        return true;
    }
    if (copy->op != OP_CALL)
        return false;
    if (!should_inline(inliner, copy)) {
        facts_of(copy->callee)->is_called = true;
        return false;
    }
    original->copy = expand(inliner, copy);
    return true;
}

static void inline_into(Inliner *inliner, Body *body)
{
    ir_each_taken (inst, body) {
        ir_resolve_args(inst);
        if (inst->op == OP_CALL && should_inline(inliner, inst)) {
            inliner->cloner.builder.body = body;
            inst->replacement = expand(inliner, inst);
            continue;
        }
        ir_append(body, inst);
        if (inst->op == OP_CALL)
            facts_of(inst->callee)->is_called = true;
        if (op_is(inst->op, OP_REGION)) {
            inliner->cloner.depth++;
            ir_each_arm (arm, inst)
                inline_into(inliner, arm);
            inliner->cloner.depth--;
        }
    }
}

static bool inline_calls(Module *module, const Job *job, bool may_choose)
{
    uint32_t count = module->functions.count, kept = 0;
    Function **functions = module->functions.items;
    if (count == 1)
        return false;
    Facts *facts = NEW_ARRAY(module->arena, Facts, count);
    for (uint32_t i = 0; i < count; i++)
        functions[i]->data = &facts[i];
    ir_visit_module(module, count_call, NULL);
    for (uint32_t i = 0; i < count; i++) {
        measure(&facts[i], &functions[i]->body, 0);
        facts[i].is_wanted = may_choose && is_wanted(job, &facts[i]);
    }

    Inliner inliner = {{{module}, intercept}, job};
    facts[count - 1].is_called = true;
    for (uint32_t i = count; i--;)
        if (facts[i].is_called && facts[i].has_calls)
            inline_into(&inliner, &functions[i]->body);
    for (uint32_t i = 0; i < count; i++)
        if (facts[i].is_called)
            functions[kept++] = functions[i];
    module->functions.count = kept;
    return inliner.changed || kept < count;
}

bool pass_inline(Module *module, Job *job)
{
    return inline_calls(module, job, true);
}

bool pass_inline_needed(Module *module, Job *job)
{
    return inline_calls(module, job, false);
}
