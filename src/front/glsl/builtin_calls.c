/* Builds the operation for a call of a built-in function, and checks what its signature cannot say. */
#include "front/glsl/builtins.h"

static bool check_atomic_memory(Checker *c, const Expr *expr, const char *name)
{
    const Expr *memory = expr->args[0];
    const Expr *root = expr_root(memory);
    Storage storage = root->kind == EXPR_VARIABLE ? root->variable->storage : STORAGE_LOCAL;
    if (storage != STORAGE_BUFFER && storage != STORAGE_SHARED && storage != STORAGE_TASK_PAYLOAD &&
        (root->kind != EXPR_OPERATION || root->op != OP_DEREF))
        return REFUSE(memory, "the first argument of '%s' must be in a buffer or in shared memory", name);
    return expr->op == OP_ATOMIC_LOAD || check_writable(c, memory, "modify");
}

static bool check_interpolant(Checker *c, const Expr *interpolant, const char *name)
{
    const Expr *root = expr_root(interpolant);
    if (root->kind != EXPR_VARIABLE || root->variable->storage != STORAGE_INPUT)
        return REFUSE(interpolant, "the first argument of '%s' must be an input, or part of one", name);
    if (interpolant->kind == EXPR_SWIZZLE &&
        (!c->has[F_INTERPOLATED_SWIZZLES] || interpolant->args[0]->type->kind == TYPE_SCALAR))
        return REFUSE(interpolant, "the first argument of '%s' cannot be this swizzle", name);
    return true;
}

/* Replaces the last operand, a location, by the variable that is there. */
static bool find_payload(Checker *c, Expr *expr)
{
    Expr **last = &expr->args[expr->count - 1];
    Storage outgoing = expr->op == OP_TRACE_RAY ? STORAGE_RAY_PAYLOAD : STORAGE_CALLABLE_DATA;
    Storage incoming =
        expr->op == OP_TRACE_RAY ? STORAGE_INCOMING_RAY_PAYLOAD : STORAGE_INCOMING_CALLABLE_DATA;
    int64_t location;
    if (!constant_integer_value(c, *last, "a payload's location", &location))
        return false;
    vec_each (i, &c->unit->interface) {
        Variable *variable = c->unit->interface.items[i];
        if ((variable->storage == outgoing || variable->storage == incoming) &&
            variable->decorations.values[DECO_LOCATION] == location) {
            *last = expr_variable(c->arena, variable, (*last)->loc);
            return true;
        }
    }
    return REFUSE(*last, "no '%s' variable has location %lld", storage_keyword(outgoing),
                  (long long)location);
}

static bool check_subgroup_operands(Checker *c, const Expr *expr, const char *name)
{
    static const uint16_t extensions[SCALAR_COUNT] = {
        [SCALAR_I8] = F_EXT_shader_subgroup_extended_types_int8,
        [SCALAR_U8] = F_EXT_shader_subgroup_extended_types_int8,
        [SCALAR_I16] = F_EXT_shader_subgroup_extended_types_int16,
        [SCALAR_U16] = F_EXT_shader_subgroup_extended_types_int16,
        [SCALAR_I64] = F_EXT_shader_subgroup_extended_types_int64,
        [SCALAR_U64] = F_EXT_shader_subgroup_extended_types_int64,
        [SCALAR_F16] = F_EXT_shader_subgroup_extended_types_float16};
    Feature extension = extensions[expr->args[0]->type->scalar];
    if (extension && !require(c, extension, expr->loc, "a subgroup operation on this type"))
        return false;
    const Expr *last = expr->args[expr->count - 1];
    bool is_clustered =
        expr->op == OP_LANE_ROTATE ? expr->count == 3 : expr->op >= OP_SUBGROUP_ADD && expr->count == 2;
    if (is_clustered && !is_power_of_two(constant_default(last->value)->bits[0]))
        return REFUSE(last, "the cluster size of '%s' must be a power of two", name);
    return true;
}

/* Such as barrier() in a tessellation control shader (GLSL 4.60, 8.16). */
static bool check_unconditional(Checker *c, const Expr *expr, const char *name)
{
    if (strcmp(c->routine->name, "main") != 0 || c->control_depth || c->has_return)
        return REFUSE(
            expr, "here '%s' must be called in main, outside all control flow and before any return", name);
    return true;
}

static bool check_operands(Checker *c, Expr *expr, const char *name)
{
    Op op = expr->op;
    int64_t value = 0;
    if (is_atomic(op))
        return check_atomic_memory(c, expr, name);
    if (op >= OP_VOTE_ALL && op <= OP_SUBGROUP_XOR)
        return check_subgroup_operands(c, expr, name);
    switch (op) {
    case OP_AT_CENTROID:
    case OP_AT_SAMPLE:
    case OP_AT_OFFSET: return check_interpolant(c, expr->args[0], name);
    case OP_TRACE_RAY:
    case OP_EXECUTE_CALLABLE: return find_payload(c, expr);
    case OP_CONTROL_BARRIER:
        return c->stage != SHALE_STAGE_TESS_CONTROL || sync_waits(expr->immediate) != SCOPE_WORKGROUP ||
               check_unconditional(c, expr, name);
    case OP_BEGIN_INTERLOCK:
    case OP_END_INTERLOCK: c->uses_interlock = true; return check_unconditional(c, expr, name);
    case OP_EMIT_VERTEX:
    case OP_END_PRIMITIVE:
        if (expr->count && constant_integer_value(c, expr->args[0], "a stream", &value) && value < 0)
            return REFUSE(expr->args[0], "a stream cannot be negative");
        if (expr->count && expr_known(expr->args[0]) && value)
            c->stream_loc = expr->loc;
        return true;
    case OP_QUERY_GET:
        return expr->count == 1 || expr_known(expr->args[1]) ||
               REFUSE(expr->args[1], "this argument cannot depend on a specialization constant");
    case OP_PRINTF:
        for (uint32_t i = 1; i < expr->count; i++)
            if (expr->args[i]->type->kind > TYPE_VECTOR && expr->args[i]->type->kind != TYPE_REFERENCE)
                return REFUSE(expr->args[i], "'%s' cannot print a '%s'", name,
                              type_name(c, expr->args[i]->type));
        return true;
    default: return true;
    }
}

