/* Templates. A template is its tokens: each instance parses them again, in a scope that holds its arguments,
 * and arguments are deduced by matching types against the tokens that spell a parameter's type. */
#include "front/hlsl/templates.h"

enum { MOST_INSTANCES = 10000 };

static bool are_same(const TemplateArguments *a, const TemplateArguments *b)
{
    bool are_equal = a->list.count == b->list.count;
    for (uint32_t i = 0; are_equal && i < a->list.count; i++) {
        const TemplateArgument *first = &a->list.items[i], *second = &b->list.items[i];
        are_equal = first->value && second->value
                        ? first->value->bits[0] == second->value->bits[0]
                        : first->value == second->value && first->type->plain == second->type->plain;
    }
    return are_equal;
}

static Instance *find_instance(Hlsl *h, const Template *template, const TemplateArguments *arguments)
{
    spend_steps(h->context, template->loc, (uint64_t) template->instances.count * arguments->list.count);
    vec_each (i, &template->instances)
        if (are_same(&template->instances.items[i].arguments, arguments))
            return &template->instances.items[i];
    return NULL;
}

static void add_instance(Hlsl *h, Template *template, Instance instance)
{
    if (++h->instance_count > MOST_INSTANCES)
        diag_fatal(h->context, template->loc, DIAG_LIMIT, "templates have more than %d instances",
                   MOST_INSTANCES);
    vec_push(h->arena, &template->instances, instance);
}

void hlsl_spend_on_instance(Hlsl *h)
{
    enum { STEPS_PER_TOKEN = 8 };
    if (h->scope->is_instance && at(h, TOKEN_LEFT_BRACE))
        spend_steps(h->context, h->token->loc,
                    (uint64_t)(after_brackets(h->token) - h->token) * STEPS_PER_TOKEN);
}

/* Gives what is wrong with the argument, or NULL. */
static const char *bind_one(Hlsl *h, const TemplateParameter *param, TemplateArgument *argument)
{
    if (!argument->type && param->fallback) {
        h->token = param->fallback;
        h->half_used = NULL;
        *argument = hlsl_parse_template_argument(h);
    }
    if (!argument->type || argument->type->form == FORM_ERROR)
        return argument->type ? "" : "is missing";
    if (!param->type != !argument->value)
        return param->type ? "must be a value" : "must be a type";
    if (!param->type) {
        hlsl_declare_type(h, param->name, argument->type, argument->loc);
        return NULL;
    }
    h->token = param->type;
    Value *value =
        hlsl_cast(h, hlsl_value(h, expr_value(h->arena, argument->value, argument->loc), argument->type),
                  hlsl_parse_type(h), argument->loc);
    if (value->type->form != FORM_SCALAR || !value->expr->value)
        return is_error(value) ? "" : "must be an integer";
    *argument = (TemplateArgument){value->type, value->expr->value, argument->loc};
    hlsl_declare_value(h, param->name, value, argument->loc);
    return NULL;
}

/* In a detour. Completes the arguments, whose type is NULL where they are missing, and enters their scope. A
 * problem is reported at `loc` unless that is 0. */
static bool bind(Hlsl *h, const Template *template, TemplateArguments *arguments, Loc loc)
{
    enum { STEPS_PER_ARGUMENT = 64 };
    spend_steps(h->context, template->loc, ((uint64_t) template->params.count + 1) * STEPS_PER_ARGUMENT);
    h->scope = hlsl_new_scope(h, NULL);
    h->scope->is_instance = true;
    vec_each (i, &template->params) {
        const char *problem = bind_one(h, &template->params.items[i], &arguments->list.items[i]);
        if (problem && *problem && loc) {
            error_at(h, loc, DIAG_TEMPLATE, "the argument '%s' of '%s' %s",
                     template->params.items[i].name->text, template->name->text, problem);
            note_at(h, template->loc, "the template is declared here");
        }
        if (problem)
            return false;
    }
    return true;
}

/* One for each parameter. */
static TemplateArguments padded(Hlsl *h, const Template *template, const TemplateArguments *given)
{
    TemplateArguments arguments = {0};
    vec_each (i, &template->params)
        vec_push(h->arena, &arguments.list,
                 given && i < given->list.count ? given->list.items[i] : (TemplateArgument){0});
    return arguments;
}

static TemplateArgument number_argument(Hlsl *h, uint32_t number, Loc loc)
{
    return (TemplateArgument){hlsl_scalar(h, ELEMENT_INT), hlsl_index(h, number, loc)->value, loc};
}

