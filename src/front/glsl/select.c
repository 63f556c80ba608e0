/* Subscripts, members, swizzles and length() (GLSL 4.60, 4.1.9 and 5.5 to 5.7). */
#include "front/glsl/checker.h"

enum { LONGEST_IMPLICIT_ARRAY = 1 << 24 };

/* GLSL 1.30, 4.1.7 and GLSL ES 3.00, 4.1.7.1. Earlier versions leave it to the implementation. */
static bool has_fixed_samplers(const Checker *c)
{
    return c->has[F_VERSION_130] && !c->has[F_SHADER5] && (c->is_es || !is_vulkan(c)) &&
           !c->has[F_EXT_nonuniform_qualifier];
}

/* GLSL ES 3.10, 12.30: what may only be indexed by a constant. NULL if any index will do. */
static const char *needs_constant_index(const Checker *c, const Expr *base)
{
    const Type *element = type_without_arrays(base->type);
    const Expr *root = expr_root(base);
    /* Browsers do not tell such a vector from an array. */
    if (c->has[F_WEBGL] && c->has[F_ES_300] && c->stage == SHALE_STAGE_FRAGMENT &&
        base->kind == EXPR_VARIABLE && base->variable->storage == STORAGE_OUTPUT &&
        !base->variable->decorations.builtin)
        return "fragment outputs";
    if (base->type->kind != TYPE_ARRAY || root->kind != EXPR_VARIABLE || c->has[F_EXT_nonuniform_qualifier])
        return NULL;
    Storage storage = root->variable->storage;
    bool is_image = element->kind == TYPE_IMAGE && element->image & IMAGE_STORAGE;
    if (c->has[F_ES_300]) {
        Builtin builtin = root->variable->decorations.builtin;
        if (storage == STORAGE_OUTPUT && c->stage == SHALE_STAGE_FRAGMENT && !builtin)
            return "fragment outputs";
        if (type_is_block(element) && storage == STORAGE_BUFFER)
            return "buffer blocks";
        if (is_image)
            return "images";
    }
    if (!has_fixed_samplers(c))
        return NULL;
    if (type_is_block(element) && storage == STORAGE_UNIFORM)
        return "uniform blocks";
    return (element->kind == TYPE_IMAGE && !is_image) || element->kind == TYPE_SAMPLER ? "samplers" : NULL;
}

/* The samplers in an array of structs are an array of samplers too. */
static void check_way_to_sampler(Checker *c, const Expr *expr)
{
    for (; expr_is_selection(expr); expr = expr->args[0]) {
        if (expr->kind == EXPR_INDEX && !(expr->args[1]->flags & (EXPR_IS_CONSTANT | EXPR_HAS_ERROR))) {
            error_at(c, expr->args[1]->loc, DIAG_NOT_CONSTANT,
                     "in this version, only constant subscripts may lead to a sampler");
            return;
        }
    }
}

static bool check_constant_index(Checker *c, const Type *type, const Expr *index)
{
    int64_t value = 0;
    constant_integer_value(c, index, "a subscript", &value);
    OpenArray *open = find_open_array(c, type);
    bool is_bounded = type->length && !(type->kind == TYPE_ARRAY && type->specialized_length);
    int64_t length = is_bounded ? type->length : open ? LONGEST_IMPLICIT_ARRAY : INT64_MAX;
    if (value < 0 || value >= length) {
        error_at(c, index->loc, DIAG_SUBSCRIPT, "subscript %lld is out of range for '%s'", (long long)value,
                 type_name(c, type));
        return false;
    }
    if (open)
        open->needed = MAX(open->needed, (uint32_t)value + 1);
    return true;
}

static void check_dynamic_index(Checker *c, const Expr *base, const Expr *index)
{
    appendix_a_subscript(c, base, index);
    const Expr *root = expr_root(base);
    if (root->kind == EXPR_VARIABLE && base->type->kind != TYPE_VECTOR)
        root->variable->is_indexed = true;
    const char *restricted = index->flags & EXPR_IS_CONSTANT ? NULL : needs_constant_index(c, base);
    if (restricted)
        error_at(c, index->loc, DIAG_NOT_CONSTANT, "in this version, %s of %s takes only constant subscripts",
                 base->type->kind == TYPE_ARRAY ? "an array" : "a vector", restricted);

    OpenArray *open = find_open_array(c, base->type);
    /* In OpenGL a geometry shader's layout must come first (GLSL 4.60, 4.4.1.2). */
    bool may_wait = is_vulkan(c) || c->stage != SHALE_STAGE_GEOMETRY || c->stage_settings.has_error;
    if (!open || (base->kind == EXPR_VARIABLE && base->variable->decorations.flags & (IS_ARRAYED | IS_HEAP) &&
                  may_wait))
        return;
    if (!open->is_descriptor_array)
        error_at(c, index->loc, DIAG_SUBSCRIPT, "an array without a size takes only constant subscripts");
    else if (!open->stays_open)
        require(c, F_EXT_nonuniform_qualifier, index->loc, "a variable subscript on an array without a size");
    open->stays_open = true;
}

