/* Finds what a misspelt word was meant to be. */
#ifndef SHALE_CLI_SPELLING_H
#define SHALE_CLI_SPELLING_H

#include <stddef.h>

typedef struct Spelling {
    const char *word;
    size_t length;
    const char *best; /* NULL while no candidate is near enough. */
    size_t distance;
} Spelling;

void spelling_consider(Spelling *spelling, const char *candidate);

#endif
