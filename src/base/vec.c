#include "base/vec.h"

void *vec_grow(Arena *arena, void *items, uint32_t count, uint32_t *capacity, size_t extra, size_t item_size)
{
    uint64_t wanted = MAX((uint64_t)count + extra, MAX((uint64_t)*capacity * 2, 8));
    if (extra > INT32_MAX || wanted * item_size > INT32_MAX)
        unwind_to(arena->landing, EXIT_MEMORY_LIMIT);
    void *grown = arena_alloc_raw(arena, (size_t)wanted * item_size);
    if (count)
        memcpy(grown, items, count * item_size);
    arena_release(arena, items, *capacity * item_size);
    *capacity = (uint32_t)wanted;
    return grown;
}
