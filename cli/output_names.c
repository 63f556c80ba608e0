/* Names the outputs of a job, as glslc would where it has them. */
#include "outputs.h"

#include <stdlib.h>
#include <string.h>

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
                                                    : path_has_any_extension(input, classic_stages));
    bool is_text = in_folder && command->only_preprocesses && !command->only_lists_dependencies;
    name->size = 0;
    buffer_add(name, in_folder ? command->output : "");
    buffer_append(name, base, keeps_extension ? strlen(base) : (size_t)(extension - 1 - base));
    if (stage && !path_has_extension(buffer_string(name), shale_stage_name(stage)))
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

static char *rule_name_for(const char *target)
{
    Buffer name = {0};
    buffer_printf(&name, "%s.d", target);
    return name.data;
}

static void name_outputs(const Command *command, Job *job, shale_stage stage, Buffer *scratch)
{
    const char *after_input = name_after_input(command, job, stage, scratch);
    const char *output = output_name(command, job, after_input, stage), *target = after_input;
    if (!command->only_lists_dependencies && command->options.emit != SHALE_EMIT_NOTHING) {
        job->output = copy_text(output);
        if (command->output && !path_is_standard_stream(output))
            target = output;
    }
    if (!command->only_lists_dependencies && !command->also_lists_dependencies)
        return;
    job->rule_target = copy_text(target);
    if (command->rule_file)
        job->rule_file = copy_text(command->rule_file);
    else if (command->only_lists_dependencies && !writes_to_folder(command))
        job->rule_file = copy_text(output);
    else
        job->rule_file = rule_name_for(target);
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
           path_has_extension(job->output, "glsl") &&
           strcmp(path_base(job->output), path_base(job->input)) == 0;
}

void job_free(Job *job)
{
    free(job->output);
    free(job->rule_file);
    free(job->rule_target);
}
