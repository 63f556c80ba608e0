#include "base/suggestion.h"

#include "base/text.h"

enum { LONGEST_SUGGESTION = 63, MOST_CANDIDATES = 4096 };

/* Edits to turn a into b, in halves: a change of case costs 1; any other change, or a swap, costs 2. */
static uint32_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length)
{
    uint32_t rows[3][LONGEST_SUGGESTION + 1];
    for (size_t i = 0; i <= a_length; i++) {
        uint32_t *row = rows[i % 3], *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        row[0] = (uint32_t)i * 2;
        for (size_t j = 1; j <= b_length; j++) {
            row[j] = row[j - 1] + 2;
            if (!i)
                continue;
            uint32_t change = a[i - 1] == b[j - 1] ? 0 : (a[i - 1] ^ b[j - 1]) == 0x20 ? 1 : 2;
            row[j] = MIN(row[j], MIN(above[j] + 2, above[j - 1] + change));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = MIN(row[j], two_above[j - 2] + 2);
        }
    }
    return rows[a_length % 3][b_length];
}

static bool differ_only_in_case(const char *a, const char *b)
{
    while (*a && *b && !((*a ^ *b) & ~0x20))
        a++, b++;
    return !*a && !*b;
}

void suggestion_consider(Suggestion *suggestion, const char *candidate)
{
    if (++suggestion->candidate_count > MOST_CANDIDATES)
        return;
    size_t wanted_length = strlen(suggestion->wanted), length = strlen(candidate);
    size_t allowed = MAX(MIN(wanted_length / 3, 3) * 2, 1);
    if (MAX(length, wanted_length) > LONGEST_SUGGESTION ||
        (MAX(length, wanted_length) - MIN(length, wanted_length)) * 2 > allowed)
        return;
    uint32_t distance = edit_distance(suggestion->wanted, wanted_length, candidate, length);
    if (distance && differ_only_in_case(suggestion->wanted, candidate))
        distance = 1;
    if (distance && distance <= allowed && (!suggestion->best || distance < suggestion->distance)) {
        suggestion->best = candidate;
        suggestion->distance = distance;
    }
}

const char *suggestion_text(Arena *arena, const Suggestion *suggestion)
{
    return suggestion->best ? format_string(arena, "; did you mean '%s'?", suggestion->best) : "";
}
