#include "spelling.h"

#include <string.h>

enum { LONGEST_WORD = 63 };

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

static size_t edit_distance(const char *word, size_t length, const char *candidate)
{
    size_t row[LONGEST_WORD + 1];
    for (size_t i = 0; i <= length; i++)
        row[i] = i;
    for (; *candidate; candidate++) {
        size_t diagonal = row[0]++;
        for (size_t i = 1; i <= length; i++) {
            size_t substitution = diagonal + (word[i - 1] != *candidate);
            diagonal = row[i];
            row[i] = smaller(substitution, smaller(row[i], row[i - 1]) + 1);
        }
    }
    return row[length];
}

void spelling_consider(Spelling *spelling, const char *candidate)
{
    if (spelling->length > LONGEST_WORD)
        return;
    size_t distance = edit_distance(spelling->word, spelling->length, candidate);
    if (distance <= spelling->length / 3 && (!spelling->best || distance < spelling->distance)) {
        spelling->best = candidate;
        spelling->distance = distance;
    }
}
