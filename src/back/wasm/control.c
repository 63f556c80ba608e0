/* Translates regions and branches.
 *
 * Code only runs while some lane is active, but for a few cheap instructions. It computes all four lanes, so
 * masks matter only where lanes meet again and where memory is written. A branch to a masked region blends
 * its values into the region's results, and jumps to wherever the next lanes wait: the end of the innermost
 * masked region, or the next arm. If none wait there, that jumps on. */
#include "back/wasm/shader.h"

Merge new_merge(Lanes *w, const Type *type, uint32_t varying, const Value *first)
{
    check_value_type(w, type);
    if (is_large(type))
        return (Merge){type, NULL, new_private_place(w, type)};
    const uint8_t *scalars = scalars_of(w, type);
    Slot *slots = NEW_ARRAY(w->arena, Slot, component_count(type));
    for (uint32_t i = 0; i < component_count(type); i++) {
        Value value = first ? first[i] : of_bits(w, scalars[i], 0);
        slots[i] = new_slot(w, varying >> i % 4 & 1 ? spread(w, value) : value);
    }
    return (Merge){type, slots};
}

void merge_in(Lanes *w, const Merge *merge, Operand operand, Value mask)
{
    if (merge->place)
        store_operand(w, merge->place, operand, mask);
    for (uint32_t i = 0; merge->slots && i < component_count(merge->type); i++) {
        Value value = operand.components[i];
        slot_set(w, merge->slots[i],
                 is_constant(mask, NULL) ? value : choose(w, mask, value, slot_get(w, merge->slots[i])));
    }
}

Operand merged(Lanes *w, const Merge *merge)
{
    if (merge->place)
        return (Operand){NULL, merge->place};
    Value *values = NEW_ARRAY(w->arena, Value, component_count(merge->type));
    get_slots(w, merge->slots, values, component_count(merge->type));
    return (Operand){values};
}

void take_merged(Lanes *w, const InstList *leaves, const Merge *merges)
{
    vec_each (i, leaves)
        info_of(leaves->items[i])->operand = merged(w, &merges[i]);
}

Operand own_copy(Lanes *w, const Type *type, Operand operand)
{
    if (!operand.place)
        return operand;
    const Place *copy = new_private_place(w, type);
    store_operand(w, copy, operand, every_lane(w));
    return (Operand){NULL, copy};
}

void open_join(Lanes *w, Join *join)
{
    join->entry_mask = active_lanes(w);
    join->outer_wait = w->shader->wait;
    join->loop_depth = w->routine->loop_depth;
    if (join->leaks)
        join->mask = new_lanes_slot(w, SCALAR_BOOL);
    join->label = begin_block(w);
    if (join->is_masked)
        w->shader->wait = join->label;
}

void go_on_with(Lanes *w, Value mask)
{
    w->routine->mask = mask;
    jump_if(w, w->shader->wait, is_false(w, any_lane(w, mask)));
}

void close_join(Lanes *w, Join *join)
{
    end_scope(w, join->label);
    w->shader->wait = join->outer_wait;
    w->routine->mask = join->leaks ? slot_get(w, join->mask) : join->entry_mask;
    if (join->leaks && join->is_masked)
        go_on_with(w, active_lanes(w));
}

static void branch(Lanes *w, Join *join, const Inst *inst)
{
    bool follows_others = join->is_masked && (join->is_reached || w->routine->loop_depth > join->loop_depth);
    Value mask = active_lanes(w), blend = !follows_others  ? every_lane(w)
                                          : join->arriving ? join->arriving
                                                           : mask;
    join->is_reached |= inst->op == OP_BR || inst->op == OP_RETURN;
    for (uint32_t i = 0; i < inst->arg_count; i++)
        merge_in(w, &join->results[i], operand_of(w, inst->args[i]), blend);
    if (join->leaks)
        slot_set(w, join->mask, follows_others ? either(w, mask, slot_get(w, join->mask)) : mask);
    jump(w, join->is_masked ? w->shader->wait : join->label);
}

static void repeat(Lanes *w, const Join *join, const Inst *inst)
{
    Operand *values = NEW_ARRAY(w->arena, Operand, inst->arg_count);
    for (uint32_t i = 0; i < inst->arg_count; i++)
        values[i] = own_copy(w, inst->args[i]->type, operand_of(w, inst->args[i]));
    for (uint32_t i = 0; i < inst->arg_count; i++)
        merge_in(w, &join->params[i], values[i], every_lane(w));
    if (join->loop_mask)
        slot_set(w, join->loop_mask, active_lanes(w));
    jump(w, join->start);
}

