#include "buffer.h"

#include "messages.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *must_exist(void *memory)
{
    if (memory)
        return memory;
    (void)fputs("shale: error: out of memory\n", stderr);
    _Exit(STATUS_TROUBLE);
}

void *allocate_zeroed(size_t count, size_t size)
{
    return must_exist(calloc(count, size));
}

char *copy_string(const char *text, size_t length)
{
    return memcpy(allocate_zeroed(length + 1, 1), text, length);
}

char *copy_text(const char *text)
{
    return copy_string(text, strlen(text));
}

char *buffer_reserve(Buffer *buffer, size_t extra)
{
    if (extra >= buffer->capacity - buffer->size) {
        buffer->capacity = buffer->size * 2 + extra + 64;
        buffer->data = must_exist(realloc(buffer->data, buffer->capacity));
    }
    return buffer->data + buffer->size;
}

void buffer_append(Buffer *buffer, const void *data, size_t size)
{
    if (size)
        memcpy(buffer_reserve(buffer, size), data, size);
    buffer->size += size;
}

void buffer_add(Buffer *buffer, const char *string)
{
    buffer_append(buffer, string, strlen(string));
}

void buffer_add_number(Buffer *buffer, uint64_t number)
{
    char digits[24];
    (void)snprintf(digits, sizeof digits, "%llu", (unsigned long long)number);
    buffer_add(buffer, digits);
}

void buffer_printf(Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    va_start(arguments, format);
    (void)vsnprintf(buffer_reserve(buffer, length + 1), length + 1, format, arguments);
    va_end(arguments);
    buffer->size += length;
}

const char *buffer_string(Buffer *buffer)
{
    *buffer_reserve(buffer, 1) = 0;
    return buffer->data;
}

void buffer_free(Buffer *buffer)
{
    free(buffer->data);
    *buffer = (Buffer){0};
}
