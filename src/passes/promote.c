/* Turns local variables into SSA values. A struct or an array is first split into slots, one for each
 * scalar, vector or matrix in it, which is possible when all its subscripts are known. A region gets a result
 * for each outer slot that it writes, and a loop a parameter too; `simplify` and `remove_dead_code` drop
 * those that turn out to be needless. What is read before it is written reads as zero. */
#include "passes/passes.h"

enum { MOST_SLOTS = 256 }; /* Of one variable. */

/* Each exit of a region carries all that the region writes, which is quadratic if there are many of both. A
 * function whose branches would carry more values than this keeps its locals. */
enum { MOST_CARRIED = 1 << 20, MOST_CARRIED_PER_BRANCH = 64 };

typedef struct Slot {
    const Inst *local;
    const Type *type;
    Inst *value;        /* NULL: not written yet. */
    uint32_t depth;     /* Of its declaration. */
    uint32_t stored_at; /* When the walk last saw it written. */
} Slot;

/* Kept in a region's `data`. */
typedef struct Writes {
    struct Writes *outer;
    uint32_t depth, entered_at, branch_count;
    VEC(uint32_t) slots;
} Writes;

/* A local's `mark` says whether it is promoted, and its `number` is then its first slot. */
typedef struct Promoter {
    Module *module;
    Builder builder;
    VEC(Slot) slots;
    uint32_t clock, candidates;
    uint64_t branch_count, carried; /* In this function. */
} Promoter;

/* More than MOST_SLOTS if it is too large to split. */
static uint32_t slot_count(const Type *type)
{
    if (!type_is_aggregate(type))
        return 1;
    if (type->scalar_count > MOST_SLOTS * MOST_COMPONENTS ||
        type->holds & (HOLDS_SPECIALIZED | HOLDS_UNSIZED))
        return MOST_SLOTS + 1;
    if (type->kind == TYPE_ARRAY)
        return type->length * slot_count(type->element);
    uint32_t count = 0;
    for (uint32_t i = 0; i < type->length; i++)
        count += slot_count(type_part(type, i));
    return count;
}

static bool has_known_path(const Inst *access)
{
    const Type *type = access->args[0]->type;
    for (uint32_t i = 1; i < access->arg_count && type->kind != TYPE_VECTOR; i++) {
        const Constant *index = ir_known(access->args[i]);
        if (!index || index->bits[0] >= type->length)
            return false;
        type = ir_indexed_type(type, access->args[i]);
    }
    return true;
}

static void find_candidates(void *user, Inst *inst)
{
    Promoter *promoter = user;
    if (inst->op == OP_LOCAL) {
        inst->mark = !(inst->type->holds & HOLDS_OPAQUE) && slot_count(inst->type) <= MOST_SLOTS;
        promoter->candidates += inst->mark;
    }
    bool is_plain =
        inst->op == OP_LOAD || inst->op == OP_STORE || (inst->op == OP_ACCESS && has_known_path(inst));
    for (uint32_t i = 0; !is_plain && i < inst->arg_count; i++) {
        Inst *root = ir_root(inst->args[i]);
        if (root->op == OP_LOCAL && root->mark) {
            root->mark = false;
            promoter->candidates--;
        }
    }
}

static bool is_promoted(const Inst *place)
{
    const Inst *root = ir_root(place);
    return root->op == OP_LOCAL && root->mark;
}

/* The slots that a place covers, and the indices that go on into a single one. */
typedef struct Span {
    uint32_t first;
    const Type *type;
    Inst *const *indices;
    uint32_t index_count;
} Span;

static Span span_of(const Inst *place)
{
    const Inst *root = ir_root(place);
    Span span = {root->number, root->type, place->args + 1, place == root ? 0 : place->arg_count - 1};
    for (; span.index_count && type_is_aggregate(span.type); span.index_count--) {
        uint32_t index = (uint32_t)(*span.indices++)->constant->bits[0];
        if (span.type->kind == TYPE_ARRAY)
            span.first += index * slot_count(span.type->element);
        for (uint32_t i = 0; span.type->kind == TYPE_STRUCT && i < index; i++)
            span.first += slot_count(type_part(span.type, i));
        span.type = type_part(span.type, index);
    }
    return span;
}

