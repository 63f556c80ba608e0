/* Tells the kinds of declaration apart, and parses those that only hold or rename others. */
#include "front/hlsl/grammar.h"
#include "front/hlsl/resources.h"

bool hlsl_starts_declaration(Hlsl *h)
{
    const Token *token = h->token;
    Keyword keyword = keyword_of(h, token);
    if (keyword == KW_STRUCT || keyword == KW_UNIFORM || hlsl_starts_modifier(h, token))
        return true;
    if (keyword && keyword != KW_TYPE)
        return false;
    const Token *after = hlsl_after_type(h, token);
    if (after)
        return after->kind != TOKEN_LEFT_PAREN;
    /* Its type is unknown. */
    if (token->kind != TOKEN_NAME)
        return false;
    after =
        token[1].kind == TOKEN_LESS && !hlsl_find(h, token->name) ? hlsl_after_angles(token + 1) : token + 1;
    if (after->kind != TOKEN_NAME || keyword_of(h, after) ||
        (after->flags & TOKEN_STARTS_LINE && hlsl_find(h, after->name)))
        return false;
    for (after++; after->kind == TOKEN_LEFT_BRACKET;)
        after = after_brackets(after);
    return !h->depth || after->kind == TOKEN_EQUAL || after->kind == TOKEN_SEMICOLON ||
           after->kind == TOKEN_COMMA;
}

static void declare_alias(Hlsl *h, const Token *name, const HlslType *type, bool is_const)
{
    const HlslSymbol *earlier = hlsl_find_here(h, name->name);
    if (earlier && earlier->type == type && (type->record || !h->is_fxc))
        return;
    if (is_unsized(type) && h->is_fxc)
        type = hlsl_fail(h, name->loc, DIAG_ARRAY_SIZE, "'%s' needs a size", name->name->text)->type;
    if (type->record && !*type->record->name)
        type->record->name = name->name->text;
    hlsl_declare_type(h, name->name, type, name->loc)->is_const = is_const;
}

static void parse_typedef(Hlsl *h)
{
    h->token++;
    Specifiers specifiers = hlsl_parse_specifiers(h, (Attributes){0});
    hlsl_restrict_modifiers(h, &specifiers.modifiers, MOD_CONST | MOD_PRECISE | MOD_VOLATILE, specifiers.loc,
                            "a typedef");
    do {
        const Token *name = hlsl_expect_name(h, "a name");
        if (name)
            declare_alias(h, name, hlsl_parse_array_suffix(h, specifiers.type),
                          specifiers.modifiers & MOD_CONST);
    } while (!h->is_lost && accept(h, TOKEN_COMMA));
    expect_semicolon(h);
}

static void parse_using(Hlsl *h)
{
    const Token *name = ++h->token;
    if (at(h, TOKEN_NAME) && name[1].kind == TOKEN_EQUAL) {
        h->token += 2;
        declare_alias(h, name, hlsl_parse_type(h), false);
        expect_semicolon(h);
        return;
    }
    bool is_namespace = hlsl_introducer_of(h, name) == INTRODUCES_NAMESPACE;
    h->token += is_namespace;
    Path path = hlsl_parse_path(h, is_namespace);
    if (path.symbol && is_namespace && path.symbol->kind == NAMES_NAMESPACE) {
        vec_push(h->arena, &h->scope->used, path.symbol->inner);
    } else if (path.symbol && !is_namespace && path.symbol->kind != NAMES_FIELD) {
        HlslSymbol original = *path.symbol, *alias = hlsl_declare(h, path.name, original.kind, path.loc);
        alias->value = original.value;
        alias->type = original.type;
        alias->is_const = original.is_const;
        alias->overloads = original.overloads;
        alias->templates = original.templates;
        alias->inner = original.inner;
    } else if (path.type != &hlsl_error_type) {
        hlsl_report_undeclared(h, path.name, path.loc, is_namespace ? "namespace" : "name");
    }
    expect_semicolon(h);
}

