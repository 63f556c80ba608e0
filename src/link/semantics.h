/* How the varyings of HLSL stages find each other: by semantic, unless both state a location. */
#ifndef SHALE_LINK_SEMANTICS_H
#define SHALE_LINK_SEMANTICS_H

#include "link/pairing.h"

/* One scalar or vector of a varying. */
typedef struct SemanticSlot {
    const char *name; /* In upper case. */
    uint32_t index, location;
    const Type *type;
    Declaration whole;
    Inst *global; /* NULL in the tree. */
} SemanticSlot;

typedef VEC(SemanticSlot) SemanticSlots;

/* Adds nothing unless it is a varying of that direction. */
void add_semantic_slots(Arena *arena, SemanticSlots *slots, Declaration varying, Storage direction,
                        Inst *global);
/* Or NULL. */
SemanticSlot *find_semantic_source(const SemanticSlots *outputs, const SemanticSlot *input);

/* Fits the loads and stores of varyings whose vectors have been given other types. */
void follow_varying_types(Module *module, bool is_alone);

static inline bool states_location(const SemanticSlot *slot)
{
    return !(slot->whole.decorations->flags & IS_BY_SEMANTIC);
}

#endif
