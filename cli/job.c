#include "job.h"

#include "path.h"

#include <errno.h>
#include <string.h>

Worker worker_create(const Command *command)
{
    const Buffer *folders = &command->include_folders;
    return (Worker){.command = command,
                    .compiler = shale_compiler_create(NULL),
                    .includer = {(const void *)folders->data, folders->size / sizeof(const char *)}};
}

void worker_free(Worker *worker)
{
    if (worker->compiler)
        shale_compiler_free(worker->compiler);
    includer_free(&worker->includer);
    buffer_free(&worker->source);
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

static shale_bytes make_rule(Worker *worker, const Job *job, const shale_result *result)
{
    worker->text.size = 0;
    if (worker->command->rule_target) /* As in glslc, -MT is make's own syntax: it may list several. */
        buffer_add(&worker->text, worker->command->rule_target);
    else
        add_make_path(&worker->text, job->rule_target);
    add_make_prerequisites(&worker->text, job->input, result);
    return buffer_bytes(&worker->text);
}

static shale_bytes formatted_output(Worker *worker, const shale_result *result)
{
    if (worker->command->word_format == WORDS_BINARY)
        return shale_result_output(result);
    worker->text.size = 0;
    add_words(&worker->text, shale_result_output(result), worker->command->word_format);
    return buffer_bytes(&worker->text);
}

static shale_result *compile(Worker *worker, const Job *job, FileId id)
{
    shale_options options = worker->command->options;
    options.source = buffer_bytes(&worker->source);
    options.name = path_is_standard_stream(job->input) ? "<stdin>" : job->input;
    options.stage = job->settings.stage;
    options.language = job->settings.language == LANGUAGE_IR ? SHALE_LANGUAGE_IR : SHALE_LANGUAGE_GLSL;
    options.entry_point = job->settings.entry_point;
    options.include = includer_read;
    options.include_user = &worker->includer;
    options.compiler = worker->compiler;
    includer_start(&worker->includer, options.name, id);
    return shale_compile(&options);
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

Outcome worker_run(Worker *worker, const Job *job)
{
    Outcome outcome = {0};
    FileId id;
    int error = platform_read_input(job->input, &worker->source, &id);
    if (error) {
        fail(worker, &outcome, "read", job->input, strerror(error));
        return outcome;
    }
    shale_result *result = compile(worker, job, id);
    report(worker, &outcome, job, result);
    /* The rule goes first, so that no failure leaves an output that looks up to date. */
    if (outcome.status == STATUS_OK && job->rule_file)
        deliver(worker, &outcome, job->rule_file, make_rule(worker, job, result));
    if (outcome.status == STATUS_OK && job->output)
        deliver(worker, &outcome, job->output, formatted_output(worker, result));
    shale_result_free(result);
    return outcome;
}
