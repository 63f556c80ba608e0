/* Readable names for a module's ids, for its text form. */
#ifndef SHALE_BACK_SPIRV_ID_NAMES_H
#define SHALE_BACK_SPIRV_ID_NAMES_H

#include "base/text.h"

enum { SPIRV_HEADER_WORDS = 5 };

typedef struct SpirvId {
    const uint32_t *definition; /* The instruction whose result it is. */
    const char *name;           /* Unique: from OpName, a type or a constant, or else the number. */
} SpirvId;

/* Returns an array that ids index. */
const SpirvId *spirv_name_ids(Arena *arena, const uint32_t *words, size_t count);

/* A string literal packs its bytes from the low end of each word, whatever the host's byte order. */
const char *spirv_read_string(Arena *arena, const uint32_t *words);

#endif
