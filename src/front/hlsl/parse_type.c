/* Names with their scopes, modifiers, and the grammar of types. */
#include "front/hlsl/grammar.h"

const Token *hlsl_after_angles(const Token *open)
{
    for (int depth = 0;;) {
        TokenKind kind = open->kind;
        if (kind == TOKEN_END || kind == TOKEN_SEMICOLON || kind == TOKEN_LEFT_BRACE ||
            kind == TOKEN_RIGHT_PAREN)
            return open;
        depth += (kind == TOKEN_LESS) - (kind == TOKEN_GREATER) - 2 * (kind == TOKEN_SHIFT_RIGHT);
        open = kind == TOKEN_LEFT_PAREN ? after_brackets(open) : open + 1;
        if (depth <= 0)
            return open;
    }
}

static void close_angles(Hlsl *h)
{
    if (!at(h, TOKEN_SHIFT_RIGHT))
        expect(h, TOKEN_GREATER);
    else if (h->half_used == h->token)
        h->token++;
    else
        h->half_used = h->token;
}

TemplateArgument hlsl_parse_template_argument(Hlsl *h)
{
    const Token *start = h->token, *after = hlsl_after_type(h, start);
    bool is_unknown = at(h, TOKEN_NAME) && !keyword_of(h, start) && !start->name->word &&
                      !hlsl_find(h, start->name) &&
                      (start[1].kind == TOKEN_COMMA || start[1].kind == TOKEN_GREATER);
    if (hlsl_starts_modifier(h, start) || hlsl_introducer_of(h, start) || is_unknown ||
        (after && after->kind != TOKEN_LEFT_PAREN))
        return (TemplateArgument){hlsl_parse_type(h), NULL, start->loc};
    bool was_in_angles = h->is_in_angles;
    h->is_in_angles = true;
    Value *value = hlsl_parse_conditional(h);
    h->is_in_angles = was_in_angles;
    int64_t number;
    if (!hlsl_constant_integer(h, value, "a template's argument", &number))
        return (TemplateArgument){&hlsl_error_type, NULL, start->loc};
    value = hlsl_concrete(h, value);
    return (TemplateArgument){value->type, value->expr->value, start->loc};
}

TemplateArguments hlsl_parse_template_arguments(Hlsl *h)
{
    TemplateArguments arguments = {.is_written = accept(h, TOKEN_LESS)};
    if (!arguments.is_written)
        return arguments;
    enter_nesting(h);
    if (!at(h, TOKEN_GREATER) && !at(h, TOKEN_SHIFT_RIGHT))
        do {
            TemplateArgument argument = hlsl_parse_template_argument(h);
            vec_push(h->arena, &arguments.list, argument);
        } while (accept(h, TOKEN_COMMA));
    close_angles(h);
    leave_nesting(h);
    return arguments;
}

static const HlslType *refuse(Hlsl *h, Loc loc, const char *message)
{
    return hlsl_fail(h, loc, DIAG_TYPE, "%s", message)->type;
}

/* vector<float, 3> and matrix<float, 3, 4> */
static const HlslType *shaped_type(Hlsl *h, Form form, Loc loc)
{
    TemplateArguments arguments = hlsl_parse_template_arguments(h);
    uint32_t sizes[] = {4, 4}, count = arguments.list.count, most = form == FORM_VECTOR ? 2 : 3;
    const HlslType *element = count ? arguments.list.items->type : hlsl_scalar(h, ELEMENT_FLOAT);
    vec_each (i, &arguments.list)
        if (arguments.list.items[i].type->form == FORM_ERROR)
            return &hlsl_error_type;
    if (count > most || (h->is_fxc && arguments.is_written && count < most))
        return refuse(h, loc,
                      form == FORM_VECTOR ? "'vector' takes a type and a size"
                                          : "'matrix' takes a type and two sizes");
    if (element->form != FORM_SCALAR || (count && arguments.list.items->value))
        return refuse(h, arguments.list.items->loc, "the components must be scalars");
    for (uint32_t i = 1; i < count; i++) {
        const Constant *size = arguments.list.items[i].value;
        if (!size || size->bits[0] - 1 > 3)
            return refuse(h, arguments.list.items[i].loc, "the size must be from 1 to 4");
        sizes[i - 1] = (uint32_t)size->bits[0];
    }
    const HlslType *type = form == FORM_VECTOR ? hlsl_numeric(h, form, element->element, 1, sizes[0])
                                               : hlsl_numeric(h, form, element->element, sizes[0], sizes[1]);
    return hlsl_with_layout(h, type, MAJOR_UNSTATED, element->norm);
}

