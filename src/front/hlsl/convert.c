/* Implicit conversions and casts (HLSL specification, Conv), and how they rank (Overload.ICS). */
#include "front/hlsl/checker.h"

typedef enum Reshape { SAME_SHAPE, SPREADS, TRUNCATES, NO_RESHAPE } Reshape;

static Reshape reshape_between(const Hlsl *h, const HlslType *from, const HlslType *to)
{
    if (from->count == 1 || to->count == 1)
        return from->count == to->count ? SAME_SHAPE : from->count == 1 ? SPREADS : TRUNCATES;
    if (from->form == FORM_MATRIX && to->form == FORM_MATRIX)
        return from->rows < to->rows || from->columns < to->columns ? NO_RESHAPE
               : from->count == to->count                           ? SAME_SHAPE
                                                                    : TRUNCATES;
    if (from->count == to->count)
        return SAME_SHAPE;
    /* FXC sees a vector as a row. */
    bool fits = !is_grid(from) && !is_grid(to) && !(h->is_fxc && to->form == FORM_MATRIX && to->rows > 1);
    return fits && from->count > to->count ? TRUNCATES : NO_RESHAPE;
}

/* From best to worst. */
enum { SAME_ELEMENT, FROM_LITERAL, WIDENS, CHANGES_SIGN, NARROWS, NARROWS_AND_CHANGES_SIGN, CHANGES_KIND };

static int element_rank(Element from, Element to)
{
    if (from == to || (from == ELEMENT_LITERAL_FLOAT && to == ELEMENT_FLOAT))
        return SAME_ELEMENT;
    if (from == ELEMENT_BOOL || to == ELEMENT_BOOL || is_floating(from) != is_floating(to))
        return CHANGES_KIND;
    bool is_to_32_bits = to == ELEMENT_INT || to == ELEMENT_UINT;
    if (is_literal(from))
        return from == ELEMENT_LITERAL_INT && !is_to_32_bits ? WIDENS : FROM_LITERAL;
    if (is_to_32_bits && (from == ELEMENT_INT || from == ELEMENT_UINT))
        return CHANGES_SIGN;
    bool keeps_sign = is_unsigned(from) == is_unsigned(to);
    return from < to ? keeps_sign ? WIDENS : CHANGES_SIGN : keeps_sign ? NARROWS : NARROWS_AND_CHANGES_SIGN;
}

/* Walks the scalars and objects of a type in order. */
static const HlslType *leaf_at(const HlslType *type, uint32_t index)
{
    while (type->form == FORM_ARRAY || type->form == FORM_STRUCT) {
        const Field *field = type->form == FORM_STRUCT ? type->record->fields.items : NULL;
        for (; field && index >= field->declarator.type->count; field++)
            index -= field->declarator.type->count;
        type = field ? field->declarator.type : type->part;
        index %= type->count;
    }
    return type;
}

/* With `is_exact`, numbers must have the same elements too. */
static bool leaves_agree(const HlslType *from, const HlslType *to, bool is_exact)
{
    uint32_t others = 1 << FORM_OBJECT | 1 << FORM_STRING | 1 << FORM_VOID;
    for (uint32_t i = 0; i < to->count && (is_exact || (from->forms | to->forms) & others); i++) {
        const HlslType *a = leaf_at(from, i), *b = leaf_at(to, i);
        if (is_numeric(a) && is_numeric(b) ? is_exact && a->element != b->element : a->plain != b->plain)
            return false;
    }
    return true;
}

static bool is_aggregate(const HlslType *type)
{
    return type->form == FORM_ARRAY || type->form == FORM_STRUCT;
}

