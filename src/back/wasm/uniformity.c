/* Finds the values that may differ among the active lanes, and the regions that lanes may leave apart.
 *
 * Lanes split at an `if` or a switch on a varying value, and stay split inside a region at whose end some
 * wait. A branch that passes such a scope arrives without the others, so its target is masked, and the
 * results of a masked region vary: that covers values that leave a loop in different rounds. A loop's
 * parameters only vary if their values do, as all the lanes that repeat it do so together. Functions are
 * walked callers first, each until nothing changes. */
#include "back/wasm/shader.h"

/* After so many, the rest is assumed to vary, which keeps the time linear. */
enum { MOST_WALKS = 12 };

typedef struct Analysis {
    Lanes *w;
    Callee *function;
    bool changed, gives_up;
    uint32_t furthest; /* The least depth that a branch from split lanes has led to. */
} Analysis;

uint32_t varying_of(const Inst *inst)
{
    return inst->op == OP_CONSTANT ? 0 : info_of(inst)->varying;
}

static uint32_t all_if(uint32_t varying)
{
    return varying ? ALL_VARY : 0;
}

static void set_varying(const Inst *inst, uint32_t varying)
{
    const Type *type = inst->type;
    bool has_components = type->kind == TYPE_VECTOR && !op_is(inst->op, OP_PLACE);
    info_of(inst)->varying |=
        (uint8_t)(has_components ? varying & ((1u << type->rows) - 1) : all_if(varying));
}

static uint32_t variance_of_load(Lanes *w, const Inst *place)
{
    const Inst *root = ir_root(place);
    if (varying_of(place))
        return ALL_VARY;
    if (root->op != OP_GLOBAL)
        return all_if(!(root->type->holds & HOLDS_OPAQUE));
    const Global *global = root->global;
    if (is_computed(root)) {
        uint32_t varying = builtin_variance(w, global->decorations.builtin);
        const Constant *index = place == root ? NULL : ir_known(place->args[1]);
        return index ? varying >> (index->bits[0] & 3) & 1 : place == root ? varying : all_if(varying);
    }
    return all_if(global->storage <= STORAGE_OUTPUT && !is_table(global));
}

static uint32_t variance(Lanes *w, const Inst *inst)
{
    Inst *const *args = inst->args;
    uint32_t varying = 0, at = inst->immediate;
    bool is_vector = inst->type->kind == TYPE_VECTOR;
    if (inst->op == OP_LOAD)
        return variance_of_load(w, args[0]);
    if (inst->op != OP_LOCAL && !op_is(inst->op, OP_PURE))
        return ALL_VARY;
    if (inst->op >= OP_SAMPLE_LOD && inst->op <= OP_FETCH)
        return ALL_VARY;
    if (inst->op == OP_EXTRACT && args[0]->type->kind == TYPE_VECTOR)
        return varying_of(args[0]) >> at & 1;
    if (inst->op == OP_INSERT && is_vector)
        return (varying_of(args[0]) & ~(1u << at)) | (varying_of(args[1]) & 1) << at;
    if (inst->op == OP_SHUFFLE) {
        for (uint32_t i = 0, both = varying_of(args[0]) | varying_of(args[1]) << 4; i < inst->type->rows; i++)
            varying |= (both >> shuffle_lane(at, i) & 1) << i;
        return varying;
    }
    if (inst->op == OP_CONSTRUCT && is_vector) {
        for (uint32_t i = inst->arg_count; i--;)
            varying =
                varying << args[i]->type->rows | (varying_of(args[i]) & ((1u << args[i]->type->rows) - 1));
        return varying;
    }
    for (uint32_t i = 0; i < inst->arg_count; i++)
        varying |= varying_of(args[i]);
    return op_info[inst->op].shape == SHAPE_OTHER && inst->op != OP_SELECT && inst->op != OP_SCALE
               ? all_if(varying)
               : varying;
}

static void pass_values(Analysis *a, const InstList *leaves, Inst *const *values, bool is_backwards)
{
    vec_each (i, leaves) {
        const Inst *leaf = leaves->items[i];
        uint32_t before = varying_of(leaf);
        set_varying(leaf, values ? varying_of(values[i]) : ALL_VARY);
        a->changed |= is_backwards && varying_of(leaf) != before;
    }
}

/* `split` is the depth of the innermost scope where lanes may be waiting. */
static void note_branch(Analysis *a, Join *target, uint32_t split)
{
    if (split <= target->depth)
        return;
    a->changed |= !target->is_masked;
    target->is_masked = true;
    a->furthest = MIN(a->furthest, target->depth);
}