static const HlslType *unsigned_type(Hlsl *h, Loc loc)
{
    const HlslSymbol *alias = at(h, TOKEN_NAME) ? hlsl_find_type(h, h->token->name) : NULL;
    const HlslType *type = alias                                ? alias->type
                           : keyword_of(h, h->token) == KW_TYPE ? hlsl_numeric_named(h, h->token->name, loc)
                                                                : NULL;
    if (!type)
        return h->is_fxc ? refuse(h, loc, "'unsigned' must be followed by 'int'")
                         : hlsl_scalar(h, ELEMENT_UINT);
    h->token++;
    Element element = is_numeric(type) ? type->element : ELEMENT_BOOL;
    if (element == ELEMENT_INT || element == ELEMENT_INT64 || element == ELEMENT_INT16 ||
        element == ELEMENT_MIN16INT)
        return hlsl_with_element(h, type, element + (element < ELEMENT_INT ? 2 : 1));
    return element == ELEMENT_UINT && !h->is_fxc
               ? type
               : refuse(h, loc, "'unsigned' is only for signed integer types");
}

/* FXC has typedefs that take any case, for Direct3D 8. */
static Name *legacy_name(Hlsl *h, Name *name)
{
    static const char names[][8] = {"dword", "float", "vector", "matrix", "string", "texture"};
    for (uint32_t i = 0; h->is_fxc && i < COUNT_OF(names); i++)
        if (hlsl_equals_in_any_case(name->text, names[i]))
            return hlsl_name(h, names[i]);
    return NULL;
}

static bool is_builtin_type(Hlsl *h, Name *name)
{
    return keyword_of(h, &(Token){TOKEN_NAME, .name = name}) == KW_TYPE;
}

/* After its name. NULL if there is no such type. */
static const HlslType *builtin_type(Hlsl *h, Name *name, Loc loc)
{
    bool is_legacy = !is_builtin_type(h, name);
    if (is_legacy && (!(name = legacy_name(h, name)) || !is_builtin_type(h, name)))
        return NULL;
    const HlslType *numeric = hlsl_numeric_named(h, name, loc);
    if (numeric)
        return numeric;
    switch (hlsl_type_word_of(h, name)) {
    case TYPE_WORD_VOID: return &hlsl_void_type;
    case TYPE_WORD_STRING: return &hlsl_string_type;
    case TYPE_WORD_VECTOR:
        return is_legacy ? hlsl_vector(h, ELEMENT_FLOAT, 4) : shaped_type(h, FORM_VECTOR, loc);
    case TYPE_WORD_MATRIX:
        return is_legacy ? hlsl_numeric(h, FORM_MATRIX, ELEMENT_FLOAT, 4, 4)
                         : shaped_type(h, FORM_MATRIX, loc);
    case TYPE_WORD_UNSIGNED: return unsigned_type(h, loc);
    default: break;
    }
    const ObjectRow *row = word_row(h, name, name->word >> WORD_INDEX_BITS);
    TemplateArguments arguments = hlsl_parse_template_arguments(h);
    vec_each (i, &arguments.list)
        if (holds_form(arguments.list.items[i].type, FORM_ERROR))
            return &hlsl_error_type;
    return row->class->make_type(h, row, &arguments, loc);
}

