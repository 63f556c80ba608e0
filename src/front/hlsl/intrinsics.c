#include "front/hlsl/intrinsics.h"

const WordTable hlsl_intrinsic_table = {0};

Value hlsl_call_intrinsic(Hlsl *h, const void *row, const Call *call)
{
    (void)row;
    return hlsl_fail(h, call->loc, DIAG_UNSUPPORTED, "this is not supported");
}
