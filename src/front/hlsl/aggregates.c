/* Initializer lists, constructors and casts that deal scalars out to a value of another shape (HLSL
 * specification, Decl.Init.Agg and Conv.flat). Whatever already has the type that is wanted stays whole. */
#include "front/hlsl/grammar.h"

enum { STEPS_PER_PART = 64 };

typedef struct Dealer {
    Expr *setup;
    Values pending; /* The next is last. */
    Loc loc;
} Dealer;

static bool is_leaf(const HlslType *type)
{
    return type->form == FORM_SCALAR || type->form >= FORM_OBJECT;
}

static Expr *pack_bits(Hlsl *h, Expr *earlier, const Field *field, Value *value)
{
    const HlslType *type = hlsl_scalar(h, value->type->element);
    value = hlsl_binary(h, TOKEN_AMPERSAND, value->loc, hlsl_cast(h, value, type, value->loc),
                        hlsl_bit_mask(h, type, field, false));
    value = hlsl_binary(h, TOKEN_SHIFT_LEFT, value->loc, value,
                        hlsl_number(h, type, field->bit_offset, value->loc));
    if (!earlier)
        return value->expr;
    Expr *bits = value->expr->type == earlier->type
                     ? value->expr
                     : hlsl_unary_expr(h, OP_CONVERT, earlier->type, value->loc, value->expr);
    return hlsl_binary_expr(h, OP_OR, earlier->type, value->loc, earlier, bits);
}

Value *hlsl_assemble(Hlsl *h, const HlslType *type, Loc loc, Value *const *parts)
{
    uint32_t count = hlsl_part_count(type), length = type->core->length;
    if (!type->count)
        return hlsl_zero(h, type, loc);
    if (is_numeric(type) && count == 1)
        return hlsl_value_at(h, parts[0]->expr, type, loc);
    Expr **members = NEW_ARRAY(h->arena, Expr *, length);
    for (uint32_t i = 0; i < count; i++) {
        const Field *field = type->form == FORM_STRUCT ? &type->record->fields.items[i] : NULL;
        Expr **member = &members[field ? field->index : i];
        *member =
            field && field->bit_width ? pack_bits(h, *member, field, parts[i]) : hlsl_read(h, parts[i])->expr;
    }
    for (uint32_t i = 0; i < length; i++)
        if (!members[i])
            members[i] = expr_value(h->arena, constant_zero(h->pool, type_part(type->core, i)), loc);
    return hlsl_value(h, hlsl_operation(h, OP_CONSTRUCT, type->core, loc, members, length), type);
}

static void split_next(Hlsl *h, Dealer *dealer)
{
    Value *whole = vec_pop(&dealer->pending);
    for (uint32_t i = hlsl_part_count(whole->type); i--;) {
        Value *part = hlsl_nth_part(h, whole, i);
        if (part->type->count)
            vec_push(h->arena, &dealer->pending, hlsl_read(h, part));
    }
}

static bool fits_whole(const HlslType *have, const HlslType *wanted)
{
    return have->plain == wanted->plain ||
           (is_numeric(have) && is_numeric(wanted) && have->form == wanted->form &&
            have->rows == wanted->rows && have->columns == wanted->columns);
}

static Value *take(Hlsl *h, Dealer *dealer, const HlslType *type)
{
    if (!type->count)
        return hlsl_zero(h, type, dealer->loc);
    for (const HlslType *next; !fits_whole(next = vec_last(&dealer->pending)->type, type) && !is_leaf(next) &&
                               next->count >= type->count;)
        split_next(h, dealer);
    Value *next = vec_last(&dealer->pending);
    if (fits_whole(next->type, type) || is_leaf(type)) {
        dealer->pending.count--;
        return is_numeric(type) && is_numeric(next->type) ? hlsl_cast(h, next, type, next->loc)
                                                          : hlsl_coerce(h, next, type, "an initializer");
    }
    uint32_t count = hlsl_part_count(type);
    spend_steps(h->context, dealer->loc, (uint64_t)count * STEPS_PER_PART);
    Value **parts = NEW_ARRAY(h->arena, Value *, count);
    for (uint32_t i = 0; i < count; i++)
        parts[i] = take(h, dealer, hlsl_part_type(h, type, i));
    return hlsl_assemble(h, type, dealer->loc, parts);
}

