/* The pieces that the intrinsics' recipes are built from. */
#include "front/hlsl/intrinsic_site.h"

Expr *hlsl_site_share(Site *s, Expr *value)
{
    return hlsl_share_expr(s->h, &s->setup, value);
}

Expr *hlsl_site_typed(Site *s, Op op, const Type *type, Expr *first, Expr *second)
{
    if ((op == OP_CONVERT || op == OP_BITCAST) && first->type == type)
        return first;
    return hlsl_operation(s->h, op, type, s->loc, (Expr *[]){first, second}, second ? 2 : 1);
}

Expr *hlsl_site_apply(Site *s, Op op, Expr *first, Expr *second)
{
    bool compares = op_info[op].shape == SHAPE_COMPARE;
    return hlsl_site_typed(s, op, compares ? type_with_scalar(first->type, SCALAR_BOOL) : first->type, first,
                           second);
}

Expr *hlsl_site_number(Site *s, const Type *type, double number)
{
    return expr_value(s->h->arena, constant_float(s->h->pool, type, number), s->loc);
}

Expr *hlsl_site_with(Site *s, Op op, Expr *first, double second)
{
    return hlsl_site_apply(s, op, first, hlsl_site_number(s, first->type, second));
}

Expr *hlsl_site_convert(Site *s, Expr *value, Scalar scalar)
{
    return hlsl_site_typed(s, OP_CONVERT, type_with_scalar(value->type, scalar), value, NULL);
}

Expr *hlsl_site_select(Site *s, Expr *condition, Expr *if_true, Expr *if_false)
{
    return hlsl_operation(s->h, OP_SELECT, if_true->type, s->loc, (Expr *[]){condition, if_true, if_false},
                          3);
}

Expr *hlsl_site_part(Site *s, Expr *vector, uint32_t index)
{
    return vector->type->kind <= TYPE_VECTOR ? hlsl_swizzle_expr(s->h, vector, index, 1)
                                             : hlsl_element_expr(s->h, vector, index, s->loc);
}

Expr *hlsl_site_vector(Site *s, Expr *const *scalars, uint32_t count)
{
    return hlsl_operation(s->h, OP_CONSTRUCT, type_vector(scalars[0]->type->scalar, count), s->loc, scalars,
                          count);
}

Expr *hlsl_site_reduce(Site *s, Op op, Expr *value)
{
    if (value->type->kind == TYPE_SCALAR)
        return value;
    if (value->type->scalar == SCALAR_BOOL)
        return hlsl_site_typed(s, op == OP_AND ? OP_ALL : OP_ANY, TYPE_OF_BOOL, value, NULL);
    value = hlsl_site_share(s, value);
    Expr *result = hlsl_site_part(s, value, 0);
    for (uint32_t i = 1; i < value->type->rows; i++)
        result = hlsl_site_apply(s, op, result, hlsl_site_part(s, value, i));
    return result;
}

Expr *hlsl_site_operation(Site *s, const Type *type, Expr *const *args, uint32_t count)
{
    Expr *expr = hlsl_operation(s->h, s->row->op, type, s->loc, args, count);
    expr->immediate = s->row->immediate;
    return expr;
}
