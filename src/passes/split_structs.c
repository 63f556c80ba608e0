/* Makes a local of each member of a local struct. `promote` leaves a struct in memory if any array in it has
 * a dynamic subscript; after this it can take the other members. Splits one level in each run. */
#include "passes/passes.h"

enum { MOST_MEMBERS = 64, STEPS_PER_MEMBER = 128 };

/* In a local's `mark`, until it is split; its `data` then holds its members. */
enum { IS_ACCESSED = 1, STAYS_WHOLE = 2 };

static void note_uses(void *user, Inst *inst)
{
    (void)user;
    if (inst->op == OP_LOCAL)
        inst->mark = inst->type->kind == TYPE_STRUCT && inst->type->length <= MOST_MEMBERS ? 0 : STAYS_WHOLE;
    for (uint32_t i = 0; inst->op != OP_LOAD && inst->op != OP_STORE && i < inst->arg_count; i++)
        if (inst->args[i]->op == OP_LOCAL)
            inst->args[i]->mark |= inst->op == OP_ACCESS ? IS_ACCESSED : STAYS_WHOLE;
}

static Inst **make_members(Builder *builder, const Inst *local)
{
    Inst **members = NEW_ARRAY(builder->module->arena, Inst *, local->type->length);
    for (uint32_t i = 0; i < local->type->length; i++) {
        const Member *member = &local->type->record->members[i];
        members[i] = ir_local(builder, member->type, local->name);
        members[i]->flags = precision_of(&member->decorations);
    }
    return members;
}

/* Gives what replaces an access, load or store of the whole struct. */
static Inst *rewrite_use(Builder *builder, const Inst *inst, Inst *const *members)
{
    if (inst->op == OP_ACCESS)
        return ir_access(builder, members[inst->args[1]->constant->bits[0]], inst->args + 2,
                         inst->arg_count - 2);
    Inst *parts[MOST_MEMBERS];
    uint32_t count = inst->args[0]->type->length;
    spend_steps(builder->module->context, inst->loc, (uint64_t)count * STEPS_PER_MEMBER);
    for (uint32_t i = 0; i < count; i++)
        parts[i] = inst->op == OP_LOAD ? ir_load(builder, members[i])
                                       : ir_store(builder, members[i], ir_extract(builder, inst->args[1], i));
    return inst->op == OP_LOAD ? ir_build(builder, OP_CONSTRUCT, inst->type, parts, count, 0) : NULL;
}

static bool split_in(Module *module, Body *body)
{
    bool changed = false;
    ir_each_taken (inst, body) {
        Builder builder = {module, body, inst->loc};
        Inst **members =
            op_is(inst->op, OP_ON_PLACE) && inst->args[0]->op == OP_LOCAL ? inst->args[0]->data : NULL;
        ir_resolve_args(inst);
        if (inst->op == OP_LOCAL)
            inst->data = inst->mark == IS_ACCESSED ? make_members(&builder, inst) : NULL;
        if (members)
            inst->replacement = rewrite_use(&builder, inst, members);
        else if (inst->op == OP_LOCAL && inst->data)
            changed = true;
        else
            ir_append(body, inst);
        if (op_is(inst->op, OP_REGION))
            ir_each_arm (arm, inst)
                changed |= split_in(module, arm);
    }
    return changed;
}

bool pass_split_structs(Module *module, Job *job)
{
    (void)job;
    ir_visit_module(module, note_uses, NULL);
    bool changed = false;
    vec_each (i, &module->functions)
        changed |= split_in(module, &module->functions.items[i]->body);
    return changed;
}
