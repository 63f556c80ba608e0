/* The part of `simplify` that deals with regions: it takes branches whose way is known, drops results and
 * loop parameters that have only one value, dissolves blocks with one way out, and turns small `if`s into
 * selects. */
#include "passes/effects.h"
#include "passes/simplifier.h"

/* The instructions that may run needlessly to save a branch. */
enum { MOST_SPECULATED = 6, MOST_WHEN_ASKED = 256 };

/* Kept in a region's `data`. */
typedef struct Exits {
    uint32_t entered_at;
    InstList branches;
} Exits;

void simplify_branch(Simplifier *s, Inst *branch)
{
    Exits *exits = branch->target->data;
    vec_push(s->module->arena, &exits->branches, branch);
    ir_append(s->body, branch);
}

static void replace(Simplifier *s, Inst *leaf, Inst *value)
{
    s->changed |= !leaf->replacement;
    leaf->replacement = value;
}

static void become_block(Simplifier *s, Inst *inst, uint32_t arm)
{
    Region *region = inst->region;
    vec_each (i, &region->params)
        region->params.items[i]->replacement = inst->args[i];
    *region = (Region){.arms = &region->arms[arm], .arm_count = 1, .results = region->results};
    inst->op = OP_BLOCK;
    inst->arg_count = 0;
    s->changed = true;
}

static void prepare_switch(Simplifier *s, Inst *inst)
{
    const Region *region = inst->region;
    const Constant *selector = ir_known(inst->args[0]);
    uint32_t arm = region->arm_count - 1;
    vec_each (i, &region->cases)
        if (region->cases.items[i].value == selector)
            arm = region->cases.items[i].arm;
    if (selector || !region->cases.count)
        become_block(s, inst, arm);
}

/* The body has not been walked, so a parameter can still be replaced in it. */
static void prepare_loop(Simplifier *s, Inst *loop)
{
    const Inst *repeat = loop->region->arms->last;
    if (repeat->op != OP_REPEAT) {
        become_block(s, loop, 0);
        return;
    }
    vec_each (i, &loop->region->params) {
        Inst *param = loop->region->params.items[i], *next = ir_resolve(repeat->args[i]);
        param->number = ++s->clock;
        if (next == param || next == loop->args[i])
            replace(s, param, loop->args[i]);
    }
}

static void prepare_if(Simplifier *s, Inst *inst)
{
    Body *arms = inst->region->arms;
    while (inst->args[0]->op == OP_NOT) {
        Body first = arms[0];
        arms[0] = arms[1];
        arms[1] = first;
        inst->args[0] = ir_resolve(inst->args[0]->args[0]);
        s->changed = true;
    }
}

/* In the arms of an `if` its condition is known. */
static void walk_arms(Simplifier *s, Inst *inst)
{
    Body *outer = s->body;
    uint32_t available = s->available.count;
    ir_each_arm (arm, inst) {
        if (inst->op == OP_IF)
            inst->args[0]->replacement = ir_integer(s->module, TYPE_OF_BOOL, arm == inst->region->arms);
        s->body = arm;
        simplify_list(s, ir_take(arm), NULL);
        simplify_forget(s, available);
    }
    if (inst->op == OP_IF)
        inst->args[0]->replacement = NULL;
    s->body = outer;
}

static bool can_select(const Inst *inst, const Exits *exits)
{
    const Region *region = inst->region;
    int budget = region->hint == HINT_FLATTEN ? MOST_WHEN_ASKED : MOST_SPECULATED;
    if (inst->op != OP_IF || exits->branches.count != 2 || region->hint == HINT_DONT_FLATTEN)
        return false;
    vec_each (i, &region->results)
        if (region->results.items[i]->type->kind > TYPE_VECTOR &&
            exits->branches.items[0]->args[i] != exits->branches.items[1]->args[i])
            return false;
    ir_each_arm (arm, inst)
        for (const Inst *inner = arm->first; inner != arm->last; inner = inner->next)
            if (!may_speculate(inner) || (budget -= inner->op > OP_SHUFFLE) < 0)
                return false;
    return true;
}

