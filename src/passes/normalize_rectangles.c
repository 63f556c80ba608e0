/* Makes rectangle textures and images two-dimensional ones. A rectangle is sampled in texels, so coordinates
 * and gradients are divided by its size; all else is the same for a texture of one level. Needs the resources
 * split out of structs. */
#include "passes/rewrite.h"

static bool is_rectangle(const Type *type)
{
    type = type_without_arrays(type);
    return type->kind == TYPE_IMAGE && type->dim == DIM_RECT;
}

static const Type *without_rectangles(Pool *pool, const Type *type)
{
    if (!is_rectangle(type))
        return type;
    const Type *image = type_without_arrays(type);
    return type_arrays_like(pool, type, type_image(pool, image->scalar, DIM_2D, image->image));
}

static void divide_by_size(Builder *builder, Inst *inst)
{
    const Type *pair = type_vector(SCALAR_F32, 2), *coordinate = inst->args[1]->type;
    Inst *size = ir_binary(builder, OP_IMAGE_SIZE, type_vector(SCALAR_I32, 2), inst->args[0],
                           ir_zero(builder->module, TYPE_OF_INT));
    Inst *divisor = size = ir_unary(builder, OP_CONVERT, pair, size);
    if (inst->immediate & IMAGE_PROJECTED)
        divisor =
            ir_binary(builder, OP_CONSTRUCT, coordinate, size, ir_integer(builder->module, TYPE_OF_FLOAT, 1));
    inst->args[1] = ir_binary(builder, OP_DIV, coordinate, inst->args[1], divisor);
    for (uint32_t role = 0, at = 2; role <= IMAGE_OPERAND_DDY; at += inst->immediate >> role++ & 1)
        if (role >= IMAGE_OPERAND_DDX && inst->immediate >> role & 1)
            inst->args[at] = ir_binary(builder, OP_DIV, pair, inst->args[at], size);
}

static Inst *rewrite(void *user, Builder *builder, Inst *inst)
{
    (void)user;
    if (inst->op < OP_SAMPLE || inst->op > OP_IMAGE_SIZE || !is_rectangle(inst->args[0]->type))
        return inst;
    builder->flags = 0;
    if (inst->op <= OP_GATHER)
        divide_by_size(builder, inst);
    else if (inst->op == OP_IMAGE_SIZE && !(inst->args[0]->type->image & IMAGE_STORAGE))
        *ir_add_args(builder->module, inst, 1) = ir_zero(builder->module, TYPE_OF_INT);
    return inst;
}

static void retype(void *pool, Inst *inst)
{
    inst->type = without_rectangles(pool, inst->type);
}

bool pass_normalize_rectangles(Module *module, Job *job)
{
    (void)job;
    bool has_any = false;
    vec_each (i, &module->globals) {
        has_any |= is_rectangle(module->globals.items[i]->type);
        retype(module->pool, module->globals.items[i]);
    }
    for (uint32_t i = 0; has_any && i < module->functions.count; i++) {
        Function *function = module->functions.items[i];
        rewrite_body(module, &function->body, rewrite, NULL);
        ir_visit(&function->body, retype, module->pool);
        vec_each (j, &function->params)
            retype(module->pool, function->params.items[j]);
    }
    return has_any;
}
