/* Translates regions, branches, calls and functions.
 *
 * Code only runs while some lane is active, but for a few cheap instructions. It computes all four lanes, so
 * masks matter only where lanes meet again and where memory is written. A branch to a masked region blends
 * its values into the region's results, and jumps to wherever the next lanes wait: the end of the innermost
 * masked region, or the next arm. If none wait there, that jumps on. */
#include "back/wasm/shader.h"

static void translate_body(Lanes *w, const Body *body);

static Merge new_merge(Lanes *w, const Type *type, uint32_t varying, const Value *first)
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

static void merge_in(Lanes *w, const Merge *merge, Operand operand, Value mask)
{
    if (merge->place)
        store_operand(w, merge->place, operand, mask);
    for (uint32_t i = 0; merge->slots && i < component_count(merge->type); i++) {
        Value value = operand.components[i];
        slot_set(w, merge->slots[i],
                 is_constant(mask, NULL) ? value : choose(w, mask, value, slot_get(w, merge->slots[i])));
    }
}

static Operand merged(Lanes *w, const Merge *merge)
{
    if (merge->place)
        return (Operand){NULL, merge->place};
    Value *values = NEW_ARRAY(w->arena, Value, component_count(merge->type));
    for (uint32_t i = 0; i < component_count(merge->type); i++)
        values[i] = slot_get(w, merge->slots[i]);
    return (Operand){values};
}

static Value every_lane(Lanes *w)
{
    return of_bits(w, SCALAR_BOOL, true);
}

/* A large value in memory that nothing else writes. */
static Operand own_copy(Lanes *w, const Type *type, Operand operand)
{
    if (!operand.place)
        return operand;
    const Place *copy = new_private_place(w, type);
    store_operand(w, copy, operand, every_lane(w));
    return (Operand){NULL, copy};
}

static void open_exit(Lanes *w, Join *exit)
{
    exit->entry_mask = active_lanes(w);
    exit->outer_wait = w->shader->wait;
    exit->loop_depth = w->routine->loop_depth;
    if (exit->leaks)
        exit->mask = new_slot(w, spread(w, of_bits(w, SCALAR_BOOL, false)));
    exit->label = begin_block(w);
    if (exit->is_masked)
        w->shader->wait = exit->label;
}

static void go_on_with(Lanes *w, Value mask)
{
    w->routine->mask = mask;
    jump_if(w, w->shader->wait, is_false(w, any_lane(w, mask)));
}

static void close_exit(Lanes *w, Join *exit)
{
    end_scope(w, exit->label);
    w->shader->wait = exit->outer_wait;
    w->routine->mask = exit->leaks ? slot_get(w, exit->mask) : exit->entry_mask;
    if (exit->leaks && exit->is_masked)
        go_on_with(w, active_lanes(w));
}

static void branch(Lanes *w, Join *exit, const Inst *inst)
{
    bool follows_others = exit->is_masked && (exit->is_reached || w->routine->loop_depth > exit->loop_depth);
    Value mask = active_lanes(w), blend = !follows_others  ? every_lane(w)
                                          : exit->arriving ? exit->arriving
                                                           : mask;
    exit->is_reached |= inst->op == OP_BR || inst->op == OP_RETURN;
    for (uint32_t i = 0; i < inst->arg_count; i++)
        merge_in(w, &exit->results[i], operand_of(w, inst->args[i]), blend);
    if (exit->leaks)
        slot_set(w, exit->mask, follows_others ? op2(w, OP_OR, mask, slot_get(w, exit->mask)) : mask);
    jump(w, exit->is_masked ? w->shader->wait : exit->label);
}

static void repeat(Lanes *w, const Join *exit, const Inst *inst)
{
    Operand *values = NEW_ARRAY(w->arena, Operand, inst->arg_count);
    for (uint32_t i = 0; i < inst->arg_count; i++)
        values[i] = own_copy(w, inst->args[i]->type, operand_of(w, inst->args[i]));
    for (uint32_t i = 0; i < inst->arg_count; i++)
        merge_in(w, &exit->params[i], values[i], every_lane(w));
    if (exit->loop_mask)
        slot_set(w, exit->loop_mask, active_lanes(w));
    jump(w, exit->start);
}

