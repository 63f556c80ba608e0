/* The declarations of templates. Their tokens are only noted here, for templates.c to parse. */
#include "front/hlsl/templates.h"

static bool ends_item(const Token *token)
{
    TokenKind kind = token->kind;
    return kind == TOKEN_COMMA || kind == TOKEN_GREATER || kind == TOKEN_SHIFT_RIGHT ||
           kind == TOKEN_RIGHT_PAREN || kind == TOKEN_SEMICOLON || kind == TOKEN_END;
}

/* The comma or bracket after an item of a list. A '>>' that closes the item's own list closes that too. */
const Token *hlsl_end_of_item(const Token *token)
{
    while (!ends_item(token)) {
        bool is_bracket = token->kind == TOKEN_LEFT_PAREN || token->kind == TOKEN_LEFT_BRACKET ||
                          token->kind == TOKEN_LEFT_BRACE;
        int depth = token->kind == TOKEN_LESS;
        for (token = is_bracket ? after_brackets(token) : token + 1;
             depth && token->kind != TOKEN_SEMICOLON && token->kind != TOKEN_END; token++) {
            if (token->kind == TOKEN_SHIFT_RIGHT && depth == 1)
                return token;
            depth += (token->kind == TOKEN_LESS) - (token->kind == TOKEN_GREATER) -
                     2 * (token->kind == TOKEN_SHIFT_RIGHT);
        }
    }
    return token;
}

static void parse_parameters(Hlsl *h, Template *template)
{
    expect(h, TOKEN_LESS);
    for (bool goes_on = !at(h, TOKEN_GREATER); goes_on && !h->is_lost; goes_on = accept(h, TOKEN_COMMA)) {
        const Token *start = h->token, *end = hlsl_end_of_item(start), *equals = start;
        while (equals < end && equals->kind != TOKEN_EQUAL)
            equals++;
        bool is_type =
            (token_is_word(start, "typename") || token_is_word(start, "class")) && equals <= start + 2;
        if (equals == start) {
            syntax_error(h, "a template's parameter");
            return;
        }
        Name *name = equals > start + 1 && equals[-1].kind == TOKEN_NAME ? equals[-1].name : hlsl_name(h, "");
        vec_push(h->arena, &template->params,
                 (TemplateParameter){name, is_type ? NULL : start, equals < end ? equals + 1 : NULL});
        h->token = end;
    }
    if (!accept(h, TOKEN_SHIFT_RIGHT))
        expect(h, TOKEN_GREATER);
}

/* To after its braces or its semicolon. Gives whether it has braces. */
static bool skip_definition(Hlsl *h)
{
    while (!at(h, TOKEN_LEFT_BRACE) && !at(h, TOKEN_SEMICOLON) && !at(h, TOKEN_END))
        h->token = at(h, TOKEN_LEFT_PAREN) ? after_brackets(h->token) : h->token + 1;
    bool has_body = at(h, TOKEN_LEFT_BRACE);
    h->token = has_body ? after_brackets(h->token) : h->token;
    return has_body;
}

/* `template <typename T> T Box<T>::get()`, where `open` is the '<' after `Box`, or NULL. */
static void parse_outer_method(Hlsl *h, Template *method, const Token *open)
{
    const HlslSymbol *symbol = open && open[-1].kind == TOKEN_NAME ? hlsl_find_type(h, open[-1].name) : NULL;
    Template *owner = symbol && symbol->kind == NAMES_STRUCT_TEMPLATE ? symbol->templates : NULL;
    uint32_t count = method->params.count;
    bool fits = owner && owner->is_defined && !owner->is_alias && owner->params.count == count &&
                open + 2 * (size_t)count + 3 == h->token && !is_scope_operator(h->token + 1) &&
                !token_is_word(method->start, "template");
    for (size_t i = 0; fits && i < count; i++)
        fits = open[1 + 2 * i].kind == TOKEN_NAME && open[1 + 2 * i].name == method->params.items[i].name;
    method->method_name = h->token;
    skip_definition(h);
    if (!fits) {
        error_at(h, method->loc, DIAG_UNSUPPORTED,
                 "a member template, or a specialization's method, must be defined inside its struct");
        return;
    }
    method->name = owner->name;
    hlsl_add_outer_method(h, owner, method);
}

/* Past a parameter's name and its default, which two declarations need not agree on. */
static const Token *next_in_signature(Hlsl *h, const Token *token)
{
    bool ends_type = token->kind == TOKEN_NAME
                         ? !hlsl_modifier_of(h, token)
                         : token->kind == TOKEN_GREATER || token->kind == TOKEN_SHIFT_RIGHT;
    token++;
    token += ends_type && token->kind == TOKEN_NAME &&
             (ends_item(token + 1) || token[1].kind == TOKEN_EQUAL || token[1].kind == TOKEN_LEFT_BRACKET);
    return token->kind == TOKEN_EQUAL ? hlsl_end_of_item(token) : token;
}

