/* L-values, and the operators that write them. */
#include "front/hlsl/resources.h"

bool hlsl_check_writable(Hlsl *h, Value *target, const char *action)
{
    if (target->setter && target->setter->is_fraction) {
        error_at(h, target->loc, DIAG_NOT_ASSIGNABLE,
                 "before shader model 6 a texel must be written as a whole");
        return false;
    }
    if (target->access == ACCESS_WRITABLE)
        return true;
    if (is_error(target) || target->expr->flags & EXPR_HAS_ERROR)
        return false;
    const Expr *root = expr_root(target->expr);
    if (target->access == ACCESS_VALUE) {
        error_at(h, target->loc, DIAG_NOT_ASSIGNABLE, "cannot %s this, which is not an l-value", action);
    } else if (root->kind == EXPR_VARIABLE && root->variable->name &&
               root->variable->storage <= STORAGE_PRIVATE) {
        error_at(h, target->loc, DIAG_NOT_ASSIGNABLE, "cannot %s '%s', which is const", action,
                 root->variable->name);
        note_at(h, root->variable->loc, "it is declared here");
    } else {
        bool is_uniform = root->kind == EXPR_VARIABLE && root->variable->storage == STORAGE_UNIFORM;
        error_at(h, target->loc, DIAG_NOT_ASSIGNABLE, "cannot %s this, which is read-only%s", action,
                 is_uniform && h->is_fxc && !h->options->hlsl_backward_compatible
                     ? "; with -Gec a shader may write its own copy of a global"
                     : "");
    }
    return false;
}

static Expr *pin_place(Hlsl *h, Expr **setup, Expr *place)
{
    if (place->kind == EXPR_VARIABLE || place->value)
        return place;
    bool is_place = place->kind == EXPR_OPERATION && op_is(place->op, OP_PLACE);
    if (!expr_is_selection(place) && !is_place)
        return hlsl_share_expr(h, setup, place);
    Expr *copy = expr_copy(h->arena, place);
    for (uint32_t i = 0; i < place->count; i++)
        copy->args[i] = !i && (!is_place || op_is(place->op, OP_ON_PLACE))
                            ? pin_place(h, setup, place->args[i])
                            : hlsl_share_expr(h, setup, place->args[i]);
    return copy;
}

Value *hlsl_pin(Hlsl *h, Expr **setup, Value *target)
{
    if (!target->setter)
        return hlsl_with_expr(h, target, pin_place(h, setup, target->expr));
    Setter *pinned = arena_copy(h->arena, target->setter, sizeof *pinned);
    hlsl_add_effect(h, setup, pinned->setup);
    pinned->setup = NULL;
    return hlsl_setter_value(h, pinned, target->type, target->access, target->loc);
}

Expr *hlsl_store(Hlsl *h, Value *target, Value *value)
{
    Expr *source = hlsl_read(h, value)->expr;
    if (!target->setter)
        return is_stored(target) ? hlsl_store_stored(h, target, source)
                                 : hlsl_assign_expr(h, target->expr, source);
    Expr *effects = target->setter->setup;
    hlsl_add_effect(h, &effects, hlsl_bind(h, target->setter->incoming, source, false));
    return hlsl_after_expr(h, effects, target->setter->store);
}

void hlsl_give_back(Hlsl *h, Expr **setup, Value *target, Value *value)
{
    hlsl_add_effect(h, setup,
                    hlsl_store(h, target, hlsl_coerce(h, value, target->type, "an 'out' argument")));
}

void hlsl_give(Hlsl *h, Expr **effects, Value *target, Value *value)
{
    if (hlsl_check_writable(h, target, "pass as 'out'") && !is_error(target))
        hlsl_give_back(h, effects, target, hlsl_with_loc(h, value, target->loc));
}

Setter *hlsl_new_setter(Hlsl *h, const HlslType *type, Loc loc)
{
    Setter *setter = NEW(h->arena, Setter);
    setter->incoming = hlsl_new_variable(h, NULL, type->core, STORAGE_LOCAL, loc);
    setter->incoming->is_read_only = true;
    return setter;
}

Value *hlsl_setter_value(Hlsl *h, const Setter *setter, const HlslType *type, Access access, Loc loc)
{
    Value *value = hlsl_lvalue(h, hlsl_after_expr(h, setter->setup, setter->read), type, loc, access);
    return access == ACCESS_WRITABLE ? hlsl_with_setter(h, value, setter) : value;
}

