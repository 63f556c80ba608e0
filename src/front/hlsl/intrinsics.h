/* The intrinsic functions that need no resource and belong to no stage. */
#ifndef SHALE_FRONT_HLSL_INTRINSICS_H
#define SHALE_FRONT_HLSL_INTRINSICS_H

#include "front/hlsl/checker.h"

/* `row` is of hlsl_intrinsic_table. */
Value hlsl_call_intrinsic(Hlsl *h, const void *row, const Call *call);
/* The call's name is one of the Interlocked functions, perhaps with "64" or "Float" after it, and its first
 * argument the place. */
Value hlsl_call_interlocked(Hlsl *h, const Call *call);

#endif
