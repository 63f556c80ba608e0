/* Cuts IR text into lexemes, and matches them. */
#include "ir/reader.h"

#include <stdlib.h>

static Loc loc_at(const Reader *reader, const char *c)
{
    return reader->file->start + (Loc)(c - reader->file->text);
}

static const char *end_of(const Reader *reader)
{
    return reader->file->text + reader->file->size;
}

static const char *skip_space(const Reader *reader, const char *c, bool *starts_line)
{
    for (;; c++) {
        if (c[0] == '/' && c[1] == '/')
            while (c < end_of(reader) && *c != '\n')
                c++;
        if (*c == '\n')
            *starts_line = true;
        else if (*c != ' ' && *c != '\t' && *c != '\r')
            return c;
    }
}

static const char *scan_escape(Reader *reader, const char *c, char *meant)
{
    const char digits[] = {c[2], c[3], 0};
    if (c[1] == 'x' && strspn(digits, "0123456789abcdefABCDEF") == 2) {
        *meant = (char)strtol(digits, NULL, 16);
        return c + 4;
    }
    if (c[1] != 'n' && c[1] != '"' && c[1] != '\\')
        reader_fail(reader, loc_at(reader, c), DIAG_LITERAL, "the escapes are \\n, \\\", \\\\ and \\xNN");
    *meant = (char)(c[1] == 'n' ? '\n' : c[1]);
    return c + 2;
}

static const char *scan_string(Reader *reader, const char *c, Lexeme *lexeme)
{
    Text text = {0};
    for (c++; *c != '"';) {
        char meant = *c;
        if (!meant || meant == '\n')
            reader_fail(reader, lexeme->loc, DIAG_UNTERMINATED, "this string does not end");
        c = meant == '\\' ? scan_escape(reader, c, &meant) : c + 1;
        vec_push(reader->arena, &text, meant);
    }
    lexeme->text = text_string(reader->arena, &text);
    lexeme->length = text.count;
    return c + 1;
}

/* A number, or a name with perhaps a number after a dot that tells it from its namesakes. */
static const char *scan_label(Reader *reader, const char *start, Lexeme *lexeme)
{
    const char *c = start;
    if (*c == '"') {
        c = scan_string(reader, c, lexeme);
    } else {
        while (syntax_is_name_character(*c))
            c++;
        if (c == start)
            reader_fail(reader, lexeme->loc, DIAG_SYNTAX, "expected a name or a number after '%c'",
                        lexeme->kind);
        if (!syntax_is_digit(*start))
            lexeme->text = arena_string(reader->arena, start, (size_t)(c - start));
    }
    if (*c == '.' && syntax_is_digit(c[1]))
        for (c++; syntax_is_digit(*c);)
            c++;
    return c;
}

static const char *scan_word(const char *c)
{
    for (c++;; c++) {
        bool is_exponent_sign = (*c == '+' || *c == '-') && c[-1] == 'e' && syntax_is_digit(c[1]);
        if (!syntax_is_name_character(*c) && *c != '.' && !is_exponent_sign)
            return c;
    }
}

static const char *scan(Reader *reader, const char *c, Lexeme *lexeme)
{
    if (c == end_of(reader))
        return c;
    if (*c == '"') {
        lexeme->kind = LEXEME_STRING;
        return scan_string(reader, c, lexeme);
    }
    if (c[0] == '-' && c[1] == '>') {
        lexeme->kind = LEXEME_ARROW;
        return c + 2;
    }
    if (*c == '-' || syntax_is_name_character(*c)) {
        lexeme->kind = LEXEME_WORD;
        return scan_word(c);
    }
    if (!*c || !strchr("%@^$#(){}[]<>,:=", *c))
        reader_fail(reader, lexeme->loc, DIAG_CHARACTER, "this character has no meaning in the IR");
    lexeme->kind = *c;
    return strchr("%@^$#", *c) ? scan_label(reader, c + 1, lexeme) : c + 1;
}

Lexeme reader_advance(Reader *reader)
{
    Lexeme passed = reader->next, next = {0};
    const char *start = skip_space(reader, reader->cursor, &next.starts_line);
    next.loc = loc_at(reader, start);
    reader->cursor = scan(reader, start, &next);
    next.spelling = intern(reader->module->context, start, (size_t)(reader->cursor - start));
    if (next.kind == LEXEME_WORD)
        next.text = next.spelling->text;
    reader->next = next;
    return passed;
}

void reader_expected(Reader *reader, const char *wanted)
{
    if (reader->next.kind == LEXEME_END)
        reader_fail(reader, reader->next.loc, DIAG_SYNTAX, "expected %s, but the file ends", wanted);
    reader_fail(reader, reader->next.loc, DIAG_SYNTAX, "expected %s, not '%s'", wanted,
                reader->next.spelling->text);
}

bool reader_accept(Reader *reader, char kind)
{
    if (reader->next.kind != kind)
        return false;
    reader_advance(reader);
    return true;
}

Lexeme reader_expect(Reader *reader, char kind)
{
    if (reader->next.kind != kind)
        reader_expected(
            reader, kind == LEXEME_ARROW
                        ? "'->'"
                        : format_string(reader->arena, strchr("%@^$#", kind) ? "'%cname'" : "'%c'", kind));
    return reader_advance(reader);
}

bool reader_accept_word(Reader *reader, const char *word)
{
    return name_is(reader->next.spelling, word) && reader_accept(reader, LEXEME_WORD);
}

bool reader_accept_key(Reader *reader, const char *key)
{
    if (!reader_accept_word(reader, key))
        return false;
    reader_expect(reader, '=');
    return true;
}

int reader_accept_one_of(Reader *reader, Spellings words)
{
    int index = spelling_index(words, reader->next.spelling->text);
    if (index >= 0)
        reader_advance(reader);
    return index;
}

uint32_t reader_expect_one_of(Reader *reader, Spellings words, const char *wanted)
{
    int index = reader_accept_one_of(reader, words);
    if (index < 0)
        reader_expected(reader, wanted);
    return (uint32_t)index;
}

bool reader_has_attribute(const Reader *reader)
{
    return reader->next.kind == LEXEME_WORD && !reader->next.starts_line;
}

void reader_end_line(Reader *reader)
{
    if (!reader->next.starts_line && reader->next.kind != LEXEME_END && reader->next.kind != '}')
        reader_expected(reader, "the end of the line");
}

void reader_enter(Reader *reader)
{
    uint32_t limit = reader->module->context->limits.nesting;
    if (reader->depth++ >= limit)
        reader_fail(reader, reader->next.loc, DIAG_LIMIT, "nested more than %u deep", limit);
}

void reader_define(Reader *reader, Table *labels, Lexeme label, const void *object)
{
    MapEntry *entry = map_at(reader->arena, labels, label.spelling);
    if (entry->value)
        reader_fail(reader, label.loc, DIAG_REDEFINITION, "'%s' is already defined", label.spelling->text);
    entry->value = object;
}

void *reader_look_up(Reader *reader, Table *labels, char sigil)
{
    Lexeme label = reader_expect(reader, sigil);
    const void *object = map_at(reader->arena, labels, label.spelling)->value;
    if (!object)
        reader_fail(reader, label.loc, DIAG_UNDECLARED, "'%s' is not defined before this",
                    label.spelling->text);
    return (void *)object;
}
