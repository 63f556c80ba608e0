#include "support.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

/* Threads share this, while a shale_compiler serves one at a time. So a compile borrows one. */
struct shaderc_compiler {
    _Atomic(shale_compiler *) idle[16];
};

shaderc_compiler_t shaderc_compiler_initialize(void)
{
    return calloc(1, sizeof(struct shaderc_compiler));
}

void shaderc_compiler_release(shaderc_compiler_t compiler)
{
    for (size_t i = 0; compiler && i < COUNT_OF(compiler->idle); i++)
        shale_compiler_free(compiler->idle[i]);
    free(compiler);
}

static shale_compiler *borrow(shaderc_compiler_t compiler)
{
    shale_compiler *found = NULL;
    for (size_t i = 0; compiler && !found && i < COUNT_OF(compiler->idle); i++)
        found = atomic_exchange(&compiler->idle[i], NULL);
    return found ? found : shale_compiler_create(NULL);
}

static void give_back(shaderc_compiler_t compiler, shale_compiler *spare)
{
    for (size_t i = 0; compiler && spare && i < COUNT_OF(compiler->idle); i++)
        spare = atomic_exchange(&compiler->idle[i], spare);
    shale_compiler_free(spare);
}

shale_stage shale_stage_of_kind(shaderc_shader_kind kind, bool *yields_to_pragma)
{
#define KINDS(name, stage)                                                                 \
    {                                                                                      \
        shaderc_##name##_shader, shaderc_glsl_default_##name##_shader, SHALE_STAGE_##stage \
    }
    /* clang-format off */
    static const struct { shaderc_shader_kind forced, fallback; shale_stage stage; } rows[] = {
        KINDS(vertex, VERTEX), KINDS(fragment, FRAGMENT), KINDS(compute, COMPUTE), KINDS(geometry, GEOMETRY),
        KINDS(tess_control, TESS_CONTROL), KINDS(tess_evaluation, TESS_EVALUATION), KINDS(task, TASK),
        KINDS(mesh, MESH), KINDS(raygen, RAY_GENERATION), KINDS(anyhit, ANY_HIT), KINDS(closesthit, CLOSEST_HIT),
        KINDS(miss, MISS), KINDS(intersection, INTERSECTION), KINDS(callable, CALLABLE)};
    /* clang-format on */
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        *yields_to_pragma = kind != rows[i].forced;
        if (kind == rows[i].forced || kind == rows[i].fallback)
            return rows[i].stage;
    }
    return SHALE_STAGE_DEFAULT;
}

typedef struct Includer {
    shaderc_compile_options_t options;
    shaderc_include_result *held;
    List open_files; /* The names of the included files that are being read, each with its zero byte. */
    List error;
} Includer;

static void release_held(Includer *includer)
{
    if (includer->held && includer->options->release)
        includer->options->release(includer->options->include_user, includer->held);
    includer->held = NULL;
}

/* Forgets the files that have ended since the last request. Returns how many are open, the first included. */
static size_t return_to(List *open_files, const char *file)
{
    size_t depth = 1, kept = 0;
    for (size_t at = 0, count = 2; at < open_files->size; count++) {
        const char *name = open_files->data + at;
        at += strlen(name) + 1;
        if (strcmp(name, file) == 0) {
            depth = count;
            kept = at;
        }
    }
    open_files->size = kept;
    return depth;
}

static bool find_include(void *user, shale_include *include)
{
    Includer *includer = user;
    List *open_files = &includer->open_files;
    release_held(includer);
    size_t depth = return_to(open_files, include->includer), start = open_files->size;
    const shaderc_include_result *found = includer->held = includer->options->resolve(
        includer->options->include_user, include->requested,
        include->is_system ? shaderc_include_type_standard : shaderc_include_type_relative, include->includer,
        depth);
    if (!found)
        return false;
    if (!found->source_name_length) {
        includer->error.size = 0;
        shale_list_append(&includer->error, found->content, found->content_length);
        include->error = includer->error.data;
        return false;
    }
    shale_list_append(open_files, found->source_name, found->source_name_length);
    shale_list_append(open_files, "", 1);
    if (open_files->has_failed)
        return false;
    include->name = open_files->data + start;
    include->text = (shale_bytes){found->content, found->content_length};
    return true;
}

