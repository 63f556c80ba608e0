/* Implicit conversions (GLSL 4.60, 4.1.10), and what an expression may be used as. */
#include "front/glsl/checker.h"

static bool scalar_converts(const Checker *c, Scalar from, Scalar to)
{
    /* Scalar lists the types in the order in which they convert. */
    if (from == SCALAR_BOOL || from >= to || !(c->has[F_CONVERSIONS] || c->has[F_SIZED_TYPES]))
        return false;
    if (from == SCALAR_I32 && to == SCALAR_U32)
        return c->has[F_INT_TO_UINT] || c->has[F_SIZED_TYPES];
    /* GL_ARB_gpu_shader_int64 lacks this one. */
    if (from == SCALAR_U32 && to == SCALAR_I64 && !is_vulkan(c))
        return c->has[F_EXT_shader_explicit_arithmetic_types] ||
               c->has[F_EXT_shader_explicit_arithmetic_types_int64];
    return !scalar_in(to, SCALARS_FLOAT) || scalar_bits(from) <= scalar_bits(to);
}

bool converts_implicitly(const Checker *c, const Type *from, const Type *to)
{
    if (from == to)
        return true;
    return type_is_numeric(from) && type_is_numeric(to) && from->rows == to->rows &&
           from->columns == to->columns && scalar_converts(c, from->scalar, to->scalar);
}

static bool is_promotion(Scalar from, Scalar to)
{
    return to == (scalar_in(from, SCALARS_FLOAT) ? SCALAR_F64 : SCALAR_I32);
}

/* GLSL 4.60, 6.1 */
bool is_better_conversion(const Type *from, const Type *to, const Type *than)
{
    if (to == than || from == than)
        return false;
    if (from == to || is_promotion(from->scalar, to->scalar))
        return true;
    return !is_promotion(from->scalar, than->scalar) && to->scalar == SCALAR_F32 &&
           than->scalar == SCALAR_F64;
}

bool is_better_source(const Type *from, const Type *than, const Type *to)
{
    if (from == than || than == to)
        return false;
    return from == to || (is_promotion(from->scalar, to->scalar) && !is_promotion(than->scalar, to->scalar));
}

Expr *operation(Checker *c, Op op, const Type *type, Loc loc, Expr *const *args, uint32_t count)
{
    Expr *expr = expr_new(c->arena, EXPR_OPERATION, type, loc, args, count);
    expr->op = (uint16_t)op;
    expr_fold(c->pool, expr, op);
    return expr;
}

Expr *copy_of(Checker *c, Expr *value, Loc loc)
{
    Expr *copy = expr_new(c->arena, EXPR_OPERATION, value->type, loc, &value, 1);
    copy->op = OP_FLATTEN;
    copy->value = value->value;
    return copy;
}

Expr *convert_scalars(Checker *c, Expr *value, Scalar scalar)
{
    if (value->type->scalar == scalar)
        return value;
    return operation(c, OP_CONVERT, type_with_scalar(value->type, scalar), value->loc, &value, 1);
}

Expr *coerce(Checker *c, Expr *value, const Type *type, const char *place)
{
    value = as_value(c, value);
    if (value->type == type)
        return value;
    if (converts_implicitly(c, value->type, type))
        return convert_scalars(c, value, type->scalar);
    if (!is_error_type(value->type) && !is_error_type(type)) {
        const char *from = type_name(c, value->type), *to = type_name(c, type);
        bool has_constructor =
            type_is_numeric(type) && type_is_numeric(value->type) &&
            (value->type->scalar_count >= type->scalar_count || value->type->kind == TYPE_SCALAR);
        const char *advice = has_constructor         ? format_string(c->arena, "; write %s(...)", to)
                             : strcmp(from, to) == 0 ? "; they are separate declarations"
                                                     : "";
        error_at(c, value->loc, DIAG_TYPE_MISMATCH, "cannot convert '%s' to '%s' in %s%s", from, to, place,
                 advice);
    }
    return expr_error(c->arena, type, value->loc);
}

/* The name by which the author knows what this is part of. */
static const char *place_name(const Expr *expr)
{
    for (; expr_is_selection(expr); expr = expr->args[0]) {
        const Expr *base = expr->args[0];
        if (expr->kind == EXPR_MEMBER && base->type->record->is_block)
            return base->type->record->members[expr->immediate].name;
    }
    return expr->variable->name;
}

static bool is_output(const Expr *expr)
{
    const Expr *root = expr_root(expr);
    return root->kind == EXPR_VARIABLE && root->variable->storage == STORAGE_OUTPUT;
}

Expr *as_value(Checker *c, Expr *expr)
{
    const Type *type = expr->type;
    if (type->kind > TYPE_MATRIX && type->kind != TYPE_ERROR) {
        const Type *element = type_without_arrays(type);
        if (type_is_block(element) && !is_error_type(element))
            return fail_at(c, expr->loc, DIAG_NOT_READABLE,
                           "block '%s' cannot be used as a whole; select a member", element->record->name);
        if (type->kind == TYPE_ARRAY && !type->length && expr->flags & EXPR_HAS_ERROR)
            return failed(c, expr->loc);
        if (type->kind == TYPE_ARRAY && !type->length)
            return fail_at(c, expr->loc, DIAG_NOT_READABLE,
                           "an array without a size cannot be used as a whole");
    }
    if (expr_is_selection(expr) && !(type->holds & HOLDS_OPAQUE) &&
        expr_decoration_flags(expr) & IS_WRITEONLY)
        return fail_at(c, expr->loc, DIAG_NOT_READABLE, "cannot read '%s', which is 'writeonly'",
                       place_name(expr));
    if (c->stage == SHALE_STAGE_MESH && is_output(expr))
        return fail_at(c, expr->loc, DIAG_NOT_READABLE,
                       "cannot read '%s': a mesh shader only writes its outputs", place_name(expr));
    return expr;
}

