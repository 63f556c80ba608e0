/* Spells out the operations that the tree has and the IR lacks, and puts image operands in order. */
#include "tree/lower.h"

/* A diagonal matrix, or `source` with the identity around it. */
static Inst *build_matrix(Builder *builder, const Type *type, Inst *source)
{
    const Type *column_type = type_part(type, 0), *scalar = type_scalar(type->scalar);
    bool is_resize = source->type->kind == TYPE_MATRIX;
    Inst *diagonal = is_resize ? ir_integer(builder->module, scalar, 1) : source;
    Inst *columns[4];
    for (uint32_t column = 0; column < type->columns; column++) {
        Inst *parts[4];
        uint32_t count = 0, row = 0;
        if (is_resize && column < source->type->columns) {
            row = MIN(source->type->rows, type->rows);
            parts[count++] = ir_swizzle(builder, ir_extract(builder, source, column), IDENTITY_LANES, row);
        }
        for (; row < type->rows; row++)
            parts[count++] = row == column ? diagonal : ir_zero(builder->module, scalar);
        columns[column] =
            count == 1 ? parts[0] : ir_build(builder, OP_CONSTRUCT, column_type, parts, count, 0);
    }
    return ir_build(builder, OP_CONSTRUCT, type, columns, type->columns, 0);
}

/* Reads the components of scalars, vectors and matrices in order. */
typedef struct Components {
    Inst *const *next;
    Inst *source, *column;
    uint32_t taken; /* Of `source`. */
} Components;

/* The longest run, of at most `wanted` components, that lies in one column. */
static Inst *take_run(Builder *builder, Components *from, uint32_t wanted)
{
    if (!from->source || from->taken == from->source->type->scalar_count) {
        from->source = *from->next++;
        from->taken = 0;
    }
    const Type *type = from->source->type;
    uint32_t row = from->taken % type->rows, count = MIN(wanted, type->rows - row);
    if (!row)
        from->column = type->kind == TYPE_MATRIX ? ir_extract(builder, from->source, from->taken / type->rows)
                                                 : from->source;
    from->taken += count;
    return ir_swizzle(builder, from->column, IDENTITY_LANES >> 4 * row, count);
}

static Inst *flatten(Builder *builder, const Type *type, Components *from)
{
    Inst *parts[4];
    uint32_t count = 0;
    if (type->kind == TYPE_MATRIX)
        for (; count < type->columns; count++)
            parts[count] = flatten(builder, type_part(type, 0), from);
    else
        for (uint32_t rows = 0; rows < type->rows; rows += parts[count++]->type->rows)
            parts[count] = take_run(builder, from, type->rows - rows);
    return count == 1 ? parts[0] : ir_build(builder, OP_CONSTRUCT, type, parts, count, 0);
}

static Inst *compare_whole(Builder *builder, Inst *left, Inst *right, bool is_same)
{
    const Type *type = left->type;
    if (type->kind == TYPE_REFERENCE) {
        const Type *address = type_vector(SCALAR_U32, 2);
        left = ir_unary(builder, OP_BITCAST, address, left);
        return compare_whole(builder, left, ir_unary(builder, OP_BITCAST, address, right), is_same);
    }
    if (type->kind <= TYPE_VECTOR) {
        Inst *each =
            ir_binary(builder, is_same ? OP_EQ : OP_NE, type_with_scalar(type, SCALAR_BOOL), left, right);
        return type->rows == 1 ? each : ir_unary(builder, is_same ? OP_ALL : OP_ANY, TYPE_OF_BOOL, each);
    }
    Inst *result = NULL;
    for (uint32_t i = 0; i < type->length; i++) {
        Inst *part = ir_extract(builder, left, i);
        part = compare_whole(builder, part, ir_extract(builder, right, i), is_same);
        result = i ? ir_binary(builder, is_same ? OP_AND : OP_OR, TYPE_OF_BOOL, result, part) : part;
    }
    return result;
}

