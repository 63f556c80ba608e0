/* Fields, elements and swizzles. */
#include "front/hlsl/resources.h"

/* One of a field, an index and lanes. */
typedef struct Selector {
    const Field *field;
    Expr *index;
    uint32_t lanes, lane_count;
} Selector;

Value *hlsl_bit_mask(Hlsl *h, const HlslType *type, const Field *field, bool is_in_place)
{
    uint64_t mask = UINT64_MAX >> (64 - field->bit_width) << (is_in_place ? field->bit_offset : 0);
    return hlsl_value(
        h, expr_value(h->arena, constant_numeric(h->pool, type->core, &mask), field->declarator.loc), type);
}

static Value *bit_field(Hlsl *h, Value *unit, const Field *field)
{
    Loc loc = unit->loc;
    const HlslType *type = field->declarator.type, *own = hlsl_scalar(h, type->element);
    Setter *setter = hlsl_new_setter(h, type, loc);
    setter->drops_bits = true;
    unit = hlsl_pin(h, &setter->setup, unit);
    uint32_t bits = scalar_bits(own->core->scalar);
    Value *all = hlsl_cast(h, unit, own, loc);
    Value *read = hlsl_binary(h, TOKEN_SHIFT_LEFT, loc, all,
                              hlsl_number(h, own, bits - field->bit_offset - field->bit_width, loc));
    setter->read =
        hlsl_binary(h, TOKEN_SHIFT_RIGHT, loc, read, hlsl_number(h, own, bits - field->bit_width, loc))->expr;
    if (unit->access == ACCESS_WRITABLE) {
        Value *mask = hlsl_bit_mask(h, own, field, true),
              *incoming = hlsl_value(h, hlsl_variable_expr(h, setter->incoming, loc), own);
        Value *moved =
            hlsl_binary(h, TOKEN_SHIFT_LEFT, loc, incoming, hlsl_number(h, own, field->bit_offset, loc));
        Value *kept = hlsl_binary(h, TOKEN_AMPERSAND, loc, all, hlsl_unary(h, TOKEN_TILDE, loc, mask));
        Value *merged =
            hlsl_binary(h, TOKEN_BAR, loc, kept, hlsl_binary(h, TOKEN_AMPERSAND, loc, moved, mask));
        setter->store = hlsl_store(h, unit, hlsl_cast(h, merged, unit->type, loc));
    }
    return hlsl_setter_value(h, setter, type, unit->access, loc);
}

static Value *select_field(Hlsl *h, Value *base, const Field *field)
{
    const HlslType *type = member_type(field);
    Value *part = is_stored(base) ? hlsl_stored_field(h, base, field)
                                  : hlsl_part(h, base, hlsl_member_expr(h, base->expr, field->index), type);
    part = hlsl_with_type(h, part, type);
    if (part->access && field->declarator.modifiers & MOD_CONST)
        part = hlsl_read_only(h, part);
    return field->bit_width ? bit_field(h, part, field) : part;
}

static Value *select_element(Hlsl *h, Value *base, Expr *index)
{
    const HlslType *type = hlsl_indexed_type(h, base->type);
    if (is_stored(base))
        return hlsl_stored_element(h, base, index);
    if (base->type->form == FORM_ARRAY || type->count < base->type->count)
        return hlsl_part(h, base, hlsl_index_expr(h, base->expr, index), type);
    /* There is only one to choose. */
    if (index->value)
        return hlsl_part(h, base, base->expr, type);
    Setter *setter = hlsl_new_setter(h, type, base->loc);
    base = hlsl_pin(h, &setter->setup, base);
    hlsl_add_effect(h, &setter->setup, index);
    setter->read = base->expr;
    if (base->access == ACCESS_WRITABLE)
        setter->store = hlsl_assign_expr(h, base->expr, hlsl_variable_expr(h, setter->incoming, base->loc));
    return hlsl_setter_value(h, setter, type, base->access, base->loc);
}

static Value *select_plainly(Hlsl *h, Value *base, Selector selector)
{
    if (selector.field)
        return select_field(h, base, selector.field);
    if (selector.index)
        return select_element(h, base, selector.index);
    const HlslType *type = hlsl_vector(h, base->type->element, selector.lane_count);
    if (!is_stored(base))
        return hlsl_part(h, base, hlsl_swizzle_expr(h, base->expr, selector.lanes, selector.lane_count),
                         type);
    Expr *setup = NULL;
    Value *scalars[4];
    base = hlsl_pin(h, &setup, base);
    for (uint32_t i = 0; i < selector.lane_count; i++)
        scalars[i] =
            base->type->form == FORM_SCALAR ? base : hlsl_nth_part(h, base, shuffle_lane(selector.lanes, i));
    return hlsl_gather(h, setup, type, scalars, base->access, base->loc);
}

