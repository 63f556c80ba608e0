/* The grammar of expressions (HLSL specification, Expr). */
#include "core/layout.h"
#include "front/hlsl/grammar.h"

static Value *parse_unary(Hlsl *h);

Value *hlsl_this(Hlsl *h, Loc loc)
{
    const HlslFunction *function = h->function;
    return hlsl_lvalue(h, hlsl_variable_expr(h, function->routine.params.items[0], loc),
                       function->owner->type, loc, function->is_const ? ACCESS_READ_ONLY : ACCESS_WRITABLE);
}

static Value *field_of_this(Hlsl *h, const Path *path)
{
    const Record *owner = path->symbol->scope->record;
    if (!h->function->owner || !hlsl_derives_from(h->function->owner->type, owner->type))
        return hlsl_fail(h, path->loc, DIAG_TYPE, "'%s' is a field of '%s', and there is no such object here",
                         path->name->text, owner->name);
    return hlsl_field(h, hlsl_as_base(h, hlsl_this(h, path->loc), owner->type),
                      &owner->fields.items[path->symbol->number]);
}

/* Each use has its own place, and counts as a use. */
static Value *use_value(Hlsl *h, Value *value, Loc loc)
{
    Expr *expr = value->expr;
    if (expr->kind == EXPR_VARIABLE) {
        if (expr->variable->storage == STORAGE_SHARED)
            hlsl_require_stage(h, IN_WORKGROUP, loc, "groupshared memory");
        expr = hlsl_variable_expr(h, expr->variable, loc);
    } else {
        expr = expr_copy(h->arena, expr);
        expr->loc = loc;
    }
    return hlsl_lvalue(h, expr, value->type, loc, value->access);
}

static Value *named_value(Hlsl *h, const Path *path)
{
    const char *text = path->name->text;
    const NamedConstant *constant = word_row(h, path->name, HLSL_CONSTANT);
    HlslWord word = path->name->word >> WORD_INDEX_BITS;
    if (path->type == &hlsl_error_type || (path->symbol && path->symbol->kind == NAMES_ERROR))
        return hlsl_error(h, &hlsl_error_type, path->loc);
    if (path->type)
        return hlsl_fail(h, path->loc, DIAG_TYPE, "'%s' is a type", text);
    if (path->symbol && path->symbol->kind == NAMES_VALUE)
        return use_value(h, path->symbol->value, path->loc);
    if (path->symbol && path->symbol->kind == NAMES_FIELD)
        return field_of_this(h, path);
    if (path->symbol && path->symbol->kind == NAMES_NAMESPACE)
        return hlsl_fail(h, path->loc, DIAG_TYPE, "'%s' is a namespace", text);
    if (constant && !path->symbol)
        return hlsl_number(h, hlsl_scalar(h, ELEMENT_UINT), constant->value, path->loc);
    if (path->symbol || (word >= HLSL_INTRINSIC && word <= HLSL_STAGE_FUNCTION))
        return hlsl_fail(h, path->loc, DIAG_TYPE, "'%s' is a function; call it with (...)", text);
    if (h->function->owner && strcmp(text, "this") == 0)
        return hlsl_this(h, path->loc);
    hlsl_report_undeclared(h, path->name, path->loc, "name");
    return hlsl_error(h, &hlsl_error_type, path->loc);
}

/* Inside brackets, '>' is an operator again. */
static Value *parse_enclosed(Hlsl *h, Value *(*parse)(Hlsl *))
{
    bool was_in_angles = h->is_in_angles;
    h->is_in_angles = false;
    Value *value = parse(h);
    h->is_in_angles = was_in_angles;
    return value;
}

static void parse_arguments(Hlsl *h, Call *call)
{
    uint32_t first = h->args.count;
    h->token++;
    if (!at(h, TOKEN_RIGHT_PAREN))
        do {
            Value *arg = parse_enclosed(h, hlsl_parse_assignment);
            vec_push(h->arena, &h->args, arg);
        } while (accept(h, TOKEN_COMMA));
    expect_closing(h, TOKEN_RIGHT_PAREN);
    call->count = h->args.count - first;
    call->args =
        call->count ? arena_copy(h->arena, h->args.items + first, call->count * sizeof(Value *)) : NULL;
    h->args.count = first;
}

static Value *parse_sizeof(Hlsl *h)
{
    Loc loc = h->token++->loc;
    const Token *after = at(h, TOKEN_LEFT_PAREN) ? hlsl_after_type(h, h->token + 1) : NULL;
    bool is_type = after && after->kind != TOKEN_LEFT_PAREN;
    h->token += is_type;
    enter_nesting(h);
    const HlslType *type = is_type ? hlsl_parse_type(h) : hlsl_concrete(h, parse_unary(h))->type;
    leave_nesting(h);
    if (is_type)
        expect_closing(h, TOKEN_RIGHT_PAREN);
    if (!holds_form(type, FORM_ERROR) && type->forms >> FORM_OBJECT)
        error_at(h, loc, DIAG_TYPE, "'%s' has no size", hlsl_type_name(h, type));
    if (type->forms >> FORM_OBJECT)
        return hlsl_error(h, hlsl_scalar(h, ELEMENT_UINT), loc);
    Extent extent = type->count ? layout_extent(type->core, (Layout){PACKING_SCALAR}) : (Extent){0, 1};
    return hlsl_number(h, hlsl_scalar(h, ELEMENT_UINT), (double)round_up(extent.size, extent.alignment), loc);
}

