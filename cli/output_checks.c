/* Sees that no output would overwrite an input or another output. */
#include "outputs.h"
#include "platform.h"

#include <stdlib.h>
#include <string.h>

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

bool check_outputs(Command *command)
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

static const Output *find_planned(const Command *command, const char *path)
{
    return bsearch(&(Output){path}, command->planned_outputs.data,
                   command->planned_outputs.size / sizeof(Output), sizeof(Output), compare_paths);
}

bool output_was_regular(const Command *command, const char *path)
{
    const Output *planned = find_planned(command, path);
    return planned && is_regular_file(planned->id);
}

const char *stage_output_problem(const Command *command, const Job *job, const char *path)
{
    const Output *planned = find_planned(command, path);
    if (planned && planned->path == command->reflection_file)
        return "it holds the reflection";
    if (planned && planned->job != job && !command->links)
        return "another input's output has that name";
    /* No input has the name of SPIR-V or of a make rule, so only these outputs pay for the search. */
    if (!path_has_extension(path, "glsl") && !path_has_extension(path, "ir") &&
        !path_has_extension(path, "i"))
        return NULL;
    FileId id = platform_file_id(path);
    const char *base = path_base(path);
    for (job = command->jobs; is_regular_file(id) && job < command->jobs + command->job_count; job++)
        if (strcmp(path_base(job->input), base) == 0 && is_same_file(id, platform_file_id(job->input)))
            return "that would overwrite the input";
    return NULL;
}