bool is_storage_only(const Checker *c, const Type *type)
{
    return type->holds & (SCALARS_8_BIT | SCALARS_16_BIT) & ~c->scalars;
}

void refuse_storage_only(Checker *c, const Type *type, Loc loc)
{
    error_at(c, loc, DIAG_UNAVAILABLE, "outside blocks, '%s' needs GL_EXT_shader_explicit_arithmetic_types",
             type_name(c, type));
}

static const char *why_read_only(const Checker *c, const Variable *variable)
{
    if (variable->is_read_only)
        return "a constant";
    switch (variable->storage) {
    case STORAGE_INPUT: return "an input";
    case STORAGE_UNIFORM:
    case STORAGE_LOOSE:
    case STORAGE_PUSH_CONSTANT: return "a uniform";
    case STORAGE_SHADER_RECORD: return "in the shader record";
    case STORAGE_TASK_PAYLOAD: return c->stage == SHALE_STAGE_TASK ? NULL : "the task shader's payload";
    case STORAGE_HIT_ATTRIBUTE:
        return c->stage == SHALE_STAGE_INTERSECTION ? NULL : "read-only in this stage";
    default: return variable->type->holds & HOLDS_OPAQUE ? "a struct with opaque members" : NULL;
    }
}

static bool repeats_a_lane(const Expr *swizzle)
{
    uint32_t seen = 0;
    for (uint32_t i = 0; i < swizzle->type->rows; i++) {
        uint32_t bit = 1u << shuffle_lane(swizzle->immediate, i);
        if (seen & bit)
            return true;
        seen |= bit;
    }
    return false;
}

/* GLSL 4.60, 4.3.6: an invocation may only write its own vertex. */
static bool writes_other_vertex(const Checker *c, const Expr *part)
{
    if (c->stage != SHALE_STAGE_TESS_CONTROL || part->kind != EXPR_INDEX ||
        part->args[0]->kind != EXPR_VARIABLE)
        return false;
    const Variable *array = part->args[0]->variable;
    const Expr *index = part->args[1];
    return array->storage == STORAGE_OUTPUT && array->decorations.flags & IS_ARRAYED &&
           !(index->flags & EXPR_HAS_ERROR) &&
           !(index->kind == EXPR_VARIABLE && index->variable->decorations.builtin == BUILTIN_INVOCATION_ID);
}

/* GLSL 4.60, 5.8 */
bool check_writable(Checker *c, const Expr *target, const char *action)
{
    const Expr *root = target;
    const char *what = NULL;
    if (is_error_type(target->type))
        return false;
    for (; expr_is_selection(root); root = root->args[0]) {
        if (root->kind == EXPR_SWIZZLE && repeats_a_lane(root))
            what = "a swizzle that repeats a component";
        else if (writes_other_vertex(c, root))
            what = "a per-vertex output, except at the subscript gl_InvocationID";
    }
    Variable *variable = root->kind == EXPR_VARIABLE ? root->variable : NULL;
    if (root == target && variable && c->stage == SHALE_STAGE_TESS_CONTROL &&
        variable->storage == STORAGE_OUTPUT && variable->decorations.flags & IS_ARRAYED)
        what = "a per-vertex output, except at the subscript gl_InvocationID";
    if (!variable && (root->kind != EXPR_OPERATION || root->op != OP_DEREF)) {
        if (root->kind == EXPR_VALUE && root->flags & EXPR_HAS_ERROR)
            return false;
        what = "this expression: it is a value, not a variable";
    } else if (target->type->holds & (HOLDS_OPAQUE | HOLDS_UNSIZED) ||
               type_is_block(type_without_arrays(target->type))) {
        what = format_string(c->arena, "a whole '%s'", type_name(c, target->type));
    }
    if (what) {
        error_at(c, target->loc, DIAG_NOT_ASSIGNABLE, "cannot %s %s", action, what);
        return false;
    }

    const char *reason = variable ? why_read_only(c, variable) : NULL;
    if (!reason && expr_decoration_flags(target) & IS_READONLY)
        reason = "'readonly'";
    if (reason) {
        error_at(c, root->loc, DIAG_NOT_ASSIGNABLE, "cannot %s '%s', which is %s", action, place_name(target),
                 reason);
        if (variable && variable->loc)
            note_at(c, variable->loc, "it is declared here");
    } else if (variable) {
        variable->is_written = true;
        appendix_a_write(c, target, action);
    }
    return !reason;
}

bool constant_integer_value(Checker *c, const Expr *expr, const char *what, int64_t *value)
{
    if (expr->flags & EXPR_HAS_ERROR)
        return false;
    if (!is_integer_scalar(expr->type)) {
        error_at(c, expr->loc, DIAG_TYPE_MISMATCH, "%s must be an integer, not '%s'", what,
                 type_name(c, expr->type));
        return false;
    }
    if (!expr_known(expr)) {
        error_at(c, expr->loc, DIAG_NOT_CONSTANT,
                 expr->flags & EXPR_IS_CONSTANT ? "%s cannot depend on a specialization constant"
                                                : "%s must be a constant expression",
                 what);
        return false;
    }
    uint64_t bits = expr->value->bits[0];
    *value = expr->type->scalar == SCALAR_U64 ? (int64_t)MIN(bits, INT64_MAX) : (int64_t)bits;
    return true;
}