Value *hlsl_gather(Hlsl *h, Expr *setup, const HlslType *type, Value *const *scalars, Access access, Loc loc)
{
    Setter *setter = hlsl_new_setter(h, type, loc);
    Value *incoming = hlsl_value(h, hlsl_variable_expr(h, setter->incoming, loc), type);
    Expr *reads[MOST_COMPONENTS];
    for (uint32_t i = 0; i < type->count; i++) {
        reads[i] = hlsl_read(h, scalars[i])->expr;
        if (access == ACCESS_WRITABLE)
            hlsl_add_effect(
                h, &setter->store,
                hlsl_store(h, scalars[i], hlsl_value(h, hlsl_component(h, incoming, i), scalars[i]->type)));
    }
    setter->setup = setup;
    setter->read = hlsl_compose(h, type, loc, reads)->expr;
    return hlsl_setter_value(h, setter, type, access, loc);
}

/* Where the tree's own compound assignment does, as in `i++` and `v *= 2`, that is what a writer sees. */
static Expr *simple_update(Hlsl *h, TokenKind token, Value *target, Value *value)
{
    static const uint16_t ops[TOKEN_KIND_COUNT] = {
        [TOKEN_PLUS] = OP_ADD, [TOKEN_MINUS] = OP_SUB, [TOKEN_STAR] = OP_MUL};
    const HlslType *type = target->type;
    if (!ops[token] || target->setter || is_stored(target) || !type_is_numeric(type->core) ||
        !is_numeric(value->type) || type->element == ELEMENT_BOOL || type->record ||
        hlsl_common_type(h, type, value->type) != type->plain)
        return NULL;
    Expr *expr = hlsl_assign_expr(h, target->expr, hlsl_coerce(h, value, type, "an assignment")->expr);
    expr->op = ops[token];
    return expr;
}

static Value *update(Hlsl *h, TokenKind op, Loc loc, Value *target, Value *value, bool yields_old)
{
    Expr *setup = NULL, *simple = op == TOKEN_EQUAL ? NULL : simple_update(h, op, target, value);
    if (simple) {
        simple->flags |= yields_old ? EXPR_YIELDS_OLD : 0;
        return hlsl_value_at(h, simple, target->type, target->loc);
    }
    if (op == TOKEN_EQUAL && !target->setter && !is_stored(target))
        return hlsl_value_at(h, hlsl_store(h, target, hlsl_coerce(h, value, target->type, "an assignment")),
                             target->type, target->loc);
    target = hlsl_pin(h, &setup, target);
    Value *old = target;
    if (op != TOKEN_EQUAL) {
        value = hlsl_share(h, &setup, value);
        old = hlsl_share(h, &setup, target);
        value = hlsl_binary(h, op, loc, old, value);
    }
    value = hlsl_share(h, &setup, hlsl_coerce(h, value, target->type, "an assignment"));
    hlsl_add_effect(h, &setup, hlsl_store(h, target, value));
    bool is_read_back = target->setter && target->setter->drops_bits;
    return hlsl_after(h, setup, yields_old ? old : is_read_back ? target : value);
}

Value *hlsl_assign(Hlsl *h, TokenKind op, Loc loc, Value *target, Value *value)
{
    if (op != TOKEN_EQUAL && target->type->form == FORM_STRUCT && !is_error(value)) {
        const char *text = format_string(h->arena, "%s=", token_kind_text(op));
        Value *overloaded = hlsl_call_operator(h, text, loc, target, &value, 1);
        if (overloaded)
            return overloaded;
    }
    if (!hlsl_check_writable(h, target, "assign to") || is_error(target) || is_error(value))
        return hlsl_error(h, target->type, target->loc);
    return update(h, op, loc, target, value, false);
}

Value *hlsl_increment(Hlsl *h, const Token *op, Value *target, bool is_postfix)
{
    const char *text = token_kind_text(op->kind);
    if (!is_error(target) && (!is_numeric(target->type) || target->type->record ||
                              (target->type->element == ELEMENT_BOOL && !h->is_fxc)))
        return hlsl_fail(h, op->loc, DIAG_OPERANDS, "'%s' cannot be applied to '%s'", text,
                         hlsl_type_name(h, target->type));
    if (!hlsl_check_writable(h, target, op->kind == TOKEN_PLUS_PLUS ? "increment" : "decrement") ||
        is_error(target))
        return hlsl_error(h, target->type, target->loc);
    return update(h, op->kind == TOKEN_PLUS_PLUS ? TOKEN_PLUS : TOKEN_MINUS, op->loc, target,
                  hlsl_number(h, hlsl_scalar(h, ELEMENT_LITERAL_INT), 1, op->loc), is_postfix);
}
