#include "base/arena.h"

#include <stdlib.h>

enum { FIRST_CHUNK = 256 << 10, LARGEST_STEP = 4 << 20, MOST_KEPT = 32 << 20 };

struct Chunk {
    Chunk *next;
    size_t size; /* With this header. */
};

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

static void release_chunks(Arena *arena, Chunk *chunk)
{
    while (chunk) {
        Chunk *next = chunk->next;
        arena->allocator.release(arena->allocator.user, chunk, chunk->size);
        chunk = next;
    }
}

void arena_reset(Arena *arena)
{
    while (arena->used) {
        Chunk *chunk = arena->used;
        arena->used = chunk->next;
        chunk->next = arena->spare;
        arena->spare = chunk;
    }
    Chunk **link = &arena->spare;
    for (size_t kept = 0; *link && kept + (*link)->size <= MOST_KEPT; link = &(*link)->next)
        kept += (*link)->size;
    release_chunks(arena, *link);
    *link = NULL;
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
    release_chunks(arena, arena->spare);
    arena->spare = NULL;
}

static Chunk *take_chunk(Arena *arena, size_t needed)
{
    size_t room = arena->limit > arena->size ? arena->limit - arena->size : 0;
    if (needed > room)
        longjmp(*arena->exit, EXIT_MEMORY_LIMIT);

    for (Chunk **link = &arena->spare; *link; link = &(*link)->next) {
        Chunk *chunk = *link;
        if (chunk->size >= needed && chunk->size <= room) {
            *link = chunk->next;
            return chunk;
        }
    }
    size_t step = MIN(MAX(arena->size, FIRST_CHUNK), LARGEST_STEP);
    size_t size = MAX(needed, MIN(step, room));
    Chunk *chunk = arena->allocator.allocate(arena->allocator.user, size);
    if (!chunk)
        longjmp(*arena->exit, EXIT_OUT_OF_MEMORY);
    chunk->size = size;
    return chunk;
}

void *arena_alloc_in_new_chunk(Arena *arena, size_t size)
{
    Chunk *chunk = take_chunk(arena, sizeof(Chunk) + size);
    chunk->next = arena->used;
    arena->used = chunk;
    arena->size += chunk->size;

    /* A large allocation may fill its chunk; go on in whichever has more room. */
    char *memory = (char *)(chunk + 1);
    if (chunk->size - sizeof(Chunk) - size > (uintptr_t)arena->end - (uintptr_t)arena->next) {
        arena->next = memory + size;
        arena->end = (char *)chunk + chunk->size;
    }
    return memory;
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
