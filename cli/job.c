#include "job.h"

#include "header.h"
#include "outputs.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

Worker worker_create(const Command *command)
{
    const Buffer *folders = &command->include_folders;
    size_t count = command->links ? command->job_count : 1;
    return (Worker){.command = command,
                    .file_count = count,
                    .files = allocate_zeroed(count, sizeof(shale_options)),
                    .sources = allocate_zeroed(count, sizeof(Buffer)),
                    .compiler = shale_compiler_create(NULL),
                    .includer = {(const void *)folders->data, folders->size / sizeof(const char *)}};
}

void worker_free(Worker *worker)
{
    shale_compiler_free(worker->compiler);
    includer_free(&worker->includer);
    for (size_t i = 0; i < worker->file_count; i++)
        buffer_free(&worker->sources[i]);
    free(worker->sources);
    free(worker->files);
    buffer_free(&worker->text);
    delivery_free(&worker->delivery);
}

static void fail(const Worker *worker, Outcome *outcome, const char *verb, const char *path,
                 const char *reason)
{
    messages_add_file_error(&outcome->messages, worker->command->message_format, verb, path, reason);
    outcome->status = STATUS_TROUBLE;
}

/* Nothing is written before write_outputs. */
static void add_output(Worker *worker, Outcome *outcome, const char *path, shale_bytes bytes)
{
    if (path_is_standard_stream(path))
        buffer_append(&outcome->output, bytes.data, bytes.size);
    else if (includer_has_included(&worker->includer, path))
        fail(worker, outcome, "write", path, "it is an included file");
    else if (delivery_has(&worker->delivery, path))
        fail(worker, outcome, "write", path, "another output has that name");
    else
        delivery_add(&worker->delivery, path, bytes, output_was_regular(worker->command, path));
}

static void write_outputs(Worker *worker, Outcome *outcome)
{
    const char *path = NULL;
    int error = outcome->status == STATUS_OK ? delivery_write(&worker->delivery, &path) : 0;
    if (error)
        fail(worker, outcome, "write", path, strerror(error));
    if (outcome->status != STATUS_OK)
        outcome->output.size = 0;
    delivery_clear(&worker->delivery);
}

static shale_bytes make_rule(Worker *worker, const Job *jobs, const Job *stages, size_t count,
                             const shale_result *result)
{
    worker->text.size = 0;
    if (worker->command->rule_target) /* As in glslc, -MT is make's own syntax: it may list several. */
        buffer_add(&worker->text, worker->command->rule_target);
    for (size_t i = 0; i < count && !worker->command->rule_target; i++)
        (i ? add_make_prerequisite : add_make_path)(&worker->text, stages[i].rule_target);
    buffer_add(&worker->text, ":");
    for (size_t i = 0; i < worker->file_count; i++)
        if (!path_is_standard_stream(jobs[i].input) && (!i || strcmp(jobs[i].input, jobs[i - 1].input) != 0))
            add_make_prerequisite(&worker->text, jobs[i].input);
    for (size_t i = 0; i < shale_result_dependency_count(result); i++)
        add_make_prerequisite(&worker->text, shale_result_dependency(result, i));
    buffer_add(&worker->text, "\n");
    return buffer_bytes(&worker->text);
}

static shale_bytes formatted(Worker *worker, shale_bytes code)
{
    if (worker->command->word_format == WORDS_BINARY)
        return code;
    worker->text.size = 0;
    add_words(&worker->text, code, worker->command->word_format);
    return buffer_bytes(&worker->text);
}

static void read_file(Worker *worker, Outcome *outcome, const Job *job, size_t index)
{
    FileId id;
    int error = platform_read_input(job->input, &worker->sources[index], &id);
    if (error) {
        fail(worker, outcome, "read", job->input, strerror(error));
        return;
    }
    shale_options *options = &worker->files[index];
    *options = worker->command->options;
    options->source = buffer_bytes(&worker->sources[index]);
    options->name = path_is_standard_stream(job->input) ? "<stdin>" : job->input;
    options->stage = job->settings.stage;
    options->emit = emit_of_job(worker->command, job);
    options->language = job->settings.language;
    options->hlsl_profile = job->settings.profile;
    options->entry_point = job->settings.entry_point;
    options->include = includer_read;
    options->include_user = &worker->includer;
    options->compiler = worker->compiler;
    includer_add_input(&worker->includer, options->name, id);
}

static void report(const Worker *worker, Outcome *outcome, const Job *job, const shale_result *result)
{
    shale_status status = shale_result_status(result);
    messages_add_result(&outcome->messages, worker->command->message_format, result);
    if (status == SHALE_OUT_OF_MEMORY && !outcome->messages.size)
        fail(worker, outcome, "compile", job->input, strerror(ENOMEM));
    else if (status != SHALE_OK)
        outcome->status = status == SHALE_REFUSED ? STATUS_REFUSED : STATUS_TROUBLE;
}

static bool is_same_path(const char *a, const char *b)
{
    return a && b && strcmp(a, b) == 0;
}

