/* lex_run handles the common shapes of names, numbers, punctuators and space in place. Everything else, and
 * any token that touches a backslash, goes to the scanners above it, which step through line continuations.
 */
#include "pp/lex.h"

#include "pp/skip.h"
#include "pp/word.h"

/* Ways in which a punctuator can be the start of something longer. */
enum { BY_EQUAL = 1, BY_SIGN = 2, BY_DOUBLING = 4, BY_COMMENT = 8, BY_DIGIT = 16, BY_ANYTHING = 31 };

typedef struct Character {
    _Alignas(4) uint8_t kind; /* Of the token that it starts; TOKEN_END for space, strays and `#`. */
    uint8_t grows, extends;   /* A punctuator ends unless its `grows` meets the next character's `extends`. */
} Character;

#define LETTER(upper) [upper] = {TOKEN_NAME}, [(upper) + 32] = {TOKEN_NAME}
#define DIGIT(digit) [digit] = {TOKEN_NUMBER, 0, BY_DIGIT}

/* clang-format off */
static const Character characters[256] = {
    LETTER('A'), LETTER('B'), LETTER('C'), LETTER('D'), LETTER('E'), LETTER('F'), LETTER('G'), LETTER('H'),
    LETTER('I'), LETTER('J'), LETTER('K'), LETTER('L'), LETTER('M'), LETTER('N'), LETTER('O'), LETTER('P'),
    LETTER('Q'), LETTER('R'), LETTER('S'), LETTER('T'), LETTER('U'), LETTER('V'), LETTER('W'), LETTER('X'),
    LETTER('Y'), LETTER('Z'), ['_'] = {TOKEN_NAME},
    DIGIT('0'), DIGIT('1'), DIGIT('2'), DIGIT('3'), DIGIT('4'),
    DIGIT('5'), DIGIT('6'), DIGIT('7'), DIGIT('8'), DIGIT('9'),
    ['('] = {TOKEN_LEFT_PAREN},   [')'] = {TOKEN_RIGHT_PAREN},
    ['['] = {TOKEN_LEFT_BRACKET}, [']'] = {TOKEN_RIGHT_BRACKET},
    ['{'] = {TOKEN_LEFT_BRACE},   ['}'] = {TOKEN_RIGHT_BRACE},
    [','] = {TOKEN_COMMA}, [':'] = {TOKEN_COLON}, [';'] = {TOKEN_SEMICOLON},
    ['?'] = {TOKEN_QUESTION}, ['~'] = {TOKEN_TILDE},
    ['.'] = {TOKEN_DOT,       BY_DIGIT},
    ['!'] = {TOKEN_BANG,      BY_EQUAL},
    ['%'] = {TOKEN_PERCENT,   BY_EQUAL},
    ['='] = {TOKEN_EQUAL,     BY_EQUAL,               BY_EQUAL},
    ['*'] = {TOKEN_STAR,      BY_EQUAL,               BY_COMMENT},
    ['/'] = {TOKEN_SLASH,     BY_EQUAL | BY_COMMENT,  BY_COMMENT},
    ['+'] = {TOKEN_PLUS,      BY_EQUAL | BY_SIGN,     BY_SIGN},
    ['-'] = {TOKEN_MINUS,     BY_EQUAL | BY_SIGN,     BY_SIGN},
    ['<'] = {TOKEN_LESS,      BY_EQUAL | BY_DOUBLING, BY_DOUBLING},
    ['>'] = {TOKEN_GREATER,   BY_EQUAL | BY_DOUBLING, BY_DOUBLING},
    ['&'] = {TOKEN_AMPERSAND, BY_EQUAL | BY_DOUBLING, BY_DOUBLING},
    ['|'] = {TOKEN_BAR,       BY_EQUAL | BY_DOUBLING, BY_DOUBLING},
    ['^'] = {TOKEN_CARET,     BY_EQUAL | BY_DOUBLING, BY_DOUBLING},
    ['\\'] = {TOKEN_END, 0, BY_ANYTHING},
};