static void become_selects(Simplifier *s, Inst *inst)
{
    const Body *arms = inst->region->arms;
    ir_each_arm (arm, inst) {
        for (Inst *inner = arm->first, *next; inner != arm->last; inner = next) {
            next = inner->next;
            ir_resolve_args(inner);
            Inst *value = simplify_value(s, inner);
            inner->replacement = value == inner ? NULL : value;
        }
        ir_resolve_args(arm->last);
    }
    vec_each (i, &inst->region->results) {
        Inst *result = inst->region->results.items[i];
        Inst *args[3] = {inst->args[0], arms[0].last->args[i], arms[1].last->args[i]};
        result->loc = inst->loc;
        result->replacement =
            args[1] == args[2] ? args[1] : simplify_new(s, result, OP_SELECT, result->type, args, 3, 0);
    }
    s->changed = true;
}

/* Moves an arm that ends with the region's only exit, or a block's that has none, to the outer body. */
static void move_out(Simplifier *s, Inst *inst, Body *arm)
{
    ir_each_taken (inner, arm) {
        if (inner->op != OP_BR || inner->target != inst) {
            ir_append(s->body, inner);
            continue;
        }
        vec_each (i, &inst->region->results)
            inst->region->results.items[i]->replacement = inner->args[i];
        inner->arg_count = inst->region->results.count = 0;
        ir_append(arm, inner);
    }
    s->changed = true;
}

static bool is_visible_outside(const Inst *value, const Exits *exits)
{
    return value->op == OP_CONSTANT || value->number < exits->entered_at;
}

static void simplify_results(Simplifier *s, Inst *inst, const Exits *exits)
{
    const InstList *branches = &exits->branches;
    vec_each (i, &inst->region->results) {
        Inst *result = inst->region->results.items[i], *value = branches->items[0]->args[i];
        uint32_t agreeing = 1;
        while (agreeing < branches->count && branches->items[agreeing]->args[i] == value)
            agreeing++;
        result->number = ++s->clock;
        if (agreeing == branches->count && is_visible_outside(value, exits))
            replace(s, result, value);
        else if (inst->op == OP_IF && value->type == TYPE_OF_BOOL && ir_known(value) &&
                 ir_known(vec_last(branches)->args[i]) && !result->replacement)
            replace(s, result,
                    value->constant->bits[0] ? inst->args[0]
                                             : simplify_new(s, inst, OP_NOT, TYPE_OF_BOOL, inst->args, 1, 0));
    }
}

static void finish_region(Simplifier *s, Inst *inst, const Exits *exits)
{
    const InstList *branches = &exits->branches;
    Body *arms = inst->region->arms;
    if (inst->op == OP_BLOCK && (!branches->count || branches->items[0] == arms->last)) {
        move_out(s, inst, arms);
        return;
    }
    if (can_select(inst, exits)) {
        become_selects(s, inst);
        return;
    }
    ir_append(s->body, inst);
    if (!branches->count) {
        ir_append(s->body, ir_new(s->module, OP_UNREACHABLE, TYPE_OF_VOID, 0));
        return;
    }
    /* Where one arm of an `if` leaves, the other is simply what comes next. */
    Body *staying =
        inst->op == OP_IF && branches->count == 1 ? &arms[arms[1].last == branches->items[0]] : NULL;
    if (staying && (staying->first != staying->last || inst->region->results.count))
        move_out(s, inst, staying);
    else
        simplify_results(s, inst, exits);
}

void simplify_region(Simplifier *s, Inst *inst)
{
    Exits exits = {++s->clock};
    if (inst->op == OP_IF)
        prepare_if(s, inst);
    else if (inst->op == OP_SWITCH)
        prepare_switch(s, inst);
    else if (inst->op == OP_LOOP)
        prepare_loop(s, inst);

    if (inst->op == OP_IF && ir_known(inst->args[0])) {
        s->changed = true;
        simplify_list(s, inst->region->arms[!inst->args[0]->constant->bits[0]].first, inst);
        return;
    }
    inst->data = &exits;
    walk_arms(s, inst);
    inst->data = NULL;
    finish_region(s, inst, &exits);
}
