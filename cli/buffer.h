/* Growable bytes on the heap. Running out of memory ends the program. */
#ifndef SHALE_CLI_BUFFER_H
#define SHALE_CLI_BUFFER_H

#include "shale.h"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* All zeros is an empty one. Also serves as an array of any one type. */
typedef struct Buffer {
    char *data;
    size_t size, capacity;
} Buffer;

void *allocate_zeroed(size_t count, size_t size);
char *copy_string(const char *text, size_t length);
char *copy_text(const char *text);

/* Returns the room, which starts at `size`. */
char *buffer_reserve(Buffer *buffer, size_t extra);
void buffer_append(Buffer *buffer, const void *data, size_t size);
void buffer_add(Buffer *buffer, const char *string);
void buffer_add_number(Buffer *buffer, uint64_t number);
/* Leaves a zero byte after the text. */
#ifdef __GNUC__
__attribute__((format(printf, 2, 3)))
#endif
void buffer_printf(Buffer *buffer, const char *format, ...);
/* Adds a zero byte, which `size` leaves out. */
const char *buffer_string(Buffer *buffer);
void buffer_free(Buffer *buffer);

static inline shale_bytes buffer_bytes(const Buffer *buffer)
{
    return (shale_bytes){buffer->data, buffer->size};
}

#endif
