/* Calls of atomic functions and barriers: their types, scopes and semantics (GL_KHR_memory_scope_semantics).
 */
#include "front/glsl/builtins.h"

/* What the bits of gl_StorageSemantics* and gl_Semantics* mean. */
static const struct {
    uint16_t written, meaning;
} semantics_bits[] = {
    {0x40, SYNC_BUFFERS},        {0x100, SYNC_SHARED},    {0x800, SYNC_IMAGES}, {0x1000, SYNC_OUTPUTS},
    {0x2, SYNC_ACQUIRE},         {0x4, SYNC_RELEASE},     {0x8, SYNC_ORDERED},  {0x2000, SYNC_MAKE_AVAILABLE},
    {0x4000, SYNC_MAKE_VISIBLE}, {0x8000, SYNC_VOLATILE},
};

enum {
    WRITTEN_STORAGES = 0x1940,
    WRITTEN_ORDERS = 0xe,
    WRITTEN_SEMANTICS = WRITTEN_ORDERS | 0xe000,
    ONLY_IN_VULKAN_MODEL = SYNC_OUTPUTS | SYNC_MAKE_AVAILABLE | SYNC_MAKE_VISIBLE | SYNC_VOLATILE,
};

static bool check_atomic_type(Checker *c, const Expr *expr, const char *name)
{
    const Type *type = expr->args[0]->type;
    bool is_image = type->kind == TYPE_IMAGE;
    Op op = expr->op;
    Feature feature = F_CORE;
    if (scalar_in(type->scalar, SCALARS_INTEGER)) {
        if (scalar_in(type->scalar, SCALARS_64_BIT) && !is_image)
            feature = F_EXT_shader_atomic_int64;
    } else if (op > OP_ATOMIC_MAX && op != OP_ATOMIC_EXCHANGE) {
        return REFUSE(expr->args[0], "'%s' needs an image of integers", name);
    } else if (type->scalar == SCALAR_F16 || op == OP_ATOMIC_MIN || op == OP_ATOMIC_MAX) {
        feature = F_EXT_shader_atomic_float2;
    } else if (!is_image || op != OP_ATOMIC_EXCHANGE) {
        feature = F_EXT_shader_atomic_float;
    }
    return require(c, feature, expr->loc, "this atomic operation");
}

/* gl_ScopeDevice is 1. The stages are those that Vulkan allows each scope in. */
static bool read_scope(Checker *c, const Expr *arg, Scope *scope)
{
    static const uint16_t stages[SCOPE_COUNT] = {
        [SCOPE_WORKGROUP] = IN_WORKGROUP | IN_TESS_CONTROL, [SCOPE_SHADER_CALL] = IN_RAY_TRACING};
    int64_t value;
    if (!constant_integer_value(c, arg, "a scope", &value))
        return false;
    if (value < 1 || value > SCOPE_COUNT)
        return REFUSE(arg, "a scope must be one of the constants gl_Scope...");
    *scope = (Scope)(value - 1);
    return require_stage(c, stages[*scope], arg->loc, "this scope");
}

/* `args` are the storage classes and the ordering. */
static bool read_semantics(Checker *c, Expr *const *args, uint32_t *order)
{
    int64_t storages, semantics;
    if (!constant_integer_value(c, args[0], "the storage semantics", &storages) ||
        !constant_integer_value(c, args[1], "the semantics", &semantics))
        return false;
    if (storages & ~(int64_t)WRITTEN_STORAGES)
        return REFUSE(args[0], "this argument must be made of the constants gl_StorageSemantics...");
    if (semantics & ~(int64_t)WRITTEN_SEMANTICS)
        return REFUSE(args[1], "this argument must be made of the constants gl_Semantics...");
    if (semantics & WRITTEN_ORDERS && !is_power_of_two((uint64_t)semantics & WRITTEN_ORDERS))
        return REFUSE(args[1], "only one of acquire, release and acquire-release may be given");
    *order = 0;
    for (uint32_t i = 0; i < COUNT_OF(semantics_bits); i++)
        if ((storages | semantics) & semantics_bits[i].written)
            *order |= semantics_bits[i].meaning;
    if (*order & SYNC_MAKE_AVAILABLE && !(*order & SYNC_RELEASE))
        return REFUSE(args[1], "gl_SemanticsMakeAvailable needs release semantics");
    if (*order & SYNC_MAKE_VISIBLE && !(*order & SYNC_ACQUIRE))
        return REFUSE(args[1], "gl_SemanticsMakeVisible needs acquire semantics");
    return true;
}

