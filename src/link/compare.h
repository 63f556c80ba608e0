/* What the files that find link errors share. */
#ifndef SHALE_LINK_COMPARE_H
#define SHALE_LINK_COMPARE_H

#include "link/pairing.h"

typedef struct Linker {
    Context *context;
    Arena *arena;
    Pool *pool;
    const Unit *const *units;
    uint32_t count;
    SourceLanguage language; /* With the highest version among the stages. */
    bool is_opengl;          /* Some stage was written for it. */
} Linker;

/* What two declarations must agree in, beside their types. */
typedef struct Comparison {
    Linker *linker;
    Stage other_stage; /* That of the earlier declaration. */
    uint32_t flags, member_flags;
    uint32_t values, member_values; /* A bit for each DecorationValue; the first only where both state it. */
    bool precisions, member_names, struct_names;
    Directory equal_structs;
} Comparison;

/* Reports the first difference, at `later` with a note at `earlier`. */
bool compare_declarations(Comparison *comparison, const Declaration *earlier, const Declaration *later);
/* "'name' HERE here, but THERE in the vertex stage". Returns false. */
bool report_difference(const Comparison *comparison, const Declaration *earlier, const Declaration *later,
                       const char *there, const char *here);
/* For a built-in that was never redeclared there is no place to show. */
void note_declaration(const Linker *linker, const Declaration *declaration);

void check_varyings(Linker *linker, const Unit *producer, const Unit *consumer);
void check_semantics(const Linker *linker, const Unit *producer, const Unit *consumer);
void check_builtins(const Linker *linker, const Unit *producer, const Unit *consumer);
void check_position(const Linker *linker, const Unit *unit);
void check_uniforms(Linker *linker);
void check_packing(const Linker *linker, const Unit *unit);

#endif
