/* A hash set of pointers, for interning. All zeros is an empty one. */
#ifndef SHALE_BASE_TABLE_H
#define SHALE_BASE_TABLE_H

#include "base/arena.h"

typedef struct TableSlot {
    void *item;
    uint32_t hash;
} TableSlot;

typedef struct Table {
    TableSlot *slots;
    uint32_t count, capacity;
} Table;

SHARED_INLINE uint32_t hash_mix(uint32_t hash, uint64_t value)
{
    value = (value ^ (value >> 29) ^ ((uint64_t)hash << 17)) * 0x9e3779b97f4a7c15u;
    return (uint32_t)(value >> 32);
}

SHARED_INLINE uint32_t hash_pointer(uint32_t hash, const void *pointer)
{
    return hash_mix(hash, (uintptr_t)pointer);
}

SHARED_INLINE void *table_find(const Table *table, uint32_t hash,
                               bool (*matches)(const void *item, const void *key), const void *key)
{
    if (!table->capacity)
        return NULL;
    for (uint32_t i = hash;; i++) {
        const TableSlot *slot = &table->slots[i & (table->capacity - 1)];
        if (!slot->item || (slot->hash == hash && matches(slot->item, key)))
            return slot->item;
    }
}

/* The item must not be there yet. */
void table_add(Arena *arena, Table *table, uint32_t hash, void *item);
/* Makes room for `count` items in all. */
void table_reserve(Arena *arena, Table *table, uint32_t count);
Table table_copy(Arena *arena, const Table *table);

#endif
