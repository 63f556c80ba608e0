/* Settles what the flags mean together, before anything is written. */
#include "outputs.h"
#include "platform.h"

#include <stdlib.h>
#include <string.h>

static shale_emit chosen_emit(const Command *command)
{
    static const shale_emit emits[] = {
        [EMIT_SPIRV] = SHALE_EMIT_SPIRV,  [EMIT_GLSL] = SHALE_EMIT_GLSL, [EMIT_IR] = SHALE_EMIT_IR,
        [EMIT_HEADER] = SHALE_EMIT_SPIRV, [EMIT_WASM] = SHALE_EMIT_WASM, [EMIT_WAT] = SHALE_EMIT_WAT};
    if (command->only_preprocesses || command->only_lists_dependencies)
        return SHALE_EMIT_PREPROCESSED;
    if (command->only_checks)
        return SHALE_EMIT_NOTHING;
    if (command->emits_assembly)
        return SHALE_EMIT_SPIRV_ASSEMBLY;
    if (command->emit)
        return emits[command->emit];
    const char *output = command->output ? command->output : "";
    if (command->options.print_after || path_has_extension(output, "ir"))
        return SHALE_EMIT_IR;
    if (path_has_extension(output, "wasm") || path_has_extension(output, "wat"))
        return path_has_extension(output, "wat") ? SHALE_EMIT_WAT : SHALE_EMIT_WASM;
    return path_has_extension(output, "glsl") || command->options.glsl_version ? SHALE_EMIT_GLSL
                                                                               : SHALE_EMIT_SPIRV;
}

shale_emit emit_of_job(const Command *command, const Job *job)
{
    bool is_by_default = command->options.emit == SHALE_EMIT_SPIRV && !command->emit &&
                         !command->word_format &&
                         !(command->output && path_has_extension(command->output, "spv"));
    return is_by_default && job->settings.language == SHALE_LANGUAGE_WAT ? SHALE_EMIT_WASM
                                                                         : command->options.emit;
}

/* With -S or -mfmt, `-o a.h` means what it does to glslc. */
static void settle_header(Command *command)
{
    bool is_implied = command->header_targets.size ||
                      (command->output && path_has_extension(command->output, "h") && !command->word_format &&
                       !command->emits_assembly && !command->options.print_after);
    if (!command->emit && is_implied)
        command->emit = EMIT_HEADER;
    if (command->emit != EMIT_HEADER || command->header_targets.size)
        return;
    char *target = copy_text(command->options.glsl_version ? command->options.glsl_version : "spirv");
    buffer_append(&command->header_targets, (void *)&target, sizeof target);
    command->options.glsl_version = NULL;
}

static bool wants_color(Color color)
{
    const char *no_color = getenv("NO_COLOR");
    return color ? color == COLOR_ALWAYS : !(no_color && *no_color) && platform_messages_can_have_color();
}

static const shale_definition *definitions_in(const Buffer *buffer, size_t *count)
{
    *count = buffer->size / sizeof(shale_definition);
    return (const void *)buffer->data;
}

static void settle_options(Command *command)
{
    shale_options *options = &command->options;
    settle_header(command);
    options->emit = chosen_emit(command);
    options->color = wants_color(command->color);
    if (command->ignores_warnings || command->only_lists_dependencies)
        options->warnings = SHALE_WARNINGS_IGNORE;
    else if (command->refuses_warnings)
        options->warnings = SHALE_WARNINGS_AS_ERRORS;
    options->reflect = command->reflection_file || writes_header(command);
    options->macros = definitions_in(&command->macros, &options->macro_count);
    options->limits = definitions_in(&command->limits, &options->limit_count);
    options->specializations = definitions_in(&command->specializations, &options->specialization_count);
    options->enabled_extensions = (const void *)command->extensions.data;
    options->enabled_extension_count = command->extensions.size / sizeof(const char *);
    options->exports = (const void *)command->exports.data;
    options->export_count = command->exports.size / sizeof(const char *);
    options->register_shifts = (const void *)command->register_shifts.data;
    options->register_shift_count = command->register_shifts.size / sizeof(shale_register_shift);
    options->register_bindings = (const void *)command->register_bindings.data;
    options->register_binding_count = command->register_bindings.size / sizeof(shale_register_binding);
    options->binding_bases = (const void *)command->binding_bases.data;
    options->binding_base_count = command->binding_bases.size / sizeof(shale_binding_base);
}

