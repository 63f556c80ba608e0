/* The functions that act on memory or on the invocation. */
#include "front/hlsl/intrinsic_site.h"

static Expr *clip(Site *s, Expr *x)
{
    Expr *is_outside = NULL;
    for (uint32_t r = 0; r < (is_grid(s->generic) ? s->generic->rows : 1); r++) {
        Expr *row = hlsl_site_with(s, OP_LT, is_grid(s->generic) ? hlsl_site_part(s, x, r) : x, 0);
        is_outside = r ? hlsl_site_apply(s, OP_OR, is_outside, row) : row;
    }
    Expr *args[] = {hlsl_site_reduce(s, OP_OR, is_outside), hlsl_void_expr(s->h, OP_DISCARD, s->loc),
                    hlsl_void_expr(s->h, OP_HINT, s->loc)};
    return expr_new(s->h->arena, EXPR_CONDITIONAL, TYPE_OF_VOID, s->loc, args, 3);
}

static Expr *mark_nonuniform(Site *s, Expr *index)
{
    if (index->value)
        return index;
    index = hlsl_site_apply(s, OP_HINT, index, NULL);
    index->flags |= EXPR_IS_NONUNIFORM;
    return index;
}

static uint32_t known_argument(Site *s, uint32_t index)
{
    const Expr *arg = s->args[index];
    if (!expr_known(arg) && !(arg->flags & EXPR_HAS_ERROR))
        error_at(s->h, arg->loc, DIAG_NOT_CONSTANT, "'%s' takes a constant here", s->row->name);
    return expr_known(arg) ? (uint32_t)arg->value->bits[0] : 0;
}

static Expr *flagged_barrier(Site *s)
{
    enum { UAV_MEMORY = 1, GROUP_SHARED_MEMORY = 2, GROUP_SYNC = 1, GROUP_SCOPE = 2, DEVICE_SCOPE = 4 };
    uint32_t memory = known_argument(s, 0), semantics = known_argument(s, 1);
    if (semantics & (GROUP_SYNC | GROUP_SCOPE))
        hlsl_require_stage(s->h, IN_WORKGROUP, s->loc, "a barrier for a group");
    uint32_t order = (memory & UAV_MEMORY ? SYNC_BUFFERS | SYNC_IMAGES : 0) |
                     (memory & GROUP_SHARED_MEMORY ? SYNC_SHARED : 0);
    Expr *barrier =
        hlsl_void_expr(s->h, semantics & GROUP_SYNC ? OP_CONTROL_BARRIER : OP_MEMORY_BARRIER, s->loc);
    barrier->immediate = sync_immediate(semantics & GROUP_SYNC ? SCOPE_WORKGROUP : 0,
                                        semantics & DEVICE_SCOPE ? SCOPE_DEVICE : SCOPE_WORKGROUP,
                                        semantics & (GROUP_SCOPE | DEVICE_SCOPE) ? order | SYNC_ORDERED : 0);
    return barrier;
}

static Expr *read_clock(Site *s)
{
    enum { DEVICE = 1, SUBGROUP = 3 };
    uint32_t scope = known_argument(s, 0);
    if (scope != DEVICE && scope != SUBGROUP && expr_known(s->args[0]))
        error_at(s->h, s->loc, DIAG_ARGUMENT, "only vk::DeviceScope and vk::SubgroupScope have a clock");
    Expr *clock = hlsl_operation(s->h, OP_CLOCK, s->result, s->loc, NULL, 0);
    clock->immediate = sync_immediate(0, scope == DEVICE ? SCOPE_DEVICE : SCOPE_SUBGROUP, 0);
    return clock;
}

Expr *hlsl_effect_recipe(Site *s)
{
    switch (s->row->recipe) {
    case DO_CLIP: return clip(s, s->args[0]);
    case DO_NONUNIFORM: return mark_nonuniform(s, s->args[0]);
    case DO_BARRIER: return flagged_barrier(s);
    default: return read_clock(s);
    }
}

static bool is_shared_memory(const Expr *place)
{
    const Expr *root = expr_root(place);
    if (root->kind != EXPR_VARIABLE)
        return root->kind == EXPR_OPERATION && op_is(root->op, OP_PLACE);
    Storage storage = root->variable->storage;
    return storage == STORAGE_BUFFER || storage == STORAGE_SHARED || storage == STORAGE_TASK_PAYLOAD ||
           root->type->holds & HOLDS_OPAQUE || type_is_block(type_without_arrays(root->type));
}

