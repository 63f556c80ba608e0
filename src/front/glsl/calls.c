/* Function calls: choosing an overload, and passing the arguments (GLSL 4.60, 6.1). */
#include "front/glsl/builtins.h"

enum { MOST_CANDIDATES_SHOWN = 8 };

static bool argument_fits(const Checker *c, const Type *given, const Parameter *param)
{
    return given == param->type ||
           ((!(param->passing & PASSES_IN) || converts_implicitly(c, given, param->type)) &&
            (!(param->passing & PASSES_OUT) || converts_implicitly(c, param->type, given)));
}

/* The index of the first argument that does not fit; the count if all do. */
static uint32_t first_misfit(const Checker *c, const Call *call, const Signature *signature)
{
    uint32_t i = 0;
    while (i < signature->count && argument_fits(c, call->args[i]->type, &signature->params[i]))
        i++;
    return i;
}

static bool is_viable(const Checker *c, const Call *call, const Signature *signature)
{
    bool takes_more = signature->builtin && signature->builtin->op == OP_PRINTF;
    return (takes_more ? call->count >= signature->count : call->count == signature->count) &&
           first_misfit(c, call, signature) == signature->count;
}

static bool takes_exactly(const Call *call, const Signature *signature)
{
    for (uint32_t i = 0; i < signature->count; i++)
        if (signature->params[i].type != call->args[i]->type)
            return false;
    return true;
}

static bool same_parameters(const Signature *a, const Signature *b)
{
    for (uint32_t i = 0; i < a->count; i++)
        if (a->params[i].type != b->params[i].type)
            return false;
    return true;
}

static void keep(Checker *c, const Signature *signature)
{
    uint32_t index = c->viable.count;
    vec_push(c->arena, &c->viable, *signature);
    if (!signature->builtin)
        return;
    /* A built-in's parameters are only lent. The room for their copies serves every call. */
    while (c->viable_params.count <= index)
        vec_push(c->arena, &c->viable_params, NEW_ARRAY(c->arena, Parameter, MOST_BUILTIN_PARAMS));
    vec_last(&c->viable).params =
        memcpy(c->viable_params.items[index], signature->params, signature->count * sizeof(Parameter));
}

/* Stops at an exact match, which is then the only one kept. */
static bool offer_viable(Checker *c, const Call *call, const Signature *signature)
{
    if (signature->routine)
        spend_steps(c->context, call->name->loc, (uint64_t)(c->viable.count + 1) * (call->count + 1));
    if (!is_viable(c, call, signature) ||
        (signature->builtin && !builtin_is_available(c, signature->builtin)))
        return false;
    bool is_exact = takes_exactly(call, signature);
    if (is_exact)
        c->viable.count = 0;
    /* The user's functions come first, and replace built-in ones. */
    vec_each (i, &c->viable)
        if (same_parameters(&c->viable.items[i], signature))
            return false;
    keep(c, signature);
    return is_exact;
}

static bool is_better_somewhere(const Call *call, const Signature *a, const Signature *b)
{
    for (uint32_t i = 0; i < a->count; i++) {
        const Type *arg = call->args[i]->type, *first = a->params[i].type, *second = b->params[i].type;
        bool are_outputs = a->params[i].passing == PASSES_OUT && b->params[i].passing == PASSES_OUT;
        if (are_outputs ? is_better_source(first, second, arg) : is_better_conversion(arg, first, second))
            return true;
    }
    return false;
}

static bool is_better(const Call *call, const Signature *a, const Signature *b)
{
    return is_better_somewhere(call, a, b) && !is_better_somewhere(call, b, a);
}

/* NULL if none is better than all the others. */
static const Signature *best_viable(const Checker *c, const Call *call)
{
    const Signature *best = c->viable.items;
    /* GLSL 1.20, 6.1: until there are conversions to choose among, none is better than another. */
    if (c->viable.count > 1 && !is_vulkan(c) && !c->has[F_INT_TO_UINT] && !c->has[F_DOUBLE] &&
        !c->has[F_SIZED_TYPES])
        return NULL;
    for (uint32_t i = 1; i < c->viable.count; i++)
        if (is_better(call, &c->viable.items[i], best))
            best = &c->viable.items[i];
    vec_each (i, &c->viable)
        if (best != &c->viable.items[i] && !is_better(call, best, &c->viable.items[i]))
            return NULL;
    return best;
}

const char *signature_text(Checker *c, const char *name, const Signature *signature)
{
    Text text = {0};
    text_printf(c->arena, &text, "%s %s(", type_name(c, signature->result), name);
    for (uint32_t i = 0; i < signature->count; i++) {
        uint32_t passing = signature->params[i].passing;
        text_printf(c->arena, &text, "%s%s%s", i ? ", " : "",
                    passing == PASSES_IN    ? ""
                    : passing == PASSES_OUT ? "out "
                                            : "inout ",
                    type_name(c, signature->params[i].type));
    }
    text_add(c->arena, &text, ")");
    return text_string(c->arena, &text);
}

