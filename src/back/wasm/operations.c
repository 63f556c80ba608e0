/* Pure operations on whole values. Geometric and matrix functions take the same steps as the evaluator's. */
#include "back/wasm/formula.h"

/* A scalar, a vector or a matrix. */
typedef struct Matrix {
    const Value *at; /* By column, then row. */
    uint32_t columns, rows;
} Matrix;

static Value sum_of_products(Lanes *w, const Value *a, uint32_t stride, const Value *b, uint32_t count)
{
    Value sum = mul(w, a[0], b[0]);
    for (size_t i = 1; i < count; i++)
        sum = add(w, sum, mul(w, a[i * stride], b[i]));
    return sum;
}

static Value dot(Lanes *w, Matrix a, Matrix b)
{
    return sum_of_products(w, a.at, 1, b.at, a.rows);
}

static Value length(Lanes *w, Matrix v)
{
    return v.rows == 1 ? op1(w, OP_ABS, v.at[0]) : op1(w, OP_SQRT, dot(w, v, v));
}

static Value distance(Lanes *w, Matrix a, Matrix b)
{
    Value difference[4] = {0};
    for (uint32_t i = 0; i < a.rows; i++)
        difference[i] = sub(w, a.at[i], b.at[i]);
    return length(w, (Matrix){difference, 1, a.rows});
}

/* The determinant of what is left without the columns and rows whose bits are set. */
static Value minor_of(Lanes *w, Matrix m, uint32_t columns, uint32_t rows)
{
    uint32_t column = 0, term_count = 0;
    while (columns >> column & 1)
        column++;
    columns |= 1u << column;
    Value sum = NULL;
    for (uint32_t row = 0; row < m.rows; row++) {
        if (rows >> row & 1)
            continue;
        Value term = m.at[column * m.rows + row];
        if (columns + 1 != 1u << m.columns)
            term = mul(w, term, minor_of(w, m, columns, rows | 1u << row));
        sum = sum ? op2(w, term_count % 2 ? OP_SUB : OP_ADD, sum, term) : term;
        term_count++;
    }
    return sum;
}

/* What all components of the result need. */
static Value common_part(Lanes *w, Op op, const Matrix *args)
{
    switch (op) {
    case OP_LENGTH:
    case OP_NORMALIZE: return length(w, args[0]);
    case OP_DISTANCE: return distance(w, args[0], args[1]);
    case OP_DOT:
    case OP_REFLECT:
    case OP_REFRACT: return dot(w, args[0], args[1]);
    case OP_FACEFORWARD: return dot(w, args[1], args[2]);
    case OP_DETERMINANT:
    case OP_INVERSE: return minor_of(w, args[0], 0, 0);
    default: return NULL;
    }
}

static Value geometric(Lanes *w, Op op, const Matrix *args, Value common, uint32_t column, uint32_t row)
{
    const Value *a = args[0].at, *b = args[1].at;
    size_t rows = args[0].rows, next = (row + 1) % 3, last = (row + 2) % 3;
    switch (op) {
    case OP_MATMUL:
        return args[0].columns == 1 ? sum_of_products(w, a, 1, b + row * rows, args[0].rows)
                                    : sum_of_products(w, a + row, args[0].rows,
                                                      b + (size_t)column * args[1].rows, args[1].rows);
    case OP_CROSS: return formula(w, "a * b - c * d", a[next], b[last], b[next], a[last]);
    case OP_NORMALIZE: return op2(w, OP_DIV, a[row], common);
    case OP_FACEFORWARD: return formula(w, "b < 0 ? a : -a", a[row], common);
    case OP_REFLECT: return formula(w, "a - b * (2 * c)", a[row], b[row], common);
    case OP_REFRACT:
        return formula(w, "k = 1 - d * d * (1 - c * c); k < 0 ? 0 : a * d - b * (d * c + sqrt(k))", a[row],
                       b[row], common, converted(w, args[2].at[0], common->scalar));
    case OP_OUTER_PRODUCT: return mul(w, a[row], b[column]);
    case OP_TRANSPOSE: return a[row * rows + column];
    case OP_INVERSE:
        return formula(w, (column + row) % 2 ? "a / -b" : "a / b",
                       minor_of(w, args[0], 1u << row, 1u << column), common);
    default: return common;
    }
}

/* From OP_PACK_UNORM2 to OP_UNPACK_HALF2. In the formulas b is the largest field. */
static void pack_or_unpack(Lanes *w, Op op, const Value *operand, Value *out)
{
    enum { UNORM2, SNORM2, UNORM4, SNORM4, HALF2, ENCODING_COUNT };
    uint32_t format = (op - OP_PACK_UNORM2) % ENCODING_COUNT,
             width = format == UNORM4 || format == SNORM4 ? 8 : 16;
    bool is_signed = format == SNORM2 || format == SNORM4;
    Value largest = of_float(w, (float)((1 << (width - is_signed)) - 1)), count = of_uint(w, width);
    out[0] = of_uint(w, 0);
    for (uint32_t i = 0; i < 32 / width; i++) {
        Value offset = of_uint(w, i * width), field;
        if (op >= OP_UNPACK_UNORM2) {
            field = formula(w, is_signed ? "bit_extract(i32(a), b, c)" : "i32(a >> b & (1 << c) - 1)",
                            operand[0], offset, count);
            out[i] = format == HALF2
                         ? converted(w, half_to_float(w, field), SCALAR_F32)
                         : formula(w, is_signed ? "max(f32(a) / b, -1)" : "f32(a) / b", field, largest);
            continue;
        }
        /* Adding 1.5 * 2^23 rounds to an integer, which is then in the low bits. */
        field = format == HALF2 ? float_to_half(w, converted(w, operand[i], SCALAR_F16))
                                : formula(w, "bits(clamp(a, c, 1) * b + 12582912)", operand[i], largest,
                                          of_float(w, is_signed ? -1.0f : 0));
        out[0] = formula(w, "a | (b & (1 << d) - 1) << c", out[0], field, offset, count);
    }
}

