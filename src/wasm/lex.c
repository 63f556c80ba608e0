/* The tokens of the text format (6.2), read one at a time, and its strings and identifiers (6.3). */
#include "wasm/reader.h"

enum { IN_WORD = 1, ENDS_TOKEN = 2, SHAPES_GROUP = 4 };

/* A digit a byte, whose bits are those above. All others are zero. */
static const char byte_classes[256] = "\6\0\0\0\0\0\0\0\0\2\2\0\0\2\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
                                      "\2\1\4\1\1\1\1\1\6\6\1\1\0\1\1\1\1\1\1\1\1\1\1\1\1\1\1\6\1\1\1\1"
                                      "\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\0\1\0\1\1"
                                      "\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\0\1\0\1";

/* clang-format off */
const uint8_t wat_digits[256] = {
    ['0'] = 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, ['A'] = 26, 27, 28, 29, 30, 31, ['a'] = 26, 27, 28, 29, 30, 31};
/* clang-format on */

static inline bool byte_is(char byte, int mask)
{
    return byte_classes[(uint8_t)byte] & mask;
}

bool wasm_fits_identifier(char byte)
{
    return byte_is(byte, IN_WORD);
}

static const char *end_of_file(const WatReader *r)
{
    return r->file->text + r->file->size;
}

static _Noreturn void refuse_text(WatReader *r, const char *at, DiagName name, const char *message)
{
    diag_fatal(r->module->context, wat_loc(r, at), name, "%s", message);
}

static _Noreturn void refuse_byte(WatReader *r, const char *at)
{
    if (at == r->file->text && memcmp(at, "\0asm", 4) == 0)
        refuse_text(r, at, DIAG_CHARACTER, "this is a binary module, not WebAssembly text");
    if (*at == '"' || byte_is(*at, IN_WORD))
        refuse_text(r, at, DIAG_SYNTAX, "a space must come between a string and the token next to it");
    diag_fatal(r->module->context, wat_loc(r, at), DIAG_CHARACTER,
               *at > ' ' && *at < 0x7f ? "unexpected character '%c'" : "unexpected byte 0x%02x",
               (uint8_t)*at);
}

static bool starts_comment(const char *c)
{
    return c[1] == ';' && (*c == ';' || *c == '(');
}

static const char *skip_comment(WatReader *r, const char *start)
{
    const char *c = start + 2, *end = end_of_file(r);
    if (*start == ';') {
        while (c += strcspn(c, "\n\r"), !*c && c < end)
            c++;
        return c;
    }
    for (uint32_t depth = 1; depth; c++) {
        if (c >= end)
            refuse_text(r, start, DIAG_UNTERMINATED, "this comment has no end");
        bool opens = *c == '(' && c[1] == ';', closes = *c == ';' && c[1] == ')';
        depth += (uint32_t)(opens - closes);
        c += opens | closes;
    }
    return c;
}

static inline const char *skip_blanks(WatReader *r, const char *c)
{
    for (;;) {
        if (*c == ' ' || *c == '\t' || *c == '\r') {
            c++;
        } else if (*c == '\n') {
            for (c++; memcmp(c, "        ", 8) == 0;)
                c += 8;
        } else if (starts_comment(c)) {
            c = skip_comment(r, c);
        } else {
            return c;
        }
    }
}

/* Only finds the end. wat_read_string checks what lies between. */
static const char *skip_string(WatReader *r, const char *start)
{
    for (const char *c = start + 1;; c++) {
        c = memchr(c, '"', (size_t)(end_of_file(r) - c));
        if (!c)
            refuse_text(r, start, DIAG_UNTERMINATED, "this string has no end");
        const char *escapes = c;
        while (escapes[-1] == '\\')
            escapes--;
        if ((c - escapes) % 2 == 0)
            return c + 1;
    }
}

void wat_seek(WatReader *r, const char *at)
{
    const char *c = r->token.at = skip_blanks(r, at);
    WatKind kind = *c == '$' ? WAT_ID : WAT_WORD;
    if (*c == '(') {
        kind = WAT_OPEN;
        c = skip_blanks(r, c + 1);
    }
    r->token.text = c;
    while (byte_is(*c, IN_WORD))
        c++;
    if (c == r->token.at) {
        kind = *c == ')' ? WAT_CLOSE : *c == '"' ? WAT_STRING : WAT_END;
        if (kind == WAT_END && c != end_of_file(r))
            refuse_byte(r, c);
        c = kind == WAT_STRING ? skip_string(r, c) : c + (kind == WAT_CLOSE);
    }
    if (!byte_is(*c, ENDS_TOKEN) && kind != WAT_CLOSE && c != r->token.text)
        refuse_byte(r, c);
    r->token.kind = kind;
    r->token.end = c;
}

