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

static bool are_given(const char *const *names, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!names || !names[i] || !*names[i])
            return false;
    return true;
}

GlslVersion options_glsl_version(const char *text)
{
    static const char versions[][6] = {"100", "300es", "310es", "320es", "110", "120", "130", "140", "150",
                                       "330", "400",   "410",   "420",   "430", "440", "450", "460"};
    enum { ES_COUNT = 4 };
    for (uint32_t i = 0; i < COUNT_OF(versions); i++)
        if (strcmp(text, versions[i]) == 0)
            return (GlslVersion){(uint32_t)((text[0] - '0') * 100 + (text[1] - '0') * 10), i < ES_COUNT};
    return (GlslVersion){0};
}

static bool are_valid_shifts(const shale_register_shift *shifts, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!shifts || !shifts[i].letter || !strchr("btsu", shifts[i].letter))
            return false;
    return true;
}

static bool are_valid_bases(const shale_binding_base *bases, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!bases || (uint32_t)bases[i].stage >= STAGE_COUNT ||
            (uint32_t)bases[i].kind > SHALE_RESOURCE_UNORDERED_ACCESS)
            return false;
    return true;
}

shale_options options_of_linked_file(const shale_options *first, const shale_options *file)
{
    shale_options options = *first;
    memcpy(&options, file, offsetof(shale_options, emit));
    options.entry_point = file->entry_point;
    options.hlsl_profile = file->hlsl_profile;
    return options;
}

static bool reads(const shale_options *options, shale_language language)
{
    return !options->checked && options->language == language;
}

#define NEEDS(part, is_asked_for, what)                                                              \
    {                                                                                                \
        !WITH_##part && (is_asked_for),                                                              \
            WITH_##part ? NULL : "this build of shale cannot " what ": SHALE_" #part " was left out" \
    }

const char *options_problem(const shale_options *options, bool links)
{
    bool needs_source = options->emit == SHALE_EMIT_PREPROCESSED || options->emit == SHALE_EMIT_CHECKED;
    bool is_wat = options_are_for_wat(options);
    const struct {
        bool applies;
        const char *text;
    } problems[] = {
        {!options->source.data && options->source.size, "the source has a size but no data"},
        {(uint32_t)options->stage >= STAGE_COUNT, "there is no such stage"},
        {(uint32_t)options->language > SHALE_LANGUAGE_WAT, "there is no such language"},
        {(uint32_t)options->dialect > SHALE_DIALECT_WEBGL2, "there is no such dialect"},
        {(uint32_t)options->emit > SHALE_EMIT_WAT, "there is no such kind of output"},
        {(uint32_t)options->target_env > SHALE_TARGET_OPENGL_4_5, "there is no such target environment"},
        {(uint32_t)options->optimization > SHALE_OPTIMIZE_SIZE, "there is no such optimization level"},
        {(uint32_t)options->warnings > SHALE_WARNINGS_AS_ERRORS, "there is no such treatment of warnings"},
        {(uint32_t)options->safety > SHALE_SAFETY_OFF, "there is no such kind of safety"},
        {(uint32_t)options->depth_range > SHALE_DEPTH_MINUS_ONE_TO_ONE ||
             (uint32_t)options->source_depth_range > SHALE_DEPTH_MINUS_ONE_TO_ONE,
         "there is no such depth range"},
        {options->glsl_version && !options_glsl_version(options->glsl_version).number,
         "the GLSL version must be 100, 300es, 310es, 320es, 110 to 150, 330, or 400 to 460"},
        {options->hlsl_version && options->hlsl_version != 2021 && options->hlsl_version - 2016 > 2,
         "the HLSL version must be 2016, 2017, 2018 or 2021"},
        {(uint32_t)options->hlsl_layout > SHALE_HLSL_LAYOUT_SCALAR, "there is no such layout"},
        {!are_valid_shifts(options->register_shifts, options->register_shift_count),
         "a register shift is invalid"},
        {options->register_binding_count && !options->register_bindings, "the register bindings are missing"},
        {!are_given(options->enabled_extensions, options->enabled_extension_count),
         "each extension needs a name"},
        {!are_given(options->exports, options->export_count), "each export needs a name"},
        {options->export_count && !options_emit_wasm(options) && options->emit != SHALE_EMIT_IR &&
             options->emit != SHALE_EMIT_NOTHING && options->emit != SHALE_EMIT_PREPROCESSED,
         "only WebAssembly output can export functions"},
        {options->export_count && (options->checked || is_wat || options->language == SHALE_LANGUAGE_IR),
         "only GLSL or HLSL source can export functions"},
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
        {links && (options->checked || options->language == SHALE_LANGUAGE_IR),
         "only source text can be linked"},
        {is_wat && !options_emit_wasm(options) && options->emit != SHALE_EMIT_NOTHING,
         "WebAssembly text can only become WebAssembly"},
        {is_wat && (links || options->reflect), "WebAssembly text cannot be linked or reflected"},
        {links && options->emit == SHALE_EMIT_PREPROCESSED, "preprocessed text cannot be linked"},
        {options->reflect && (needs_source || options->emit == SHALE_EMIT_NOTHING),
         "reflection describes an output, and there is none"},
        {needs_source && (options->checked || options->language == SHALE_LANGUAGE_IR),
         "this kind of output needs GLSL or HLSL source"},
        NEEDS(GLSL_INPUT, reads(options, SHALE_LANGUAGE_GLSL), "read GLSL"),
        NEEDS(HLSL_INPUT, reads(options, SHALE_LANGUAGE_HLSL), "read HLSL"),
        NEEDS(WAT_INPUT, is_wat, "read WebAssembly text"),
        NEEDS(IR_TEXT,
              reads(options, SHALE_LANGUAGE_IR) || options->emit == SHALE_EMIT_IR || options->print_after,
              "read or write its IR"),
        NEEDS(SPIRV_OUTPUT, options->emit == SHALE_EMIT_SPIRV || options->emit == SHALE_EMIT_SPIRV_ASSEMBLY,
              "write SPIR-V"),
        NEEDS(GLSL_OUTPUT,
              options->emit == SHALE_EMIT_GLSL || (options->emit == SHALE_EMIT_IR && options->glsl_version),
              "write GLSL"),
        NEEDS(WASM_OUTPUT, options_emit_wasm(options) && !is_wat, "compile shaders to WebAssembly"),
    };
    for (uint32_t i = 0; i < COUNT_OF(problems); i++)
        if (problems[i].applies)
            return problems[i].text;
    return NULL;
}

Limits options_limits(const shale_options *options)
{
    /* A level takes most stack in HLSL, and none in WAT. */
    uint32_t nesting = options_are_for_wat(options)               ? 100000
                       : options->language == SHALE_LANGUAGE_HLSL ? 320
                                                                  : 500;
    return (Limits){.source_size = OR_DEFAULT(options->max_source_size, 64 << 20),
                    .nesting = OR_DEFAULT(options->max_nesting, nesting),
                    .include_depth = OR_DEFAULT(options->max_include_depth, 64),
                    .tokens = OR_DEFAULT(options->max_tokens, 8000000),
                    .unrolled = OR_DEFAULT(options->max_unrolled, 1 << 18),
                    .steps = OR_DEFAULT(options->max_steps, 100000000),
                    .errors = OR_DEFAULT(options->max_errors, 100)};
}

size_t options_memory_limit(const shale_options *options)
{
    return OR_DEFAULT(options->max_memory, (size_t)512 << 20);
}
