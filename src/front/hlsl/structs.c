/* Structs, classes and enums. */
#include "front/hlsl/grammar.h"

Record *hlsl_new_record(Hlsl *h, const char *name, Loc loc)
{
    Record *record = NEW(h->arena, Record);
    HlslType *type = NEW(h->arena, HlslType);
    *record = (Record){name, loc, hlsl_new_scope(h, record), .type = type};
    *type = (HlslType){FORM_STRUCT, .forms = 1 << FORM_STRUCT, .core = type_struct(h->pool, name),
                       .plain = type, .record = record};
    return record;
}

/* A bit field joins the one before it if that has units of the same size and room left. */
static void place_field(const Record *record, Field *field)
{
    const Field *last = record->fields.count ? &vec_last(&record->fields) : NULL;
    field->index = last ? last->index + 1 : 0;
    if (!last || !last->bit_width || !field->bit_width)
        return;
    uint32_t bits = scalar_bits(field->unit->core->scalar),
             offset = (uint32_t)last->bit_offset + last->bit_width;
    if (bits == scalar_bits(last->unit->core->scalar) && offset + field->bit_width <= bits) {
        field->index--;
        field->unit = last->unit;
        field->bit_offset = (uint8_t)offset;
    }
}

void hlsl_add_field(Hlsl *h, Record *record, Field field)
{
    HlslScope *outer = h->scope;
    uint32_t depth = h->depth;
    h->scope = record->scope;
    h->depth = 0;
    place_field(record, &field);
    if (!field.is_base)
        hlsl_declare(h, field.declarator.name, NAMES_FIELD, field.declarator.loc)->number =
            record->fields.count;
    vec_push(h->arena, &record->fields, field);
    h->scope = outer;
    h->depth = depth;
}

const HlslType *hlsl_finish_record(Hlsl *h, Record *record)
{
    HlslType *type = (HlslType *)record->type;
    uint32_t count = record->fields.count ? vec_last(&record->fields).index + 1 : 1;
    Member *members = NEW_ARRAY(h->arena, Member, count);
    /* Not every target has empty structs. */
    members[0] = (Member){"unused", TYPE_OF_INT, record->loc};
    vec_each (i, &record->fields) {
        const Field *field = &record->fields.items[i];
        const Declarator *declarator = &field->declarator;
        type->forms |= declarator->type->forms;
        type->count = saturate_u32((uint64_t)type->count + declarator->type->count);
        if (!field->bit_offset)
            members[field->index] =
                (Member){declarator->name->text, member_type(field)->core, declarator->loc,
                         .decorations = {declarator->modifiers & MOD_PRECISE ? IS_PRECISE : 0}};
    }
    type_set_members((Type *)type->core, members, count);
    if (type->core->scalar_count > MOST_SCALARS || type->core->depth > h->context->limits.nesting ||
        type->core->record->member_total > MOST_MEMBERS_IN_ALL)
        diag_fatal(h->context, record->loc, DIAG_LIMIT, "this struct is too large");
    record->is_complete = true;
    return type;
}

static bool starts_width(Hlsl *h)
{
    const Token *next = h->token + 1;
    if (!at(h, TOKEN_COLON) || next->kind != TOKEN_NAME)
        return at(h, TOKEN_COLON);
    /* A name is a semantic unless an operator shows that it is not. */
    return next[1].kind != TOKEN_LESS && binary_precedence[next[1].kind];
}

static void parse_width(Hlsl *h, Field *field)
{
    Loc loc = h->token++->loc;
    const HlslType *type = field->declarator.type;
    int64_t width;
    if (!hlsl_constant_integer(h, hlsl_parse_conditional(h), "a bit field's width", &width) ||
        type->form == FORM_ERROR)
        return;
    if (h->year < 2021) {
        error_at(h, loc, DIAG_UNAVAILABLE, "bit fields need HLSL 2021");
    } else if (type->form != FORM_SCALAR || !(type->core->holds & SCALARS_INTEGER)) {
        error_at(h, loc, DIAG_TYPE, "a bit field must be an integer, not '%s'", hlsl_type_name(h, type));
    } else if (width < 1 || width > scalar_bits(type->core->scalar)) {
        error_at(h, loc, DIAG_TYPE, "the width must be from 1 to %u", scalar_bits(type->core->scalar));
    } else {
        field->bit_width = (uint8_t)width;
        field->unit = hlsl_scalar(h, type->element);
    }
}

