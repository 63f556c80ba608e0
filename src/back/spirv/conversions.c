/* Conversions between scalar types, in functions and in specialization constants. */
#include "back/spirv/writer.h"

static Id emit_unary(Writer *w, SpvOp opcode, const Type *type, Id value)
{
    return emit_value(w, opcode, type_id(w, type), &value, 1);
}

static Id emit_binary(Writer *w, SpvOp opcode, const Type *type, Id left, Id right)
{
    return emit_value(w, opcode, type_id(w, type), WORDS(left, right));
}

/* Specialization constants have no casts of their bits; adding zero does the same. */
static Id change_sign(Writer *w, const Type *type, Id value)
{
    need_arithmetic(w, type);
    if (w->in_constant)
        return emit_binary(w, SpvOpIAdd, type, value, integer_id(w, type, 0));
    return emit_unary(w, SpvOpBitcast, type, value);
}

/* UConvert only gives unsigned types, and specialization constants lack it before SPIR-V 1.4. */
static Id convert_integer(Writer *w, const Type *type, const Type *from, Id value)
{
    uint32_t from_bits = scalar_bits(from->scalar), bits = scalar_bits(type->scalar);
    bool from_unsigned = type_is_of(from, SCALARS_UNSIGNED);
    if (from_bits == bits)
        return change_sign(w, type, value);
    if (from_unsigned && type_is_of(type, SCALARS_UNSIGNED) && !w->in_constant)
        return emit_unary(w, SpvOpUConvert, type, value);
    if (!from_unsigned || bits < from_bits)
        return emit_unary(w, SpvOpSConvert, type, value);

    /* What is left extends with zeros. */
    if (w->in_constant) {
        Id extended = emit_unary(w, SpvOpSConvert, type, value);
        return emit_binary(w, SpvOpBitwiseAnd, type, extended,
                           integer_id(w, type, ((int64_t)1 << from_bits) - 1));
    }
    const Type *without_sign = type_with_scalar(type, type->scalar + (SCALAR_U32 - SCALAR_I32));
    return change_sign(w, type, emit_unary(w, SpvOpUConvert, without_sign, value));
}

Id write_conversion(Writer *w, const Type *type, const Type *from, Id value)
{
    bool from_float = type_is_of(from, SCALARS_FLOAT), to_float = type_is_of(type, SCALARS_FLOAT);
    if (type == from)
        return value;
    if (type_is_of(from, SCALARS_BOOL)) {
        Id one = integer_id(w, type, 1), zero = integer_id(w, type, 0);
        return emit_value(w, SpvOpSelect, type_id(w, type), WORDS(value, one, zero));
    }
    if (type_is_of(type, SCALARS_BOOL))
        return emit_binary(w, from_float ? SpvOpFUnordNotEqual : SpvOpINotEqual, type, value,
                           integer_id(w, from, 0));
    if (from_float == to_float)
        return to_float ? emit_unary(w, SpvOpFConvert, type, value) : convert_integer(w, type, from, value);

    /* The storage capabilities only allow a change of width. */
    need_arithmetic(w, from);
    need_arithmetic(w, type);
    if (to_float)
        return emit_unary(w, type_is_of(from, SCALARS_SIGNED) ? SpvOpConvertSToF : SpvOpConvertUToF, type,
                          value);
    return emit_unary(w, type_is_of(type, SCALARS_SIGNED) ? SpvOpConvertFToS : SpvOpConvertFToU, type, value);
}
