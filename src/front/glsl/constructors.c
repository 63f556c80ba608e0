/* Constructors and initializers (GLSL 4.60, 5.4 and 4.1.11). */
#include "front/glsl/checker.h"

/* Whatever is wrong with its arguments, a constructor keeps its type. */
#define REFUSE(loc, ...) (error_at(c, loc, DIAG_CONSTRUCTOR, __VA_ARGS__), expr_error(c->arena, type, loc))

static Expr *construct_from_one(Checker *c, const Type *type, Loc loc, Expr *arg)
{
    const Type *from = arg->type;
    if (from == type)
        return copy_of(c, arg, loc);
    if (from->rows == type->rows && from->columns == type->columns)
        return convert_scalars(c, arg, type->scalar);
    if (from->kind != TYPE_SCALAR && type->kind != TYPE_MATRIX) {
        /* Components are picked before they are converted: there are no matrices of integers. */
        arg = operation(c, OP_FLATTEN, type_with_scalar(type, from->scalar), loc, &arg, 1);
        return convert_scalars(c, arg, type->scalar);
    }
    arg = convert_scalars(c, arg, type->scalar);
    Op to_matrix = from->kind == TYPE_SCALAR   ? OP_DIAGONAL
                   : from->kind == TYPE_MATRIX ? OP_RESIZE
                                               : OP_FLATTEN;
    return operation(c, type->kind == TYPE_MATRIX ? to_matrix : OP_SPLAT, type, loc, &arg, 1);
}

static Expr *construct_numeric(Checker *c, const Type *type, Loc loc, Expr **args, uint32_t count)
{
    uint32_t given = 0, wanted = type->scalar_count;
    for (uint32_t i = 0; i < count; i++) {
        const Type *from = args[i]->type;
        if (!type_is_numeric(from))
            return REFUSE(args[i]->loc, "cannot make '%s' from '%s'", type_name(c, type), type_name(c, from));
        if (given >= wanted)
            return REFUSE(args[i]->loc, "too many arguments: '%s' has %u component%s", type_name(c, type),
                          wanted, wanted == 1 ? "" : "s");
        if (from->kind == TYPE_MATRIX && type->kind == TYPE_MATRIX && count > 1)
            return REFUSE(args[i]->loc, "a matrix made from a matrix takes no other argument");
        if (from->kind == TYPE_MATRIX && type->kind == TYPE_MATRIX &&
            !require(c, F_MATRIX_FROM_MATRIX, args[i]->loc, "a matrix made from a matrix"))
            return expr_error(c->arena, type, loc);
        given += from->scalar_count;
    }
    TypeKind first = count ? args[0]->type->kind : TYPE_VOID;
    if (count == 1 &&
        (first == TYPE_SCALAR || (first == TYPE_MATRIX && type->kind == TYPE_MATRIX) || given >= wanted))
        return construct_from_one(c, type, loc, args[0]);
    if (given < wanted)
        return REFUSE(loc, "too few components: '%s' needs %u, and is given %u", type_name(c, type), wanted,
                      given);

    for (uint32_t i = 0, taken = 0; i < count; i++) {
        const Type *from = args[i]->type;
        if (from->kind == TYPE_MATRIX && from->scalar != type->scalar)
            args[i] = operation(c, OP_FLATTEN, type_vector(from->scalar, wanted - taken), loc, &args[i], 1);
        taken += from->scalar_count;
        args[i] = convert_scalars(c, args[i], type->scalar);
    }
    return operation(c, OP_FLATTEN, type, loc, args, count);
}

/* Fills in the sizes that `type` leaves out from those of `model`. */
static const Type *complete_sizes(Checker *c, const Type *type, const Type *model)
{
    if (type->kind != TYPE_ARRAY || model->kind != TYPE_ARRAY || !(type->holds & HOLDS_UNSIZED))
        return type;
    return type_array(c->pool, complete_sizes(c, type->element, model->element),
                      type->length ? type->length : model->length);
}