static void add_slots(Promoter *promoter, const Inst *local, const Type *type, uint32_t depth)
{
    if (!type_is_aggregate(type))
        vec_push(promoter->module->arena, &promoter->slots, (Slot){local, type, NULL, depth});
    for (uint32_t i = 0; type_is_aggregate(type) && i < type->length; i++)
        add_slots(promoter, local, type_part(type, i), depth);
}

/* The regions entered since the slot was last written are those that do not list it yet. */
static void note_write(Promoter *promoter, Writes *region, uint32_t index)
{
    Slot *slot = &promoter->slots.items[index];
    for (; region->depth > slot->depth && region->entered_at > slot->stored_at; region = region->outer)
        vec_push(promoter->module->arena, &region->slots, index);
    slot->stored_at = promoter->clock;
}

static void find_writes(Promoter *promoter, Body *body, Writes *region)
{
    ir_each (inst, body) {
        if (inst->op == OP_LOCAL && inst->mark) {
            inst->number = promoter->slots.count;
            add_slots(promoter, inst, inst->type, region->depth);
        } else if (inst->op == OP_STORE && is_promoted(inst->args[0])) {
            Span span = span_of(inst->args[0]);
            for (uint32_t i = 0, count = slot_count(span.type); i < count; i++)
                note_write(promoter, region, span.first + i);
        } else if (op_is(inst->op, OP_REGION)) {
            Writes *inner = inst->data = NEW(promoter->module->arena, Writes);
            *inner = (Writes){region, region->depth + 1, ++promoter->clock};
            ir_each_arm (arm, inst)
                find_writes(promoter, arm, inner);
            promoter->branch_count += inner->branch_count;
            promoter->carried += (uint64_t)inner->branch_count * inner->slots.count;
        } else if (inst->op == OP_BR || inst->op == OP_REPEAT) {
            ((Writes *)inst->target->data)->branch_count++;
        }
    }
}

static Inst *slot_value(Promoter *promoter, uint32_t index)
{
    const Slot *slot = &promoter->slots.items[index];
    return slot->value ? slot->value : ir_zero(promoter->module, slot->type);
}

static Inst *gather(Promoter *promoter, const Type *type, uint32_t *next)
{
    if (!type_is_aggregate(type))
        return slot_value(promoter, (*next)++);
    Inst **parts = NEW_ARRAY(promoter->module->arena, Inst *, type->length);
    for (uint32_t i = 0; i < type->length; i++)
        parts[i] = gather(promoter, type_part(type, i), next);
    return ir_build(&promoter->builder, OP_CONSTRUCT, type, parts, type->length, 0);
}

static void scatter(Promoter *promoter, Inst *value, uint32_t *next)
{
    if (!type_is_aggregate(value->type))
        promoter->slots.items[(*next)++].value = value;
    for (uint32_t i = 0; type_is_aggregate(value->type) && i < value->type->length; i++)
        scatter(promoter, ir_extract(&promoter->builder, value, i), next);
}

static bool is_in_range(const Inst *whole, const Inst *index)
{
    return ir_known(index) && index->constant->bits[0] < whole->type->length;
}

static Inst *read_part(Builder *builder, Inst *whole, Inst *index)
{
    return is_in_range(whole, index)
               ? ir_extract(builder, whole, (uint32_t)index->constant->bits[0])
               : ir_binary(builder, OP_EXTRACT_AT, type_part(whole->type, 0), whole, index);
}

static Inst *write_part(Builder *builder, Inst *whole, Inst *const *indices, uint32_t count, Inst *value)
{
    if (count > 1)
        value = write_part(builder, read_part(builder, whole, indices[0]), indices + 1, count - 1, value);
    return is_in_range(whole, indices[0])
               ? ir_insert(builder, whole, value, (uint32_t)indices[0]->constant->bits[0])
               : ir_build(builder, OP_INSERT_AT, whole->type, (Inst *[]){whole, value, indices[0]}, 3, 0);
}

