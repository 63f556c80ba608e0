/* Finds a name among the keywords and built-ins, the first time that it is met. */
#include "front/glsl/checker.h"

static const WordTable *const tables[] = {
    [WORD_KEYWORD] = &keyword_table,
    [WORD_FUNCTION] = &function_table,
    [WORD_VARIABLE] = &variable_table,
    [WORD_CONSTANT] = &constant_table,
};

static const void *row_of(uint32_t word)
{
    const WordTable *table = tables[word >> WORD_INDEX_BITS];
    assert(table);
    return (const char *)table->rows + (size_t)(word & ((1u << WORD_INDEX_BITS) - 1)) * table->row_size;
}

static const char *spelling_of(uint32_t word)
{
    return *(const char *const *)row_of(word);
}

/* From `slot` on, the one that holds the name, or the empty one where it belongs. */
static uint32_t find_slot(const GlslVocabulary *vocabulary, uint32_t slot, const char *text)
{
    slot %= COUNT_OF(vocabulary->slots);
    while (vocabulary->slots[slot] && strcmp(spelling_of(vocabulary->slots[slot]), text) != 0)
        slot = (slot + 1) % COUNT_OF(vocabulary->slots);
    return slot;
}

/* Names such as texture2D are there twice: first as Vulkan's types, then as OpenGL's functions. */
void vocabulary_fill(GlslVocabulary *vocabulary)
{
    for (uint32_t kind = WORD_KEYWORD; kind < COUNT_OF(tables); kind++) {
        const char *previous = "";
        for (uint32_t i = 0; i < tables[kind]->count; i++) {
            uint32_t word = kind << WORD_INDEX_BITS | i;
            const char *text = spelling_of(word);
            if (text == previous || strcmp(text, previous) == 0)
                continue;
            previous = text;
            uint32_t slot = name_hash(text, strlen(text)) % COUNT_OF(vocabulary->slots);
            for (; vocabulary->slots[slot]; slot = (slot + 1) % COUNT_OF(vocabulary->slots))
                assert(vocabulary->slots[slot] >> WORD_INDEX_BITS != kind ||
                       strcmp(spelling_of(vocabulary->slots[slot]), text) != 0);
            vocabulary->slots[slot] = (uint16_t)word;
        }
    }
    vocabulary->is_filled = true;
}

static uint16_t find_word(const Checker *c, const Name *name)
{
    uint32_t slot = find_slot(c->vocabulary, name->hash, name->text);
    uint16_t word = c->vocabulary->slots[slot];
    if (c->has[F_VULKAN] || word >> WORD_INDEX_BITS != WORD_KEYWORD)
        return word;
    uint16_t other = c->vocabulary->slots[find_slot(c->vocabulary, slot + 1, name->text)];
    return other ? other : word;
}

void classify_name(Checker *c, Name *name)
{
    if (!name->epoch)
        name->word = find_word(c, name);
    name->epoch = c->epoch;
    name->keyword =
        name->word >> WORD_INDEX_BITS == WORD_KEYWORD ? keyword_here(c, row_of(name->word)) : KW_NONE;
}

const void *word_row(Checker *c, Name *name, WordKind kind)
{
    if (name->epoch != c->epoch)
        classify_name(c, name);
    return name->word >> WORD_INDEX_BITS == kind ? row_of(name->word) : NULL;
}

void suggest_words(Suggestion *suggestion, WordKind kind)
{
    for (uint32_t i = 0; i < tables[kind]->count; i++) {
        uint32_t word = kind << WORD_INDEX_BITS | i;
        if (kind != WORD_KEYWORD || ((const KeywordRow *)row_of(word))->keyword != KW_RESERVED)
            suggestion_consider(suggestion, spelling_of(word));
    }
}
