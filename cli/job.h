/* Takes one file from its source to its outputs. */
#ifndef SHALE_CLI_JOB_H
#define SHALE_CLI_JOB_H

#include "command.h"
#include "includes.h"

/* What one thread reuses from job to job. */
typedef struct Worker {
    const Command *command;
    shale_compiler *compiler;
    Includer includer;
    Buffer source, text;
} Worker;

/* What a job leaves to be printed in its turn. */
typedef struct Outcome {
    Status status;
    Buffer output, messages;
} Outcome;

Worker worker_create(const Command *command);
Outcome worker_run(Worker *worker, const Job *job);
void worker_free(Worker *worker);

#endif
