/* Reads commands and hands each to its function. */

#include "vkrun.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct CommandInfo {
    const char *name;
    uint32_t argument_count;
    void (*run)(Job *job, const Command *command);
} CommandInfo;

/* Resources are numbered from 0 in the order of their commands. Payloads are in brackets. */
static const CommandInfo command_table[] = {
    {"buffer", 1, add_buffer},          /* texel format or 0 [contents] */
    {"image", 10, add_image},           /* see add_image [texels, level after level] */
    {"sampler", 3, add_sampler},        /* filter, address mode, compare operation or 0 */
    {"write", 1, write_buffer},         /* buffer [contents] */
    {"address", 3, write_address},      /* buffer, offset, buffer pointed to */
    {"bind", 6, add_binding},           /* set, binding, element, type, resource, sampler */
    {"push", 1, set_push_constants},    /* buffer */
    {"shader", 1, add_shader},          /* stage [module] */
    {"constant", 1, add_constant},      /* id [value] */
    {"attribute", 4, add_attribute},    /* location, format, stride, buffer */
    {"color", 1, add_color_target},     /* image */
    {"depth", 1, add_depth_target},     /* image */
    {"input", 1, add_input_attachment}, /* image */
    {"raster", 2, set_raster},          /* depth compare operation, sample mask [viewports] */
    {"dispatch", 3, dispatch},          /* groups in x, y, z */
    {"draw", 6, draw},                  /* see draw */
    {"read", 1, read_resource},         /* resource; answers "SIZE\n" and the contents */
    {"end", 0, end_job},                /* answers "end\n" */
};

static const CommandInfo *find_command(const char *name)
{
    for (size_t i = 0; i < sizeof command_table / sizeof *command_table; i++) {
        if (strcmp(command_table[i].name, name) == 0)
            return &command_table[i];
    }
    fail("unknown command");
}

static uint32_t read_number(void)
{
    char word[16];
    char *end = word;
    unsigned long value = scanf("%15s", word) == 1 ? strtoul(word, &end, 10) : 0;
    if (end == word || *end != '\0')
        fail("expected a number");
    return (uint32_t)value;
}

static void run_command(Job *job, const CommandInfo *info)
{
    Command command = {0};
    if (read_number() != info->argument_count)
        fail("wrong number of arguments");
    for (uint32_t i = 0; i < info->argument_count; i++)
        command.arguments[i] = read_number();
    command.size = read_number();

    void *payload = malloc(command.size + 1);
    if (!payload || getchar() != '\n' || fread(payload, 1, command.size, stdin) != command.size)
        fail("cannot read a command's payload");
    command.payload = payload;
    info->run(job, &command);
    free(payload);
}

int main(void)
{
    Device device;
    device_open(&device);
    Job job = {.device = &device};
    char name[16];
    while (scanf("%15s", name) == 1)
        run_command(&job, find_command(name));
    device_close(&device);
    return 0;
}
