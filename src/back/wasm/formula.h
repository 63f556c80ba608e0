/* Formulas over Values, and what else the files for pure operations share. */
#ifndef SHALE_BACK_WASM_FORMULA_H
#define SHALE_BACK_WASM_FORMULA_H

#include "back/wasm/value.h"

/* The value of `text`, an expression as in C, with up to four operands that it calls a, b, c and d.
 *
 *     formula(w, "t = clamp(a, 0, 1); t * t * (3 - 2 * t)", x)
 *
 *   x = ...;         names a value, by one letter
 *   ?: | ^ & == != < <= > >= << >> + - * / - ~
 *                    bind as in C. The logical ones also take booleans, and the bits of floats
 *   2, 0.5, inf, nan have the type of the other operand, or else that of a; `width` is the size of that type
 *   0x7f800000       likewise, but gives the bits
 *   floor(x), ...    the operations of core/ops.h that go by component; those that count bits give an i32
 *   i32(x), ...      conversions; a right operand gets the type of the left, unless it is a shift's
 *   bits(x)          the same bits as an unsigned integer
 *   float(x)         the same bits as a float
 *   at_least(x, y)   like max, but a NaN in x stays; and at_most likewise
 *   poly(x, 1, 2)    1 + 2 * x, and so on for more coefficients
 */
#define formula(w, text, ...) FORMULA_OF_FOUR(w, text, __VA_ARGS__, NULL, NULL, NULL, NULL)
#define FORMULA_OF_FOUR(w, text, a, b, c, d, ...) evaluate_formula(w, text, a, b, c, d)
enum { FORMULA_OPERANDS = 4 };
Value evaluate_formula(Lanes *w, const char *text, Value a, Value b, Value c, Value d);

/* The same bits as another type of the same size. */
Value reinterpreted(Lanes *w, Value value, Scalar scalar);
/* Between an f16 and its bits, which are the low 16 of a u32. */
Value half_to_float(Lanes *w, Value bits);
Value float_to_half(Lanes *w, Value half);
/* OP_MIN or OP_MAX of floats in one instruction. If either is a NaN, it gives `x`. */
Value bounded(Lanes *w, Op op, Value x, Value limit);

static inline Scalar unsigned_of(Scalar scalar)
{
    uint32_t width = scalar_bits(scalar);
    return width == 8 ? SCALAR_U8 : width == 16 ? SCALAR_U16 : width == 32 ? SCALAR_U32 : SCALAR_U64;
}

/* The operations that are no single instruction. NULL for the others. */
Value float_function(Lanes *w, Op op, const Value args[FORMULA_OPERANDS]);
Value integer_function(Lanes *w, Op op, const Value args[FORMULA_OPERANDS]);
/* Member 0 or 1 of what an operation from OP_MODF to OP_MUL_EXTENDED gives. */
Value pair_member(Lanes *w, Op op, uint32_t member, Value a, Value b);
/* The derivatives, and from OP_ELECT to OP_QUAD_ANY. */
void translate_across_lanes(Lanes *w, const Inst *inst, Value *out);

#endif