/* An element that only specialization brings into being is picked at run time. */
static Expr *defer_index(Checker *c, const Expr *base, Expr *index)
{
    index = copy_of(c, index, index->loc);
    index->value = NULL;
    check_dynamic_index(c, base, index);
    return index;
}

Expr *check_subscript(Checker *c, Loc loc, Expr *base, Expr *index)
{
    const Type *type = base->type;
    index = as_value(c, index);
    if (!expr_is_error(index) && !is_integer_scalar(index->type))
        index = fail_at(c, index->loc, DIAG_SUBSCRIPT, "a subscript must be an integer, not '%s'",
                        type_name(c, index->type));
    if (expr_is_error(base))
        return base;
    if (type->kind == TYPE_REFERENCE)
        return expr_is_error(index) ? expr_error(c->arena, type, loc)
                                    : move_reference(c, OP_ADD, base, index, loc);
    if (type->kind < TYPE_VECTOR || type->kind > TYPE_ARRAY)
        return fail_at(c, loc, DIAG_SUBSCRIPT, "'%s' is no array, vector or matrix, and takes no subscript",
                       type_name(c, type));

    if (c->has[F_WEBGL])
        index = check_webgl_draw_buffer(c, base, index);
    if (expr_known(index)) {
        if (!check_constant_index(c, type, index))
            index = expr_error(c->arena, TYPE_OF_INT, index->loc);
        else if (type->length && index->value->bits[0] >= type->length)
            index = defer_index(c, base, index);
    } else if (!((index->flags | base->flags) & EXPR_HAS_ERROR)) {
        check_dynamic_index(c, base, index);
        if (is_storage_only(c, index->type))
            index = convert_scalars(c, index, SCALAR_I32);
    }
    Expr *expr = expr_new(c->arena, EXPR_INDEX, type_part(type, 0), loc, (Expr *[]){base, index}, 2);
    expr->precision = base->precision;
    if (expr_known(index))
        expr_fold(c->pool, expr, OP_EXTRACT_AT);
    return expr;
}

Expr *member_expr(Checker *c, Expr *base, uint32_t index, Loc loc)
{
    const Member *member = &base->type->record->members[index];
    if (member->decorations.builtin && base->kind == EXPR_INDEX)
        return base->args[0]->kind == EXPR_VARIABLE ? arrayed_builtin_expr(c, base, index, loc)
                                                    : failed(c, loc);
    if (is_error_type(member->type) && member->type->kind != TYPE_STRUCT)
        return failed(c, loc);
    Expr *expr = expr_new(c->arena, EXPR_MEMBER, member->type, loc, &base, 1);
    expr->immediate = index;
    expr->precision = member->precision;
    expr_fold(c->pool, expr, OP_EXTRACT);
    return expr;
}

static Expr *check_member(Checker *c, Expr *base, const Token *name)
{
    const Type *type = base->type;
    int index = find_member(c, type, name->name);
    if (index >= 0 && type->holds & HOLDS_OPAQUE && has_fixed_samplers(c) &&
        type_without_arrays(type_part(type, (uint32_t)index))->kind == TYPE_IMAGE)
        check_way_to_sampler(c, base);
    if (index >= 0)
        return member_expr(c, base, (uint32_t)index, name->loc);
    if (is_error_type(type))
        return failed(c, name->loc);
    Suggestion suggestion = {name->name->text};
    for (uint32_t i = 0; i < type->length; i++)
        suggestion_consider(&suggestion, type->record->members[i].name);
    return fail_at(c, name->loc, DIAG_NO_MEMBER, "'%s' has no member '%s'%s", type_name(c, type),
                   name->name->text, suggestion_text(c->arena, &suggestion));
}