/* A part of what has a setter is written by changing a copy of the whole. */
static Value *select_part(Hlsl *h, Value *base, Selector selector)
{
    if (!base->setter)
        return select_plainly(h, base, selector);
    Value *read = select_plainly(h, hlsl_read(h, base), selector);
    Setter *setter = hlsl_new_setter(h, read->type, base->loc);
    Value *whole = hlsl_pin(h, &setter->setup, base);
    if (selector.index)
        selector.index = hlsl_share_expr(h, &setter->setup, selector.index);
    setter->read = select_plainly(h, hlsl_read(h, whole), selector)->expr;
    Value *copy = hlsl_temporary(h, &setter->store, whole);
    Value *incoming = hlsl_value(h, hlsl_variable_expr(h, setter->incoming, base->loc), read->type);
    hlsl_add_effect(h, &setter->store, hlsl_store(h, select_plainly(h, copy, selector), incoming));
    hlsl_add_effect(h, &setter->store, hlsl_store(h, whole, copy));
    setter->drops_bits = base->setter->drops_bits || (selector.field && selector.field->bit_width);
    setter->is_indivisible = base->setter->is_indivisible;
    setter->is_fraction =
        base->setter->is_fraction || (setter->is_indivisible && read->type->count < base->type->count);
    setter->place = base->type->count == 1 ? base->setter->place : NULL;
    return hlsl_with_setter(h, hlsl_with_loc(h, read, base->loc), setter);
}

Value *hlsl_field(Hlsl *h, Value *base, const Field *field)
{
    return is_error(base) || field->declarator.type->form == FORM_ERROR
               ? hlsl_error(h, &hlsl_error_type, base->loc)
               : select_part(h, base, (Selector){field});
}

Value *hlsl_element(Hlsl *h, Value *base, Expr *index)
{
    return select_part(h, base, (Selector){.index = index});
}

Value *hlsl_nth_part(Hlsl *h, Value *base, uint32_t index)
{
    return base->type->form == FORM_STRUCT ? hlsl_field(h, base, &base->type->record->fields.items[index])
                                           : hlsl_element(h, base, hlsl_index(h, index, base->loc));
}

bool hlsl_derives_from(const HlslType *type, const HlslType *base)
{
    while (type && type != base && type->form == FORM_STRUCT)
        type = type->record->base;
    return type == base;
}

Value *hlsl_as_base(Hlsl *h, Value *value, const HlslType *type)
{
    while (value->type != type) {
        const Record *record = value->type->record;
        if (record->base->count) {
            value = hlsl_field(h, value, record->fields.items);
            continue;
        }
        /* An empty base takes no member. */
        Expr *setup = NULL;
        hlsl_pin(h, &setup, value);
        return hlsl_after(h, setup, hlsl_zero(h, type, value->loc));
    }
    return value;
}

Value *hlsl_no_subscript(Hlsl *h, const HlslType *type, Loc loc)
{
    return hlsl_fail(h, loc, DIAG_SUBSCRIPT, "'%s' takes no subscript", hlsl_type_name(h, type));
}

Value *hlsl_subscript(Hlsl *h, Loc loc, Value *base, Value *index)
{
    const HlslType *type = base->type;
    if (is_error(base))
        return base;
    if (type->form == FORM_OBJECT && type->object->class->subscript)
        return type->object->class->subscript(h, base, index);
    Value *overloaded = hlsl_call_operator(h, "[]", loc, base, &index, 1);
    if (overloaded)
        return overloaded;
    if (type->form == FORM_SCALAR || type->form > FORM_ARRAY)
        return hlsl_no_subscript(h, type, loc);
    if (!is_error(index) && (!is_numeric(index->type) || index->type->count > 1))
        index = hlsl_fail(h, index->loc, DIAG_SUBSCRIPT, "a subscript must be a scalar, not '%s'",
                          hlsl_type_name(h, index->type));
    const HlslType *part = hlsl_indexed_type(h, type);
    if (is_error(index))
        return hlsl_part(h, base, expr_error(h->arena, part->core, loc), part);

    index =
        hlsl_convert_elements(h, index, index->type->element == ELEMENT_UINT ? ELEMENT_UINT : ELEMENT_INT);
    uint32_t length = hlsl_part_count(type);
    const Constant *known = expr_known(index->expr);
    if (known && known->bits[0] >= (length ? length : INT32_MAX)) {
        error_at(h, index->loc, DIAG_SUBSCRIPT, "subscript %lld is outside '%s'", (long long)known->bits[0],
                 hlsl_type_name(h, type));
        return hlsl_part(h, base, expr_error(h->arena, part->core, loc), part);
    }
    return hlsl_element(h, known ? base : hlsl_concrete(h, base), index->expr);
}

/* `places` counts four to a row. */
static Value *components_at(Hlsl *h, Value *base, const HlslType *type, const uint32_t *places)
{
    Expr *setup = NULL;
    Value *scalars[MOST_COMPONENTS] = {0};
    base = type->form != FORM_SCALAR ? hlsl_pin(h, &setup, base) : base;
    for (uint32_t i = 0; i < type->count; i++) {
        Value *row = base->type->form == FORM_MATRIX ? hlsl_nth_part(h, base, places[i] / 4) : base;
        scalars[i] = row->type->form == FORM_SCALAR ? row : hlsl_nth_part(h, row, places[i] % 4);
    }
    return type->form != FORM_SCALAR ? hlsl_gather(h, setup, type, scalars, base->access, base->loc)
                                     : scalars[0];
}

