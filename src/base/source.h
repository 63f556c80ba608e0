/* Source positions. Every inclusion of a file and every macro expansion owns a range of one 32-bit space,
 * so a position is one number, and lines are only counted when somebody asks. */
#ifndef SHALE_BASE_SOURCE_H
#define SHALE_BASE_SOURCE_H

#include "base/vec.h"

typedef uint32_t Loc; /* 0: nowhere in particular. */

/* A file's text is followed by this many zero bytes, so that a scanner may read ahead. */
enum { SOURCE_PADDING = 32 };

/* What `#line` says: the line that starts at `offset` is `line` of `name`. */
typedef struct LineMark {
    uint32_t offset, line;
    const char *name;
} LineMark;

typedef struct SourceFile {
    const char *name;
    const char *text; /* Without a byte order mark. */
    uint32_t size;
    Loc start;
    Loc included_at;
    bool is_import;
    VEC(LineMark) marks;
    VEC(uint32_t) line_starts; /* Filled on first use. */
} SourceFile;

/* Position `start + n` is the macro's text at `spelling + n`, as expanded at `used_at`. */
typedef struct Expansion {
    Loc start, spelling, used_at;
    const char *macro;
} Expansion;

typedef struct SourceMap {
    VEC(SourceFile *) files;
    VEC(Expansion) expansions;
    uint32_t file_bytes, expansion_bytes; /* The space used so far. */
} SourceMap;

typedef struct Position {
    const SourceFile *file;
    const char *name;       /* After #line. */
    uint32_t line, column;  /* From 1; the line after #line. */
    const char *line_start; /* In the file's text. */
} Position;

/* Copies the name and the text. Returns NULL when the position space is used up. */
SourceFile *source_add_file(Arena *arena, SourceMap *map, const char *name, const void *text, size_t size,
                            Loc included_at);
/* Returns the start of `size` new positions, or 0 when the space is used up. */
Loc source_add_expansion(Arena *arena, SourceMap *map, const char *macro, Loc spelling, uint32_t size,
                         Loc used_at);
/* A copy that can be used while other threads use the original. */
SourceMap source_map_copy(Arena *arena, const SourceMap *map);

/* NULL if the position is in a file. */
const Expansion *source_expansion(const SourceMap *map, Loc loc);
/* Where the outermost macro was used. */
Loc source_use_site(const SourceMap *map, Loc loc);
/* The position must be in a file. */
SourceFile *source_file(const SourceMap *map, Loc loc);
Position source_position(Arena *arena, const SourceMap *map, Loc loc);

#endif
