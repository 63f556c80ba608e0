/* Memory that dies all at once. Allocation never returns NULL: it unwinds to `landing` instead. */
#ifndef SHALE_BASE_ARENA_H
#define SHALE_BASE_ARENA_H

#include "base/common.h"
#include "base/unwind.h"
#include "shale.h"

/* An allocation of this size or more gets a chunk of its own, and so can be released early. Under a sanitizer
 * every one does, so that it can tell them apart. */
#ifdef SHALE_SEPARATE_ALLOCATIONS
enum { LARGE_ALLOCATION = 1 };
#else
enum { LARGE_ALLOCATION = 64 << 10 };
#endif

typedef struct Chunk Chunk;

typedef struct Arena {
    char *next, *end;
    Chunk *used, *spare;
    uint32_t spare_count;
    size_t size, limit; /* Bytes in used chunks, and the most allowed. */
    shale_allocator allocator;
    Landing *landing;
} Arena;

void arena_init(Arena *arena, const shale_allocator *allocator);
/* Forgets every allocation, and keeps some chunks for the next compile. */
void arena_reset(Arena *arena);
/* Moves every allocation to an arena of its own, which is only to be freed. */
Arena arena_detach(Arena *arena);
void arena_free(Arena *arena);
void *arena_alloc_in_new_chunk(Arena *arena, size_t size);

SHARED_INLINE void *arena_alloc_raw(Arena *arena, size_t size)
{
    size = (size + 7) & ~(size_t)7;
    if (size >= LARGE_ALLOCATION || size >= (uintptr_t)arena->end - (uintptr_t)arena->next)
        return arena_alloc_in_new_chunk(arena, size);
    void *memory = arena->next;
    arena->next += size;
    return memory;
}

SHARED_INLINE void *arena_alloc(Arena *arena, size_t size)
{
    return memset(arena_alloc_raw(arena, size), 0, size);
}

/* Gives an allocation back early. That only has an effect on a large one. */
void arena_release(Arena *arena, void *memory, size_t size);
void *arena_copy(Arena *arena, const void *data, size_t size);
char *arena_string(Arena *arena, const char *text, size_t length);

/* With 32-bit pointers a product could wrap around, so it stops at a size that no allocator has. */
SHARED_INLINE size_t array_size(size_t item_size, uint64_t count)
{
    uint64_t size = item_size * count;
    return (size_t)(SIZE_MAX > UINT32_MAX ? size : MIN(size, SIZE_MAX - 64));
}

#define NEW(arena, T) ((T *)arena_alloc(arena, sizeof(T)))
#define NEW_ARRAY(arena, T, count) ((T *)arena_alloc(arena, array_size(sizeof(T), count)))

#endif
