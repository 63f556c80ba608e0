/* Turns each switch into `if`s. Where only the ends of its arms leave it, that is a chain of `else if`. Any
 * other switch, and one that would nest too deep, becomes a block of `if`s that each leave it. */
#include "passes/passes.h"

enum { DEEPEST_CHAIN = 48 };

typedef struct Labels {
    Inst *selector;
    InstList *values; /* For each arm. */
} Labels;

static Labels labels_of(Module *module, const Inst *inst)
{
    const Region *region = inst->region;
    Labels labels = {inst->args[0], NEW_ARRAY(module->arena, InstList, region->arm_count)};
    vec_each (i, &region->cases) {
        const Case *label = &region->cases.items[i];
        vec_push(module->arena, &labels.values[label->arm], ir_constant(module, label->value));
    }
    return labels;
}

static Inst *build_condition(Builder *builder, Labels labels, uint32_t arm)
{
    Inst *condition = ir_zero(builder->module, TYPE_OF_BOOL);
    vec_each (i, &labels.values[arm]) {
        Inst *test = ir_binary(builder, OP_EQ, TYPE_OF_BOOL, labels.selector, labels.values[arm].items[i]);
        condition = i ? ir_binary(builder, OP_OR, TYPE_OF_BOOL, condition, test) : test;
    }
    return condition;
}

static void give_arm(Inst *link, uint32_t index, Body arm, const Inst *inst)
{
    if (ir_ends_by_leaving(&arm, inst))
        arm.last->target = link;
    link->region->arms[index] = arm;
}

/* The switch itself becomes the first link, so that it keeps its results. */
static void become_chain(Builder builder, Inst *inst, Labels labels)
{
    Region region = *inst->region;
    *inst->region = (Region){NEW_ARRAY(builder.module->arena, Body, 2), 2, region.hint, region.results};
    inst->op = OP_IF;
    inst->args[0] = build_condition(&builder, labels, 0);
    Inst *link = inst;
    for (uint32_t i = 0; i + 2 < region.arm_count; i++) {
        give_arm(link, 0, region.arms[i], inst);
        builder.body = &link->region->arms[1];
        Inst *next = ir_if(&builder, build_condition(&builder, labels, i + 1));
        vec_each (j, &region.results)
            ir_add_result(builder.module, next, region.results.items[j]->type)->flags =
                region.results.items[j]->flags;
        ir_jump(&builder, OP_BR, link, next->region->results.items, region.results.count);
        link = next;
    }
    give_arm(link, 0, region.arms[region.arm_count - 2], inst);
    give_arm(link, 1, region.arms[region.arm_count - 1], inst);
}

static void become_block(Builder builder, Inst *inst, Labels labels)
{
    Region region = *inst->region;
    *inst->region = (Region){NEW(builder.module->arena, Body), 1, HINT_NONE, region.results};
    inst->op = OP_BLOCK;
    inst->arg_count = 0;
    builder.body = inst->region->arms;
    for (uint32_t i = 0; i + 1 < region.arm_count; i++) {
        Inst *test = ir_if(&builder, build_condition(&builder, labels, i));
        test->region->arms[0] = region.arms[i];
        ir_leave(&(Builder){builder.module, &test->region->arms[1], builder.loc}, test);
    }
    ir_each_taken (inner, &region.arms[region.arm_count - 1])
        ir_append(builder.body, inner);
}

static void replace_switch(Builder builder, Inst *inst, uint32_t depth)
{
    const Region *region = inst->region;
    uint32_t early_exits = region->exit_count;
    ir_each_arm (arm, inst)
        early_exits -= ir_ends_by_leaving(arm, inst);
    Labels labels = labels_of(builder.module, inst);
    if (!early_exits && region->arm_count > 1 && depth + region->arm_count <= DEEPEST_CHAIN)
        become_chain(builder, inst, labels);
    else
        become_block(builder, inst, labels);
}

static void count_exits(void *found, Inst *inst)
{
    if (op_is(inst->op, OP_REGION))
        inst->region->exit_count = 0;
    if (inst->op == OP_BR)
        inst->target->region->exit_count++;
    *(bool *)found |= inst->op == OP_SWITCH;
}

static void replace_in(Module *module, Body *body, uint32_t depth)
{
    ir_each_taken (inst, body) {
        if (inst->op == OP_SWITCH)
            replace_switch((Builder){module, body, inst->loc, inst->args[0]->flags & INST_RELAXED}, inst,
                           depth);
        ir_append(body, inst);
        if (op_is(inst->op, OP_REGION))
            ir_each_arm (arm, inst)
                replace_in(module, arm, depth + 1);
    }
}

bool pass_replace_switches(Module *module, Job *job)
{
    (void)job;
    bool found = false;
    ir_visit_module(module, count_exits, &found);
    for (uint32_t i = 0; found && i < module->functions.count; i++)
        replace_in(module, &module->functions.items[i]->body, 0);
    return found;
}
