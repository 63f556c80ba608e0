/* Hands jobs to threads, and prints their outcomes in the order of the command line. */
#include "job.h"

#include <string.h>

/* How far the threads may run ahead of a slow job. It bounds the memory that waits to be printed. */
enum { WINDOW = 256 };

typedef struct Slot {
    Outcome outcome;
    bool is_done;
} Slot;

typedef struct Queue {
    const Command *command;
    size_t count, taken, printed; /* Compiles. */
    MessagePrinter printer;
    Status status;
    bool has_lost_output;
    Slot slots[WINDOW];
} Queue;

static void print_outcome(Queue *queue, Outcome *outcome)
{
    int error = queue->has_lost_output ? 0 : platform_write_output(buffer_bytes(&outcome->output));
    if (error) {
        messages_add_file_error(&outcome->messages, queue->printer.format, "write", "<stdout>",
                                strerror(error));
        outcome->status = STATUS_TROUBLE;
        queue->has_lost_output = true;
    }
    messages_print(&queue->printer, &outcome->messages);
    if (outcome->status > queue->status)
        queue->status = outcome->status;
    buffer_free(&outcome->output);
    buffer_free(&outcome->messages);
}

static void print_finished(Queue *queue)
{
    for (Slot *slot; (slot = &queue->slots[queue->printed % WINDOW])->is_done; queue->printed++) {
        print_outcome(queue, &slot->outcome);
        slot->is_done = false;
    }
}

static void work(Monitor *monitor, void *shared)
{
    Queue *queue = shared;
    Worker worker = worker_create(queue->command);
    monitor_enter(monitor);
    while (queue->taken < queue->count) {
        if (queue->taken - queue->printed == WINDOW) {
            monitor_wait(monitor);
            continue;
        }
        size_t index = queue->taken++;
        monitor_leave(monitor);
        Outcome outcome = worker_run(&worker, &queue->command->jobs[index]);
        monitor_enter(monitor);
        queue->slots[index % WINDOW] = (Slot){outcome, true};
        print_finished(queue);
        monitor_wake_all(monitor);
    }
    monitor_leave(monitor);
    worker_free(&worker);
}

static uint32_t thread_count(const Command *command)
{
    if (command->job_count == 1 || command->links)
        return 1;
    size_t useful = command->job_count < WINDOW ? command->job_count : WINDOW;
    uint32_t wanted = command->thread_count ? command->thread_count : platform_core_count();
    return wanted < useful ? wanted : (uint32_t)useful;
}

Status run_jobs(const Command *command)
{
    Queue queue = {.command = command,
                   .count = command->links ? 1 : command->job_count,
                   .printer = {command->message_format}};
    platform_run_threads(thread_count(command), work, &queue);
    messages_finish(&queue.printer);
    return queue.status;
}
