#include "passes/effects.h"

/* `demote` makes a helper, a reported hit shortens the ray, and tracing one may regroup the subgroups. */
static bool may_change(const Decorations *input)
{
    return input->flags & IS_VOLATILE || input->builtin == BUILTIN_HELPER_INVOCATION ||
           input->builtin == BUILTIN_RAY_T_MAX ||
           (input->builtin >= BUILTIN_SUBGROUP_SIZE && input->builtin <= BUILTIN_SUBGROUP_LT_MASK);
}

bool loads_fixed_memory(const Inst *inst)
{
    if (inst->op != OP_LOAD)
        return false;
    const Inst *root = ir_root(inst->args[0]);
    switch (ir_storage(root)) {
    case STORAGE_RESOURCE:
    case STORAGE_LOOSE:
    case STORAGE_UNIFORM:
    case STORAGE_PUSH_CONSTANT:
    case STORAGE_SHADER_RECORD: return true;
    case STORAGE_PRIVATE: return root->global->decorations.flags & IS_READONLY;
    case STORAGE_INPUT: return !may_change(&root->global->decorations);
    default: return false;
    }
}

/* A derivative that has already run had at least the neighbours that this one has, so it serves. A subgroup
 * operation, which is marked as reading, depends on exactly who runs it. */
bool may_reuse(const Inst *inst)
{
    if (op_is(inst->op, OP_READS | OP_WRITES))
        return loads_fixed_memory(inst);
    return op_is(inst->op, OP_PURE | OP_NEIGHBOURS);
}

/* Those that every device must round as the evaluator does. */
static bool is_correctly_rounded(Op op)
{
    return op <= OP_MUL || op == OP_SCALE || op == OP_BITCAST || op == OP_TRANSPOSE ||
           (op >= OP_ABS && op <= OP_CLAMP && op != OP_ROUND) || op == OP_STEP;
}

bool may_evaluate(const Job *job, const Inst *inst)
{
    return !is_exact(job, inst) || is_correctly_rounded(inst->op);
}

/* An element of an array of descriptors may be unbound, and any other may be out of range. */
static bool is_surely_there(const Inst *place)
{
    const Inst *root = ir_root(place);
    const Type *type = root->type;
    Storage storage = ir_storage(root);
    if (storage == STORAGE_PHYSICAL ||
        (type->kind == TYPE_ARRAY && storage >= STORAGE_RESOURCE && storage != STORAGE_LOOSE))
        return false;
    for (uint32_t i = 1; place != root && i < place->arg_count; i++) {
        if (!ir_known(place->args[i]) || type->holds & (HOLDS_UNSIZED | HOLDS_SPECIALIZED))
            return false;
        type = ir_indexed_type(type, place->args[i]);
    }
    return true;
}

static bool is_safe_divisor(const Inst *divisor)
{
    const Constant *value = ir_known(divisor);
    for (uint32_t i = 0; value && i < value->type->rows; i++)
        if (value->bits[i] == 0 || value->bits[i] == UINT64_MAX)
            return false;
    return value != NULL;
}

bool may_speculate(const Inst *inst)
{
    switch (inst->op) {
    case OP_ACCESS: return is_surely_there(inst);
    case OP_LOAD:
        return loads_fixed_memory(inst) && !(inst->type->holds & HOLDS_OPAQUE) &&
               is_surely_there(inst->args[0]);
    case OP_DIV:
    case OP_MOD: return type_is_of(inst->type, SCALARS_FLOAT) || is_safe_divisor(inst->args[1]);
    case OP_EXTRACT_AT:
    case OP_INSERT_AT: return false;
    default: return inst->op >= OP_CONSTRUCT && inst->op <= OP_INVERSE;
    }
}
