/* Records diagnostics. */
#include "base/context.h"

static void record(Context *context, shale_severity severity, Loc loc, DiagName name, const char *message)
{
    vec_push(context->arena, &context->diagnostics, (Diagnostic){severity, name, loc, message});
}

void diag_report(Context *context, shale_severity severity, Loc loc, DiagName name, const char *format,
                 va_list args)
{
    if (severity == SHALE_SEVERITY_WARNING && context->warnings == SHALE_WARNINGS_AS_ERRORS)
        severity = SHALE_SEVERITY_ERROR;
    if (severity != SHALE_SEVERITY_NOTE)
        context->drops_notes =
            severity == SHALE_SEVERITY_WARNING && (context->warnings == SHALE_WARNINGS_IGNORE ||
                                                   context->warning_count++ >= context->limits.errors);
    if (context->drops_notes)
        return;

    if (severity == SHALE_SEVERITY_ERROR && context->error_count++ >= context->limits.errors) {
        record(context, severity, 0, DIAG_LIMIT, "too many errors; stopping here");
        unwind_to(context->arena->landing, EXIT_FATAL_ERROR);
    }
    Text message = {0};
    text_vprintf(context->arena, &message, format, args);
    record(context, severity, loc, name, text_string(context->arena, &message));
}

#define REPORT(severity, name)                               \
    va_list args;                                            \
    va_start(args, format);                                  \
    diag_report(context, severity, loc, name, format, args); \
    va_end(args)

void diag_error(Context *context, Loc loc, DiagName name, const char *format, ...)
{
    REPORT(SHALE_SEVERITY_ERROR, name);
}

void diag_warning(Context *context, Loc loc, DiagName name, const char *format, ...)
{
    REPORT(SHALE_SEVERITY_WARNING, name);
}

void diag_note(Context *context, Loc loc, const char *format, ...)
{
    if (!context->diagnostics.count)
        return;
    REPORT(SHALE_SEVERITY_NOTE, vec_last(&context->diagnostics).name);
}

void diag_fatal(Context *context, Loc loc, DiagName name, const char *format, ...)
{
    REPORT(SHALE_SEVERITY_ERROR, name);
    unwind_to(context->arena->landing, EXIT_FATAL_ERROR);
}
