/* The passes, in the order in which they run. */
#include "driver/pipeline.h"

#include "driver/parts.h"
#include "ir/text.h"
#include "ir/validate.h"

/* What a step may ask for. It runs if any of its conditions holds. */
enum {
    ALWAYS = 1 << 0,
    FROM_SOURCE = 1 << 1,
    INVERTS_Y = 1 << 2,
    SPECIALIZES = 1 << 3,
    OPTIMIZES = 1 << 4,
    UNROLLS_SAMPLER_LOOPS = 1 << 5,
    FROM_OPENGL = 1 << 6,
    FROM_IR = 1 << 7,
    TO_GLSL = 1 << 8,
    TO_SPIRV = 1 << 9,
    TO_OPENGL = 1 << 10, /* As either. */
    IS_SAFE = 1 << 11,
    RESOLVES = 1 << 12,
    HLSL_TO_OPENGL = 1 << 13,
    CONVERTS_DEPTH = 1 << 14,
    TO_WASM = 1 << 15,
    TO_BINARY = TO_SPIRV | TO_WASM,
};

/* What follows a step that has changed something. */
typedef enum Then { GO_ON, TIDY, TIDY_AND_REPEAT } Then;

typedef struct Step {
    const char *name;
    Pass *run; /* NULL: only tidy. */
    uint32_t when;
    uint8_t then;   /* Then */
    uint8_t unless; /* A target that has this Capability does not need it. */
} Step;

typedef struct Pipeline {
    Module *module;
    Job *job;
    uint32_t conditions;
    Text *printed;
} Pipeline;

/* clang-format off */
/* A pass that only an absent writer needs is not linked. */
enum { NEVER = !WITH_GLSL_OUTPUT * TO_GLSL | !WITH_SPIRV_OUTPUT * TO_SPIRV | !WITH_WASM_OUTPUT * TO_WASM };
#define STEP(name, when, ...) {#name, (when) & ~NEVER ? pass_##name : NULL, when, __VA_ARGS__}
enum { NEEDS_VALUES = OPTIMIZES | UNROLLS_SAMPLER_LOOPS | RESOLVES | TO_WASM, FOLDS = NEEDS_VALUES | SPECIALIZES };

/* Tidying runs these in turn until none changes anything. */
static const Step tidying[] = {
    STEP(promote,               NEEDS_VALUES,          GO_ON),
    STEP(simplify,              FOLDS,                 GO_ON),
    STEP(remove_dead_code,      FOLDS,                 GO_ON),
};

/* All that makes or changes the variables of the interface. */
static const Step preparing[] = {
    STEP(propagate_precise,     FROM_SOURCE,           GO_ON),
    STEP(specialize,            SPECIALIZES | TO_GLSL | TO_WASM, GO_ON),
    STEP(inline,                RESOLVES,              GO_ON),
    STEP(localize_globals,      RESOLVES,              GO_ON),
    {"tidy", NULL,              RESOLVES,              TIDY},
    STEP(split_structs,         RESOLVES,              TIDY_AND_REPEAT),
    STEP(nest_exits,            RESOLVES,              TIDY),
    STEP(unroll_sampler_loops,  RESOLVES,              TIDY_AND_REPEAT),
    STEP(resolve_handles,       RESOLVES,              GO_ON),
    STEP(clamp_subscripts,      IS_SAFE,               GO_ON),
    STEP(initialize,            IS_SAFE,               GO_ON),
    STEP(inline_needed,         FROM_OPENGL | TO_OPENGL | FROM_IR, GO_ON),
    STEP(combine_samplers,      TO_OPENGL,             GO_ON, HAS_SEPARATE_SAMPLERS),
    STEP(flatten_blocks,        TO_OPENGL,             GO_ON),
    STEP(expose_words,          HLSL_TO_OPENGL,        GO_ON, HAS_ANY_PACKING),
    STEP(legalize_layouts,      TO_OPENGL,             GO_ON, HAS_ANY_PACKING),
    STEP(replace_fixed_function, FROM_OPENGL,          GO_ON, HAS_FIXED_FUNCTION),
    STEP(flatten_varyings,      TO_GLSL,               GO_ON),
    STEP(replace_vulkan_inputs, TO_GLSL,               GO_ON, HAS_INSTANCE_INDEX),
    STEP(split_resources,       TO_BINARY,             GO_ON, HAS_NESTED_RESOURCES),
    STEP(gather_uniforms,       TO_BINARY,             GO_ON, HAS_LOOSE_UNIFORMS),
    STEP(gather_counters,       TO_BINARY,             GO_ON, HAS_ATOMIC_COUNTERS),
    STEP(number_booleans,       TO_SPIRV,              GO_ON),
    STEP(normalize_rectangles,  TO_BINARY,             GO_ON, HAS_RECTANGLE_TEXTURES),
    STEP(spirv_builtins,        TO_BINARY,             GO_ON),
    STEP(note_writes,           TO_GLSL,               GO_ON),
    STEP(invert_y,              INVERTS_Y,             GO_ON),
    STEP(convert_depth,         CONVERTS_DEPTH,        GO_ON),
};