static void parse_assertion(Hlsl *h)
{
    Loc loc = h->token++->loc;
    int64_t truth = 1;
    hlsl_require_model(h, 60, loc, "an assertion");
    expect(h, TOKEN_LEFT_PAREN);
    hlsl_constant_integer(h, hlsl_parse_conditional(h), "an assertion", &truth);
    const Token *text = accept(h, TOKEN_COMMA) && at(h, TOKEN_STRING) ? h->token : NULL;
    if (text)
        hlsl_parse_string(h);
    expect_closing(h, TOKEN_RIGHT_PAREN);
    if (!truth)
        error_at(h, loc, DIAG_TYPE, "the assertion fails%s%.*s", text ? ": " : "", text ? text->length : 0,
                 text ? text->text : "");
    expect_semicolon(h);
}

static void parse_braced_globals(Hlsl *h)
{
    if (!expect(h, TOKEN_LEFT_BRACE)) {
        expect_semicolon(h);
        return;
    }
    h->is_lost = false;
    enter_nesting(h);
    hlsl_parse_members(h);
    leave_nesting(h);
    expect(h, TOKEN_RIGHT_BRACE);
}

static void parse_namespace_alias(Hlsl *h)
{
    const Token *name = h->token;
    h->token += 2;
    Path path = hlsl_parse_path(h, true);
    HlslScope *inner = path.symbol && path.symbol->kind == NAMES_NAMESPACE ? path.symbol->inner : NULL;
    if (!inner && path.type != &hlsl_error_type)
        hlsl_report_undeclared(h, path.name, path.loc, "namespace");
    hlsl_declare(h, name->name, inner ? NAMES_NAMESPACE : NAMES_ERROR, name->loc)->inner = inner;
    expect_semicolon(h);
}

static void parse_namespace(Hlsl *h)
{
    HlslScope *outer = h->scope;
    h->token++;
    if (at(h, TOKEN_NAME) && h->token[1].kind == TOKEN_EQUAL) {
        parse_namespace_alias(h);
        return;
    }
    for (const Token *name;
         !at(h, TOKEN_LEFT_BRACE) && (name = hlsl_expect_name(h, "the namespace's name"));) {
        HlslSymbol *symbol = hlsl_find_here(h, name->name);
        if (!symbol || symbol->kind != NAMES_NAMESPACE) {
            symbol = hlsl_declare(h, name->name, NAMES_NAMESPACE, name->loc);
            symbol->inner = hlsl_new_scope(h, NULL);
        }
        h->scope = symbol->inner;
        if (!is_scope_operator(h->token))
            break;
        h->token += 2;
    }
    parse_braced_globals(h);
    h->scope = outer;
}

static void parse_buffer(Hlsl *h, Attributes attributes, bool is_tbuffer)
{
    Specifiers specifiers = {h->token++->loc, &hlsl_void_type, .attributes = attributes};
    Declarator buffer = hlsl_begin_declarator(h, &specifiers, at(h, TOKEN_NAME) ? h->token++ : NULL);
    hlsl_parse_trailers(h, &buffer);
    hlsl_begin_buffer(h, &buffer, is_tbuffer);
    parse_braced_globals(h);
    hlsl_end_buffer(h);
}

/* A technique ends with its braces, and an object of state with a semicolon. */
static void skip_effect_part(Hlsl *h, bool is_technique)
{
    for (int angles = 0;
         !at(h, TOKEN_END) && !at(h, TOKEN_RIGHT_BRACE) && (angles > 0 || !at(h, TOKEN_SEMICOLON));) {
        bool opens = at(h, TOKEN_LEFT_BRACE);
        angles += at(h, TOKEN_LESS) - at(h, TOKEN_GREATER);
        h->token = opens ? after_brackets(h->token) : h->token + 1;
        if (opens && is_technique && !angles)
            return;
    }
    expect_semicolon(h);
}

