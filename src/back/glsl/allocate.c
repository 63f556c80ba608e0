/* Gives a variable to each value that is not part of an expression. Going forwards, a value takes the
 * variable of the result or parameter that it is copied to, and those take the variable of the value that
 * they are a new version of, if what that variable holds is not needed any more. So most copies vanish, and
 * `x` stays `x`. */
#include "back/glsl/writer.h"

enum { LONGEST_CHAIN = 32 };

typedef struct Change {
    Var *var;
    Note *holder;
} Change;

typedef struct Allocator {
    Writer *w;
    uint32_t at;
    VEC(Change) changes; /* To undo at the end of an arm. */
} Allocator;

static void each_operand_read(const Inst *inst, void (*visit)(void *user, Note *read), void *user)
{
    for (uint32_t i = 0; i < inst->arg_count; i++)
        each_read(inst->args[i], visit, user);
    if (note_of(inst)->is_choice)
        ir_each_arm (arm, inst)
            each_read(arm->last->args[0], visit, user);
}

void each_read(const Inst *value, void (*visit)(void *user, Note *read), void *user)
{
    if (is_inline(value))
        each_operand_read(value->op == OP_RESULT ? note_of(value)->region : value, visit, user);
    else if (value->op != OP_CONSTANT && value->op != OP_GLOBAL)
        visit(user, note_of(value));
}

const InstList *receivers_of(const Inst *inst)
{
    const Region *region = inst->op == OP_LOOP ? inst->region : inst->target->region;
    return inst->op == OP_BR ? &region->results : &region->params;
}

static void record_read(void *user, Note *read)
{
    Allocator *a = user;
    if (!op_is(read->inst->op, OP_PLACE))
        vec_push(a->w->arena, &read->reads, a->at);
}

/* NULL for what cannot be in a variable. */
static Note *value_note(const Inst *inst)
{
    return inst->op == OP_CONSTANT || op_is(inst->op, OP_PLACE) ? NULL : note_of(inst);
}

/* The value from before `region` that this one is a new version of, or NULL. */
static Note *origin_of(const Inst *value, const Note *region)
{
    Note *note = value_note(value);
    for (uint32_t i = 0; note && i < LONGEST_CHAIN; i++) {
        const Inst *inst = note->inst;
        if (note->at <= region->at && note->form != FORM_INLINE)
            return note;
        note =
            inst->arg_count && inst->args[0]->type == inst->type ? value_note(inst->args[0]) : note->source;
    }
    return NULL;
}

static void record_copies(Allocator *a, const Inst *inst)
{
    const InstList *receivers = receivers_of(inst);
    const Note *region = note_of(inst->op == OP_LOOP ? inst : inst->target);
    const Inst *late = NULL;
    vec_each (i, receivers) {
        Note *receiver = note_of(receivers->items[i]), *value = value_note(inst->args[i]);
        if (inst->op == OP_BR && !receiver->uses)
            continue;
        if (inst->op == OP_LOOP && receiver->inst == region->index)
            late = inst->args[i];
        else
            each_read(inst->args[i], record_read, a);
        if (value && value != receiver && (!value->sink || inst->op == OP_REPEAT))
            value->sink = receiver;
        if (inst->op == OP_LOOP)
            receiver->source = value;
        else if (inst->op == OP_BR && !receiver->source)
            receiver->source = origin_of(inst->args[i], region);
    }
    /* The header starts the index after the other parameters have their values. */
    a->at++;
    if (late)
        each_read(late, record_read, a);
}

static void record_body(Allocator *a, const Body *body)
{
    ir_each (inst, body) {
        Note *note = note_of(inst);
        if (note->form != FORM_STATEMENT)
            continue;
        a->at = note->at;
        if (inst->op == OP_LOOP || inst->op == OP_BR || inst->op == OP_REPEAT)
            record_copies(a, inst);
        else
            each_operand_read(inst, record_read, a);
        if ((inst->op == OP_INSERT || inst->op == OP_INSERT_AT) &&
            (note->source = value_note(inst->args[0])) && !note->source->sink)
            note->source->sink = note;
        if (op_is(inst->op, OP_REGION) && !note->is_choice)
            ir_each_arm (arm, inst)
                record_body(a, arm);
    }
}

static bool is_read_between(const Note *value, uint32_t after, uint32_t last)
{
    uint32_t low = 0, high = value->reads.count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (value->reads.items[middle] <= after)
            low = middle + 1;
        else
            high = middle;
    }
    return low < value->reads.count && value->reads.items[low] <= last;
}

/* Whether some path from just after `at`, which is in `arm`, may read it. */
static bool is_live(const Note *value, const Arm *arm, uint32_t at)
{
    for (;;) {
        if (is_read_between(value, at, arm->end))
            return true;
        if (arm == value->arm || !arm->leaves)
            return false;
        if (arm->loop == arm && is_read_between(value, note_of(arm->region)->at, arm->end))
            return true;
        if (arm->leaves->depth <= value->arm->depth)
            return false;
        at = note_of(arm->leaves->region)->end;
        arm = arm->leaves->outer;
    }
}

static const char *source_name(const Inst *inst)
{
    Op op = inst->op;
    return op == OP_LOCAL || op == OP_PARAM || op == OP_PLACE_PARAM || op == OP_RESULT ? inst->name : NULL;
}

static Precision declared_precision(const Writer *w, const Inst *inst)
{
    return w->is_es ? MIN(precision_of_flags(inst->flags), w->highest) : HIGHP;
}