static void walk(Analysis *a, const Body *body, uint32_t depth, uint32_t split);

static void walk_region(Analysis *a, const Inst *inst, uint32_t depth, uint32_t split)
{
    const Region *region = inst->region;
    Join *join = info_of(inst)->join;
    join->depth = depth;
    bool diverges = (inst->op == OP_IF || inst->op == OP_SWITCH) && varying_of(inst->args[0]);
    join->is_inline = diverges && inst->op == OP_IF &&
                      !(ir_ends_by_leaving(region->arms, inst) && ir_ends_by_leaving(region->arms + 1, inst));
    join->is_masked |= !join->is_inline && (diverges || (a->gives_up && inst->op != OP_IF));
    if (inst->op == OP_LOOP)
        pass_values(a, &region->params, a->gives_up ? NULL : inst->args, false);

    uint32_t outer_furthest = a->furthest;
    a->furthest = depth;
    /* The arm of an inline `if` that leaves runs first, and no lanes wait for the other. */
    const Body *first = region->arms + ir_ends_by_leaving(region->arms, inst);
    ir_each_arm (arm, inst)
        walk(a, arm, depth, join->is_masked || (join->is_inline && arm == first) ? depth : split);
    join->leaks = a->furthest < depth;
    a->furthest = MIN(a->furthest, outer_furthest);
    if (join->is_masked)
        pass_values(a, &region->results, NULL, false);
}

static void walk(Analysis *a, const Body *body, uint32_t depth, uint32_t split)
{
    ir_each (inst, body) {
        if (op_is(inst->op, OP_REGION)) {
            walk_region(a, inst, depth + 1, split);
        } else if (inst->op == OP_BR) {
            note_branch(a, info_of(inst->target)->join, split);
            pass_values(a, &inst->target->region->results, inst->args, false);
        } else if (inst->op == OP_REPEAT) {
            pass_values(a, &inst->target->region->params, inst->args, true);
        } else if (op_is(inst->op, OP_ENDS)) {
            if (inst->op != OP_UNREACHABLE)
                note_branch(a, &a->function->join, split);
        } else {
            set_varying(inst, variance(a->w, inst));
        }
        if (inst->op != OP_CALL)
            continue;
        pass_values(a, &inst->callee->params, inst->args, false);
        if (((const Callee *)inst->callee->data)->may_discard)
            note_branch(a, &a->function->join, depth + 1);
    }
}

bool is_barrier(Lanes *w, const Inst *inst)
{
    return inst->op == OP_CONTROL_BARRIER && sync_waits(inst->immediate) != SCOPE_SUBGROUP &&
           w->shader->invocation_count > LANE_COUNT;
}

static void add_infos(Lanes *w, const InstList *leaves)
{
    vec_each (i, leaves)
        leaves->items[i]->data = NEW(w->arena, Info);
}

static void survey(void *user, Inst *inst)
{
    Analysis *a = user;
    Lanes *w = a->w;
    Info *info = inst->data = NEW(w->arena, Info);
    if (op_is(inst->op, OP_REGION)) {
        info->join = NEW(w->arena, Join);
        add_infos(w, &inst->region->params);
        add_infos(w, &inst->region->results);
    }
    for (uint32_t i = 0; i < inst->arg_count; i++)
        if (inst->args[i]->op == OP_GLOBAL)
            info_of(inst->args[i])->is_used = true;
    const Callee *callee = inst->op == OP_CALL ? inst->callee->data : NULL;
    a->function->may_discard |=
        callee ? callee->may_discard : inst->op == OP_DISCARD || inst->op == OP_TERMINATE;
    a->function->has_barrier |= callee ? callee->has_barrier : is_barrier(w, inst);
}

void analyze_uniformity(Lanes *w)
{
    Module *module = w->module;
    Analysis a = {w};
    add_infos(w, &module->globals);
    vec_each (i, &module->functions) {
        Function *function = module->functions.items[i];
        a.function = function->data = NEW(w->arena, Callee);
        add_infos(w, &function->params);
        ir_visit(&function->body, survey, &a);
        w->has_frames |= a.function->has_barrier;
    }
    for (uint32_t i = module->functions.count; i--;) {
        a.function = module->functions.items[i]->data;
        a.changed = true;
        for (uint32_t walks = 0; a.changed; walks++) {
            a.changed = false;
            a.gives_up = walks >= MOST_WALKS;
            walk(&a, &module->functions.items[i]->body, 0, 0);
        }
    }
}
