/* Mutations of tokens, operands and lines. Changing bytes alone, as libFuzzer does, seldom gets past a
 * parser. */
#include "fuzz.h"

#include <ctype.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);

typedef struct Span {
    const char *start, *end;
} Span;

/* Replaces `place` by the three parts. */
typedef struct Edit {
    Span place, before, middle, after;
} Edit;

typedef struct Mutator {
    Span text, donor;
    uint64_t random;
} Mutator;

enum { MOST_WORDS = 1 << 14, LONGEST_WORD = 64, TRIES = 64 };

static char words[MOST_WORDS][LONGEST_WORD]; /* In order. */
static size_t word_count;

void mutator_read_dictionary(const char *path)
{
    FILE *file = fopen(path, "r");
    while (file && word_count < MOST_WORDS && fscanf(file, " \"%63[^\"]\"", words[word_count]) == 1)
        word_count++;
    if (file)
        (void)fclose(file);
}

static Span span_of(const char *string)
{
    return (Span){string, string + strlen(string)};
}

static size_t length_of(Span span)
{
    return (size_t)(span.end - span.start);
}

static bool is_among(char c, const char *set)
{
    return c && strchr(set, c);
}

static bool is_in_word(char c)
{
    return isalnum((unsigned char)c) || is_among(c, "_$%@");
}

static bool is_in_operator(char c)
{
    return is_among(c, "+-*/<>=!&|^~");
}

static bool is_in_line(char c)
{
    return c != '\n';
}

static Span widen(Span text, const char *at, bool (*belongs)(char))
{
    Span span = {at, at};
    while (span.start > text.start && belongs(span.start[-1]))
        span.start--;
    while (span.end < text.end && belongs(*span.end))
        span.end++;
    return span;
}

static Span any_run(Mutator *m, Span text, bool (*belongs)(char))
{
    const char *at = text.start + pick(&m->random, length_of(text));
    while (at < text.end && !belongs(*at))
        at++;
    return widen(text, at, belongs);
}

/* What follows a word says much of its role: a type, a function, an operand. */
static int role_of(Span text, Span word)
{
    const char *next = word.end;
    while (next < text.end && *next == ' ')
        next++;
    if (word.start == word.end || next == text.end)
        return 0;
    int first = isalpha((unsigned char)*word.start)   ? 'a'
                : isdigit((unsigned char)*word.start) ? '0'
                                                      : *word.start;
    int previous = word.start > text.start && word.start[-1] == '.';
    return first << 16 | previous << 8 | (is_in_word(*next) ? 'a' : is_among(*next, "(<") ? *next : ' ');
}

/* Goes on over whole brackets until one of `stops`, or a bracket that it has not opened. */
static Span balanced(Span text, const char *start, const char *stops)
{
    Span span = {start, start};
    for (int depth = 0; span.end < text.end && (depth || !is_among(*span.end, stops)); span.end++) {
        depth += is_among(*span.end, "([{") - is_among(*span.end, ")]}");
        if (depth < 0)
            break;
    }
    return span;
}

static Span any_operand(Mutator *m, Span text)
{
    const char *at = text.start + pick(&m->random, length_of(text));
    while (at < text.end && !is_among(*at, "(,[="))
        at++;
    return balanced(text, at + (at < text.end), ",;\n");
}

/* A line, with whatever its brackets enclose. */
static Span any_statement(Mutator *m, Span text)
{
    Span span = balanced(text, any_run(m, text, is_in_line).start, "\n");
    if (text.end - span.end > 1 && span.end[1] == '{')
        span.end = balanced(text, span.end + 1, "\n").end;
    span.end += span.end < text.end && *span.end == '\n';
    return span;
}

static Edit replace_word(Mutator *m)
{
    Span place = any_run(m, m->text, is_in_word), other = place;
    for (int i = 0; i < TRIES; i++) {
        other = any_run(m, m->donor, is_in_word);
        if (role_of(m->donor, other) == role_of(m->text, place))
            break;
    }
    return (Edit){place, other};
}

static Edit insert_word(Mutator *m)
{
    Span other = any_run(m, m->donor, is_in_word);
    const char *at = any_run(m, m->text, is_in_word).start;
    return (Edit){{at, at}, other, span_of(" ")};
}

static Edit delete_word(Mutator *m)
{
    return (Edit){any_run(m, m->text, is_in_word)};
}

/* Mostly by one that is spelled much like it: vec3 for vec2, textureGrad for textureLod. */
static Edit use_dictionary(Mutator *m)
{
    Span place = any_run(m, m->text, is_in_word);
    if (!word_count)
        return (Edit){place};
    size_t index = 0;
    while (index < word_count && strncmp(words[index], place.start, length_of(place)) < 0)
        index++;
    size_t reach = pick(&m->random, 4) ? 12 : word_count;
    return (Edit){place,
                  span_of(words[(index + word_count + pick(&m->random, reach) - reach / 2) % word_count])};
}