/* What a punctuator becomes when its character repeats, and when `=` follows. */
static const struct {
    uint8_t doubled, with_equal;
} longer_kinds[TOKEN_KIND_COUNT] = {
    [TOKEN_PLUS]        = {TOKEN_PLUS_PLUS,   TOKEN_PLUS_EQUAL},
    [TOKEN_MINUS]       = {TOKEN_MINUS_MINUS, TOKEN_MINUS_EQUAL},
    [TOKEN_LESS]        = {TOKEN_SHIFT_LEFT,  TOKEN_LESS_EQUAL},
    [TOKEN_GREATER]     = {TOKEN_SHIFT_RIGHT, TOKEN_GREATER_EQUAL},
    [TOKEN_AMPERSAND]   = {TOKEN_AND_AND,     TOKEN_AMPERSAND_EQUAL},
    [TOKEN_BAR]         = {TOKEN_OR_OR,       TOKEN_BAR_EQUAL},
    [TOKEN_CARET]       = {TOKEN_XOR_XOR,     TOKEN_CARET_EQUAL},
    [TOKEN_HASH]        = {TOKEN_HASH_HASH,   0},
    [TOKEN_STAR]        = {0,                 TOKEN_STAR_EQUAL},
    [TOKEN_SLASH]       = {0,                 TOKEN_SLASH_EQUAL},
    [TOKEN_PERCENT]     = {0,                 TOKEN_PERCENT_EQUAL},
    [TOKEN_EQUAL]       = {0,                 TOKEN_EQUAL_EQUAL},
    [TOKEN_BANG]        = {0,                 TOKEN_BANG_EQUAL},
    [TOKEN_SHIFT_LEFT]  = {0,                 TOKEN_SHIFT_LEFT_EQUAL},
    [TOKEN_SHIFT_RIGHT] = {0,                 TOKEN_SHIFT_RIGHT_EQUAL},
};
/* clang-format on */

static inline Character character(char c)
{
    return characters[(unsigned char)c];
}

static inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool is_name_part(char c)
{
    return character(c).kind == TOKEN_NAME || character(c).kind == TOKEN_NUMBER;
}

