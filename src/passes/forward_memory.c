/* For what stays in memory: a load takes the value that was last stored to or loaded from the same place, and
 * a store goes if the next thing to happen to its place is another store. It leaves alone all memory that
 * other invocations may touch meanwhile, and forgets everything at a loop or at any other effect. Needs
 * `simplify` to have made equal places one instruction. */
#include "passes/passes.h"

typedef struct Known {
    const Inst *place; /* NULL: the entry is free. */
    Inst *value;
    Inst *store; /* That nothing has seen the effect of yet, or NULL. */
    const Body *body;
} Known;

typedef struct Forwarder {
    Stage stage;
    Known known[32];
    uint32_t next;
    bool changed;
} Forwarder;

#define each_known(entry, f) \
    for (Known *entry = (f)->known; entry < (f)->known + COUNT_OF((f)->known); entry++)

static bool is_in_buffer(const Inst *place)
{
    return ir_storage(place) == STORAGE_BUFFER || ir_storage(place) == STORAGE_PHYSICAL;
}

static bool is_own(const Forwarder *f, const Inst *place)
{
    if (is_in_buffer(place))
        return !(ir_place_flags(place) & (IS_COHERENT | IS_VOLATILE));
    Storage storage = ir_storage(place);
    return storage <= STORAGE_PRIVATE ||
           (storage == STORAGE_OUTPUT && !stage_in(f->stage, IN_TESS_CONTROL | IN_MESH)) ||
           (storage >= STORAGE_RAY_PAYLOAD && storage <= STORAGE_INCOMING_CALLABLE_DATA);
}

/* Any two buffers may be the same memory, and so may two elements of an array of them. */
static bool may_overlap(const Inst *a, const Inst *b)
{
    const Inst *root = ir_root(a);
    if (root != ir_root(b))
        return (is_in_buffer(a) && is_in_buffer(b)) ||
               (root->op == OP_PLACE_PARAM && ir_root(b)->op == OP_PLACE_PARAM);
    if (a == root || b == root)
        return true;
    if (is_in_buffer(root) && root->type->kind == TYPE_ARRAY && a->args[1] != b->args[1])
        return true;
    for (uint32_t i = 1; i < MIN(a->arg_count, b->arg_count); i++)
        if (ir_known(a->args[i]) && ir_known(b->args[i]) &&
            a->args[i]->constant->bits[0] != b->args[i]->constant->bits[0])
            return false;
    return true;
}

static void remember(Forwarder *f, Known known)
{
    if (is_own(f, known.place))
        f->known[f->next++ % COUNT_OF(f->known)] = known;
}

static void forward_load(Forwarder *f, Inst *load, const Body *body)
{
    const Inst *place = load->args[0];
    each_known (entry, f)
        if (entry->place == place)
            load->replacement = entry->value;
    if (load->replacement) {
        f->changed = true;
        return;
    }
    each_known (entry, f)
        if (entry->store && may_overlap(entry->place, place))
            entry->store = NULL;
    remember(f, (Known){place, load, NULL, body});
}

/* A store that is overwritten is marked by making it its own replacement. */
static void note_store(Forwarder *f, Inst *store, const Body *body)
{
    const Inst *place = store->args[0];
    each_known (entry, f) {
        if (!entry->place || !may_overlap(entry->place, place))
            continue;
        if (entry->store && (entry->place == place || ir_root(entry->place) == place)) {
            entry->store->replacement = entry->store;
            f->changed = true;
        }
        *entry = (Known){0};
    }
    remember(f, (Known){place, store->args[1], store, body});
}

static void note_effect(Forwarder *f, bool writes)
{
    each_known (entry, f) {
        entry->store = NULL;
        entry->place = writes ? NULL : entry->place;
    }
}

static void forward_in(Forwarder *f, Body *body)
{
    ir_each (inst, body) {
        ir_resolve_args(inst);
        if (inst->op == OP_LOAD)
            forward_load(f, inst, body);
        else if (inst->op == OP_STORE)
            note_store(f, inst, body);
        else if (op_is(inst->op, OP_READS | OP_WRITES | OP_REGION))
            note_effect(f, inst->op == OP_LOOP || op_is(inst->op, OP_WRITES));
        if (op_is(inst->op, OP_REGION))
            ir_each_arm (arm, inst)
                forward_in(f, arm);
    }
    each_known (entry, f)
        if (entry->body == body)
            *entry = (Known){0};
    ir_each_taken (inst, body)
        if (!inst->replacement)
            ir_append(body, inst);
}

bool pass_forward_memory(Module *module, Job *job)
{
    (void)job;
    Forwarder f = {module->execution.stage};
    vec_each (i, &module->functions)
        forward_in(&f, &module->functions.items[i]->body);
    return f.changed;
}
