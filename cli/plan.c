/* Settles what the flags mean together and where each file's output goes, before anything is written. */
#include "command.h"
#include "path.h"
#include "platform.h"

#include <stdlib.h>
#include <string.h>

static char *copy(const char *string)
{
    return string ? copy_string(string, strlen(string)) : NULL;
}

static bool has_extension(const char *path, const char *extension)
{
    return strcmp(path_extension(path), extension) == 0;
}

static bool has_any_extension(const char *path, const char *const *extensions)
{
    while (*extensions && !has_extension(path, *extensions))
        extensions++;
    return *extensions;
}

static bool writes_to_folder(const Command *command)
{
    return command->output && !*path_base(command->output);
}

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
    if (command->options.print_after || has_extension(output, "ir"))
        return SHALE_EMIT_IR;
    if (has_extension(output, "wasm") || has_extension(output, "wat"))
        return has_extension(output, "wat") ? SHALE_EMIT_WAT : SHALE_EMIT_WASM;
    return has_extension(output, "glsl") || command->options.glsl_version ? SHALE_EMIT_GLSL
                                                                          : SHALE_EMIT_SPIRV;
}

shale_emit emit_of_job(const Command *command, const Job *job)
{
    bool is_by_default = command->options.emit == SHALE_EMIT_SPIRV && !command->emit &&
                         !command->word_format && !(command->output && has_extension(command->output, "spv"));
    return is_by_default && job->settings.language == LANGUAGE_WAT ? SHALE_EMIT_WASM : command->options.emit;
}

/* With -S or -mfmt, `-o a.h` means what it does to glslc. */
static void settle_header(Command *command)
{
    bool is_implied = command->header_targets.size ||
                      (command->output && has_extension(command->output, "h") && !command->word_format &&
                       !command->emits_assembly && !command->options.print_after);
    if (!command->emit && is_implied)
        command->emit = EMIT_HEADER;
    if (command->emit != EMIT_HEADER || command->header_targets.size)
        return;
    char *target = copy(command->options.glsl_version ? command->options.glsl_version : "spirv");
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
    job->settings.language = has_extension(job->input, "ir")    ? LANGUAGE_IR
                             : has_extension(job->input, "wat") ? LANGUAGE_WAT
                             : job->settings.profile || has_any_extension(job->input, hlsl_extensions)
                                 ? LANGUAGE_HLSL
                                 : LANGUAGE_GLSL;
    return !has_any_extension(job->input, other_languages) ||
           usage_error("the language of '%s' is not supported", job->input);
}

static char *concatenate(const char *first, const char *second)
{
    size_t length = strlen(first), second_size = strlen(second) + 1;
    char *both = allocate_zeroed(length + second_size, 1);
    memcpy(both, first, length + 1);
    memcpy(both + length, second, second_size);
    return both;
}

/* glslc keeps only these stages' extensions in an output's name. With `-o DIR/` every stage's is kept. */
static const char *name_after_input(const Command *command, const Job *job, shale_stage stage, Buffer *name)
{
    static const char *const classic_stages[] = {"vert", "frag", "tesc", "tese", "geom", "comp", NULL};
    static const char *const endings[] = {
        [SHALE_EMIT_SPIRV] = ".spv",        [SHALE_EMIT_SPIRV_ASSEMBLY] = ".spvasm",
        [SHALE_EMIT_PREPROCESSED] = ".spv", [SHALE_EMIT_IR] = ".ir",
        [SHALE_EMIT_NOTHING] = ".spv",      [SHALE_EMIT_GLSL] = ".glsl",
        [SHALE_EMIT_WASM] = ".wasm",        [SHALE_EMIT_WAT] = ".wat"};
    const char *input = job->input, *base = path_base(input), *extension = path_extension(input);
    bool in_folder = writes_to_folder(command);
    bool keeps_extension =
        !*extension || (in_folder || command->links ? shale_stage_from_name(extension) != SHALE_STAGE_DEFAULT
                                                    : has_any_extension(input, classic_stages));
    bool is_text = in_folder && command->only_preprocesses && !command->only_lists_dependencies;
    name->size = 0;
    buffer_add(name, in_folder ? command->output : "");
    buffer_append(name, base, keeps_extension ? strlen(base) : (size_t)(extension - 1 - base));
    if (stage && !has_extension(buffer_string(name), shale_stage_name(stage)))
        buffer_printf(name, ".%s", shale_stage_name(stage));
    buffer_add(name, is_text ? ".i" : writes_header(command) ? ".h" : endings[emit_of_job(command, job)]);
    return buffer_string(name);
}

