/* What one compile owns: memory, names, sources, messages and limits. */
#ifndef SHALE_BASE_CONTEXT_H
#define SHALE_BASE_CONTEXT_H

#include "base/diag_names.h"
#include "base/name.h"
#include "base/source.h"
#include "base/spellings.h"
#include "base/suggestion.h"
#include "base/text.h"

typedef struct Diagnostic {
    shale_severity severity;
    DiagName name;
    Loc loc;
    const char *message;
} Diagnostic;

typedef struct Limits {
    uint32_t source_size, nesting, include_depth, tokens, unrolled, steps, errors;
} Limits;

typedef struct Context {
    Arena *arena;
    Table names;
    SourceMap sources;
    Limits limits;
    shale_warnings warnings;
    VEC(Diagnostic) diagnostics;
    uint32_t error_count, warning_count;
    uint64_t steps;
    bool drops_notes; /* The last error or warning was not recorded. */
} Context;

SHARED_INLINE Name *intern(Context *context, const char *text, size_t length)
{
    return name_intern(context->arena, &context->names, text, length);
}

/* Forgets the sources and the messages that have come since the copy was made. */
void context_rewind(Context *context, const Context *copy);
/* Counts work that can outgrow both the source and the memory, such as a search that each use repeats. A step
 * is about as long as comparing two short names. */
void spend_steps(Context *context, Loc loc, uint64_t steps);

PRINTF_LIKE(4, 5) void diag_error(Context *context, Loc loc, DiagName name, const char *format, ...);
PRINTF_LIKE(4, 5) void diag_warning(Context *context, Loc loc, DiagName name, const char *format, ...);
PRINTF_LIKE(3, 4) void diag_note(Context *context, Loc loc, const char *format, ...);
/* An error that ends the compile. */
PRINTF_LIKE(4, 5)
_Noreturn void diag_fatal(Context *context, Loc loc, DiagName name, const char *format, ...);
void diag_report(Context *context, shale_severity severity, Loc loc, DiagName name, const char *format,
                 va_list args);

#endif
