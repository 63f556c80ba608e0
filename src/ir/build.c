#include "ir/build.h"

/* A device that can only store 8- and 16-bit values converts to them, but has no constants of them. */
static bool converts_to_small_type(Op op, const Type *type)
{
    return op == OP_CONVERT && type_is_of(type, SCALARS_8_BIT | SCALARS_16_BIT);
}

Inst *ir_fold(Module *module, Op op, const Type *type, Inst *const *args, uint32_t count, uint32_t immediate)
{
    if (!count || !op_is(op, OP_PURE) || converts_to_small_type(op, type))
        return NULL;
    for (uint32_t i = 0; i < count; i++)
        if (!ir_known(args[i]))
            return NULL;

    const Constant *few[4];
    const Constant **values =
        count <= COUNT_OF(few) ? few : NEW_ARRAY(module->arena, const Constant *, count);
    for (uint32_t i = 0; i < count; i++)
        values[i] = args[i]->constant;
    const Constant *value = constant_evaluate(module->pool, op, type, values, count, immediate);
    return value ? ir_constant(module, value) : NULL;
}

Inst *ir_emit(Builder *builder, Inst *inst)
{
    inst->loc = builder->loc;
    inst->flags = builder->flags;
    ir_append(builder->body, inst);
    return inst;
}

Inst *ir_build(Builder *builder, Op op, const Type *type, Inst *const *args, uint32_t count,
               uint32_t immediate)
{
    Inst *inst = ir_fold(builder->module, op, type, args, count, immediate);
    if (inst)
        return inst;
    inst = ir_new(builder->module, op, type, count);
    for (uint32_t i = 0; i < count; i++)
        inst->args[i] = args[i];
    inst->immediate = immediate;
    return ir_emit(builder, inst);
}

Inst *ir_unary(Builder *builder, Op op, const Type *type, Inst *operand)
{
    return ir_build(builder, op, type, &operand, 1, 0);
}

Inst *ir_binary(Builder *builder, Op op, const Type *type, Inst *left, Inst *right)
{
    return ir_build(builder, op, type, (Inst *[]){left, right}, 2, 0);
}

Inst *ir_convert(Builder *builder, const Type *type, Inst *value)
{
    return value->type == type ? value : ir_unary(builder, OP_CONVERT, type, value);
}

Inst *ir_integer(Module *module, const Type *type, int64_t value)
{
    return ir_constant(module, constant_integer(module->pool, type, value));
}

Inst *ir_zero(Module *module, const Type *type)
{
    return ir_constant(module, constant_zero(module->pool, type));
}

Inst *ir_extract(Builder *builder, Inst *whole, uint32_t index)
{
    if (whole->op == OP_CONSTRUCT && whole->arg_count == whole->type->length)
        return whole->args[index];
    return ir_build(builder, OP_EXTRACT, type_part(whole->type, index), &whole, 1, index);
}

Inst *ir_insert(Builder *builder, Inst *whole, Inst *part, uint32_t index)
{
    return ir_build(builder, OP_INSERT, whole->type, (Inst *[]){whole, part}, 2, index);
}

Inst *ir_swizzle(Builder *builder, Inst *value, uint32_t lanes, uint32_t count)
{
    const Type *type = type_vector(value->type->scalar, count);
    uint32_t used = (1u << 4 * count) - 1;
    if (type == value->type && (lanes & used) == (IDENTITY_LANES & used))
        return value;
    if (value->type->kind == TYPE_SCALAR)
        return ir_splat(builder, type, value);
    if (count == 1)
        return ir_extract(builder, value, shuffle_lane(lanes, 0));
    return ir_build(builder, OP_SHUFFLE, type, (Inst *[]){value, value}, 2, lanes & used);
}

Inst *ir_splat(Builder *builder, const Type *type, Inst *scalar)
{
    if (type->kind == TYPE_SCALAR)
        return scalar;
    Inst *part = ir_splat(builder, type_part(type, 0), scalar);
    return ir_build(builder, OP_CONSTRUCT, type, (Inst *[]){part, part, part, part}, type->length, 0);
}

Inst *ir_local(Builder *builder, const Type *type, const char *name)
{
    Inst *local = ir_emit(builder, ir_new(builder->module, OP_LOCAL, type, 0));
    local->name = name;
    return local;
}

Inst *ir_access(Builder *builder, Inst *place, Inst *const *indices, uint32_t count)
{
    if (!count)
        return place;
    uint32_t inherited = place->op == OP_ACCESS ? place->arg_count : 1;
    Inst *access = ir_emit(builder, ir_new(builder->module, OP_ACCESS, place->type, inherited + count));
    access->flags = (builder->flags | place->flags) & INST_NONUNIFORM;
    access->args[0] = ir_root(place);
    for (uint32_t i = 1; i < inherited; i++)
        access->args[i] = place->args[i];
    for (uint32_t i = 0; i < count; i++) {
        access->args[inherited + i] = indices[i];
        access->type = ir_indexed_type(access->type, indices[i]);
    }
    ir_confine_indices(builder->module, access);
    return access;
}

Inst *ir_access_part(Builder *builder, Inst *place, uint32_t index)
{
    Inst *constant = ir_integer(builder->module, TYPE_OF_INT, index);
    return ir_access(builder, place, &constant, 1);
}

bool ir_confine_indices(Module *module, Inst *access)
{
    const Type *type = access->args[0]->type;
    bool changed = false;
    for (uint32_t i = 1; i < access->arg_count; i++) {
        const Constant *index = ir_known(access->args[i]);
        bool is_bounded = type->length && !(type->kind == TYPE_ARRAY && type->specialized_length);
        if (index && (is_bounded ? index->bits[0] >= type->length : (int64_t)index->bits[0] < 0)) {
            access->args[i] = ir_zero(module, index->type);
            changed = true;
        }
        type = ir_indexed_type(type, access->args[i]);
    }
    return changed;
}

Inst *ir_load(Builder *builder, Inst *place)
{
    return ir_unary(builder, OP_LOAD, place->type, place);
}

Inst *ir_store(Builder *builder, Inst *place, Inst *value)
{
    return ir_binary(builder, OP_STORE, TYPE_OF_VOID, place, value);
}

Inst *ir_block(Builder *builder)
{
    Inst *block = ir_emit(builder, ir_new_region(builder->module, OP_BLOCK, 1));
    block->flags = 0;
    return block;
}

Inst *ir_if(Builder *builder, Inst *condition)
{
    Inst *branch = ir_emit(builder, ir_new_region(builder->module, OP_IF, 2));
    branch->flags = 0;
    branch->args[0] = condition;
    return branch;
}

Inst *ir_jump(Builder *builder, Op op, Inst *region, Inst *const *values, uint32_t count)
{
    Inst *jump = ir_build(builder, op, TYPE_OF_VOID, values, count, 0);
    jump->flags = 0;
    jump->target = region;
    region->region->exit_count += op == OP_BR;
    return jump;
}

void ir_leave(Builder *builder, Inst *region)
{
    if (!ir_has_ended(builder->body))
        ir_jump(builder, OP_BR, region, NULL, 0);
}

void ir_leave_with_zeros(Builder *builder, Inst *region)
{
    const InstList *results = &region->region->results;
    Inst **zeros = NEW_ARRAY(builder->module->arena, Inst *, results->count);
    vec_each (i, results)
        zeros[i] = ir_zero(builder->module, results->items[i]->type);
    ir_jump(builder, OP_BR, region, zeros, results->count);
}
