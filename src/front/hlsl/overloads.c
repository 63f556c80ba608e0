/* Finds what a call names, and chooses among its overloads (HLSL specification, Overload). */
#include "front/hlsl/intrinsics.h"
#include "front/hlsl/resources.h"
#include "front/hlsl/stages.h"
#include "front/hlsl/templates.h"

static const char *argument_types(Hlsl *h, const Call *call)
{
    Text text = {0};
    for (uint32_t i = 0; i < call->count; i++)
        text_printf(h->arena, &text, "%s%s", i ? ", " : "", hlsl_type_name(h, call->args[i]->type));
    return text_string(h->arena, &text);
}

static uint32_t required_count(const HlslFunction *function)
{
    uint32_t count = function->params.count;
    while (count && function->params.items[count - 1].initializer)
        count--;
    return count;
}

static int64_t cost_of_call(Hlsl *h, const HlslFunction *function, const Call *call)
{
    if (call->count < required_count(function) || call->count > function->params.count)
        return NO_CONVERSION;
    int64_t total = 0;
    for (uint32_t i = 0; i < call->count; i++) {
        const Declarator *param = &function->params.items[i];
        int64_t in =
            param->modifiers & MOD_IN ? hlsl_conversion_cost(h, call->args[i]->type, param->type) : 0;
        int64_t out = !(param->modifiers & MOD_OUT) ? 0
                      : hlsl_derives_from(call->args[i]->type, param->type)
                          ? hlsl_conversion_cost(h, call->args[i]->type, param->type)
                          : hlsl_conversion_cost(h, param->type, call->args[i]->type);
        if (in == NO_CONVERSION || out == NO_CONVERSION)
            return NO_CONVERSION;
        total = MIN(total + MAX(in, out), INT64_MAX / 2);
    }
    return total;
}

typedef struct Choice {
    VEC(HlslFunction *) candidates;
    VEC(const HlslSymbol *) symbols;
    VEC(const HlslScope *) namespaces;
    HlslFunction *best, *rival;
    int64_t cost;
} Choice;

/* An instance of the more general template loses a tie, and so do a const method and a template that is only
 * declared, whose definition may spell its types another way. */
static void consider(Hlsl *h, Choice *choice, HlslFunction *function, const Call *call, uint32_t generality)
{
    spend_steps(h->context, call->loc, 4 * (uint64_t)function->params.count + 4);
    int64_t cost = cost_of_call(h, function, call);
    vec_push(h->arena, &choice->candidates, function);
    if (cost == NO_CONVERSION)
        return;
    cost = (MIN(cost, INT64_MAX / 8 / GENERALITY_COUNT) * GENERALITY_COUNT + generality) * 4 +
           (function->is_const ? 2 : 0) + (generality && !function->routine.is_defined);
    if (choice->best && cost == choice->cost)
        choice->rival = function;
    if (!choice->best || cost < choice->cost) {
        choice->best = function;
        choice->rival = NULL;
        choice->cost = cost;
    }
}

static void consider_all(Hlsl *h, Choice *choice, const HlslSymbol *symbol, const Call *call)
{
    for (HlslFunction *function = symbol->overloads; function && !call->template.is_written;
         function = function->next)
        consider(h, choice, function, call, 0);
    for (Template *template = symbol->templates; template && !hlsl_has_error_argument(call);
         template = template->next) {
        HlslFunction *instance = hlsl_instantiate_function(h, template, call);
        if (instance)
            consider(h, choice, instance, call, hlsl_generality(h, template));
    }
}

/* `using A::f` gives the same functions a second symbol. */
static void consider_once(Hlsl *h, Choice *choice, const HlslSymbol *symbol, const Call *call)
{
    vec_each (i, &choice->symbols)
        if (choice->symbols.items[i]->overloads == symbol->overloads &&
            choice->symbols.items[i]->templates == symbol->templates)
            return;
    vec_push(h->arena, &choice->symbols, symbol);
    consider_all(h, choice, symbol, call);
}

/* With the namespaces that it uses. */
static void consider_namespace(Hlsl *h, Choice *choice, HlslScope *scope, const Name *name, const Call *call)
{
    spend_steps(h->context, call->loc, choice->namespaces.count);
    vec_each (i, &choice->namespaces)
        if (choice->namespaces.items[i] == scope)
            return;
    vec_push(h->arena, &choice->namespaces, scope);
    const HlslSymbol *symbol = hlsl_find_in(h, scope, name);
    if (!symbol || symbol->kind != NAMES_FUNCTIONS)
        return;
    consider_once(h, choice, symbol, call);
    enter_nesting(h);
    vec_each (i, &scope->used)
        consider_namespace(h, choice, scope->used.items[i], name, call);
    leave_nesting(h);
}

