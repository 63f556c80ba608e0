/* What stands around a declaration: attributes before it; semantics, registers and annotations after it. */
#include "front/hlsl/grammar.h"

/* Only DXC takes any case. */
static void add_word(Hlsl *h, Text *text, const Name *name)
{
    for (const char *c = name->text; *c; c++)
        vec_push(h->arena, text, (char)(*c >= 'A' && *c <= 'Z' && !h->is_fxc ? *c | 0x20 : *c));
}

static void parse_attribute(Hlsl *h, Attributes *attributes)
{
    Attribute attribute = {.loc = h->token->loc};
    Text name = {0};
    for (;; h->token += 2) {
        if (!at(h, TOKEN_NAME)) {
            syntax_error(h, "the name of an attribute");
            return;
        }
        add_word(h, &name, h->token++->name);
        if (!is_scope_operator(h->token))
            break;
        text_add(h->arena, &name, "::");
    }
    attribute.name = text_string(h->arena, &name);
    if (accept(h, TOKEN_LEFT_PAREN)) {
        for (bool goes_on = h->is_fxc || !at(h, TOKEN_RIGHT_PAREN); goes_on;
             goes_on = accept(h, TOKEN_COMMA)) {
            Value *arg = hlsl_parse_assignment(h);
            vec_push(h->arena, &attribute.args, arg);
        }
        expect_closing(h, TOKEN_RIGHT_PAREN);
    }
    if (h->is_fxc && hlsl_find_attribute(attributes, attribute.name))
        error_at(h, attribute.loc, DIAG_ATTRIBUTE, "the attribute '%s' is repeated", attribute.name);
    vec_push(h->arena, attributes, attribute);
}

Attributes hlsl_parse_attributes(Hlsl *h)
{
    Attributes attributes = {0};
    while (accept(h, TOKEN_LEFT_BRACKET)) {
        bool is_double = accept(h, TOKEN_LEFT_BRACKET);
        do
            parse_attribute(h, &attributes);
        while (is_double && accept(h, TOKEN_COMMA));
        expect_closing(h, TOKEN_RIGHT_BRACKET);
        if (is_double)
            expect_closing(h, TOKEN_RIGHT_BRACKET);
    }
    return attributes;
}

const Attribute *hlsl_find_attribute(const Attributes *attributes, const char *name)
{
    vec_each (i, attributes)
        if (strcmp(attributes->items[i].name, name) == 0)
            return &attributes->items[i];
    return NULL;
}

static Value *argument_of(Hlsl *h, const Attribute *attribute, uint32_t index)
{
    if (index < attribute->args.count)
        return attribute->args.items[index];
    if (index == attribute->args.count)
        error_at(h, attribute->loc, DIAG_ATTRIBUTE, "'%s' lacks an argument", attribute->name);
    return NULL;
}

bool hlsl_attribute_number(Hlsl *h, const Attribute *attribute, uint32_t index, uint32_t *number)
{
    Value *arg = argument_of(h, attribute, index);
    int64_t value;
    if (!arg || !hlsl_constant_integer(
                    h, arg, format_string(h->arena, "the argument of '%s'", attribute->name), &value))
        return false;
    if (value < 0 || value > UINT32_MAX) {
        error_at(h, arg->loc, DIAG_ATTRIBUTE, "the argument of '%s' is out of range", attribute->name);
        return false;
    }
    *number = (uint32_t)value;
    return true;
}

const char *hlsl_attribute_text(Hlsl *h, const Attribute *attribute, uint32_t index)
{
    Value *arg = argument_of(h, attribute, index);
    if (arg && arg->type->form == FORM_STRING && arg->expr->value)
        return arg->expr->value->name;
    if (arg && !is_error(arg) && !(arg->expr->flags & EXPR_HAS_ERROR))
        error_at(h, arg->loc, DIAG_ATTRIBUTE, "the argument of '%s' must be a string", attribute->name);
    return NULL;
}

/* They are for an effect's tools, and end with ";>" unless they are empty. */
static void skip_annotations(Hlsl *h)
{
    for (h->token++; !at(h, TOKEN_END) && !(at(h, TOKEN_GREATER) && (h->token[-1].kind == TOKEN_SEMICOLON ||
                                                                     h->token[-1].kind == TOKEN_LESS));)
        h->token++;
    expect(h, TOKEN_GREATER);
}

static bool starts_annotations(const Token *token)
{
    return token->kind == TOKEN_LESS &&
           (token[1].kind == TOKEN_GREATER || (token[1].kind == TOKEN_NAME && token[2].kind == TOKEN_NAME));
}

void hlsl_parse_trailers(Hlsl *h, Declarator *declarator)
{
    while (!h->is_lost) {
        if (starts_annotations(h->token))
            skip_annotations(h);
        else if (!accept(h, TOKEN_COLON))
            return;
        else if (token_is_word(h->token, "register"))
            hlsl_parse_register(h, declarator);
        else if (token_is_word(h->token, "packoffset"))
            hlsl_parse_packoffset(h, declarator);
        else if (at(h, TOKEN_NAME) && h->token[1].kind == TOKEN_LEFT_PAREN)
            h->token = after_brackets(h->token + 1); /* Who may read and write a field of a ray's payload. */
        else if (at(h, TOKEN_NAME))
            declarator->semantic = h->token++;
        else
            syntax_error(h, "a semantic");
    }
}
