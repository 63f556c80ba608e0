#include "base/arena.h"

#include <stdlib.h>

struct Chunk {
    Chunk *next, *previous;
    _Alignas(8) size_t size; /* With this header. */
};

/* Small allocations share chunks of one size, which are kept and reused. */
#ifdef SHALE_SEPARATE_ALLOCATIONS
enum { CHUNK_SIZE = sizeof(Chunk), MOST_KEPT = 0 };
#else
enum { CHUNK_SIZE = 256 << 10, MOST_KEPT = 128 };
#endif

static void *default_allocate(void *user, size_t size)
{
    (void)user;
    return malloc(size);
}

static void default_release(void *user, void *memory, size_t size)
{
    (void)user;
    (void)size;
    free(memory);
}

void arena_init(Arena *arena, const shale_allocator *allocator)
{
    *arena = (Arena){.limit = SIZE_MAX, .allocator = {default_allocate, default_release, NULL}};
    if (allocator && allocator->allocate && allocator->release)
        arena->allocator = *allocator;
}

static void release(Arena *arena, Chunk *chunk)
{
    arena->allocator.release(arena->allocator.user, chunk, chunk->size);
}

static Chunk *unlink_chunk(Chunk **list, Chunk *chunk)
{
    *(chunk == *list ? list : &chunk->previous->next) = chunk->next;
    if (chunk->next)
        chunk->next->previous = chunk->previous;
    return chunk;
}

static void link_chunk(Chunk **list, Chunk *chunk)
{
    chunk->next = *list;
    chunk->previous = NULL;
    if (*list)
        (*list)->previous = chunk;
    *list = chunk;
}

void arena_reset(Arena *arena)
{
    while (arena->used) {
        Chunk *chunk = unlink_chunk(&arena->used, arena->used);
        if (chunk->size != CHUNK_SIZE || arena->spare_count == MOST_KEPT) {
            release(arena, chunk);
            continue;
        }
        link_chunk(&arena->spare, chunk);
        arena->spare_count++;
    }
    arena->next = arena->end = NULL;
    arena->size = 0;
}

Arena arena_detach(Arena *arena)
{
    Arena detached = {.used = arena->used, .allocator = arena->allocator};
    arena->used = NULL;
    arena_reset(arena);
    return detached;
}

void arena_free(Arena *arena)
{
    arena_reset(arena);
    for (; arena->spare; arena->spare_count--)
        release(arena, unlink_chunk(&arena->spare, arena->spare));
}

static Chunk *take_chunk(Arena *arena, size_t size)
{
    if (arena->size > arena->limit || size > arena->limit - arena->size)
        unwind_to(arena->landing, EXIT_MEMORY_LIMIT);
    if (size == CHUNK_SIZE && arena->spare) {
        arena->spare_count--;
        return unlink_chunk(&arena->spare, arena->spare);
    }
    Chunk *chunk = arena->allocator.allocate(arena->allocator.user, size);
    if (!chunk)
        unwind_to(arena->landing, EXIT_OUT_OF_MEMORY);
    chunk->size = size;
    return chunk;
}

static bool needs_own_chunk(size_t size)
{
    return round_up(size, 8) >= LARGE_ALLOCATION;
}

void *arena_alloc_in_new_chunk(Arena *arena, size_t size)
{
    Chunk *chunk = take_chunk(arena, needs_own_chunk(size) ? sizeof(Chunk) + size : CHUNK_SIZE);
    link_chunk(&arena->used, chunk);
    arena->size += chunk->size;

    /* Go on in whichever chunk has more room. */
    char *memory = (char *)(chunk + 1);
    if (chunk->size - sizeof(Chunk) - size > (uintptr_t)arena->end - (uintptr_t)arena->next) {
        arena->next = memory + size;
        arena->end = (char *)chunk + chunk->size;
    }
    return memory;
}

void arena_release(Arena *arena, void *memory, size_t size)
{
    if (!needs_own_chunk(size))
        return;
    Chunk *chunk = unlink_chunk(&arena->used, (Chunk *)memory - 1);
    arena->size -= chunk->size;
    release(arena, chunk);
}

void *arena_copy(Arena *arena, const void *data, size_t size)
{
    void *copy = arena_alloc_raw(arena, size);
    return size ? memcpy(copy, data, size) : copy;
}

char *arena_string(Arena *arena, const char *text, size_t length)
{
    char *copy = arena_alloc_raw(arena, length + 1);
    if (length)
        memcpy(copy, text, length);
    copy[length] = 0;
    return copy;
}