int64_t hlsl_conversion_cost(Hlsl *h, const HlslType *from, const HlslType *to)
{
    enum { RANK_BITS = 3, TRUNCATION_RANK = 2 * CHANGES_KIND + 2 };
    if (from->plain == to->plain || (from->forms | to->forms) & 1 << FORM_ERROR)
        return 0;
    if (is_numeric(from) && is_numeric(to)) {
        Reshape reshape = reshape_between(h, from, to);
        if (reshape == NO_RESHAPE || to->record || (from->record && from->record->is_scoped_enum))
            return NO_CONVERSION;
        int rank = element_rank(from->element, to->element);
        rank = reshape == TRUNCATES ? TRUNCATION_RANK + (rank > FROM_LITERAL) + (rank > CHANGES_SIGN)
                                    : 2 * rank + (reshape == SPREADS);
        return rank || from->record ? (int64_t)1 << RANK_BITS * rank : 0;
    }
    if (from->form == FORM_OBJECT && to->form == FORM_OBJECT)
        return from->object->class->converts && from->object->class->converts(h, from, to) ? 1
                                                                                           : NO_CONVERSION;
    if (from->form == FORM_OBJECT && from->object->class->contents)
        return hlsl_derives_from(from->part, to) ? 1 : NO_CONVERSION;
    int64_t steps = 0;
    for (const HlslType *base = from; base && base->form == FORM_STRUCT; base = base->record->base, steps++)
        if (base == to)
            return steps;
    /* FXC takes any aggregate for another of the same scalars; DXC only an array of other dimensions. */
    bool may_regroup = h->is_fxc || without_arrays(from)->plain == without_arrays(to)->plain;
    bool is_alike = may_regroup && is_aggregate(from) && is_aggregate(to) && to->count &&
                    from->count == to->count && leaves_agree(from, to, true);
    return is_alike ? 1 : NO_CONVERSION;
}

/* Shader models 4 and 5 give the largest integer for any number beyond it. */
static Value *saturate_row(Hlsl *h, const void *user, const HlslType *type, Value *const *args)
{
    double limit = is_unsigned(type->element) ? UINT32_MAX : INT32_MAX;
    Loc loc = args[0]->loc;
    (void)user;
    Value *is_beyond =
        hlsl_binary(h, TOKEN_GREATER_EQUAL, loc, *args, hlsl_number(h, args[0]->type, limit + 1, loc));
    Value *choice[] = {is_beyond, hlsl_number(h, type, limit, loc),
                       hlsl_map(h, OP_CONVERT, type, loc, args, 1)};
    return hlsl_map(h, OP_SELECT, type, loc, choice, 3);
}

Value *hlsl_convert_elements(Hlsl *h, Value *value, Element element)
{
    const HlslType *type = hlsl_with_element(h, value->type, element);
    value = hlsl_read(h, value);
    /* Direct3D gives 0 for a negative number, where SPIR-V's result is undefined. */
    if (is_floating(value->type->element) && type->core->holds & SCALARS_UNSIGNED)
        value = hlsl_map(h, OP_MAX, value->type, value->loc,
                         (Value *[]){value, hlsl_zero(h, value->type, value->loc)}, 2);
    bool saturates = h->is_fxc && h->model >= 40 && (element == ELEMENT_INT || element == ELEMENT_UINT);
    Expr *expr = value->expr;
    if (saturates && is_floating(value->type->element))
        expr = hlsl_by_rows(h, type, value->loc, &value, 1, saturate_row, NULL)->expr;
    else if (value->type->core != type->core)
        expr = hlsl_map(h, OP_CONVERT, type, value->loc, &value, 1)->expr;
    return expr == value->expr ? hlsl_with_type(h, value, type) : hlsl_part(h, value, expr, type);
}

Value *hlsl_concrete(Hlsl *h, Value *value)
{
    if (!is_numeric(value->type) || !is_literal(value->type->element))
        return value;
    const Constant *known = value->type->core->kind == TYPE_ARRAY ? NULL : expr_known(value->expr);
    Element element = is_floating(value->type->element) ? ELEMENT_FLOAT : ELEMENT_INT;
    for (uint32_t i = 0; known && element != ELEMENT_FLOAT && !h->is_fxc && i < known->count; i++) {
        int64_t number = (int64_t)known->bits[i];
        element = MAX(element, number < INT32_MIN || number > UINT32_MAX ? ELEMENT_INT64
                               : number > INT32_MAX                      ? ELEMENT_UINT
                                                                         : ELEMENT_INT);
    }
    return hlsl_convert_elements(h, value, element);
}