static inline bool is_space(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static inline const char *scan_digits(const char *at)
{
    while (is_digit(*at))
        at = next_character(at);
    return at;
}

static inline const char *scan_name_parts(const char *at)
{
    while (is_name_part(*at))
        at = next_character(at);
    return at;
}

/* Narrower than C's preprocessing numbers: `0xE+1` is a sum, and `1.0.xx` a swizzle. */
static const char *scan_number(const char *at)
{
    at = scan_digits(at);
    if (*at == '.')
        at = scan_digits(next_character(at));
    if (*at == 'e' || *at == 'E') {
        const char *sign = next_character(at);
        if ((*sign == '+' || *sign == '-') && is_digit(*next_character(sign)))
            at = next_character(sign);
    }
    return scan_name_parts(at);
}

/* HLSL's go on through `1.#INF`, `0x1.8p-2` and `0.5f.xx`. */
static const char *scan_c_number(const char *at)
{
    const char *point = scan_digits(at);
    at =
        *point == '.' && *next_character(point) == '#' && is_name_part(*next_character(next_character(point)))
            ? scan_name_parts(next_character(next_character(point)))
            : scan_number(at);
    while (*at == '.')
        at = scan_name_parts(next_character(at));
    /* The exponent of `0x1p-24` may have a sign. */
    if ((*point | 0x20) == 'x' && (at[-1] | 0x20) == 'p' && (*at == '+' || *at == '-'))
        at = scan_name_parts(next_character(at));
    return at;
}

/* NULL if it does not end on its line. */
static const char *scan_character_literal(const char *at, const char *end)
{
    for (at = next_character(at); at < end && *at != '\n'; at = next_character(at)) {
        if (*at == '\'')
            return at + 1;
        if (*at == '\\')
            at = next_character(at);
        if (at == end)
            break;
    }
    return NULL;
}

/* Takes the rest of the word too, so that `größe` or `'a'` is one mistake. */
static const char *scan_stray(const char *at, const char *end)
{
    do
        at = next_character(at);
    while (at < end && (is_name_part(*at) || (!character(*at).kind && !is_space(*at) && *at != '"')));
    return at;
}

static const char *scan_punctuator(const char *at, Token *token, bool follows_c)
{
    char first = *at;
    token->kind = first == '#' ? TOKEN_HASH : character(first).kind;
    token->length = 1;
    at = next_character(at);
    if (*at == first && longer_kinds[token->kind].doubled && !(follows_c && first == '^')) {
        token->kind = longer_kinds[token->kind].doubled;
        token->length++;
        at = next_character(at);
    }
    if (*at == '=' && longer_kinds[token->kind].with_equal) {
        token->kind = longer_kinds[token->kind].with_equal;
        token->length++;
        at++;
    }
    return at;
}

static Name *lexicon_name(Lexicon *lexicon, const char *text, size_t length)
{
    Name *name = intern(lexicon->context, text, length);
    if (length >= 3 && (memcmp(text, "GL_", 3) == 0 || memcmp(text, "__", 2) == 0) && !name->macro)
        name->macro = lexicon->reserved;
    return name;
}

static NOINLINE const char *join_lines(Arena *arena, const char *at, size_t *length)
{
    const char *end = at + *length;
    char *joined = arena_alloc_raw(arena, *length);
    for (*length = 0; at < end; at = next_character(at))
        joined[(*length)++] = *at;
    return joined;
}

/* Makes a token of the text in [at, end), and returns `end`. */
static const char *take_spelling(Lexer *lexer, Token *token, uint8_t kind, const char *at, const char *end)
{
    size_t length = (size_t)(end - at);
    if (memchr(at, '\n', length))
        at = join_lines(lexer->lexicon->context->arena, at, &length);
    token->kind = length > LONGEST_TOKEN ? TOKEN_STRAY : kind;
    token->length = (uint16_t)MIN(length, LONGEST_TOKEN);
    if (token->kind == TOKEN_NAME)
        token->name = lexicon_name(lexer->lexicon, at, length);
    else
        token->text = at;
    return end;
}

/* Fills in all but the token's flags and position, and returns where it ends. */
static NOINLINE const char *scan_token(Lexer *lexer, const char *at, Token *token)
{
    uint8_t kind = character(*at).kind;
    bool follows_c = lexer->lexicon->follows_c;
    if (kind == TOKEN_NUMBER || (kind == TOKEN_DOT && is_digit(*next_character(at))))
        return take_spelling(lexer, token, TOKEN_NUMBER, at, follows_c ? scan_c_number(at) : scan_number(at));
    if (kind == TOKEN_NAME)
        return take_spelling(lexer, token, TOKEN_NAME, at, scan_name_parts(at));
    if (kind || *at == '#')
        return scan_punctuator(at, token, follows_c);
    if (at == lexer->end || *at == '\n') {
        token->length = 0;
        token->text = NULL;
        return at;
    }
    const char *literal_end = follows_c && *at == '\'' ? scan_character_literal(at, lexer->end) : NULL;
    if (literal_end)
        return take_spelling(lexer, token, TOKEN_NUMBER, at, literal_end);
    if (*at != '"')
        return take_spelling(lexer, token, TOKEN_STRAY, at, scan_stray(at, lexer->end));
    const char *close = find_string_end(at, lexer->end);
    if (*close == '"')
        return take_spelling(lexer, token, TOKEN_STRING, at, close + 1);
    return take_spelling(lexer, token, TOKEN_STRAY, at, close - (close[-1] == '\r'));
}

/* Returns `at` if no comment starts there. */
static const char *skip_comment(Lexer *lexer, const char *at)
{
    const char *second = next_character(at);
    if (*second == '/')
        return find_line_end(second, lexer->end);
    if (*second != '*')
        return at;
    const char *after = skip_block_comment(second + 1, lexer->end);
    if (!after)
        lexer->open_comment = at;
    return after ? after : lexer->end;
}

static inline const char *skip_repeats(const char *at, char c)
{
    uint64_t others;
    while (!(others = word_load(at) ^ EACH_BYTE((unsigned char)c)))
        at += 8;
    return at + word_first(others);
}

/* Crosses white space, comments and continuations, and notes them in `flags`. */
static inline const char *skip_space(Lexer *lexer, const char *at, unsigned *flags)
{
    for (const char *after;; at = after) {
        if (*at == '\n') {
            if (lexer->in_directive)
                return at;
            *flags = TOKEN_STARTS_LINE | TOKEN_AFTER_SPACE;
            after = skip_repeats(at + 1, at[1] == '\t' ? '\t' : ' ');
        } else if (is_space(*at)) {
            *flags |= TOKEN_AFTER_SPACE;
            after = skip_repeats(at + 1, ' ');
        } else if (*at == '/' && (after = skip_comment(lexer, at)) != at) {
            *flags |= TOKEN_AFTER_SPACE;
        } else if ((after = skip_continuations(at)) == at) {
            return at;
        }
    }
}

static inline bool is_recent(const RecentName *recent, uint64_t head, uint64_t tail, const char *text,
                             size_t length)
{
    if (recent->head != head || recent->tail != tail || recent->name->length != length)
        return false;
    for (size_t i = 8; i + 8 < length; i += 8)
        if (word_load(text + i) != word_load(recent->name->text + i))
            return false;
    return true;
}

static inline const char *scan_plain_name(Lexer *lexer, const char *at, Token *token)
{
    uint64_t head = word_load(at), tail = 0, stops = word_name_stops(head);
    size_t length = 0;
    if (stops) {
        length = word_first(stops);
        head &= (stops ^ (stops - 1)) >> 8; /* Keeps the bytes before the first stop. */
    } else {
        while (!stops)
            stops = word_name_stops(word_load(at + (length += 8)));
        length += word_first(stops);
        tail = word_load(at + length - 8);
    }
    if (at[length] == '\\' || length > LONGEST_TOKEN)
        return scan_token(lexer, at, token);

    uint64_t hash = (head + tail * 5) * UINT64_C(0x9e3779b97f4a7c15);
    RecentName *recent = &lexer->lexicon->recent[hash >> (64 - RECENT_NAME_BITS)];
    if (!is_recent(recent, head, tail, at, length))
        *recent = (RecentName){head, tail, lexicon_name(lexer->lexicon, at, length)};
    token->length = (uint16_t)length;
    token->name = recent->name;
    return at + length;
}

static inline const char *skip_plain_digits(const char *at)
{
    while (is_digit(*at))
        at++;
    return at;
}

/* Takes `12` and `1.5` itself. */
static inline const char *scan_plain_number(Lexer *lexer, const char *at, Token *token)
{
    const char *end = skip_plain_digits(at + 1);
    if (*end == '.')
        end = skip_plain_digits(end + 1);
    if (character(*end).kind == TOKEN_NAME || *end == '\\' || *end == '#' || end - at > LONGEST_TOKEN)
        return scan_token(lexer, at, token);
    token->length = (uint16_t)(end - at);
    token->text = at;
    return end;
}

static inline bool is_whole_punctuator(Character first, const char *at)
{
    return first.kind > TOKEN_NUMBER && (!first.grows || !(first.grows & character(at[1]).extends));
}

Token *lex_run(Lexer *lexer, Token *out, Token *last)
{
    const char *at = lexer->at;
    const Loc loc_of_address_0 = lexer->start - (Loc)(uintptr_t)lexer->text;
    for (unsigned flags = lexer->flags;;) {
        if (*at == ' ') {
            at++;
            flags |= TOKEN_AFTER_SPACE;
        }
        Character first = character(*at);
        out->kind = first.kind;
        out->flags = (uint8_t)flags;
        out->loc = loc_of_address_0 + (Loc)(uintptr_t)at;
        if (is_whole_punctuator(first, at)) {
            out->length = 1;
            at++;
            if (first.kind == lexer->stop)
                break;
        } else if (first.kind == TOKEN_NAME) {
            at = scan_plain_name(lexer, at, out);
            if (out->kind != TOKEN_NAME || out->name->macro)
                break;
        } else if (first.kind == TOKEN_NUMBER) {
            at = scan_plain_number(lexer, at, out);
            if (out->kind != TOKEN_NUMBER)
                break;
        } else {
            const char *start = at;
            if ((at = skip_space(lexer, at, &flags)) != start)
                continue;
            at = scan_token(lexer, at, out);
            if (out->kind == TOKEN_END || out->kind == lexer->stop || token_is_misplaced(out))
                break;
        }
        if (out == last)
            break;
        out++;
        flags = 0;
    }
    lexer->at = at;
    lexer->flags = 0;
    return out;
}

void lex_skip_line(Lexer *lexer)
{
    if (*lexer->at != '\n')
        lexer->at = skip_line(lexer->at, lexer->end);
    if (*lexer->at == '/')
        lexer->at = skip_comment(lexer, lexer->at);
}

bool lex_find_directive(Lexer *lexer, Token *sign)
{
    for (const char *hash = NULL; lexer->at != lexer->end; lex_skip_line(lexer)) {
        if (!hash || hash < lexer->at)
            hash = memchr(lexer->at, '#', (size_t)(lexer->end - lexer->at));
        if (!hash)
            hash = lexer->end;
        lexer->at = find_notable_line(lexer->at, hash);
        *sign = lex_next(lexer);
        if (sign->kind == TOKEN_HASH || sign->kind == TOKEN_HASH_HASH)
            return true;
    }
    return false;
}

bool lex_header_name(Lexer *lexer, Token *token)
{
    unsigned flags = 0;
    const char *open = skip_space(lexer, lexer->at, &flags);
    if (*open != '"' && *open != '<')
        return false;
    const char *close = next_character(open);
    for (; *close != (*open == '<' ? '>' : '"'); close = next_character(close))
        if (!*close || *close == '\n')
            return false;
    *token = (Token){.loc = lexer_loc(lexer, open)};
    lexer->at = take_spelling(lexer, token, TOKEN_STRING, open, close + 1);
    return true;
}

bool tokens_would_merge(const Token *left, const Token *right)
{
    char last = token_bytes(left)[left->length - 1], next = token_bytes(right)[0];
    if (left->kind == TOKEN_NAME)
        return is_name_part(next);
    if (left->kind == TOKEN_NUMBER)
        return is_name_part(next) || next == '.' ||
               (((last | 0x20) == 'e' || (last | 0x20) == 'p') && (next == '+' || next == '-'));
    if (!token_kind_text(left->kind))
        return false;
    return (next == '=' && longer_kinds[left->kind].with_equal) ||
           (next == last && longer_kinds[left->kind].doubled) ||
           (character(last).grows & character(next).extends & (BY_COMMENT | BY_DIGIT));
}
