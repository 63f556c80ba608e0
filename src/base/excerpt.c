#include "base/excerpt.h"

#include "base/text.h"

/* A line longer than LONGEST_LINE bytes is shown from LEAD_IN bytes before the position. */
enum { LONGEST_LINE = 200, LEAD_IN = 80, UNPRINTABLE = -1 };

/* Code points that do not take one column. */
static const struct {
    uint32_t first, last;
    int width;
} odd_widths[] = {
    {0x0, 0x8, UNPRINTABLE},
    {0xa, 0x1f, UNPRINTABLE},
    {0x7f, 0x9f, UNPRINTABLE},
    {0x300, 0x36f, 0},
    {0x1100, 0x115f, 2},
    {0x200b, 0x200f, UNPRINTABLE}, /* Invisible, or changing the direction of the text. */
    {0x2028, 0x202e, UNPRINTABLE},
    {0x2060, 0x2069, UNPRINTABLE},
    {0x2e80, 0xa4cf, 2},
    {0xac00, 0xd7a3, 2},
    {0xd800, 0xdfff, UNPRINTABLE},
    {0xf900, 0xfaff, 2},
    {0xfe00, 0xfe0f, 0},
    {0xfe30, 0xfe6f, 2},
    {0xfeff, 0xfeff, UNPRINTABLE},
    {0xff00, 0xff60, 2},
    {0x1f300, 0x1faff, 2},
    {0x20000, 0x3ffff, 2},
    {0x110000, UINT32_MAX, UNPRINTABLE},
};

typedef struct Glyph {
    size_t size;
    int width;
} Glyph;

static bool continues_utf8(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

/* The text ends with a zero byte. */
static Glyph read_glyph(const char *at)
{
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    uint32_t code = (unsigned char)*at;
    size_t size = code < 0x80 ? 1 : code < 0xe0 ? 2 : code < 0xf0 ? 3 : 4;
    bool is_valid = !continues_utf8(*at) && code < 0xf8;
    if (size > 1)
        code &= 0x7fu >> size;
    for (size_t i = 1; i < size && is_valid; i++) {
        is_valid = continues_utf8(at[i]);
        code = code << 6 | ((unsigned char)at[i] & 0x3f);
    }
    if (!is_valid || code < smallest[size])
        return (Glyph){1, UNPRINTABLE};
    for (size_t i = 0; i < COUNT_OF(odd_widths) && code >= odd_widths[i].first; i++)
        if (code <= odd_widths[i].last)
            return (Glyph){size, odd_widths[i].width};
    return (Glyph){size, 1};
}

/* Returns the glyph as it was added. */
static Glyph add_glyph(Arena *arena, Text *text, const char *at)
{
    Glyph glyph = read_glyph(at);
    if (glyph.width != UNPRINTABLE) {
        text_append(arena, text, at, glyph.size);
        return glyph;
    }
    text_add(arena, text, "?");
    return (Glyph){glyph.size, 1};
}

const char *printable_text(Arena *arena, const char *text)
{
    Text printable = {0};
    while (*text)
        text += add_glyph(arena, &printable, text).size;
    return text_string(arena, &printable);
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool is_word_byte(char c)
{
    return is_digit(c) || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || c == '_' || (unsigned char)c >= 0x80;
}

static const char *number_end(const char *at, const char *end)
{
    bool is_hex = (at[1] | 0x20) == 'x';
    for (at++; at < end; at++) {
        bool is_exponent_sign = (*at == '+' || *at == '-') && (at[-1] | 0x20) == 'e' && !is_hex;
        if (!is_word_byte(*at) && *at != '.' && !is_exponent_sign)
            break;
    }
    return at;
}

/* Near enough for underlining; the lexer is in a layer above this one. */
static const char *token_end(const char *at, const char *end)
{
    const char *start = at++;
    if (is_digit(*start) || (*start == '.' && is_digit(*at)))
        return number_end(start, end);
    if (is_word_byte(*start)) {
        while (at < end && is_word_byte(*at))
            at++;
    } else if (*start == '"') {
        while (at < end && *at != '"')
            at += *at == '\\' ? 2 : 1;
        at++;
    } else if (*start && strchr("+-<>&|^#*/%=!", *start)) {
        at += *at == *start && strchr("+-<>&|^#", *start);
        at += *at == '=';
    }
    return at;
}

static const char *find_end(const char *at, const char *limit)
{
    while (at < limit && *at != '\n' && *at != '\r')
        at++;
    return at;
}

Excerpt excerpt_make(Arena *arena, Position position)
{
    const char *start = position.line_start, *caret = start + position.column - 1;
    const char *file_end = position.file->text + position.file->size;
    const char *line_end = find_end(caret, caret + MIN(file_end - caret, LONGEST_LINE + 1));
    Text line = {0}, marks = {0};
    if (line_end - start > LONGEST_LINE && caret - start > LEAD_IN) {
        for (start = caret - LEAD_IN; start < caret && continues_utf8(*start);)
            start++;
        text_add(arena, &line, "...");
        text_add(arena, &marks, "   ");
    }
    const char *end = start + MIN(line_end - start, LONGEST_LINE);
    const char *marked_end = caret < end ? token_end(caret, end) : caret;

    const char *at = start;
    for (Glyph glyph; at < end; at += glyph.size) {
        glyph = add_glyph(arena, &line, at);
        for (int i = 0; i < glyph.width && at < marked_end; i++)
            vec_push(arena, &marks, at == caret && !i ? '^' : at >= caret ? '~' : *at == '\t' ? '\t' : ' ');
    }
    if (!marks.count || !memchr(marks.items, '^', marks.count))
        text_add(arena, &marks, "^");
    if (at < line_end)
        text_add(arena, &line, "...");
    return (Excerpt){text_string(arena, &line), text_string(arena, &marks)};
}