/* These run again when a neighbouring stage has given them more to do. */
static const Step optimizing[] = {
    STEP(localize_globals,      NEEDS_VALUES,          GO_ON),
    {"tidy", NULL,              FOLDS,                 TIDY},
    STEP(inline,                ALWAYS,                TIDY),
    STEP(localize_globals,      NEEDS_VALUES,          TIDY),
    STEP(split_structs,         NEEDS_VALUES,          TIDY_AND_REPEAT),
    STEP(nest_exits,            OPTIMIZES,             TIDY),
    STEP(unroll_sampler_loops,  UNROLLS_SAMPLER_LOOPS, TIDY_AND_REPEAT),
    STEP(unroll,                OPTIMIZES,             TIDY_AND_REPEAT),
    STEP(inline,                OPTIMIZES,             TIDY),
    STEP(nest_exits,            OPTIMIZES,             TIDY),
    STEP(make_tables,           OPTIMIZES,             TIDY),
    STEP(forward_memory,        OPTIMIZES,             TIDY),
    STEP(hoist,                 OPTIMIZES,             TIDY),
    STEP(remove_unused_globals, OPTIMIZES,             GO_ON),
};

static const Step finishing[] = {
    STEP(keep_writes,           TO_GLSL,               GO_ON),
    STEP(replace_switches,      TO_GLSL,               GO_ON, HAS_SWITCH),
    STEP(lower_integers,        TO_GLSL,               GO_ON, HAS_INTEGER_OPERATIONS),
    STEP(square_matrices,       TO_GLSL,               GO_ON, HAS_NONSQUARE_MATRICES),
    STEP(wrap_inner_arrays,     TO_GLSL,               GO_ON, HAS_ARRAYS_OF_ARRAYS),
    STEP(legalize_subscripts,   TO_GLSL,               GO_ON),
    /* Tidying turns the flags of the first run into values, and may make further exits illegal. */
    STEP(legalize_exits,        ALWAYS,                TIDY,  HAS_LONG_EXITS),
    STEP(legalize_exits,        ALWAYS,                GO_ON, HAS_LONG_EXITS),
};
/* clang-format on */

static bool is_invariant(const Inst *global)
{
    const Type *block = type_without_arrays(global->type);
    uint32_t flags = global->global->decorations.flags;
    for (uint32_t i = 0; type_is_block(block) && i < block->length; i++)
        flags |= block->record->members[i].decorations.flags;
    return global->global->storage == STORAGE_OUTPUT && flags & IS_INVARIANT;
}

static uint32_t conditions(const Module *module, const Job *job)
{
    const shale_options *options = job->options;
    bool is_from_source = options->checked || options->language != SHALE_LANGUAGE_IR;
    uint32_t holds = job->target.glsl_version         ? TO_GLSL
                     : job->target.is_wasm            ? TO_WASM
                     : options->emit != SHALE_EMIT_IR ? TO_SPIRV
                                                      : 0;
    holds |= holds && job->target.is_opengl ? TO_OPENGL : 0;
    if (holds || is_from_source || options->optimization)
        holds |= ALWAYS | (dialect_is_opengl(module->source.dialect) ? FROM_OPENGL : 0);
    holds |= holds & TO_BINARY && !is_from_source ? FROM_IR : 0;
    if (options->passes)
        return options->emit == SHALE_EMIT_IR ? 0 : holds;
    holds |= is_from_source ? FROM_SOURCE : 0;
    holds |= job->target.is_safe ? IS_SAFE : 0;
    holds |= holds & TO_OPENGL && module->source.is_hlsl ? HLSL_TO_OPENGL : 0;
    holds |= job->resolves_handles ? RESOLVES : 0;
    holds |= options->invert_y ? INVERTS_Y : 0;
    holds |= options->depth_range ? CONVERTS_DEPTH : 0;
    holds |= options->specialization_count ? SPECIALIZES : 0;
    holds |= options->optimization ? OPTIMIZES : 0;
    return holds | (job->unrolls_sampler_loops ? UNROLLS_SAMPLER_LOOPS : 0);
}

/* Counts through all the tables. */
static const Step *step_at(size_t index)
{
    if (index < COUNT_OF(preparing))
        return &preparing[index];
    index -= COUNT_OF(preparing);
    if (index < COUNT_OF(optimizing))
        return &optimizing[index];
    index -= COUNT_OF(optimizing);
    return index < COUNT_OF(finishing) ? &finishing[index] : &tidying[index - COUNT_OF(finishing)];
}

