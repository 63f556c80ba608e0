/* The wave and quad functions that are more than one subgroup operation. */
#include "front/hlsl/intrinsic_site.h"
#include "front/hlsl/stages.h"

#define TYPE_OF_MASK type_vector(SCALAR_U32, 4)

static Expr *builtin_input(Site *s, Builtin builtin)
{
    return hlsl_builtin_input(s->h, builtin, hlsl_scalar(s->h, ELEMENT_UINT), s->loc)->expr;
}

/* Only pixels have helpers. */
static Expr *is_helper(Site *s)
{
    if (s->h->stage != SHALE_STAGE_DEFAULT && s->h->stage != SHALE_STAGE_FRAGMENT)
        return hlsl_site_number(s, s->result, 0);
    hlsl_require_stage(s->h, IN_FRAGMENT, s->loc, "'IsHelperLane' without a profile");
    return hlsl_site_operation(s, s->result, NULL, 0);
}

static Expr *ballot(Site *s, Expr *condition)
{
    return hlsl_site_typed(s, OP_BALLOT, TYPE_OF_MASK, condition, NULL);
}

static Expr *count_lanes(Site *s)
{
    Expr *lanes = ballot(s, s->args[0]);
    if (s->count > 1)
        lanes = hlsl_site_apply(s, OP_AND, lanes, s->args[1]);
    return hlsl_site_operation(s, s->result, &lanes, 1);
}

/* Before SPIR-V 1.5 a quad's broadcast needs a constant lane. */
static Expr *read_in_quad(Site *s, Expr *value, Expr *lane)
{
    if (expr_known(lane))
        return hlsl_site_apply(s, OP_QUAD_BROADCAST, value, lane);
    Expr *result = hlsl_site_apply(s, OP_QUAD_BROADCAST, value, hlsl_site_number(s, TYPE_OF_UINT, 0));
    for (uint32_t i = 1; i < 4; i++)
        result = hlsl_site_select(
            s, hlsl_site_with(s, OP_EQ, lane, i),
            hlsl_site_apply(s, OP_QUAD_BROADCAST, value, hlsl_site_number(s, TYPE_OF_UINT, i)), result);
    return result;
}

static Expr *vote_in_quad(Site *s, Expr *vote)
{
    for (uint32_t direction = 0; direction < 2; direction++) {
        Expr *other = hlsl_site_apply(s, OP_QUAD_SWAP, vote, NULL);
        other->immediate = direction;
        vote = hlsl_site_share(s, hlsl_site_apply(s, s->row->op, vote, other));
    }
    return vote;
}

static Expr *same_bits(Site *s, Expr *value, Expr *lane)
{
    if (value->type->kind > TYPE_VECTOR) {
        Expr *is_same = same_bits(s, hlsl_site_part(s, value, 0), lane);
        for (uint32_t r = 1; r < value->type->length; r++)
            is_same = hlsl_site_apply(s, OP_AND, is_same, same_bits(s, hlsl_site_part(s, value, r), lane));
        return is_same;
    }
    Expr *other = hlsl_site_apply(s, OP_LANE_SHUFFLE, value, lane);
    if (value->type->holds & SCALARS_FLOAT) {
        const Type *bits = type_with_scalar(value->type, SCALAR_U16 + 2 * (value->type->scalar - SCALAR_F16));
        value = hlsl_site_typed(s, OP_BITCAST, bits, value, NULL);
        other = hlsl_site_typed(s, OP_BITCAST, bits, other, NULL);
    }
    return hlsl_site_reduce(s, OP_AND, hlsl_site_apply(s, OP_EQ, value, other));
}

/* These two take in one lane, and give the lanes that are then done. */
static Expr *match_lane(Site *s, Expr *result, Expr *lane)
{
    Expr *is_same = hlsl_site_share(s, same_bits(s, s->args[0], lane));
    Expr *group = hlsl_site_share(s, ballot(s, is_same));
    hlsl_add_effect(s->h, &s->setup,
                    hlsl_assign_expr(s->h, result, hlsl_site_select(s, is_same, group, result)));
    return group;
}

