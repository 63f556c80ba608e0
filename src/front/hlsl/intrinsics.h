/* The intrinsic functions that need no resource and belong to no stage. */
#ifndef SHALE_FRONT_HLSL_INTRINSICS_H
#define SHALE_FRONT_HLSL_INTRINSICS_H

#include "front/hlsl/checker.h"

/* `named` is the first row of hlsl_intrinsic_table with the name. */
Value *hlsl_call_intrinsic(Hlsl *h, const void *named, const Call *call);
bool hlsl_intrinsic_takes(Hlsl *h, const void *named, const Call *call);
/* Once the stage and Unit.routines are known. */
void hlsl_finish_intrinsics(Hlsl *h);

#endif
