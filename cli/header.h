/* Writes a program as a header for C and C++; docs/c-header.md says what it holds. */
#ifndef SHALE_CLI_HEADER_H
#define SHALE_CLI_HEADER_H

#include "c_names.h"

typedef struct Header {
    Buffer text, scratch;
    CNames names;
    const char *stem;      /* Starts every name. */
    const char *prefix;    /* Starts those of the target at hand. */
    const char *assertion; /* The macro. */
    bool is_spirv;         /* The target at hand. */
    uint32_t struct_count;
} Header;

void header_begin(Header *header, const char *stem);
/* `target` is "spirv" or a GLSL version, and `result` has that code and its reflection. */
void header_add_target(Header *header, const char *target, const shale_result *result);
shale_bytes header_end(Header *header);
void header_free(Header *header);

/* Between header.c and header_structs.c. */
/* A new name in file scope: the parts that are not empty, with underscores between them. */
const char *header_name(Header *header, const char *first, const char *second, const char *third);
void header_define(Header *header, const char *owner, const char *name, const char *what, uint32_t value);
void header_add_block(Header *header, const shale_variable *block);

#endif
