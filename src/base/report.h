/* Turns recorded diagnostics into what the user sees. */
#ifndef SHALE_BASE_REPORT_H
#define SHALE_BASE_REPORT_H

#include "base/context.h"

typedef struct Report {
    VEC(shale_diagnostic) records;
    Text text;
} Report;

/* Puts the messages in source order, and adds the notes that lead through macros and includes.
 * `main_name` stands in for the place of a message that has none. */
Report report_build(Context *context, const char *main_name, bool color);

#endif