static const shale_definition *list_definitions(const List *texts, List *definitions, size_t *count)
{
    for (size_t at = 0; at < texts->size; ++*count) {
        shale_definition definition = {texts->data + at, strchr(texts->data + at, 0) + 1};
        at = (size_t)(strchr(definition.value, 0) + 1 - texts->data);
        shale_list_append(definitions, &definition, sizeof definition);
    }
    return (const void *)definitions->data;
}

static const char *problem_of(shaderc_compile_options_t options)
{
    bool is_hlsl = options->plain.language == SHALE_LANGUAGE_HLSL;
    const struct {
        bool applies;
        const char *text;
    } problems[] = {
        {options->macros.has_failed || options->limits.has_failed || options->binding_bases.has_failed ||
             options->register_bindings.has_failed,
         "memory ran out while the options were set"},
        {options->has_bad_target, "the target environment is not supported"},
        {options->has_bad_register, "expected a register, a set and a binding, such as t0, 1 and 2"},
        {options->wants_combined_samplers, "auto_combined_image_sampler is not supported"},
        {options->wants_hlsl_decorations && is_hlsl, "hlsl_functionality1 is not supported"},
        {options->wants_hlsl_offsets && !is_hlsl, "hlsl_offsets is not supported for GLSL"},
        {options->plain.hlsl_bases_by_letter && options->binding_bases.size && !is_hlsl,
         "hlsl_io_mapping is not supported for the binding bases of GLSL"},
    };
    for (size_t i = 0; i < COUNT_OF(problems); i++)
        if (problems[i].applies)
            return problems[i].text;
    return NULL;
}

/* Preprocessed text has each pragma at the start of a line. An error shows again in the compile. */
static bool may_state_stage(shale_options options)
{
    static const char pragma[] = "#pragma shader_stage";
    options.emit = SHALE_EMIT_PREPROCESSED;
    shale_result *result = shale_compile(&options);
    const char *text = shale_result_output(result).data;
    bool may = shale_result_status(result) != SHALE_OK;
    for (const char *at = text; !may && at && (at = strstr(at, pragma)); at++)
        may = at == text || at[-1] == '\n';
    shale_result_free(result);
    return may;
}

static void fail(shaderc_compilation_result_t result, shaderc_compilation_status status, const char *name,
                 const char *text)
{
    result->status = status;
    shale_add_message(result, SHALE_SEVERITY_ERROR, name, 0, text);
}

static void run(shaderc_compilation_result_t result, shale_options *options, shaderc_shader_kind kind)
{
    static const shaderc_compilation_status statuses[] = {
        [SHALE_OK] = shaderc_compilation_status_success,
        [SHALE_REFUSED] = shaderc_compilation_status_compilation_error,
        [SHALE_OUT_OF_MEMORY] = shaderc_compilation_status_internal_error,
        [SHALE_INVALID_OPTIONS] = shaderc_compilation_status_configuration_error};
    bool yields_to_pragma;
    options->stage = shale_stage_of_kind(kind, &yields_to_pragma);
    /* Unlike shale, libshaderc never takes the stage from the name. */
    if (yields_to_pragma && options->emit != SHALE_EMIT_PREPROCESSED) {
        if (may_state_stage(*options)) {
            options->stage = SHALE_STAGE_DEFAULT;
        } else if (!options->stage) {
            fail(result, shaderc_compilation_status_invalid_stage, options->name,
                 "the stage is not known; give a kind of shader, or '#pragma shader_stage(...)'");
            return;
        }
    }
    result->compiled = shale_compile(options);
    result->status = statuses[shale_result_status(result->compiled)];
    result->output = shale_result_output(result->compiled);
    for (size_t i = 0; i < shale_result_diagnostic_count(result->compiled); i++) {
        const shale_diagnostic *d = shale_result_diagnostic(result->compiled, i);
        shale_add_message(result, d->severity, d->file, d->line, d->message);
    }
    if (shale_result_output_count(result->compiled) > 1 && options->emit != SHALE_EMIT_PREPROCESSED) {
        result->output = (shale_bytes){0};
        fail(result, shaderc_compilation_status_invalid_stage, options->name,
             "this module has several stages, which needs shale's own API");
    }
}

