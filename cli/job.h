/* Takes one file, or the files of one program, from source to outputs. */
#ifndef SHALE_CLI_JOB_H
#define SHALE_CLI_JOB_H

#include "command.h"
#include "delivery.h"
#include "includes.h"

/* What one thread reuses from job to job. */
typedef struct Worker {
    const Command *command;
    shale_compiler *compiler;
    Includer includer;
    size_t file_count; /* Of each compile. */
    shale_options *files;
    Buffer *sources;
    Buffer text;
    Delivery delivery;
} Worker;

/* What a job leaves to be printed in its turn. */
typedef struct Outcome {
    Status status;
    Buffer output, messages;
} Outcome;

Worker worker_create(const Command *command);
/* With --link it takes all the jobs. */
Outcome worker_run(Worker *worker, const Job *jobs);
void worker_free(Worker *worker);

#endif