static Edit replace_number(Mutator *m)
{
    static const char *const numbers[] = {
        "0",          "1",          "2",          "3",          "4",           "5",
        "7",          "8",          "16",         "31",         "32",          "64",
        "255",        "1000",       "65535",      "65536",      "-1",          "0u",
        "1u",         "0.0",        "0.5",        "1e38",       "1e-45",       "1e999",
        "1073741824", "2147483647", "0x80000000", "4294967295", "-2147483648", "0xffffffffffffffff"};
    Span place = any_run(m, m->text, is_in_word);
    for (int i = 0; i < TRIES && role_of(m->text, place) >> 16 != '0'; i++)
        place = any_run(m, m->text, is_in_word);
    return (Edit){place, span_of(PICK_FROM(&m->random, numbers))};
}

static Edit replace_operator(Mutator *m)
{
    static const char *const operators[] = {"+",  "-",  "*",   "/",  "%",  "<<", ">>", "&", "|",
                                            "^",  "<",  ">=",  "==", "!=", "&&", "||", "=", "+=",
                                            "*=", "%=", "<<=", "++", "--", ",",  "!",  "~"};
    return (Edit){any_run(m, m->text, is_in_operator), span_of(PICK_FROM(&m->random, operators))};
}

static Edit add_suffix(Mutator *m)
{
    static const char *const suffixes[] = {"[0]", "[2]",   "[]",        "[3][2]", ".x",
                                           ".yx", ".xxxx", ".length()", "++",     "()"};
    const char *at = any_run(m, m->text, is_in_word).end;
    return (Edit){{at, at}, span_of(PICK_FROM(&m->random, suffixes))};
}

static Edit replace_operand(Mutator *m)
{
    return (Edit){any_operand(m, m->text), any_operand(m, m->donor)};
}

static Edit insert_statement(Mutator *m)
{
    const char *at = any_run(m, m->text, is_in_line).start;
    return (Edit){{at, at}, any_statement(m, m->donor)};
}

static Edit replace_statement(Mutator *m)
{
    return (Edit){any_statement(m, m->text), any_statement(m, m->donor)};
}

static Edit delete_statement(Mutator *m)
{
    return (Edit){any_statement(m, m->text)};
}

static Edit wrap_statement(Mutator *m)
{
    static const char *const wrappers[][2] = {
        {"for (int k = 0; k < 3; k++) {\n", "}\n"},
        {"for (int k = 0; ; k++) {\nif (k > 99)\nbreak;\n", "continue;\n}\n"},
        {"do {\n", "} while (false);\n"},
        {"while (true) {\n", "break;\n}\n"},
        {"if (false) {\n", "} else {\nreturn;\n}\n"},
        {"switch (1) {\ncase 0:\n", "default:\nbreak;\n}\n"},
        {"#if 1\n", "#endif\n"},
    };
    Span place = any_statement(m, m->text);
    const char *const *wrapper = PICK_FROM(&m->random, wrappers);
    return (Edit){place, span_of(wrapper[0]), place, span_of(wrapper[1])};
}

/* Returns the size of what it writes to `out`, which may be the text; 0 if there is no room. */
static size_t apply(Span text, Edit edit, uint8_t *out, size_t room)
{
    const Span parts[] = {
        {text.start, edit.place.start}, edit.before, edit.middle, edit.after, {edit.place.end, text.end}};
    char *edited = malloc(room);
    size_t size = 0;
    for (const Span *part = parts; part < parts + COUNT_OF(parts); size += length_of(*part++))
        if (part->start && size + length_of(*part) <= room)
            memcpy(edited + size, part->start, length_of(*part));
    size = size <= room ? size : 0;
    memcpy(out, edited, size);
    free(edited);
    return size;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed)
{
    static Edit (*const mutations[])(Mutator *) = {
        replace_word,     replace_word,     insert_word,      delete_word,      use_dictionary,
        use_dictionary,   replace_number,   replace_number,   replace_operator, add_suffix,
        replace_operand,  replace_operand,  insert_statement, insert_statement, replace_statement,
        delete_statement, delete_statement, wrap_statement};
    Span text = {(const char *)data, (const char *)data + size};
    Mutator m = {text, text, seed};
    if (!size || !pick(&m.random, 8))
        return LLVMFuzzerMutate(data, size, max_size);
    return apply(text, PICK_FROM(&m.random, mutations)(&m), data, max_size);
}

/* Another input's names seldom mean anything here, so most turns go to a mutation instead. */
size_t LLVMFuzzerCustomCrossOver(const uint8_t *data, size_t size, const uint8_t *other, size_t other_size,
                                 uint8_t *out, size_t max_size, unsigned seed)
{
    static Edit (*const mutations[])(Mutator *) = {replace_word,    replace_word,     insert_word,
                                                   replace_operand, insert_statement, replace_statement};
    Mutator m = {{(const char *)data, (const char *)data + size},
                 {(const char *)other, (const char *)other + other_size},
                 ~seed};
    if (!size || !other_size || size > max_size || pick(&m.random, 2))
        return 0;
    return apply(m.text, PICK_FROM(&m.random, mutations)(&m), out, max_size);
}
