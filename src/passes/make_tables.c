/* Turns a local array whose only store gives all of it a known value into a read-only global, so that it is
 * not filled again each time. The store need not come first: a load before it may read anything. Runs after
 * `promote`, which leaves the arrays that have dynamic subscripts. */
#include "ir/map.h"
#include "passes/passes.h"

typedef struct Tabler {
    Module *module;
    Table tables; /* From a constant to the global that holds it, for the copies that inlining makes. */
    bool changed;
} Tabler;

/* A local's `copy` is NULL until it is written, then its constant, or itself if it is no table. */
static void note_writes(void *user, Inst *inst)
{
    (void)user;
    if (inst->op == OP_LOCAL)
        inst->copy = inst->type->kind == TYPE_ARRAY ? NULL : inst;
    for (uint32_t i = 0; inst->op != OP_LOAD && inst->op != OP_ACCESS && i < inst->arg_count; i++) {
        Inst *root = ir_root(inst->args[i]);
        if (root->op != OP_LOCAL)
            continue;
        bool fills = inst->op == OP_STORE && inst->args[0] == root && ir_known(inst->args[1]);
        root->copy = fills && !root->copy ? inst->args[1] : root;
    }
}

static bool is_table(const Inst *place)
{
    return place->op == OP_LOCAL && place->copy && place->copy != place;
}

static Inst *table_for(Tabler *tabler, const Inst *local)
{
    const Constant *value = local->copy->constant;
    MapEntry *entry = map_at(tabler->module->arena, &tabler->tables, value);
    if (!entry->value) {
        Global global = {local->name ? local->name : "", STORAGE_PRIVATE, {IS_READONLY}, value};
        entry->value = ir_global(tabler->module, local->type, &global);
    }
    return (Inst *)entry->value;
}

static void rewrite(Tabler *tabler, Body *body)
{
    ir_each_taken (inst, body) {
        if (is_table(inst)) {
            inst->replacement = table_for(tabler, inst);
            tabler->changed = true;
        } else if (inst->op != OP_STORE || !is_table(inst->args[0])) {
            ir_resolve_args(inst);
            ir_append(body, inst);
        }
        if (op_is(inst->op, OP_REGION))
            ir_each_arm (arm, inst)
                rewrite(tabler, arm);
    }
}

bool pass_make_tables(Module *module, Job *job)
{
    if (!target_has(&job->target, HAS_ARRAY_VALUES))
        return false;
    Tabler tabler = {module};
    ir_visit_module(module, note_writes, NULL);
    vec_each (i, &module->functions)
        rewrite(&tabler, &module->functions.items[i]->body);
    return tabler.changed;
}
