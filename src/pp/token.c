/* The spelling and value of a token. */
#include "pp/lex.h"

#include <math.h>

#define TOKEN_TEXT(id, text) [TOKEN_##id] = text,
static const char punctuator_texts[TOKEN_KIND_COUNT][4] = {PUNCTUATORS(TOKEN_TEXT)};
#undef TOKEN_TEXT

const uint8_t binary_precedence[TOKEN_KIND_COUNT] = {
    [TOKEN_OR_OR] = 1,      [TOKEN_XOR_XOR] = 2,     [TOKEN_AND_AND] = 3,     [TOKEN_BAR] = 4,
    [TOKEN_CARET] = 5,      [TOKEN_AMPERSAND] = 6,   [TOKEN_EQUAL_EQUAL] = 7, [TOKEN_BANG_EQUAL] = 7,
    [TOKEN_LESS] = 8,       [TOKEN_GREATER] = 8,     [TOKEN_LESS_EQUAL] = 8,  [TOKEN_GREATER_EQUAL] = 8,
    [TOKEN_SHIFT_LEFT] = 9, [TOKEN_SHIFT_RIGHT] = 9, [TOKEN_PLUS] = 10,       [TOKEN_MINUS] = 10,
    [TOKEN_STAR] = 11,      [TOKEN_SLASH] = 11,      [TOKEN_PERCENT] = 11,
};

const char *token_kind_text(TokenKind kind)
{
    return kind < TOKEN_KIND_COUNT && punctuator_texts[kind][0] ? punctuator_texts[kind] : NULL;
}

const char *token_bytes(const Token *token)
{
    if (token->kind == TOKEN_NAME)
        return token->name->text;
    if (token->kind == TOKEN_END)
        return "";
    const char *punctuator = token_kind_text(token->kind);
    return punctuator ? punctuator : token->text;
}

const char *token_spelling(Arena *arena, const Token *token)
{
    if (token->kind == TOKEN_NAME || token->kind == TOKEN_END || token_kind_text(token->kind))
        return token_bytes(token);
    return arena_string(arena, token->text, token->length);
}

bool token_is_word(const Token *token, const char *word)
{
    return token->kind == TOKEN_NAME && *token->name->text == *word && name_is(token->name, word);
}

void tokens_append_text(Arena *arena, Text *text, const Token *tokens, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        if (i && (tokens[i].flags & TOKEN_AFTER_SPACE))
            text_add(arena, text, " ");
        text_append(arena, text, token_bytes(&tokens[i]), tokens[i].length);
    }
}

static unsigned digit_value(char c)
{
    if (c >= '0' && c <= '9')
        return (unsigned)(c - '0');
    c |= 0x20;
    return c >= 'a' && c <= 'f' ? (unsigned)(c - 'a' + 10) : 16;
}

/* C11, 6.4.4.4, but a number ends before the digit that would take it past a byte. */
char token_unescape(const char **at)
{
    static const char letters[] = "abfnrtv", meanings[] = "\a\b\f\n\r\t\v";
    const char *start = *at;
    unsigned base = *start == 'x' && digit_value(start[1]) < 16 ? 16 : 8, code = 0;
    *at += base == 16;
    for (unsigned digit;
         (digit = digit_value(**at)) < base && code * base < 256 && (base == 16 || *at < start + 3); ++*at)
        code = code * base + digit;
    if (*at != start)
        return (char)code;
    const char *letter = memchr(letters, *start, sizeof letters - 1);
    ++*at;
    return letter ? meanings[letter - letters] : *start;
}

/* Unless it is one character, all of it is the suffix. */
static IntegerLiteral character_value(const Token *token)
{
    const char *at = token->text + 1, *close = token->text + token->length - 1;
    char byte = *at++;
    if (byte == '\\')
        byte = token_unescape(&at);
    return (IntegerLiteral){(unsigned char)byte, at == close ? close + 1 : token->text};
}

const char *token_hexadecimal_float(const Token *token, double *value)
{
    enum { MOST_EXPONENT = 1 << 20 };
    const char *at = token->text, *end = at + token->length;
    if (token->length < 3 || at[0] != '0' || (at[1] | 0x20) != 'x')
        return NULL;
    uint64_t mantissa = 0;
    int scale = 0, exponent = 0;
    bool has_point = false;
    for (at += 2; at < end && (digit_value(*at) < 16 || (*at == '.' && !has_point)); at++) {
        if (*at == '.') {
            has_point = true;
        } else if (mantissa >> 60) {
            scale += has_point ? 0 : 4;
        } else {
            mantissa = mantissa * 16 + digit_value(*at);
            scale -= has_point ? 4 : 0;
        }
    }
    if (at == token->text + 2 + has_point || end - at < 2 || (*at++ | 0x20) != 'p')
        return NULL;
    bool is_negative = *at == '-';
    const char *digits = at += is_negative || *at == '+';
    for (; at < end && digit_value(*at) < 10; at++)
        exponent = MIN(exponent * 10 + (*at - '0'), MOST_EXPONENT);
    *value = ldexp((double)mantissa, scale + (is_negative ? -exponent : exponent));
    return at > digits ? at : NULL;
}

IntegerLiteral token_integer(const Token *token, bool may_be_binary)
{
    if (token->text[0] == '\'')
        return character_value(token);
    const char *at = token->text, *end = at + token->length;
    unsigned base = *at == '0' ? 8 : 10;
    if (token->length > 2 && base == 8) {
        unsigned stated = (at[1] | 0x20) == 'x' ? 16 : (at[1] | 0x20) == 'b' && may_be_binary ? 2 : 0;
        if (digit_value(at[2]) < stated) {
            base = stated;
            at += 2;
        }
    }
    IntegerLiteral literal = {0};
    for (unsigned digit; at < end && (digit = digit_value(*at)) < base; at++) {
        if (literal.value >> 60 && literal.value > (UINT64_MAX - digit) / base)
            literal.overflows = true;
        literal.value = literal.value * base + digit;
    }
    literal.suffix = at;
    return literal;
}