static NOINLINE Value *parse_named(Hlsl *h)
{
    Path path = hlsl_parse_path(h, false);
    if (!at(h, TOKEN_LEFT_PAREN))
        return named_value(h, &path);
    Call call = {path.name->text, path.loc, .template = path.template};
    parse_arguments(h, &call);
    if (path.type)
        return hlsl_construct(h, path.type, &call);
    Value *object = path.symbol && path.symbol->kind <= NAMES_FIELD ? named_value(h, &path) : NULL;
    if (object && is_error(object))
        return object;
    Value *result = object ? hlsl_call_operator(h, "()", call.loc, object, call.args, call.count) : NULL;
    return result ? result : hlsl_call_named(h, &path, &call);
}

static Value *parse_primary(Hlsl *h)
{
    const Token *token = h->token;
    Keyword keyword = keyword_of(h, token);
    if (token->kind == TOKEN_NUMBER)
        return hlsl_parse_number(h);
    if (accept(h, TOKEN_LEFT_PAREN)) {
        Value *inner = parse_enclosed(h, hlsl_parse_expression);
        expect_closing(h, TOKEN_RIGHT_PAREN);
        return inner;
    }
    if (!h->is_fxc && token_is_word(token, "sizeof"))
        return parse_sizeof(h);
    if ((token->kind == TOKEN_NAME && (!keyword || keyword == KW_TYPE)) || is_scope_operator(token))
        return parse_named(h);
    if (keyword == KW_BOOLEAN)
        return hlsl_number(h, hlsl_scalar(h, ELEMENT_BOOL), name_is(h->token++->name, "true"), token->loc);
    if (token->kind == TOKEN_STRING)
        return hlsl_parse_string(h);
    /* A keyword that was wrongly declared as a name has been reported there. */
    if (keyword && hlsl_find(h, token->name))
        return parse_named(h);
    syntax_error(h, "an expression");
    return hlsl_error(h, &hlsl_error_type, token->loc);
}

static NOINLINE Value *parse_member(Hlsl *h, Value *base)
{
    h->token += token_is_word(h->token, "template") && h->token[1].kind == TOKEN_NAME;
    /* In `d.Base::f()` the struct says where to look. */
    while (at(h, TOKEN_NAME) && is_scope_operator(h->token + 1) && base->type->form == FORM_STRUCT) {
        const HlslSymbol *symbol = hlsl_find_in(h, base->type->record->scope, h->token->name);
        if (!symbol || !symbol->type || !hlsl_derives_from(base->type, symbol->type))
            break;
        base = hlsl_as_base(h, base, symbol->type);
        h->token += 3;
    }
    const Token *name = h->token;
    if (!accept(h, TOKEN_NAME)) {
        syntax_error(h, "a member's name");
        return hlsl_error(h, &hlsl_error_type, name->loc);
    }
    Call call = {name->name->text, name->loc};
    if (at(h, TOKEN_LESS) && hlsl_after_angles(h->token)->kind == TOKEN_LEFT_PAREN &&
        hlsl_is_method_template(h, base, name->name))
        call.template = hlsl_parse_template_arguments(h);
    if (!at(h, TOKEN_LEFT_PAREN))
        return hlsl_select_name(h, base, name);
    parse_arguments(h, &call);
    return hlsl_call_method(h, base, name->name, &call);
}

static NOINLINE Value *parse_operator_call(Hlsl *h, Value *object)
{
    Call call = {"operator()", h->token->loc};
    parse_arguments(h, &call);
    return hlsl_call_method(h, object, hlsl_name(h, call.name), &call);
}

/* Each postfix operator counts as a level of nesting, as it deepens the tree. */
static Value *parse_postfix(Hlsl *h)
{
    Value *value = parse_primary(h);
    uint32_t nesting = h->nesting;
    for (;; enter_nesting(h)) {
        const Token *op = h->token;
        Loc loc = value->loc;
        if (accept(h, TOKEN_DOT)) {
            value = parse_member(h, value);
        } else if (!starts_attribute(op) && accept(h, TOKEN_LEFT_BRACKET)) {
            Value *index = parse_enclosed(h, hlsl_parse_expression);
            expect_closing(h, TOKEN_RIGHT_BRACKET);
            value = hlsl_subscript(h, op->loc, value, index);
        } else if (value->type->form == FORM_STRUCT && at(h, TOKEN_LEFT_PAREN) &&
                   !(op->flags & TOKEN_STARTS_LINE)) {
            value = parse_operator_call(h, value);
        } else if (accept(h, TOKEN_PLUS_PLUS) || accept(h, TOKEN_MINUS_MINUS)) {
            value = hlsl_increment(h, op, value, true);
        } else {
            h->nesting = nesting;
            return value;
        }
        value = hlsl_with_loc(h, value, loc);
    }
}