#define EACH_BYTE 0x0101010101010101u

/* 1 in each of the eight bytes that is `byte`. */
static inline uint64_t matching_bytes(uint64_t bytes, uint8_t byte)
{
    uint64_t differences = bytes ^ byte * EACH_BYTE, low = 0x7f * EACH_BYTE;
    return ~(((differences & low) + low) | differences) >> 7 & EACH_BYTE;
}

/* Eight bytes at a time, up to where a string, a comment or the group's end may be. */
static const char *skip_parentheses(const char *c, const char *end, uint32_t *depth)
{
    for (; end - c > 8 && c[8] != ';'; c += 8) {
        uint64_t bytes;
        memcpy(&bytes, c, sizeof bytes);
        uint32_t closes = (uint32_t)(matching_bytes(bytes, ')') * EACH_BYTE >> 56);
        if (closes >= *depth || matching_bytes(bytes, '"') | matching_bytes(bytes, ';'))
            break;
        *depth += (uint32_t)(matching_bytes(bytes, '(') * EACH_BYTE >> 56) - closes;
    }
    return c;
}

void wat_skip_group(WatReader *r, const char *open)
{
    const char *c = r->token.at;
    for (uint32_t depth = 1; depth;) {
        c = skip_parentheses(c, end_of_file(r), &depth);
        while (!byte_is(*c, SHAPES_GROUP))
            c++;
        if (starts_comment(c)) {
            c = skip_comment(r, c);
        } else if (*c == '"') {
            c = skip_string(r, c);
        } else if (c == end_of_file(r)) {
            refuse_text(r, open, DIAG_UNTERMINATED, "this '(' is never closed");
        } else {
            depth += (uint32_t)((*c == '(') - (*c == ')'));
            c++;
        }
    }
    wat_seek(r, c - 1);
}

static bool take_spelled(WatReader *r, WatKind kind, const char *word)
{
    if (r->token.kind != kind || *r->token.text != *word)
        return false;
    size_t length = (size_t)(r->token.end - r->token.text);
    if (strncmp(word, r->token.text, length) != 0 || word[length])
        return false;
    wat_advance(r);
    return true;
}

bool wat_take_word(WatReader *r, const char *word)
{
    return take_spelled(r, WAT_WORD, word);
}

bool wat_take_open(WatReader *r, const char *word)
{
    return take_spelled(r, WAT_OPEN, word);
}

void wat_close(WatReader *r)
{
    if (r->token.kind != WAT_CLOSE)
        wat_expected(r, "')'");
    wat_advance(r);
}

void wat_expected(WatReader *r, const char *what)
{
    const WatToken *token = &r->token;
    const char *found = token->kind == WAT_END ? "the end of the file"
                        : token->kind == WAT_STRING
                            ? "a string"
                            : format_string(r->arena, "'%s%.*s'", token->kind == WAT_OPEN ? "(" : "",
                                            (int)MIN(token->end - token->text, 60), token->text);
    diag_fatal(r->module->context, wat_loc(r, token->at), DIAG_SYNTAX, "expected %s, but found %s", what,
               found);
}

static bool is_id_spelled(const void *item, const void *key)
{
    const WatId *id = item;
    const shale_bytes *spelling = key;
    return id->length == spelling->size && memcmp(id->text, spelling->data, id->length) == 0;
}

WatId *wat_id(WatReader *r, const char *text, size_t length)
{
    uint32_t hash = name_hash(text, length);
    WatId *id = table_find(&r->ids, hash, is_id_spelled, &(shale_bytes){text, length});
    if (id)
        return id;
    id = arena_alloc(r->arena, sizeof *id + length + 1);
    id->label.text = memcpy(id->text, text, length);
    id->length = (uint32_t)length;
    table_add(r->arena, &r->ids, hash, id);
    return id;
}

WatId *wat_take_id(WatReader *r)
{
    if (r->token.kind != WAT_ID)
        return NULL;
    size_t length = (size_t)(r->token.end - r->token.text) - 1;
    if (!length)
        refuse_text(r, r->token.at, DIAG_SYNTAX, "'$' needs a name after it");
    WatId *id = wat_id(r, r->token.text + 1, length);
    wat_advance(r);
    return id;
}

