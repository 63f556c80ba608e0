/* The values of numbers and strings (HLSL specification, Lex.Literal). */
#include "front/hlsl/grammar.h"

#include <math.h>

typedef struct Suffix {
    char text[4]; /* In lower case. */
    uint8_t element;
} Suffix;

static const Suffix integer_suffixes[] = {
    {"", ELEMENT_LITERAL_INT}, {"u", ELEMENT_UINT},    {"l", ELEMENT_INT64},    {"ll", ELEMENT_INT64},
    {"ul", ELEMENT_UINT64},    {"lu", ELEMENT_UINT64}, {"ull", ELEMENT_UINT64}, {"llu", ELEMENT_UINT64}};
static const Suffix float_suffixes[] = {
    {"", ELEMENT_LITERAL_FLOAT}, {"f", ELEMENT_FLOAT},   {"h", ELEMENT_HALF},    {"l", ELEMENT_DOUBLE},
    {"f16", ELEMENT_HALF},       {"f32", ELEMENT_FLOAT}, {"f64", ELEMENT_DOUBLE}};

static const Suffix *find_suffix(Hlsl *h, const Suffix *suffixes, size_t count, const char *text,
                                 const char *end)
{
    const char *suffix = text == end ? "" : arena_string(h->arena, text, (size_t)(end - text));
    for (size_t i = 0; i < count; i++)
        if (hlsl_equals_in_any_case(suffix, suffixes[i].text))
            return &suffixes[i];
    return NULL;
}

static Value *literal(Hlsl *h, Element element, uint64_t bits, Loc loc)
{
    const HlslType *type = hlsl_scalar(h, element);
    return hlsl_value(h, expr_value(h->arena, constant_numeric(h->pool, type->core, &bits), loc), type);
}

static Value *invalid(Hlsl *h, const Token *token)
{
    return hlsl_fail(h, token->loc, DIAG_LITERAL, "'%.*s' is not a valid number", token->length, token->text);
}

static Value *float_literal(Hlsl *h, const Token *token, const char *end)
{
    double number;
    const char *stop = token_hexadecimal_float(token, &number);
    bool is_decimal = !stop;
    if (is_decimal)
        number = parse_float(h->arena, token->text, end, false, &stop);
    if (end - stop >= 4 && memcmp(stop, "#INF", 4) == 0) {
        number = INFINITY;
        stop += 4;
    }
    const Suffix *suffix = find_suffix(h, float_suffixes, COUNT_OF(float_suffixes), stop, end);
    if (!suffix)
        return invalid(h, token);
    Scalar scalar = hlsl_scalar(h, suffix->element)->core->scalar;
    if (scalar == SCALAR_F32 && is_decimal && !isinf(number))
        number = parse_float(h->arena, token->text, end, true, &stop);
    return literal(h, suffix->element, scalar_from_double(scalar, number), token->loc);
}

static Value *integer_literal(Hlsl *h, const Token *token, const char *end)
{
    IntegerLiteral integer = token_integer(token, !h->is_fxc);
    const Suffix *suffix = find_suffix(h, integer_suffixes, COUNT_OF(integer_suffixes), integer.suffix, end);
    if (!suffix)
        return invalid(h, token);
    if (integer.overflows && !h->is_fxc)
        return hlsl_fail(h, token->loc, DIAG_LITERAL, "'%.*s' does not fit in 64 bits", token->length,
                         token->text);
    Element element = suffix->element;
    if (h->is_fxc && element == ELEMENT_LITERAL_INT)
        integer.value = (uint64_t)(int64_t)(int32_t)(uint32_t)integer.value;
    else if (h->is_fxc && element >= ELEMENT_INT64)
        element = element == ELEMENT_INT64 ? ELEMENT_INT : ELEMENT_UINT;
    else if (!h->is_fxc && integer.value > (element == ELEMENT_UINT ? UINT32_MAX : INT64_MAX))
        element = ELEMENT_UINT64;
    return literal(h, element, integer.value, token->loc);
}

Value *hlsl_parse_number(Hlsl *h)
{
    const Token *token = h->token++;
    const char *text = token->text, *end = text + token->length;
    if (*text == '\'')
        return literal(h, ELEMENT_INT, token_integer(token, !h->is_fxc).value, token->loc);
    /* The swizzle of `1.xxx` is part of the token. */
    const char *dot = end - 1;
    while (dot > text && strchr("xyzwrgba", *dot))
        dot--;
    bool is_swizzled = *dot == '.' && dot + 1 < end;
    const char *stop = is_swizzled ? dot : end, *after_digits = text;
    while (after_digits < stop && *after_digits >= '0' && *after_digits <= '9')
        after_digits++;
    bool is_float =
        after_digits < stop &&
        (*after_digits == '.' || (*after_digits | 0x20) == 'e' ||
         (h->is_fxc ? (*after_digits | 0x20) == 'f' : token_hexadecimal_float(token, &(double){0}) != NULL));
    Value *value = is_float ? float_literal(h, token, stop) : integer_literal(h, token, stop);
    if (!is_swizzled)
        return value;
    Token name = {TOKEN_NAME, .loc = token->loc,
                  .name = intern(h->context, dot + 1, (size_t)(end - dot - 1))};
    return hlsl_select_name(h, value, &name);
}

Value *hlsl_parse_string(Hlsl *h)
{
    return hlsl_value(h, parser_parse_string(&h->parser), &hlsl_string_type);
}
