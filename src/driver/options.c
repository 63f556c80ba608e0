/* Checks the caller's options and fills in their defaults. */
#include "driver/options.h"

#include "driver/result.h"

/* An older caller's padding would be read as the fields after it, and a newer caller's as options that this
 * library does not know. So the fields that are added must leave none, between them or at the end. */
static_assert(sizeof(shale_options) == offsetof(shale_options, print_after) + sizeof(const char *),
              "shale_options ends with its last field");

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

static shale_language default_language(const shale_options *options)
{
    static const struct {
        char extension[7];
        uint8_t language;
    } languages[] = {{".hlsl", SHALE_LANGUAGE_HLSL}, {".hlsli", SHALE_LANGUAGE_HLSL},
                     {".fx", SHALE_LANGUAGE_HLSL},   {".fxh", SHALE_LANGUAGE_HLSL},
                     {".wat", SHALE_LANGUAGE_WAT},   {".ir", SHALE_LANGUAGE_IR}};
    const char *extension = strrchr(options->name, '.');
    for (size_t i = 0; extension && i < COUNT_OF(languages); i++)
        if (strcmp(extension, languages[i].extension) == 0)
            return (shale_language)languages[i].language;
    return options->hlsl_profile ? SHALE_LANGUAGE_HLSL : SHALE_LANGUAGE_GLSL;
}

void options_complete(shale_options *options)
{
    if (!options->name)
        options->name = "<source>";
    if (!options->language)
        options->language = options->checked ? SHALE_LANGUAGE_GLSL : default_language(options);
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

static bool is_register_letter(char letter)
{
    return letter && strchr("btsu", letter);
}

static bool are_valid_registers(const shale_register_binding *registers, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!registers || (uint32_t)registers[i].stage >= STAGE_COUNT ||
            !is_register_letter(registers[i].letter))
            return false;
    return true;
}

static bool are_valid_shifts(const shale_register_shift *shifts, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!shifts || !is_register_letter(shifts[i].letter))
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
    return options;
}

static bool reads(const shale_options *options, shale_language language)
{
    return !options->checked && options->language == language;
}

static const char *unknown_value(const shale_options *options)
{
    if ((uint32_t)options->stage >= STAGE_COUNT)
        return "there is no such stage";
    if ((uint32_t)options->language > SHALE_LANGUAGE_WAT)
        return "there is no such language";
    if ((uint32_t)options->dialect > SHALE_DIALECT_WEBGL2)
        return "there is no such dialect";
    if ((uint32_t)options->emit > SHALE_EMIT_WAT)
        return "there is no such kind of output";
    if ((uint32_t)options->target_env > SHALE_TARGET_OPENGL_4_5)
        return "there is no such target environment";
    if ((uint32_t)options->optimization > SHALE_OPTIMIZE_SIZE)
        return "there is no such optimization level";
    if ((uint32_t)options->warnings > SHALE_WARNINGS_AS_ERRORS)
        return "there is no such treatment of warnings";
    if ((uint32_t)options->safety > SHALE_SAFETY_OFF)
        return "there is no such kind of safety";
    if ((uint32_t)options->depth_range > SHALE_DEPTH_MINUS_ONE_TO_ONE ||
        (uint32_t)options->source_depth_range > SHALE_DEPTH_MINUS_ONE_TO_ONE)
        return "there is no such depth range";
    if (options->glsl_version && !options_glsl_version(options->glsl_version).number)
        return "the GLSL version must be 100, 300es, 310es, 320es, 110 to 150, 330, or 400 to 460";
    if (options->hlsl_version && options->hlsl_version != 2021 && options->hlsl_version - 2016 > 2)
        return "the HLSL version must be 2016, 2017, 2018 or 2021";
    if ((uint32_t)options->hlsl_layout > SHALE_HLSL_LAYOUT_SCALAR)
        return "there is no such layout";
    if (options->spirv_version && (options->spirv_version < 10 || options->spirv_version > 16))
        return "the SPIR-V version must be from 10 to 16";
    return NULL;
}

