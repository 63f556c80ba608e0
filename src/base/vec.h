/* Growable arrays in an arena. All zeros is an empty one. Growing one invalidates pointers into it. */
#ifndef SHALE_BASE_VEC_H
#define SHALE_BASE_VEC_H

#include "base/arena.h"

#define VEC(T)                    \
    struct {                      \
        T *items;                 \
        uint32_t count, capacity; \
    }

void *vec_grow(Arena *arena, void *items, uint32_t count, uint32_t *capacity, size_t extra, size_t item_size);

#define vec_reserve(arena, vec, extra)                                                                \
    ((size_t)(extra) > (vec)->capacity - (vec)->count                                                 \
         ? (void)((vec)->items = vec_grow(arena, (vec)->items, (vec)->count, &(vec)->capacity, extra, \
                                          sizeof *(vec)->items))                                      \
         : (void)0)

/* The item's expression must not itself push to this vector. */
#define vec_push(arena, vec, ...)                                                                  \
    (vec_reserve(arena, vec, 1), assert((vec)->items), (vec)->items[(vec)->count] = (__VA_ARGS__), \
     (void)(vec)->count++)
/* Ends its life before the arena's. */
#define vec_release(arena, vec)                                                  \
    (arena_release(arena, (vec)->items, (vec)->capacity * sizeof *(vec)->items), \
     (void)memset(vec, 0, sizeof *(vec)))
#define vec_pop(vec) ((vec)->items[--(vec)->count])
#define vec_last(vec) ((vec)->items[(vec)->count - 1])
#define vec_each(index, vec) for (uint32_t index = 0; index < (vec)->count; index++)

#endif
