/* The shale program. docs/cli.md is its manual. */
#include "command.h"
#include "platform.h"

#include <string.h>

static Status show_information(const Command *command)
{
    Buffer text = {0};
    if (command->shows_help) {
        add_help(&text);
    } else {
        buffer_add(&text, "shale ");
        buffer_add(&text, shale_version());
        buffer_add(&text, "\n");
    }
    int error = platform_write_output(buffer_bytes(&text));
    buffer_free(&text);
    if (error)
        usage_error("cannot write '<stdout>': %s", strerror(error));
    return error ? STATUS_TROUBLE : STATUS_OK;
}

static Status run(Command *command, char **arguments)
{
    if (!parse_arguments(command, arguments))
        return STATUS_TROUBLE;
    if (command->shows_help || command->shows_version)
        return show_information(command);
    return plan_jobs(command) ? run_jobs(command) : STATUS_TROUBLE;
}

int main(int argc, char **argv)
{
    char **arguments = platform_start(argv);
    Command command = {0};
    Status status = run(&command, arguments + (argc > 0));
    command_free(&command);
    return (int)status;
}
