#include "base/context.h"

void context_rewind(Context *context, const Context *copy)
{
    /* The copy's arrays may have been outgrown and released. */
    context->sources.files.count = copy->sources.files.count;
    context->sources.expansions.count = copy->sources.expansions.count;
    context->sources.file_bytes = copy->sources.file_bytes;
    context->sources.expansion_bytes = copy->sources.expansion_bytes;
    context->diagnostics.count = copy->diagnostics.count;
    context->error_count = copy->error_count;
    context->warning_count = copy->warning_count;
}

void spend_steps(Context *context, Loc loc, uint64_t steps)
{
    if ((context->steps += steps) > context->limits.steps)
        diag_fatal(context, loc, DIAG_LIMIT, "compiling this takes more than the limit of %u steps",
                   (unsigned)context->limits.steps);
}