static Var *new_var(Allocator *a, Note *note)
{
    Var *var = NEW(a->w->arena, Var);
    *var = (Var){note->inst->type, .owner = note, .precision = declared_precision(a->w, note->inst)};
    return var;
}

/* Where a value gets a variable: just after `at`, in `arm`. `list` has those that get one together. */
typedef struct Spot {
    const Arm *arm;
    uint32_t at;
    const InstList *list;
} Spot;

static bool may_take(const Allocator *a, const Var *var, const Note *note, Spot spot)
{
    const Inst *inst = note->inst;
    if (var->is_exclusive || var->type != inst->type || (spot.list && var->taker == spot.list))
        return false;
    Precision precision = declared_precision(a->w, inst);
    if (!(inst->type->holds & SCALARS_BOOL) &&
        (spot.list ? var->precision != precision : var->precision < precision))
        return false;
    /* What takes several statements must not overwrite its own operands. */
    bool is_split = inst->op == OP_INSERT || inst->op == OP_INSERT_AT
                        ? var->holder != note->source
                        : !spot.list && is_copied_in_parts(a->w, inst->type);
    return !var->holder || !is_live(var->holder, spot.arm, spot.at - is_split);
}

static void choose_var(Allocator *a, Note *note, Spot spot)
{
    const char *name = source_name(note->inst);
    Var *var = note->source ? note->source->var : NULL;
    if (!var || !may_take(a, var, note, spot) || (name && var->wanted && strcmp(name, var->wanted) != 0)) {
        const Note *sink = note->sink;
        for (uint32_t i = 0; sink && !sink->var && i < LONGEST_CHAIN; i++, sink = sink->sink)
            name = name ? name : source_name(sink->inst);
        name = name || !sink ? name : source_name(sink->inst);
        var = sink && sink->var && may_take(a, sink->var, note, spot) ? sink->var : new_var(a, note);
    }
    var->wanted = var->wanted ? var->wanted : name;
    var->is_precise |= note->inst->flags & INST_PRECISE && var->type->holds & SCALARS_FLOAT;
    var->taker = spot.list;
    note->var = var;
}

static void hold(Allocator *a, Note *note)
{
    if (!note->var)
        return;
    vec_push(a->w->arena, &a->changes, (Change){note->var, note->var->holder});
    note->var->holder = note;
}

static void undo(Allocator *a, uint32_t count)
{
    while (a->changes.count > count) {
        Change change = vec_pop(&a->changes);
        change.var->holder = change.holder;
    }
}

static void give_own_var(Allocator *a, Note *note)
{
    Var *var = note->var = new_var(a, note);
    var->wanted = source_name(note->inst);
    var->is_precise = note->inst->flags & INST_PRECISE && var->type->holds & SCALARS_FLOAT;
}

static void allocate_body(Allocator *a, const Body *body);

static void allocate_region(Allocator *a, const Inst *inst)
{
    const Note *note = note_of(inst);
    const InstList *params = &inst->region->params, *results = &inst->region->results;
    uint32_t outside = a->changes.count;
    vec_each (i, params) {
        Note *param = note_of(params->items[i]);
        if (param->inst == note->index && !note->shares_index) {
            give_own_var(a, param);
            param->var->is_exclusive = true;
        } else {
            choose_var(a, param, (Spot){note->arms, note->at, params});
        }
    }
    vec_each (i, results)
        if (note_of(results->items[i])->uses)
            choose_var(a, note_of(results->items[i]), (Spot){note->arm, note->end, results});
    vec_each (i, params)
        hold(a, note_of(params->items[i]));
    ir_each_arm (arm, inst) {
        uint32_t count = a->changes.count;
        allocate_body(a, arm);
        undo(a, count);
    }
    undo(a, outside);
    vec_each (i, results)
        hold(a, note_of(results->items[i]));
}

/* Lowering copies a parameter that is assigned to into a local. */
static void allocate_local(Allocator *a, Note *local)
{
    const Inst *store = local->first_use, *param = local->form == FORM_UNUSED ? store->args[1] : NULL;
    if (param && param->op == OP_PARAM && !note_of(param)->region && note_of(param)->uses == 1 &&
        !local->arm->outer && param->name == local->inst->name && param->flags == local->inst->flags) {
        local->var = note_of(param)->var;
        local->var->is_exclusive = true;
    } else {
        give_own_var(a, local);
    }
}

static void allocate_body(Allocator *a, const Body *body)
{
    ir_each (inst, body) {
        Note *note = note_of(inst);
        if (inst->op == OP_LOCAL) {
            if (note->uses)
                allocate_local(a, note);
        } else if (note->form == FORM_STATEMENT && op_is(inst->op, OP_REGION) && !note->is_choice) {
            allocate_region(a, inst);
        } else if (note->form == FORM_STATEMENT && (note->is_choice || note->uses)) {
            Note *value = note->is_choice ? note_of(inst->region->results.items[0]) : note;
            choose_var(a, value, (Spot){note->arm, note->at});
            hold(a, value);
        }
    }
}

void allocate_variables(Writer *w, Function *function)
{
    Allocator allocator = {w};
    record_body(&allocator, &function->body);
    vec_each (i, &function->params) {
        Note *param = note_of(function->params.items[i]);
        give_own_var(&allocator, param);
        param->var->holder = param;
    }
    allocate_body(&allocator, &function->body);
}
