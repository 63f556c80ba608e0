#include "base/vec.h"

typedef VEC(void) AnyVec;

void vec_make_room(Arena *arena, void *vec, size_t item_size, size_t extra)
{
    AnyVec old;
    memcpy(&old, vec, sizeof old);
    if (extra <= old.capacity - old.count)
        return;
    uint64_t wanted = MAX((uint64_t)old.count + extra, MAX((uint64_t)old.capacity * 2, 8));
    if (extra > INT32_MAX || wanted * item_size > INT32_MAX)
        unwind_to(arena->landing, EXIT_MEMORY_LIMIT);
    AnyVec grown = {arena_alloc_raw(arena, (size_t)wanted * item_size), old.count, (uint32_t)wanted};
    if (old.count)
        memcpy(grown.items, old.items, old.count * item_size);
    arena_release(arena, old.items, old.capacity * item_size);
    memcpy(vec, &grown, sizeof grown);
}

void vec_make_room_for_one(Arena *arena, void *vec, uint32_t item_size)
{
    vec_make_room(arena, vec, item_size, 1);
}

void *vec_add_one(Arena *arena, void *vec, uint32_t item_size)
{
    AnyVec now;
    memcpy(&now, vec, sizeof now);
    if (now.count == now.capacity) {
        vec_make_room_for_one(arena, vec, item_size);
        memcpy(&now, vec, sizeof now);
    }
    void *item = (char *)now.items + (size_t)now.count++ * item_size;
    memcpy((char *)vec + offsetof(AnyVec, count), &now.count, sizeof now.count);
    return item;
}
