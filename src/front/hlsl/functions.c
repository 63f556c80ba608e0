/* Declares functions and methods, and checks their bodies. */
#include "front/hlsl/grammar.h"

HlslFunction *hlsl_new_function(Hlsl *h, const char *name, const HlslType *result, Loc loc)
{
    HlslFunction *function = NEW(h->arena, HlslFunction);
    function->routine = (Routine){name, result->core, .loc = loc, .id = h->unit->routine_count++};
    function->result = (Declarator){hlsl_name(h, name), loc, result};
    function->scope = h->scope;
    vec_push(h->arena, &h->functions, function);
    return function;
}

bool hlsl_starts_function(const Token *token)
{
    while (token->kind == TOKEN_NAME && is_scope_operator(token + 1))
        token += 3;
    return token->kind == TOKEN_NAME &&
           (token[1].kind == TOKEN_LEFT_PAREN ||
            (token_is_word(token, "operator") && token[1].kind > TOKEN_QUESTION) ||
            (token_is_word(token, "operator") && token[1].kind == TOKEN_LEFT_BRACKET &&
             token[2].kind == TOKEN_RIGHT_BRACKET));
}

Name *hlsl_parse_function_name(Hlsl *h)
{
    const Token *name = hlsl_expect_name(h, "the function's name");
    if (!name || !name_is(name->name, "operator") || h->is_fxc || !token_kind_text(h->token->kind))
        return name ? name->name : NULL;
    TokenKind kind = h->token++->kind;
    bool is_pair = kind == TOKEN_LEFT_PAREN || kind == TOKEN_LEFT_BRACKET;
    if (is_pair)
        expect(h, kind + 1);
    if (h->year < 2021)
        error_at(h, name->loc, DIAG_UNAVAILABLE, "overloading operators needs HLSL 2021");
    else if (!h->scope->record)
        error_at(h, name->loc, DIAG_FUNCTION, "an operator can only be overloaded as a method");
    else if (kind == TOKEN_EQUAL || kind == TOKEN_PLUS_PLUS || kind == TOKEN_MINUS_MINUS)
        error_at(h, name->loc, DIAG_FUNCTION, "'%s' cannot be overloaded", token_kind_text(kind));
    const char *text = format_string(h->arena, "operator%s%s", token_kind_text(kind),
                                     is_pair ? token_kind_text(kind + 1) : "");
    return hlsl_name(h, text);
}

static void add_variable(Hlsl *h, HlslFunction *function, const char *name, const Type *type,
                         uint32_t modifiers, Loc loc)
{
    Variable *variable = hlsl_new_variable(h, name, type, STORAGE_LOCAL, loc);
    variable->passing =
        (uint8_t)((modifiers & MOD_IN ? PASSES_IN : 0) | (modifiers & MOD_OUT ? PASSES_OUT : 0));
    variable->decorations.flags = modifiers & MOD_PRECISE ? IS_PRECISE : 0;
    vec_push(h->arena, &function->routine.params, variable);
}

static void parse_default(Hlsl *h, Declarator *param)
{
    if (h->is_fxc && param->modifiers & MOD_OUT)
        error_at(h, h->token->loc, DIAG_FUNCTION, "an 'out' parameter takes no default");
    h->token++;
    param->initializer = hlsl_parse_initializer(h, param->type);
}