/* Takes the leading components, or between matrices the upper left ones. */
static Value *keep_components(Hlsl *h, Value *value, const HlslType *type)
{
    if (!is_grid(value->type) && !is_grid(type))
        return hlsl_value_at(h, hlsl_swizzle_expr(h, value->expr, IDENTITY_LANES, type->count), type,
                             value->loc);
    Expr *setup = NULL, *parts[MOST_COMPONENTS];
    Value *shared = hlsl_share(h, &setup, value);
    if (is_grid(value->type) && is_grid(type)) {
        for (uint32_t r = 0; r < type->rows; r++)
            parts[r] = hlsl_swizzle_expr(h, hlsl_element_expr(h, shared->expr, r, value->loc), IDENTITY_LANES,
                                         type->columns);
        return hlsl_after(
            h, setup,
            hlsl_value(h, hlsl_operation(h, OP_CONSTRUCT, type->core, value->loc, parts, type->rows), type));
    }
    bool keeps_rows = value->type->form == FORM_MATRIX && type->form == FORM_MATRIX;
    for (uint32_t i = 0; i < type->count; i++)
        parts[i] = hlsl_component(
            h, shared, keeps_rows ? i / type->columns * value->type->columns + i % type->columns : i);
    return hlsl_after(h, setup, hlsl_compose(h, type, value->loc, parts));
}

static Value *convert_numeric(Hlsl *h, Value *value, const HlslType *type)
{
    if (value->type->count == 1 && type->count > 1)
        return hlsl_spread(h, type, value);
    const HlslType *reshaped = hlsl_with_element(h, type, value->type->element);
    if (reshaped->core != value->type->core)
        value = keep_components(h, value, reshaped);
    return hlsl_with_type(h, hlsl_convert_elements(h, hlsl_with_type(h, value, reshaped), type->element),
                          type);
}

/* The conversion is known to exist. */
static Value *convert(Hlsl *h, Value *value, const HlslType *type)
{
    if (value->type->plain == type->plain || (value->type->form == FORM_OBJECT && type->form == FORM_OBJECT))
        return hlsl_with_type(h, hlsl_read(h, value), type);
    if (value->type->form == FORM_OBJECT)
        return convert(h, value->type->object->class->contents(h, value), type);
    if (is_numeric(value->type) && is_numeric(type))
        return convert_numeric(h, hlsl_read(h, value), type);
    if (hlsl_derives_from(value->type, type))
        return hlsl_read(h, hlsl_as_base(h, value, type));
    return value->type->count == 1 && is_numeric(value->type) ? hlsl_spread(h, type, value)
                                                              : hlsl_deal(h, type, value->loc, &value, 1);
}

static bool has_errors(const HlslType *a, const HlslType *b)
{
    return holds_form(a, FORM_ERROR) || holds_form(b, FORM_ERROR);
}

Value *hlsl_coerce(Hlsl *h, Value *value, const HlslType *type, const char *where)
{
    if (has_errors(value->type, type))
        return hlsl_error(h, type, value->loc);
    if (value->type == type)
        return hlsl_read(h, value);
    if (hlsl_conversion_cost(h, value->type, type) == NO_CONVERSION) {
        error_at(h, value->loc, DIAG_TYPE_MISMATCH, "cannot convert '%s' to '%s' in %s",
                 hlsl_type_name(h, value->type), hlsl_type_name(h, type), where);
        return hlsl_error(h, type, value->loc);
    }
    if (is_numeric(type) && value->type->count > type->count)
        warn_at(h, value->loc, DIAG_TRUNCATION, "'%s' is truncated to '%s' in %s",
                hlsl_type_name(h, value->type), hlsl_type_name(h, type), where);
    return convert(h, value, type);
}

