/* How the declarations of different stages find each other, in the tree and in the IR alike. */
#ifndef SHALE_LINK_PAIRING_H
#define SHALE_LINK_PAIRING_H

#include "link/link.h"

/* A variable, a global or a member. */
typedef struct Declaration {
    const char *name; /* A block's own, not that of its instance. */
    const Type *type; /* Without the dimension that counts vertices. */
    const Decorations *decorations;
    Storage storage;
    Loc loc;
    uint8_t precision;
} Declaration;

Declaration declaration_of_variable(const Variable *variable);
Declaration declaration_of_global(const Inst *global);
Declaration declaration_of_member(const Member *member, Storage storage);

static inline bool declares_block(const Declaration *declaration)
{
    return type_is_block(type_without_arrays(declaration->type));
}

static inline bool declares_varying(const Declaration *declaration, Storage direction)
{
    return declaration->storage == direction && !declaration->decorations->builtin;
}

/* What the host supplies, and all stages share by name. Subroutine uniforms belong to their stage. */
bool declares_uniform(const Declaration *declaration);
/* The decorations that hold its first location, or NULL if it has none. */
const Decorations *located_by(const Declaration *declaration);
/* "a uniform buffer". Resources can share a binding only if this is the same. */
const char *descriptor_kind(const Declaration *uniform);
/* Sets the type of its Declaration. Instructions that have the old type are the caller's to mend. */
void set_linked_type(Module *module, Inst *global, const Type *type);
/* Makes an array whose length is only implied as long as the model. Such an array is only reached into. */
void lengthen_to_match(Module *module, Inst *global, const Inst *model);
/* Whether the outputs of one are the inputs of the other, when no stage lies between them. */
bool stage_feeds(Stage producer, Stage consumer);

/* A map from declarations to anything. All zeros but the arena is an empty one. Slots start as NULL. */
typedef struct Directory {
    Arena *arena;
    Table entries;
} Directory;

void **directory_slot(Directory *directory, uint64_t space, const char *name);
/* Uniform blocks, buffer blocks and other uniforms each have their own names. */
void **uniform_slot(Directory *directory, const Declaration *uniform);
void directory_add_output(Directory *directory, const Declaration *output, void *value);
/* By location if both have one, else by name (OpenGL 4.6, 7.4.1). */
void *directory_find_output(Directory *directory, const Declaration *input);
void *directory_find_namesake(Directory *directory, const Declaration *input);

#endif