static void parse_parameter(Hlsl *h, HlslFunction *function)
{
    Specifiers specifiers = hlsl_parse_specifiers(h, hlsl_parse_attributes(h));
    Declarator param = hlsl_begin_declarator(
        h, &specifiers, at(h, TOKEN_NAME) ? hlsl_expect_name(h, "the parameter's name") : NULL);
    h->missing_names += !*param.name->text && param.type->form == FORM_ERROR;
    hlsl_parse_trailers(h, &param);
    hlsl_restrict_modifiers(
        h, &param.modifiers,
        ~(uint32_t)(MOD_STATIC | MOD_EXTERN | MOD_GROUPSHARED | MOD_SHARED | MOD_INLINE | MOD_EXPORT),
        param.loc, "a parameter");
    if (param.modifiers & MOD_OUT)
        hlsl_restrict_modifiers(h, &param.modifiers, ~(uint32_t)(MOD_CONST | MOD_UNIFORM), param.loc,
                                "an 'out' parameter");
    else
        param.modifiers |= MOD_IN;
    if (!is_undefined(param.type))
        hlsl_check_complete(h, &param);
    const Declarator *last = function->params.count ? &vec_last(&function->params) : NULL;
    if (at(h, TOKEN_EQUAL))
        parse_default(h, &param);
    else if (last && last->initializer)
        error_at(h, param.loc, DIAG_FUNCTION, "'%s' needs a default, as the parameter before it has one",
                 param.name->text);
    vec_push(h->arena, &function->params, param);
}

static void parse_parameters(Hlsl *h, HlslFunction *function)
{
    expect(h, TOKEN_LEFT_PAREN);
    if (token_is_word(h->token, "void") && h->token[1].kind == TOKEN_RIGHT_PAREN)
        h->token++;
    else if (!at(h, TOKEN_RIGHT_PAREN))
        do
            parse_parameter(h, function);
        while (!h->is_lost && accept(h, TOKEN_COMMA));
    function->has_bad_head = h->is_lost || !at(h, TOKEN_RIGHT_PAREN);
    if (!function->has_bad_head)
        h->token++;
    else
        close_header(h, false);
}

HlslFunction *hlsl_parse_function_head(Hlsl *h, Specifiers *specifiers, TemplateArguments *specialization)
{
    Loc loc = h->token->loc;
    Name *name = hlsl_parse_function_name(h);
    if (specialization)
        *specialization = hlsl_parse_template_arguments(h);
    HlslFunction *function = hlsl_new_function(h, name ? name->text : "", specifiers->type, loc);
    hlsl_restrict_modifiers(h, &specifiers->modifiers,
                            MOD_STATIC | MOD_INLINE | MOD_EXPORT | MOD_EXTERN | MOD_CONST | MOD_PRECISE |
                                MOD_INTERPOLATION | (h->is_fxc ? MOD_SHARED : 0),
                            specifiers->loc, "a function");
    function->result.modifiers = specifiers->modifiers;
    function->result.attributes = specifiers->attributes;
    function->routine.is_precise = specifiers->modifiers & MOD_PRECISE;
    function->owner = specifiers->modifiers & MOD_STATIC ? NULL : h->scope->record;
    function->is_lazy = h->scope->is_instance;
    parse_parameters(h, function);
    function->is_const = function->owner && hlsl_modifier_of(h, h->token) == MOD_CONST;
    h->token += function->is_const;
    if (at(h, TOKEN_LEFT_BRACKET) && !h->is_fxc && !(h->token->flags & TOKEN_STARTS_LINE))
        function->result.type = hlsl_parse_array_suffix(h, function->result.type);
    const Token *trailers = h->token;
    hlsl_parse_trailers(h, &function->result);
    /* Elsewhere the last one counts. */
    if (!h->is_fxc && function->result.semantic && function->result.semantic > trailers + 1 &&
        trailers[2].kind == TOKEN_COLON)
        error_at(h, function->result.semantic->loc, DIAG_SEMANTIC, "a function takes only one semantic");
    if (function->result.type->form != FORM_VOID && !is_undefined(function->result.type))
        hlsl_check_complete(h, &function->result);
    function->routine.result = function->result.type->core;

    if (function->owner)
        add_variable(h, function, "this", function->owner->type->core,
                     function->is_const ? MOD_IN : MOD_IN | MOD_OUT, loc);
    vec_each (i, &function->params) {
        const Declarator *param = &function->params.items[i];
        add_variable(h, function, param->name->text, param->type->core, param->modifiers, param->loc);
    }
    return function;
}

