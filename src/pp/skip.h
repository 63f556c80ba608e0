/* Crossing text that yields no tokens, many bytes at a time. The text is followed by SOURCE_PADDING zero
 * bytes at `end`, and has no lone carriage return. */
#ifndef SHALE_PP_SKIP_H
#define SHALE_PP_SKIP_H

#include "base/common.h"

/* Crosses any backslash-newline pairs that start here. */
static inline const char *skip_continuations(const char *at)
{
    while (*at == '\\') {
        const char *newline = at + 1 + (at[1] == '\r');
        if (*newline != '\n')
            break;
        at = newline + 1;
    }
    return at;
}

/* The character that follows this one once continued lines are joined. */
static inline const char *next_character(const char *at)
{
    return skip_continuations(at + 1);
}

/* The first newline that is not continued, or `end`. */
const char *find_line_end(const char *at, const char *end);
/* `at` follows the opening star. Returns what follows the comment, or NULL if it never closes. */
const char *skip_block_comment(const char *at, const char *end);
/* `at` is the opening quote. Returns the closing one, or else the end of the line. */
const char *find_string_end(const char *at, const char *end);
/* Like find_line_end, but newlines in block comments do not count. Stops at a comment that never closes. */
const char *skip_line(const char *at, const char *end);
/* The start of the first line in [at, hash] that has `hash` or may open a block comment. */
const char *find_notable_line(const char *at, const char *hash);

#endif