static bool check_flags(const Command *command)
{
    shale_emit emit = command->options.emit;
    bool is_spirv = emit == SHALE_EMIT_SPIRV || emit == SHALE_EMIT_SPIRV_ASSEMBLY;
    bool is_wasm = emit == SHALE_EMIT_WASM || emit == SHALE_EMIT_WAT;
    bool has_many = command->job_count > 1, adjusts_rule = command->rule_file || command->rule_target;
    bool names_one_file = command->output && !writes_to_folder(command) && emit != SHALE_EMIT_NOTHING &&
                          (is_binary(emit) || !path_is_standard_stream(command->output));
    const struct {
        bool is_wrong;
        const char *message;
    } rules[] = {
        {!command->job_count, "no input files"},
        {command->emits_assembly && command->emit == EMIT_IR, "'-S' cannot be used with '--emit=ir'"},
        {command->emits_assembly && command->emit == EMIT_GLSL, "'-S' cannot be used with '--emit=glsl'"},
        {command->emits_assembly && (command->emit == EMIT_WASM || command->emit == EMIT_WAT),
         "'-S' writes SPIR-V assembly; '--emit=wat' writes WebAssembly text"},
        {command->emit == EMIT_HEADER && (command->emits_assembly || command->word_format),
         "'-S' and '-mfmt' cannot be used for a header"},
        {command->emit != EMIT_HEADER && (command->header_targets.size || command->header_name),
         "'--header-targets' and '--header-name' are for '--emit=header'"},
        {command->emit == EMIT_HEADER && command->options.glsl_version,
         "'--glsl-version' cannot be used with '--header-targets'; list the version there"},
        {command->options.print_after && is_spirv, "'--print-after' writes IR, not SPIR-V"},
        {command->options.print_after && emit == SHALE_EMIT_GLSL, "'--print-after' writes IR, not GLSL"},
        {command->options.print_after && is_wasm, "'--print-after' writes IR, not WebAssembly"},
        {command->options.glsl_version && (is_spirv || is_wasm),
         "'--glsl-version' is for GLSL output; '-std' is the source's version"},
        {command->word_format && emit != SHALE_EMIT_SPIRV && emit != SHALE_EMIT_NOTHING,
         "'-mfmt' is only for binary SPIR-V"},
        {command->only_lists_dependencies && command->also_lists_dependencies,
         "'-M' cannot be used with '-MD'"},
        {adjusts_rule && !command->only_lists_dependencies && !command->also_lists_dependencies,
         "'-MF' and '-MT' need '-M' or '-MD'"},
        {adjusts_rule && has_many && !command->links, "'-MF' and '-MT' are for one input file or program"},
        {command->links && command->compiles_each, "'--link' cannot be used with '-c'"},
        {command->links && emit == SHALE_EMIT_PREPROCESSED, "'--link' cannot be used with '-E' or '-M'"},
        {command->reflection_file && has_many && !command->links,
         "'--reflect' describes one program; use '--link'"},
        {command->reflection_file && (emit == SHALE_EMIT_PREPROCESSED || emit == SHALE_EMIT_NOTHING),
         "'--reflect' describes an output, so it cannot be used with '-E', '-M' or '-fsyntax-only'"},
        {has_many && names_one_file && !command->links,
         "'-o' names one file, but there are several inputs; use '-o DIR/'"},
        {has_many && emit == SHALE_EMIT_SPIRV && !command->output && !command->compiles_each &&
             !command->links,
         "there are several inputs; '-c' compiles each on its own, and '--link' as one program"},
    };
    for (size_t i = 0; i < COUNT_OF(rules); i++)
        if (rules[i].is_wrong)
            return usage_error("%s", rules[i].message);
    return true;
}

static bool settle_language(Job *job)
{
    static const char *const other_languages[] = {"wasm", "spvasm", NULL};
    static const char *const hlsl_extensions[] = {"hlsl", "hlsli", "fx", "fxh", NULL};
    if (job->settings.language)
        return true;
    job->settings.language = path_has_extension(job->input, "ir")    ? SHALE_LANGUAGE_IR
                             : path_has_extension(job->input, "wat") ? SHALE_LANGUAGE_WAT
                             : job->settings.profile || path_has_any_extension(job->input, hlsl_extensions)
                                 ? SHALE_LANGUAGE_HLSL
                                 : SHALE_LANGUAGE_GLSL;
    return !path_has_any_extension(job->input, other_languages) ||
           usage_error("the language of '%s' is not supported", job->input);
}

/* Each of these flags of glslc changes nothing in the other language. */
static bool check_language(const Command *command, shale_language language)
{
    if (language == SHALE_LANGUAGE_HLSL && command->wants_hlsl_decorations)
        return usage_error("'-fhlsl-functionality1' is not supported; '--reflect' gives the semantics");
    if (language == SHALE_LANGUAGE_GLSL && command->wants_hlsl_offsets)
        return usage_error(
            "'-fhlsl-offsets' is not supported for GLSL; state the offsets, or the scalar layout");
    if (language == SHALE_LANGUAGE_GLSL && command->options.hlsl_bases_by_letter &&
        command->binding_bases.size)
        return usage_error("'-fhlsl-iomap' is not supported for the binding bases of GLSL");
    return true;
}

static bool check_inputs(Command *command)
{
    size_t standard_inputs = 0;
    for (Job *job = command->jobs; job < command->jobs + command->job_count; job++) {
        standard_inputs += path_is_standard_stream(job->input);
        if (!settle_language(job) || !check_language(command, job->settings.language))
            return false;
    }
    return standard_inputs <= 1 || usage_error("standard input can be read only once");
}

bool plan_jobs(Command *command)
{
    settle_options(command);
    if (!check_flags(command) || !check_inputs(command))
        return false;
    for (Job *job = command->jobs; job < command->jobs + command->job_count; job++)
        *job = job_of_stage(command, job, SHALE_STAGE_DEFAULT);
    return check_outputs(command);
}
