/* The numbers that are taken in some spaces: the bindings of each set, or the locations between two stages.
 */
#ifndef SHALE_LINK_RANGES_H
#define SHALE_LINK_RANGES_H

#include "base/vec.h"

typedef struct Range {
    uint32_t space;
    uint64_t start, end;
} Range;

/* Sorted by space and start; neighbours are joined, so a run of assignments stays one range. */
typedef VEC(Range) Ranges;

void ranges_take(Arena *arena, Ranges *ranges, uint32_t space, uint64_t start, uint64_t count);
bool ranges_have(const Ranges *ranges, uint32_t space, uint64_t number);
/* Takes the first free run from `start` on, and gives its first number. */
uint32_t ranges_take_free(Arena *arena, Ranges *ranges, uint32_t space, uint64_t start, uint64_t count);

#endif
