#include "messages.h"

#include "platform.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool usage_error(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    (void)fputs("shale: error: ", stderr);
    (void)vfprintf(stderr, format, args);
    (void)fputc('\n', stderr);
    va_end(args);
    return false;
}

/* The length of the well-formed sequence of two or more bytes at `text`, or 0 (Unicode, table 3-7). */
static size_t utf8_length(const unsigned char *text)
{
    unsigned lead = text[0];
    unsigned lowest = lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
    unsigned highest = lead == 0xed ? 0x9f : lead == 0xf4 ? 0x8f : 0xbf;
    if (lead < 0xc2 || lead > 0xf4 || text[1] < lowest || text[1] > highest)
        return 0;
    size_t length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    for (size_t i = 2; i < length; i++)
        if ((text[i] & 0xc0) != 0x80)
            return 0;
    return length;
}

/* A byte that is not part of UTF-8 becomes the replacement character. */
static void add_json_string(Buffer *json, const char *string)
{
    buffer_add(json, "\"");
    for (const unsigned char *c = (const unsigned char *)string; *c;) {
        size_t length = *c >= 0x80 ? utf8_length(c) : *c >= ' ';
        if (*c == '"' || *c == '\\')
            buffer_add(json, "\\");
        if (length) {
            buffer_append(json, c, length);
            c += length;
        } else {
            char escape[8];
            (void)snprintf(escape, sizeof escape, "\\u%04x", *c < ' ' ? *c : 0xfffdu);
            buffer_add(json, escape);
            c++;
        }
    }
    buffer_add(json, "\"");
}

/* Each record starts with a comma; the printer turns the first of a run into the bracket. */
static void add_json_record(Buffer *json, const shale_diagnostic *diagnostic)
{
    static const char *const severities[] = {[SHALE_SEVERITY_ERROR] = "error",
                                             [SHALE_SEVERITY_WARNING] = "warning",
                                             [SHALE_SEVERITY_NOTE] = "note"};
    buffer_add(json, ",\n{\"file\": ");
    add_json_string(json, diagnostic->file);
    buffer_add(json, ", \"line\": ");
    buffer_add_number(json, diagnostic->line);
    buffer_add(json, ", \"column\": ");
    buffer_add_number(json, diagnostic->column);
    buffer_add(json, ", \"severity\": ");
    add_json_string(json, severities[diagnostic->severity]);
    buffer_add(json, ", \"name\": ");
    add_json_string(json, diagnostic->name);
    buffer_add(json, ", \"message\": ");
    add_json_string(json, diagnostic->message);
    buffer_add(json, "}");
}

void messages_add_result(Buffer *messages, MessageFormat format, const shale_result *result)
{
    if (format == MESSAGES_TEXT)
        buffer_add(messages, shale_result_messages(result));
    else
        for (size_t i = 0; i < shale_result_diagnostic_count(result); i++)
            add_json_record(messages, shale_result_diagnostic(result, i));
}

void messages_add_file_error(Buffer *messages, MessageFormat format, const char *verb, const char *path,
                             const char *reason)
{
    Buffer text = {0};
    const char *const parts[] = {"cannot ", verb, " '", path, "': ", reason};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        buffer_add(&text, parts[i]);
    if (format == MESSAGES_JSON) {
        add_json_record(messages,
                        &(shale_diagnostic){SHALE_SEVERITY_ERROR, "file-error", buffer_string(&text), path});
    } else {
        buffer_add(messages, "shale: error: ");
        buffer_add(messages, buffer_string(&text));
        buffer_add(messages, "\n");
    }
    buffer_free(&text);
}

void messages_print(MessagePrinter *printer, Buffer *messages)
{
    if (!messages->size)
        return;
    if (printer->format == MESSAGES_JSON && !printer->has_printed)
        messages->data[0] = '[';
    printer->has_printed = true;
    platform_write_messages(buffer_bytes(messages));
}

void messages_finish(const MessagePrinter *printer)
{
    const char *ending = printer->has_printed ? "\n]\n" : "[]\n";
    if (printer->format == MESSAGES_JSON)
        platform_write_messages((shale_bytes){ending, strlen(ending)});
}
