/* Picks, among the candidates it is shown, the one that a name is most likely a misspelling of. */
#ifndef SHALE_BASE_SUGGESTION_H
#define SHALE_BASE_SUGGESTION_H

#include "base/arena.h"

typedef struct Suggestion {
    const char *wanted;
    const char *best; /* NULL while none is near enough. */
    uint32_t distance, candidate_count;
} Suggestion;

void suggestion_consider(Suggestion *suggestion, const char *candidate);
/* "; did you mean 'x'?", or "". */
const char *suggestion_text(Arena *arena, const Suggestion *suggestion);

#endif
