/* For a target whose integers are signed and only have arithmetic. Remainders, and shifts and masks by
 * constants, become divisions and products. Unsigned integers become signed ones, which have the same bits;
 * where their sign would matter and may be set, the shader is refused. */
#include "passes/retype.h"
#include "passes/sign_bits.h"

enum { LARGEST_SHIFT = 30, UNSIGNED = 1 << SCALAR_U32 };

typedef struct Survey {
    bool has_unsigned, has_operations;
    const Inst *refused;
} Survey;

/* The value of a constant whose components are equal, or -1. */
static int64_t uniform_value(const Inst *value)
{
    const Constant *constant = ir_known(value);
    for (uint32_t i = 1; constant && i < value->type->rows; i++)
        if (constant->bits[i] != constant->bits[0])
            return -1;
    return constant && constant->bits[0] < 1u << LARGEST_SHIFT ? (int64_t)constant->bits[0] : -1;
}

/* Whether its bits are one run. */
static bool is_field(int64_t mask)
{
    return mask > 0 && is_power_of_two((uint64_t)(mask + (mask & -mask)));
}

static bool is_replaced(const Inst *inst)
{
    if (!type_is_of(inst->type, 1 << SCALAR_I32 | UNSIGNED))
        return false;
    if (inst->op == OP_AND)
        return is_field(uniform_value(inst->args[0])) || is_field(uniform_value(inst->args[1]));
    if (inst->op == OP_SHL || inst->op == OP_SHR)
        return uniform_value(inst->args[1]) >= 0 && uniform_value(inst->args[1]) <= LARGEST_SHIFT;
    return inst->op == OP_MOD || inst->op == OP_NOT;
}

static bool depends_on_sign(const Inst *inst)
{
    Op op = inst->op;
    return op == OP_DIV || op == OP_MOD || op == OP_SHR || (op >= OP_LT && op <= OP_GE) ||
           (op >= OP_MIN && op <= OP_CLAMP) || (op == OP_CONVERT && type_is_of(inst->type, SCALARS_FLOAT));
}

static bool is_same_when_signed(const Inst *inst)
{
    /* Their types are not theirs to change. */
    if (inst->op == OP_TEXEL || inst->op == OP_ARRAY_LENGTH)
        return false;
    for (uint32_t i = 0; depends_on_sign(inst) && i < inst->arg_count; i++)
        if (inst->args[i]->type->holds & UNSIGNED && may_have_sign_bit(inst->args[i]))
            return false;
    return inst->op <= OP_MUL || inst->op == OP_EQ || inst->op == OP_NE || is_replaced(inst) ||
           (depends_on_sign(inst) && inst->op != OP_SHR);
}

static bool has_unsigned(const Inst *inst)
{
    uint32_t holds = inst->type->holds;
    for (uint32_t i = 0; i < inst->arg_count; i++)
        holds |= inst->args[i]->type->holds;
    return holds & UNSIGNED;
}

static void look(void *user, Inst *inst)
{
    Survey *survey = user;
    survey->has_unsigned |= has_unsigned(inst);
    survey->has_operations |= is_replaced(inst);
}

static void check(void *user, Inst *inst)
{
    Survey *survey = user;
    if (!survey->refused && has_unsigned(inst) && !is_same_when_signed(inst))
        survey->refused = inst;
}

static Inst *apply(Builder *builder, Op op, Inst *left, int64_t right)
{
    if (right == 1)
        return left;
    return ir_binary(builder, op, left->type, left, ir_integer(builder->module, left->type, right));
}

