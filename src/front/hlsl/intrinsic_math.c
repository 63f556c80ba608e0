/* The mathematical functions that are more than one operation, or not the same one for every type. */
#include "front/hlsl/intrinsic_site.h"

static bool is_real(const Expr *value)
{
    return value->type->holds & SCALARS_FLOAT;
}

/* Of a NaN it is 0. */
static Expr *sign(Site *s, Expr *x)
{
    if (x->type->holds & SCALARS_SIGNED)
        return hlsl_site_convert(s, hlsl_site_apply(s, OP_SIGN, x, NULL), SCALAR_I32);
    Expr *positive = hlsl_site_convert(s, hlsl_site_with(s, OP_GT, x, 0), SCALAR_I32);
    if (!is_real(x))
        return positive;
    return hlsl_site_apply(s, OP_SUB, positive,
                           hlsl_site_convert(s, hlsl_site_with(s, OP_LT, x, 0), SCALAR_I32));
}

/* Microsoft's compilers multiply small whole powers out, and shaders count on that for negative bases. */
static Expr *power(Site *s, Expr *x, Expr *y)
{
    const Constant *exponent = expr_known(y);
    for (uint32_t n = 1; exponent && n <= (s->h->is_fxc ? 8u : 2u); n++) {
        if (!constant_is_all(exponent, n))
            continue;
        Expr *product = NULL;
        for (; n; n /= 2) {
            if (n & 1)
                product = product ? hlsl_site_apply(s, OP_MUL, product, x) : x;
            if (n > 1)
                x = hlsl_site_share(s, hlsl_site_apply(s, OP_MUL, x, x));
        }
        return product;
    }
    return hlsl_site_apply(s, OP_POW, x, y);
}

static Expr *split_exponent(Site *s, Expr *x)
{
    const Type *type = type_pair(s->h->pool, x->type, type_with_scalar(x->type, SCALAR_I32));
    Expr *pair = hlsl_site_share(s, hlsl_site_typed(s, OP_FREXP, type, x, NULL));
    s->args[1] = hlsl_site_convert(s, hlsl_member_expr(s->h, pair, 1), x->type->scalar);
    return hlsl_member_expr(s->h, pair, 0);
}

static Expr *is_finite(Site *s, Expr *x)
{
    Expr *is_special = hlsl_site_apply(s, OP_OR, hlsl_site_apply(s, OP_IS_NAN, x, NULL),
                                       hlsl_site_apply(s, OP_IS_INF, x, NULL));
    return hlsl_site_apply(s, OP_NOT, is_special, NULL);
}

static Expr *is_normal(Site *s, Expr *x)
{
    double least = x->type->scalar == SCALAR_F16 ? 0x1p-14 : 0x1p-126;
    return hlsl_site_apply(s, OP_AND, is_finite(s, x),
                           hlsl_site_with(s, OP_GE, hlsl_site_apply(s, OP_ABS, x, NULL), least));
}

static Expr *lighting(Site *s, Expr *diffuse, Expr *specular, Expr *shine)
{
    Expr *one = hlsl_site_number(s, diffuse->type, 1);
    Expr *is_dark = hlsl_site_apply(s, OP_OR, hlsl_site_with(s, OP_LT, diffuse, 0),
                                    hlsl_site_with(s, OP_LT, specular, 0));
    Expr *highlight = hlsl_site_select(s, is_dark, hlsl_site_number(s, diffuse->type, 0),
                                       hlsl_site_apply(s, OP_POW, specular, shine));
    return hlsl_site_vector(s, (Expr *[]){one, hlsl_site_with(s, OP_MAX, diffuse, 0), highlight, one}, 4);
}

static Expr *distance_vector(Site *s, Expr *x, Expr *y)
{
    Expr *product = hlsl_site_apply(s, OP_MUL, hlsl_site_part(s, x, 1), hlsl_site_part(s, y, 1));
    Expr *one = hlsl_site_number(s, product->type, 1);
    return hlsl_site_vector(s, (Expr *[]){one, product, hlsl_site_part(s, x, 2), hlsl_site_part(s, y, 3)}, 4);
}

/* Direct3D 9 only had it for filling textures on the CPU. */
static Expr *noise(Site *s)
{
    if (s->h->is_fxc)
        hlsl_require_stage(s->h, 0, s->loc, "'noise'");
    else
        error_at(s->h, s->loc, DIAG_UNAVAILABLE, "'noise' is not available from shader model 6.0 on");
    return hlsl_site_number(s, s->result, 0);
}

