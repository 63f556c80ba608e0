/* Folds constants, applies the algebraic rules, and reuses values that are already there, in one walk. A
 * value is visible to the end of its body, so the table of available values is a stack. Only
 * `remove_dead_code` removes what this leaves unused. */
#include "passes/effects.h"
#include "passes/simplifier.h"

/* A rewrite's result is rewritten in turn. This bounds the stack and the work for one instruction. */
enum { DEEPEST_REWRITE = 8 };

static uint32_t hash_of(const Inst *inst)
{
    uint32_t first = 0;
    uint64_t key = (uint64_t)inst->immediate << 32 | (uint64_t)inst->op << 20 | inst->type->id;
    uint32_t hash = hash_mix(0, key);
    if (op_is(inst->op, OP_COMMUTES)) {
        hash = hash_mix(hash, (uintptr_t)inst->args[0] + (uintptr_t)inst->args[1]);
        first = 2;
    }
    for (uint32_t i = first; i < inst->arg_count; i++)
        hash = hash_pointer(hash, inst->args[i]);
    return hash;
}

/* A value of higher precision serves for one of lower. */
static bool serves_for(const Inst *earlier, const Inst *inst)
{
    if (earlier->op != inst->op || earlier->type != inst->type || earlier->immediate != inst->immediate ||
        earlier->arg_count != inst->arg_count ||
        (earlier->flags | (inst->flags & INST_PRECISION)) != inst->flags)
        return false;
    bool is_swapped = op_is(inst->op, OP_COMMUTES) && earlier->args[0] == inst->args[1] &&
                      earlier->args[1] == inst->args[0];
    for (uint32_t i = is_swapped ? 2 : 0; i < inst->arg_count; i++)
        if (earlier->args[i] != inst->args[i])
            return false;
    return true;
}

static uint32_t *bucket_of(const Simplifier *s, uint32_t hash)
{
    return &s->buckets.items[hash & (s->buckets.count - 1)];
}

static void link_entry(Simplifier *s, uint32_t index)
{
    Available *entry = &s->available.items[index];
    uint32_t *bucket = bucket_of(s, entry->hash);
    entry->next = *bucket;
    *bucket = index + 1;
}

static void grow_buckets(Simplifier *s)
{
    s->buckets.count = MAX(s->buckets.count * 4, 256);
    s->buckets.items = NEW_ARRAY(s->module->arena, uint32_t, s->buckets.count);
    vec_each (i, &s->available)
        link_entry(s, i);
}

static Inst *find_or_add(Simplifier *s, Inst *inst)
{
    if (s->available.count >= s->buckets.count)
        grow_buckets(s);
    uint32_t hash = hash_of(inst);
    for (uint32_t next = *bucket_of(s, hash); next; next = s->available.items[next - 1].next) {
        const Available *entry = &s->available.items[next - 1];
        if (entry->hash == hash && serves_for(entry->inst, inst))
            return entry->inst;
    }
    vec_push(s->module->arena, &s->available, (Available){inst, hash});
    link_entry(s, s->available.count - 1);
    return inst;
}

void simplify_forget(Simplifier *s, uint32_t count)
{
    while (s->available.count > count) {
        Available entry = vec_pop(&s->available);
        *bucket_of(s, entry.hash) = entry.next;
    }
}

/* From a global that keeps its initializer. A uniform's is only a default. */
static Inst *fold_load(Simplifier *s, const Inst *load)
{
    const Inst *place = load->args[0], *root = ir_root(place);
    if (root->op != OP_GLOBAL || !root->global->initializer || root->global->storage != STORAGE_PRIVATE ||
        !loads_fixed_memory(load))
        return NULL;
    const Constant *value = root->global->initializer;
    for (uint32_t i = 1; place != root && i < place->arg_count; i++) {
        const Constant *index = ir_known(place->args[i]);
        if (!index || constant_is_specialized(value) || index->bits[0] >= value->type->length)
            return NULL;
        value = constant_part(s->module->pool, value, (uint32_t)index->bits[0]);
    }
    return ir_constant(s->module, value);
}

static Inst *find_simpler(Simplifier *s, Inst *inst)
{
    if (inst->op == OP_LOAD)
        return fold_load(s, inst);
    if (inst->op == OP_ACCESS)
        s->changed |= ir_confine_indices(s->module, inst);
    if (!op_is(inst->op, OP_PURE) || inst->op < OP_CONSTRUCT)
        return NULL;
    Inst *simpler = NULL;
    if (may_evaluate(s->job, inst))
        simpler = ir_fold(s->module, inst->op, inst->type, inst->args, inst->arg_count, inst->immediate);
    if (simpler)
        return simpler;
    return inst->op <= OP_SHUFFLE ? simplify_composite(s, inst) : simplify_algebra(s, inst);
}

Inst *simplify_value(Simplifier *s, Inst *inst)
{
    Inst *value = ++s->rewrite_depth <= DEEPEST_REWRITE ? find_simpler(s, inst) : NULL;
    s->rewrite_depth--;
    if (!value)
        value = may_reuse(inst) ? find_or_add(s, inst) : inst;
    if (value == inst) {
        inst->number = ++s->clock;
        ir_append(s->body, inst);
    }
    return value;
}

Inst *simplify_new(Simplifier *s, const Inst *model, Op op, const Type *type, Inst *const *args,
                   uint32_t count, uint32_t immediate)
{
    Inst *inst = ir_new(s->module, op, type, count);
    memcpy(inst->args, args, count * sizeof(Inst *));
    inst->immediate = immediate;
    inst->loc = model->loc;
    inst->flags = model->flags;
    return simplify_value(s, inst);
}

void simplify_list(Simplifier *s, Inst *first, Inst *dissolved)
{
    for (Inst *inst = first, *next; inst; inst = next) {
        next = inst->next;
        if (ir_has_ended(s->body)) {
            s->changed |= inst->op != OP_UNREACHABLE;
            return;
        }
        ir_resolve_args(inst);
        if (dissolved && inst->op == OP_BR && inst->target == dissolved) {
            vec_each (i, &dissolved->region->results)
                dissolved->region->results.items[i]->replacement = inst->args[i];
        } else if (inst->op == OP_BR) {
            simplify_branch(s, inst);
        } else if (op_is(inst->op, OP_REGION)) {
            simplify_region(s, inst);
        } else {
            Inst *value = simplify_value(s, inst);
            inst->replacement = value == inst ? NULL : value;
            s->changed |= value != inst;
        }
    }
}

bool pass_simplify(Module *module, Job *job)
{
    Simplifier s = {module, job};
    index_rules(&s);
    vec_each (i, &module->functions) {
        Function *function = module->functions.items[i];
        vec_each (j, &function->params)
            function->params.items[j]->number = 0;
        s.body = &function->body;
        simplify_list(&s, ir_take(s.body), NULL);
        simplify_forget(&s, 0);
    }
    return s.changed;
}