void hlsl_parse_field(Hlsl *h, const Declarator *declarator)
{
    Field field = {*declarator};
    if (starts_width(h))
        parse_width(h, &field);
    hlsl_parse_trailers(h, &field.declarator);
    hlsl_restrict_modifiers(h, &field.declarator.modifiers,
                            MOD_INTERPOLATION | MOD_PRECISE | MOD_CONST | MOD_GLOBALLYCOHERENT,
                            declarator->loc, "a field");
    hlsl_check_complete(h, &field.declarator);
    if (at(h, TOKEN_EQUAL)) {
        error_at(h, h->token++->loc, DIAG_INITIALIZER, "a field takes no initializer");
        hlsl_parse_initializer(h, field.declarator.type);
    }
    hlsl_add_field(h, h->scope->record, field);
}

static void parse_base(Hlsl *h, Record *record)
{
    Loc loc = h->token->loc;
    h->token += token_is_word(h->token, "public");
    const HlslType *base = hlsl_parse_type(h);
    if (base->form != FORM_ERROR && (base->form != FORM_STRUCT || !base->record->is_complete))
        base = hlsl_fail(h, loc, DIAG_TYPE, "'%s' is no struct that could be a base", hlsl_type_name(h, base))
                   ->type;
    if (base->form == FORM_ERROR) {
        ((HlslType *)record->type)->forms |= base->forms;
    } else if (record->base && !base->record->is_interface) {
        error_at(h, loc, DIAG_TYPE, "a struct has only one base");
    } else if (!base->record->is_interface) {
        record->base = base;
        vec_push(h->arena, &record->scope->used, base->record->scope);
        if (base->count)
            hlsl_add_field(h, record, (Field){{hlsl_name(h, "base"), loc, base}, .is_base = true});
    }
}

/* Inside, its name is known even where it is a local or an instance of a template. */
static void enter_record(Hlsl *h, const Record *record, Name *name)
{
    h->scope = record->scope;
    h->depth = 0;
    if (name)
        hlsl_declare_type(h, name, record->type, record->loc);
}

void hlsl_parse_record_body(Hlsl *h, Record *record, Name *name)
{
    HlslScope *outer = h->scope;
    uint32_t depth = h->depth;
    record->is_begun = true;
    if (accept(h, TOKEN_COLON))
        do
            parse_base(h, record);
        while (accept(h, TOKEN_COMMA));
    hlsl_spend_on_instance(h);
    if (expect(h, TOKEN_LEFT_BRACE)) {
        h->is_lost = false;
        enter_nesting(h);
        enter_record(h, record, name);
        uint32_t errors = h->context->error_count;
        bool had_syntax_error = h->has_syntax_error;
        h->has_syntax_error = false;
        hlsl_parse_members(h);
        /* A field may have been skipped. */
        if (h->has_syntax_error && errors != h->context->error_count)
            ((HlslType *)record->type)->forms |= 1 << FORM_ERROR;
        h->has_syntax_error |= had_syntax_error;
        leave_nesting(h);
        expect(h, TOKEN_RIGHT_BRACE);
    }
    h->scope = outer;
    h->depth = depth;
    hlsl_finish_record(h, record);
}

/* `struct S` where S is declared already. */
static const HlslType *named_record(Hlsl *h, Form form)
{
    Path path = hlsl_parse_path(h, true);
    if (path.type && (path.type->form == FORM_ERROR ||
                      (path.type->form == form && path.type->record &&
                       (path.type->record->template || name_is(path.name, path.type->record->name)))))
        return path.type;
    return hlsl_fail(h, path.loc, DIAG_UNDECLARED, "there is no %s '%s'",
                     form == FORM_STRUCT ? "struct" : "enum", path.name->text)
        ->type;
}

