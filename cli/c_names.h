/* Identifiers for a generated header that C and C++ both take, each different from those that it could meet.
 */
#ifndef SHALE_CLI_C_NAMES_H
#define SHALE_CLI_C_NAMES_H

#include "buffer.h"

/* Macros, types and arrays. Any other number is the scope of one struct's members. */
enum { FILE_SCOPE };

/* All zeros is an empty one. */
typedef struct CNames {
    struct CName *slots;
    size_t capacity, count;
} CNames;

/* `wanted` if it is free and harmless, else something like it. Valid until the names are freed. */
const char *c_name(CNames *names, uint32_t scope, const char *wanted);
void c_names_free(CNames *names);

#endif
