/* Calls of the built-in functions on textures and images (GLSL 4.60, 8.9 and 8.12). */
#include "front/glsl/builtins.h"

/* Outside the limits the result is undefined. OpenGL's drivers take such an offset, and often have wider
 * ones. */
static bool check_offset_range(Checker *c, const Expr *offset)
{
    int64_t least = implementation_limit(c, "gl_MinProgramTexelOffset", 0);
    int64_t most = implementation_limit(c, "gl_MaxProgramTexelOffset", 0);
    bool fits = true;
    for (uint32_t i = 0; expr_known(offset) && i < offset->type->rows; i++)
        fits &= (int64_t)offset->value->bits[i] >= least && (int64_t)offset->value->bits[i] <= most;
    if (!fits)
        (c->has[F_GL_ONLY] ? diag_warning : diag_error)(c->context, offset->loc, DIAG_ARGUMENT,
                                                        "a texel offset must be from %lld to %lld",
                                                        (long long)least, (long long)most);
    return fits || c->has[F_GL_ONLY];
}

static bool check_role(Checker *c, const Expr *expr, ImageOperand role, const Expr *arg)
{
    switch (role) {
    case IMAGE_OPERAND_BIAS:
        return execution_has_derivatives(&c->unit->execution) ||
               require_stage(c, IN_FRAGMENT, arg->loc, "a bias");
    case IMAGE_OPERAND_MIN_LOD:
        return expr->op != OP_SAMPLE || execution_has_derivatives(&c->unit->execution) ||
               require_stage(c, IN_FRAGMENT, arg->loc, "clamping an implicit level");
    case IMAGE_OPERAND_COMPONENT:
        return constant_default(arg->value)->bits[0] < 4 || REFUSE(arg, "the component must be 0, 1, 2 or 3");
    case IMAGE_OPERAND_OFFSET:
        if (expr->op == OP_GATHER)
            return arg->value || require(c, F_SHADER5, arg->loc, "an offset that is not constant");
        return check_offset_range(c, arg);
    default: return true;
    }
}

static bool check_access(Checker *c, const Expr *image, bool reads, bool writes, const char *name)
{
    uint32_t flags = expr_decoration_flags(image);
    if ((reads && flags & IS_WRITEONLY) || (writes && flags & IS_READONLY))
        return REFUSE(image, "'%s' cannot take an image that is '%s'", name,
                      reads && flags & IS_WRITEONLY ? "writeonly" : "readonly");
    return true;
}

/* A parameter has no format; the writer checks that of its argument. */
static bool check_atomic_format(Checker *c, const Expr *image, const char *name)
{
    const Expr *root = expr_root(image);
    if (root->kind != EXPR_VARIABLE || root->variable->storage == STORAGE_LOCAL)
        return true;
    return format_is_atomic(root->variable->decorations.format) ||
           REFUSE(image, "'%s' needs an image whose format is r32i, r32ui or r32f", name);
}

/* An atomic operation works on the texel's place. */
static Expr *image_atomic(Checker *c, Expr *expr, const char *name)
{
    Expr *image = expr->args[0];
    if (!check_access(c, image, expr->op != OP_ATOMIC_STORE, expr->op != OP_ATOMIC_LOAD, name) ||
        !check_atomic_format(c, image, name))
        return NULL;
    if (image->type->scalar == SCALAR_F32 &&
        !require(c, F_FLOAT_EXCHANGE, expr->loc, "an atomic function on floats"))
        return NULL;
    bool has_sample = image->type->image & IMAGE_MULTISAMPLED;
    Expr *sample = has_sample ? expr->args[2] : int_expr(c, 0, expr->loc);
    Expr *texel = operation(c, OP_TEXEL, type_scalar(image->type->scalar), expr->loc,
                            (Expr *[]){image, expr->args[1], sample}, 3);
    uint32_t count = 1;
    expr->args[0] = texel;
    for (uint32_t i = has_sample ? 3 : 2; i < expr->count; i++)
        expr->args[count++] = expr->args[i];
    expr->count = count;
    return expr;
}

static Expr *with_operand(Checker *c, const Expr *expr, uint32_t position, const Type *type)
{
    Expr *args[MOST_BUILTIN_PARAMS];
    for (uint32_t i = 0; i < expr->count; i++)
        args[i + (i >= position)] = expr->args[i];
    args[position] = expr_value(c->arena, constant_zero(c->pool, type), expr->loc);
    Expr *longer = expr_new(c->arena, EXPR_OPERATION, expr->type, expr->loc, args, expr->count + 1);
    longer->op = expr->op;
    longer->immediate = expr->immediate;
    longer->roles = expr->roles;
    return longer;
}

static void add_role(Expr *expr, uint32_t position, ImageOperand role)
{
    expr->roles |= (uint32_t)role << 4 * (position - 2);
    expr->immediate |= 1u << role;
}

Expr *check_image_call(Checker *c, const Call *call, const Signature *signature, Expr *expr)
{
    const char *name = call->name->name->text;
    const Expr *image = expr->args[0];
    Op op = expr->op;
    if (is_atomic(op))
        return image_atomic(c, expr, name);
    bool is_bare_texture = !(image->type->image & (IMAGE_COMBINED | IMAGE_STORAGE)) && op != OP_IMAGE_READ;
    if (is_bare_texture && (op != OP_FETCH || image->type->dim != DIM_BUFFER) &&
        !require(c, F_EXT_samplerless_texture_functions, expr->loc, "a texture without a sampler"))
        return NULL;
    if (!check_access(c, image, op == OP_IMAGE_READ, op == OP_IMAGE_WRITE, name))
        return NULL;

    /* ARB_texture_gather alone reads the red of a texture that is no rectangle. */
    if (op == OP_GATHER &&
        (image->type->image & IMAGE_SHADOW || image->type->dim == DIM_RECT ||
         signature->params[signature->count - 1].role == IMAGE_OPERAND_COMPONENT) &&
        !c->has[F_VULKAN] &&
        !require(c, F_BIT_FUNCTIONS, expr->loc, format_string(c->arena, "this form of '%s'", name)))
        return NULL;

    uint32_t flags = signature->builtin->flags;
    expr->immediate = (flags & PROJECTED ? IMAGE_PROJECTED : 0) | (flags & WITH_RESIDENCY ? IMAGE_SPARSE : 0);
    uint32_t skipped = image->type->dim == DIM_SUBPASS;
    if (skipped)
        expr = with_operand(c, expr, 1, type_vector(SCALAR_I32, 2));
    for (uint32_t i = 2 - skipped, position = 2; op <= OP_IMAGE_WRITE && i < signature->count; i++) {
        const Parameter *param = &signature->params[i];
        if (param->passing == PASSES_OUT)
            continue;
        if (!check_role(c, expr, param->role, expr->args[position]))
            return NULL;
        add_role(expr, position++, param->role);
    }
    if (image->type->image & IMAGE_SHADOW && op <= OP_GATHER) {
        expr->immediate |= 1 << IMAGE_OPERAND_DREF;
    } else if (op == OP_GATHER && !(expr->immediate & 1 << IMAGE_OPERAND_COMPONENT)) {
        expr = with_operand(c, expr, expr->count, TYPE_OF_INT);
        add_role(expr, expr->count - 1, IMAGE_OPERAND_COMPONENT);
    }
    expr->precision = image->precision;
    return expr;
}