/* The usual constructor, such as float4(v.xy, 0, 1). */
static bool joins_vectors(const HlslType *type, Value *const *sources, uint32_t count)
{
    uint32_t total = 0;
    for (uint32_t i = 0; i < count; i++)
        total += is_numeric(sources[i]->type) && !is_grid(sources[i]->type) ? sources[i]->type->count
                                                                            : MOST_COMPONENTS;
    return is_numeric(type) && !is_grid(type) && count > 1 && count <= 4 && total == type->count;
}

Value *hlsl_deal(Hlsl *h, const HlslType *type, Loc loc, Value *const *sources, uint32_t count)
{
    if (joins_vectors(type, sources, count)) {
        Expr *parts[4];
        for (uint32_t i = 0; i < count; i++)
            parts[i] = hlsl_convert_elements(h, sources[i], type->element)->expr;
        return hlsl_value(h,
                          hlsl_operation(h, count == type->count ? OP_CONSTRUCT : OP_FLATTEN, type->core, loc,
                                         parts, count),
                          type);
    }
    Dealer dealer = {.loc = loc};
    Value **shared = NEW_ARRAY(h->arena, Value *, count);
    for (uint32_t i = 0; i < count; i++)
        shared[i] = hlsl_share(h, &dealer.setup, sources[i]);
    for (uint32_t i = count; i--;)
        if (shared[i]->type->count)
            vec_push(h->arena, &dealer.pending, shared[i]);
    Value *result = hlsl_with_loc(h, take(h, &dealer, type), loc);
    return hlsl_after(h, dealer.setup, result);
}

/* Each distinct part is made once. */
static Value *spread_shared(Hlsl *h, Expr **setup, const HlslType *type, Value *scalar)
{
    if (type->form == FORM_OBJECT || (expr_known(scalar->expr) && !scalar->expr->value->bits[0]))
        return hlsl_zero(h, type, scalar->loc);
    if (type_is_numeric(type->core)) {
        Expr *expr = hlsl_convert_elements(h, scalar, type->element)->expr;
        return hlsl_value_at(
            h, type->count > 1 ? hlsl_unary_expr(h, OP_SPLAT, type->core, scalar->loc, expr) : expr, type,
            scalar->loc);
    }
    uint32_t count = hlsl_part_count(type);
    Value **parts = NEW_ARRAY(h->arena, Value *, count);
    for (uint32_t i = 0; i < count; i++)
        parts[i] = i && hlsl_part_type(h, type, i) == parts[i - 1]->type
                       ? parts[i - 1]
                       : hlsl_share(h, setup, spread_shared(h, setup, hlsl_part_type(h, type, i), scalar));
    return hlsl_assemble(h, type, scalar->loc, parts);
}

Value *hlsl_spread(Hlsl *h, const HlslType *type, Value *scalar)
{
    Expr *setup = NULL;
    scalar = type_is_numeric(type->core) ? hlsl_read(h, scalar) : hlsl_share(h, &setup, scalar);
    Value *result = spread_shared(h, &setup, type, scalar);
    return hlsl_after(h, setup, result);
}

/* UINT64_MAX if that is not known because of an error. */
static uint64_t scalar_total(Hlsl *h, Value *const *sources, uint32_t count)
{
    uint64_t total = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (sources[i]->type->form == FORM_VOID)
            error_at(h, sources[i]->loc, DIAG_TYPE_MISMATCH, "this has no value");
        if (holds_form(sources[i]->type, FORM_ERROR) || sources[i]->type->form == FORM_VOID)
            return UINT64_MAX;
        total += sources[i]->type->count;
    }
    return total;
}