static const char *invalid_data(const shale_options *options)
{
    if (!options->source.data && options->source.size)
        return "the source has a size but no data";
    if (!are_valid_shifts(options->register_shifts, options->register_shift_count))
        return "a register shift is invalid";
    if (!are_valid_registers(options->register_bindings, options->register_binding_count))
        return "a register binding is invalid";
    if (!are_given(options->enabled_extensions, options->enabled_extension_count))
        return "each extension needs a name";
    if (!are_given(options->exports, options->export_count))
        return "each export needs a name";
    if (!are_named(options->macros, options->macro_count))
        return "each macro needs a name";
    if (!are_named(options->limits, options->limit_count))
        return "each limit needs a name";
    if (!are_named(options->specializations, options->specialization_count))
        return "each specialization needs a name";
    if (!are_valid_bases(options->binding_bases, options->binding_base_count))
        return "a binding base is invalid";
    if (!options->allocator.allocate != !options->allocator.release)
        return "an allocator needs both of its functions";
    if (options->checked && !options->checked->checked)
        return "'checked' is not a successful result of SHALE_EMIT_CHECKED";
    return NULL;
}

static const char *conflict(const shale_options *options, bool links)
{
    bool needs_source = options->emit == SHALE_EMIT_PREPROCESSED || options->emit == SHALE_EMIT_CHECKED;
    bool is_wat = options_are_for_wat(options);
    if (options->export_count && !options_emit_wasm(options) && options->emit != SHALE_EMIT_IR &&
        options->emit != SHALE_EMIT_NOTHING && options->emit != SHALE_EMIT_PREPROCESSED)
        return "only WebAssembly output can export functions";
    if (options->export_count && (options->checked || is_wat || options->language == SHALE_LANGUAGE_IR))
        return "only GLSL or HLSL source can export functions";
    if (links && (options->checked || options->language == SHALE_LANGUAGE_IR))
        return "only source text can be linked";
    if (is_wat && !options_emit_wasm(options) && options->emit != SHALE_EMIT_NOTHING)
        return "WebAssembly text can only become WebAssembly";
    if (is_wat && (links || options->reflect))
        return "WebAssembly text cannot be linked or reflected";
    if (links && options->emit == SHALE_EMIT_PREPROCESSED)
        return "preprocessed text cannot be linked";
    if (options->reflect && (needs_source || options->emit == SHALE_EMIT_NOTHING))
        return "reflection describes an output, and there is none";
    if (needs_source && (options->checked || options->language == SHALE_LANGUAGE_IR))
        return "this kind of output needs GLSL or HLSL source";
    return NULL;
}

#define WITHOUT(part, what) "this build of shale cannot " what ": SHALE_" #part " was left out"

static const char *missing_part(const shale_options *options)
{
    if (!WITH_GLSL_INPUT && reads(options, SHALE_LANGUAGE_GLSL))
        return WITHOUT(GLSL_INPUT, "read GLSL");
    if (!WITH_HLSL_INPUT && reads(options, SHALE_LANGUAGE_HLSL))
        return WITHOUT(HLSL_INPUT, "read HLSL");
    if (!WITH_WAT_INPUT && options_are_for_wat(options))
        return WITHOUT(WAT_INPUT, "read WebAssembly text");
    if (!WITH_IR_TEXT &&
        (reads(options, SHALE_LANGUAGE_IR) || options->emit == SHALE_EMIT_IR || options->print_after))
        return WITHOUT(IR_TEXT, "read or write its IR");
    if (!WITH_SPIRV_OUTPUT && options_emit_spirv(options))
        return WITHOUT(SPIRV_OUTPUT, "write SPIR-V");
    if (!WITH_GLSL_OUTPUT &&
        (options->emit == SHALE_EMIT_GLSL || (options->emit == SHALE_EMIT_IR && options->glsl_version)))
        return WITHOUT(GLSL_OUTPUT, "write GLSL");
    if (!WITH_WASM_OUTPUT && options_emit_wasm(options) && !options_are_for_wat(options))
        return WITHOUT(WASM_OUTPUT, "compile shaders to WebAssembly");
    return NULL;
}

const char *options_problem(const shale_options *options, bool links)
{
    const char *problem = unknown_value(options);
    problem = problem ? problem : invalid_data(options);
    problem = problem ? problem : conflict(options, links);
    return problem ? problem : missing_part(options);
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
