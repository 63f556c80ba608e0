/* Keeps each matrix that is not square in the smallest square one that holds it, with zeros around it. The
 * zeros only ever meet each other or give components that are cut off again. A matrix of the interface is
 * refused, as its host would have to know. */
#include "passes/retype.h"

static bool is_oblong(const Type *type)
{
    return type->kind == TYPE_MATRIX && type->rows != type->columns;
}

static const Type *square_of(const Type *type)
{
    uint32_t size = MAX(type->rows, type->columns);
    return is_oblong(type) ? type_matrix(type->scalar, size, size) : type;
}

/* Cuts a vector or a square matrix down to this size, or fills it up with zeros. */
static Inst *fit(Builder *builder, Inst *value, uint32_t size)
{
    const Type *type = value->type, *column = type_vector(type->scalar, size);
    Inst *parts[4];
    if (type->rows == size)
        return value;
    if (type->kind == TYPE_MATRIX) {
        for (uint32_t i = 0; i < size; i++)
            parts[i] = i < type->columns ? fit(builder, ir_extract(builder, value, i), size)
                                         : ir_zero(builder->module, column);
        return ir_build(builder, OP_CONSTRUCT, type_matrix(type->scalar, size, size), parts, size, 0);
    }
    if (type->rows > size)
        return ir_swizzle(builder, value, IDENTITY_LANES, size);
    return ir_binary(builder, OP_CONSTRUCT, column, value,
                     ir_zero(builder->module, type_vector(type->scalar, size - type->rows)));
}

/* Keeps a local's type in its `data`, and divides by columns, as zero by zero would not stay zero. */
static Inst *prepare(void *target, Builder *builder, Inst *inst)
{
    inst->data = (void *)inst->type;
    if (inst->op == OP_QUERY_GET && is_oblong(inst->type))
        refuse_feature(builder->module, target, inst->loc, "non-square matrices", HAS_NONSQUARE_MATRICES);
    if (inst->op != OP_DIV || !is_oblong(inst->type))
        return inst;
    Inst *columns[4];
    for (uint32_t i = 0; i < inst->type->columns; i++) {
        Inst *dividend = ir_extract(builder, inst->args[0], i);
        columns[i] =
            ir_binary(builder, OP_DIV, dividend->type, dividend, ir_extract(builder, inst->args[1], i));
    }
    return ir_build(builder, OP_CONSTRUCT, inst->type, columns, inst->type->columns, 0);
}

static Inst *mend_product(Builder *builder, Inst *inst)
{
    const Type *type = inst->type;
    uint32_t size = MAX(inst->args[0]->type->rows, inst->args[1]->type->rows);
    Inst *left = fit(builder, inst->args[0], size), *right = fit(builder, inst->args[1], size);
    const Type *product = type_matrix(type->scalar, type->kind == TYPE_MATRIX ? size : 1, size);
    return fit(builder, ir_binary(builder, inst->op, product, left, right), type->rows);
}

static Inst *mend_construct(Builder *builder, const Inst *inst)
{
    const Type *column = type_part(inst->type, 0);
    Inst *columns[4];
    for (uint32_t i = 0; i < column->rows; i++)
        columns[i] = i < inst->arg_count ? fit(builder, inst->args[i], column->rows)
                                         : ir_zero(builder->module, column);
    return ir_build(builder, OP_CONSTRUCT, inst->type, columns, column->rows, 0);
}

/* It may be filled part by part. */
static Inst *cleared_local(Builder *builder, const Inst *inst)
{
    Inst *local = ir_local(builder, inst->type, inst->name);
    ir_store(builder, local, ir_zero(builder->module, inst->type));
    return local;
}

/* What is left to mend is where a matrix meets its columns, and products. */
static Inst *mend(void *user, Builder *builder, Inst *inst)
{
    (void)user;
    Inst **args = inst->args;
    switch (inst->op) {
    case OP_LOCAL: return inst->type == inst->data ? inst : cleared_local(builder, inst);
    case OP_MATMUL:
    case OP_OUTER_PRODUCT: return mend_product(builder, inst);
    case OP_CONSTRUCT: return inst->type->kind == TYPE_MATRIX ? mend_construct(builder, inst) : inst;
    case OP_ACCESS: return ir_access(builder, args[0], args + 1, inst->arg_count - 1);
    case OP_LOAD:
        return inst->type == args[0]->type ? inst : fit(builder, ir_load(builder, args[0]), inst->type->rows);
    case OP_EXTRACT:
        return args[0]->type->kind == TYPE_MATRIX
                   ? fit(builder, ir_extract(builder, args[0], inst->immediate), inst->type->rows)
                   : inst;
    case OP_STORE:
    case OP_INSERT:
        if (args[1]->type->kind == TYPE_VECTOR && type_is_numeric(args[0]->type))
            args[1] = fit(builder, args[1], args[0]->type->rows);
        return inst;
    default: return inst;
    }
}

bool pass_square_matrices(Module *module, Job *job)
{
    vec_each (i, &module->globals)
        module->globals.items[i]->data = (void *)module->globals.items[i]->type;
    rewrite_module(module, prepare, &job->target);
    if (!retype_module(&(Retyper){module, HOLDS_MATRIX, square_of}))
        return false;
    vec_each (i, &module->globals) {
        const Inst *inst = module->globals.items[i];
        if (inst->type == inst->data)
            continue;
        if (!inst->global->initializer)
            inst->global->initializer = constant_zero(module->pool, inst->type);
        if (inst->global->storage != STORAGE_PRIVATE)
            refuse_feature(
                module, &job->target, inst->loc,
                format_string(module->arena, "non-square matrices, which '%s' needs", inst->global->name),
                HAS_NONSQUARE_MATRICES);
    }
    rewrite_module(module, mend, NULL);
    return true;
}