/* The first component has the lowest bits. */
static Value bitcast(Lanes *w, const Value *from, Scalar scalar, uint32_t index)
{
    uint32_t from_width = scalar_bits(from[0]->scalar), width = scalar_bits(scalar), start = index * width;
    if (width == from_width)
        return reinterpreted(w, from[index], scalar);
    Value bits = of_bits(w, unsigned_of(scalar), 0);
    for (uint32_t filled = 0; filled < width; filled += from_width) {
        Value part =
            formula(w, "bits(a) >> b", from[(start + filled) / from_width], of_uint(w, start % from_width));
        bits = formula(w, "a | b << c", bits, converted(w, part, bits->scalar), of_uint(w, filled));
    }
    return reinterpreted(w, bits, scalar);
}

/* Only the last addition saturates (SPV_KHR_integer_dot_product). */
static Value integer_dot(Lanes *w, const Inst *inst, const Matrix *args)
{
    Scalar scalar = inst->type->scalar;
    bool is_packed = args[0].rows == 1;
    uint32_t count = is_packed ? 4 : args[0].rows;
    Value factors[2][4];
    for (uint32_t side = 0; side < 2; side++)
        for (uint32_t i = 0; i < count; i++)
            factors[side][i] =
                converted(w,
                          is_packed ? formula(w, "bit_extract(a, b, 8)", args[side].at[0], of_uint(w, 8 * i))
                                    : args[side].at[i],
                          scalar);
    Value sum = sum_of_products(w, factors[0], 1, factors[1], count);
    if (inst->arg_count == 2)
        return sum;
    return formula(w,
                   scalar_in(scalar, SCALARS_SIGNED)
                       ? "s = a + b; ((s ^ a) & (s ^ b)) < 0 ? a >> width - 1 ^ ~(1 << width - 1) : s"
                       : "a + b < a ? -1 : a + b",
                   sum, args[2].at[0]);
}

static Value any_or_all(Lanes *w, Op op, Matrix vector)
{
    Value result = vector.at[0];
    for (uint32_t i = 1; i < vector.rows; i++)
        result = op2(w, op == OP_ANY ? OP_OR : OP_AND, result, vector.at[i]);
    return result;
}

static Value one_component(Lanes *w, const Inst *inst, const Matrix *args, Value common, uint32_t i)
{
    Op op = inst->op;
    const Type *type = inst->type;
    if (op >= OP_MODF && op <= OP_MUL_EXTENDED) {
        uint32_t member = i / args[0].rows, row = i % args[0].rows;
        Value value =
            pair_member(w, op, member, args[0].at[row], inst->arg_count > 1 ? args[1].at[row] : NULL);
        return converted(w, value, type_part(type, member)->scalar);
    }
    if (op == OP_ANY || op == OP_ALL)
        return any_or_all(w, op, args[0]);
    if (op == OP_BITCAST)
        return bitcast(w, args[0].at, type->scalar, i);
    if (op == OP_INTEGER_DOT)
        return integer_dot(w, inst, args);
    if (op == OP_MATMUL || op >= OP_LENGTH)
        return geometric(w, op, args, common, i / type->rows, i % type->rows);
    Value operands[FORMULA_OPERANDS];
    for (uint32_t j = 0; j < inst->arg_count; j++) /* A scalar serves every component. */
        operands[j] = args[j].at[args[j].rows == 1 ? 0 : i];
    return apply(w, op == OP_SCALE ? OP_MUL : op, type->scalar, operands, inst->arg_count);
}

void translate_operation(Lanes *w, const Inst *inst, Value *out)
{
    Op op = inst->op;
    if (op >= OP_DDX) {
        translate_across_lanes(w, inst, out);
        return;
    }
    Matrix args[FORMULA_OPERANDS] = {0};
    for (uint32_t i = 0; i < inst->arg_count; i++)
        args[i] =
            (Matrix){components(w, inst->args[i]), inst->args[i]->type->columns, inst->args[i]->type->rows};
    if (op >= OP_PACK_UNORM2 && op <= OP_UNPACK_HALF2) {
        pack_or_unpack(w, op, args[0].at, out);
        return;
    }
    Value common = common_part(w, op, args);
    for (uint32_t i = 0; i < inst->type->scalar_count; i++)
        out[i] = one_component(w, inst, args, common, i);
}