Value *hlsl_argument(Hlsl *h, Value *value, const HlslType *type)
{
    return hlsl_coerce(h, value, type, "an argument");
}

static bool may_cast(Hlsl *h, const HlslType *from, const HlslType *to)
{
    if (hlsl_conversion_cost(h, from, to) != NO_CONVERSION)
        return true;
    if (is_numeric(from) && is_numeric(to))
        return reshape_between(h, from, to) != NO_RESHAPE;
    if (to->form >= FORM_OBJECT || from->form >= FORM_OBJECT || (is_unsized(to)))
        return false;
    /* DXC takes (S)0 for a struct that holds resources. */
    if (is_numeric(from) && from->count == 1)
        return !holds_form(to, FORM_STRING) && !(holds_form(to, FORM_OBJECT) && h->is_fxc);
    bool needs_all = h->is_fxc && (is_grid(from) || (to->form == FORM_MATRIX && to->rows > 1));
    return (needs_all ? from->count == to->count : from->count >= to->count) && leaves_agree(from, to, false);
}

Value *hlsl_cast(Hlsl *h, Value *value, const HlslType *type, Loc loc)
{
    if (has_errors(value->type, type))
        return hlsl_error(h, type, loc);
    if (type->form == FORM_VOID)
        return hlsl_value(h, hlsl_unary_expr(h, OP_HINT, TYPE_OF_VOID, loc, hlsl_read(h, value)->expr), type);
    if (!may_cast(h, value->type, type)) {
        error_at(h, loc, DIAG_TYPE_MISMATCH, "cannot cast '%s' to '%s'", hlsl_type_name(h, value->type),
                 hlsl_type_name(h, type));
        return hlsl_error(h, type, loc);
    }
    return hlsl_with_loc(h, convert(h, value, type), loc);
}

const HlslType *hlsl_common_type(Hlsl *h, const HlslType *a, const HlslType *b)
{
    Element element = MAX(a->element, b->element);
    /* A literal cannot hold what is only known at run time. */
    if (is_literal(element) && !(is_literal(a->element) && is_literal(b->element)))
        element = is_floating(element) ? ELEMENT_FLOAT : ELEMENT_INT;
    if (a->count == 1 || b->count == 1)
        return hlsl_with_element(h, b->count > 1 || (a->count == 1 && b->form > a->form) ? b : a, element);
    bool a_fits = reshape_between(h, a, b) != NO_RESHAPE, b_fits = reshape_between(h, b, a) != NO_RESHAPE;
    return b_fits || a_fits ? hlsl_with_element(h, b_fits ? a : b, element) : NULL;
}

Expr *hlsl_condition(Hlsl *h, Value *value)
{
    if (!is_error(value) && (!is_numeric(value->type) || value->type->count > 1))
        value =
            hlsl_fail(h, value->loc, DIAG_TYPE_MISMATCH, "a condition must be a scalar, not '%s'%s",
                      hlsl_type_name(h, value->type), is_numeric(value->type) ? "; use any() or all()" : "");
    return hlsl_coerce(h, value, hlsl_scalar(h, ELEMENT_BOOL), "a condition")->expr;
}

bool hlsl_constant_integer(Hlsl *h, Value *value, const char *what, int64_t *number)
{
    if (is_error(value) || value->expr->flags & EXPR_HAS_ERROR)
        return false;
    /* FXC converts whatever it can fold. */
    if (!is_numeric(value->type) || value->type->count > 1 ||
        (is_floating(value->type->element) && !h->is_fxc)) {
        error_at(h, value->loc, DIAG_TYPE_MISMATCH, "%s must be an integer, not '%s'", what,
                 hlsl_type_name(h, value->type));
        return false;
    }
    const Constant *known = expr_known(hlsl_convert_elements(h, value, ELEMENT_INT64)->expr);
    if (known)
        *number = (int64_t)known->bits[0];
    else
        error_at(h, value->loc, DIAG_NOT_CONSTANT, "%s must be a constant", what);
    return known;
}
