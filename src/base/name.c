#include "base/name.h"

typedef struct Spelling {
    const char *text;
    size_t length;
} Spelling;

static uint64_t load(const char *text, size_t size)
{
    uint64_t bytes = 0;
    memcpy(&bytes, text, size);
    return bytes;
}

/* Reads whole words, the last one overlapping the one before it. */
static inline uint32_t hash_spelling(const char *text, size_t length)
{
    uint32_t hash = (uint32_t)length;
    if (length >= 8) {
        for (size_t i = 0; i + 8 < length; i += 8)
            hash = hash_mix(hash, load(text + i, 8));
        return hash_mix(hash, load(text + length - 8, 8));
    }
    if (length >= 4)
        return hash_mix(hash, load(text, 4) << 32 | load(text + length - 4, 4));
    if (!length)
        return 0;
    return hash_mix(hash, load(text, 1) << 40 | load(text + length / 2, 1) << 8 | load(text + length - 1, 1));
}

uint32_t name_hash(const char *text, size_t length)
{
    return hash_spelling(text, length);
}

static bool has_spelling(const void *item, const void *key)
{
    const Name *name = item;
    const Spelling *spelling = key;
    return name->length == spelling->length && memcmp(name->text, spelling->text, spelling->length) == 0;
}

Name *name_intern(Arena *arena, Table *names, const char *text, size_t length)
{
    uint32_t hash = hash_spelling(text, length);
    Name *name = table_find(names, hash, has_spelling, &(Spelling){text, length});
    if (name)
        return name;
    name = arena_alloc_raw(arena, sizeof(Name) + length + 1);
    *name = (Name){.hash = hash, .length = (uint32_t)length};
    memcpy(name->text, text, length);
    name->text[length] = 0;
    table_add(arena, names, hash, name);
    return name;
}
