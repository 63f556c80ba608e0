#include "job.h"

#include "path.h"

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
    if (worker->compiler)
        shale_compiler_free(worker->compiler);
    includer_free(&worker->includer);
    for (size_t i = 0; i < worker->file_count; i++)
        buffer_free(&worker->sources[i]);
    free(worker->sources);
    free(worker->files);
    buffer_free(&worker->text);
}

static void fail(const Worker *worker, Outcome *outcome, const char *verb, const char *path,
                 const char *reason)
{
    messages_add_file_error(&outcome->messages, worker->command->message_format, verb, path, reason);
    outcome->status = STATUS_TROUBLE;
}

static void deliver(const Worker *worker, Outcome *outcome, const char *path, shale_bytes bytes)
{
    if (path_is_standard_stream(path)) {
        buffer_append(&outcome->output, bytes.data, bytes.size);
    } else if (includer_has_included(&worker->includer, path)) {
        fail(worker, outcome, "write", path, "it is an included file");
    } else {
        int error = platform_write_file(path, bytes);
        if (error)
            fail(worker, outcome, "write", path, strerror(error));
    }
}

static shale_bytes make_rule(Worker *worker, const Job *jobs, const Job *job, const shale_result *result)
{
    worker->text.size = 0;
    if (worker->command->rule_target) /* As in glslc, -MT is make's own syntax: it may list several. */
        buffer_add(&worker->text, worker->command->rule_target);
    else
        add_make_path(&worker->text, job->rule_target);
    buffer_add(&worker->text, ":");
    for (size_t i = 0; i < worker->file_count; i++)
        if (!path_is_standard_stream(jobs[i].input))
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
    options->language = job->settings.language == LANGUAGE_IR     ? SHALE_LANGUAGE_IR
                        : job->settings.language == LANGUAGE_HLSL ? SHALE_LANGUAGE_HLSL
                                                                  : SHALE_LANGUAGE_GLSL;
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

/* Which files have outputs is only known once they have stages. */
static void check_outputs_differ(const Worker *worker, Outcome *outcome, const Job *jobs,
                                 const shale_result *result)
{
    bool is_text = worker->command->options.emit != SHALE_EMIT_SPIRV;
    for (size_t i = 1; i < shale_result_output_count(result); i++) {
        const char *path = jobs[shale_result_output_at(result, i)->file].output;
        for (size_t j = 0; j < i && outcome->status == STATUS_OK; j++)
            if (strcmp(path, jobs[shale_result_output_at(result, j)->file].output) == 0 &&
                !(is_text && path_is_standard_stream(path)))
                fail(worker, outcome, "write", path,
                     "several stages would go there; use '-o DIR/' and different names");
    }
}

static void deliver_all(Worker *worker, Outcome *outcome, const Job *jobs, const shale_result *result)
{
    const char *reflection = shale_result_reflection(result);
    check_outputs_differ(worker, outcome, jobs, result);
    /* Rules and reflection go first, so that no failure leaves an output that looks up to date. */
    if (outcome->status == STATUS_OK && *reflection)
        deliver(worker, outcome, worker->command->reflection_file,
                (shale_bytes){reflection, strlen(reflection)});
    for (size_t i = 0; i < shale_result_output_count(result) || !i; i++) {
        const shale_output *output = shale_result_output_at(result, i);
        const Job *job = output ? &jobs[output->file] : jobs;
        if (outcome->status == STATUS_OK && job->rule_file)
            deliver(worker, outcome, job->rule_file, make_rule(worker, jobs, job, result));
        if (outcome->status == STATUS_OK && job->output && output)
            deliver(worker, outcome, job->output, formatted(worker, output->code));
    }
}

Outcome worker_run(Worker *worker, const Job *jobs)
{
    Outcome outcome = {0};
    includer_start(&worker->includer);
    for (size_t i = 0; i < worker->file_count; i++)
        read_file(worker, &outcome, &jobs[i], i);
    if (outcome.status != STATUS_OK)
        return outcome;
    shale_result *result =
        worker->command->links ? shale_link(worker->files, worker->file_count) : shale_compile(worker->files);
    report(worker, &outcome, jobs, result);
    deliver_all(worker, &outcome, jobs, result);
    shale_result_free(result);
    return outcome;
}
