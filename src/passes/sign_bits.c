/* Every value starts clear, and marks spread until none is added. A variable is taken as a whole, whatever
 * the order of its stores. An unsigned uniform or a float made unsigned is taken to fit an int, and so is
 * what counts up in small steps. */
#include "passes/sign_bits.h"

#include "passes/rewrite.h"

enum { MOST_ROUNDS = 16, LARGEST_STEP = 1 << 16 };

typedef struct Finder {
    Function *function; /* Its `data` is set if its result is marked. */
    bool changed, gives_up;
} Finder;

static bool has_part_from(const Constant *constant, uint64_t limit)
{
    if (!(constant->type->holds & SCALARS_INTEGER) || constant->kind == CONSTANT_ZERO)
        return false;
    bool is_numeric = constant->kind == CONSTANT_NUMERIC;
    for (uint32_t i = 0; i < (is_numeric ? constant->type->scalar_count : constant->type->length); i++)
        if (is_numeric ? constant->bits[i] >= limit : has_part_from(constant->parts[i], limit))
            return true;
    return false;
}

bool may_have_sign_bit(const Inst *value)
{
    if (value->op == OP_CONSTANT)
        return has_part_from(value->constant, (uint64_t)INT32_MAX + 1);
    return value->type->holds & SCALARS_INTEGER && ir_root(value)->mark;
}

static void mark(Finder *f, Inst *value, bool is_set)
{
    if ((is_set || f->gives_up) && !ir_root(value)->mark) {
        ir_root(value)->mark = true;
        f->changed = true;
    }
}

static bool is_step(const Inst *value)
{
    return ir_known(value) && !has_part_from(value->constant, LARGEST_STEP);
}

static bool has_marked_operand(const Inst *inst, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        if (may_have_sign_bit(inst->args[i]))
            return true;
    return false;
}

static bool may_set_sign_bit(const Inst *inst)
{
    Inst *const *args = inst->args;
    switch (inst->op) {
    case OP_LOAD:
        return ir_storage(args[0]) <= STORAGE_PRIVATE ? may_have_sign_bit(args[0])
                                                      : inst->type->holds & SCALARS_SIGNED;
    case OP_CALL: return inst->callee->data;
    case OP_CONVERT:
        return type_is_of(args[0]->type, SCALARS_FLOAT) ? type_is_of(inst->type, SCALARS_SIGNED)
                                                        : may_have_sign_bit(args[0]);
    case OP_ADD: return has_marked_operand(inst, 2) || !(is_step(args[0]) || is_step(args[1]));
    case OP_AND: return may_have_sign_bit(args[0]) && may_have_sign_bit(args[1]);
    case OP_EXTRACT_AT:
    case OP_SHR: return may_have_sign_bit(args[0]);
    case OP_CONSTRUCT:
    case OP_EXTRACT:
    case OP_INSERT:
    case OP_INSERT_AT:
    case OP_SHUFFLE:
    case OP_SELECT:
    case OP_DIV:
    case OP_MOD:
    case OP_MIN:
    case OP_MAX:
    case OP_CLAMP: return has_marked_operand(inst, inst->arg_count);
    case OP_LOCAL:
    case OP_ACCESS:
    case OP_ABS: return false;
    default: return true;
    }
}

static void hand_over(Finder *f, const Inst *inst, const InstList *receivers)
{
    vec_each (i, receivers) {
        mark(f, receivers->items[i], may_have_sign_bit(inst->args[i]));
        if (receivers->items[i]->op == OP_PLACE_PARAM)
            mark(f, inst->args[i], may_have_sign_bit(receivers->items[i]));
    }
}

static void spread(void *user, Inst *inst)
{
    Finder *f = user;
    if (inst->type->holds & SCALARS_INTEGER)
        mark(f, inst, may_set_sign_bit(inst));
    if (inst->op == OP_STORE)
        mark(f, inst->args[0], may_have_sign_bit(inst->args[1]));
    else if (inst->op == OP_CALL)
        hand_over(f, inst, &inst->callee->params);
    else if (inst->op == OP_BR)
        hand_over(f, inst, &inst->target->region->results);
    else if (inst->op == OP_LOOP || inst->op == OP_REPEAT)
        hand_over(f, inst, &(inst->op == OP_LOOP ? inst : inst->target)->region->params);
    if (inst->op == OP_RETURN && !f->function->data && has_marked_operand(inst, inst->arg_count)) {
        f->function->data = inst;
        f->changed = true;
    }
}

void find_sign_bits(Module *module)
{
    clear_marks(module);
    vec_each (i, &module->globals) {
        const Constant *initializer = module->globals.items[i]->global->initializer;
        module->globals.items[i]->mark = initializer && may_have_sign_bit(ir_constant(module, initializer));
    }
    vec_each (i, &module->functions)
        module->functions.items[i]->data = NULL;
    Finder finder = {.changed = true};
    for (uint32_t round = 0; finder.changed && !finder.gives_up; round++) {
        finder = (Finder){.gives_up = round == MOST_ROUNDS};
        vec_each (i, &module->functions) {
            finder.function = module->functions.items[i];
            ir_visit(&finder.function->body, spread, &finder);
        }
    }
}
