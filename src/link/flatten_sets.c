/* OpenGL numbers each kind of resource on its own, has no sets, and gives each element of an array a binding.
 * A resource keeps its binding if that is free, and else comes after all the others of its kind. A stage that
 * will meet others unseen must agree with them, so there each set has bindings of its own to start from. */
#include "link/flatten_sets.h"

#include <stdlib.h>

enum { BINDINGS_PER_SET = 8 };

typedef enum Kind { KIND_UNIFORM_BLOCK, KIND_STORAGE_BLOCK, KIND_TEXTURE, KIND_IMAGE } Kind;

typedef struct Claim {
    Kind kind;
    uint32_t set, binding;
    const char *pair; /* The name of a combined sampler that was made, or "". */
    uint32_t length;
    Decorations *decorations;
} Claim;

typedef VEC(Claim) Claims;

static Kind kind_of(const Inst *inst)
{
    if (inst->global->storage != STORAGE_RESOURCE)
        return inst->global->storage == STORAGE_UNIFORM ? KIND_UNIFORM_BLOCK : KIND_STORAGE_BLOCK;
    return type_without_arrays(inst->type)->image & IMAGE_STORAGE ? KIND_IMAGE : KIND_TEXTURE;
}

static void add_claim(Arena *arena, Claims *claims, const Inst *inst)
{
    Global *global = inst->global;
    Decorations *decorations = &global->decorations;
    if (!has_decoration(decorations, DECO_BINDING))
        return;
    vec_push(arena, claims,
             (Claim){kind_of(inst), decorations->values[DECO_SET], decorations->values[DECO_BINDING],
                     global->sampler ? global->name : "", type_element_count(inst->type), decorations});
}

/* Zero for two declarations of one resource. */
static int compare_claims(const void *left, const void *right)
{
    const Claim *a = left, *b = right;
    if (a->kind != b->kind)
        return a->kind < b->kind ? -1 : 1;
    if (a->set != b->set)
        return a->set < b->set ? -1 : 1;
    if (a->binding != b->binding)
        return a->binding < b->binding ? -1 : 1;
    return strcmp(a->pair, b->pair);
}

/* The first round serves those whose own binding is free. A claim that has been served has no length. */
static uint64_t serve(Claim *claims, uint32_t count, uint32_t stride, uint64_t end, bool is_first_round)
{
    for (uint32_t i = 0, next; i < count; i = next) {
        uint32_t length = 0;
        for (next = i; next < count && compare_claims(&claims[i], &claims[next]) == 0; next++)
            length = MAX(length, claims[next].length);
        uint64_t start = is_first_round ? (uint64_t)claims[i].set * stride + claims[i].binding : end;
        if (!length || start < end)
            continue;
        end = start + length;
        for (Claim *claim = &claims[i]; claim < &claims[next]; claim++) {
            claim->length = 0;
            set_decoration(claim->decorations, DECO_BINDING, saturate_u32(start));
        }
    }
    return end;
}

bool link_flatten_sets(Module *const *modules, size_t count)
{
    Claims claims = {0};
    for (size_t i = 0; i < count; i++) {
        vec_each (j, &modules[i]->globals) {
            Inst *inst = modules[i]->globals.items[j];
            add_claim(modules[0]->arena, &claims, inst);
            clear_decoration(&inst->global->decorations, DECO_SET);
        }
    }
    if (!claims.count)
        return false;
    qsort(claims.items, claims.count, sizeof(Claim), compare_claims);
    bool is_whole_program = count > 1 || modules[0]->execution.stage == SHALE_STAGE_COMPUTE;
    for (uint32_t first = 0, last = 0; first < claims.count; first = last) {
        while (last < claims.count && claims.items[last].kind == claims.items[first].kind)
            last++;
        uint64_t end =
            serve(claims.items + first, last - first, is_whole_program ? 0 : BINDINGS_PER_SET, 0, true);
        serve(claims.items + first, last - first, 0, end, false);
    }
    return true;
}