static Expr *accumulate_lane(Site *s, Expr *result, Expr *lane)
{
    Expr *own = builtin_input(s, BUILTIN_SUBGROUP_LANE);
    Expr *counts = hlsl_site_apply(s, OP_AND, hlsl_site_apply(s, OP_LT, lane, own),
                                   hlsl_site_typed(s, OP_BALLOT_BIT, TYPE_OF_BOOL, s->args[1], lane));
    Expr *joined =
        hlsl_site_apply(s, s->row->op, result, hlsl_site_apply(s, OP_LANE_SHUFFLE, s->args[0], lane));
    hlsl_add_effect(s->h, &s->setup,
                    hlsl_assign_expr(s->h, result, hlsl_site_select(s, counts, joined, result)));
    return ballot(s, hlsl_site_apply(s, OP_EQ, lane, own));
}

/* Only one vendor's extension works on partitions of a wave, so a function visits the active lanes in turn.
 * All lanes take the same path through it. */
static Expr *visit_lanes(Site *caller)
{
    Hlsl *h = caller->h;
    Site inner = *caller, *s = &inner;
    Routine *routine = &hlsl_new_function(h, s->row->name, &hlsl_void_type, s->loc)->routine;
    routine->result = s->result;
    routine->is_defined = true;
    for (uint32_t i = 0; i < s->count; i++) {
        Variable *param = hlsl_new_variable(h, i ? "mask" : "value", s->args[i]->type, STORAGE_LOCAL, s->loc);
        param->passing = PASSES_IN;
        vec_push(h->arena, &routine->params, param);
        s->args[i] = hlsl_variable_expr(h, param, s->loc);
    }
    Expr *start = NULL;
    Expr *result =
        hlsl_variable_expr(h, hlsl_new_variable(h, "result", s->result, STORAGE_LOCAL, s->loc), s->loc);
    Expr *left =
        hlsl_variable_expr(h, hlsl_new_variable(h, "lanes", TYPE_OF_MASK, STORAGE_LOCAL, s->loc), s->loc);
    Expr *identity = hlsl_site_number(s, s->result, s->row->op == OP_MUL);
    identity = s->row->op == OP_AND ? hlsl_site_apply(s, OP_NOT, identity, NULL) : identity;
    hlsl_add_effect(h, &start, hlsl_bind(h, result->variable, identity, true));
    hlsl_add_effect(h, &start,
                    hlsl_bind(h, left->variable, ballot(s, hlsl_site_number(s, TYPE_OF_BOOL, 1)), true));

    s->setup = NULL;
    Expr *lane = hlsl_site_share(s, hlsl_site_typed(s, OP_BALLOT_LSB, TYPE_OF_UINT, left, NULL));
    Expr *done = s->row->recipe == DO_MATCH ? match_lane(s, result, lane) : accumulate_lane(s, result, lane);
    hlsl_add_effect(h, &s->setup, hlsl_assign_expr(h, left, hlsl_site_apply(s, OP_XOR, left, done)));
    Stmt *loop =
        stmt_new(h->arena, STMT_DO, s->loc, hlsl_site_reduce(s, OP_OR, hlsl_site_with(s, OP_NE, left, 0)),
                 stmt_new(h->arena, STMT_RETURN, s->loc, result, NULL));
    loop->body = stmt_new(h->arena, STMT_EXPRESSION, s->loc, s->setup, NULL);
    routine->body = stmt_new(h->arena, STMT_EXPRESSION, s->loc, start, loop);

    Expr *call = expr_new(h->arena, EXPR_CALL, s->result, s->loc, caller->args, s->count);
    call->routine = routine;
    call->flags &= EXPR_HAS_ERROR;
    vec_push(h->arena, &h->routine->calls, (CallSite){routine, s->loc});
    return call;
}

Expr *hlsl_wave_recipe(Site *s)
{
    switch (s->row->recipe) {
    case DO_BUILTIN: return builtin_input(s, s->row->immediate);
    case DO_IS_HELPER: return is_helper(s);
    case DO_COUNT_LANES: return count_lanes(s);
    case DO_QUAD_READ: return read_in_quad(s, s->args[0], s->args[1]);
    case DO_QUAD_VOTE: return vote_in_quad(s, s->args[0]);
    default: return visit_lanes(s);
    }
}
