#include "passes/retype.h"

#include "ir/map.h"

static const Type *map_type(Retyper *r, const Type *type);

static const Type *map_struct(Retyper *r, const Type *type)
{
    Pool *pool = r->module->pool;
    Member *members = type_copy_members(pool, type);
    const char *name = r->struct_name ? r->struct_name(r, type->record->name) : type->record->name;
    bool differs = name != type->record->name;
    for (uint32_t i = 0; i < type->length; i++) {
        members[i].type = map_type(r, members[i].type);
        differs |= members[i].type != type_part(type, i);
    }
    if (!differs)
        return type;
    Type *copy = type_struct_like(pool, type, members, type->length);
    copy->record->name = name;
    return copy;
}

static const Type *map_array(Retyper *r, const Type *type, bool is_arrayed)
{
    const Type *element = map_type(r, type->element);
    if (r->element && !is_arrayed)
        element = r->element(r, element);
    return element == type->element ? type : type_array_like(r->module->pool, type, element);
}

static const Type *map_type(Retyper *r, const Type *type)
{
    if (!(type->holds & r->holds))
        return type;
    if (!type_is_aggregate(type)) {
        const Type *mapped = r->numeric && type_is_numeric(type) ? r->numeric(type) : type;
        r->changed |= mapped != type;
        return mapped;
    }
    MapEntry *entry = map_at(r->module->arena, &r->mapped, type);
    if (!entry->value)
        entry->value = type->kind == TYPE_ARRAY ? map_array(r, type, false) : map_struct(r, type);
    r->changed |= entry->value != type;
    return entry->value;
}

static const Constant *map_constant(Retyper *r, const Constant *constant)
{
    Pool *pool = r->module->pool;
    const Type *old = constant->type, *type = map_type(r, old);
    if (type == old)
        return constant;
    if (constant->kind == CONSTANT_ZERO)
        return constant_zero(pool, type);
    if (constant->kind == CONSTANT_NUMERIC) {
        uint64_t bits[MOST_COMPONENTS] = {0};
        for (uint32_t i = 0; i < old->scalar_count; i++)
            bits[i / old->rows * type->rows + i % old->rows] = constant->bits[i];
        return constant_numeric(pool, type, bits);
    }
    MapEntry *entry = map_at(pool->arena, &r->mapped, constant);
    if (entry->value)
        return entry->value;
    const Constant **parts = NEW_ARRAY(pool->arena, const Constant *, type->length);
    for (uint32_t i = 0; i < type->length; i++) {
        parts[i] = map_constant(r, constant->parts[i]);
        if (parts[i]->type != type_part(type, i))
            parts[i] = constant_aggregate(pool, type_part(type, i), &parts[i]);
    }
    return entry->value = constant_aggregate(pool, type, parts);
}

static void map_leaves(Retyper *r, const InstList *leaves)
{
    vec_each (i, leaves)
        leaves->items[i]->type = map_type(r, leaves->items[i]->type);
}

static void map_instruction(void *user, Inst *inst)
{
    Retyper *r = user;
    inst->type = map_type(r, inst->type);
    for (uint32_t i = 0; i < inst->arg_count; i++)
        if (inst->args[i]->op == OP_CONSTANT)
            inst->args[i] = ir_constant(r->module, map_constant(r, inst->args[i]->constant));
    if (op_is(inst->op, OP_REGION)) {
        map_leaves(r, &inst->region->params);
        map_leaves(r, &inst->region->results);
        vec_each (i, &inst->region->cases)
            inst->region->cases.items[i].value = map_constant(r, inst->region->cases.items[i].value);
    }
}

static void find_reference(void *found, Inst *inst)
{
    *(bool *)found |= inst->op == OP_DEREF;
}

bool retype_module(Retyper *r)
{
    Module *module = r->module;
    bool has_references = false;
    ir_visit_module(module, find_reference, &has_references);
    if (has_references)
        return false;
    vec_each (i, &module->globals) {
        Inst *inst = module->globals.items[i];
        inst->type = inst->global->decorations.flags & IS_ARRAYED ? map_array(r, inst->type, true)
                                                                  : map_type(r, inst->type);
        if (inst->global->initializer)
            inst->global->initializer = map_constant(r, inst->global->initializer);
    }
    vec_each (i, &module->functions) {
        Function *function = module->functions.items[i];
        function->result = map_type(r, function->result);
        map_leaves(r, &function->params);
        ir_visit(&function->body, map_instruction, r);
    }
    return r->changed;
}
