/* Places and resources cannot leave a region, so what is copied for each element is the instruction that uses
 * the access in the end, with the steps that lead to it. Constants are chosen by halving the range: that
 * nests little, and gives a subscript out of range the nearest element. */
#include "passes/subscripts.h"

#include "passes/rewrite.h"

enum { MOST_COPIES = 1 << 18 };

typedef struct Expander {
    SubscriptRule *rule;
    void *user;
    InstList counters; /* Of the loops that are being built. */
    uint32_t copies;
} Expander;

typedef struct Subscript {
    Treatment treatment;
    const Inst *access;
    uint32_t position, length;
} Subscript;

static bool is_counter(const Expander *e, const Inst *index)
{
    vec_each (i, &e->counters)
        if (e->counters.items[i] == index)
            return true;
    return false;
}

static Subscript find_in_access(const Expander *e, const Inst *access)
{
    const Type *whole = access->args[0]->type;
    for (uint32_t i = 1; i < access->arg_count; i++) {
        const Inst *index = access->args[i];
        bool may_expand = !ir_known(index) && whole->length && !is_counter(e, index);
        Treatment treatment = may_expand ? e->rule(e->user, access, i, whole) : EXPAND_NOT;
        if (treatment)
            return (Subscript){treatment, access, i, whole->length};
        whole = ir_indexed_type(whole, index);
    }
    return (Subscript){EXPAND_NOT};
}

/* The first one to expand, in the instruction or in the steps that lead to it. */
static Subscript find_subscript(const Expander *e, const Inst *inst)
{
    Subscript found = inst->op == OP_ACCESS ? find_in_access(e, inst) : (Subscript){EXPAND_NOT};
    for (uint32_t i = 0; !found.treatment && i < inst->arg_count; i++)
        if (is_step_to_use(inst->args[i]))
            found = find_subscript(e, inst->args[i]);
    return found;
}

/* A copy that is in no body, as are its steps. */
static Inst *substitute(Module *module, const Inst *inst, const Subscript *subscript, Inst *index)
{
    Inst *copy = ir_new(module, inst->op, inst->type, inst->arg_count), **args = copy->args;
    *copy = *inst;
    copy->args = args;
    for (uint32_t i = 0; i < inst->arg_count; i++)
        args[i] = is_step_to_use(inst->args[i]) ? substitute(module, inst->args[i], subscript, index)
                                                : inst->args[i];
    if (inst == subscript->access)
        args[subscript->position] = index;
    return copy;
}

static Inst *append_with_steps(Body *body, Inst *inst)
{
    for (uint32_t i = 0; i < inst->arg_count; i++)
        if (is_step_to_use(inst->args[i]))
            append_with_steps(body, inst->args[i]);
    ir_append(body, inst);
    return inst;
}

static Inst *expand(Expander *e, Builder *builder, const Inst *inst, const Subscript *subscript);

static Inst *build_for(Expander *e, Builder *builder, const Inst *inst, const Subscript *subscript,
                       Inst *index)
{
    if (++e->copies > MOST_COPIES)
        diag_fatal(builder->module->context, subscript->access->loc, DIAG_LIMIT,
                   "the target needs this subscript as comparisons, and that makes too much code");
    Inst *copy = substitute(builder->module, inst, subscript, index);
    Subscript next = find_subscript(e, copy);
    return next.treatment ? expand(e, builder, copy, &next) : append_with_steps(builder->body, copy);
}

static Inst *build_choice(Expander *e, Builder *builder, const Inst *inst, const Subscript *subscript,
                          uint32_t start, uint32_t end)
{
    Module *module = builder->module;
    Inst *index = subscript->access->args[subscript->position];
    if (end - start == 1)
        return build_for(e, builder, inst, subscript, ir_integer(module, TYPE_OF_INT, start));
    uint32_t bounds[3] = {start, start + (end - start) / 2, end};
    builder->flags = index->flags & INST_RELAXED;
    Inst *branch = ir_if(
        builder, ir_binary(builder, OP_LT, TYPE_OF_BOOL, index, ir_integer(module, index->type, bounds[1])));
    for (uint32_t i = 0; i < 2; i++) {
        Builder arm = {module, &branch->region->arms[i], builder->loc};
        Inst *value = build_choice(e, &arm, inst, subscript, bounds[i], bounds[i + 1]);
        ir_jump(&arm, OP_BR, branch, &value, inst->type != TYPE_OF_VOID);
    }
    if (inst->type == TYPE_OF_VOID)
        return NULL;
    Inst *result = ir_add_result(module, branch, inst->type);
    result->flags = inst->flags & INST_PRECISION;
    return result;
}

/* Appends `if (condition)` that leaves `otherwise`, or itself if that is NULL, when the condition is false.
 */
static Inst *open_test(Builder *builder, Op comparison, Inst *left, Inst *right, Inst *otherwise)
{
    Inst *test = ir_if(builder, ir_binary(builder, comparison, TYPE_OF_BOOL, left, right));
    ir_leave(&(Builder){builder->module, &test->region->arms[1], builder->loc}, otherwise ? otherwise : test);
    return test;
}

static Inst *build_loop(Expander *e, Builder *builder, const Inst *inst, const Subscript *subscript)
{
    Module *module = builder->module;
    Inst *index = subscript->access->args[subscript->position];
    builder->flags = inst->flags & INST_PRECISION;
    Inst *result = inst->type == TYPE_OF_VOID ? NULL : ir_local(builder, inst->type, "element");
    if (result && type_is_numeric(inst->type))
        ir_store(builder, result, ir_zero(module, inst->type));

    Inst *loop = ir_emit(builder, ir_new_region(module, OP_LOOP, 1));
    Inst *counter = ir_new(module, OP_PARAM, index->type, 0);
    loop->flags = 0;
    counter->name = "k";
    *ir_add_args(module, loop, 1) = ir_zero(module, index->type);
    vec_push(module->arena, &loop->region->params, counter);
    Builder round = {module, loop->region->arms, builder->loc};
    Inst *bound = open_test(&round, OP_LT, counter, ir_integer(module, index->type, subscript->length), loop);
    ir_leave(&(Builder){module, bound->region->arms, builder->loc}, bound);

    Inst *match = open_test(&round, OP_EQ, counter, index, NULL);
    Builder arm = {module, match->region->arms, builder->loc};
    vec_push(module->arena, &e->counters, counter);
    Inst *value = build_for(e, &arm, inst, subscript, counter);
    e->counters.count--;
    if (result)
        ir_store(&arm, result, value);
    ir_leave(&arm, match);
    Inst *next = ir_binary(&round, OP_ADD, index->type, counter, ir_integer(module, index->type, 1));
    ir_jump(&round, OP_REPEAT, loop, &next, 1);
    return result ? ir_load(builder, result) : NULL;
}

static Inst *expand(Expander *e, Builder *builder, const Inst *inst, const Subscript *subscript)
{
    return subscript->treatment == EXPAND_TO_LOOP
               ? build_loop(e, builder, inst, subscript)
               : build_choice(e, builder, inst, subscript, 0, subscript->length);
}

static Inst *rewrite(void *user, Builder *builder, Inst *inst)
{
    Subscript subscript = find_subscript(user, inst);
    if (!subscript.treatment)
        return inst;
    return is_step_to_use(inst) ? NULL : expand(user, builder, inst, &subscript);
}

bool expand_subscripts(Module *module, SubscriptRule *rule, void *user)
{
    return rewrite_module(module, rewrite, &(Expander){rule, user});
}
