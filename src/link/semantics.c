#include "link/semantics.h"

#include "core/layout.h"

void add_semantic_slots(Arena *arena, SemanticSlots *slots, Declaration varying, Storage direction,
                        Inst *global)
{
    if (!declares_varying(&varying, direction))
        return;
    uint32_t index;
    const char *written = strrchr(varying.name, '.') + 1;
    char *name = arena_string(arena, written, semantic_stem(written, &index));
    for (char *c = name; *c; c++)
        *c = (char)(*c >= 'a' && *c <= 'z' ? *c - 0x20 : *c);
    bool is_several = varying.type->kind > TYPE_VECTOR;
    const Type *type = is_several ? type_part(varying.type, 0) : varying.type;
    for (uint32_t i = 0; i < (is_several ? varying.type->length : 1); i++)
        vec_push(arena, slots,
                 (SemanticSlot){name, index + i,
                                varying.decorations->values[DECO_LOCATION] + i * layout_location_count(type),
                                type, varying, global});
}

SemanticSlot *find_semantic_source(const SemanticSlots *outputs, const SemanticSlot *input)
{
    vec_each (i, outputs) {
        SemanticSlot *output = &outputs->items[i];
        const Decorations *written = output->whole.decorations;
        if (written->values[DECO_STREAM] || (written->flags ^ input->whole.decorations->flags) & IS_PATCH)
            continue;
        if (states_location(output) && states_location(input)
                ? output->location == input->location
                : output->index == input->index && strcmp(output->name, input->name) == 0)
            return output;
    }
    return NULL;
}