static void rewrite_transfer(Promoter *promoter, Inst *inst)
{
    Builder *builder = &promoter->builder;
    Span span = span_of(inst->args[0]);
    builder->loc = inst->loc;
    builder->flags = ir_root(inst->args[0])->flags & INST_PRECISION;
    if (inst->op == OP_LOAD) {
        inst->replacement = gather(promoter, span.type, &span.first);
        for (uint32_t i = 0; i < span.index_count; i++)
            inst->replacement = read_part(builder, inst->replacement, span.indices[i]);
        return;
    }
    Inst *value = inst->args[1];
    if (span.index_count)
        value = write_part(builder, slot_value(promoter, span.first), span.indices, span.index_count, value);
    scatter(promoter, value, &span.first);
}

/* Hands the present values of what the region writes to a branch, or to the loop itself. */
static void pass_values(Promoter *promoter, Inst *inst, const Writes *writes)
{
    Inst **args = writes->slots.count ? ir_add_args(promoter->module, inst, writes->slots.count) : NULL;
    vec_each (i, &writes->slots)
        args[i] = slot_value(promoter, writes->slots.items[i]);
}

static void receive_values(Promoter *promoter, InstList *leaves, Op op, const Writes *writes)
{
    vec_each (i, &writes->slots) {
        Slot *slot = &promoter->slots.items[writes->slots.items[i]];
        slot->value = ir_new(promoter->module, op, slot->type, 0);
        slot->value->name = slot->local->name;
        slot->value->flags = slot->local->flags & INST_PRECISION;
        vec_push(promoter->module->arena, leaves, slot->value);
    }
}

static void rewrite(Promoter *promoter, Body *body);

static void rewrite_region(Promoter *promoter, Inst *inst)
{
    const Writes *writes = inst->data;
    if (inst->op == OP_LOOP) {
        pass_values(promoter, inst, writes);
        receive_values(promoter, &inst->region->params, OP_PARAM, writes);
    }
    Inst **on_entry = NEW_ARRAY(promoter->module->arena, Inst *, writes->slots.count);
    vec_each (i, &writes->slots)
        on_entry[i] = promoter->slots.items[writes->slots.items[i]].value;
    ir_each_arm (arm, inst) {
        vec_each (i, &writes->slots)
            promoter->slots.items[writes->slots.items[i]].value = on_entry[i];
        rewrite(promoter, arm);
    }
    receive_values(promoter, &inst->region->results, OP_RESULT, writes);
}

static void rewrite(Promoter *promoter, Body *body)
{
    ir_each_taken (inst, body) {
        ir_resolve_args(inst);
        promoter->builder.body = body;
        if ((inst->op == OP_LOAD || inst->op == OP_STORE) && is_promoted(inst->args[0])) {
            rewrite_transfer(promoter, inst);
            continue;
        }
        if (is_promoted(inst))
            continue;
        ir_append(body, inst);
        if (inst->op == OP_BR || inst->op == OP_REPEAT)
            pass_values(promoter, inst, inst->target->data);
        else if (op_is(inst->op, OP_REGION))
            rewrite_region(promoter, inst);
    }
}

bool pass_promote(Module *module, Job *job)
{
    (void)job;
    Promoter promoter = {module, {module}};
    bool changed = false;
    vec_each (i, &module->functions) {
        Body *body = &module->functions.items[i]->body;
        promoter.candidates = promoter.slots.count = 0;
        ir_visit(body, find_candidates, &promoter);
        if (!promoter.candidates)
            continue;
        promoter.branch_count = promoter.carried = 0;
        find_writes(&promoter, body, &(Writes){0});
        if (promoter.carried > MOST_CARRIED + MOST_CARRIED_PER_BRANCH * promoter.branch_count)
            continue;
        rewrite(&promoter, body);
        changed = true;
    }
    return changed;
}