static Expr *check_swizzle(Checker *c, Expr *base, const Token *name)
{
    static const char letters[] = "xyzwrgbastpq";
    const Type *type = base->type;
    const char *text = name->name->text;
    uint32_t count = name->name->length, lanes = 0, sets = 0;
    for (uint32_t i = 0; i < count; i++) {
        const char *letter = memchr(letters, text[i], sizeof letters - 1);
        uint32_t position = letter ? (uint32_t)(letter - letters) : 0;
        if (!letter || position % 4 >= type->rows)
            return fail_at(c, name->loc, DIAG_SWIZZLE, "'%s' has no component '%s'", type_name(c, type),
                           letter ? format_string(c->arena, "%c", *letter) : text);
        sets |= 1u << position / 4;
        lanes |= position % 4 << 4 * (i % 4);
    }
    if (count > 4 || !is_power_of_two(sets))
        return fail_at(c, name->loc, DIAG_SWIZZLE, "swizzle '%s' %s", text,
                       count > 4 ? "has more than four components"
                                 : "mixes the names of xyzw, rgba and stpq");
    if (type->kind == TYPE_SCALAR && !require(c, F_420PACK, name->loc, "a swizzle of a scalar"))
        return expr_error(c->arena, type_vector(type->scalar, count), name->loc);

    Expr *expr = expr_new(c->arena, EXPR_SWIZZLE, type_vector(type->scalar, count), name->loc, &base, 1);
    expr->immediate = lanes;
    if (base->value && type->kind == TYPE_SCALAR && count == 1)
        expr->value = base->value;
    else if (type->kind == TYPE_SCALAR || count == 1)
        expr_fold(c->pool, expr, count == 1 ? OP_EXTRACT : OP_SPLAT);
    else if (base->value)
        expr->value = constant_apply(c->pool, OP_SHUFFLE, expr->type,
                                     (const Constant *[]){base->value, base->value}, 2, lanes);
    return expr;
}

Expr *check_field(Checker *c, Expr *base, const Token *name)
{
    if (base->type->kind == TYPE_REFERENCE) {
        base = as_value(c, base);
        if (!expr_is_error(base))
            base = operation(c, OP_DEREF, base->type->element, name->loc, &base, 1);
    }
    const Type *type = base->type;
    if (type->kind <= TYPE_VECTOR)
        return check_swizzle(c, base, name);
    if (type->kind == TYPE_STRUCT)
        return check_member(c, base, name);
    if (is_error_type(type))
        return failed(c, name->loc);
    return fail_at(c, name->loc, DIAG_NO_MEMBER, "'%s' has no member '%s'%s", type_name(c, type),
                   name->name->text, name_is(name->name, "length") ? "; did you mean 'length()'?" : "");
}

static bool has_effects(const Expr *expr)
{
    for (; expr->count && !expr->value; expr = expr->args[0]) {
        if (expr->kind == EXPR_CALL || expr->kind == EXPR_ASSIGN || expr->kind == EXPR_UNPACK)
            return true;
        for (uint32_t i = 1; i < expr->count; i++)
            if (has_effects(expr->args[i]))
                return true;
    }
    return expr->kind == EXPR_CALL;
}

/* Later versions do not evaluate the array, but GLSL ES 3.00 does. */
static Expr *known_length(Checker *c, Expr *base, Loc loc)
{
    Expr *length = int_expr(c, base->type->length, loc);
    if (c->version != 300 || c->constant_depth || base->type->holds & HOLDS_OPAQUE || !has_effects(base))
        return length;
    return expr_new(c->arena, EXPR_SEQUENCE, TYPE_OF_INT, loc, (Expr *[]){base, length}, 2);
}

Expr *check_length(Checker *c, Expr *base, Loc loc)
{
    const Type *type = base->type;
    if (is_error_type(type))
        return expr_error(c->arena, TYPE_OF_INT, loc);
    if (type->kind < TYPE_VECTOR || type->kind > TYPE_ARRAY)
        return fail_at(c, loc, DIAG_NO_MEMBER, "'%s' has no length()", type_name(c, type));
    if (!(type->kind == TYPE_ARRAY
              ? require(c, F_ARRAY_VALUES, loc, "length()")
              : require_in_opengl(c, F_VECTOR_LENGTH, loc, "length() of a vector or matrix")))
        return expr_error(c->arena, TYPE_OF_INT, loc);
    if (type->kind == TYPE_ARRAY && type->specialized_length)
        return convert_scalars(c, expr_value(c->arena, type->specialized_length, loc), SCALAR_I32);
    if (type->length)
        return known_length(c, base, loc);

    const Expr *root = expr_root(base);
    if (find_open_array(c, type) || root->kind != EXPR_VARIABLE ||
        root->variable->storage != STORAGE_BUFFER) {
        if (!(base->flags & EXPR_HAS_ERROR) && !c->stage_settings.has_error)
            error_at(c, loc, DIAG_ARRAY_SIZE, "the length of this array is not known here");
        return expr_error(c->arena, TYPE_OF_INT, loc);
    }
    Expr *length = operation(c, OP_ARRAY_LENGTH, TYPE_OF_UINT, loc, &base, 1);
    length->precision = PRECISION_HIGH;
    return convert_scalars(c, length, SCALAR_I32);
}