static bool is_outside_functions(Hlsl *h)
{
    if (!h->depth && (!h->scope->record || hlsl_introducer_of(h, h->token) == INTRODUCES_TEMPLATE))
        return true;
    syntax_error(h, h->depth ? "a statement" : "a member");
    skip_token(h);
    expect_semicolon(h);
    return false;
}

static bool parse_introduced(Hlsl *h, Introducer introducer, Attributes attributes)
{
    if (introducer >= INTRODUCES_TECHNIQUE && (h->depth || hlsl_after_type(h, h->token)))
        return false;
    if (introducer >= INTRODUCES_NAMESPACE && !is_outside_functions(h))
        return true;
    switch (introducer) {
    case INTRODUCES_TYPEDEF: parse_typedef(h); return true;
    case INTRODUCES_USING: parse_using(h); return true;
    case INTRODUCES_ASSERTION: parse_assertion(h); return true;
    case INTRODUCES_NAMESPACE: parse_namespace(h); return true;
    case INTRODUCES_TEMPLATE: hlsl_parse_template(h); return true;
    case INTRODUCES_CBUFFER:
    case INTRODUCES_TBUFFER: parse_buffer(h, attributes, introducer == INTRODUCES_TBUFFER); return true;
    case INTRODUCES_TECHNIQUE:
    case INTRODUCES_STATE: skip_effect_part(h, introducer == INTRODUCES_TECHNIQUE); return true;
    default: return false;
    }
}

/* Whether a struct's definition lacks its semicolon, and what follows is the next declaration. */
static bool starts_afresh(Hlsl *h)
{
    return h->token->flags & TOKEN_STARTS_LINE && (at(h, TOKEN_LEFT_BRACKET) || hlsl_starts_declaration(h));
}

void hlsl_parse_declaration(Hlsl *h, Attributes attributes)
{
    const Token *after_modifiers = h->token;
    while (keyword_of(h, after_modifiers) == KW_FLAG)
        after_modifiers++;
    after_modifiers += h->is_fxc && token_is_word(after_modifiers, "single") &&
                       keyword_of(h, after_modifiers + 1) == KW_UNIFORM;
    Introducer introducer = hlsl_introducer_of(h, after_modifiers);
    if (introducer >= INTRODUCES_CBUFFER && !h->depth)
        h->token = after_modifiers;
    if (h->token == after_modifiers && parse_introduced(h, introducer, attributes))
        return;
    Specifiers specifiers = hlsl_parse_specifiers(h, attributes);
    if (specifiers.declares_record && starts_afresh(h)) {
        error_at(h, token_end(h->token - 1), DIAG_SYNTAX, "expected ';'");
    } else if (specifiers.declares_record && accept(h, TOKEN_SEMICOLON)) {
        if (specifiers.type->form == FORM_STRUCT && !*specifiers.type->record->name)
            error_at(h, specifiers.loc, DIAG_TYPE, "a struct without a name must declare a variable");
    } else if (!h->depth && hlsl_starts_function(h->token)) {
        hlsl_parse_function(h, &specifiers);
    } else {
        if (h->is_fxc && attributes.count && strncmp(attributes.items->name, "vk::", strlen("vk::")) != 0)
            error_at(h, attributes.items->loc, DIAG_ATTRIBUTE, "a variable takes no attribute '%s'",
                     attributes.items->name);
        hlsl_parse_variables(h, &specifiers);
        expect_semicolon(h);
    }
}

void hlsl_parse_members(Hlsl *h)
{
    for (begin_statement(h); !at(h, TOKEN_END) && !at(h, TOKEN_RIGHT_BRACE); begin_statement(h)) {
        const Token *start = h->token;
        if (accept(h, TOKEN_SEMICOLON))
            continue;
        hlsl_parse_declaration(h, hlsl_parse_attributes(h));
        if (h->token == start)
            skip_token(h);
        if (!h->scope->record)
            hlsl_check_waiting_bodies(h);
    }
}
