/* The values of numbers and strings (GLSL 4.60, 4.1.3 and 4.1.4). */
#include "front/glsl/checker.h"

typedef struct Suffix {
    char text[3]; /* In lower case. */
    Scalar scalar;
    Feature feature;
} Suffix;

static const Suffix integer_suffixes[] = {
    {"", SCALAR_I32, F_CORE},    {"u", SCALAR_U32, F_UNSIGNED}, {"l", SCALAR_I64, F_INT64},
    {"ul", SCALAR_U64, F_INT64}, {"s", SCALAR_I16, F_INT16},    {"us", SCALAR_U16, F_INT16},
};
static const Suffix float_suffixes[] = {{"", SCALAR_F32, F_CORE},
                                        {"f", SCALAR_F32, F_FLOAT_SUFFIX},
                                        {"lf", SCALAR_F64, F_DOUBLE},
                                        {"hf", SCALAR_F16, F_FLOAT16}};

static const Suffix *find_suffix(const Suffix *suffixes, size_t count, const char *text, const char *end)
{
    char lower[3] = {0};
    if (end - text > 2)
        return NULL;
    for (int i = 0; i < end - text; i++)
        lower[i] = (char)(text[i] | 0x20);
    for (size_t i = 0; i < count; i++)
        if (memcmp(suffixes[i].text, lower, sizeof lower) == 0)
            return &suffixes[i];
    return NULL;
}

static Expr *literal(Checker *c, const Token *token, const Suffix *suffix, uint64_t bits)
{
    if (!c->has[suffix->feature]) {
        require(c, suffix->feature, token->loc, format_string(c->arena, "the suffix '%s'", suffix->text));
        return failed(c, token->loc);
    }
    return expr_value(c->arena, constant_numeric(c->pool, type_scalar(suffix->scalar), &bits), token->loc);
}

Expr *int_expr(Checker *c, int64_t value, Loc loc)
{
    return expr_value(c->arena, constant_integer(c->pool, TYPE_OF_INT, value), loc);
}

static bool is_float_spelling(const char *text, const char *end)
{
    while (text < end && *text >= '0' && *text <= '9')
        text++;
    return text < end && (*text == '.' || (*text | 0x20) == 'e');
}

Expr *check_number(Checker *c, const Token *token)
{
    const char *end = token->text + token->length;
    if (is_float_spelling(token->text, end)) {
        const char *stop;
        double value = parse_float(c->arena, token->text, end, true, &stop);
        const Suffix *suffix = find_suffix(float_suffixes, COUNT_OF(float_suffixes), stop, end);
        if (suffix && suffix->scalar != SCALAR_F32)
            value = parse_float(c->arena, token->text, end, false, &stop);
        if (suffix)
            return literal(c, token, suffix, scalar_from_double(suffix->scalar, value));
    } else {
        IntegerLiteral integer = token_integer(token, false);
        const Suffix *suffix = find_suffix(integer_suffixes, COUNT_OF(integer_suffixes), integer.suffix, end);
        uint32_t bits = suffix ? scalar_bits(suffix->scalar) : 0;
        if (suffix && (integer.overflows || (bits < 64 && integer.value >> bits))) {
            /* Before GLSL 1.30 and ES 3.00 the value is only undefined. */
            if (!c->has[F_VERSION_130] && suffix->scalar == SCALAR_I32) {
                diag_warning(c->context, token->loc, DIAG_LITERAL, "'%.*s' does not fit in 32 bits",
                             token->length, token->text);
                return literal(c, token, suffix, INT32_MAX);
            }
            error_at(c, token->loc, DIAG_LITERAL, "'%.*s' does not fit in %u bits", token->length,
                     token->text, bits);
            return expr_error(c->arena, type_scalar(suffix->scalar), token->loc);
        }
        if (suffix)
            return literal(c, token, suffix, integer.value);
    }
    return fail_at(c, token->loc, DIAG_LITERAL, "'%.*s' is not a valid number", token->length, token->text);
}

/* Only debugPrintfEXT takes one. */
Expr *parse_string(Checker *c)
{
    Expr *string = parser_parse_string(&c->parser);
    return require(c, F_EXT_debug_printf, string->loc, "a string") ? string : failed(c, string->loc);
}