/* An array, a struct, or whatever a braced list fills, with one argument for each part. */
static Expr *construct_from_parts(Checker *c, const Type *type, Loc loc, Expr **args, uint32_t count)
{
    if (type->kind == TYPE_ARRAY && count && type->holds & HOLDS_UNSIZED) {
        const Type *element = complete_sizes(c, type->element, args[0]->type);
        type = element->holds & HOLDS_UNSIZED && expr_is_error(args[0])
                   ? TYPE_OF_ERROR
                   : type_array(c->pool, element, type->length ? type->length : count);
    }
    if (is_error_type(type))
        return expr_error(c->arena, type, loc);
    if (type->holds & (HOLDS_OPAQUE | HOLDS_SPECIALIZED))
        return REFUSE(loc, "'%s' cannot be constructed: it holds %s", type_name(c, type),
                      type->holds & HOLDS_OPAQUE ? "an opaque type"
                                                 : "an array sized by a specialization constant");
    if (count != type->length || !count)
        return REFUSE(loc, "too %s values: '%s' needs %u, and is given %u",
                      count > type->length ? "many" : "few", type_name(c, type), MAX(type->length, 1), count);
    for (uint32_t i = 0; i < count; i++)
        args[i] = coerce(c, args[i], type_part(type, i),
                         type->kind == TYPE_STRUCT ? "a member's value" : "an element's value");
    Expr *expr = operation(c, OP_CONSTRUCT, type, loc, args, count);
    if (type->holds & HOLDS_STRUCT)
        expr->precision = PRECISION_NONE;
    return expr;
}

static Expr *construct_sampler(Checker *c, const Type *type, Loc loc, Expr **args, uint32_t count)
{
    if (!(type->image & (IMAGE_COMBINED | IMAGE_STORAGE)) && count > 1 &&
        args[0]->type->image & IMAGE_COMBINED) {
        error_at(c, loc, DIAG_CONSTRUCTOR, "in Vulkan '%s' is a type; call 'texture', or pass --dialect=gl",
                 type_name(c, type));
        return expr_error(c->arena, TYPE_OF_ERROR, loc);
    }
    if (!(type->image & IMAGE_COMBINED) || !is_vulkan(c))
        return REFUSE(loc, "'%s' has no constructor", type_name(c, type));
    const Type *texture =
        type_image(c->pool, type->scalar, type->dim, type->image & (IMAGE_ARRAYED | IMAGE_MULTISAMPLED));
    if (count != 2 || args[0]->type != texture || args[1]->type->kind != TYPE_SAMPLER)
        return REFUSE(loc, "'%s' is made from a '%s' and a 'sampler'", type_name(c, type),
                      type_name(c, texture));
    Expr *expr = operation(c, OP_COMBINE, type, loc, args, 2);
    expr->precision = args[0]->precision;
    return expr;
}

static bool is_address(const Type *type)
{
    return type == type_scalar(SCALAR_U64) || type == type_vector(SCALAR_U32, 2);
}

/* To or from a reference, or to an acceleration structure. */
static Expr *construct_from_address(Checker *c, const Type *type, Loc loc, Expr **args, uint32_t count)
{
    const Type *from = count == 1 ? args[0]->type : TYPE_OF_VOID;
    bool is_reference = type->kind == TYPE_REFERENCE;
    if (!(from->kind == TYPE_REFERENCE ? is_reference || is_address(type) : is_address(from)))
        return REFUSE(loc, "an address converts only to and from a reference, 'uint64_t' or 'uvec2'");
    Expr *expr =
        operation(c, type->kind == TYPE_ACCELERATION_STRUCTURE ? OP_TO_ACCELERATION_STRUCTURE : OP_BITCAST,
                  type, loc, args, 1);
    if (type->kind != TYPE_ACCELERATION_STRUCTURE && (type->kind == TYPE_VECTOR || from->kind == TYPE_VECTOR))
        require(c, F_EXT_buffer_reference_uvec2, loc, "converting between a reference and 'uvec2'");
    expr->precision = PRECISION_HIGH;
    return expr;
}