static bool starts_cast(Hlsl *h)
{
    const Token *token = h->token + 1;
    if (!at(h, TOKEN_LEFT_PAREN) || (token->kind != TOKEN_NAME && token->kind != TOKEN_COLON))
        return false;
    if (hlsl_starts_modifier(h, token) || keyword_of(h, token) == KW_STRUCT)
        return true;
    const Token *after = hlsl_after_type(h, token);
    if (after)
        return after->kind != TOKEN_LEFT_PAREN;
    /* Nothing else could follow an unknown name in parentheses so. */
    return token[1].kind == TOKEN_RIGHT_PAREN &&
           (token[2].kind == TOKEN_NAME || token[2].kind == TOKEN_NUMBER) &&
           !(token[2].flags & TOKEN_STARTS_LINE) && token->kind == TOKEN_NAME && !hlsl_find(h, token->name);
}

/* A cast that only leaves something out keeps an l-value one. */
static NOINLINE Value *parse_cast(Hlsl *h)
{
    Loc loc = h->token++->loc;
    const HlslType *type = hlsl_parse_type(h);
    expect_closing(h, TOKEN_RIGHT_PAREN);
    enter_nesting(h);
    Value *operand = parse_unary(h);
    leave_nesting(h);
    if (operand->access == ACCESS_WRITABLE &&
        (operand->type->plain == type->plain || hlsl_derives_from(operand->type, type)))
        return type->form == FORM_STRUCT ? hlsl_as_base(h, operand, type) : operand;
    bool keeps_components = operand->access == ACCESS_WRITABLE && is_numeric(type) &&
                            is_numeric(operand->type) && type->element == operand->type->element &&
                            type->count <= operand->type->count &&
                            hlsl_conversion_cost(h, operand->type, type) != NO_CONVERSION &&
                            h->token->kind >= TOKEN_EQUAL && h->token->kind <= TOKEN_CARET_EQUAL;
    return keeps_components ? hlsl_leading_components(h, operand, type) : hlsl_cast(h, operand, type, loc);
}

static Value *parse_unary(Hlsl *h)
{
    const Token *op = h->token;
    if (op->kind < TOKEN_BANG || op->kind > TOKEN_MINUS)
        return starts_cast(h) ? parse_cast(h) : parse_postfix(h);
    h->token++;
    enter_nesting(h);
    Value *operand = parse_unary(h);
    leave_nesting(h);
    bool is_increment = op->kind == TOKEN_PLUS_PLUS || op->kind == TOKEN_MINUS_MINUS;
    return is_increment ? hlsl_increment(h, op, operand, false) : hlsl_unary(h, op->kind, op->loc, operand);
}

static uint32_t next_precedence(const Hlsl *h)
{
    return h->is_in_angles && (at(h, TOKEN_GREATER) || at(h, TOKEN_SHIFT_RIGHT))
               ? 0
               : binary_precedence[h->token->kind];
}

/* Takes the operators that bind tighter than `level`. */
static Value *parse_binary(Hlsl *h, Value *left, uint32_t level)
{
    for (uint32_t precedence; (precedence = next_precedence(h)) > level;) {
        const Token *op = h->token++;
        Value *right = parse_unary(h);
        if (next_precedence(h) > precedence) {
            enter_nesting(h);
            right = parse_binary(h, right, precedence);
            leave_nesting(h);
        }
        left = hlsl_with_loc(h, hlsl_binary(h, op->kind, op->loc, left, right), left->loc);
    }
    return left;
}

Value *hlsl_parse_conditional(Hlsl *h)
{
    enter_nesting(h);
    Value *value = parse_binary(h, parse_unary(h), 0);
    Loc loc = h->token->loc;
    if (accept(h, TOKEN_QUESTION)) {
        Value *if_true = hlsl_parse_expression(h);
        expect(h, TOKEN_COLON);
        value = hlsl_conditional(h, loc, value, if_true, hlsl_parse_assignment(h));
    }
    leave_nesting(h);
    return value;
}

Value *hlsl_parse_assignment(Hlsl *h)
{
    static const uint8_t operators[] = {TOKEN_EQUAL,     TOKEN_PLUS,    TOKEN_MINUS,      TOKEN_STAR,
                                        TOKEN_SLASH,     TOKEN_PERCENT, TOKEN_SHIFT_LEFT, TOKEN_SHIFT_RIGHT,
                                        TOKEN_AMPERSAND, TOKEN_BAR,     TOKEN_CARET};
    Value *left = hlsl_parse_conditional(h);
    if (h->token->kind < TOKEN_EQUAL || h->token->kind > TOKEN_CARET_EQUAL)
        return left;
    const Token *op = h->token++;
    enter_nesting(h);
    Value *right = hlsl_parse_assignment(h);
    leave_nesting(h);
    return hlsl_assign(h, operators[op->kind - TOKEN_EQUAL], op->loc, left, right);
}

Value *hlsl_parse_expression(Hlsl *h)
{
    Value *value = hlsl_parse_assignment(h);
    while (accept(h, TOKEN_COMMA))
        value = hlsl_sequence(h, value, hlsl_parse_assignment(h));
    return value;
}
