/* The outputs that the program makes from a result: SPIR-V as text for C, and make rules. */
#ifndef SHALE_CLI_FORMATS_H
#define SHALE_CLI_FORMATS_H

#include "buffer.h"

typedef enum WordFormat { WORDS_BINARY, WORDS_C, WORDS_NUMBERS } WordFormat;

/* `format` is not WORDS_BINARY. */
void add_words(Buffer *text, shale_bytes module, WordFormat format);
void add_make_path(Buffer *text, const char *path);
void add_make_prerequisite(Buffer *text, const char *path);

#endif