/* GLSL 4.60, 4.3.3: a function of a specialization constant is no constant expression. In GLSL 1.10 no call
 * is one, and for browsers no derivative. */
static void fold_call(Checker *c, Expr *expr)
{
    bool is_derivative = expr->op >= OP_DDX && expr->op <= OP_FWIDTH_COARSE;
    bool can_fold = is_derivative ? !c->has[F_WEBGL] : op_is(expr->op, OP_PURE);
    for (uint32_t i = 0; i < expr->count; i++)
        can_fold &= expr_known(expr->args[i]) != NULL;
    if (can_fold && !c->has[F_GLSL_110])
        expr_fold(c->pool, expr, expr->op);
    if (!expr->value)
        expr->flags &= (uint8_t)~EXPR_IS_CONSTANT;
}

/* An operation with outputs gives them, and the result if there is one, as a pair. */
static const Type *operation_type(Checker *c, const Signature *signature, const Type *const *outputs,
                                  uint32_t count)
{
    if (count == 2 || (count && signature->result != TYPE_OF_VOID))
        return type_pair(c->pool, count == 2 ? outputs[1] : signature->result, outputs[0]);
    return count ? outputs[0] : signature->result;
}

/* NULL after an error. */
static Expr *complete_operation(Checker *c, const Call *call, const Signature *signature, Expr *expr)
{
    const FunctionRow *row = signature->builtin;
    if (row->op >= OP_ATOMIC_LOAD && row->op <= OP_MEMORY_BARRIER && !check_synchronization(c, expr, row))
        return NULL;
    if (row->types >= KIND_COMBINED)
        return check_image_call(c, call, signature, expr);
    if (!check_operands(c, expr, row->name))
        return NULL;
    fold_call(c, expr);
    return expr;
}

/* ftransform() is its product. Noise is zero (GLSL 4.60, 8.15), but no constant expression. */
static Expr *expand_call(Checker *c, const Call *call, const Type *result)
{
    Loc loc = call->name->loc;
    if (!call->count) {
        Expr *matrix = builtin_expr(c, "gl_ModelViewProjectionMatrix", loc);
        return check_binary(c, &(Token){TOKEN_STAR, .loc = loc}, matrix, builtin_expr(c, "gl_Vertex", loc));
    }
    Expr *parts[] = {call->args[0], expr_value(c->arena, constant_zero(c->pool, result), loc)};
    Expr *expr = expr_new(c->arena, EXPR_SEQUENCE, result, loc, parts, 2);
    expr->flags &= (uint8_t)~EXPR_IS_CONSTANT;
    return expr;
}

Expr *check_builtin_call(Checker *c, const Call *call, const Signature *signature)
{
    const FunctionRow *row = signature->builtin;
    Loc loc = call->name->loc;
    if (row->op == OP_NONE)
        return expand_call(c, call, signature->result);
    Expr *unpacked[3];
    const Type *outputs[2];
    uint32_t output_count = 0, count = 0;
    for (uint32_t i = 0; i < call->count; i++) {
        Expr *arg = call->args[i];
        /* What an atomic function stores to is its operand. */
        if (i && i < signature->count && signature->params[i].passing == PASSES_OUT) {
            outputs[output_count++] = signature->params[i].type;
            unpacked[output_count] = arg;
        } else {
            bool is_narrow = op_info[row->op].shape == SHAPE_SAME && arg->type != signature->result;
            call->args[count++] =
                is_narrow ? operation(c, OP_SPLAT, signature->result, arg->loc, &arg, 1) : arg;
        }
    }

    const Type *type = operation_type(c, signature, outputs, output_count);
    Expr *expr = expr_new(c->arena, EXPR_OPERATION, type, loc, call->args, count);
    expr->op = row->op;
    expr->immediate = row->immediate;
    expr->flags |= row->flags & REVERSED_OPERANDS ? EXPR_IS_REVERSED : 0;
    expr = complete_operation(c, call, signature, expr);
    if (!expr)
        return expr_error(c->arena, signature->result, loc);
    if (row->flags & HIGHP_RESULT)
        expr->precision = expr->type->holds & SCALARS_BOOL ? PRECISION_NONE : PRECISION_HIGH;
    if (!output_count)
        return expr;

    unpacked[0] = expr;
    expr = expr_new(c->arena, EXPR_UNPACK, signature->result, loc, unpacked, output_count + 1);
    expr->flags &= (uint8_t)~EXPR_IS_CONSTANT;
    return expr;
}
