/* Spells constants. A float gets the fewest digits that read back as the same bits. */
#include "back/glsl/writer.h"

#include <math.h>

static void put_hexadecimal(Writer *w, uint64_t bits)
{
    put(w, "0x");
    int shift = 60;
    while (shift && !(bits >> shift))
        shift -= 4;
    for (; shift >= 0; shift -= 4)
        vec_push(w->arena, w->out, "0123456789abcdef"[bits >> shift & 15]);
}

/* The digits and the power of ten are both exact, so their quotient is what a correct parser reads as a
 * double. Rounding that to a float is right too, unless it lies exactly between two floats. */
static bool put_plain_decimal(Writer *w, double value, bool is_single)
{
    double power = 1;
    for (uint32_t places = 0; places <= 16 && value * power < 1e15; places++, power *= 10) {
        double digits = floor(value * power + 0.5), read = digits / power;
        uint64_t bits;
        memcpy(&bits, &read, sizeof bits);
        if (is_single ? (float)read != (float)value || (bits & 0x1fffffff) == 0x10000000 : read != value)
            continue;
        uint64_t unit = (uint64_t)power, fraction = (uint64_t)digits % unit;
        put_number(w, (uint64_t)digits / unit);
        put(w, ".");
        for (unit /= 10; unit > 1 && fraction < unit; unit /= 10)
            put(w, "0");
        put_number(w, fraction);
        return true;
    }
    return false;
}

static void put_nonfinite(Writer *w, Scalar scalar, uint64_t bits, double value)
{
    if (scalar == SCALAR_F64) {
        put(w, "packDouble2x32(uvec2(");
        put_hexadecimal(w, bits & UINT32_MAX);
        put(w, "u, ");
        put_hexadecimal(w, bits >> 32);
        put(w, "u))");
    } else if (version_has(w, CAN_BIT_ENCODING)) {
        put(w, "uintBitsToFloat(");
        put_hexadecimal(w, bits);
        put(w, "u)");
    } else {
        put(w, isnan(value) ? "(0.0 / 0.0)" : value < 0 ? "(-1.0 / 0.0)" : "(1.0 / 0.0)");
    }
}

static void put_float(Writer *w, Scalar scalar, double magnitude)
{
    bool is_single = scalar != SCALAR_F64;
    bool is_plain = magnitude == 0 || (magnitude >= 1e-5 && magnitude < 1e9);
    if (!is_plain || !put_plain_decimal(w, magnitude, is_single)) {
        uint32_t start = w->out->count;
        text_add_float(w->arena, w->out, magnitude, is_single);
        if (!strpbrk(text_string(w->arena, w->out) + start, ".e"))
            put(w, ".0");
    }
    put(w, is_single ? "" : "lf");
}

static void put_scalar(Writer *w, Scalar scalar, uint64_t bits, Binding least)
{
    bool is_float = scalar_in(scalar, SCALARS_FLOAT), is_wide = scalar_bits(scalar) == 64;
    double value = scalar_to_double(scalar, bits);
    if (scalar == SCALAR_BOOL) {
        put(w, bits ? "true" : "false");
    } else if (!isfinite(value)) {
        put_nonfinite(w, scalar, bits, value);
    } else if (scalar_in(scalar, SCALARS_UNSIGNED)) {
        /* Large ones are mostly masks. */
        (bits > 0xffffff ? put_hexadecimal : put_number)(w, bits);
        put(w, is_wide ? "ul" : "u");
    } else if (!is_float && bits == UINT64_MAX << (scalar_bits(scalar) - 1)) {
        put(w, is_wide ? "(-9223372036854775807l - 1l)" : "(-2147483647 - 1)");
    } else {
        bool is_negative = signbit(value), is_enclosed = is_negative && least > BINDS_PREFIX;
        put(w, is_enclosed ? "(-" : is_negative ? "-" : "");
        if (is_float)
            put_float(w, scalar, fabs(value));
        else
            put_number(w, is_negative ? 0 - bits : bits);
        put_format(w, "%s%s", is_wide && !is_float ? "l" : "", is_enclosed ? ")" : "");
    }
}

/* Whether a constructor makes it of its first component alone. */
static bool is_spread(const Constant *constant)
{
    const Type *type = constant->type;
    for (uint32_t i = 1; i < type->scalar_count; i++) {
        bool repeats = type->kind == TYPE_VECTOR || i / type->rows == i % type->rows;
        if (constant->bits[i] != (repeats ? constant->bits[0] : 0))
            return false;
    }
    return true;
}

void put_constant(Writer *w, const Constant *constant, Binding least)
{
    constant = constant_default(constant);
    const Type *type = constant->type;
    if (type->kind > TYPE_STRUCT || type->kind == TYPE_SCALAR) {
        names_of_type(w, type);
        if (type->kind == TYPE_SCALAR)
            put_scalar(w, type->scalar, constant->bits[0], least);
        return;
    }
    /* A constant shares its parts, and its text cannot. */
    enum { STEPS_PER_PART = 16 };
    spend_steps(w->module->context, w->loc, (uint64_t)MAX(type->length, 4) * STEPS_PER_PART);
    put_type(w, type);
    uint32_t count = type_is_aggregate(type) ? type->length : is_spread(constant) ? 1 : type->scalar_count;
    for (uint32_t i = 0; i < count; i++) {
        put(w, i ? ", " : "(");
        if (type_is_aggregate(type))
            put_constant(w, constant_part(w->module->pool, constant, i), BINDS_ASSIGNMENT);
        else
            put_scalar(w, type->scalar, constant->bits[i], BINDS_ASSIGNMENT);
    }
    put(w, ")");
}