static bool check_order(Checker *c, const Expr *expr, const Expr *arg, uint32_t order, const char *name)
{
    if (expr->op == OP_ATOMIC_LOAD && order & SYNC_RELEASE)
        return REFUSE(arg, "'%s' cannot release", name);
    if (expr->op == OP_ATOMIC_STORE && order & SYNC_ACQUIRE)
        return REFUSE(arg, "'%s' cannot acquire", name);
    if (is_atomic(expr->op))
        return true;
    if (order & SYNC_VOLATILE)
        return REFUSE(arg, "'%s' cannot be volatile", name);
    if (expr->op == OP_MEMORY_BARRIER && !(order & SYNC_ORDERED))
        return REFUSE(arg, "'%s' must acquire or release", name);
    if (order & SYNC_ORDERED && !(order & SYNC_STORAGES))
        return REFUSE(arg, "'%s' must name the storage that it orders", name);
    return true;
}

/* The IR has one ordering for both outcomes of a comparison, of which a failure only acquires. */
static bool add_unequal_semantics(Checker *c, Expr *const *args, uint32_t *order)
{
    uint32_t unequal;
    if (!read_semantics(c, args, &unequal))
        return false;
    if (unequal & SYNC_RELEASE)
        return REFUSE(args[1], "a comparison that fails cannot release");
    if ((unequal ^ *order) & SYNC_VOLATILE)
        return REFUSE(args[1], "both outcomes of a comparison must be volatile, or neither");
    *order |= unequal;
    return true;
}

static bool take_scope_arguments(Checker *c, Expr *expr, const char *name)
{
    bool is_control = expr->op == OP_CONTROL_BARRIER, compares = expr->op == OP_ATOMIC_COMPARE_SWAP;
    expr->count -= is_control ? 4 : compares ? 5 : 3;
    Expr *const *args = expr->args + expr->count;
    Scope waits = 0, sees;
    uint32_t order;
    if (is_control) {
        if (!read_scope(c, *args, &waits))
            return false;
        if (waits != SCOPE_WORKGROUP && waits != SCOPE_SUBGROUP)
            return REFUSE(*args, "only a workgroup or a subgroup can wait at a barrier");
        args++;
    }
    if (!read_scope(c, args[0], &sees) || !read_semantics(c, args + 1, &order) ||
        !check_order(c, expr, args[2], order, name) ||
        (compares && !add_unequal_semantics(c, args + 3, &order)))
        return false;
    expr->immediate = sync_immediate((uint32_t)waits, sees, order);
    return true;
}

/* barrier() in a tessellation control shader only waits. */
static uint32_t barrier_immediate(const FunctionRow *row)
{
    uint32_t scope = row->immediate, waits = row->op == OP_CONTROL_BARRIER ? scope : 0;
    return row->types ? sync_immediate(waits, scope, row->types | SYNC_ORDERED)
                      : sync_immediate(waits, SCOPE_INVOCATION, 0);
}

static bool needs_vulkan_model(const Checker *c, uint32_t immediate)
{
    return immediate & ONLY_IN_VULKAN_MODEL ||
           (c->stage == SHALE_STAGE_TESS_CONTROL && sync_sees(immediate) == SCOPE_WORKGROUP);
}

bool check_synchronization(Checker *c, Expr *expr, const FunctionRow *row)
{
    if (is_barrier(expr->op))
        expr->immediate = barrier_immediate(row);
    if ((is_atomic(expr->op) && !check_atomic_type(c, expr, row->name)) ||
        (row->flags & SCOPED && !take_scope_arguments(c, expr, row->name)))
        return false;
    if (needs_vulkan_model(c, expr->immediate))
        c->unit->execution.modes |= (uint64_t)1 << MODE_VULKAN_MEMORY_MODEL;
    return true;
}