static const char *call_text(Checker *c, const Call *call)
{
    Text text = {0};
    text_printf(c->arena, &text, "%s(", call->name->name->text);
    for (uint32_t i = 0; i < call->count; i++)
        text_printf(c->arena, &text, "%s%s", i ? ", " : "", type_name(c, call->args[i]->type));
    text_add(c->arena, &text, ")");
    return text_string(c->arena, &text);
}

static void note_candidates(Checker *c, const Call *call)
{
    for (uint32_t i = 0; i < MIN(c->viable.count, MOST_CANDIDATES_SHOWN); i++) {
        const Signature *candidate = &c->viable.items[i];
        uint32_t misfit = candidate->count == call->count ? first_misfit(c, call, candidate) : 0;
        const char *reason = "";
        if (candidate->count != call->count)
            reason = format_string(c->arena, ": it takes %u argument%s", candidate->count,
                                   candidate->count == 1 ? "" : "s");
        else if (misfit < call->count)
            reason = format_string(c->arena, ": argument %u is '%s'", misfit + 1,
                                   type_name(c, call->args[misfit]->type));
        note_at(c, candidate->routine ? candidate->routine->loc : call->name->loc, "candidate '%s'%s",
                signature_text(c, call->name->name->text, candidate), reason);
    }
    if (c->viable.count > MOST_CANDIDATES_SHOWN)
        note_at(c, call->name->loc, "and %u more candidates", c->viable.count - MOST_CANDIDATES_SHOWN);
}

static bool offer_unavailable(Checker *c, const Call *call, const Signature *signature)
{
    if (!is_viable(c, call, signature))
        return false;
    keep(c, signature);
    return true;
}

static bool offer_to_show(Checker *c, const Call *call, const Signature *signature)
{
    (void)call;
    bool is_new = builtin_is_available(c, signature->builtin);
    vec_each (i, &c->viable)
        is_new &=
            c->viable.items[i].count != signature->count || !same_parameters(&c->viable.items[i], signature);
    if (is_new)
        keep(c, signature);
    return false;
}

static Expr *refuse_call(Checker *c, const Call *call, const Signature *overloads, const FunctionRow *row)
{
    Loc loc = call->name->loc;
    if (each_builtin_signature(c, call, row, offer_unavailable)) {
        const Signature *match = c->viable.items;
        const char *what = quote(c, call_text(c, call));
        if (require(c, match->builtin->feature, loc, what))
            require_stage(c, stage_sets[match->builtin->stages] & ~(1u << c->stage), loc, what);
        return expr_error(c->arena, match->result, loc);
    }
    for (; overloads; overloads = overloads->next)
        keep(c, overloads);
    each_builtin_signature(c, call, row, offer_to_show);
    bool wants_image = row && row->types >= KIND_COMBINED && !c->viable.count && call->count;
    error_at(c, loc, DIAG_NO_OVERLOAD, "no matching function for the call '%s'%s", call_text(c, call),
             wants_image
                 ? format_string(c->arena, ": it does not apply to '%s'", type_name(c, call->args[0]->type))
                 : "");
    note_candidates(c, call);
    return failed(c, loc);
}

/* GLSL 4.60, 4.10: a parameter may add memory qualifiers, and only drop `restrict`. */
static void check_opaque_argument(Checker *c, const Expr *arg, const Variable *param)
{
    uint32_t dropped = expr_decoration_flags(arg) & MEMORY_FLAGS & ~IS_RESTRICT & ~param->decorations.flags;
    if (expr_root(arg)->kind == EXPR_OPERATION)
        error_at(c, arg->loc, DIAG_ARGUMENT,
                 "a '%s' that is constructed must go straight to a built-in function",
                 type_name(c, arg->type));
    else if (dropped)
        error_at(c, arg->loc, DIAG_ARGUMENT, "the argument is '%s', and the parameter is not",
                 flag_keyword(dropped));
}

static Expr *call_routine(Checker *c, const Call *call, Routine *routine)
{
    for (uint32_t i = 0; i < call->count; i++)
        if (call->args[i]->type->holds & HOLDS_OPAQUE)
            check_opaque_argument(c, call->args[i], routine->params.items[i]);
    Expr *expr = expr_new(c->arena, EXPR_CALL, routine->result, call->name->loc, call->args, call->count);
    expr->routine = routine;
    expr->flags &= EXPR_HAS_ERROR;
    expr->precision = routine->precision;
    vec_push(c->arena, &c->routine->calls, (CallSite){routine, call->name->loc});
    return expr;
}