static shaderc_compilation_result_t compile(shale_emit emit, shaderc_compiler_t compiler, shale_bytes source,
                                            shaderc_shader_kind kind, const char *name,
                                            const char *entry_point, shaderc_compile_options_t given)
{
    shaderc_compilation_result_t result = calloc(1, sizeof *result);
    struct shaderc_compile_options defaults = {0};
    given = given ? given : &defaults;
    const char *problem = problem_of(given);
    if (result && !name)
        fail(result, shaderc_compilation_status_compilation_error, "shaderc", "the source needs a name");
    else if (result && problem)
        fail(result, shaderc_compilation_status_configuration_error, name, problem);
    if (!result || result->status)
        return result;

    Includer includer = {given};
    List macros = {0}, limits = {0};
    shale_options options = given->plain;
    options.source = source;
    options.name = name;
    options.language = options.language ? options.language : SHALE_LANGUAGE_GLSL;
    /* Whatever it is given, libshaderc calls GLSL's entry point "main". */
    options.entry_point =
        options.language == SHALE_LANGUAGE_HLSL && entry_point && *entry_point ? entry_point : NULL;
    options.emit = emit;
    options.target_env = options.target_env ? options.target_env : SHALE_TARGET_VULKAN_1_0;
    options.dialect = given->has_relaxed_rules ? SHALE_DIALECT_GL : SHALE_DIALECT_DEFAULT;
    options.glsl_standard = *given->glsl_standard ? given->glsl_standard : NULL;
    options.warnings = given->ignores_warnings   ? SHALE_WARNINGS_IGNORE
                       : given->refuses_warnings ? SHALE_WARNINGS_AS_ERRORS
                                                 : SHALE_WARNINGS_REPORT;
    options.macros = list_definitions(&given->macros, &macros, &options.macro_count);
    options.limits = list_definitions(&given->limits, &limits, &options.limit_count);
    options.binding_bases = (const void *)given->binding_bases.data;
    options.binding_base_count = given->binding_bases.size / sizeof *options.binding_bases;
    options.register_bindings = (const void *)given->register_bindings.data;
    options.register_binding_count = given->register_bindings.size / sizeof *options.register_bindings;
    options.include = given->resolve ? find_include : NULL;
    options.include_user = &includer;
    options.compiler = borrow(compiler);
    if (macros.has_failed || limits.has_failed)
        fail(result, shaderc_compilation_status_internal_error, name, "out of memory");
    else
        run(result, &options, kind);

    give_back(compiler, options.compiler);
    release_held(&includer);
    free(includer.open_files.data);
    free(includer.error.data);
    free(macros.data);
    free(limits.data);
    return result;
}

#define COMPILE_INTO(what, emit)                                                                    \
    shaderc_compilation_result_t shaderc_compile_into_##what(                                       \
        shaderc_compiler_t compiler, const char *source_text, size_t source_text_size,              \
        shaderc_shader_kind shader_kind, const char *input_file_name, const char *entry_point_name, \
        shaderc_compile_options_t additional_options)                                               \
    {                                                                                               \
        return compile(emit, compiler, (shale_bytes){source_text, source_text_size}, shader_kind,   \
                       input_file_name, entry_point_name, additional_options);                      \
    }
COMPILE_INTO(spv, SHALE_EMIT_SPIRV)
COMPILE_INTO(spv_assembly, SHALE_EMIT_SPIRV_ASSEMBLY)
COMPILE_INTO(preprocessed_text, SHALE_EMIT_PREPROCESSED)

void shaderc_get_spv_version(unsigned int *version, unsigned int *revision)
{
    *version = shaderc_spirv_version_1_6;
    *revision = 1;
}
