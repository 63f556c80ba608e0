/* The integers and floating-point numbers of the text format (6.3.1 and 6.3.2). */
#include "wasm/reader.h"

static _Noreturn void refuse_range(WatReader *r, const char *what)
{
    diag_fatal(r->module->context, wat_loc(r, r->token.at), DIAG_LITERAL, "'%.*s' is out of range for %s",
               (int)MIN(r->token.end - r->token.text, 60), r->token.text, what);
}

static bool take_minus(const char **c)
{
    bool is_negative = **c == '-';
    *c += is_negative || **c == '+';
    return is_negative;
}

static uint32_t take_base(const char **c)
{
    bool is_hex = (*c)[0] == '0' && (*c)[1] == 'x';
    *c += 2 * is_hex;
    return is_hex ? 16 : 10;
}

/* Steps over a digit, and over a `_` that stands between it and the next. */
static const char *next_digit(const char *c, uint32_t base)
{
    return c + 1 + (c[1] == '_' && wat_digit(c[2]) < base);
}

/* From `c` to the token's end, which it takes. */
static uint64_t read_magnitude(WatReader *r, const char *c, uint64_t largest, const char *what)
{
    uint32_t base = take_base(&c);
    const char *first = c;
    uint64_t value = 0, last_safe = base == 16 ? UINT64_MAX / 16 : UINT64_MAX / 10;
    bool overflows = false;
    for (uint32_t digit; (digit = wat_digit(*c)) < base; c = next_digit(c, base)) {
        overflows |= value > last_safe;
        value = value * base + digit;
        overflows |= value < digit;
    }
    if (c == first || c != r->token.end || r->token.kind != WAT_WORD)
        wat_expected(r, what);
    if (overflows || value > largest)
        refuse_range(r, what);
    wat_advance(r);
    return value;
}

uint32_t wat_read_unsigned(WatReader *r, size_t skipped, const char *what)
{
    return (uint32_t)read_magnitude(r, r->token.text + skipped, UINT32_MAX, what);
}

uint64_t wat_read_integer(WatReader *r, uint32_t size)
{
    static const char names[][7] = {"an i8", "an i16", "an i32", "", "an i64"};
    const char *c = r->token.text;
    bool is_negative = take_minus(&c);
    uint64_t all = UINT64_MAX >> (64 - 8 * size);
    uint64_t magnitude = read_magnitude(r, c, is_negative ? all / 2 + 1 : all, names[size / 2]);
    return is_negative ? 0 - magnitude : magnitude;
}

static const char *copy_digits(WatReader *r, const char *c, uint32_t base)
{
    for (; wat_digit(*c) < base; c = next_digit(c, base))
        r->digits.items[r->digits.count++] = *c;
    return c;
}

/* Copies the rest of the token to `digits` without underscores. False if it is no number. */
static bool copy_float(WatReader *r, const char *c, uint32_t base)
{
    Text *digits = &r->digits;
    digits->count = 0;
    vec_reserve(r->arena, digits, r->token.end - r->token.text + 1);
    if (wat_digit(*c) >= base)
        return false;
    c = copy_digits(r, c, base);
    if (*c == '.') {
        digits->items[digits->count++] = *c;
        c = copy_digits(r, c + 1, base);
    }
    if ((*c | 0x20) == (base == 16 ? 'p' : 'e')) {
        digits->items[digits->count++] = *c++;
        if (*c == '-' || *c == '+')
            digits->items[digits->count++] = *c++;
        if (wat_digit(*c) >= 10)
            return false;
        c = copy_digits(r, c, 10);
    }
    digits->items[digits->count] = 0;
    return c == r->token.end;
}

/* To the nearest, ties to even. What is too large gives the bits of infinity or more. */
static uint64_t hexadecimal_bits(const char *c, int64_t fraction_bits, int64_t bias)
{
    uint64_t significand = 0;
    int64_t exponent = 0, stated = 0;
    for (bool is_fraction = false; *c && (*c | 0x20) != 'p'; c++) {
        if (*c == '.') {
            is_fraction = true;
        } else if (significand >> 59) { /* Later digits only decide ties. */
            significand |= *c != '0';
            exponent += is_fraction ? 0 : 4;
        } else {
            significand = significand << 4 | wat_digit(*c);
            exponent -= is_fraction ? 4 : 0;
        }
    }
    if (!significand)
        return 0;
    c += *c != 0;
    bool is_negative = take_minus(&c);
    for (; *c; c++)
        stated = MIN(stated * 10 + (*c - '0'), (int64_t)1 << 40);
    exponent += is_negative ? -stated : stated;
    for (; !(significand >> 62); significand <<= 1)
        exponent--;

    int64_t field = exponent + 62 + bias, dropped = 62 - fraction_bits + MAX(1 - field, 0);
    if (field > 2 * bias || dropped > 63)
        return field > 0 ? UINT64_MAX : 0;
    significand += ((uint64_t)1 << (dropped - 1)) - 1 + (significand >> dropped & 1);
    /* The leading bit adds one to the exponent's field, and so does a carry. */
    return ((uint64_t)MAX(field - 1, 0) << fraction_bits) + (significand >> dropped);
}

static uint64_t decimal_bits(WatReader *r, bool is_single)
{
    const char *stop;
    union {
        double wide;
        float narrow;
        uint64_t wide_bits;
        uint32_t narrow_bits;
    } value = {parse_float(r->arena, r->digits.items, r->digits.items + r->digits.count, is_single, &stop)};
    if (!is_single)
        return value.wide_bits;
    float narrow = (float)value.wide;
    value.narrow = narrow;
    return value.narrow_bits;
}

uint64_t wat_read_float(WatReader *r, uint32_t size)
{
    const char *what = size == 4 ? "an f32" : "an f64", *c = r->token.text;
    uint32_t fraction_bits = size == 4 ? 23 : 52, bias = size == 4 ? 127 : 1023;
    uint64_t sign = (uint64_t)take_minus(&c) << (8 * size - 1), one = (uint64_t)1 << fraction_bits;
    uint64_t infinity = (2 * bias + 1) * one, bits;
    if (r->token.kind != WAT_WORD)
        wat_expected(r, what);
    if (memcmp(c, "nan:0x", 6) == 0) {
        if (c[6] == '0' && c + 6 + strspn(c + 6, "0_") == r->token.end)
            refuse_range(r, "a NaN's payload");
        return sign | infinity | read_magnitude(r, c + 4, one - 1, "a NaN's payload");
    }
    if (r->token.end == c + 3 && (memcmp(c, "inf", 3) == 0 || memcmp(c, "nan", 3) == 0)) {
        bits = infinity | (*c == 'n' ? one / 2 : 0);
    } else {
        uint32_t base = take_base(&c);
        if (!copy_float(r, c, base))
            wat_expected(r, what);
        bits =
            base == 16 ? hexadecimal_bits(r->digits.items, fraction_bits, bias) : decimal_bits(r, size == 4);
        if (bits >= infinity)
            refuse_range(r, what);
    }
    wat_advance(r);
    return sign | bits;
}
