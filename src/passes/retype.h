/* Puts other types in place of some, wherever the module has them. */
#ifndef SHALE_PASSES_RETYPE_H
#define SHALE_PASSES_RETYPE_H

#include "passes/rewrite.h"

typedef struct Retyper Retyper;

struct Retyper {
    Module *module;
    uint32_t holds; /* A type that holds none of these stays. */
    /* What a numeric type becomes, and what an array's element that has been mapped does. Either may be NULL.
     * A constant keeps its bits, with zeros around them, and becomes the only member of a struct. */
    const Type *(*numeric)(const Type *type);
    const Type *(*element)(Retyper *retyper, const Type *type);
    const char *(*struct_name)(Retyper *retyper, const char *name); /* Or NULL. */
    Table mapped;
    bool changed;
};

/* Changes the type of every value, place and function. Operations that no longer fit their operands are the
 * caller's to mend. Returns whether any type has changed. Leaves alone a module that follows references,
 * which no target that needs this has. */
bool retype_module(Retyper *retyper);

#endif