static Value *deal_exactly(Hlsl *h, const HlslType *type, Loc loc, Value *const *sources, uint32_t count,
                           DiagName name)
{
    uint64_t total = scalar_total(h, sources, count);
    bool is_open = is_unsized(type);
    if (total == UINT64_MAX || holds_form(type, FORM_ERROR))
        return hlsl_error(h, is_open ? &hlsl_error_type : type, loc);
    if (is_open && (!total || !type->part->count || total % type->part->count))
        return hlsl_fail(h, loc, name, "%llu values do not make a whole number of '%s'",
                         (unsigned long long)total, hlsl_type_name(h, type->part));
    if (is_open)
        type = hlsl_array(h, type->part, saturate_u32(total / type->part->count));
    if (total == type->count)
        return hlsl_deal(h, type, loc, sources, count);
    error_at(h, loc, name, "'%s' needs %u value%s, but there %s %llu", hlsl_type_name(h, type), type->count,
             type->count == 1 ? "" : "s", total == 1 ? "is" : "are", (unsigned long long)total);
    return hlsl_error(h, type, loc);
}

/* FXC takes `float4(a, b) = v`, which deals the components out. Else it gives `constructed` back. */
static Value *as_target(Hlsl *h, Value *constructed, const Call *call)
{
    const HlslType *type = constructed->type;
    Expr *setup = NULL;
    Value *scalars[4];
    if (type->form != FORM_VECTOR || !joins_vectors(type, call->args, call->count))
        return constructed;
    for (uint32_t i = 0, count = 0; i < call->count; i++) {
        Value *arg = call->args[i];
        if (arg->access != ACCESS_WRITABLE || arg->type->element != type->element)
            return constructed;
        arg = hlsl_pin(h, &setup, arg);
        for (uint32_t k = 0; k < arg->type->count; k++)
            scalars[count++] = arg->type->form == FORM_SCALAR ? arg : hlsl_nth_part(h, arg, k);
    }
    return hlsl_gather(h, setup, type, scalars, ACCESS_WRITABLE, call->loc);
}

Value *hlsl_construct(Hlsl *h, const HlslType *type, const Call *call)
{
    if (!is_numeric(type) && type->form != FORM_ERROR && (h->is_fxc || call->count != 1)) {
        error_at(h, call->loc, DIAG_CONSTRUCTOR, "'%s' has no constructor; use an initializer list or a cast",
                 hlsl_type_name(h, type));
        return hlsl_error(h, type, call->loc);
    }
    bool is_cast =
        call->count == 1 &&
        (!is_numeric(type) || (type->form == FORM_SCALAR && (!h->is_fxc || call->args[0]->type->count == 1)));
    if (is_cast)
        return hlsl_cast(h, call->args[0], type, call->loc);
    Value *result = deal_exactly(h, type, call->loc, call->args, call->count, DIAG_CONSTRUCTOR);
    return h->is_fxc && at(h, TOKEN_EQUAL) ? as_target(h, result, call) : result;
}

/* Inner braces mean nothing. */
static void parse_list(Hlsl *h)
{
    enter_nesting(h);
    h->token++;
    while (!at(h, TOKEN_RIGHT_BRACE) && !h->is_lost) {
        if (at(h, TOKEN_LEFT_BRACE)) {
            parse_list(h);
        } else {
            Value *item = hlsl_parse_assignment(h);
            vec_push(h->arena, &h->args, item);
        }
        if (!accept(h, TOKEN_COMMA))
            break;
    }
    if (!h->is_lost && !at(h, TOKEN_RIGHT_BRACE))
        syntax_error(h, "',' or '}'");
    for (int depth = 1; depth && !at(h, TOKEN_END) && !at(h, TOKEN_SEMICOLON); skip_token(h))
        depth += at(h, TOKEN_LEFT_BRACE) - at(h, TOKEN_RIGHT_BRACE);
    leave_nesting(h);
}

Value *hlsl_parse_initializer(Hlsl *h, const HlslType *type)
{
    Loc loc = h->token->loc;
    if (!at(h, TOKEN_LEFT_BRACE)) {
        Value *value = hlsl_parse_assignment(h);
        bool is_open = is_unsized(type);
        if (is_open && value->type->form == FORM_ARRAY)
            type = hlsl_array(h, type->part, value->type->length);
        value = hlsl_coerce(h, value, type, "an initializer");
        return is_unsized(type) ? hlsl_error(h, &hlsl_error_type, loc) : value;
    }
    uint32_t first = h->args.count;
    vec_reserve(h->arena, &h->args, 1);
    parse_list(h);
    Value *result =
        deal_exactly(h, type, loc, h->args.items + first, h->args.count - first, DIAG_INITIALIZER);
    h->args.count = first;
    return result;
}
