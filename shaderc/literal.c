#include "literal.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool read_integer(const char *digits, bool is_negative, bool is_hex, NumberType type, uint64_t *bits)
{
    char *end;
    errno = 0;
    uint64_t value = strtoull(digits, &end, is_hex ? 16 : 10), sign = (uint64_t)1 << (type.width - 1);
    /* Hexadecimal digits give the bits, whatever the sign that they mean. */
    bool gives_bits = !type.is_signed || (is_hex && !is_negative);
    if (errno || *end || value > (gives_bits ? sign * 2 - 1 : sign - !is_negative))
        return false;
    *bits = is_negative ? 0 - value : type.is_signed ? (value ^ sign) - sign : value;
    return type.is_signed || !is_negative;
}

/* Rounds toward zero, as spirv-as does for 16 bits. Wider values have been rounded already. */
static uint64_t float_bits(double value, int fraction_bits, int bias)
{
    int exponent = value == 0 || ilogb(value) < 1 - bias ? 1 - bias : ilogb(value);
    return ((uint64_t)(exponent + bias - 1) << fraction_bits) +
           (uint64_t)scalbn(value, fraction_bits - exponent);
}

static bool read_float(const char *text, bool is_hex, uint32_t width, uint64_t *bits)
{
    int fraction_bits = width == 16   ? 10
                        : width == 32 ? 23
                                      : 52,
        bias = (1 << (width - fraction_bits - 2)) - 1;
    const char *digits = is_hex ? "0123456789abcdefABCDEF" : "0123456789";
    size_t whole = is_hex ? 2 + strspn(text + 2, digits) : strspn(text, digits);
    const char *fraction = text + whole + (text[whole] == '.'), *rest = fraction + strspn(fraction, digits);
    char *end = (char *)rest, plain[256];
    long exponent = (*rest | 0x20) == (is_hex ? 'p' : 'e') && rest[1] ? strtol(rest + 1, &end, 10) : 0;
    if (*end || exponent < -100000 || exponent > 100000 || (size_t)(rest - text) > sizeof plain - 16)
        return false;
    /* One past the largest exponent spells an infinity or a NaN. */
    bool is_special = is_hex && exponent == bias + 1;
    /* Without its point, the text is read alike in every locale. */
    (void)snprintf(plain, sizeof plain, "%.*s%.*s%c%ld", (int)whole, text, (int)(rest - fraction), fraction,
                   is_hex ? 'p' : 'e', exponent - is_special - (long)(rest - fraction) * (is_hex ? 4 : 1));
    double value = width == 64 ? strtod(plain, &end) : strtof(plain, &end);
    if (*end || value >= scalbn(2, bias))
        return false;
    *bits = float_bits(value, fraction_bits, bias) + ((uint64_t)is_special << fraction_bits);
    return true;
}

bool shale_read_literal(const char *text, NumberType type, uint64_t *bits)
{
    bool is_negative = *text == '-';
    text += is_negative || *text == '+';
    bool is_hex = text[0] == '0' && (text[1] | 0x20) == 'x';
    if (!type.width || type.width > 64 || !*text ||
        !strchr(type.is_float ? ".0123456789" : "0123456789", *text))
        return false;
    if (!type.is_float)
        return read_integer(text, is_negative, is_hex, type, bits);
    if ((type.width != 16 && type.width != 32 && type.width != 64) ||
        !read_float(text, is_hex, type.width, bits))
        return false;
    *bits |= (uint64_t)is_negative << (type.width - 1);
    return true;
}
