#include "formats.h"

#include <string.h>

enum { WORDS_A_LINE = 4 };

void add_words(Buffer *text, shale_bytes module, WordFormat format)
{
    const uint32_t *words = module.data;
    buffer_add(text, format == WORDS_C ? "{" : "");
    for (size_t i = 0; i < module.size / sizeof *words; i++) {
        if (i)
            buffer_add(text, i % WORDS_A_LINE ? "," : ",\n");
        char number[] = "0x00000000";
        for (int digit = 0; digit < 8; digit++)
            number[9 - digit] = "0123456789abcdef"[words[i] >> 4 * digit & 15];
        buffer_add(text, number);
    }
    buffer_add(text, format == WORDS_C ? "}\n" : "\n");
}

void add_make_path(Buffer *text, const char *path)
{
    for (const char *c = path; *c; c++) {
        /* A backslash is only an escape where it leads up to one of these. */
        char escaped = c[strspn(c, "\\")];
        if (escaped == ' ' || escaped == '\t' || escaped == '#')
            buffer_add(text, "\\");
        else if (*c == '$')
            buffer_add(text, "$");
        buffer_append(text, c, 1);
    }
}

void add_make_prerequisite(Buffer *text, const char *path)
{
    buffer_add(text, " ");
    add_make_path(text, path);
}
