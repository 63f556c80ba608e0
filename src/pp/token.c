/* The spelling and value of a token. */
#include "pp/lex.h"

#include <stdlib.h>

#define TOKEN_TEXT(id, text) [TOKEN_##id] = text,
static const char punctuator_texts[TOKEN_KIND_COUNT][4] = {PUNCTUATORS(TOKEN_TEXT)};
#undef TOKEN_TEXT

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

/* C11, 6.4.4.4. Unless it is one character, all of it is the suffix. */
static IntegerLiteral character_value(const Token *token)
{
    static const char escapes[] = "abfnrtv", meanings[] = "\a\b\f\n\r\t\v";
    const char *at = token->text + 1, *close = token->text + token->length - 1;
    uint64_t value = (unsigned char)*at++;
    if (value == '\\' && (*at == 'x' || (*at >= '0' && *at <= '7'))) {
        char *end;
        value = *at == 'x' ? strtoull(at + 1, &end, 16) : strtoull(at, &end, 8);
        at = end;
    } else if (value == '\\') {
        const char *escape = memchr(escapes, *at, sizeof escapes - 1);
        value = (unsigned char)(escape ? meanings[escape - escapes] : *at);
        at++;
    }
    return (IntegerLiteral){value, at == close && value < 256 ? close + 1 : token->text};
}

IntegerLiteral token_integer(const Token *token)
{
    if (token->text[0] == '\'')
        return character_value(token);
    const char *at = token->text, *end = at + token->length;
    unsigned base = *at == '0' ? 8 : 10;
    if (token->length > 2 && base == 8 && (at[1] | 0x20) == 'x' && digit_value(at[2]) < 16) {
        base = 16;
        at += 2;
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