static void translate_loop(Lanes *w, const Inst *inst, Join *join)
{
    const InstList *params = &inst->region->params;
    join->params = NEW_ARRAY(w->arena, Merge, params->count);
    vec_each (i, params) {
        Operand first = operand_of(w, inst->args[i]);
        join->params[i] = new_merge(w, inst->args[i]->type, varying_of(params->items[i]), first.components);
        if (first.place)
            merge_in(w, &join->params[i], first, every_lane(w));
    }
    take_double_turns(w, inst, join->params);
    if (join->is_masked || join->leaks)
        join->loop_mask = new_slot(w, spread(w, active_lanes(w)));
    join->start = begin_loop(w);
    if (join->loop_mask)
        w->routine->mask = slot_get(w, join->loop_mask);
    take_merged(w, params, join->params);
    translate_body(w, inst->region->arms);
    end_scope(w, join->start);
}

/* Whether running the arm for no lanes costs less than asking if there are any. */
static bool is_cheap(const Inst *region, const Body *arm)
{
    enum { MOST_OPERATIONS = 12 };
    uint32_t cost = 0;
    for (const Inst *inst = arm->first; inst != arm->last && cost <= MOST_OPERATIONS; inst = inst->next) {
        Op op = inst->op;
        bool is_transfer = (op == OP_LOAD || op == OP_STORE) && !varying_of(inst->args[0]) &&
                           (op == OP_LOAD || ir_storage(inst->args[0]) <= STORAGE_OUTPUT);
        if (is_transfer || op == OP_DEMOTE || (op >= OP_SELECT && op <= OP_MUL) || op == OP_SCALE ||
            (op >= OP_NOT && op <= OP_BITCAST) || (op >= OP_ABS && op <= OP_FMA) || op == OP_DOT)
            cost += MIN((inst->arg_count ? inst->args[op == OP_STORE] : inst)->type->scalar_count, 100);
        else if (op != OP_ACCESS && (op < OP_CONSTRUCT || op > OP_SHUFFLE || is_large(inst->type)))
            return false;
    }
    return cost <= MOST_OPERATIONS && ir_ends_by_leaving(arm, region);
}

/* Runs an arm for the active lanes where the condition holds, and comes back when they are done with it. */
static void translate_arm(Lanes *w, const Body *arm, Value condition, bool is_skipped)
{
    Value mask = active_lanes(w);
    Label outer_wait = w->shader->wait, label = w->shader->wait = begin_block(w);
    w->routine->mask = both(w, mask, condition);
    if (is_skipped)
        go_on_with(w, active_lanes(w));
    translate_body(w, arm);
    end_scope(w, label);
    w->shader->wait = outer_wait;
    w->routine->mask = mask;
}

/* The lanes that leave go first. While none does, this is one test and one jump. */
static void translate_inline_if(Lanes *w, const Inst *inst)
{
    const Body *arms = inst->region->arms;
    bool first_stays = ir_ends_by_leaving(arms, inst);
    Value mask = active_lanes(w), leaves = *components(w, inst->args[0]);
    leaves = first_stays ? is_false(w, leaves) : leaves;
    Slot staying = new_slot(w, spread(w, mask));
    Label label = begin_when(w, any_lane(w, both(w, mask, leaves)));
    translate_arm(w, &arms[first_stays], leaves, false);
    go_on_with(w, both(w, mask, is_false(w, leaves)));
    slot_set(w, staying, active_lanes(w));
    end_scope(w, label);
    w->routine->mask = slot_get(w, staying);
    translate_body(w, &arms[!first_stays]);
}

static void translate_if(Lanes *w, const Inst *inst, Join *join)
{
    const Body *arms = inst->region->arms;
    Value condition = *components(w, inst->args[0]), mask = active_lanes(w);
    if (!join->is_masked) {
        Label label = begin_when(w, condition);
        translate_body(w, &arms[0]);
        end_scope(w, label);
        w->routine->mask = mask;
        translate_body(w, &arms[1]);
        return;
    }
    /* The first arm's results need no blending. */
    for (uint32_t i = 0, first = is_cheap(inst, &arms[1]); i < 2; i++) {
        const Body *arm = &arms[i ^ first];
        join->arriving = spread(w, arm == arms ? condition : is_false(w, condition));
        translate_arm(w, arm, join->arriving, !is_cheap(inst, arm));
    }
}

static Value is_case(Lanes *w, Value selector, const Case *label)
{
    return op2(w, OP_EQ, selector, of_bits(w, selector->scalar, label->value->bits[0]));
}