static const char *output_name(const Command *command, const Job *job, const char *after_input,
                               shale_stage stage)
{
    if (command->output)
        return writes_to_folder(command) ? after_input : command->output;
    bool names_each = stage || command->compiles_each || (command->links && command->job_count > 1);
    switch (emit_of_job(command, job)) {
    case SHALE_EMIT_SPIRV: return names_each || writes_header(command) ? after_input : "a.spv";
    case SHALE_EMIT_SPIRV_ASSEMBLY: return after_input;
    case SHALE_EMIT_WASM: return names_each || !path_is_standard_stream(job->input) ? after_input : "a.wasm";
    case SHALE_EMIT_WAT:
    case SHALE_EMIT_GLSL:
    case SHALE_EMIT_IR: return names_each ? after_input : "-";
    default: return "-";
    }
}

static void name_outputs(const Command *command, Job *job, shale_stage stage, Buffer *scratch)
{
    const char *after_input = name_after_input(command, job, stage, scratch);
    const char *output = output_name(command, job, after_input, stage), *target = after_input;
    if (!command->only_lists_dependencies && command->options.emit != SHALE_EMIT_NOTHING) {
        job->output = copy(output);
        if (command->output && !path_is_standard_stream(output))
            target = output;
    }
    if (!command->only_lists_dependencies && !command->also_lists_dependencies)
        return;
    job->rule_target = copy(target);
    if (command->rule_file)
        job->rule_file = copy(command->rule_file);
    else if (command->only_lists_dependencies && !writes_to_folder(command))
        job->rule_file = copy(output);
    else
        job->rule_file = concatenate(target, ".d");
}

Job job_of_stage(const Command *command, const Job *job, shale_stage stage)
{
    Job named = {job->input, job->settings};
    Buffer scratch = {0};
    name_outputs(command, &named, stage, &scratch);
    buffer_free(&scratch);
    return named;
}

bool has_input_name(const Command *command, const Job *job)
{
    return job->output && (!command->output || writes_to_folder(command)) &&
           has_extension(job->output, "glsl") && strcmp(path_base(job->output), path_base(job->input)) == 0;
}

void job_free(Job *job)
{
    free(job->output);
    free(job->rule_file);
    free(job->rule_target);
}

typedef struct Output {
    const char *path;
    const Job *job;
    FileId id;
} Output;

static int compare_ids(const void *a, const void *b)
{
    FileId left = ((const Output *)a)->id, right = ((const Output *)b)->id;
    if (left.device != right.device)
        return left.device < right.device ? -1 : 1;
    return (left.number > right.number) - (left.number < right.number);
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(((const Output *)a)->path, ((const Output *)b)->path);
}

static int compare_outputs(const void *a, const void *b)
{
    const Output *left = a, *right = b;
    int order = compare_ids(a, b);
    order = order ? order : compare_paths(a, b);
    return order ? order : (left->job > right->job) - (left->job < right->job);
}

static bool check_outputs_differ(const Command *command, const Output *sorted, size_t count)
{
    for (const Output *a = sorted, *b = a + 1; b < sorted + count; a++, b++) {
        if (strcmp(a->path, b->path) != 0)
            continue;
        if (a->path == command->reflection_file || b->path == command->reflection_file)
            return usage_error("'%s' cannot hold both an output and the reflection", a->path);
        /* Only the first file of a stage has an output, and stages are not known yet. */
        if (command->links && a->job != b->job)
            continue;
        if (a->job == b->job)
            return usage_error("'%s' cannot hold both the output and the make rule", a->path);
        return usage_error("'%s' and '%s' would both write '%s'", a->job->input, b->job->input, a->path);
    }
    return true;
}