/* What would stand between the angle brackets of its name. */
static TemplateArguments arguments_of(Hlsl *h, const HlslType *type, Loc loc)
{
    TemplateArguments arguments = {0};
    if (type->record || (!is_numeric(type) && !type->part))
        return type->record ? type->record->arguments : arguments;
    vec_push(h->arena, &arguments.list,
             (TemplateArgument){is_numeric(type) ? hlsl_scalar(h, type->element) : type->part, NULL, loc});
    if (type->form == FORM_MATRIX)
        vec_push(h->arena, &arguments.list, number_argument(h, type->rows, loc));
    vec_push(h->arena, &arguments.list,
             number_argument(h, is_numeric(type) ? type->columns : type->length, loc));
    return arguments;
}

/* Whether a function's parameter takes any type at all. */
static bool is_bare(Hlsl *h, const Template *template, const Token *token)
{
    while (hlsl_starts_modifier(h, token))
        token++;
    vec_each (i, &template->params)
        if (token->kind == TOKEN_NAME && template->params.items[i].name == token->name)
            return token[1 + (token[1].kind == TOKEN_NAME)].kind != TOKEN_LEFT_BRACKET;
    return false;
}

uint32_t hlsl_generality(Hlsl *h, const Template *template)
{
    enum { BARE_WEIGHT = 8 };
    uint32_t generality = MIN(template->params.count, BARE_WEIGHT - 1);
    for (const Token *open = template->pattern; open->kind == TOKEN_LEFT_PAREN || open->kind == TOKEN_COMMA;
         open = hlsl_end_of_item(open + 1))
        generality += is_bare(h, template, open + 1) ? BARE_WEIGHT : 0;
    return MIN(generality, GENERALITY_COUNT - 1);
}

static void deduce_list(Hlsl *h, const Template *template, const Token *open, const TemplateArguments *actual,
                        TemplateArguments *deduced);

/* Fills the parameters that the tokens name and that have no argument yet. Whether all else fits is found
 * later. */
static void deduce(Hlsl *h, const Template *template, const Token *token, TemplateArgument actual,
                   TemplateArguments *deduced)
{
    while (token->kind == TOKEN_LEFT_BRACKET || hlsl_starts_modifier(h, token))
        token = token->kind == TOKEN_LEFT_BRACKET ? after_brackets(token) : token + 1;
    while (token->kind == TOKEN_NAME && is_scope_operator(token + 1))
        token += 3;
    if (token->kind != TOKEN_NAME)
        return;
    const Token *sizes = token[1].kind == TOKEN_LESS ? hlsl_after_angles(token + 1) : token + 1;
    enter_nesting(h);
    for (sizes += sizes->kind == TOKEN_NAME;
         sizes->kind == TOKEN_LEFT_BRACKET && actual.type->form == FORM_ARRAY;
         sizes = after_brackets(sizes)) {
        if (sizes[2].kind == TOKEN_RIGHT_BRACKET)
            deduce(h, template, sizes + 1, number_argument(h, actual.type->length, actual.loc), deduced);
        actual.type = actual.type->part;
    }
    bool has_other_shape = token_is_word(token, "vector")
                               ? actual.type->form != FORM_VECTOR
                               : token_is_word(token, "matrix") && actual.type->form != FORM_MATRIX;
    if (token[1].kind == TOKEN_LESS && !has_other_shape) {
        TemplateArguments inner = arguments_of(h, actual.type, actual.loc);
        deduce_list(h, template, token + 1, &inner, deduced);
    }
    leave_nesting(h);
    vec_each (i, &template->params)
        if (template->params.items[i].name == token->name && !deduced->list.items[i].type &&
            !binary_precedence[token[1].kind] !=
                (token[1].kind == TOKEN_GREATER || token[1].kind == TOKEN_SHIFT_RIGHT))
            deduced->list.items[i] = actual;
}

static void deduce_list(Hlsl *h, const Template *template, const Token *open, const TemplateArguments *actual,
                        TemplateArguments *deduced)
{
    for (uint32_t i = 0; i < actual->list.count && (!i || open->kind == TOKEN_COMMA); i++) {
        if (actual->list.items[i].type)
            deduce(h, template, open + 1, actual->list.items[i], deduced);
        open = hlsl_end_of_item(open + 1);
    }
}