static Expr *call_chosen(Checker *c, const Call *call, Signature chosen)
{
    bool fits = true;
    for (uint32_t i = 0; i < call->count; i++) {
        const Parameter *param = i < chosen.count ? &chosen.params[i] : NULL;
        Expr **arg = &call->args[i];
        bool is_in_place = param && chosen.builtin && param->passing == (PASSES_IN | PASSES_OUT);
        if (param && param->passing & PASSES_OUT && !is_in_place)
            fits &= check_writable(c, *arg, "pass as an output");
        if (!param || param->passing & PASSES_IN)
            *arg = param ? coerce(c, *arg, param->type, "an argument") : as_value(c, *arg);
        if (param && param->is_constant && !((*arg)->flags & EXPR_HAS_ERROR) && !(*arg)->value) {
            error_at(c, (*arg)->loc, DIAG_NOT_CONSTANT, "argument %u of '%s' must be a constant expression",
                     i + 1, call->name->name->text);
            fits = false;
        }
        fits &= !((*arg)->flags & EXPR_HAS_ERROR) || !chosen.builtin;
    }
    if (!fits)
        return expr_error(c->arena, chosen.result, call->name->loc);
    return chosen.routine ? call_routine(c, call, chosen.routine) : check_builtin_call(c, call, &chosen);
}

static bool offer_same(Checker *c, const Call *call, const Signature *signature)
{
    return signature->count == call->count && builtin_is_available(c, signature->builtin) &&
           takes_exactly(call, signature);
}

static bool is_declared(const Checker *c, const FunctionRow *first)
{
    const FunctionRow *end = (const FunctionRow *)function_table.rows + function_table.count;
    for (const FunctionRow *row = first; row < end && strcmp(row->name, first->name) == 0; row++)
        if (builtin_is_available(c, row))
            return true;
    return false;
}

/* GLSL ES 1.00, 4.2.6 and GLSL ES 3.00, 6.1 */
void check_builtin_overload(Checker *c, const Token *name, const Routine *routine)
{
    const FunctionRow *row = word_row(c, name->name, WORD_FUNCTION);
    if (!row || !is_declared(c, row))
        return;
    Call call = {name, NEW_ARRAY(c->arena, Expr *, routine->params.count), routine->params.count};
    vec_each (i, &routine->params)
        call.args[i] = expr_error(c->arena, routine->params.items[i]->type, name->loc);
    if (c->has[F_ES_300] || each_builtin_signature(c, &call, row, offer_same))
        error_at(c, name->loc, DIAG_REDEFINITION, "GLSL ES cannot redefine%s the built-in '%s'",
                 c->has[F_ES_300] ? " or overload" : "", row->name);
}

/* Whether a mistake that has been reported keeps the call from being resolved. */
static bool is_spoiled(const Checker *c, const Call *call, const Signature *overloads)
{
    bool has_error = c->is_lost;
    for (uint32_t i = 0; i < call->count; i++)
        has_error |= is_error_type(call->args[i]->type);
    for (; overloads; overloads = overloads->next)
        for (uint32_t i = 0; i < overloads->count; i++)
            has_error |= is_error_type(overloads->params[i].type);
    return has_error;
}

Expr *call_signature(Checker *c, const Token *name, const Signature *signature, Expr **args, uint32_t count)
{
    Call call = {name, args, count};
    c->viable.count = 0;
    if (is_viable(c, &call, signature))
        return call_chosen(c, &call, *signature);
    return is_spoiled(c, &call, signature) ? expr_error(c->arena, signature->result, name->loc)
                                           : refuse_call(c, &call, signature, NULL);
}

Expr *check_call(Checker *c, const Token *name, Expr **args, uint32_t count)
{
    Call call = {name, args, count};
    const Symbol *symbol = visible_symbol(c, name->name, true);
    /* GLSL 4.60, 4.2: the built-in functions are in an outer scope, so the shader's own hide them. */
    const FunctionRow *row =
        symbol && c->has[F_DESKTOP_OPENGL] ? NULL : word_row(c, name->name, WORD_FUNCTION);
    if (symbol && symbol->kind != SYMBOL_FUNCTION) {
        if (symbol->kind != SYMBOL_ERROR) {
            error_at(c, name->loc, DIAG_TYPE, "'%s' is not a function", name->name->text);
            note_at(c, symbol->loc, "it is declared here");
        }
        return failed(c, name->loc);
    }
    if (!symbol && !row) {
        report_undeclared(c, name, "function");
        return failed(c, name->loc);
    }

    const Signature *overloads = symbol ? symbol->overloads : NULL, *overload = overloads;
    const Signature *exact = overloads && overloads->next ? exact_overload(c, name->name, args, count) : NULL;
    if (exact)
        return call_chosen(c, &call, *exact);
    c->viable.count = 0;
    while (overload && !offer_viable(c, &call, overload))
        overload = overload->next;
    if (!overload)
        each_builtin_signature(c, &call, row, offer_viable);
    const Signature *best = c->viable.count ? best_viable(c, &call) : NULL;
    if (best)
        return call_chosen(c, &call, *best);

    if (is_spoiled(c, &call, overloads))
        return expr_error(c->arena, overloads && !overloads->next && !row ? overloads->result : TYPE_OF_ERROR,
                          name->loc);
    if (!c->viable.count)
        return refuse_call(c, &call, overloads, row);
    error_at(c, name->loc, DIAG_AMBIGUOUS, "the call '%s' is ambiguous", call_text(c, &call));
    note_candidates(c, &call);
    return failed(c, name->loc);
}
