#include "base/source.h"

/* Files take the lower half of the space, expansions the upper. */
#define FIRST_EXPANSION 0x80000000u

SourceFile *source_add_file(Arena *arena, SourceMap *map, const char *name, const void *text, size_t size,
                            Loc included_at)
{
    if (size >= FIRST_EXPANSION - 2 - map->file_bytes)
        return NULL;
    if (size >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0) {
        text = (const char *)text + 3;
        size -= 3;
    }
    char *copy = arena_alloc_raw(arena, size + SOURCE_PADDING);
    if (size)
        memcpy(copy, text, size);
    memset(copy + size, 0, SOURCE_PADDING);

    SourceFile *file = NEW(arena, SourceFile);
    file->name = arena_string(arena, name, strlen(name));
    file->text = copy;
    file->size = (uint32_t)size;
    file->start = map->file_bytes + 1;
    file->included_at = included_at;
    map->file_bytes += file->size + 1;
    vec_push(arena, &map->files, file);
    return file;
}

Loc source_add_expansion(Arena *arena, SourceMap *map, const char *macro, Loc spelling, uint32_t size,
                         Loc used_at)
{
    if (size >= FIRST_EXPANSION - 1 - map->expansion_bytes)
        return 0;
    Loc start = FIRST_EXPANSION + map->expansion_bytes;
    map->expansion_bytes += size + 1;
    vec_push(arena, &map->expansions, (Expansion){start, spelling, used_at, macro});
    return start;
}

SourceMap source_map_copy(Arena *arena, const SourceMap *map)
{
    SourceMap copy = *map;
    copy.expansions.capacity = copy.expansions.count;
    copy.files.capacity = copy.files.count;
    copy.files.items = NEW_ARRAY(arena, SourceFile *, copy.files.count);
    vec_each (i, &map->files)
        copy.files.items[i] = arena_copy(arena, map->files.items[i], sizeof(SourceFile));
    return copy;
}

/* Sets `found` to the last index below `count` at which `key`, an expression of `at`, is at most `value`. */
#define FIND_LAST(found, count, key, value)              \
    for (uint32_t past = (count); past - (found) > 1;) { \
        uint32_t at = (found) + (past - (found)) / 2;    \
        *((key) <= (value) ? &(found) : &past) = at;     \
    }

const Expansion *source_expansion(const SourceMap *map, Loc loc)
{
    if (loc < FIRST_EXPANSION)
        return NULL;
    uint32_t index = 0;
    FIND_LAST(index, map->expansions.count, map->expansions.items[at].start, loc)
    return &map->expansions.items[index];
}

Loc source_use_site(const SourceMap *map, Loc loc)
{
    while (loc >= FIRST_EXPANSION)
        loc = source_expansion(map, loc)->used_at;
    return loc;
}

SourceFile *source_file(const SourceMap *map, Loc loc)
{
    uint32_t index = 0;
    FIND_LAST(index, map->files.count, map->files.items[at]->start, loc)
    return map->files.items[index];
}

static uint32_t line_index(Arena *arena, SourceFile *file, uint32_t offset)
{
    if (!file->line_starts.count) {
        vec_push(arena, &file->line_starts, 0);
        for (uint32_t i = 0; i < file->size; i++)
            if (file->text[i] == '\n' || (file->text[i] == '\r' && file->text[i + 1] != '\n'))
                vec_push(arena, &file->line_starts, i + 1);
    }
    uint32_t index = 0;
    FIND_LAST(index, file->line_starts.count, file->line_starts.items[at], offset)
    return index;
}

Position source_position(Arena *arena, const SourceMap *map, Loc loc)
{
    SourceFile *file = source_file(map, loc);
    uint32_t offset = MIN(loc - file->start, file->size);
    uint32_t index = line_index(arena, file, offset);
    uint32_t start = file->line_starts.items[index];
    Position position = {file, file->name, index + 1, offset - start + 1, file->text + start};

    if (file->marks.count && file->marks.items[0].offset <= offset) {
        uint32_t last = 0;
        FIND_LAST(last, file->marks.count, file->marks.items[at].offset, offset)
        const LineMark *mark = &file->marks.items[last];
        position.name = mark->name;
        position.line = mark->line + index - line_index(arena, file, mark->offset);
    }
    return position;
}