static void translate_loop(Lanes *w, const Inst *inst, Join *exit)
{
    const InstList *params = &inst->region->params;
    exit->params = NEW_ARRAY(w->arena, Merge, params->count);
    vec_each (i, params) {
        Operand first = operand_of(w, inst->args[i]);
        exit->params[i] = new_merge(w, inst->args[i]->type, varying_of(params->items[i]), first.components);
        if (first.place)
            merge_in(w, &exit->params[i], first, every_lane(w));
    }
    if (exit->is_masked || exit->leaks)
        exit->loop_mask = new_slot(w, spread(w, active_lanes(w)));
    exit->start = begin_loop(w);
    if (exit->loop_mask)
        w->routine->mask = slot_get(w, exit->loop_mask);
    vec_each (i, params)
        info_of(params->items[i])->operand = merged(w, &exit->params[i]);
    translate_body(w, inst->region->arms);
    end_scope(w, exit->start);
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
    return cost <= MOST_OPERATIONS && reaches_end(region, arm);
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
    bool first_stays = reaches_end(inst, arms);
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

static void translate_if(Lanes *w, const Inst *inst, Join *exit)
{
    const Body *arms = inst->region->arms;
    Value condition = *components(w, inst->args[0]), mask = active_lanes(w);
    if (!exit->is_masked) {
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
        exit->arriving = spread(w, arm == arms ? condition : is_false(w, condition));
        translate_arm(w, arm, exit->arriving, !is_cheap(inst, arm));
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
            takes[label->arm] = op2(w, OP_OR, takes[label->arm], is_case(w, selector, label));
    }
    for (uint32_t i = 0; i < last; i++) {
        translate_arm(w, &region->arms[i], takes[i], true);
        takes[last] = op2(w, OP_OR, takes[last], takes[i]);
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

static void translate_region(Lanes *w, const Inst *inst, Join *exit)
{
    const InstList *results = &inst->region->results;
    exit->results = NEW_ARRAY(w->arena, Merge, results->count);
    vec_each (i, results)
        exit->results[i] = new_merge(w, results->items[i]->type, varying_of(results->items[i]), NULL);
    open_exit(w, exit);
    switch (inst->op) {
    case OP_LOOP: translate_loop(w, inst, exit); break;
    case OP_IF: translate_if(w, inst, exit); break;
    case OP_SWITCH: translate_switch(w, inst); break;
    default: translate_body(w, inst->region->arms); break;
    }
    close_exit(w, exit);
    vec_each (i, results)
        info_of(results->items[i])->operand = merged(w, &exit->results[i]);
}

static Values first_arguments(Lanes *w, const Callee *callee)
{
    Values args = {0};
    Value mask = spread(w, active_lanes(w));
    if (w->has_frames)
        vec_push(w->arena, &args, w->routine->frame);
    if (callee->takes_mask)
        vec_push(w->arena, &args, mask);
    return args;
}

void call_entry_point(Lanes *w)
{
    const Callee *callee = entry_of(w);
    Values args = first_arguments(w, callee);
    call_routine(w, callee->routine, false, args.items, args.count, NULL);
}

/* A place and a large value are passed by address. */
static void add_argument(Lanes *w, Values *args, const Inst *param, const Inst *arg)
{
    Operand operand = operand_of(w, arg);
    if (param->op == OP_PARAM)
        operand = own_copy(w, arg->type, operand);
    const Place *place = operand.place;
    /* Only IR that is read from text passes a part of a variable. */
    if (place && place->kind == PLACE_LANES && place->spacing != private_place(w, arg->type, NULL, 0).spacing)
        refuse(w, w->loc, "a part of a variable with 64-bit members cannot be passed as a place");
    for (uint32_t i = 0; i < (place ? 1 : component_count(arg->type)); i++) {
        Value value = place ? op2_with(w, OP_ADD, place->address, place->offset) : operand.components[i];
        if (varying_of(param) >> i % 4 & 1 && !(place && param->op == OP_PARAM))
            value = spread(w, value);
        vec_push(w->arena, args, value);
    }
    if (place && place->kind == PLACE_DESCRIPTORS && arg->type->holds & HOLDS_UNSIZED)
        vec_push(w->arena, args, place->extent);
}

static Operand take_param(Lanes *w, const Inst *param)
{
    const Type *type = param->type;
    if (param->op == OP_PLACE_PARAM || is_large(type)) {
        Value address = add_param(w, SCALAR_U32, param->op == OP_PLACE_PARAM && varying_of(param));
        Place place = type->holds & HOLDS_OPAQUE ? (Place){PLACE_DESCRIPTORS, type, address}
                                                 : private_place(w, type, address, 0);
        if (type->holds & HOLDS_UNSIZED)
            place.extent = add_param(w, SCALAR_U32, false);
        return (Operand){NULL, arena_copy(w->arena, &place, sizeof place)};
    }
    const uint8_t *scalars = scalars_of(w, type);
    Value *values = NEW_ARRAY(w->arena, Value, component_count(type));
    for (uint32_t i = 0; i < component_count(type); i++)
        values[i] = add_param(w, scalars[i], varying_of(param) >> i % 4 & 1);
    return (Operand){values};
}

static void translate_call(Lanes *w, const Inst *inst)
{
    const Callee *callee = inst->callee->data;
    const Routine *routine = callee->routine;
    Values args = first_arguments(w, callee);
    for (uint32_t i = 0; i < inst->arg_count; i++)
        add_argument(w, &args, inst->callee->params.items[i], inst->args[i]);
    Value *results = NEW_ARRAY(w->arena, Value, routine->result_count);
    Operand result = {results};
    if (!routine->yields) {
        call_routine(w, callee->routine, false, args.items, args.count, results);
    } else {
        /* The caller stops at the callee's barriers too, and calls it again to go on. */
        Merge merge =
            routine->result_count ? new_merge(w, inst->type, ALL_VARY, NULL) : (Merge){TYPE_OF_VOID};
        Label loop = begin_loop(w);
        call_routine(w, callee->routine, false, args.items, args.count, results);
        merge_in(w, &merge, result, every_lane(w));
        Value resume = load_scalar(w, SCALAR_U32, w->routine->frame, routine->resume_at, false);
        Label waits = begin_when(w, op2_with(w, OP_NE, resume, 0));
        add_yield(w);
        jump(w, loop);
        end_scope(w, waits);
        end_scope(w, loop);
        result = merged(w, &merge);
    }
    if (is_large(inst->type)) {
        Place returned = private_place(w, inst->type, w->routine->frame, callee->exit.results->place->offset);
        result = own_copy(w, inst->type, (Operand){NULL, &returned});
    }
    info_of(inst)->operand = result;
    if (callee->may_discard)
        go_on_with(w, both(w, active_lanes(w), is_false(w, load_mask(w, w->shader->discarded))));
}

static void translate_terminator(Lanes *w, const Inst *inst)
{
    Join *exit =
        inst->op == OP_BR || inst->op == OP_REPEAT ? info_of(inst->target)->exit : &w->shader->function->exit;
    if (inst->op == OP_DISCARD || inst->op == OP_TERMINATE) {
        uint32_t discarded = w->shader->discarded;
        demote(w);
        raw_store(w, WASM_V128_STORE, of_uint(w, discarded), 0,
                  op2(w, OP_OR, load_mask(w, discarded), active_lanes(w)), 0);
    }
    if (inst->op == OP_REPEAT) {
        repeat(w, exit, inst);
    } else if (inst->op == OP_UNREACHABLE) {
        jump(w, w->shader->wait);
    } else if (!exit->is_inline) {
        branch(w, exit, inst);
    } else {
        exit->is_reached = true;
        for (uint32_t i = 0; i < inst->arg_count; i++)
            info_of(inst->target->region->results.items[i])->operand = operand_of(w, inst->args[i]);
    }
}

static void translate_body(Lanes *w, const Body *body)
{
    ir_each (inst, body) {
        Join *exit = info_of(inst)->exit;
        w->loc = inst->loc ? inst->loc : w->loc;
        if (exit && exit->is_inline)
            translate_inline_if(w, inst);
        else if (exit)
            translate_region(w, inst, exit);
        else if (op_is(inst->op, OP_ENDS))
            translate_terminator(w, inst);
        else if (inst->op == OP_CALL)
            translate_call(w, inst);
        else
            translate(w, inst);
        /* What follows never runs. */
        if (exit && exit->is_inline && !exit->is_reached)
            return;
    }
}

void translate_function(Lanes *w, Function *function)
{
    Shader *shader = w->shader;
    Callee *callee = shader->function = function->data;
    Routine *routine = callee->routine = begin_routine(w, function->name);
    Join *exit = &callee->exit;
    w->loc = function->loc;
    callee->takes_mask = function != ir_entry_point(w->module) ||
                         (shader->stage != SHALE_STAGE_FRAGMENT && shader->invocation_count % LANE_COUNT);
    if (w->has_frames)
        routine->frame = add_param(w, SCALAR_U32, false);
    if (callee->takes_mask)
        routine->mask = add_param(w, SCALAR_BOOL, true);
    vec_each (i, &function->params)
        info_of(function->params.items[i])->operand = take_param(w, function->params.items[i]);
    exit->results = NEW(w->arena, Merge);
    *exit->results = new_merge(w, function->result, ALL_VARY, NULL);
    open_exit(w, exit);
    shader->wait = exit->label;
    translate_body(w, &function->body);
    close_exit(w, exit);
    w->loc = function->loc;
    const Value *results = merged(w, exit->results).components;
    end_routine(w, results, results ? component_count(function->result) : 0);
}
