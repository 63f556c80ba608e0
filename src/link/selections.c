/* Finds what each arm of the entry point that dispatches to exported functions uses. */
#include "link/reflect.h"

#include "ir/map.h"

typedef struct SelectionUses {
    Arena *arena;
    Table seen; /* A map from globals and functions. */
    VEC(Body *) waiting;
    InstList globals;
} SelectionUses;

static bool is_first_use(SelectionUses *uses, const void *used)
{
    MapEntry *entry = map_at(uses->arena, &uses->seen, used);
    bool is_first = !entry->value;
    entry->value = uses;
    return is_first;
}

static void note_selection_uses(void *user, Inst *inst)
{
    SelectionUses *uses = user;
    if (inst->op == OP_CALL && is_first_use(uses, inst->callee))
        vec_push(uses->arena, &uses->waiting, &inst->callee->body);
    for (uint32_t i = 0; i < inst->arg_count; i++)
        if (inst->args[i]->op == OP_GLOBAL && is_first_use(uses, inst->args[i]))
            vec_push(uses->arena, &uses->globals, inst->args[i]);
}

/* The number that a region tests the call block for, or NULL. */
static const Constant *selector_tested_by(const Module *module, const Inst *inst)
{
    const Inst *test = inst->op == OP_IF ? inst->args[0] : NULL;
    bool is_selection = test && test->op == OP_EQ && test->args[0]->op == OP_LOAD &&
                        ir_root(test->args[0]->args[0])->op == OP_GLOBAL &&
                        ir_root(test->args[0]->args[0])->global->name == module->execution.exports->block;
    return is_selection ? ir_known(test->args[1]) : NULL;
}

InstList globals_of_selection(const Module *module, uint32_t selector)
{
    SelectionUses uses = {module->arena};
    ir_each (inst, &ir_entry_point(module)->body) {
        const Constant *tested = selector_tested_by(module, inst);
        if (tested && tested->bits[0] == selector)
            vec_push(uses.arena, &uses.waiting, inst->region->arms);
    }
    while (uses.waiting.count)
        ir_visit(vec_pop(&uses.waiting), note_selection_uses, &uses);
    return uses.globals;
}
