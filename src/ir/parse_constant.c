/* Parses numbers and constants. */
#include "ir/printer.h"
#include "ir/reader.h"

#include <math.h>

static bool is_hexadecimal(const char *text)
{
    return text[0] == '0' && text[1] == 'x';
}

/* Decimal or hexadecimal, with or without a `u`. */
static bool read_magnitude(const char *text, uint64_t *value)
{
    static const char digits[] = "0123456789abcdef";
    uint32_t base = is_hexadecimal(text) ? 16 : 10;
    const char *first = base == 16 ? text + 2 : text, *digit;
    *value = 0;
    for (text = first; (digit = memchr(digits, *text, base)); text++) {
        if (*value > (UINT64_MAX - (uint64_t)(digit - digits)) / base)
            return false;
        *value = *value * base + (uint64_t)(digit - digits);
    }
    return text > first && (!*text || strcmp(text, "u") == 0);
}

static bool read_integer(const char *text, uint32_t width, bool is_signed, uint64_t *bits)
{
    bool is_negative = is_signed && *text == '-';
    uint64_t most = (UINT64_MAX >> (64 - width + is_signed)) + is_negative;
    if (!read_magnitude(text + is_negative, bits) || *bits > most)
        return false;
    *bits = is_negative ? 0 - *bits : *bits;
    return true;
}

static bool read_float(Arena *arena, const char *text, Scalar scalar, uint64_t *bits)
{
    const char *digits = text + (*text == '-'), *end = digits + strlen(digits), *stop = end;
    double value = strcmp(digits, "inf") == 0 ? INFINITY
                   : strcmp(text, "nan") == 0 ? NAN
                                              : parse_float(arena, digits, end, scalar == SCALAR_F32, &stop);
    *bits = scalar_from_double(scalar, digits > text ? -value : value);
    return stop == end && end > digits;
}

static bool read_component(Arena *arena, const char *text, Scalar scalar, uint64_t *bits)
{
    if (scalar == SCALAR_BOOL) {
        *bits = strcmp(text, "true") == 0;
        return *bits || strcmp(text, "false") == 0;
    }
    /* Hexadecimal gives the bits, whatever the type. */
    if (is_hexadecimal(text))
        return read_integer(text, scalar_bits(scalar), false, bits);
    return scalar_in(scalar, SCALARS_FLOAT)
               ? read_float(arena, text, scalar, bits)
               : read_integer(text, scalar_bits(scalar), scalar_in(scalar, SCALARS_SIGNED), bits);
}

static uint64_t parse_component(Reader *reader, Scalar scalar)
{
    uint64_t bits;
    if (reader->next.kind != LEXEME_WORD || !read_component(reader->arena, reader->next.text, scalar, &bits))
        reader_expected(reader, format_string(reader->arena, "a value of type %s",
                                              spelling_at(scalar_spellings, scalar)));
    reader_advance(reader);
    return bits;
}

uint32_t reader_count(Reader *reader)
{
    return (uint32_t)parse_component(reader, SCALAR_U32);
}

/* The type of a word that is a constant by itself, or NULL. */
static const Type *literal_type(const Lexeme *word)
{
    if (word->kind != LEXEME_WORD)
        return NULL;
    const char *text = word->text + (*word->text == '-');
    if (spelling_index("true\0false\0", text) >= 0)
        return TYPE_OF_BOOL;
    if (!syntax_is_digit(*text))
        return spelling_index("inf\0nan\0", text) >= 0 ? TYPE_OF_FLOAT : NULL;
    if (!is_hexadecimal(text) && strpbrk(text, ".e"))
        return TYPE_OF_FLOAT;
    return strchr(text, 'u') ? TYPE_OF_UINT : TYPE_OF_INT;
}

/* One component stands for all. */
static const Constant *parse_components(Reader *reader, const Type *type)
{
    uint64_t bits[MOST_COMPONENTS] = {parse_component(reader, type->scalar)};
    bool is_repeated = reader->next.kind != ',';
    for (uint32_t i = 1; i < type->scalar_count; i++) {
        if (!is_repeated)
            reader_expect(reader, ',');
        bits[i] = is_repeated ? bits[0] : parse_component(reader, type->scalar);
    }
    return constant_numeric(reader->pool, type, bits);
}

static const Constant *parse_parts(Reader *reader, const Type *type)
{
    VEC(const Constant *) parts = {0};
    for (uint32_t i = 0; i < type->length; i++) {
        if (i)
            reader_expect(reader, ',');
        Loc loc = reader->next.loc;
        const Constant *part = reader_constant(reader);
        if (part->type != type_part(type, i) || constant_is_specialized(part))
            reader_fail(reader, loc, DIAG_TYPE_MISMATCH, "this part must be a known constant of type %s",
                        ir_type_text(reader->module, type_part(type, i)));
        vec_push(reader->arena, &parts, part);
    }
    return constant_aggregate(reader->pool, type, parts.items);
}

static const Constant *parse_typed_constant(Reader *reader)
{
    Loc loc = reader->next.loc;
    const Type *type = reader_type(reader);
    if (type->holds & (HOLDS_OPAQUE | HOLDS_UNSIZED))
        reader_fail(reader, loc, DIAG_TYPE, "there are no constants of type %s",
                    ir_type_text(reader->module, type));
    reader_expect(reader, '(');
    reader_enter(reader);
    const Constant *constant = reader->next.kind == ')' ? constant_zero(reader->pool, type)
                               : type_is_numeric(type)  ? parse_components(reader, type)
                                                        : parse_parts(reader, type);
    reader->depth--;
    reader_expect(reader, ')');
    return constant;
}

bool reader_is_at_constant(const Reader *reader)
{
    const Lexeme *next = &reader->next;
    return next->kind == '$' || next->kind == LEXEME_STRING || literal_type(next) ||
           reader_is_at_type(reader);
}

const Constant *reader_constant(Reader *reader)
{
    if (!reader_is_at_constant(reader))
        reader_expected(reader, "a constant");
    if (reader->next.kind == '$')
        return reader_look_up(reader, &reader->constants, '$');
    if (reader->next.kind == LEXEME_STRING) {
        Lexeme string = reader_advance(reader);
        return constant_string(reader->pool, string.text, string.length);
    }
    const Type *type = literal_type(&reader->next);
    if (!type)
        return parse_typed_constant(reader);
    uint64_t bits = parse_component(reader, type->scalar);
    return constant_numeric(reader->pool, type, &bits);
}