/* The step that a comma-separated list starts with. Moves past it. */
static const Step *next_named(Context *context, const char **list)
{
    size_t length = strcspn(*list, ",");
    Suggestion suggestion = {arena_string(context->arena, *list, length)};
    *list += length + ((*list)[length] == ',');
    for (uint32_t i = 0;
         i < COUNT_OF(preparing) + COUNT_OF(optimizing) + COUNT_OF(finishing) + COUNT_OF(tidying); i++) {
        const Step *step = step_at(i);
        if (!step->run)
            continue;
        if (strcmp(step->name, suggestion.wanted) == 0)
            return step;
        suggestion_consider(&suggestion, step->name);
    }
    diag_fatal(context, 0, DIAG_OPTION, "there is no pass '%s'%s", suggestion.wanted,
               suggestion_text(context->arena, &suggestion));
}

void pipeline_check_names(Context *context, const shale_options *options)
{
    const char *list = options->passes;
    while (list && *list)
        next_named(context, &list);
    list = options->print_after;
    if (list && strchr(list, ','))
        diag_fatal(context, 0, DIAG_OPTION, "the IR can be printed after one pass, or after 'all'");
    if (list && strcmp(list, "all") != 0)
        next_named(context, &list);
}

static void check(Module *module, const char *after)
{
#ifdef NDEBUG
    (void)module;
    (void)after;
#else
    if (!module->context->error_count)
        ir_validate(module, after);
#endif
}

static bool run_pass(const Pipeline *pipeline, const Step *step)
{
    Module *module = pipeline->module;
    bool changed = step->run(module, pipeline->job);
    if (changed)
        check(module, step->name);
    const char *wanted = pipeline->job->options->print_after;
    if (WITH_IR_TEXT && wanted && (strcmp(wanted, "all") == 0 || strcmp(wanted, step->name) == 0)) {
        text_printf(module->arena, pipeline->printed, "%s// After %s:\n",
                    pipeline->printed->count ? "\n" : "", step->name);
        ir_print(module, pipeline->printed);
    }
    return changed;
}

/* Real shaders settle in two or three rounds; the limit keeps any other linear. */
static void tidy(const Pipeline *pipeline)
{
    enum { MOST_ROUNDS = 8, COUNT = COUNT_OF(tidying) };
    for (uint32_t i = 0, idle = 0; i < MOST_ROUNDS * COUNT && idle < COUNT; i++) {
        const Step *step = &tidying[i % COUNT];
        idle = step->when & pipeline->conditions && run_pass(pipeline, step) ? 0 : idle + 1;
    }
}

static void run_step(const Pipeline *pipeline, const Step *step)
{
    enum { MOST_REPEATS = 32 };
    for (uint32_t i = 0; i < (step->then == TIDY_AND_REPEAT ? MOST_REPEATS : 1); i++) {
        if ((step->run && !run_pass(pipeline, step)) || step->then == GO_ON)
            return;
        tidy(pipeline);
    }
}

/* A step that refuses the shader may leave what later ones cannot take. */
static void run_steps(const Pipeline *pipeline, const Step *steps, size_t count)
{
    for (const Step *step = steps; step < steps + count && !pipeline->module->context->error_count; step++)
        if (step->when & pipeline->conditions && !target_has(&pipeline->job->target, step->unless))
            run_step(pipeline, step);
}

void pipeline_prepare(Module *module, Job *job, Text *printed)
{
    check(module, "lowering");
    vec_each (i, &module->globals)
        job->has_invariant_outputs |= is_invariant(module->globals.items[i]);
    /* IR that is only read and printed stays as it is. */
    job->resolves_handles =
        (module->source.is_hlsl || (!module->source.dialect && job->options->emit != SHALE_EMIT_IR)) &&
        needs_resolving(module);
    Pipeline pipeline = {module, job, conditions(module, job), printed};
    const char *list = job->options->passes;
    while (list && *list)
        run_pass(&pipeline, next_named(module->context, &list));
    run_steps(&pipeline, preparing, COUNT_OF(preparing));
    job->resolves_handles = false;
}

void pipeline_optimize(Module *module, Job *job, Text *printed)
{
    check(module, "linking");
    job->unrolls_sampler_loops = job->options->unroll_sampler_loops
                                     ? has_dynamic_sampler_subscript(module)
                                     : has_forbidden_sampler_subscript(module, &job->target);
    run_steps(&(Pipeline){module, job, conditions(module, job), printed}, optimizing, COUNT_OF(optimizing));
}

void pipeline_finish(Module *module, Job *job, Text *printed)
{
    run_steps(&(Pipeline){module, job, conditions(module, job), printed}, finishing, COUNT_OF(finishing));
}