/* In a detour. Whether the specialization is for these arguments; if so the scope is that of its own. */
static bool enter_specialization(Hlsl *h, const Template *primary, const Template *special,
                                 const TemplateArguments *arguments)
{
    TemplateArguments deduced = padded(h, special, NULL);
    deduce_list(h, special, special->pattern, arguments, &deduced);
    h->scope = special->scope;
    if (!bind(h, special, &deduced, 0))
        return false;
    HlslScope *own = h->scope;
    h->token = special->pattern;
    TemplateArguments written = hlsl_parse_template_arguments(h), pattern = padded(h, primary, &written);
    h->scope = primary->scope;
    bool matches = bind(h, primary, &pattern, 0) && are_same(&pattern, arguments);
    h->scope = own;
    return matches;
}

static const char *instance_name(Hlsl *h, const Template *template, const TemplateArguments *arguments)
{
    enum { LONGEST = 200 };
    Text text = {0};
    text_add(h->arena, &text, template->name->text);
    vec_each (i, &arguments->list) {
        const TemplateArgument *argument = &arguments->list.items[i];
        text_add(h->arena, &text, i ? ", " : "<");
        if (argument->value)
            text_printf(h->arena, &text, "%lld", (long long)argument->value->bits[0]);
        else
            text_printf(h->arena, &text, "%.*s", LONGEST, hlsl_type_name(h, argument->type));
    }
    text_add(h->arena, &text, ">");
    return text_string(h->arena, &text);
}

static void define_method(Hlsl *h, const Template *method, Record *record)
{
    Detour detour = hlsl_begin_detour(h, method->start, record->scope);
    TemplateArguments arguments = padded(h, method, &record->arguments);
    if (bind(h, method, &arguments, method->loc)) {
        h->token = method->start;
        h->scope->record = record;
        Specifiers specifiers = hlsl_parse_specifiers(h, hlsl_parse_attributes(h));
        h->token = method->method_name;
        HlslFunction *function = hlsl_parse_function_head(h, &specifiers, NULL);
        h->scope = record->scope;
        hlsl_parse_body(h, hlsl_declare_function(h, function));
    }
    hlsl_end_detour(h, detour);
}

void hlsl_add_outer_method(Hlsl *h, Template *template, const Template *method)
{
    vec_push(h->arena, &template->methods, method);
    for (uint32_t i = 0, count = template->instances.count; i < count; i++) {
        Record *record = template->instances.items[i].type->record;
        bool is_specialized = record->loc != template->loc;
        if (!is_specialized)
            define_method(h, method, record);
    }
}

/* Of the specializations that fit, the one with the fewest parameters wins. */
static const HlslType *make_struct(Hlsl *h, Template *template, const TemplateArguments *arguments, Loc loc)
{
    const Template *chosen = template;
    HlslScope *scope = h->scope;
    for (const Template *special = template->next; special; special = special->next) {
        if ((chosen == template || special->params.count < chosen->params.count) &&
            enter_specialization(h, template, special, arguments)) {
            chosen = special;
            scope = h->scope;
        }
    }
    h->scope = scope;
    h->token = chosen->start;
    if (chosen->is_alias)
        return hlsl_parse_type(h);
    if (!chosen->is_defined)
        return hlsl_fail(h, loc, DIAG_TEMPLATE, "'%s' is declared but not defined",
                         instance_name(h, template, arguments))
            ->type;
    Record *record = hlsl_new_record(h, template->name->text, chosen->loc);
    record->name = instance_name(h, template, arguments);
    record->template = template;
    record->arguments = *arguments;
    add_instance(h, template, (Instance){*arguments, record->type});
    uint32_t errors = h->context->error_count;
    hlsl_parse_record_body(h, record, template->name);
    vec_each (i, &chosen->methods)
        define_method(h, chosen->methods.items[i], record);
    if (errors != h->context->error_count)
        diag_note(h->context, loc, "in '%s', which is first used here", record->name);
    return record->type;
}

const HlslType *hlsl_instantiate_struct(Hlsl *h, Template *template, const TemplateArguments *given, Loc loc)
{
    if (given->list.count > template->params.count)
        return hlsl_fail(h, loc, DIAG_TEMPLATE, "'%s' takes at most %u arguments", template->name->text,
                         template->params.count)
            ->type;
    TemplateArguments arguments = padded(h, template, given);
    const HlslType *type = &hlsl_error_type;
    if (h->is_lost)
        return type;
    Detour detour = hlsl_begin_detour(h, template->start, template->scope);
    h->lacks_member_type = template->is_alias ? detour.lacks_member_type : NULL;
    if (bind(h, template, &arguments, loc)) {
        const Instance *instance = find_instance(h, template, &arguments);
        type = instance ? instance->type : make_struct(h, template, &arguments, loc);
    }
    hlsl_end_detour(h, detour);
    return type;
}