/* The overloads that a name stands for. If none fits, those in the namespaces of the arguments' types. */
static Choice choose_named(Hlsl *h, const Path *path, const HlslSymbol *symbol, const Call *call)
{
    Choice choice = {0};
    HlslScope *scope = path->qualifier ? path->qualifier : h->scope;
    while (scope->parent && !path->qualifier && !hlsl_find_in(h, scope, path->name))
        scope = scope->parent;
    if (symbol && !scope->record && scope->used.count && hlsl_find_in(h, scope, path->name) == symbol)
        consider_namespace(h, &choice, scope, path->name, call);
    else if (symbol)
        consider_once(h, &choice, symbol, call);
    if (choice.best || path->qualifier || scope->record || h->is_fxc)
        return choice;
    for (uint32_t i = 0; i < call->count; i++) {
        const Record *record = without_arrays(call->args[i]->type)->record;
        HlslScope *home = record ? record->scope->parent : NULL;
        while (home && (home->record || home->is_instance))
            home = home->parent;
        if (home)
            consider_namespace(h, &choice, home, path->name, call);
    }
    return choice;
}

static void note_candidate(Hlsl *h, const HlslFunction *function)
{
    Text text = {0};
    vec_each (i, &function->params)
        text_printf(h->arena, &text, "%s%s%s", i ? ", " : "",
                    function->params.items[i].modifiers & MOD_OUT ? "out " : "",
                    hlsl_type_name(h, function->params.items[i].type));
    note_at(h, function->routine.loc, "one takes (%s)", text_string(h->arena, &text));
}

/* The result's type is known if all the candidates agree on it. */
static Value *refuse_call(Hlsl *h, const Choice *choice, const Call *call)
{
    enum { MOST_NOTES = 8 };
    const HlslType *result =
        choice->candidates.count ? choice->candidates.items[0]->result.type : &hlsl_error_type;
    bool is_silent = hlsl_has_error_argument(call);
    vec_each (i, &choice->candidates) {
        result = choice->candidates.items[i]->result.type == result ? result : &hlsl_error_type;
        is_silent |= choice->candidates.items[i]->has_bad_head;
    }
    /* A struct that has lost a member converts to anything. */
    for (uint32_t i = 0; choice->rival && i < call->count; i++)
        is_silent |= holds_form(call->args[i]->type, FORM_ERROR) ||
                     holds_form(choice->best->params.items[i].type, FORM_ERROR) ||
                     holds_form(choice->rival->params.items[i].type, FORM_ERROR);
    if (is_silent)
        return hlsl_error(h, result, call->loc);
    if (choice->rival) {
        bool has_literal = false;
        for (uint32_t i = 0; i < call->count; i++)
            has_literal |= is_numeric(call->args[i]->type) && is_literal(call->args[i]->type->element);
        error_at(h, call->loc, DIAG_AMBIGUOUS, "the call '%s(%s)' is ambiguous%s", call->name,
                 argument_types(h, call), has_literal ? "; a literal has no type until it is cast" : "");
        note_candidate(h, choice->best);
        note_candidate(h, choice->rival);
    } else {
        error_at(h, call->loc, DIAG_NO_OVERLOAD, "no '%s' takes (%s)", call->name, argument_types(h, call));
        for (uint32_t i = 0; i < MIN(choice->candidates.count, MOST_NOTES); i++)
            note_candidate(h, choice->candidates.items[i]);
    }
    return hlsl_error(h, result, call->loc);
}

/* `object` is NULL for a call by name alone. */
static Value *call_chosen(Hlsl *h, const Choice *choice, Value *object, const Call *call)
{
    /* With only one candidate, the message can name the argument that is wrong. */
    HlslFunction *only = choice->candidates.count == 1 ? choice->candidates.items[0] : NULL;
    if (only && !only->has_bad_head && !hlsl_check_count(h, call, required_count(only), only->params.count)) {
        note_at(h, only->routine.loc, "it is declared here");
        return hlsl_error(h, only->result.type, call->loc);
    }
    HlslFunction *function = only ? only : choice->best;
    if (!function || function->has_bad_head || choice->rival || (!only && hlsl_has_error_argument(call)))
        return refuse_call(h, choice, call);
    if (!function->owner) {
        Expr *setup = object && object->expr->kind != EXPR_VARIABLE ? object->expr : NULL;
        return hlsl_after(h, setup, hlsl_call_function(h, function, NULL, call));
    }
    if (object)
        return hlsl_call_function(h, function, object, call);
    if (!h->function->owner || !hlsl_derives_from(h->function->owner->type, function->owner->type)) {
        error_at(h, call->loc, DIAG_FUNCTION, "'%s' is a method of '%s', and there is no such object here",
                 call->name, function->owner->name);
        return hlsl_error(h, function->result.type, call->loc);
    }
    return hlsl_call_function(h, function, hlsl_this(h, call->loc), call);
}