static HlslSymbol *look_up(Hlsl *h, HlslScope *qualifier, Name *name, bool wants_type)
{
    if (!qualifier)
        return wants_type ? hlsl_find_type(h, name) : hlsl_find(h, name);
    HlslSymbol *symbol = hlsl_find_in(h, qualifier, name);
    while (wants_type && symbol && symbol->kind < NAMES_TYPE)
        symbol = symbol->hidden;
    return symbol;
}

static HlslScope *scope_inside(const HlslSymbol *symbol, const HlslType *type)
{
    return type && type->record ? type->record->scope : symbol ? symbol->inner : NULL;
}

/* The name at the token, which for "vk::name" is three tokens further on. */
static Name *joined_name(Hlsl *h, const Token **token)
{
    const Token *first = (*token)++;
    if (!is_scope_operator(*token) || first[3].kind != TOKEN_NAME || !name_is(first->name, "vk") ||
        hlsl_find(h, first->name))
        return first->name;
    const char *text = format_string(h->arena, "vk::%s", first[3].name->text);
    *token += 3;
    return hlsl_name(h, text);
}

static void resolve_name(Hlsl *h, Path *path, bool wants_type)
{
    path->loc = h->token->loc;
    keyword_of(h, h->token);
    path->name = joined_name(h, &h->token);
    path->template = (TemplateArguments){0};
    HlslSymbol *symbol = path->symbol =
        look_up(h, path->qualifier, path->name, wants_type || is_scope_operator(h->token));
    const Record *record = symbol && symbol->type ? symbol->type->record : NULL;
    Template *template = !symbol                                                         ? NULL
                         : record && symbol->scope == record->scope && at(h, TOKEN_LESS) ? record->template
                                                                                         : symbol->templates;
    path->type = symbol || path->qualifier ? NULL : builtin_type(h, path->name, path->loc);
    path->is_const = symbol && symbol->is_const;
    if (template || (!symbol && !path->type && path->name->word >> WORD_INDEX_BITS >= HLSL_INTRINSIC &&
                     !word_row(h, path->name, HLSL_CONSTANT)))
        path->template = hlsl_parse_template_arguments(h);
    if (template && symbol->kind != NAMES_FUNCTIONS)
        path->type = hlsl_instantiate_struct(h, template, &path->template, path->loc);
    else if (symbol && symbol->type)
        path->type = symbol->type;
}

Path hlsl_parse_path(Hlsl *h, bool wants_type)
{
    Path path = {.loc = h->token->loc, .qualifier = is_scope_operator(h->token) ? h->global : NULL};
    h->token += path.qualifier ? 2 : 0;
    for (bool has_failed = false;; h->token += 2) {
        h->token += (token_is_word(h->token, "typename") || token_is_word(h->token, "template")) &&
                    h->token[1].kind == TOKEN_NAME;
        if (!at(h, TOKEN_NAME)) {
            syntax_error(h, wants_type ? "a type" : "a name");
            return (Path){hlsl_name(h, ""), h->token->loc, .type = &hlsl_error_type};
        }
        if (has_failed)
            h->token++;
        else
            resolve_name(h, &path, wants_type);
        if (!is_scope_operator(h->token))
            return path;
        path.qualifier = has_failed ? NULL : scope_inside(path.symbol, path.type);
        if (!path.qualifier && path.type != &hlsl_error_type &&
            !(path.symbol && path.symbol->kind == NAMES_ERROR) &&
            (path.symbol || !hlsl_supply_missing_name(h, path.name)))
            error_at(h, path.loc, DIAG_UNDECLARED, "there is no namespace or struct '%s'", path.name->text);
        has_failed = !path.qualifier;
        path.type = &hlsl_error_type;
    }
}