const HlslType *hlsl_parse_struct(Hlsl *h, bool *is_declared)
{
    bool is_interface = hlsl_introducer_of(h, h->token) == INTRODUCES_INTERFACE;
    bool is_parameter = h->token > h->source->tokens.items &&
                        (h->token[-1].kind == TOKEN_LEFT_PAREN || h->token[-1].kind == TOKEN_COMMA);
    Loc loc = h->token++->loc;
    hlsl_parse_attributes(h);
    TokenKind next = h->token[1].kind;
    /* As in C++, `void f(struct S s);` declares S if nothing else has. */
    if (is_parameter && at(h, TOKEN_NAME) && next == TOKEN_NAME && !h->is_fxc && !h->depth &&
        !h->scope->record && !hlsl_find(h, h->token->name))
        hlsl_declare_type(h, h->token->name, hlsl_new_record(h, h->token->name->text, h->token->loc)->type,
                          h->token->loc);
    if (at(h, TOKEN_NAME) && next != TOKEN_LEFT_BRACE && next != TOKEN_SEMICOLON &&
        (next != TOKEN_COLON || is_scope_operator(h->token + 1)))
        return named_record(h, FORM_STRUCT);
    *is_declared = true;
    const Token *name = at(h, TOKEN_NAME) ? hlsl_expect_name(h, "the struct's name") : NULL;
    const HlslSymbol *earlier = name ? hlsl_find_here(h, name->name) : NULL;
    Record *record =
        earlier && earlier->type && earlier->type->form == FORM_STRUCT ? earlier->type->record : NULL;
    if (!record || ((record->is_begun || record->is_complete) && !at(h, TOKEN_SEMICOLON))) {
        record = hlsl_new_record(h, name ? name->name->text : "", name ? name->loc : loc);
        if (name)
            hlsl_declare_type(h, name->name, record->type, name->loc);
    }
    record->is_interface = is_interface;
    if (!name || !at(h, TOKEN_SEMICOLON))
        hlsl_parse_record_body(h, record, name ? name->name : NULL);
    return record->type;
}

static void parse_enumerators(Hlsl *h, const Record *record)
{
    HlslScope *outer = h->scope;
    uint32_t depth = h->depth;
    for (int64_t number = 0; !at(h, TOKEN_RIGHT_BRACE); number = (int64_t)((uint64_t)number + 1)) {
        const Token *name = expect_name(h, "a name");
        enter_record(h, record, NULL);
        if (name && accept(h, TOKEN_EQUAL)) {
            Value *given = hlsl_parse_conditional(h);
            hlsl_constant_integer(h, given, "an enumerator", &number);
        }
        Value *value = hlsl_value(
            h, expr_value(h->arena, constant_integer(h->pool, record->type->core, number), record->loc),
            record->type);
        if (name)
            hlsl_declare_value(h, name->name, value, name->loc);
        h->scope = outer;
        h->depth = depth;
        if (name && !record->is_scoped_enum)
            hlsl_declare_value(h, name->name, value, name->loc);
        if (!name || !accept(h, TOKEN_COMMA))
            break;
    }
    if (!at(h, TOKEN_RIGHT_BRACE))
        syntax_error(h, "',' or '}'");
    while (!at(h, TOKEN_END) && !at(h, TOKEN_SEMICOLON) && !accept(h, TOKEN_RIGHT_BRACE))
        skip_token(h);
}

const HlslType *hlsl_parse_enum(Hlsl *h, bool *is_declared)
{
    Loc loc = h->token++->loc;
    bool is_scoped = hlsl_introducer_of(h, h->token) == INTRODUCES_STRUCT;
    h->token += is_scoped;
    if (at(h, TOKEN_NAME) && h->token[1].kind == TOKEN_NAME)
        return named_record(h, FORM_SCALAR);
    if (h->year < 2017)
        error_at(h, loc, DIAG_UNAVAILABLE, "enums need HLSL 2017, and so shader model 6");
    *is_declared = true;
    const Token *name = at(h, TOKEN_NAME) ? expect_name(h, "the enum's name") : NULL;
    const HlslType *base = accept(h, TOKEN_COLON) ? hlsl_parse_type(h) : hlsl_scalar(h, ELEMENT_INT);
    if (base->form != FORM_SCALAR || is_floating(base->element)) {
        if (base->form != FORM_ERROR)
            error_at(h, loc, DIAG_TYPE, "an enum's type must be an integer, not '%s'",
                     hlsl_type_name(h, base));
        base = hlsl_scalar(h, ELEMENT_INT);
    }
    Record *record = NEW(h->arena, Record);
    HlslType *type = arena_copy(h->arena, base, sizeof *base);
    *record = (Record){name ? name->name->text : "", loc,
                       hlsl_new_scope(h, NULL),      .type = type,
                       .is_complete = true,          .is_scoped_enum = is_scoped};
    type->plain = type;
    type->record = record;
    if (name)
        hlsl_declare_type(h, name->name, type, name->loc);
    if (expect(h, TOKEN_LEFT_BRACE))
        parse_enumerators(h, record);
    /* Its enumerators may have been skipped. */
    h->missing_names += h->is_lost;
    return type;
}