static bool is_scalar_value(uint32_t code)
{
    return code < 0xd800 || (code >= 0xe000 && code < 0x110000);
}

static uint32_t utf8_size_of(uint32_t code)
{
    return code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
}

/* The bytes of the first character, or 0 if it is malformed. The text must not end inside a character. */
static uint32_t utf8_size_at(const uint8_t *at)
{
    if (*at < 0xc0 || *at >= 0xf8)
        return *at < 0x80;
    uint32_t size = *at < 0xe0 ? 2 : *at < 0xf0 ? 3 : 4, code = *at & 0x7fu >> size;
    for (uint32_t i = 1; i < size; i++) {
        if ((at[i] & 0xc0) != 0x80)
            return 0;
        code = code << 6 | (at[i] & 0x3f);
    }
    return is_scalar_value(code) && utf8_size_of(code) == size ? size : 0;
}

/* `\u{...}`, from the backslash. Returns its end. */
static const char *read_code_point(WatReader *r, const char *start, uint8_t **out)
{
    const char *c = start + 3;
    uint32_t code = 0;
    while (wat_digit(*c) < 16) {
        code = MIN(code * 16 + wat_digit(*c), 0x110000);
        c += 1 + (c[1] == '_' && wat_digit(c[2]) < 16);
    }
    if (start[2] != '{' || c == start + 3 || *c != '}' || !is_scalar_value(code))
        refuse_text(r, start, DIAG_LITERAL,
                    "'\\u' needs a Unicode scalar value in braces, such as '\\u{20ac}'");
    uint32_t size = utf8_size_of(code);
    *(*out)++ = (uint8_t)(size == 1 ? code : 0xf00u >> size | code >> 6 * (size - 1));
    while (--size)
        *(*out)++ = (uint8_t)(0x80 | (code >> 6 * (size - 1) & 0x3f));
    return c + 1;
}

/* What is neither printable ASCII nor a byte in hexadecimal. Returns its end. */
static NOINLINE const char *read_rare_character(WatReader *r, const char *c, uint8_t **out)
{
    static const char letters[] = "tnr\"'\\", meanings[] = "\t\n\r\"'\\";
    if (*c == '\\' && c[1] == 'u')
        return read_code_point(r, c, out);
    if (*c == '\\') {
        const char *letter = memchr(letters, c[1], sizeof letters - 1);
        if (!letter)
            refuse_text(r, c, DIAG_LITERAL, "unknown escape sequence");
        *(*out)++ = (uint8_t)meanings[letter - letters];
        return c + 2;
    }
    if (*c == '\n' || *c == '\r')
        refuse_text(r, r->token.at, DIAG_UNTERMINATED, "this string has no end on its line");
    uint32_t size = utf8_size_at((const uint8_t *)c);
    if (size < 2)
        refuse_text(r, c, DIAG_CHARACTER,
                    size ? "a control character in a string must be escaped" : "malformed UTF-8");
    *out = (uint8_t *)memcpy(*out, c, size) + size;
    return c + size;
}

void wat_read_string(WatReader *r, WasmBytes *bytes)
{
    if (r->token.kind != WAT_STRING)
        wat_expected(r, "a string");
    const char *c = r->token.text + 1, *end = r->token.end - 1;
    vec_reserve(r->arena, bytes, end - c + 1);
    uint8_t *out = bytes->items + bytes->count;
    while (c < end) {
        uint32_t high = wat_digit(c[1]), low = wat_digit(c[2]);
        if (*c == '\\' && (high | low) < 16) {
            *out++ = (uint8_t)(high << 4 | low);
            c += 3;
        } else if (*c >= ' ' && *c < 0x7f && *c != '\\') {
            *out++ = (uint8_t)*c++;
        } else {
            uint8_t *rest = out;
            c = read_rare_character(r, c, &rest);
            out = rest;
        }
    }
    *out = 0;
    bytes->count = (uint32_t)(out - bytes->items);
    wat_advance(r);
}

shale_bytes wat_read_name(WatReader *r)
{
    const char *at = r->token.at;
    WasmBytes name = {0};
    wat_read_string(r, &name);
    for (uint32_t i = 0, size; i < name.count; i += size) {
        size = utf8_size_at(name.items + i);
        if (!size)
            refuse_text(r, at, DIAG_CHARACTER, "this name is malformed UTF-8");
    }
    return (shale_bytes){name.items, name.count};
}
