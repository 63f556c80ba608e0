/* What stands around a declaration: attributes before it; semantics, registers and annotations after it. */
#include "front/hlsl/resources.h"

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

/* False unless all of the text is digits. */
static bool read_digits(const char *text, uint32_t *number)
{
    size_t length = strspn(text, "0123456789");
    *number = 0;
    for (size_t i = 0; i < length; i++)
        *number = *number * 10 + (uint32_t)(text[i] - '0');
    return length && length < 10 && !text[length];
}

static bool is_space(const char *text)
{
    return strncmp(text, "space", strlen("space")) == 0;
}

static uint32_t parse_register_offset(Hlsl *h)
{
    int64_t offset = 0;
    if (!accept(h, TOKEN_LEFT_BRACKET))
        return 0;
    Value *value = hlsl_coerce(h, hlsl_parse_expression(h), hlsl_scalar(h, ELEMENT_INT), "a register");
    if (hlsl_constant_integer(h, value, "a register's offset", &offset) && offset < 0 && !h->is_fxc)
        error_at(h, value->loc, DIAG_REGISTER, "a register's offset cannot be negative");
    expect_closing(h, TOKEN_RIGHT_BRACKET);
    /* DXC reads it and no more. */
    return h->is_fxc ? (uint32_t)offset : 0;
}

static void parse_register_part(Hlsl *h, Register *place, bool is_constant)
{
    const Token *word = h->token;
    if (!accept(h, TOKEN_NAME)) {
        syntax_error(h, "a register");
        return;
    }
    const char *text = word->name->text;
    uint32_t offset = parse_register_offset(h), number;
    bool is_valid = true, is_numbered = read_digits(text + 1, &number);
    if (is_space(text) && !place->has_space) {
        is_valid = place->has_space = read_digits(text + strlen("space"), &place->space);
    } else if (!place->letter && !place->profile && at(h, TOKEN_COMMA) && !is_numbered && text[1]) {
        /* FXC drops the register if its profile has a subscript, and DXC refuses that. */
        bool has_subscript = h->token > word + 1;
        place->profile = text;
        place->is_ignored = has_subscript;
        is_valid = h->is_fxc || !has_subscript;
    } else {
        /* FXC ignores what follows the number, but for a buffer's. */
        is_valid = !place->letter && !place->has_space &&
                   (is_numbered || !text[1] ||
                    (h->is_fxc && (*text == 'b' ? is_constant && h->model >= 40 : number)));
        place->letter = (char)(*text | 0x20);
        place->number = number + offset;
    }
    if (!is_valid)
        error_at(h, word->loc, DIAG_REGISTER, "'%s' is no register; write such as 't0' or 't0, space1'",
                 text);
}

static void parse_register(Hlsl *h, Declarator *declarator)
{
    Register place = {h->token++->loc};
    uint32_t errors = h->context->error_count;
    expect(h, TOKEN_LEFT_PAREN);
    do
        parse_register_part(h, &place, is_numeric(without_arrays(declarator->type)));
    while (accept(h, TOKEN_COMMA));
    expect_closing(h, TOKEN_RIGHT_PAREN);
    if (errors == h->context->error_count && !place.is_ignored)
        vec_push(h->arena, &declarator->registers, place);
}

/* packoffset(c3.y) */
static void parse_packoffset(Hlsl *h, Declarator *declarator)
{
    Loc loc = h->token++->loc;
    expect(h, TOKEN_LEFT_PAREN);
    const Token *row = expect_name(h, "a register such as 'c0'");
    const Token *component = row && accept(h, TOKEN_DOT) ? expect_name(h, "a component") : NULL;
    expect_closing(h, TOKEN_RIGHT_PAREN);
    static const char letters[] = "xyzwrgba";
    const char *letter = component ? strchr(letters, *component->name->text) : letters;
    uint32_t number;
    if (row && ((*row->name->text | 0x20) != 'c' || !read_digits(row->name->text + 1, &number) ||
                number > UINT16_MAX || !letter || (component && component->name->length > 1))) {
        error_at(h, row->loc, DIAG_REGISTER, "'packoffset' takes a place such as 'c3' or 'c3.y'");
    } else if (row && (!hlsl_is_in_buffer(h) || h->scope->record)) {
        error_at(h, loc, DIAG_REGISTER, "'packoffset' is only for the members of a cbuffer");
    } else if (row) {
        declarator->packoffset_loc = loc;
        declarator->packoffset = 16 * number + 4 * ((uint32_t)(letter - letters) % 4);
    }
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
        else if (hlsl_is_word(h->token, "register"))
            parse_register(h, declarator);
        else if (hlsl_is_word(h->token, "packoffset"))
            parse_packoffset(h, declarator);
        else if (at(h, TOKEN_NAME) && h->token[1].kind == TOKEN_LEFT_PAREN)
            h->token = after_brackets(h->token + 1); /* Who may read and write a field of a ray's payload. */
        else if (at(h, TOKEN_NAME))
            declarator->semantic = h->token++;
        else
            syntax_error(h, "a semantic");
    }
}
