#include "link/ranges.h"

void ranges_take(Arena *arena, Ranges *ranges, uint32_t space, uint64_t start, uint64_t count)
{
    uint32_t at = ranges->count;
    while (at && (ranges->items[at - 1].space > space ||
                  (ranges->items[at - 1].space == space && ranges->items[at - 1].start > start)))
        at--;
    if (at && ranges->items[at - 1].space == space && ranges->items[at - 1].end == start) {
        ranges->items[at - 1].end += count;
        return;
    }
    vec_reserve(arena, ranges, 1);
    memmove(ranges->items + at + 1, ranges->items + at, (ranges->count++ - at) * sizeof(Range));
    ranges->items[at] = (Range){space, start, start + count};
}

bool ranges_have(const Ranges *ranges, uint32_t space, uint64_t number)
{
    vec_each (i, ranges)
        if (ranges->items[i].space == space && ranges->items[i].start <= number &&
            number < ranges->items[i].end)
            return true;
    return false;
}

uint32_t ranges_take_free(Arena *arena, Ranges *ranges, uint32_t space, uint64_t start, uint64_t count)
{
    vec_each (i, ranges) {
        const Range *range = &ranges->items[i];
        if (range->space == space && range->start < start + count)
            start = MAX(start, range->end);
    }
    ranges_take(arena, ranges, space, start, count);
    return saturate_u32(start);
}