/* Outputs that do not exist yet sort first; when all are new, no input need be looked at. */
static bool check_inputs_survive(const Command *command, const Output *sorted, size_t count)
{
    if (!count || !is_regular_file(sorted[count - 1].id))
        return true;
    for (const Job *job = command->jobs; job < command->jobs + command->job_count; job++) {
        Output input = {.id = platform_file_id(job->input)};
        const Output *output = bsearch(&input, sorted, count, sizeof input, compare_ids);
        /* A module m.glsl has its stages in the names of its GLSL outputs, so that case has to wait. */
        if (output && is_regular_file(input.id) &&
            !(output->path == job->output && has_input_name(command, job)))
            return usage_error("writing '%s' would overwrite the input '%s'", output->path, job->input);
    }
    return true;
}

static bool check_outputs(Command *command)
{
    Output *outputs = allocate_zeroed(command->job_count, 3 * sizeof *outputs);
    size_t count = 0;
    for (const Job *job = command->jobs; job < command->jobs + command->job_count; job++) {
        const char *const paths[] = {job->output, job->rule_file,
                                     job == command->jobs ? command->reflection_file : NULL};
        for (size_t i = 0; i < COUNT_OF(paths); i++)
            if (paths[i] && !path_is_standard_stream(paths[i]))
                outputs[count++] = (Output){paths[i], job, platform_file_id(paths[i])};
    }
    qsort(outputs, count, sizeof *outputs, compare_outputs);
    bool is_safe =
        check_outputs_differ(command, outputs, count) && check_inputs_survive(command, outputs, count);
    qsort(outputs, count, sizeof *outputs, compare_paths);
    command->planned_outputs = (Buffer){(char *)outputs, count * sizeof *outputs, count * sizeof *outputs};
    return is_safe;
}

const char *stage_output_problem(const Command *command, const Job *job, const char *path)
{
    const Output *planned =
        bsearch(&(Output){path}, command->planned_outputs.data,
                command->planned_outputs.size / sizeof(Output), sizeof(Output), compare_paths);
    if (planned && planned->path == command->reflection_file)
        return "it holds the reflection";
    if (planned && planned->job != job && !command->links)
        return "another input's output has that name";
    /* No input has the name of SPIR-V or of a make rule, so only these outputs pay for the search. */
    if (!has_extension(path, "glsl") && !has_extension(path, "ir") && !has_extension(path, "i"))
        return NULL;
    FileId id = platform_file_id(path);
    const char *base = path_base(path);
    for (job = command->jobs; is_regular_file(id) && job < command->jobs + command->job_count; job++)
        if (strcmp(path_base(job->input), base) == 0 && is_same_file(id, platform_file_id(job->input)))
            return "that would overwrite the input";
    return NULL;
}

/* Each of these flags of glslc changes nothing in the other language. */
static bool check_language(const Command *command, Language language)
{
    if (language == LANGUAGE_HLSL && command->wants_hlsl_decorations)
        return usage_error("'-fhlsl-functionality1' is not supported; '--reflect' gives the semantics");
    if (language == LANGUAGE_GLSL && command->wants_hlsl_offsets)
        return usage_error("'-fhlsl-offsets' is not supported for GLSL; state the offsets, or the scalar layout");
    if (language == LANGUAGE_GLSL && command->options.hlsl_bases_by_letter && command->binding_bases.size)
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
    Buffer scratch = {0};
    for (size_t i = 0; i < command->job_count; i++)
        name_outputs(command, &command->jobs[i], SHALE_STAGE_DEFAULT, &scratch);
    buffer_free(&scratch);
    return check_outputs(command);
}