bool hlsl_have_same_parameters(const HlslFunction *a, const HlslFunction *b)
{
    bool are_same = a->params.count == b->params.count && a->is_const == b->is_const && !a->has_bad_head &&
                    !b->has_bad_head;
    for (uint32_t i = 0; are_same && i < a->params.count; i++) {
        const Declarator *first = &a->params.items[i], *second = &b->params.items[i];
        are_same = first->type->plain == second->type->plain && first->type->form != FORM_ERROR &&
                   !((first->modifiers ^ second->modifiers) & MOD_OUT);
    }
    return are_same;
}

HlslFunction *hlsl_redeclare(Hlsl *h, HlslFunction *earlier, HlslFunction *later, bool has_body)
{
    bool differs = earlier->result.type->plain != later->result.type->plain &&
                   !holds_form(earlier->result.type, FORM_ERROR) &&
                   !holds_form(later->result.type, FORM_ERROR);
    if (differs || (has_body && earlier->routine.is_defined)) {
        error_at(h, later->routine.loc, DIAG_REDEFINITION,
                 differs ? "'%s' differs from an earlier declaration only in its result"
                         : "redefinition of '%s'",
                 later->routine.name);
        note_at(h, earlier->routine.loc, "the earlier declaration is here");
        return later;
    }
    if (!has_body)
        return earlier;
    vec_each (i, &later->params)
        if (!later->params.items[i].initializer)
            later->params.items[i].initializer = earlier->params.items[i].initializer;
    if (!later->result.attributes.count || h->is_fxc)
        later->result.attributes = earlier->result.attributes;
    /* Only the declaration in the struct says `static`. */
    if (later->owner && !earlier->owner) {
        later->routine.params.items++;
        later->routine.params.count--;
        later->routine.params.capacity--;
        later->owner = NULL;
    }
    later->routine.id = earlier->routine.id;
    later->next = earlier->next;
    later->instantiated_at = earlier->instantiated_at;
    *earlier = *later;
    return earlier;
}

HlslSymbol *hlsl_function_symbol(Hlsl *h, Name *name, Loc loc)
{
    HlslSymbol *symbol = hlsl_find_here(h, name);
    return symbol && symbol->kind == NAMES_FUNCTIONS ? symbol : hlsl_declare(h, name, NAMES_FUNCTIONS, loc);
}

HlslFunction *hlsl_declare_function(Hlsl *h, HlslFunction *function)
{
    HlslFunction **last = &hlsl_function_symbol(h, function->result.name, function->routine.loc)->overloads;
    for (; *last; last = &(*last)->next) {
        spend_steps(h->context, function->routine.loc, 4 + function->params.count);
        if (hlsl_have_same_parameters(*last, function))
            return hlsl_redeclare(h, *last, function, at(h, TOKEN_LEFT_BRACE));
    }
    return *last = function;
}

bool hlsl_check_defined_types(Hlsl *h, const HlslFunction *function, Loc loc)
{
    for (uint32_t i = 0; i <= function->params.count; i++) {
        const HlslType *type = i ? function->params.items[i - 1].type : function->result.type;
        if (is_undefined(type)) {
            error_at(h, loc, DIAG_TYPE, "'%s' %s a '%s', which is not yet defined", function->routine.name,
                     i ? "takes" : "returns", hlsl_type_name(h, type));
            return false;
        }
    }
    return true;
}

static void check_body(Hlsl *h, HlslFunction *function)
{
    if (!hlsl_check_defined_types(h, function, function->routine.loc)) {
        function->has_bad_head = true;
        h->token = after_brackets(h->token);
        return;
    }
    HlslFunction *outer = h->function;
    Routine *routine = &function->routine;
    uint32_t mark = hlsl_open_scope(&h->parser), errors = h->context->error_count;
    h->function = function;
    h->routine = routine;
    h->tail = &routine->body;
    h->has_return = false;
    vec_each (i, &function->params) {
        const Declarator *param = &function->params.items[i];
        Expr *expr = hlsl_variable_expr(h, routine->params.items[i + (function->owner != NULL)], param->loc);
        hlsl_declare_value(h, param->name,
                           hlsl_lvalue(h, expr, param->type, param->loc,
                                       param->modifiers & MOD_CONST ? ACCESS_READ_ONLY : ACCESS_WRITABLE),
                           param->loc);
    }
    parse_statements(h);
    if (!h->has_return && function->result.type->form < FORM_VOID && errors == h->context->error_count &&
        !h->has_syntax_error)
        error_at(h, routine->loc, DIAG_RETURN, "'%s' must return a '%s'", routine->name,
                 hlsl_type_name(h, function->result.type));
    if (function->instantiated_at && errors != h->context->error_count)
        diag_note(h->context, function->instantiated_at, "in the instance of '%s' that is called here",
                  routine->name);
    hlsl_close_scope(&h->parser, mark);
    function->is_checked = true;
    h->function = outer;
    h->routine = &outer->routine;
}