Expr *check_constructor(Checker *c, const Type *type, Loc loc, Expr **args, uint32_t count)
{
    bool has_error = is_error_type(type) || c->is_lost;
    for (uint32_t i = 0; i < count; i++) {
        args[i] = as_value(c, args[i]);
        has_error |= is_error_type(args[i]->type);
    }
    if (type_is_aggregate(type))
        return construct_from_parts(c, type, loc, args, count);
    if (has_error)
        return expr_error(c->arena, type, loc);
    if (type->kind == TYPE_REFERENCE || type->kind == TYPE_ACCELERATION_STRUCTURE ||
        (count == 1 && args[0]->type->kind == TYPE_REFERENCE))
        return construct_from_address(c, type, loc, args, count);
    return type_is_numeric(type) ? construct_numeric(c, type, loc, args, count)
                                 : construct_sampler(c, type, loc, args, count);
}

Expr *check_nonuniform(Checker *c, Loc loc, Expr **args, uint32_t count)
{
    if (count != 1)
        return fail_at(c, loc, DIAG_CONSTRUCTOR, "'nonuniformEXT' takes one argument");
    Expr *expr = args[0];
    expr->flags |= EXPR_IS_NONUNIFORM;
    for (uint32_t i = 0; expr->kind == EXPR_OPERATION && expr->op == OP_COMBINE && i < expr->count; i++)
        expr->args[i]->flags |= EXPR_IS_NONUNIFORM;
    return expr;
}

static Expr *parse_empty_list(Checker *c, const Type *type, Loc loc)
{
    if (is_error_type(type) || !require(c, F_EXT_null_initializer, loc, "an empty initializer"))
        return expr_error(c->arena, type, loc);
    if (type->holds & (HOLDS_OPAQUE | HOLDS_UNSIZED | HOLDS_REFERENCE))
        return fail_at(c, loc, DIAG_INITIALIZER, "'%s' cannot be initialized to zero", type_name(c, type));
    return expr_value(c->arena, constant_zero(c->pool, type), loc);
}

Expr *parse_initializer(Checker *c, const Type *type)
{
    Loc loc = c->token->loc;
    if (!accept(c, TOKEN_LEFT_BRACE)) {
        Expr *value = as_value(c, parse_assignment(c));
        if (type->holds & HOLDS_UNSIZED && expr_is_error(value))
            return value;
        if (value->type->holds & HOLDS_SPECIALIZED && !(value->flags & EXPR_HAS_ERROR))
            return fail_at(c, value->loc, DIAG_INITIALIZER,
                           "'%s' cannot be an initializer: a specialization constant gives its size",
                           type_name(c, value->type));
        return coerce(c, value, complete_sizes(c, type, value->type), "an initializer");
    }
    if (accept(c, TOKEN_RIGHT_BRACE))
        return parse_empty_list(c, type, loc);

    if (type->kind != TYPE_ERROR && (type->kind < TYPE_VECTOR || type->kind > TYPE_STRUCT)) {
        error_at(c, loc, DIAG_INITIALIZER, "'%s' cannot be initialized with a list", type_name(c, type));
        type = TYPE_OF_ERROR;
    } else if (type->kind != TYPE_ERROR && !require(c, F_420PACK, loc, "an initializer list")) {
        type = TYPE_OF_ERROR;
    }
    enter_nesting(c);
    uint32_t first = c->args.count, count = 0;
    do {
        bool has_part = type->kind != TYPE_ERROR && (count < type->length || type->kind == TYPE_ARRAY);
        Expr *part = parse_initializer(c, has_part ? type_part(type, count) : TYPE_OF_ERROR);
        vec_push(c->arena, &c->args, part);
        count++;
    } while (accept(c, TOKEN_COMMA) && !at(c, TOKEN_RIGHT_BRACE));
    leave_nesting(c);
    if (!expect(c, TOKEN_RIGHT_BRACE)) {
        while (!at(c, TOKEN_END) && !at(c, TOKEN_SEMICOLON) && !accept(c, TOKEN_RIGHT_BRACE))
            c->token = after_brackets(c->token);
    }
    c->args.count = first;
    return construct_from_parts(c, type, loc, c->args.items + first, count);
}