const Token *hlsl_after_type(Hlsl *h, const Token *token)
{
    HlslScope *qualifier = is_scope_operator(token) ? h->global : NULL;
    bool is_said_to_be = token_is_word(token, "typename");
    for (token += qualifier ? 2 : is_said_to_be; token->kind == TOKEN_NAME; token += 2) {
        bool is_unsigned =
            keyword_of(h, token) == KW_TYPE && hlsl_type_word_of(h, token->name) == TYPE_WORD_UNSIGNED;
        token += is_unsigned && keyword_of(h, token + 1) == KW_TYPE;
        Name *name = joined_name(h, &token);
        const HlslSymbol *symbol =
            look_up(h, qualifier, name, token->kind == TOKEN_NAME || is_scope_operator(token));
        if (symbol ? symbol->kind < NAMES_TYPE || symbol->kind == NAMES_ERROR
                   : qualifier || (!is_builtin_type(h, name) && !legacy_name(h, name)))
            return NULL;
        const HlslType *type = symbol ? symbol->type : NULL;
        bool is_instance = token->kind == TOKEN_LESS;
        token = is_instance ? hlsl_after_angles(token) : token;
        if (!is_scope_operator(token))
            return symbol && symbol->kind == NAMES_NAMESPACE ? NULL : token;
        /* What a template holds is only known once it is instantiated. */
        if (is_instance)
            return is_said_to_be || token[3].kind == TOKEN_NAME ? token + 3 : NULL;
        if (!(qualifier = scope_inside(symbol, type)))
            return NULL;
    }
    return NULL;
}

bool hlsl_starts_modifier(Hlsl *h, const Token *token)
{
    if (keyword_of(h, token) == KW_FLAG)
        return true;
    return token[1].kind == TOKEN_NAME && hlsl_modifier_of(h, token) && !hlsl_find_type(h, token->name);
}

void hlsl_restrict_modifiers(Hlsl *h, uint32_t *modifiers, uint32_t allowed, Loc loc, const char *where)
{
    if (*modifiers & ~allowed)
        error_at(h, loc, DIAG_QUALIFIER, "'%s' cannot be used on %s",
                 hlsl_modifier_name(*modifiers & ~allowed), where);
    *modifiers &= allowed;
}

static void parse_modifiers(Hlsl *h, Specifiers *specifiers)
{
    for (;; h->token++) {
        if (at(h, TOKEN_LEFT_BRACKET) && h->token[1].kind == TOKEN_LEFT_BRACKET && !specifiers->type) {
            Attributes more = hlsl_parse_attributes(h);
            vec_each (i, &more)
                vec_push(h->arena, &specifiers->attributes, more.items[i]);
        }
        if (!hlsl_starts_modifier(h, h->token))
            return;
        uint32_t modifiers = hlsl_modifier_of(h, h->token);
        if (specifiers->modifiers & modifiers && h->is_fxc)
            error_at(h, h->token->loc, DIAG_QUALIFIER, "'%s' is repeated", h->token->name->text);
        specifiers->modifiers |= modifiers;
    }
}

static const HlslType *apply_layout(Hlsl *h, const HlslType *type, uint32_t modifiers, Loc loc)
{
    uint32_t majors = modifiers & (MOD_ROW_MAJOR | MOD_COLUMN_MAJOR),
             norms = modifiers & (MOD_UNORM | MOD_SNORM);
    Major major = !majors ? MAJOR_UNSTATED : majors == MOD_ROW_MAJOR ? MAJOR_ROW : MAJOR_COLUMN;
    if (type->form == FORM_ERROR || !(majors | norms))
        return type;
    if (majors && type->form != FORM_MATRIX)
        error_at(h, loc, DIAG_QUALIFIER, "'%s' is only for matrices", hlsl_modifier_name(majors));
    else if (majors & (majors - 1) || (major && type->major && type->major != major))
        error_at(h, loc, DIAG_QUALIFIER, "a matrix cannot be both 'row_major' and 'column_major'");
    else if (norms && (norms & (norms - 1) || !is_numeric(type) || !is_floating(type->element)))
        error_at(h, loc, DIAG_QUALIFIER, "only a floating-point type takes 'unorm' or 'snorm', and only one");
    else
        return hlsl_with_layout(h, type, major,
                                !norms               ? NORM_NONE
                                : norms == MOD_UNORM ? NORM_UNSIGNED
                                                     : NORM_SIGNED);
    return type;
}