static Inst *lower_image_operation(Lowering *lowering, const Expr *expr, Inst **args)
{
    Builder *builder = &lowering->builder;
    Inst *by_role[IMAGE_OPERAND_COUNT] = {0};
    for (uint32_t i = 2; i < expr->count; i++)
        by_role[expr->roles >> 4 * (i - 2) & 15] = args[i];

    /* The written coordinate may also hold the depth reference, and components that are not used. */
    const Type *image = args[0]->type;
    Inst *written = args[1];
    uint32_t mask = expr->immediate, size = written->type->rows, lanes = IDENTITY_LANES;
    uint32_t needed = dim_coordinates(image->dim) + (image->image & IMAGE_ARRAYED ? 1 : 0);
    uint16_t flags = builder->flags;
    builder->flags = written->flags & INST_PRECISION;
    if (mask & 1 << IMAGE_OPERAND_DREF && !by_role[IMAGE_OPERAND_DREF])
        by_role[IMAGE_OPERAND_DREF] = ir_extract(builder, written, MAX(needed, 2));
    if (mask & IMAGE_PROJECTED) {
        lanes = (lanes & ~(15u << 4 * needed)) | (size - 1) << 4 * needed;
        needed++;
    }
    Inst *ordered[2 + IMAGE_OPERAND_COUNT] = {args[0],
                                              ir_swizzle(builder, written, lanes, MIN(needed, size))};
    builder->flags = flags;

    /* Without derivatives, the base level is sampled (GLSL 4.60, 8.9). */
    Op op = expr->op;
    if (op == OP_SAMPLE && !execution_has_derivatives(&lowering->module->execution)) {
        op = OP_SAMPLE_LOD;
        mask |= 1 << IMAGE_OPERAND_LOD;
        by_role[IMAGE_OPERAND_LOD] = ir_zero(lowering->module, TYPE_OF_FLOAT);
    }
    uint32_t count = 2;
    for (uint32_t role = 0; role < IMAGE_OPERAND_COUNT; role++)
        if (by_role[role])
            ordered[count++] = by_role[role];
    return ir_build(builder, op, expr->type, ordered, count, mask);
}

/* Targets only take derivatives of 32-bit floats. */
static Inst *lower_half_derivative(Builder *builder, Op op, Inst *operand)
{
    const Type *wide = type_with_scalar(operand->type, SCALAR_F32);
    Inst *derivative = ir_unary(builder, op, wide, ir_unary(builder, OP_CONVERT, wide, operand));
    return ir_unary(builder, OP_CONVERT, operand->type, derivative);
}

/* Inside an expression, what ends the invocation gets a block of its own to end. */
static Inst *lower_ending(Builder *builder, const Expr *expr, Inst **args)
{
    Builder inner = *builder;
    inner.body = ir_block(builder)->region->arms;
    return ir_build(&inner, expr->op, expr->type, args, expr->count, 0);
}

Inst *lower_operation(Lowering *lowering, const Expr *expr, Inst **args)
{
    Builder *builder = &lowering->builder;
    if (expr->flags & EXPR_IS_REVERSED) {
        Inst *first = args[0];
        args[0] = args[expr->count - 1];
        args[expr->count - 1] = first;
    }
    switch (expr->op) {
    case OP_SPLAT: return ir_splat(builder, expr->type, args[0]);
    case OP_HINT: return expr->type == TYPE_OF_VOID ? NULL : args[0];
    case OP_DIAGONAL:
    case OP_RESIZE: return build_matrix(builder, expr->type, args[0]);
    case OP_FLATTEN: return flatten(builder, expr->type, &(Components){args});
    case OP_SAME:
    case OP_DIFFERENT: return compare_whole(builder, args[0], args[1], expr->op == OP_SAME);
    case OP_EMIT_MESH_TASKS: return lower_ending(builder, expr, args);
    default: break;
    }
    if (expr->op >= OP_DDX && expr->op <= OP_FWIDTH_COARSE && expr->type->scalar == SCALAR_F16)
        return lower_half_derivative(builder, expr->op, args[0]);
    if (expr->op >= OP_SAMPLE && expr->op <= OP_IMAGE_WRITE)
        return lower_image_operation(lowering, expr, args);
    return ir_build(builder, expr->op, expr->type, args, expr->count, expr->immediate);
}