static Expr *dot(Site *s, Expr *x, Expr *y)
{
    if (is_real(x) && x->type->kind == TYPE_VECTOR)
        return hlsl_site_typed(s, OP_DOT, type_scalar(x->type->scalar), x, y);
    return hlsl_site_reduce(s, OP_ADD, hlsl_site_apply(s, OP_MUL, x, y));
}

static Expr *reduce(Site *s, Expr *x)
{
    Expr *joined = is_grid(s->generic) ? hlsl_site_part(s, x, 0) : x;
    for (uint32_t r = 1; is_grid(s->generic) && r < s->generic->rows; r++)
        joined = hlsl_site_apply(s, s->row->op, joined, hlsl_site_part(s, x, r));
    return hlsl_site_reduce(s, s->row->op, joined);
}

static Expr *transpose(Site *s, Expr *x)
{
    const HlslType *type = s->generic;
    if (x->type->kind != TYPE_ARRAY)
        return is_grid(type) ? hlsl_site_typed(s, OP_TRANSPOSE, s->result, x, NULL) : x;
    Expr *scalars[MOST_COMPONENTS];
    for (uint32_t i = 0; i < type->count; i++)
        scalars[i] =
            hlsl_component(s->h, hlsl_value(s->h, x, type), i % type->rows * type->columns + i / type->rows);
    return hlsl_compose(s->h, hlsl_numeric(s->h, FORM_MATRIX, type->element, type->columns, type->rows),
                        s->loc, scalars)
        ->expr;
}

Expr *hlsl_math_recipe(Site *s)
{
    enum { BLUE_FIRST = 0x3012 };
    Expr *x = s->args[0], *y = s->args[1], *z = s->args[2];
    switch (s->row->recipe) {
    case DO_ABS: return x->type->holds & SCALARS_UNSIGNED ? x : hlsl_site_apply(s, OP_ABS, x, NULL);
    case DO_SIGN: return sign(s, x);
    case DO_SATURATE:
        return hlsl_operation(s->h, OP_CLAMP, x->type, s->loc,
                              (Expr *[]){x, hlsl_site_number(s, x->type, 0), hlsl_site_number(s, x->type, 1)},
                              3);
    case DO_RCP: return hlsl_site_apply(s, OP_DIV, hlsl_site_number(s, x->type, 1), x);
    case DO_LOG10:
        return hlsl_site_with(s, OP_MUL, hlsl_site_apply(s, OP_LOG2, x, NULL), 0.30102999566398120);
    case DO_POW: return power(s, x, y);
    case DO_ATAN2:
        /* Direct3D does not tell the two zeros apart. */
        x = hlsl_site_select(s, hlsl_site_with(s, OP_EQ, x, 0), hlsl_site_number(s, x->type, 0), x);
        return hlsl_site_apply(s, OP_ATAN2, x, y);
    case DO_MAD: return hlsl_site_apply(s, OP_ADD, hlsl_site_apply(s, OP_MUL, x, y), z);
    case DO_FMOD:
        z = hlsl_site_apply(s, OP_TRUNC, hlsl_site_apply(s, OP_DIV, x, y), NULL);
        return hlsl_site_apply(s, OP_SUB, x, hlsl_site_apply(s, OP_MUL, z, y));
    case DO_LDEXP: return hlsl_site_apply(s, OP_MUL, x, hlsl_site_apply(s, OP_EXP2, y, NULL));
    case DO_FREXP: return split_exponent(s, x);
    case DO_MODF:
        s->args[1] = hlsl_site_share(s, hlsl_site_apply(s, OP_TRUNC, x, NULL));
        return hlsl_site_apply(s, OP_SUB, x, s->args[1]);
    case DO_SINCOS:
        s->args[1] = hlsl_site_apply(s, OP_SIN, x, NULL);
        s->args[2] = hlsl_site_apply(s, OP_COS, x, NULL);
        return NULL;
    case DO_ISFINITE: return is_finite(s, x);
    case DO_ISNORMAL: return is_normal(s, x);
    case DO_LIT: return lighting(s, x, y, z);
    case DO_DST: return distance_vector(s, x, y);
    case DO_NOISE: return noise(s);
    case DO_COLOR_TO_BYTES:
        return hlsl_site_convert(
            s, hlsl_site_with(s, OP_MUL, hlsl_swizzle_expr(s->h, x, BLUE_FIRST, 4), 255.001953), SCALAR_I32);
    case DO_DOT: return dot(s, x, y);
    case DO_DOT2ADD:
        x = hlsl_site_convert(s, x, SCALAR_F32);
        return hlsl_site_apply(s, OP_ADD, dot(s, x, hlsl_site_convert(s, y, SCALAR_F32)), z);
    case DO_REDUCE: return reduce(s, x);
    case DO_TRANSPOSE: return transpose(s, x);
    default: return is_grid(s->generic) ? hlsl_site_typed(s, OP_DETERMINANT, s->result, x, NULL) : x;
    }
}

