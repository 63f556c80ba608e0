#include "front/hlsl/stages.h"

const WordTable hlsl_stage_type_table = {0}, hlsl_stage_function_table = {0}, hlsl_constant_table = {0};

void hlsl_begin_stage(Hlsl *h)
{
    (void)h;
}
HlslFunction *hlsl_build_entry_point(Hlsl *h, bool is_needed)
{
    if (is_needed)
        error_at(h, 0, DIAG_UNSUPPORTED, "entry points are not supported");
    return NULL;
}
Value hlsl_call_stage_function(Hlsl *h, const void *row, const Call *call)
{
    (void)row;
    return hlsl_fail(h, call->loc, DIAG_UNSUPPORTED, "this is not supported");
}
