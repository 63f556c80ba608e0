/* Growable arrays in an arena. All zeros is an empty one. Growing one invalidates pointers into it. */
#ifndef SHALE_BASE_VEC_H
#define SHALE_BASE_VEC_H

#include "base/arena.h"

#define VEC(T)                    \
    struct {                      \
        T *items;                 \
        uint32_t count, capacity; \
    }

/* `vec` is any VEC. These two do nothing if there is room. */
void vec_make_room(Arena *arena, void *vec, size_t item_size, size_t extra);
void vec_make_room_for_one(Arena *arena, void *vec, uint32_t item_size);
/* Returns the new last item, which is unset. */
void *vec_add_one(Arena *arena, void *vec, uint32_t item_size);

#define vec_reserve(arena, vec, extra)                            \
    ((size_t)(extra) > (vec)->capacity - (vec)->count             \
         ? vec_make_room(arena, vec, sizeof *(vec)->items, extra) \
         : (void)0)

/* The item's expression must not itself push to this vector. */
#ifdef PREFERS_SIZE
#define vec_push(arena, vec, ...)                                                         \
    __extension__({                                                                       \
        __typeof__(*(vec)->items) pushed_ = (__VA_ARGS__);                                \
        (void)(*(__typeof__(&pushed_))vec_add_one(arena, vec, sizeof pushed_) = pushed_); \
    })
#else
#define vec_push(arena, vec, ...)                                                                         \
    ((vec)->count == (vec)->capacity ? vec_make_room_for_one(arena, vec, sizeof *(vec)->items) : (void)0, \
     assert((vec)->items), (vec)->items[(vec)->count] = (__VA_ARGS__), (void)(vec)->count++)
#endif
/* Ends its life before the arena's. */
#define vec_release(arena, vec)                                                  \
    (arena_release(arena, (vec)->items, (vec)->capacity * sizeof *(vec)->items), \
     (void)memset(vec, 0, sizeof *(vec)))
#define vec_pop(vec) ((vec)->items[--(vec)->count])
#define vec_last(vec) ((vec)->items[(vec)->count - 1])
#define vec_each(index, vec) for (uint32_t index = 0; index < (vec)->count; index++)

#endif
