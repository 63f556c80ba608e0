#include "ir/ir.h"

Module *ir_module(Pool *pool)
{
    Module *module = NEW(pool->arena, Module);
    module->context = pool->context;
    module->arena = pool->arena;
    module->pool = pool;
    return module;
}

Inst *ir_new(Module *module, Op op, const Type *type, uint32_t arg_count)
{
    Inst *inst = arena_alloc_raw(module->arena, sizeof(Inst) + arg_count * sizeof(Inst *));
    *inst = (Inst){.op = (uint16_t)op, .arg_count = arg_count, .type = type, .args = (Inst **)(inst + 1)};
    return inst;
}

Inst *ir_global(Module *module, const Type *type, const Global *global)
{
    Inst *inst = ir_new(module, OP_GLOBAL, type, 0);
    inst->global = arena_copy(module->arena, global, sizeof *global);
    vec_push(module->arena, &module->globals, inst);
    return inst;
}

Inst *ir_constant(Module *module, const Constant *constant)
{
    while (module->constants.count <= constant->id)
        vec_push(module->arena, &module->constants, NULL);
    Inst **inst = &module->constants.items[constant->id];
    if (!*inst) {
        *inst = ir_new(module, OP_CONSTANT, constant->type, 0);
        (*inst)->constant = constant;
    }
    return *inst;
}

Inst *ir_new_region(Module *module, Op op, uint32_t arm_count)
{
    Inst *inst = ir_new(module, op, TYPE_OF_VOID, op == OP_IF || op == OP_SWITCH);
    inst->region = NEW(module->arena, Region);
    inst->region->arms = NEW_ARRAY(module->arena, Body, arm_count);
    inst->region->arm_count = arm_count;
    return inst;
}

Inst *ir_add_result(Module *module, Inst *region, const Type *type)
{
    Inst *result = ir_new(module, OP_RESULT, type, 0);
    vec_push(module->arena, &region->region->results, result);
    return result;
}

Inst **ir_add_args(Module *module, Inst *inst, uint32_t count)
{
    Inst **args = arena_alloc_raw(module->arena, ((size_t)inst->arg_count + count) * sizeof(Inst *));
    memcpy(args, inst->args, inst->arg_count * sizeof(Inst *));
    inst->args = args;
    inst->arg_count += count;
    return args + inst->arg_count - count;
}

void ir_prepend(Body *body, Body start)
{
    if (!start.last)
        return;
    start.last->next = body->first;
    body->first = start.first;
}

Storage ir_storage(const Inst *place)
{
    const Inst *root = ir_root(place);
    switch (root->op) {
    case OP_GLOBAL: return root->global->storage;
    case OP_DEREF: return STORAGE_PHYSICAL;
    case OP_TEXEL: return STORAGE_TEXEL;
    case OP_RESOURCE: return (Storage)resource_detail(root->immediate);
    case OP_PLACE_PARAM: return root->type->holds & HOLDS_OPAQUE ? STORAGE_RESOURCE : STORAGE_LOCAL;
    default: return STORAGE_LOCAL;
    }
}

uint32_t ir_place_flags(const Inst *place)
{
    const Inst *root = ir_root(place);
    uint32_t flags = root->op == OP_GLOBAL ? root->global->decorations.flags : 0;
    const Type *type = root->type;
    for (uint32_t i = 1; place != root && i < place->arg_count; i++) {
        if (type->kind == TYPE_STRUCT)
            flags |= type->record->members[place->args[i]->constant->bits[0]].decorations.flags;
        type = ir_indexed_type(type, place->args[i]);
    }
    return flags;
}

void ir_visit(Body *body, void (*visit)(void *user, Inst *inst), void *user)
{
    ir_each (inst, body) {
        visit(user, inst);
        if (op_is(inst->op, OP_REGION))
            ir_each_arm (arm, inst)
                ir_visit(arm, visit, user);
    }
}

void ir_visit_module(Module *module, void (*visit)(void *user, Inst *inst), void *user)
{
    vec_each (i, &module->functions)
        ir_visit(&module->functions.items[i]->body, visit, user);
}
