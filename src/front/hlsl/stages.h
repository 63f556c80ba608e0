/* Entry points and what is particular to each stage: what the rest of the front end asks of them. */
#ifndef SHALE_FRONT_HLSL_STAGES_H
#define SHALE_FRONT_HLSL_STAGES_H

#include "front/hlsl/checker.h"

void hlsl_begin_stage(Hlsl *h);
/* After the whole file. Settles Hlsl.stage and Unit.execution, and gives a function that feeds the user's
 * entry point from the stage's inputs and writes its outputs. NULL if there is none; if one is needed, that
 * is reported. */
HlslFunction *hlsl_build_entry_point(Hlsl *h, bool is_needed);
/* Gives the function that takes the place of `entry`, which may be NULL. */
HlslFunction *hlsl_export_functions(Hlsl *h, HlslFunction *entry);
/* TraceRay, DispatchMesh and their kin. `row` is of hlsl_stage_function_table. */
Value *hlsl_call_stage_function(Hlsl *h, const void *row, const Call *call);
/* The one variable for this built-in, whose type is always the same. */
Value *hlsl_builtin_input(Hlsl *h, Builtin builtin, const HlslType *type, Loc loc);
/* Once the entry point is built. If `selection` is a part of one of its parameters, gives that part of the
 * input itself; else NULL. `per_vertex` makes the input an array of three, and gives the part of the first.
 */
Expr *hlsl_input_behind(Hlsl *h, const Expr *selection, bool per_vertex);
/* Whether it is or holds a patch, a stream or a ray query, which no host can supply. */
bool hlsl_holds_stage_object(const HlslType *type);

static inline void set_mode(Hlsl *h, Mode mode)
{
    h->unit->execution.modes |= (uint64_t)1 << mode;
}

#endif
