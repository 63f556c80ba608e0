#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>

void text_append(Arena *arena, Text *text, const char *bytes, size_t length)
{
    if (!length)
        return;
    vec_reserve(arena, text, length);
    memcpy(text->items + text->count, bytes, length);
    text->count += (uint32_t)length;
}

void text_add(Arena *arena, Text *text, const char *string)
{
    text_append(arena, text, string, strlen(string));
}

void text_vprintf(Arena *arena, Text *text, const char *format, va_list args)
{
    va_list measuring;
    va_copy(measuring, args);
    int length = vsnprintf(NULL, 0, format, measuring);
    va_end(measuring);
    if (length <= 0)
        return;
    vec_reserve(arena, text, (size_t)length + 1);
    text->count += (uint32_t)vsnprintf(text->items + text->count, (size_t)length + 1, format, args);
}

void text_printf(Arena *arena, Text *text, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    text_vprintf(arena, text, format, args);
    va_end(args);
}

const char *text_string(Arena *arena, Text *text)
{
    vec_reserve(arena, text, 1);
    text->items[text->count] = 0;
    return text->items;
}

const char *format_string(Arena *arena, const char *format, ...)
{
    Text text = {0};
    va_list args;
    va_start(args, format);
    text_vprintf(arena, &text, format, args);
    va_end(args);
    return text_string(arena, &text);
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

void text_add_float(Arena *arena, Text *text, double value, bool is_single)
{
    char digits[40];
    for (int precision = is_single ? 6 : 15; precision <= 17; precision++) {
        (void)snprintf(digits, sizeof digits, "%.*g", precision, value);
        if (is_single ? strtof(digits, NULL) == (float)value : strtod(digits, NULL) == value)
            break;
    }
    /* Whatever else is there is the locale's decimal point, which may take several bytes. */
    for (const char *c = digits; *c; c++) {
        if (is_digit(*c) || strchr("e+-", *c))
            vec_push(arena, text, *c);
        else if (c > digits && is_digit(c[-1]))
            vec_push(arena, text, '.');
    }
}

static const char *parse_exponent(const char *c, const char *end, long *exponent)
{
    if (c == end || (*c | 0x20) != 'e')
        return c;
    const char *digit = c + 1;
    bool is_negative = digit < end && *digit == '-';
    digit += digit < end && (*digit == '-' || *digit == '+');
    if (digit == end || !is_digit(*digit))
        return c;
    long value = 0;
    for (; digit < end && is_digit(*digit); digit++)
        value = MIN(value * 10 + (*digit - '0'), 200000000);
    *exponent += is_negative ? -value : value;
    return digit;
}

/* Without a decimal point, strtod reads the same in every locale. */
static double parse_float_slowly(Arena *arena, const char *text, const char *end, long exponent,
                                 bool is_single)
{
    Text plain = {0};
    for (; text < end; text++)
        if (*text != '.')
            vec_push(arena, &plain, *text);
    text_printf(arena, &plain, "e%ld", exponent);
    const char *string = text_string(arena, &plain);
    return is_single ? strtof(string, NULL) : strtod(string, NULL);
}

double parse_float(Arena *arena, const char *text, const char *end, bool is_single, const char **stop)
{
    static const double powers[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11,
                                    1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
    const uint64_t exact = (uint64_t)1 << 53;
    uint64_t mantissa = 0;
    long exponent = 0;
    bool has_point = false;
    const char *c = text;
    for (; c < end && (is_digit(*c) || (*c == '.' && !has_point)); c++) {
        if (*c == '.') {
            has_point = true;
            continue;
        }
        mantissa = MIN(mantissa * 10 + (uint64_t)(*c - '0'), exact);
        exponent -= has_point;
    }
    if (c - text == has_point) {
        *stop = text;
        return 0;
    }
    *stop = parse_exponent(c, end, &exponent);

    /* Both factors are exact, so one operation rounds correctly. Rounding again to a float is right too,
     * unless the double lies exactly between two floats. */
    if (mantissa < exact && exponent > -(long)COUNT_OF(powers) && exponent < (long)COUNT_OF(powers)) {
        double value =
            exponent < 0 ? (double)mantissa / powers[-exponent] : (double)mantissa * powers[exponent];
        uint64_t bits;
        memcpy(&bits, &value, sizeof bits);
        if (!is_single)
            return value;
        if ((bits & 0x1fffffff) != 0x10000000)
            return (float)value;
    }
    return parse_float_slowly(arena, text, c, exponent, is_single);
}
