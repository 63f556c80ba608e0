/* The functions that depend on how the stage is run. They are completed at the end of the file. */
#include "front/hlsl/intrinsic_site.h"
#include "front/hlsl/resources.h"

static IntrinsicState *state_of(Hlsl *h)
{
    if (!h->intrinsic_state)
        h->intrinsic_state = NEW(h->arena, IntrinsicState);
    return h->intrinsic_state;
}

static Expr *read_state(Site *s, Variable **variable, const char *name, const Type *type)
{
    if (!*variable) {
        *variable = hlsl_new_variable(s->h, name, type, STORAGE_PRIVATE, s->loc);
        (*variable)->is_read_only = true;
    }
    return hlsl_variable_expr(s->h, *variable, s->loc);
}

static Expr *sample_count(Site *s)
{
    Variable **count = &state_of(s->h)->sample_count;
    if (!*count)
        warn_at(s->h, s->loc, DIAG_UNSUPPORTED,
                "a Vulkan shader cannot ask for its target's sample count; set the specialization constant "
                "'RenderTargetSampleCount', which is 1 by default");
    return read_state(s, count, "sample_count", TYPE_OF_UINT);
}

static Expr *partitioning(Site *s, uint32_t part, const Expr *factors)
{
    Expr *all = read_state(s, &state_of(s->h)->partitioning, "partitioning", type_vector(SCALAR_F32, 3));
    return hlsl_swizzle_expr(s->h, all, 0x1111 * part, factors->type->rows);
}

static Expr *limit_factors(Site *s, Expr *factors)
{
    factors = hlsl_site_apply(s, OP_MAX, factors, partitioning(s, 0, factors));
    return hlsl_site_share(s, hlsl_site_apply(s, OP_MIN, factors, partitioning(s, 1, factors)));
}

static Expr *round_factors(Site *s, Expr *limited)
{
    return hlsl_site_select(s, hlsl_site_with(s, OP_NE, partitioning(s, 2, limited), 0),
                            hlsl_site_apply(s, OP_CEIL, limited, NULL), limited);
}

/* A quad's edges are u = 0, v = 0, u = 1 and v = 1; those along u have a constant v. */
static void process_factors(Site *s)
{
    enum { FIRST_EDGES = 0x01, OPPOSITE_EDGES = 0x23 };
    Op op = s->row->op;
    Expr *edges = limit_factors(s, s->args[0]), *scale = s->args[1];
    s->args[2] = round_factors(s, edges);
    if (op == OP_NONE) {
        s->args[3] = hlsl_site_apply(
            s, OP_CEIL, hlsl_site_with(s, OP_MIN, hlsl_site_with(s, OP_MAX, scale, 1), 64), NULL);
        return;
    }
    Expr *inside = scale->type->rows == 1
                       ? hlsl_site_reduce(s, op, edges)
                       : hlsl_site_apply(s, op, hlsl_swizzle_expr(s->h, edges, FIRST_EDGES, 2),
                                         hlsl_swizzle_expr(s->h, edges, OPPOSITE_EDGES, 2));
    if (op == OP_ADD)
        inside = hlsl_site_with(s, OP_DIV, inside, (double)edges->type->rows / scale->type->rows);
    inside =
        hlsl_site_apply(s, OP_MUL, inside, hlsl_site_with(s, OP_MIN, hlsl_site_with(s, OP_MAX, scale, 0), 1));
    if (edges->type->rows == 4 && scale->type->rows == 1)
        inside = hlsl_swizzle_expr(s->h, inside, 0, 2);
    s->args[4] = hlsl_site_share(s, inside);
    s->args[3] = round_factors(s, limit_factors(s, s->args[4]));
}

/* An offset is four bits with a sign, in sixteenths of a pixel. */
static Expr *interpolate(Site *s)
{
    const Type *type = s->args[0]->type;
    if (s->row->op != OP_HINT && !(type->holds & SCALARS_FLOAT))
        return s->args[0];
    if (s->row->op != OP_HINT && type->scalar != SCALAR_F32)
        error_at(s->h, s->loc, DIAG_UNSUPPORTED, "'%s' only takes floats of 32 bits", s->row->name);
    if (s->row->op == OP_AT_OFFSET) {
        Expr *offset = hlsl_site_with(s, OP_SHL, hlsl_site_convert(s, s->args[1], SCALAR_I32), 28);
        s->args[1] = hlsl_site_with(s, OP_MUL, hlsl_site_convert(s, offset, SCALAR_F32), 0x1p-32);
    }
    Expr *operation = hlsl_site_operation(s, type, s->args, s->count);
    vec_push(s->h->arena, &state_of(s->h)->interpolations,
             (Interpolation){operation, s->h->routine, s->row->name});
    return operation;
}

Expr *hlsl_state_recipe(Site *s)
{
    switch (s->row->recipe) {
    case DO_SAMPLE_COUNT: return sample_count(s);
    case DO_SAMPLE_POSITION: return hlsl_sample_position(s->h, sample_count(s), s->args[0]);
    case DO_INTERPOLATE: return interpolate(s);
    default: process_factors(s); return NULL;
    }
}

static const Constant *partitioning_of(Hlsl *h)
{
    bool is_even = has_mode(&h->unit->execution, MODE_EVEN_SPACING),
         is_odd = has_mode(&h->unit->execution, MODE_ODD_SPACING);
    uint64_t bits[] = {scalar_from_double(SCALAR_F32, is_even ? 2 : 1),
                       scalar_from_double(SCALAR_F32, is_odd ? 63 : 64),
                       scalar_from_double(SCALAR_F32, !is_even && !is_odd)};
    return constant_numeric(h->pool, type_vector(SCALAR_F32, 3), bits);
}

void hlsl_finish_intrinsics(Hlsl *h)
{
    const IntrinsicState *state = h->intrinsic_state;
    if (!state)
        return;
    if (state->interpolations.count)
        hlsl_find_interpolants(h);
    if (state->partitioning)
        state->partitioning->value = partitioning_of(h);
    if (!state->sample_count)
        return;
    uint32_t id = 0;
    vec_each (i, &h->unit->parameters)
        id = MAX(id, h->unit->parameters.items[i]->immediate + 1);
    state->sample_count->value = constant_parameter(h->pool, "RenderTargetSampleCount", id,
                                                    constant_integer(h->pool, TYPE_OF_UINT, 1));
    vec_push(h->arena, &h->unit->parameters, state->sample_count->value);
}
