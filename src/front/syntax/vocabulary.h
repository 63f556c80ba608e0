/* A hash index into a language's constant tables of keywords and built-ins. */
#ifndef SHALE_FRONT_SYNTAX_VOCABULARY_H
#define SHALE_FRONT_SYNTAX_VOCABULARY_H

#include "base/common.h"

/* All zeros at first; the first compile fills it, and a compiler object keeps it. */
typedef struct Vocabulary {
    struct {
        uint16_t word, tag; /* The tag is the high half of the hash: it saves comparing most spellings. */
    } slots[4096];
    bool is_filled;
} Vocabulary;

#endif