static void translate_varying_switch(Lanes *w, const Inst *inst, Value selector)
{
    const Region *region = inst->region;
    uint32_t last = region->arm_count - 1;
    Value *takes = NEW_ARRAY(w->arena, Value, region->arm_count);
    for (uint32_t i = 0; i <= last; i++)
        takes[i] = of_bits(w, SCALAR_BOOL, false);
    vec_each (i, &region->cases) {
        const Case *label = &region->cases.items[i];
        if (label->arm != last)
            takes[label->arm] = either(w, takes[label->arm], is_case(w, selector, label));
    }
    for (uint32_t i = 0; i < last; i++) {
        translate_arm(w, &region->arms[i], takes[i], true);
        takes[last] = either(w, takes[last], takes[i]);
    }
    translate_arm(w, &region->arms[last], is_false(w, takes[last]), true);
}

/* Cases that lie close together go by a table, and the others by comparisons. */
static void jump_to_case(Lanes *w, const Region *region, Value selector, const Label *arms)
{
    Label otherwise = arms[region->arm_count - 1];
    uint32_t least = UINT32_MAX, size = 0;
    uint32_t room =
        region->cases.count < 4 || is_wide(selector->scalar) ? 0 : MIN(4 * region->cases.count, 50000);
    vec_each (i, &region->cases)
        least = MIN(least, (uint32_t)region->cases.items[i].value->bits[0]);
    Label *table = NEW_ARRAY(w->arena, Label, room + 1);
    for (uint32_t i = 0; i <= room; i++)
        table[i] = otherwise;
    vec_each (i, &region->cases) {
        const Case *label = &region->cases.items[i];
        uint32_t index = (uint32_t)label->value->bits[0] - least;
        if (index >= room) {
            jump_if(w, arms[label->arm], is_case(w, selector, label));
            continue;
        }
        table[index] = arms[label->arm];
        size = MAX(size, index + 1);
    }
    if (size)
        jump_table(w, op2_with(w, OP_SUB, retyped(w, selector, SCALAR_U32), least), table, size + 1);
    else
        jump(w, otherwise);
}

static void translate_switch(Lanes *w, const Inst *inst)
{
    const Region *region = inst->region;
    Value selector = *components(w, inst->args[0]), mask = active_lanes(w);
    if (selector->is_varying) {
        translate_varying_switch(w, inst, selector);
        return;
    }
    Label *arms = NEW_ARRAY(w->arena, Label, region->arm_count);
    for (uint32_t i = region->arm_count; i--;)
        arms[i] = begin_block(w);
    jump_to_case(w, region, selector, arms);
    for (uint32_t i = 0; i < region->arm_count; i++) {
        end_scope(w, arms[i]);
        w->routine->mask = mask;
        translate_body(w, &region->arms[i]);
    }
}

static void translate_region(Lanes *w, const Inst *inst, Join *join)
{
    const InstList *results = &inst->region->results;
    join->results = NEW_ARRAY(w->arena, Merge, results->count);
    vec_each (i, results)
        join->results[i] = new_merge(w, results->items[i]->type, varying_of(results->items[i]), NULL);
    open_join(w, join);
    switch (inst->op) {
    case OP_LOOP: translate_loop(w, inst, join); break;
    case OP_IF: translate_if(w, inst, join); break;
    case OP_SWITCH: translate_switch(w, inst); break;
    default: translate_body(w, inst->region->arms); break;
    }
    close_join(w, join);
    take_merged(w, results, join->results);
}

static void translate_terminator(Lanes *w, const Inst *inst)
{
    Join *join =
        inst->op == OP_BR || inst->op == OP_REPEAT ? info_of(inst->target)->join : &w->shader->function->join;
    if (inst->op == OP_DISCARD || inst->op == OP_TERMINATE) {
        uint32_t discarded = w->shader->discarded;
        demote(w);
        raw_store(w, WASM_V128_STORE, of_uint(w, discarded), 0,
                  either(w, load_mask(w, discarded), active_lanes(w)), 0);
    }
    if (inst->op == OP_REPEAT) {
        repeat(w, join, inst);
    } else if (inst->op == OP_UNREACHABLE) {
        jump(w, w->shader->wait);
    } else if (!join->is_inline) {
        branch(w, join, inst);
    } else {
        join->is_reached = true;
        for (uint32_t i = 0; i < inst->arg_count; i++)
            info_of(inst->target->region->results.items[i])->operand = operand_of(w, inst->args[i]);
    }
}

void translate_body(Lanes *w, const Body *body)
{
    ir_each (inst, body) {
        Join *join = info_of(inst)->join;
        w->loc = inst->loc ? inst->loc : w->loc;
        if (join && join->is_inline)
            translate_inline_if(w, inst);
        else if (join)
            translate_region(w, inst, join);
        else if (op_is(inst->op, OP_ENDS))
            translate_terminator(w, inst);
        else if (inst->op == OP_CALL)
            translate_call(w, inst);
        else
            translate(w, inst);
        /* What follows never runs. */
        if (join && join->is_inline && !join->is_reached)
            return;
    }
}