static HlslFunction *parse_head(Hlsl *h, const Template *template)
{
    h->token = template->start;
    h->scope->record = template->scope->record;
    Specifiers specifiers = hlsl_parse_specifiers(h, hlsl_parse_attributes(h));
    return hlsl_parse_function_head(h, &specifiers, NULL);
}

/* A specialization has a body of its own. */
static void define_instance(Hlsl *h, const Template *definition, Instance instance)
{
    if (!definition || !instance.function || !instance.function->is_lazy)
        return;
    Detour detour = hlsl_begin_detour(h, definition->start, definition->scope);
    if (bind(h, definition, &instance.arguments, definition->loc)) {
        HlslFunction *function = parse_head(h, definition);
        if (hlsl_have_same_parameters(instance.function, function))
            hlsl_parse_body(h, hlsl_redeclare(h, instance.function, function, true));
    }
    hlsl_end_detour(h, detour);
}

void hlsl_add_definition(Hlsl *h, Template *declared, const Template *definition)
{
    declared->is_defined = true;
    declared->definition = definition;
    vec_each (i, &declared->params)
        if (!declared->params.items[i].fallback)
            declared->params.items[i].fallback = definition->params.items[i].fallback;
    for (uint32_t i = 0, count = declared->instances.count; i < count; i++)
        define_instance(h, definition, declared->instances.items[i]);
}

static HlslFunction *make_function(Hlsl *h, Template *template, const TemplateArguments *arguments)
{
    HlslFunction *function = parse_head(h, template);
    if (*h->lacks_member_type)
        function = NULL;
    else
        hlsl_parse_body(h, function);
    add_instance(h, template, (Instance){*arguments, NULL, function});
    define_instance(h, template->definition, vec_last(&template->instances));
    return function;
}

/* Literals only decide what no other argument does. */
static bool deduce_from_call(Hlsl *h, const Template *template, const Call *call,
                             TemplateArguments *arguments)
{
    *arguments = padded(h, template, &call->template);
    for (int takes_literals = 0; takes_literals < 2; takes_literals++) {
        TemplateArguments actual = {0};
        for (uint32_t i = 0; i < call->count; i++) {
            const HlslType *type = call->args[i]->type, *concrete = hlsl_concrete(h, call->args[i])->type;
            vec_push(h->arena, &actual.list,
                     (TemplateArgument){takes_literals || type == concrete ? concrete->plain : NULL, NULL,
                                        call->loc});
        }
        deduce_list(h, template, template->pattern, &actual, arguments);
    }
    return call->template.list.count <= template->params.count;
}

HlslFunction *hlsl_instantiate_function(Hlsl *h, Template *template, const Call *call)
{
    TemplateArguments arguments;
    HlslFunction *function = NULL;
    bool lacks_member_type = false;
    Detour detour = hlsl_begin_detour(h, template->start, template->scope);
    h->lacks_member_type = &lacks_member_type;
    if (deduce_from_call(h, template, call, &arguments) && bind(h, template, &arguments, 0)) {
        const Instance *instance = find_instance(h, template, &arguments);
        function = instance ? instance->function : make_function(h, template, &arguments);
    }
    hlsl_end_detour(h, detour);
    return function;
}

/* `template<> float f<float>(float x) { ... }` */
void hlsl_specialize_function(Hlsl *h)
{
    Specifiers specifiers = hlsl_parse_specifiers(h, hlsl_parse_attributes(h));
    Call call = {0};
    HlslFunction *function = hlsl_parse_function_head(h, &specifiers, &call.template);
    const HlslSymbol *symbol = hlsl_find_here(h, function->result.name);
    call.count = function->params.count;
    Value **args = NEW_ARRAY(h->arena, Value *, call.count);
    call.args = args;
    vec_each (i, &function->params)
        args[i] = hlsl_error(h, function->params.items[i].type, function->routine.loc);
    bool is_placed = false;
    for (Template *template = symbol && symbol->kind == NAMES_FUNCTIONS ? symbol->templates : NULL;
         template && !is_placed; template = template->next) {
        TemplateArguments arguments;
        Detour detour = hlsl_begin_detour(h, template->start, template->scope);
        is_placed = deduce_from_call(h, template, &call, &arguments) && bind(h, template, &arguments, 0) &&
                    !find_instance(h, template, &arguments);
        if (is_placed)
            add_instance(h, template, (Instance){arguments, NULL, function});
        hlsl_end_detour(h, detour);
    }
    if (!is_placed && !hlsl_has_error_argument(&call))
        error_at(h, function->routine.loc, DIAG_TEMPLATE,
                 "this specializes no template '%s', or one that is already in use", function->routine.name);
    hlsl_parse_body(h, function);
}