Value *hlsl_leading_components(Hlsl *h, Value *base, const HlslType *type)
{
    uint32_t places[MOST_COMPONENTS];
    uint32_t columns =
        base->type->form == FORM_MATRIX && type->form == FORM_MATRIX ? type->columns : base->type->columns;
    for (uint32_t i = 0; i < type->count; i++)
        places[i] = i / columns * 4 + i % columns;
    return components_at(h, base, type, places);
}

static Value *bad_swizzle(Hlsl *h, Value *base, const Token *name)
{
    return hlsl_fail(h, name->loc, DIAG_SWIZZLE, "'%s' is no swizzle of '%s'", name->name->text,
                     hlsl_type_name(h, base->type));
}

static Value *swizzle_vector(Hlsl *h, Value *base, const Token *name)
{
    const char *text = name->name->text, *letters = strchr("xyzw", *text) ? "xyzw" : "rgba";
    Selector selector = {.lane_count = name->name->length};
    uint32_t seen = 0;
    for (uint32_t i = 0; i < selector.lane_count; i++) {
        const char *letter = strchr(letters, text[i]);
        if (i == 4 || !letter || letter - letters >= base->type->columns)
            return bad_swizzle(h, base, name);
        uint32_t lane = (uint32_t)(letter - letters);
        selector.lanes |= lane << 4 * i;
        base = seen >> lane & 1 ? hlsl_read(h, base) : base;
        seen |= 1u << lane;
    }
    return select_part(h, base, selector);
}

/* _m00 counts from 0 and _11 from 1. */
static Value *swizzle_matrix(Hlsl *h, Value *base, const Token *name)
{
    const char *text = name->name->text;
    bool is_from_zero = text[1] == 'm';
    uint32_t count = 0, seen = 0, places[4];
    for (; *text; text += 3 + is_from_zero) {
        if (count == 4 || *text != '_' || (text[1] == 'm') != is_from_zero ||
            strlen(text) < 3u + is_from_zero)
            return bad_swizzle(h, base, name);
        uint32_t row = (uint32_t)(text[1 + is_from_zero] - '1' + is_from_zero),
                 column = (uint32_t)(text[2 + is_from_zero] - '1' + is_from_zero);
        if (row >= base->type->rows || column >= base->type->columns)
            return bad_swizzle(h, base, name);
        places[count] = row * 4 + column;
        base = seen >> places[count] & 1 ? hlsl_read(h, base) : base;
        seen |= 1u << places[count++];
    }
    return components_at(h, base, hlsl_vector(h, base->type->element, count), places);
}

static Value *select_member(Hlsl *h, Value *base, const Token *name)
{
    const Record *record = base->type->record;
    const HlslSymbol *symbol = hlsl_find_in(h, record->scope, name->name);
    if (symbol && symbol->kind == NAMES_FIELD) {
        const Record *owner = symbol->scope->record;
        return hlsl_field(h, hlsl_as_base(h, base, owner->type), &owner->fields.items[symbol->number]);
    }
    if (symbol && symbol->kind == NAMES_VALUE)
        return symbol->value;
    if (symbol && symbol->kind == NAMES_FUNCTIONS)
        return hlsl_fail(h, name->loc, DIAG_TYPE, "'%s' is a method; call it with (...)", name->name->text);
    if (holds_form(base->type, FORM_ERROR) || (symbol && symbol->kind == NAMES_ERROR))
        return hlsl_error(h, &hlsl_error_type, name->loc);
    Suggestion suggestion = {name->name->text};
    vec_each (i, &record->fields)
        suggestion_consider(&suggestion, record->fields.items[i].declarator.name->text);
    return hlsl_fail(h, name->loc, DIAG_NO_MEMBER, "'%s' has no member '%s'%s", hlsl_type_name(h, base->type),
                     name->name->text, suggestion_text(h->arena, &suggestion));
}

Value *hlsl_no_member(Hlsl *h, Value *object, const Token *name)
{
    return hlsl_fail(h, name->loc, DIAG_NO_MEMBER, "'%s' has no member '%s'", hlsl_type_name(h, object->type),
                     name->name->text);
}

Value *hlsl_select_name(Hlsl *h, Value *base, const Token *name)
{
    const HlslType *type = base->type;
    switch (type->form) {
    case FORM_SCALAR:
    case FORM_VECTOR: return swizzle_vector(h, base, name);
    case FORM_MATRIX: return swizzle_matrix(h, base, name);
    case FORM_STRUCT: return select_member(h, base, name);
    case FORM_ERROR: return base;
    default: break;
    }
    if (type->form == FORM_OBJECT && type->object->class->select_field)
        return type->object->class->select_field(h, base, name);
    if (type->form == FORM_ARRAY && type->length && h->year == 2016 && name_is(name->name, "Length"))
        return hlsl_number(h, hlsl_scalar(h, ELEMENT_UINT), type->length, name->loc);
    return hlsl_no_member(h, base, name);
}
