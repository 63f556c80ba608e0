#include "back/spirv/number_text.h"

#include "back/spirv/grammar.h"

#include <inttypes.h>
#include <math.h>

static void add_hex_float(Arena *arena, Text *text, uint64_t fraction, int fraction_bits, int exponent)
{
    text_add(arena, text, fraction ? "0x1." : "0x1");
    for (uint64_t rest = fraction << (64 - fraction_bits); rest; rest <<= 4)
        vec_push(arena, text, "0123456789abcdef"[rest >> 60]);
    text_printf(arena, text, "p%+d", exponent);
}

/* Infinities and NaNs have no decimal form, and spirv-as does not read every subnormal's. */
static void add_float(Arena *arena, Text *text, uint64_t bits, uint32_t width)
{
    int fraction_bits = width == 16 ? 10 : width == 32 ? 23 : 52;
    int bias = width == 16 ? 15 : width == 32 ? 127 : 1023;
    uint64_t one = (uint64_t)1 << fraction_bits, fraction = bits & (one - 1);
    int exponent = (int)(bits >> fraction_bits & (uint64_t)(2 * bias + 1)) - bias;

    if (bits >> (width - 1) & 1)
        vec_push(arena, text, '-');
    if (exponent > bias) {
        add_hex_float(arena, text, fraction, fraction_bits, exponent);
    } else if (exponent > -bias) {
        text_add_float(arena, text, ldexp((double)(one | fraction), exponent - fraction_bits), width < 64);
    } else if (fraction) {
        for (exponent++; fraction < one; exponent--)
            fraction <<= 1;
        add_hex_float(arena, text, fraction - one, fraction_bits, exponent);
    } else {
        vec_push(arena, text, '0');
    }
}

uint32_t spirv_add_number(Arena *arena, Text *text, const uint32_t *type, const uint32_t *literal)
{
    uint32_t width = type[2];
    uint64_t bits = width > 32 ? literal[0] | (uint64_t)literal[1] << 32 : literal[0];
    if ((type[0] & SpvOpCodeMask) == SpvOpTypeFloat)
        add_float(arena, text, bits, width);
    else if (type[3]) /* Signed; a narrow literal is sign-extended to its word. */
        text_printf(arena, text, "%" PRId64, width > 32 ? (int64_t)bits : (int32_t)bits);
    else
        text_printf(arena, text, "%" PRIu64, bits);
    return width > 32 ? 2 : 1;
}
