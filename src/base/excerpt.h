/* Source text made fit for a terminal. */
#ifndef SHALE_BASE_EXCERPT_H
#define SHALE_BASE_EXCERPT_H

#include "base/source.h"

typedef struct Excerpt {
    const char *line;  /* Of a very long one, the part around the position. */
    const char *marks; /* A caret under the position, and `~` under the rest of its token. */
} Excerpt;

Excerpt excerpt_make(Arena *arena, Position position);
/* Valid UTF-8 with no control character but tabs: the others become `?`. */
const char *printable_text(Arena *arena, const char *text);

#endif
