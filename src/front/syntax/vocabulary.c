/* Finds a name among the keywords and built-ins, the first time that it is met. */
#include "front/syntax/parser.h"

static const void *row_of(const Grammar *grammar, uint32_t word)
{
    const WordTable *table = grammar->tables[word >> WORD_INDEX_BITS];
    assert(table);
    return (const char *)table->rows + (size_t)(word & ((1u << WORD_INDEX_BITS) - 1)) * table->row_size;
}

static const char *spelling_of(const Grammar *grammar, uint32_t word)
{
    return *(const char *const *)row_of(grammar, word);
}

/* From `slot` on, the one that holds the name, or the empty one where it belongs. */
static uint32_t find_slot(const Parser *p, uint32_t slot, const Name *name)
{
    const Vocabulary *vocabulary = p->vocabulary;
    for (;; slot++) {
        slot %= COUNT_OF(vocabulary->slots);
        uint16_t word = vocabulary->slots[slot].word;
        if (!word ||
            (vocabulary->slots[slot].tag == name->hash >> 16 && name_is(name, spelling_of(p->grammar, word))))
            return slot;
    }
}

/* A keyword may stand in a later table too, as texture2D does: a type in Vulkan, and a function in OpenGL. */
void vocabulary_fill(Vocabulary *vocabulary, const Grammar *grammar)
{
    for (uint32_t kind = KEYWORD_KIND; grammar->tables[kind]; kind++) {
        const char *previous = "";
        for (uint32_t i = 0; i < grammar->tables[kind]->count; i++) {
            uint32_t word = kind << WORD_INDEX_BITS | i;
            const char *text = spelling_of(grammar, word);
            if (text == previous || strcmp(text, previous) == 0)
                continue;
            previous = text;
            uint32_t hash = name_hash(text, strlen(text)), slot = hash % COUNT_OF(vocabulary->slots);
            for (; vocabulary->slots[slot].word; slot = (slot + 1) % COUNT_OF(vocabulary->slots))
                assert(vocabulary->slots[slot].word >> WORD_INDEX_BITS != kind ||
                       strcmp(spelling_of(grammar, vocabulary->slots[slot].word), text) != 0);
            vocabulary->slots[slot].word = (uint16_t)word;
            vocabulary->slots[slot].tag = (uint16_t)(hash >> 16);
        }
    }
    vocabulary->is_filled = true;
}

static uint16_t find_word(const Parser *p, const Name *name)
{
    uint32_t slot = find_slot(p, name->hash, name);
    uint16_t word = p->vocabulary->slots[slot].word;
    if (!p->prefers_later_word || word >> WORD_INDEX_BITS != KEYWORD_KIND)
        return word;
    uint16_t other = p->vocabulary->slots[find_slot(p, slot + 1, name)].word;
    return other ? other : word;
}

void parser_classify_name(Parser *p, Name *name)
{
    if (!name->epoch)
        name->word = find_word(p, name);
    name->epoch = p->epoch;
    name->keyword = p->grammar->keyword_here(p, name);
}

const void *parser_word_row(Parser *p, Name *name, uint32_t kind)
{
    if (name->epoch != p->epoch)
        parser_classify_name(p, name);
    return name->word >> WORD_INDEX_BITS == kind ? row_of(p->grammar, name->word) : NULL;
}

void parser_suggest_words(const Parser *p, Suggestion *suggestion, uint32_t kind)
{
    const WordTable *table = p->grammar->tables[kind];
    for (uint32_t i = 0; i < table->count; i++) {
        uint32_t word = kind << WORD_INDEX_BITS | i;
        if (!table->is_never_suggested || !table->is_never_suggested(row_of(p->grammar, word)))
            suggestion_consider(suggestion, spelling_of(p->grammar, word));
    }
}
