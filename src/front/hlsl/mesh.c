/* Mesh and amplification shaders. The threads of a group fill a mesh's arrays together, so those cannot be
 * copied out at the end: each write in the tree is redirected to the outputs instead. */
#include "front/hlsl/signature.h"

enum { MOST_MESH_ELEMENTS = 256 };

static void declare_indices(Hlsl *h, Frame *frame, uint32_t index)
{
    const Execution *execution = &h->unit->execution;
    const Declarator *param = &frame->function->params.items[index];
    uint32_t size = has_mode(execution, MODE_OUTPUT_POINTS)  ? 1
                    : has_mode(execution, MODE_OUTPUT_LINES) ? 2
                                                             : 3;
    const HlslType *type = hlsl_vector(h, ELEMENT_UINT, size);
    if (param->type->part->core != type->core) {
        if (size < 3 || has_mode(execution, MODE_OUTPUT_TRIANGLES))
            error_at(h, param->loc, DIAG_INTERFACE, "the indices of this topology are '%s'",
                     hlsl_type_name(h, type));
        return;
    }
    Variable *variable = hlsl_builtin_variable(h, BUILTIN_POINT_INDICES + size - 1, STORAGE_OUTPUT,
                                               param->type->core, param->loc);
    variable->decorations.flags = IS_ARRAYED;
    frame->outputs[index] = (Port){type, h->stage_state->slots.count, param->type->length, true, param->loc};
    vec_push(h->arena, &h->stage_state->slots,
             (Slot){"", 0, type, type, NULL, variable, -1, .loc = param->loc});
}

void hlsl_declare_mesh_parameter(Hlsl *h, Frame *frame, uint32_t index)
{
    const Declarator *param = &frame->function->params.items[index];
    uint32_t role = param->modifiers & MOD_MESH_ROLES, length = param->type->length;
    Execution *execution = &h->unit->execution;
    uint32_t *count = role == MOD_VERTICES ? &execution->vertices : &execution->primitives;
    const char *name = hlsl_modifier_name(role);
    bool is_repeated = role & (role - 1) || h->stage_state->mesh_roles & role;
    h->stage_state->mesh_roles |= role;
    if (h->stage != SHALE_STAGE_MESH) {
        error_at(h, param->loc, DIAG_WRONG_STAGE, "only a mesh shader has '%s'", name);
    } else if (is_repeated) {
        error_at(h, param->loc, DIAG_QUALIFIER, "'%s' must have one parameter to itself", name);
    } else if (role == MOD_PAYLOAD) {
        if (param->modifiers & MOD_OUT || holds_form(param->type, FORM_OBJECT) ||
            frame->function->routine.params.items[index]->is_written)
            error_at(h, param->loc, DIAG_INTERFACE, "the payload is plain data that can only be read");
        hlsl_detach_parameter(h, frame->function, index)->storage = STORAGE_TASK_PAYLOAD;
    } else if (param->modifiers & MOD_IN || param->type->form != FORM_ARRAY || length > MOST_MESH_ELEMENTS) {
        error_at(h, param->loc, DIAG_INTERFACE, "'%s' must be an 'out' array of at most %d elements", name,
                 MOST_MESH_ELEMENTS);
    } else if (*count && *count != length) {
        error_at(h, param->loc, DIAG_INTERFACE, "'indices' and 'primitives' must be equally long");
    } else {
        *count = length;
        if (role == MOD_INDICES)
            declare_indices(h, frame, index);
        else
            frame->outputs[index] =
                hlsl_declare_port(h, param, param->type->part,
                                  role == MOD_VERTICES ? AT_MESH_OUT : AT_PRIMITIVE_OUT, length, 0);
    }
}

/* A parameter that stands for one of the arrays. */
typedef struct Alias {
    const Variable *variable;
    const Routine *routine;
    uint32_t index;
    const Port *port;
} Alias;

typedef struct Redirection {
    VEC(Alias) aliases;
    VEC(Expr **) waiting;
} Redirection;