/* NULL after a message. */
static Expr *atomic_place(Hlsl *h, const Intrinsic *row, const Call *call, Value *target)
{
    Expr *place = target->setter ? target->setter->place : target->expr;
    const Type *type = target->type->core;
    bool is_bitwise = row->signature[1] == 'F', is_float = target->type->element == ELEMENT_FLOAT;
    bool is_integer = type->holds & SCALARS_INTEGER && !(type->holds & SCALARS_16_BIT);
    if (target->type->form != FORM_SCALAR ||
        (is_float ? !is_bitwise && row->op != OP_ATOMIC_EXCHANGE : is_bitwise || !is_integer))
        hlsl_refuse_argument(h, call, 0, is_bitwise ? "a float" : "an integer scalar");
    else if (target->expr->flags & EXPR_HAS_ERROR)
        return NULL;
    else if (!place || place->type->kind != TYPE_SCALAR || !is_shared_memory(place))
        error_at(h, target->loc, DIAG_ARGUMENT,
                 "'%s' only works on groupshared memory and on writable resources", call->name);
    else if (is_bitwise && place->type == type)
        error_at(
            h, target->loc, DIAG_UNSUPPORTED,
            "SPIR-V cannot compare and exchange floats; use a uint with asuint(), or a RWByteAddressBuffer");
    else if (!(is_float || type->holds & SCALARS_64_BIT) ||
             hlsl_require_model(h, 66, call->loc, "this type of atomic operation"))
        return place;
    return NULL;
}

Value *hlsl_call_atomic(Hlsl *h, const Intrinsic *row, const Call *call)
{
    uint32_t count = row->op == OP_ATOMIC_COMPARE_SWAP ? 3 : 2;
    Site site = {h, row, call->loc};
    if (!hlsl_check_writable(h, call->args[0], "change") ||
        (call->count > count && !hlsl_check_writable(h, call->args[count], "pass as 'out'")))
        return hlsl_error(h, &hlsl_void_type, call->loc);
    Value *target = hlsl_pin(h, &site.setup, call->args[0]);
    Expr *place = site.args[0] = atomic_place(h, row, call, target);
    if (!place)
        return hlsl_error(h, &hlsl_void_type, call->loc);
    const HlslType *type = hlsl_scalar(h, target->type->element);
    hlsl_mark_written(place);
    for (uint32_t i = 1; i < count; i++) {
        Value *value = call->args[i];
        /* A float is taken as an int for the two that compare, and as a uint for the rest. */
        if (type->element <= ELEMENT_UINT && is_numeric(value->type) && is_floating(value->type->element))
            value = hlsl_convert_elements(
                h, value, row->op == OP_ATOMIC_MIN || row->op == OP_ATOMIC_MAX ? ELEMENT_INT : ELEMENT_UINT);
        value = hlsl_argument(h, value, type);
        site.args[i] =
            hlsl_site_share(&site, hlsl_site_typed(&site, OP_BITCAST, place->type, value->expr, NULL));
    }
    const Expr *root = expr_root(place);
    bool is_of_group = root->kind == EXPR_VARIABLE && root->variable->storage == STORAGE_SHARED;
    Expr *atomic = hlsl_site_operation(&site, place->type, site.args, count);
    atomic->immediate = sync_immediate(0, is_of_group ? SCOPE_WORKGROUP : SCOPE_DEVICE, 0);
    if (call->count > count) {
        target = hlsl_pin(h, &site.setup, call->args[count]);
        atomic = hlsl_site_share(&site, hlsl_site_typed(&site, OP_BITCAST, type->core, atomic, NULL));
        hlsl_give_back(h, &site.setup, target, hlsl_value(h, atomic, type));
        atomic = hlsl_void_expr(h, OP_HINT, call->loc);
    } else {
        atomic = hlsl_site_typed(&site, OP_HINT, TYPE_OF_VOID, atomic, NULL);
    }
    return hlsl_after(h, site.setup, hlsl_value(h, atomic, &hlsl_void_type));
}

/* All three only speak to a debugging layer, here as in Direct3D. */
Value *hlsl_call_print(Hlsl *h, const Call *call)
{
    bool is_abort = call->name[0] == 'a';
    if (!hlsl_check_count(h, call, !is_abort, is_abort ? 0 : UINT32_MAX))
        return hlsl_error(h, &hlsl_void_type, call->loc);
    Expr **args = NEW_ARRAY(h->arena, Expr *, call->count + 1);
    args[0] = expr_value(h->arena, constant_string(h->pool, call->name, strlen(call->name)), call->loc);
    for (uint32_t i = 0; i < call->count; i++) {
        Value *arg = hlsl_concrete(h, hlsl_read(h, call->args[i]));
        if (i ? !is_numeric(arg->type) || is_grid(arg->type)
              : arg->type->form != FORM_STRING || !arg->expr->value) {
            hlsl_refuse_argument(h, call, i, i ? "a scalar or a vector" : "a constant string");
            return hlsl_error(h, &hlsl_void_type, call->loc);
        }
        args[i] = (i && arg->type->element == ELEMENT_BOOL ? hlsl_convert_elements(h, arg, ELEMENT_INT) : arg)
                      ->expr;
    }
    return hlsl_value(h, hlsl_operation(h, OP_PRINTF, TYPE_OF_VOID, call->loc, args, MAX(call->count, 1)),
                      &hlsl_void_type);
}
