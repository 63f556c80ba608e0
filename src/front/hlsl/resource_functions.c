/* The functions on resources that are no methods: above all, Direct3D 9's on samplers. */
#include "front/hlsl/textures.h"

typedef enum Manner {
    PLAINLY,
    WITH_BIAS,
    WITH_LEVEL,
    PROJECTED,
    WITH_GRADIENTS,
    CHECKS_STATUS,
    LOADS,
    STORES
} Manner;

typedef struct FunctionRow {
    const char *name;
    uint8_t dim, manner;
} FunctionRow;

/* clang-format off */
#define FUNCTIONS(name, dim) \
    {name, dim}, {name "bias", dim, WITH_BIAS}, {name "lod", dim, WITH_LEVEL}, {name "proj", dim, PROJECTED}, \
    {name "grad", dim, WITH_GRADIENTS}
static const FunctionRow functions[] = {
    FUNCTIONS("tex1D", DIM_1D), FUNCTIONS("tex2D", DIM_2D), FUNCTIONS("tex3D", DIM_3D), FUNCTIONS("texCUBE", DIM_CUBE),
    {"CheckAccessFullyMapped", 0, CHECKS_STATUS}, {"vk::RawBufferLoad", 0, LOADS}, {"vk::RawBufferStore", 0, STORES},
};
/* clang-format on */

const WordTable hlsl_resource_function_table = {functions, COUNT_OF(functions), sizeof functions[0]};

/* Direct3D 9 has no textures of one dimension, only such with one row. */
static Expr *in_one_row(Hlsl *h, Dim dim, Expr *x, double y)
{
    Expr *parts[] = {x, expr_value(h->arena, constant_float(h->pool, TYPE_OF_FLOAT, y), x->loc)};
    return dim == DIM_1D ? hlsl_operation(h, OP_CONSTRUCT, type_vector(SCALAR_F32, 2), x->loc, parts, 2) : x;
}

static bool check_old_sampler(Hlsl *h, Dim dim, const Call *call)
{
    Value *sampler = call->args[0];
    const ObjectRow *row = sampler->type->object;
    if (h->model >= 51 && h->options->hlsl_profile)
        error_at(h, call->loc, DIAG_UNAVAILABLE, "'%s' is gone from shader model 5.1 on; see --hlsl-profile",
                 call->name);
    else if (is_resource(sampler->type, RESOURCE_SAMPLER) && !(row->flags & IMAGE_SHADOW) &&
             (row->dim == dim || !(row->flags & RESOURCE_IS_OLD)))
        return true;
    else if (!is_error(sampler))
        error_at(h, sampler->loc, DIAG_ARGUMENT, "'%s' cannot sample a '%s'", call->name,
                 hlsl_type_name(h, sampler->type));
    return false;
}

Value *hlsl_call_resource_function(Hlsl *h, const void *row, const Call *call)
{
    const FunctionRow *function = row;
    if (function->manner >= LOADS)
        return hlsl_move_at_address(h, call, function->manner == STORES);
    Manner manner = function->manner == PLAINLY && call->count > 2 ? WITH_GRADIENTS : function->manner;
    const HlslType *result =
        manner == CHECKS_STATUS ? hlsl_scalar(h, ELEMENT_BOOL) : hlsl_vector(h, ELEMENT_FLOAT, 4);
    uint32_t count = manner == CHECKS_STATUS    ? 1
                     : manner == WITH_GRADIENTS ? 4
                                                : 2,
             size = dim_coordinates(function->dim);
    Dim dim = function->dim;
    if (!hlsl_check_count(h, call, count, count) ||
        (manner != CHECKS_STATUS && !check_old_sampler(h, dim, call)))
        return hlsl_error(h, result, call->loc);
    if (manner == CHECKS_STATUS)
        return hlsl_argument(h, call->args[0], result);

    Expr *setup = NULL,
         *at = argument(h, call->args[1], ELEMENT_FLOAT, manner == PLAINLY || count == 4 ? size : 4),
         *last = NULL;
    if (at->type->rows > size) {
        at = hlsl_share_expr(h, &setup, at);
        last = hlsl_swizzle_expr(h, at, 3, 1);
        at = hlsl_swizzle_expr(h, at, IDENTITY_LANES, size);
    }
    if (manner == PROJECTED)
        at = hlsl_binary_expr(h, OP_DIV, at->type, call->loc, at, hlsl_swizzle_expr(h, last, 0, size));
    const Type *view = type_image(h->pool, SCALAR_F32, MAX(dim, DIM_2D), IMAGE_COMBINED);
    Binding *binding = hlsl_binding_of(h, call->args[0]);
    if (binding && binding->combined && binding->combined != view && (h->model >= 40 || !binding->length))
        error_at(h, call->args[0]->loc, DIAG_ARGUMENT,
                 "'%s' is also sampled with another number of dimensions", binding->name);
    else if (binding)
        binding->combined = view;
    Lookup lookup = {manner == WITH_LEVEL || count == 4 ? OP_SAMPLE_LOD : OP_SAMPLE,
                     call->loc,
                     {loaded(h, hlsl_resource_place(h, call->args[0], view)), in_one_row(h, dim, at, 0.5)},
                     2};
    if (manner == WITH_BIAS || manner == WITH_LEVEL)
        add_operand(&lookup, manner == WITH_BIAS ? IMAGE_OPERAND_BIAS : IMAGE_OPERAND_LOD, last);
    for (uint32_t i = 2; i < count; i++)
        add_operand(&lookup, IMAGE_OPERAND_DDX + i - 2,
                    in_one_row(h, dim, argument(h, call->args[i], ELEMENT_FLOAT, size), 0));
    if (lookup.op == OP_SAMPLE)
        need_derivatives(h, call->loc, call->name);
    return hlsl_after(h, setup, hlsl_look_up(h, &lookup, result));
}