static const Port *port_behind(const Redirection *r, const Expr *expr)
{
    const Expr *root = expr_root(expr);
    for (uint32_t i = 0; root->kind == EXPR_VARIABLE && i < r->aliases.count; i++)
        if (r->aliases.items[i].variable == root->variable)
            return r->aliases.items[i].port;
    return NULL;
}

static void add_alias(Hlsl *h, Redirection *r, const Routine *routine, uint32_t index, const Port *port)
{
    Alias alias = {hlsl_detach_parameter(h, h->functions.items[routine->id], index), routine, index, port};
    vec_push(h->arena, &r->aliases, alias);
}

static void refuse(Hlsl *h, const Expr *expr)
{
    error_at(h, expr->loc, DIAG_INTERFACE,
             "a mesh shader's output cannot be used like this; it cannot be read, and is assigned by whole "
             "elements or fields");
}

/* The writes that stand for one to `target`, which no single variable holds. */
static void write_part(Hlsl *h, Expr **effects, Reach reach, const Expr *target, Expr *value)
{
    if (!reach.part.is_valid || !reach.vertex)
        refuse(h, target);
    else
        hlsl_write_port(h, effects, reach.part, hlsl_share_expr(h, effects, reach.vertex),
                        hlsl_value(h, value, reach.part.type));
}

static Expr *redirect_call(Hlsl *h, Redirection *r, Expr *call)
{
    Expr *before = NULL, *after = NULL;
    for (uint32_t i = 0; i < call->count; i++) {
        Expr *arg = call->args[i];
        const Port *port = port_behind(r, arg), *bound = NULL;
        vec_each (j, &r->aliases)
            bound = r->aliases.items[j].routine == call->routine && r->aliases.items[j].index == i
                        ? r->aliases.items[j].port
                        : bound;
        if (bound && arg->type == TYPE_OF_INT)
            continue;
        if (bound && bound != port) {
            error_at(h, arg->loc, DIAG_UNSUPPORTED,
                     "elsewhere '%s' is given one of the mesh's arrays here, so it always must be",
                     call->routine->name);
        } else if (port && arg->kind == EXPR_VARIABLE) {
            if (!bound)
                add_alias(h, r, call->routine, i, port);
            call->args[i] = hlsl_index(h, 0, arg->loc);
        } else if (port && call->routine->params.items[i]->passing == PASSES_OUT) {
            Reach reach = hlsl_reach(h, *port, arg);
            if (reach.place)
                call->args[i] = reach.place;
            if (reach.place || !reach.part.is_valid)
                continue;
            reach.vertex = hlsl_share_expr(h, &before, reach.vertex);
            call->args[i] = hlsl_temporary(h, &before, hlsl_zero(h, reach.part.type, arg->loc))->expr;
            write_part(h, &after, reach, arg, call->args[i]);
        }
    }
    if (!after)
        return call;
    Expr *result = call->type == TYPE_OF_VOID ? NULL : hlsl_share_expr(h, &before, call);
    hlsl_add_effect(h, &before, result ? NULL : call);
    hlsl_add_effect(h, &before, after);
    return result ? hlsl_after_expr(h, before, result)
                  : hlsl_effect(h, OP_HINT, TYPE_OF_VOID, call->loc, &before, 1);
}

static Expr *redirect(Hlsl *h, Redirection *r, Expr *expr)
{
    if (expr->kind == EXPR_CALL)
        return redirect_call(h, r, expr);
    Expr *target = expr->kind == EXPR_ASSIGN && expr->op == OP_NONE ? expr->args[0] : expr;
    const Port *port = port_behind(r, target);
    if (!port)
        return expr;
    if (target == expr) {
        refuse(h, expr);
        return expr_error(h->arena, expr->type, expr->loc);
    }
    Reach reach = hlsl_reach(h, *port, target);
    if (reach.place) {
        expr->args[0] = reach.place;
        return expr;
    }
    Expr *effects = NULL, *value = hlsl_share_expr(h, &effects, expr->args[1]);
    write_part(h, &effects, reach, target, value);
    return hlsl_after_expr(h, effects, value);
}

