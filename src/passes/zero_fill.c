#include "passes/zero_fill.h"

enum { LONGEST_WITHOUT_LOOP = 4, LONGEST_RELAXED = 1023, SMALL_SCALARS = SCALARS_8_BIT | SCALARS_16_BIT };

bool has_zero_constant(const Target *target, const Type *type)
{
    if (type->holds & SMALL_SCALARS || type_is_block(type_without_arrays(type)))
        return false;
    return !(type->holds & HOLDS_ARRAY) || target_has(target, HAS_NULL_CONSTANTS);
}

/* A device that can only store 8- and 16-bit values has no constants of them. */
static Inst *zero_value(Builder *builder, const Type *type)
{
    if (!type_is_of(type, SMALL_SCALARS))
        return ir_zero(builder->module, type);
    Scalar wide = type->holds & SCALARS_FLOAT    ? SCALAR_F32
                  : type->holds & SCALARS_SIGNED ? SCALAR_I32
                                                 : SCALAR_U32;
    return ir_unary(builder, OP_CONVERT, type, ir_zero(builder->module, type_with_scalar(type, wide)));
}

/* The loop has the shape that lowering gives a `for`, which is the one that counted loops are known by. */
void zero_fill_elements(Builder *builder, const Target *target, Inst *array, Inst *first, Inst *stride)
{
    Module *module = builder->module;
    const Type *type = first->type;
    const Constant *specialized = array->type->specialized_length;
    Inst *length =
        specialized ? ir_constant(module, specialized) : ir_integer(module, type, array->type->length);
    length = ir_convert(builder, type, length);

    /* A fragment shader of GLSL ES 1.00 may lack high precision. */
    bool is_short = !specialized && type == TYPE_OF_INT && array->type->length <= LONGEST_RELAXED;
    Inst *index = ir_local(builder, type, "i");
    index->flags = is_short ? INST_RELAXED : 0;
    ir_store(builder, index, first);
    Inst *loop = ir_emit(builder, ir_new_region(module, OP_LOOP, 1));
    Builder round = {module, loop->region->arms, builder->loc, index->flags};
    Inst *test = ir_if(&round, ir_binary(&round, OP_LT, TYPE_OF_BOOL, ir_load(&round, index), length));
    ir_leave(&(Builder){module, &test->region->arms[0], builder->loc}, test);
    ir_leave(&(Builder){module, &test->region->arms[1], builder->loc}, loop);
    Inst *subscript = ir_load(&round, index);
    zero_fill(&(Builder){module, round.body, round.loc}, target, ir_access(&round, array, &subscript, 1));
    ir_store(&round, index, ir_binary(&round, OP_ADD, type, ir_load(&round, index), stride));
    ir_jump(&round, OP_REPEAT, loop, NULL, 0);
}

static bool takes_loop(const Module *module, const Inst *place)
{
    const Type *type = place->type;
    if (type->kind != TYPE_ARRAY || type->specialized_length)
        return type->kind == TYPE_ARRAY;
    /* A fragment shader's outputs are few, and may only have constant subscripts. */
    if (module->execution.stage == SHALE_STAGE_FRAGMENT && ir_storage(place) == STORAGE_OUTPUT)
        return false;
    return type->length > LONGEST_WITHOUT_LOOP || type->element->holds & HOLDS_ARRAY;
}

void zero_fill(Builder *builder, const Target *target, Inst *place)
{
    Module *module = builder->module;
    const Type *type = place->type;
    if (type->kind <= TYPE_VECTOR || has_zero_constant(target, type)) {
        ir_store(builder, place, zero_value(builder, type));
    } else if (takes_loop(module, place)) {
        zero_fill_elements(builder, target, place, ir_zero(module, TYPE_OF_INT),
                           ir_integer(module, TYPE_OF_INT, 1));
    } else {
        for (uint32_t i = 0; i < type->length; i++)
            zero_fill(builder, target, ir_access_part(builder, place, i));
    }
}
