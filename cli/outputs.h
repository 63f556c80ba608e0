/* Where the outputs of jobs go. */
#ifndef SHALE_CLI_OUTPUTS_H
#define SHALE_CLI_OUTPUTS_H

#include "command.h"
#include "path.h"

static inline bool writes_to_folder(const Command *command)
{
    return command->output && !*path_base(command->output);
}

/* output_names.c */
/* The job with the outputs of one of its file's several stages, or with SHALE_STAGE_DEFAULT as planned. */
Job job_of_stage(const Command *command, const Job *job, shale_stage stage);
void job_free(Job *job);
/* Whether its output is named after its input and may be that very file, which check_outputs lets pass. */
bool has_input_name(const Command *command, const Job *job);

/* output_checks.c */
/* Of the jobs as planned. Prints what is wrong, and returns false. */
bool check_outputs(Command *command);
/* Whether that check found a regular file at the path. */
bool output_was_regular(const Command *command, const char *path);
/* Why an output with its input's name, or one of a stage, must not be written, or NULL. */
const char *stage_output_problem(const Command *command, const Job *job, const char *path);

#endif