static bool is_builtin_function(const Name *name)
{
    return name->word >> WORD_INDEX_BITS >= HLSL_INTRINSIC &&
           name->word >> WORD_INDEX_BITS <= HLSL_STAGE_FUNCTION;
}

static Value *call_builtin(Hlsl *h, Name *name, const Call *call)
{
    HlslWord kind = name->word >> WORD_INDEX_BITS;
    const void *row = word_row(h, name, kind);
    return kind == HLSL_INTRINSIC           ? hlsl_call_intrinsic(h, row, call)
           : kind == HLSL_RESOURCE_FUNCTION ? hlsl_call_resource_function(h, row, call)
                                            : hlsl_call_stage_function(h, row, call);
}

/* DXC tries its intrinsics before the user's overloads, and FXC after them. */
static bool prefers_builtin(Hlsl *h, Name *name, const Choice *choice, const Call *call)
{
    const void *intrinsic = word_row(h, name, HLSL_INTRINSIC);
    if (intrinsic)
        return !(h->is_fxc && choice->best) && hlsl_intrinsic_takes(h, intrinsic, call);
    for (uint32_t i = 0; i < call->count && word_row(h, name, HLSL_RESOURCE_FUNCTION); i++)
        if (without_arrays(call->args[i]->type)->form == FORM_STRUCT)
            return false;
    return !choice->best;
}

Value *hlsl_call_named(Hlsl *h, const Path *path, const Call *call)
{
    const HlslSymbol *symbol = path->symbol;
    bool is_builtin = is_builtin_function(path->name) && (!path->qualifier || path->qualifier == h->global);
    /* FXC lets a variable have the name of a function that is still called. */
    while (symbol && symbol->kind < NAMES_FUNCTIONS && h->is_fxc && (symbol->hidden || is_builtin))
        symbol = symbol->hidden;
    if (symbol && symbol->kind == NAMES_FUNCTIONS) {
        Choice choice = choose_named(h, path, symbol, call);
        return is_builtin && prefers_builtin(h, path->name, &choice, call)
                   ? call_builtin(h, path->name, call)
                   : call_chosen(h, &choice, NULL, call);
    }
    if (!symbol && is_builtin)
        return call_builtin(h, path->name, call);
    Choice choice = symbol ? (Choice){0} : choose_named(h, path, NULL, call);
    if (choice.candidates.count)
        return call_chosen(h, &choice, NULL, call);
    if (!symbol)
        hlsl_report_undeclared(h, path->name, path->loc, "function");
    else if (symbol->kind != NAMES_ERROR)
        error_at(h, path->loc, DIAG_TYPE, "'%s' is not a function", call->name);
    return hlsl_error(h, &hlsl_error_type, call->loc);
}

static const HlslSymbol *methods_named(Hlsl *h, Value *object, const Name *name)
{
    const HlslSymbol *symbol =
        object->type->form == FORM_STRUCT ? hlsl_find_in(h, object->type->record->scope, name) : NULL;
    return symbol && symbol->kind == NAMES_FUNCTIONS ? symbol : NULL;
}

bool hlsl_is_method_template(Hlsl *h, Value *object, const Name *name)
{
    const HlslSymbol *methods = methods_named(h, object, name);
    return methods ? methods->templates != NULL
                   : is_error(object) || (object->type->form == FORM_OBJECT &&
                                          (name_is(name, "Load") || name_is(name, "Store")));
}

Value *hlsl_no_method(Hlsl *h, Value *object, const Call *call)
{
    return hlsl_fail(h, call->loc, DIAG_NO_MEMBER, "'%s' has no method '%s'", hlsl_type_name(h, object->type),
                     call->name);
}

Value *hlsl_call_method(Hlsl *h, Value *object, Name *name, const Call *call)
{
    const HlslSymbol *methods = methods_named(h, object, name);
    if (methods) {
        Choice choice = {0};
        consider_all(h, &choice, methods, call);
        return call_chosen(h, &choice, object, call);
    }
    if (object->type->form == FORM_OBJECT && object->type->object->class->call_method)
        return object->type->object->class->call_method(h, object, call);
    if (holds_form(object->type, FORM_ERROR))
        return hlsl_error(h, &hlsl_error_type, call->loc);
    return hlsl_no_method(h, object, call);
}

Value *hlsl_call_operator(Hlsl *h, const char *text, Loc loc, Value *object, Value *const *args,
                          uint32_t count)
{
    if (object->type->form != FORM_STRUCT)
        return NULL;
    Call call = {format_string(h->arena, "operator%s", text), loc, args, count};
    Name *name = hlsl_name(h, call.name);
    return methods_named(h, object, name) ? hlsl_call_method(h, object, name, &call) : NULL;
}
