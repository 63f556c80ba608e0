/* The passes, in the order in which they run. */
#include "driver/pipeline.h"

#include "ir/text.h"
#include "ir/validate.h"
#include "link/assign.h"

/* What a step may ask for. It runs if any of its conditions holds. */
enum {
    ALWAYS = 1 << 0,
    FROM_SOURCE = 1 << 1,
    MAPS_LOCATIONS = 1 << 2,
    BINDS_UNIFORMS = 1 << 3,
    INVERTS_Y = 1 << 4,
    SPECIALIZES = 1 << 5,
    OPTIMIZES = 1 << 6,
    UNROLLS_SAMPLER_LOOPS = 1 << 7,
    LACKS_LONG_EXITS = 1 << 8,
};

typedef struct Step {
    const char *name;
    Pass *run;
    uint32_t when;
} Step;

static bool assign_locations(Module *module, Job *job)
{
    (void)job;
    return link_assign_locations(module);
}

static bool assign_bindings(Module *module, Job *job)
{
    return link_assign_bindings(module, job->options->binding_bases, job->options->binding_base_count);
}

/* clang-format off */
#define STEP(name, when) {#name, pass_##name, when}

static const Step steps[] = {
    STEP(propagate_precise,  FROM_SOURCE),
    STEP(specialize,         SPECIALIZES),
    {"assign_locations", assign_locations, MAPS_LOCATIONS},
    {"assign_bindings",  assign_bindings,  BINDS_UNIFORMS},
    STEP(invert_y,           INVERTS_Y),
    STEP(inline,             ALWAYS),
    STEP(legalize_exits,     LACKS_LONG_EXITS),
};
/* clang-format on */

static uint32_t conditions(const Job *job)
{
    const shale_options *options = job->options;
    bool is_from_source = options->checked || options->language != SHALE_LANGUAGE_IR;
    return (is_from_source || options->emit != SHALE_EMIT_IR || options->optimization ? ALWAYS : 0) |
           (is_from_source ? FROM_SOURCE : 0) | (options->auto_map_locations ? MAPS_LOCATIONS : 0) |
           (options->auto_bind_uniforms ? BINDS_UNIFORMS : 0) | (options->invert_y ? INVERTS_Y : 0) |
           (options->specialization_count ? SPECIALIZES : 0) | (options->optimization ? OPTIMIZES : 0) |
           (options->unroll_sampler_loops ? UNROLLS_SAMPLER_LOOPS : 0) |
           (job->target.has_long_exits ? 0 : LACKS_LONG_EXITS);
}

/* The step that a comma-separated list starts with. Moves past it. */
static const Step *next_named(Context *context, const char **list)
{
    size_t length = strcspn(*list, ",");
    Suggestion suggestion = {arena_string(context->arena, *list, length)};
    *list += length + ((*list)[length] == ',');
    for (const Step *step = steps; step < steps + COUNT_OF(steps); step++) {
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
    if (list && strcmp(list, "all") != 0)
        next_named(context, &list);
}

static void check(Module *module, const char *after)
{
#ifdef NDEBUG
    (void)module;
    (void)after;
#else
    ir_validate(module, after);
#endif
}

static bool run_step(Module *module, Job *job, const Step *step, Text *printed)
{
    bool changed = step->run(module, job);
    check(module, step->name);
    const char *wanted = job->options->print_after;
    if (wanted && (strcmp(wanted, "all") == 0 || strcmp(wanted, step->name) == 0)) {
        text_printf(module->arena, printed, "%s// After %s:\n", printed->count ? "\n" : "", step->name);
        ir_print(module, printed);
    }
    return changed;
}

void pipeline_run(Module *module, Job *job, Text *printed)
{
    check(module, "lowering");
    const char *list = job->options->passes;
    while (list && *list)
        run_step(module, job, next_named(module->context, &list), printed);

    /* The writer's own needs are met whatever was asked for. */
    uint32_t holds = !list                                 ? conditions(job)
                     : job->options->emit == SHALE_EMIT_IR ? 0
                                                           : conditions(job) & (ALWAYS | LACKS_LONG_EXITS);
    for (const Step *step = steps; step < steps + COUNT_OF(steps); step++)
        if (step->when & holds)
            run_step(module, job, step, printed);
}
