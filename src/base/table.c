#include "base/table.h"

static void place(Table *table, uint32_t hash, void *item)
{
    uint32_t mask = table->capacity - 1, i = hash & mask;
    while (table->slots[i].item)
        i = (i + 1) & mask;
    table->slots[i] = (TableSlot){item, hash};
}

void table_reserve(Arena *arena, Table *table, uint32_t count)
{
    if (count <= table->capacity / 4 * 3)
        return;
    Table grown = {.count = table->count, .capacity = MAX(table->capacity * 2, 64)};
    while (count > grown.capacity / 4 * 3)
        grown.capacity *= 2;
    grown.slots = NEW_ARRAY(arena, TableSlot, grown.capacity);
    for (uint32_t i = 0; i < table->capacity; i++)
        if (table->slots[i].item)
            place(&grown, table->slots[i].hash, table->slots[i].item);
    arena_release(arena, table->slots, table->capacity * sizeof(TableSlot));
    *table = grown;
}

void table_add(Arena *arena, Table *table, uint32_t hash, void *item)
{
    table_reserve(arena, table, table->count + 1);
    place(table, hash, item);
    table->count++;
}

Table table_copy(Arena *arena, const Table *table)
{
    Table copy = *table;
    copy.slots = arena_copy(arena, table->slots, table->capacity * sizeof(TableSlot));
    return copy;
}
