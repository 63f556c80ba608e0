/* Checks the caller's options and fills in their defaults. */
#include "driver/options.h"

#include "driver/result.h"

bool options_read(shale_options *options, const shale_options *given, size_t size)
{
    *options = (shale_options){0};
    if (!given)
        return false;
    memcpy(options, given, MIN(size, sizeof *options));
    for (size_t i = sizeof *options; i < size; i++)
        if (((const unsigned char *)given)[i])
            return false;
    return true;
}

static bool are_named(const shale_definition *definitions, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!definitions || !definitions[i].name || !*definitions[i].name)
            return false;
    return true;
}

static bool are_valid_bases(const shale_binding_base *bases, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!bases || (uint32_t)bases[i].stage >= STAGE_COUNT ||
            (uint32_t)bases[i].kind > SHALE_RESOURCE_IMAGE)
            return false;
    return true;
}

const char *options_problem(const shale_options *options)
{
    bool needs_source = options->emit == SHALE_EMIT_PREPROCESSED || options->emit == SHALE_EMIT_CHECKED;
    const struct {
        bool applies;
        const char *text;
    } problems[] = {
        {!options->source.data && options->source.size, "the source has a size but no data"},
        {(uint32_t)options->stage >= STAGE_COUNT, "there is no such stage"},
        {(uint32_t)options->language > SHALE_LANGUAGE_IR, "there is no such language"},
        {(uint32_t)options->dialect > SHALE_DIALECT_VULKAN, "there is no such dialect"},
        {(uint32_t)options->emit > SHALE_EMIT_CHECKED, "there is no such kind of output"},
        {(uint32_t)options->target_env > SHALE_TARGET_VULKAN_1_4, "there is no such target environment"},
        {(uint32_t)options->optimization > SHALE_OPTIMIZE_SIZE, "there is no such optimization level"},
        {(uint32_t)options->warnings > SHALE_WARNINGS_AS_ERRORS, "there is no such treatment of warnings"},
        {options->spirv_version && (options->spirv_version < 10 || options->spirv_version > 16),
         "the SPIR-V version must be from 10 to 16"},
        {!are_named(options->macros, options->macro_count), "each macro needs a name"},
        {!are_named(options->limits, options->limit_count), "each limit needs a name"},
        {!are_named(options->specializations, options->specialization_count),
         "each specialization needs a name"},
        {!are_valid_bases(options->binding_bases, options->binding_base_count), "a binding base is invalid"},
        {!options->allocator.allocate != !options->allocator.release,
         "an allocator needs both of its functions"},
        {options->checked && !options->checked->checked,
         "'checked' is not a successful result of SHALE_EMIT_CHECKED"},
        {needs_source && (options->checked || options->language == SHALE_LANGUAGE_IR),
         "this kind of output needs GLSL source"},
    };
    for (uint32_t i = 0; i < COUNT_OF(problems); i++)
        if (problems[i].applies)
            return problems[i].text;
    return NULL;
}

#define OR_DEFAULT(value, fallback) ((value) ? (value) : (fallback))

Limits options_limits(const shale_options *options)
{
    return (Limits){.nesting = OR_DEFAULT(options->max_nesting, 500),
                    .include_depth = OR_DEFAULT(options->max_include_depth, 64),
                    .tokens = OR_DEFAULT(options->max_tokens, 8000000),
                    .errors = OR_DEFAULT(options->max_errors, 100)};
}

size_t options_memory_limit(const shale_options *options)
{
    return OR_DEFAULT(options->max_memory, (size_t)900 << 20);
}

Target options_target(const shale_options *options)
{
    static const uint8_t spirv_versions[] = {
        [SHALE_TARGET_DEFAULT] = 10,    [SHALE_TARGET_VULKAN_1_0] = 10, [SHALE_TARGET_VULKAN_1_1] = 13,
        [SHALE_TARGET_VULKAN_1_2] = 15, [SHALE_TARGET_VULKAN_1_3] = 16, [SHALE_TARGET_VULKAN_1_4] = 16};
    bool is_ir = options->emit == SHALE_EMIT_IR;
    return (Target){.spirv_version = OR_DEFAULT(options->spirv_version, spirv_versions[options->target_env]),
                    .entry_point = OR_DEFAULT(options->entry_point, "main"),
                    .has_names = !options->optimization || options->debug_info,
                    .has_lines = options->debug_info,
                    .clamps_nan = options->nan_clamp,
                    .has_long_exits = is_ir,
                    .has_resource_params = is_ir};
}