/* Which files have outputs, and how many, is only known once they have stages. */
static Job name_stage(const Worker *worker, Outcome *outcome, const Job *jobs, const shale_result *result,
                      const shale_output *output)
{
    const Job *job = output ? &jobs[output->file] : jobs;
    bool is_one_of_several = output && output->is_of_module;
    for (size_t i = 0; output && i < shale_result_output_count(result); i++) {
        const shale_output *other = shale_result_output_at(result, i);
        is_one_of_several |= other != output && is_same_path(jobs[other->file].output, job->output);
    }
    Job stage = job_of_stage(worker->command, job, is_one_of_several ? output->stage : SHALE_STAGE_DEFAULT);
    const char *const paths[] = {stage.output, stage.rule_file};
    bool is_unchecked = is_one_of_several || has_input_name(worker->command, job);
    for (size_t i = 0; is_unchecked && i < COUNT_OF(paths) && outcome->status == STATUS_OK; i++) {
        const char *problem = paths[i] ? stage_output_problem(worker->command, job, paths[i]) : NULL;
        if (problem)
            fail(worker, outcome, "write", paths[i], problem);
    }
    return stage;
}

static void check_outputs_differ(const Worker *worker, Outcome *outcome, const Job *stages, size_t count)
{
    bool is_text = !is_binary(worker->command->options.emit);
    const char *path = stages->output;
    if (count > 1 && outcome->status == STATUS_OK && is_same_path(path, stages[1].output) &&
        !(is_text && path_is_standard_stream(path)))
        fail(worker, outcome, "write", path, "several stages would go there; use '-o DIR/'");
}

/* These go first, so that not even a failed rename leaves an output that looks up to date. */
static void add_side_files(Worker *worker, Outcome *outcome, const Job *jobs, const Job *stages, size_t count,
                           const shale_result *result)
{
    const char *reflection = shale_result_reflection(result);
    if (outcome->status == STATUS_OK && worker->command->reflection_file)
        add_output(worker, outcome, worker->command->reflection_file,
                   (shale_bytes){reflection, strlen(reflection)});
    size_t sharing = count > 1 && is_same_path(stages[0].rule_file, stages[1].rule_file) ? count : 1;
    for (const Job *stage = stages; stage < stages + count; stage += sharing)
        if (outcome->status == STATUS_OK && stage->rule_file)
            add_output(worker, outcome, stage->rule_file, make_rule(worker, jobs, stage, sharing, result));
}

static shale_result *compile(Worker *worker)
{
    return worker->command->links ? shale_link(worker->files, worker->file_count)
                                  : shale_compile(worker->files);
}

static void write_stages(Worker *worker, Outcome *outcome, const Job *jobs)
{
    shale_result *result = compile(worker);
    report(worker, outcome, jobs, result);
    size_t output_count = shale_result_output_count(result), count = output_count ? output_count : 1;
    /* Each stage of a module has the same preprocessed text. */
    bool is_one_text = worker->command->only_preprocesses && !worker->command->only_lists_dependencies;
    count = is_one_text ? 1 : count;
    Job *stages = allocate_zeroed(count, sizeof *stages);
    for (size_t i = 0; i < count; i++)
        stages[i] =
            name_stage(worker, outcome, jobs, result, is_one_text ? NULL : shale_result_output_at(result, i));
    check_outputs_differ(worker, outcome, stages, count);
    add_side_files(worker, outcome, jobs, stages, count, result);
    for (size_t i = 0; i < count; i++)
        if (outcome->status == STATUS_OK && stages[i].output && output_count)
            add_output(worker, outcome, stages[i].output,
                       formatted(worker, shale_result_output_at(result, i)->code));
    write_outputs(worker, outcome);
    for (size_t i = 0; i < count; i++)
        job_free(&stages[i]);
    free(stages);
    shale_result_free(result);
}

static const char *header_stem(Worker *worker, const Job *job)
{
    if (worker->command->header_name)
        return worker->command->header_name;
    const char *base = path_base(path_is_standard_stream(job->output) ? job->input : job->output);
    const char *extension = path_extension(base);
    worker->text.size = 0;
    buffer_append(&worker->text, base, (size_t)(extension - base) - (*extension != 0));
    return buffer_string(&worker->text);
}

/* The make rule and the JSON are those of the first target. */
static void write_header(Worker *worker, Outcome *outcome, const Job *jobs)
{
    const Buffer *list = &worker->command->header_targets;
    const char *const *targets = (const void *)list->data;
    shale_result *first = NULL;
    Header header;
    header_begin(&header, header_stem(worker, jobs));
    for (size_t i = 0; i < list->size / sizeof *targets && outcome->status == STATUS_OK; i++) {
        bool is_spirv = strcmp(targets[i], "spirv") == 0;
        worker->files->emit = is_spirv ? SHALE_EMIT_SPIRV : SHALE_EMIT_GLSL;
        worker->files->glsl_version = is_spirv ? NULL : targets[i];
        shale_result *result = compile(worker);
        if (!first || strcmp(shale_result_messages(result), shale_result_messages(first)) != 0)
            report(worker, outcome, jobs, result);
        if (outcome->status == STATUS_OK)
            header_add_target(&header, targets[i], result);
        shale_result_free(first ? result : NULL);
        first = first ? first : result;
    }
    if (outcome->status == STATUS_OK)
        add_side_files(worker, outcome, jobs, jobs, 1, first);
    if (outcome->status == STATUS_OK)
        add_output(worker, outcome, jobs->output, header_end(&header));
    write_outputs(worker, outcome);
    header_free(&header);
    shale_result_free(first);
}

Outcome worker_run(Worker *worker, const Job *jobs)
{
    Outcome outcome = {0};
    includer_start(&worker->includer);
    for (size_t i = 0; i < worker->file_count; i++)
        read_file(worker, &outcome, &jobs[i], i);
    if (outcome.status == STATUS_OK)
        (writes_header(worker->command) ? write_header : write_stages)(worker, &outcome, jobs);
    return outcome;
}