static const HlslType *parse_named_type(Hlsl *h, Specifiers *specifiers)
{
    Keyword keyword = keyword_of(h, h->token);
    if (keyword && keyword != KW_TYPE) {
        syntax_error(h, "a type");
        return &hlsl_error_type;
    }
    Path path = hlsl_parse_path(h, true);
    specifiers->modifiers |= path.is_const ? MOD_CONST : 0;
    if (path.type)
        return path.type;
    if (path.qualifier && path.qualifier->record && h->lacks_member_type)
        *h->lacks_member_type = true;
    else if (!path.qualifier && !path.symbol && !hlsl_find(h, path.name))
        hlsl_report_undeclared(h, path.name, path.loc, "type");
    else if (!path.symbol || path.symbol->kind != NAMES_ERROR)
        error_at(h, path.loc, DIAG_TYPE, "'%s' is not a type", path.name->text);
    h->token = at(h, TOKEN_LESS) ? hlsl_after_angles(h->token) : h->token;
    return &hlsl_error_type;
}

Specifiers hlsl_parse_specifiers(Hlsl *h, Attributes attributes)
{
    Specifiers specifiers = {h->token->loc, .attributes = attributes};
    parse_modifiers(h, &specifiers);
    Introducer introducer = hlsl_introducer_of(h, h->token);
    specifiers.type = introducer == INTRODUCES_STRUCT || introducer == INTRODUCES_INTERFACE
                          ? hlsl_parse_struct(h, &specifiers.declares_record)
                      : introducer == INTRODUCES_ENUM ? hlsl_parse_enum(h, &specifiers.declares_record)
                                                      : parse_named_type(h, &specifiers);
    if (!specifiers.declares_record || !(h->token->flags & TOKEN_STARTS_LINE))
        parse_modifiers(h, &specifiers);
    specifiers.type = apply_layout(h, specifiers.type, specifiers.modifiers, specifiers.loc);
    specifiers.modifiers &= ~(uint32_t)MOD_OF_TYPES;
    return specifiers;
}

const HlslType *hlsl_parse_type(Hlsl *h)
{
    Specifiers specifiers = hlsl_parse_specifiers(h, (Attributes){0});
    hlsl_restrict_modifiers(h, &specifiers.modifiers,
                            MOD_CONST | MOD_VOLATILE | MOD_PRECISE | MOD_GLOBALLYCOHERENT, specifiers.loc,
                            "this type");
    return hlsl_parse_array_suffix(h, specifiers.type);
}

const HlslType *hlsl_parse_array_suffix(Hlsl *h, const HlslType *element)
{
    Loc loc = h->token->loc;
    if (starts_attribute(h->token) || !accept(h, TOKEN_LEFT_BRACKET))
        return element;
    int64_t length = 0;
    bool is_open = at(h, TOKEN_RIGHT_BRACKET), was_in_angles = h->is_in_angles;
    h->is_in_angles = false;
    Value *size = is_open ? NULL : hlsl_parse_expression(h);
    h->is_in_angles = was_in_angles;
    bool is_known = is_open || hlsl_constant_integer(h, size, "an array's size", &length);
    expect_closing(h, TOKEN_RIGHT_BRACKET);
    enter_nesting(h);
    element = hlsl_parse_array_suffix(h, element);
    leave_nesting(h);
    if (!is_known || element->form == FORM_ERROR)
        return &hlsl_error_type;
    if (!is_open && length <= 0)
        return hlsl_fail(h, size->loc, DIAG_ARRAY_SIZE, "an array's size must be positive")->type;
    if (element->form == FORM_VOID || (is_unsized(element)) ||
        (element->record && !element->record->is_complete))
        return hlsl_fail(h, loc, DIAG_ARRAY_SIZE, "there are no arrays of '%s', which has no size",
                         hlsl_type_name(h, element))
            ->type;
    if (length > MOST_SCALARS || length * element->core->scalar_count > MOST_SCALARS ||
        element->core->depth >= h->context->limits.nesting)
        return hlsl_fail(h, loc, DIAG_LIMIT, "this array is too large")->type;
    return hlsl_array(h, element, (uint32_t)length);
}
