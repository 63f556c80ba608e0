/* Uniforms, constant buffers and resources: what the rest of the front end asks of them. */
#ifndef SHALE_FRONT_HLSL_RESOURCES_H
#define SHALE_FRONT_HLSL_RESOURCES_H

#include "front/hlsl/checker.h"

void hlsl_begin_resources(Hlsl *h);
/* Between these, uniforms belong to a cbuffer or a tbuffer. */
void hlsl_begin_buffer(Hlsl *h, const Declarator *buffer, bool is_tbuffer);
void hlsl_end_buffer(Hlsl *h);
bool hlsl_is_in_buffer(const Hlsl *h);
/* Any global that is neither static nor groupshared, or a `uniform` parameter of the entry point. Gives what
 * its name stands for. Its type may hold errors, and may be an array without a length. */
Value *hlsl_declare_uniform(Hlsl *h, const Declarator *declarator, bool is_parameter);
/* Once Unit.routines is known. */
void hlsl_finish_resources(Hlsl *h);
/* tex2D and its kin. `row` is of hlsl_resource_function_table. */
Value *hlsl_call_resource_function(Hlsl *h, const void *row, const Call *call);

/* What TraceRay and a ray query take. Reports any other type. */
Expr *hlsl_acceleration_structure(Hlsl *h, Value *value);
/* In the standard pattern of `count` samples: a float2, from two uints. */
Expr *hlsl_sample_position(Hlsl *h, Expr *count, Expr *index);

/* A value is in a stored form where its expression has another type than its type's core: a matrix that a
 * buffer holds transposed, say, or a global array of resources. The parts that these select may be in one
 * too. */
static inline bool is_stored(Value *value)
{
    return value->expr->type != value->type->core;
}

Value *hlsl_stored_field(Hlsl *h, Value *base,
                         const Field *field); /* Of a bit field: all its member's bits. */
Value *hlsl_stored_element(Hlsl *h, Value *base, Expr *index);
Expr *hlsl_load_stored(Hlsl *h, Value *source);
Expr *hlsl_store_stored(Hlsl *h, Value *target, Expr *value);

#endif
