/* The modules that a compiler object keeps checked, with their imports. One is used again if its options are
 * the same, and the host still gives the same text for every file that it asked for. */
#ifndef SHALE_DRIVER_KEPT_H
#define SHALE_DRIVER_KEPT_H

#include "driver/result.h"

/* All that checking a module depended on. It lies in the arena of the checked module. */
typedef struct Recipe {
    Arena *arena;
    shale_options options;
    VEC(shale_include) files; /* `name` is NULL for one that was not found. */
} Recipe;

typedef struct KeptModule {
    size_t size; /* Of its source; 0 in a free place. */
    uint32_t hash;
    uint64_t last_use;
    shale_result *checked; /* NULL until it is compiled a second time. */
    const Recipe *recipe;
} KeptModule;

typedef struct KeptModules {
    KeptModule places[16];
    uint64_t clock;
} KeptModules;

/* NULL unless this source has been noted. */
KeptModule *kept_find(KeptModules *kept, const shale_options *options);
/* Takes the place that has been idle longest. */
void kept_note(KeptModules *kept, const shale_options *options);
bool kept_is_current(const KeptModule *module, const shale_options *options);
void kept_forget(KeptModule *module);
/* Copies the options, and redirects their include callback so that the recipe learns of each file. */
const Recipe *recipe_record(Arena *arena, shale_options *options);

#endif
