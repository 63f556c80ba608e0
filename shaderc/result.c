#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void shale_list_append(List *list, const void *data, size_t size)
{
    if (size >= list->capacity - list->size) {
        size_t capacity = list->size * 2 + size + 64;
        char *grown = list->has_failed ? NULL : realloc(list->data, capacity);
        list->has_failed = !grown;
        if (!grown)
            return;
        list->data = grown;
        list->capacity = capacity;
    }
    if (size)
        memcpy(list->data + list->size, data, size);
    list->size += size;
    list->data[list->size] = 0;
}

void shale_list_add(List *list, const char *text)
{
    shale_list_append(list, text, strlen(text));
}

/* Hosts parse these, so they have libshaderc's form: no column, and one line each. */
void shale_add_message(shaderc_compilation_result_t result, shale_severity severity, const char *file,
                       uint32_t line, const char *text)
{
    static const char *const severities[] = {": error: ", ": warning: ", ": note: "};
    char number[16];
    (void)snprintf(number, sizeof number, ":%lu", (unsigned long)line);
    const char *const parts[] = {file, line ? number : "", severities[severity], text, "\n"};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        shale_list_add(&result->messages, parts[i]);
    result->error_count += severity == SHALE_SEVERITY_ERROR;
    result->warning_count += severity == SHALE_SEVERITY_WARNING;
}

void shaderc_result_release(shaderc_compilation_result_t result)
{
    if (!result)
        return;
    shale_result_free(result->compiled);
    free(result->messages.data);
    free(result->assembled.data);
    free(result);
}

size_t shaderc_result_get_length(shaderc_compilation_result_t result)
{
    return result->output.size;
}

const char *shaderc_result_get_bytes(shaderc_compilation_result_t result)
{
    return result->output.data;
}

size_t shaderc_result_get_num_warnings(shaderc_compilation_result_t result)
{
    return result->warning_count;
}

size_t shaderc_result_get_num_errors(shaderc_compilation_result_t result)
{
    return result->error_count;
}

shaderc_compilation_status shaderc_result_get_compilation_status(shaderc_compilation_result_t result)
{
    return result->status;
}

const char *shaderc_result_get_error_message(shaderc_compilation_result_t result)
{
    return result->messages.data ? result->messages.data : "";
}
