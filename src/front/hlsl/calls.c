/* Checks the arguments of a call, and passes them in and out. */
#include "front/hlsl/resources.h"

bool hlsl_has_error_argument(const Call *call)
{
    for (uint32_t i = 0; i < call->count; i++)
        if (is_error(call->args[i]))
            return true;
    vec_each (i, &call->template.list)
        if (call->template.list.items[i].type->form == FORM_ERROR)
            return true;
    return false;
}

bool hlsl_check_count(Hlsl *h, const Call *call, uint32_t least, uint32_t most)
{
    if (call->count >= least && call->count <= most)
        return true;
    uint32_t nearest = call->count < least ? least : most;
    error_at(h, call->loc, DIAG_NO_OVERLOAD, "'%s' takes %s%u argument%s, not %u", call->name,
             least == most         ? ""
             : call->count < least ? "at least "
                                   : "at most ",
             nearest, nearest == 1 ? "" : "s", call->count);
    return false;
}

/* An argument that the tree cannot pass by itself goes through a temporary. */
typedef struct Passing {
    Expr *before, *after;
} Passing;

static bool is_passed_directly(Value *arg, const HlslType *type)
{
    return !arg->setter && !is_stored(arg) && arg->type->plain == type->plain &&
           arg->access == ACCESS_WRITABLE;
}

static Expr *pass_out(Hlsl *h, Passing *passing, Value *arg, const Declarator *param, bool is_ordered)
{
    if (param->modifiers & MOD_OUT && !hlsl_check_writable(h, arg, "pass as 'out'"))
        return expr_error(h->arena, param->type->core, arg->loc);
    /* Of a derived struct only the base is passed, and an empty one has nothing to write back. */
    if (hlsl_derives_from(arg->type, param->type))
        arg = hlsl_as_base(h, arg, param->type);
    arg = is_ordered ? hlsl_pin(h, &passing->before, arg) : arg;
    if (is_passed_directly(arg, param->type) || param->type->core->holds & HOLDS_OPAQUE) {
        hlsl_mark_written(arg->expr);
        return arg->expr;
    }
    uint32_t errors = h->context->error_count;
    Value *start =
        param->modifiers & MOD_IN ? hlsl_argument(h, arg, param->type) : hlsl_zero(h, param->type, arg->loc);
    Value *temporary = hlsl_temporary(h, &passing->before, start);
    if (param->modifiers & MOD_OUT && arg->access == ACCESS_WRITABLE && errors == h->context->error_count)
        hlsl_give_back(h, &passing->after, arg, temporary);
    return temporary->expr;
}

/* An object that the method leaves alone is not written back: other invocations may share it. */
static Declarator object_parameter(const HlslFunction *function, Value *object)
{
    bool may_change =
        !function->is_const && (!function->is_checked || function->routine.params.items[0]->is_written);
    return (Declarator){.type = function->owner->type,
                        .modifiers =
                            MOD_IN | (may_change && object->access == ACCESS_WRITABLE ? MOD_OUT : 0)};
}

static Expr *pass_object(Hlsl *h, Passing *passing, const HlslFunction *function, Value *object)
{
    object = hlsl_as_base(h, object, function->owner->type);
    Declarator param = object_parameter(function, object);
    if (function->is_const)
        return hlsl_share(h, &passing->before, object)->expr;
    return pass_out(h, passing, param.modifiers & MOD_OUT ? object : hlsl_read(h, object), &param, true);
}

static void note_call(Hlsl *h, HlslFunction *function, Loc loc)
{
    vec_push(h->arena, &h->routine->calls, (CallSite){&function->routine, loc});
    if (!function->is_lazy || function->instantiated_at)
        return;
    function->instantiated_at = loc;
    if (function->waiting_body)
        vec_push(h->arena, &h->waiting, function);
}

Value *hlsl_call_function(Hlsl *h, HlslFunction *function, Value *object, const Call *call)
{
    if (!hlsl_check_defined_types(h, function, call->loc))
        return hlsl_error(h, &hlsl_error_type, call->loc);
    uint32_t first = object != NULL, count = first + function->params.count;
    Expr **args = NEW_ARRAY(h->arena, Expr *, count + 1);
    Passing passing = {0};
    bool is_ordered = object;
    for (uint32_t i = 0; i < function->params.count; i++)
        is_ordered |=
            function->params.items[i].modifiers & MOD_OUT &&
            (i >= call->count || !is_passed_directly(call->args[i], function->params.items[i].type));
    if (object)
        args[0] = pass_object(h, &passing, function, object);
    vec_each (i, &function->params) {
        Declarator param = function->params.items[i];
        Value *arg = i < call->count ? call->args[i] : param.initializer;
        bool is_place = param.modifiers & MOD_OUT || param.type->core->holds & HOLDS_OPAQUE;
        param.modifiers = i < call->count ? param.modifiers : MOD_IN;
        if (is_place && !is_error(arg) && !holds_form(param.type, FORM_ERROR)) {
            args[first + i] = pass_out(h, &passing, arg, &param, is_ordered);
            continue;
        }
        arg = hlsl_argument(h, arg, param.type);
        args[first + i] = is_ordered ? hlsl_share_expr(h, &passing.before, arg->expr) : arg->expr;
    }
    note_call(h, function, call->loc);
    Expr *expr = expr_new(h->arena, EXPR_CALL, function->routine.result, call->loc, args, count);
    expr->routine = &function->routine;
    expr->flags &= EXPR_HAS_ERROR;
    if (passing.after && expr->type == TYPE_OF_VOID) {
        hlsl_add_effect(h, &passing.before, expr);
        expr = hlsl_unary_expr(h, OP_HINT, TYPE_OF_VOID, call->loc, passing.after);
    } else if (passing.after) {
        expr = hlsl_share_expr(h, &passing.before, expr);
        hlsl_add_effect(h, &passing.before, passing.after);
    }
    return hlsl_value_at(h, hlsl_after_expr(h, passing.before, expr), function->result.type, call->loc);
}