/* Rounds down, and divides no negative number: for those it is ~(~value / divisor). */
static Inst *divide_down(Builder *builder, Inst *value, int64_t divisor, bool may_be_negative)
{
    const Type *type = value->type;
    if (!may_be_negative || divisor == 1)
        return apply(builder, OP_DIV, value, divisor);
    Inst *is_negative =
        ir_binary(builder, OP_LT, type_with_scalar(type, SCALAR_BOOL), value, ir_zero(builder->module, type));
    Inst *borrow = ir_unary(builder, OP_CONVERT, type, is_negative);
    Inst *sign = ir_binary(builder, OP_SUB, type, ir_integer(builder->module, type, 1),
                           apply(builder, OP_MUL, borrow, 2));
    Inst *magnitude = ir_binary(builder, OP_MUL, type, ir_binary(builder, OP_ADD, type, value, borrow), sign);
    Inst *quotient = ir_binary(builder, OP_MUL, type, apply(builder, OP_DIV, magnitude, divisor), sign);
    return ir_binary(builder, OP_SUB, type, quotient, borrow);
}

static Inst *keep_field(Builder *builder, Inst *value, int64_t mask, bool may_be_negative)
{
    int64_t low = mask & -mask, high = mask + low;
    Inst *from_low = apply(builder, OP_MUL, divide_down(builder, value, low, may_be_negative), low);
    Inst *from_high = apply(builder, OP_MUL, divide_down(builder, value, high, may_be_negative), high);
    return ir_binary(builder, OP_SUB, value->type, from_low, from_high);
}

static Inst *as_arithmetic(Builder *builder, const Inst *inst)
{
    const Type *type = inst->type;
    Inst *left = inst->args[0], *right = inst->args[inst->arg_count - 1];
    switch (inst->op) {
    case OP_NOT: return ir_binary(builder, OP_SUB, type, ir_integer(builder->module, type, -1), left);
    case OP_SHL: return apply(builder, OP_MUL, left, (int64_t)1 << uniform_value(right));
    case OP_SHR:
        return divide_down(builder, left, (int64_t)1 << uniform_value(right), may_have_sign_bit(left));
    case OP_AND:
        return is_field(uniform_value(right))
                   ? keep_field(builder, left, uniform_value(right), may_have_sign_bit(left))
                   : keep_field(builder, right, uniform_value(left), may_have_sign_bit(right));
    default: /* GLSL leaves the remainder undefined for negative operands. */
        return ir_binary(
            builder, OP_SUB, type, left,
            ir_binary(builder, OP_MUL, type, ir_binary(builder, OP_DIV, type, left, right), right));
    }
}

static Inst *rewrite(void *user, Builder *builder, Inst *inst)
{
    (void)user;
    if (inst->op == OP_CONVERT && inst->type == inst->args[0]->type)
        return inst->args[0];
    if (!is_replaced(inst))
        return inst;
    builder->flags &= (uint16_t)~INST_LOW; /* A divisor may be larger than any operand was. */
    Inst *value = as_arithmetic(builder, inst);
    if (value->op != OP_CONSTANT)
        value->mark |= inst->mark;
    return value;
}

static const Type *signed_type(const Type *type)
{
    return type_with_scalar(type, SCALAR_I32);
}

bool pass_lower_integers(Module *module, Job *job)
{
    Survey survey = {0};
    vec_each (i, &module->globals) {
        /* The writer has more to say about these. */
        if (module->globals.items[i]->global->storage == STORAGE_BUFFER ||
            !stage_in(module->execution.stage, IN_VERTEX | IN_FRAGMENT))
            return false;
        survey.has_unsigned |= has_unsigned(module->globals.items[i]);
    }
    ir_visit_module(module, look, &survey);
    if (!survey.has_unsigned && !survey.has_operations)
        return false;
    find_sign_bits(module);
    ir_visit_module(module, check, &survey);
    if (survey.refused) {
        refuse_feature(module, &job->target, survey.refused->loc,
                       depends_on_sign(survey.refused) ? "unsigned integers, and this one may not fit an int"
                                                       : "unsigned integers, which this operation needs",
                       HAS_INTEGER_OPERATIONS);
        return false;
    }
    retype_module(&(Retyper){module, UNSIGNED, signed_type});
    rewrite_module(module, rewrite, NULL);
    return true;
}