/* The place of the template's parameter that it names, or their number. */
static uint32_t parameter_index(const Template *template, const Token *token)
{
    uint32_t i = 0;
    while (i < template->params.count && template->params.items[i].name != token->name)
        i++;
    return i;
}

/* Whether two function templates spell their parameters' types alike. */
static bool are_alike(Hlsl *h, const Template *a, const Template *b)
{
    const Token *end = after_brackets(a->pattern);
    spend_steps(h->context, b->loc, (uint64_t)(end - a->pattern) * (a->params.count + 1));
    bool are_same = a->params.count == b->params.count;
    for (const Token *x = a->pattern, *y = b->pattern; are_same && x < end && x->kind != TOKEN_END;
         x = next_in_signature(h, x), y = next_in_signature(h, y)) {
        if (x->kind != y->kind)
            return false;
        if (x->kind == TOKEN_NAME)
            are_same = parameter_index(a, x) == parameter_index(b, y) &&
                       (parameter_index(a, x) < a->params.count || x->name == y->name);
        else if (x->kind == TOKEN_NUMBER)
            are_same = token_integer(x, true).value == token_integer(y, true).value;
    }
    return are_same;
}

static void parse_function_template(Hlsl *h, Template *template)
{
    const Token *open = NULL;
    template->start = h->token;
    while (!hlsl_starts_function(h->token) && !at(h, TOKEN_SEMICOLON) && !at(h, TOKEN_LEFT_BRACE) &&
           !at(h, TOKEN_END)) {
        open = at(h, TOKEN_LESS) ? h->token : open;
        h->token = at(h, TOKEN_LEFT_BRACKET) ? after_brackets(h->token)
                   : at(h, TOKEN_LESS)       ? hlsl_after_angles(h->token)
                                             : h->token + 1;
    }
    template->loc = h->token->loc;
    if (is_scope_operator(h->token + 1) || h->token[-1].kind == TOKEN_COLON) {
        parse_outer_method(h, template, open);
        return;
    }
    if (!(template->name = hlsl_parse_function_name(h))) {
        expect_semicolon(h);
        return;
    }
    template->pattern = h->token;
    template->is_defined = skip_definition(h);
    Template **last = &hlsl_function_symbol(h, template->name, template->loc)->templates;
    while (*last && (((*last)->is_defined && template->is_defined) || !are_alike(h, *last, template)))
        last = &(*last)->next;
    if (!*last)
        *last = template;
    else if (template->is_defined)
        hlsl_add_definition(h, *last, template);
}

static void parse_struct_template(Hlsl *h, Template *template)
{
    template->is_alias = hlsl_introducer_of(h, h->token++) == INTRODUCES_USING;
    const Token *name = hlsl_expect_name(h, "the template's name");
    template->pattern = at(h, TOKEN_LESS) ? h->token : NULL;
    h->token = template->pattern ? hlsl_after_angles(h->token) : h->token;
    if (template->is_alias)
        expect(h, TOKEN_EQUAL);
    template->start = h->token;
    template->is_defined = skip_definition(h);
    expect_semicolon(h);
    if (!name)
        return;
    template->name = name->name;
    template->loc = name->loc;
    HlslSymbol *symbol = template->pattern ? hlsl_find_type(h, name->name) : hlsl_find_here(h, name->name);
    Template *primary = symbol && symbol->kind == NAMES_STRUCT_TEMPLATE ? symbol->templates : NULL;
    if (template->pattern && !primary) {
        error_at(h, name->loc, DIAG_TEMPLATE, "there is no template '%s' to specialize", name->name->text);
    } else if (template->pattern) {
        template->next = primary->next;
        primary->next = template;
    } else if (primary && !primary->is_defined) {
        template->next = primary->next;
        *primary = *template;
    } else {
        hlsl_declare(h, name->name, NAMES_STRUCT_TEMPLATE, name->loc)->templates = template;
    }
}

void hlsl_parse_template(Hlsl *h)
{
    Template *template = NEW(h->arena, Template);
    template->scope = h->scope;
    if (h->year < 2021)
        error_at(h, h->token->loc, DIAG_UNAVAILABLE, "templates need HLSL 2021");
    h->token++;
    parse_parameters(h, template);
    Introducer introducer = hlsl_introducer_of(h, h->token);
    if (h->is_lost)
        expect_semicolon(h);
    else if (introducer == INTRODUCES_STRUCT || introducer == INTRODUCES_USING)
        parse_struct_template(h, template);
    else if (template->params.count)
        parse_function_template(h, template);
    else
        hlsl_specialize_function(h);
}