/* Each row of the product is the sum of the right factor's rows, weighed by a row of the left one. */
static Expr *multiply_by_rows(Site *s, Value *left, Value *right, uint32_t row_count, uint32_t inner)
{
    Expr *rows[4];
    uint32_t columns = right->type->count / inner;
    left = hlsl_share(s->h, &s->setup, left);
    right = hlsl_share(s->h, &s->setup, right);
    for (uint32_t r = 0; r < row_count; r++) {
        for (uint32_t k = 0; k < inner; k++) {
            Expr *weight = hlsl_swizzle_expr(s->h, hlsl_component(s->h, left, r * inner + k), 0, columns);
            Expr *term = hlsl_site_apply(s, OP_MUL, weight,
                                         inner > 1 ? hlsl_site_part(s, right->expr, k) : right->expr);
            rows[r] = k ? hlsl_site_apply(s, OP_ADD, rows[r], term) : term;
        }
    }
    return row_count == 1 ? rows[0] : hlsl_operation(s->h, OP_CONSTRUCT, s->result, s->loc, rows, row_count);
}

/* A vector is a row on the left and a column on the right. The longer of the inner sides is cut. */
Value *hlsl_call_mul(Hlsl *h, const Call *call)
{
    for (uint32_t i = 0; i < 2; i++)
        if (!is_numeric(call->args[i]->type))
            return hlsl_refuse_argument(h, call, i, "a number");
    const HlslType *a = call->args[0]->type, *b = call->args[1]->type;
    if (a->form == FORM_SCALAR || b->form == FORM_SCALAR)
        return hlsl_binary(h, TOKEN_STAR, call->loc, call->args[0], call->args[1]);
    Element element = MAX(a->element, b->element);
    element = element == ELEMENT_LITERAL_FLOAT ? ELEMENT_FLOAT
              : element <= ELEMENT_LITERAL_INT ? ELEMENT_INT
                                               : element;
    bool is_column = b->form == FORM_VECTOR;
    uint32_t rows = a->rows, inner = MIN(a->columns, is_column ? b->columns : b->rows);
    uint32_t columns = is_column ? 1 : b->columns;
    const HlslType *type = a->form == FORM_MATRIX && !is_column
                               ? hlsl_numeric(h, FORM_MATRIX, element, rows, columns)
                           : a->form == b->form ? hlsl_scalar(h, element)
                                                : hlsl_numeric(h, FORM_VECTOR, element, 1, rows * columns);
    b = is_column ? hlsl_numeric(h, FORM_VECTOR, element, 1, inner)
                  : hlsl_numeric(h, FORM_MATRIX, element, inner, columns);
    Value *left = hlsl_argument(h, call->args[0], hlsl_numeric(h, a->form, element, rows, inner));
    Value *right = hlsl_argument(h, call->args[1], b);

    Site site = {h, .loc = call->loc, .result = type->core};
    Expr *product;
    if (type->count == 1) {
        product = dot(&site, left->expr, right->expr);
    } else if (inner == 1 || !is_floating(element)) {
        product = multiply_by_rows(&site, left, right, rows, inner);
    } else {
        /* The core types hold the transposes. */
        product =
            expr_new(h->arena, EXPR_OPERATION, type->core, call->loc, (Expr *[]){left->expr, right->expr}, 2);
        product->op = OP_MATMUL;
        product->flags |= EXPR_IS_REVERSED;
        expr_fold(h->pool, product, OP_MATMUL);
    }
    return hlsl_after(h, site.setup, hlsl_value_at(h, product, type, call->loc));
}
