/* Interned names. A name carries what it currently means, so that looking it up is a load. */
#ifndef SHALE_BASE_NAME_H
#define SHALE_BASE_NAME_H

#include "base/table.h"

typedef struct Name {
    struct Macro *macro;   /* The preprocessor's. */
    struct Symbol *symbol; /* The front end's: the innermost declaration. */
    uint32_t hash, length;
    uint32_t epoch; /* The front end's: when it worked out the next two. */
    uint16_t word;  /* Its place in the language's tables. */
    uint8_t keyword;
    char text[]; /* Ends with a zero byte. */
} Name;

uint32_t name_hash(const char *text, size_t length);
Name *name_intern(Arena *arena, Table *names, const char *text, size_t length);

SHARED_INLINE bool name_is(const Name *name, const char *text)
{
    return strcmp(name->text, text) == 0;
}

#endif
