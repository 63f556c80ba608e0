/* The transformations of the IR. Each file says what its pass does, and each pass whether it changed
 * anything. driver/pipeline.c puts them in order. */
#ifndef SHALE_PASSES_PASSES_H
#define SHALE_PASSES_PASSES_H

#include "core/target.h"
#include "ir/build.h"

typedef struct Job {
    const shale_options *options;
    Target target;
    bool has_invariant_outputs;
    bool unrolls_sampler_loops;
    bool resolves_handles;
    uint64_t unrolled;        /* Instructions that unrolling has made so far. */
    InstList written_outputs; /* From `note_writes`. */
} Job;

typedef bool Pass(Module *module, Job *job);

Pass pass_clamp_subscripts;
Pass pass_combine_samplers;
Pass pass_convert_depth;
Pass pass_expose_words;
Pass pass_flatten_blocks;
Pass pass_flatten_varyings;
Pass pass_forward_memory;
Pass pass_gather_counters;
Pass pass_gather_uniforms;
Pass pass_hoist;
Pass pass_initialize;
Pass pass_inline;
Pass pass_inline_needed;
Pass pass_invert_y;
Pass pass_keep_writes;
Pass pass_legalize_exits;
Pass pass_legalize_layouts;
Pass pass_legalize_subscripts;
Pass pass_localize_globals;
Pass pass_lower_integers;
Pass pass_make_tables;
Pass pass_nest_exits;
Pass pass_number_booleans;
Pass pass_normalize_rectangles;
Pass pass_note_writes;
Pass pass_promote;
Pass pass_propagate_precise;
Pass pass_remove_dead_code;
Pass pass_remove_unused_globals;
Pass pass_replace_fixed_function;
Pass pass_replace_switches;
Pass pass_replace_vulkan_inputs;
Pass pass_resolve_handles;
Pass pass_simplify;
Pass pass_specialize;
Pass pass_spirv_builtins;
Pass pass_split_resources;
Pass pass_split_structs;
Pass pass_square_matrices;
Pass pass_unroll;
Pass pass_unroll_sampler_loops;
Pass pass_wrap_inner_arrays;

/* The flags of a local that stands for such a variable or member. */
static inline uint16_t precision_of(const Decorations *decorations)
{
    return (decorations->flags & IS_RELAXED ? INST_RELAXED : 0) |
           (decorations->flags & IS_LOW ? INST_LOW : 0);
}

/* A sampler, a texture or a subpass input: what only Vulkan has on its own. */
static inline bool is_separate(const Type *type)
{
    return type->kind == TYPE_SAMPLER ||
           (type->kind == TYPE_IMAGE && !(type->image & (IMAGE_COMBINED | IMAGE_STORAGE)));
}

/* Whether an access gives samplers or textures, alone or in a struct. */
static inline bool selects_samplers(const Inst *access)
{
    const Type *element = type_without_arrays(access->type);
    return element->kind == TYPE_SAMPLER ||
           (element->kind == TYPE_IMAGE && !(element->image & IMAGE_STORAGE)) ||
           (element->kind == TYPE_STRUCT && element->holds & HOLDS_OPAQUE);
}

/* A handle, or a texel offset that is not known; else NULL. */
const Inst *unresolved_operand(const Inst *inst);
/* By its name, or by its id in decimal. */
bool names_parameter(const char *name, const Constant *parameter);
/* Whether it has handles, or texel offsets that are not yet known. */
bool needs_resolving(Module *module);
bool has_dynamic_sampler_subscript(Module *module);
/* May turn the indices of loops into their parameters. */
bool has_forbidden_sampler_subscript(Module *module, const Target *target);

#endif
