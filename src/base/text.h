/* Building strings, and turning numbers into text and back whatever the locale. */
#ifndef SHALE_BASE_TEXT_H
#define SHALE_BASE_TEXT_H

#include "base/vec.h"

#include <stdarg.h>

typedef VEC(char) Text;

void text_append(Arena *arena, Text *text, const char *bytes, size_t length);
void text_add(Arena *arena, Text *text, const char *string);
/* Not for floating-point numbers, which printf spells by the locale. */
PRINTF_LIKE(3, 4) void text_printf(Arena *arena, Text *text, const char *format, ...);
void text_vprintf(Arena *arena, Text *text, const char *format, va_list args);
/* The fewest digits that read back as this finite value, as a float or as a double. */
void text_add_float(Arena *arena, Text *text, double value, bool is_single);
/* Adds a zero byte, which `count` leaves out. */
const char *text_string(Arena *arena, Text *text);

PRINTF_LIKE(2, 3) const char *format_string(Arena *arena, const char *format, ...);

/* Reads `digits[.digits][e[+-]digits]`, correctly rounded to a float or a double. Stores where it stopped;
 * that is `text` itself if there are no digits. */
double parse_float(Arena *arena, const char *text, const char *end, bool is_single, const char **stop);

#endif