static void redirect_routine(Hlsl *h, Redirection *r, const Routine *routine)
{
    Stmts statements = {0};
    stmt_gather(h->arena, &statements, routine->body);
    vec_each (i, &statements) {
        Stmt *stmt = statements.items[i];
        vec_push(h->arena, &r->waiting, &stmt->expr);
        if (stmt->kind == STMT_LOOP)
            vec_push(h->arena, &r->waiting, &stmt->step);
    }
    while (r->waiting.count) {
        Expr **link = vec_pop(&r->waiting);
        if (!*link || (*link)->value)
            continue;
        Expr *expr = *link = redirect(h, r, *link);
        for (uint32_t i = 0; i < expr->count; i++)
            vec_push(h->arena, &r->waiting, &expr->args[i]);
    }
}

void hlsl_connect_mesh(Hlsl *h)
{
    const StageState *state = h->stage_state;
    const Routine *entry = &state->entry.function->routine;
    if (~state->mesh_roles & (MOD_VERTICES | MOD_INDICES) && state->mesh_roles & ~(uint32_t)MOD_PAYLOAD)
        error_at(h, entry->loc, DIAG_ENTRY_POINT,
                 "a mesh shader needs both 'out vertices' and 'out indices'");
    /* SPIR-V has no mesh without room for a primitive. */
    h->unit->execution.vertices += !h->unit->execution.vertices;
    h->unit->execution.primitives += !h->unit->execution.primitives;
    Redirection r = {0};
    vec_each (i, &entry->params)
        if (state->entry.outputs[i].type)
            add_alias(h, &r, entry, i, &state->entry.outputs[i]);
    /* A call that passes an array on makes another alias, and so another round. */
    for (uint32_t known = 0; known < r.aliases.count && !h->context->error_count;) {
        known = r.aliases.count;
        for (uint32_t id = h->routine->id; id--;)
            if (state->is_reached[id])
                redirect_routine(h, &r, &h->functions.items[id]->routine);
    }
}

/* A groupshared variable that is the payload lives in the payload's memory. Anything else is copied there. */
void hlsl_connect_task(Hlsl *h)
{
    const Late *first = NULL;
    vec_each (i, &h->stage_state->late) {
        const Late *late = &h->stage_state->late.items[i];
        if (late->kind != LATE_DISPATCH || !is_reached(h, late))
            continue;
        if (first) {
            error_at(h, late->hole->loc, DIAG_ENTRY_POINT,
                     "an amplification shader calls 'DispatchMesh' in only one place");
            note_at(h, first->hole->loc, "the other is here");
            return;
        }
        first = late;
    }
    if (!first) {
        error_at(h, h->routine->loc, DIAG_ENTRY_POINT, "an amplification shader must call 'DispatchMesh'");
        return;
    }
    Expr *value = first->value->expr;
    bool is_shared = value->kind == EXPR_VARIABLE && value->variable->storage == STORAGE_SHARED;
    Variable *payload = is_shared ? value->variable
                                  : hlsl_new_variable(h, "payload", value->type, STORAGE_SHARED, value->loc);
    payload->storage = STORAGE_TASK_PAYLOAD;
    vec_push(h->arena, &h->unit->interface, payload);
    if (is_shared)
        return;
    Expr *barrier = hlsl_effect(h, OP_CONTROL_BARRIER, TYPE_OF_VOID, value->loc, NULL, 0);
    barrier->immediate = sync_immediate(SCOPE_WORKGROUP, SCOPE_WORKGROUP, SYNC_SHARED | SYNC_ORDERED);
    first->hole->args[0] =
        hlsl_after_expr(h, barrier, hlsl_assign_expr(h, hlsl_variable_expr(h, payload, value->loc), value));
}