void hlsl_parse_body(Hlsl *h, HlslFunction *function)
{
    if (!at(h, TOKEN_LEFT_BRACE)) {
        function->routine.is_defined |= h->is_lost || !at(h, TOKEN_SEMICOLON);
        expect_semicolon(h);
        return;
    }
    function->routine.is_defined = true;
    hlsl_spend_on_instance(h);
    if (!h->scope->record && !function->is_lazy) {
        check_body(h, function);
        return;
    }
    /* A method may use what its struct declares after it. */
    function->waiting_body = h->token;
    h->token = after_brackets(h->token);
    if (!function->is_lazy || function->instantiated_at)
        vec_push(h->arena, &h->waiting, function);
}

void hlsl_parse_function(Hlsl *h, Specifiers *specifiers)
{
    HlslScope *outer = h->scope;
    for (; is_scope_operator(h->token + 1); h->token += 3) {
        const HlslSymbol *symbol = hlsl_find_type(h, h->token->name);
        const Record *record = symbol && symbol->type ? symbol->type->record : NULL;
        if (!record && (!symbol || !symbol->inner))
            error_at(h, h->token->loc, DIAG_UNDECLARED, "there is no namespace or struct '%s'",
                     h->token->name->text);
        else
            h->scope = record ? record->scope : symbol->inner;
    }
    hlsl_parse_body(h, hlsl_declare_function(h, hlsl_parse_function_head(h, specifiers, NULL)));
    h->scope = outer;
}

void hlsl_check_waiting_bodies(Hlsl *h)
{
    vec_each (i, &h->waiting) {
        HlslFunction *function = h->waiting.items[i];
        Detour detour = hlsl_begin_detour(h, function->waiting_body, function->scope);
        check_body(h, function);
        hlsl_end_detour(h, detour);
    }
    h->waiting.count = 0;
}

void hlsl_suggest_functions(Hlsl *h, Suggestion *suggestion)
{
    vec_each (i, &h->functions)
        if (h->functions.items[i]->routine.is_defined && h->functions.items[i]->scope == h->global)
            suggestion_consider(suggestion, h->functions.items[i]->routine.name);
}

static void check_stage_uses(Hlsl *h, const HlslFunction *function)
{
    vec_each (i, &function->stage_uses) {
        const StageUse *use = &function->stage_uses.items[i];
        if (!stage_in(h->stage, use->stages))
            error_at(h, use->loc, DIAG_WRONG_STAGE, "%s is not available in a %s shader", use->what,
                     stage_info[h->stage].description);
    }
}

void hlsl_finish_functions(Hlsl *h, HlslFunction *entry)
{
    const HlslFunction *startup = h->functions.items[0];
    uint8_t *visits = NEW_ARRAY(h->arena, uint8_t, h->unit->routine_count);
    if (!entry) {
        vec_each (i, &h->functions)
            visit_calls(h, visits, &h->functions.items[i]->routine, false, false);
        return;
    }
    vec_each (i, &startup->routine.calls)
        vec_push(h->arena, &entry->routine.calls, startup->routine.calls.items[i]);
    visit_calls(h, visits, &entry->routine, true, true);
    check_stage_uses(h, startup);
    vec_each (i, &h->unit->routines)
        check_stage_uses(h, h->functions.items[h->unit->routines.items[i]->id]);
}
