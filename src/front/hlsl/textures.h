/* What the files that read and write textures share. */
#ifndef SHALE_FRONT_HLSL_TEXTURES_H
#define SHALE_FRONT_HLSL_TEXTURES_H

#include "front/hlsl/bindings.h"

/* An image operation while its operands are gathered, in the order in which they are evaluated. */
typedef struct Lookup {
    Op op;
    Loc loc;
    Expr *args[2 + IMAGE_OPERAND_COUNT];
    uint32_t count, roles, mask;
    Value *status; /* Or NULL. */
} Lookup;

static inline void add_operand(Lookup *lookup, ImageOperand role, Expr *operand)
{
    lookup->roles |= (uint32_t)role << 4 * (lookup->count - 2);
    lookup->mask |= 1u << role;
    lookup->args[lookup->count++] = operand;
}

static inline Expr *argument(Hlsl *h, Value *value, Element element, uint32_t size)
{
    return hlsl_argument(h, value, hlsl_vector(h, element, size))->expr;
}

static inline Expr *loaded(Hlsl *h, Expr *place)
{
    return hlsl_unary_expr(h, OP_LOAD, type_without_arrays(place->type), place->loc, place);
}

static inline Expr *image_of(Hlsl *h, Value *texture)
{
    return loaded(h, hlsl_resource_place(h, texture, NULL));
}

static inline uint32_t coordinate_size(const ObjectRow *row)
{
    return dim_coordinates(row->dim) + (row->flags & IMAGE_ARRAYED);
}

static inline bool has_levels(const ObjectRow *row)
{
    return row->dim < DIM_BUFFER && !(row->flags & (IMAGE_STORAGE | IMAGE_MULTISAMPLED));
}

static inline void need_derivatives(Hlsl *h, Loc loc, const char *what)
{
    hlsl_require_stage(h, h->model >= 66 ? IN_FRAGMENT | IN_WORKGROUP : IN_FRAGMENT, loc, what);
}

/* `type` is that of the texel as the image gives it. */
Value *hlsl_look_up(Hlsl *h, const Lookup *lookup, const HlslType *type);
/* Gives what the texture is said to hold. */
Value *hlsl_from_texel(Hlsl *h, const HlslType *texture, Value *texel);
Expr *hlsl_texel_offset(Hlsl *h, Value *value, const ObjectRow *row, bool is_gather);
Value *hlsl_call_sampling_method(Hlsl *h, Value *texture, const Call *call);

#endif
