/* Finds the entry point, and builds the function that calls it. */
#include "front/hlsl/resources.h"
#include "front/hlsl/signature.h"

void hlsl_begin_stage(Hlsl *h)
{
    h->stage_state = NEW(h->arena, StageState);
}

Expr *hlsl_add_late(Hlsl *h, LateKind kind, Value *object, Value *value, Loc loc)
{
    Expr *hole = hlsl_effect(h, OP_HINT, TYPE_OF_VOID, loc, (Expr *[]){hlsl_index(h, 0, loc)}, 1);
    vec_push(h->arena, &h->stage_state->late, (Late){kind, h->function, hole, object, value});
    return hole;
}

Variable *hlsl_detach_parameter(Hlsl *h, HlslFunction *function, uint32_t index)
{
    Variable **param = &function->routine.params.items[index], *variable = *param;
    *param = hlsl_new_variable(h, "unused", TYPE_OF_INT, STORAGE_LOCAL, variable->loc);
    (*param)->passing = PASSES_IN;
    Declarator *declarator = &function->params.items[index - (function->owner != NULL)];
    declarator->type = hlsl_scalar(h, ELEMENT_INT);
    declarator->modifiers = MOD_IN;
    return variable;
}

/* Without `uniform`, only the resources in it are uniforms. */
static void declare_uniform(Hlsl *h, Frame *frame, uint32_t index, Point in)
{
    const Declarator *param = &frame->function->params.items[index];
    bool has_inputs = !(param->modifiers & MOD_UNIFORM) && param->type->forms & ((2 << FORM_MATRIX) - 1);
    if (frame == &h->stage_state->patch)
        error_at(h, param->loc, DIAG_INTERFACE, "a patch-constant function takes no uniform parameters");
    else if (!h->is_fxc && h->options->hlsl_profile && !h->options->hlsl_backward_compatible)
        error_at(h, param->loc, DIAG_INTERFACE,
                 "from shader model 6 on, an entry point takes no uniform parameters; make '%s' a global",
                 param->name->text);
    else if (param->modifiers & MOD_OUT || hlsl_holds_stage_object(param->type))
        error_at(h, param->loc, DIAG_INTERFACE, "'%s' can be neither an input nor an output of a %s shader",
                 param->name->text, stage_info[h->stage].description);
    else if (has_inputs)
        frame->inputs[index] = hlsl_declare_port(h, param, param->type, in, 0, 0);
    else
        frame->args[index] = hlsl_declare_uniform(h, param, true);
}

static Port declare_output(Hlsl *h, const Declarator *declarator, Point point)
{
    static const char *const instead[STAGE_COUNT] = {[SHALE_STAGE_GEOMETRY] = "; use a stream",
                                                     [SHALE_STAGE_MESH] =
                                                         "; say 'vertices', 'primitives' or 'indices'"};
    if (point)
        return hlsl_declare_port(h, declarator, declarator->type, point,
                                 point == AT_HULL_OUT ? MAX(h->unit->execution.vertices, 1) : 0, 0);
    if (declarator->type->form != FORM_ERROR)
        error_at(h, declarator->loc, DIAG_INTERFACE, "a %s shader has no %s%s",
                 stage_info[h->stage].description, declarator->modifiers & MOD_OUT ? "such output" : "result",
                 instead[h->stage] ? instead[h->stage] : "");
    return (Port){0};
}

static void declare_parameter(Hlsl *h, Frame *frame, uint32_t index, Point in, Point out)
{
    const Declarator *param = &frame->function->params.items[index];
    if (holds_form(param->type, FORM_ERROR) || hlsl_declare_primitive(h, frame, index))
        return;
    if (param->modifiers & MOD_MESH_ROLES) {
        hlsl_declare_mesh_parameter(h, frame, index);
    } else if (param->modifiers & MOD_UNIFORM || holds_form(param->type, FORM_OBJECT)) {
        declare_uniform(h, frame, index, in);
    } else if (param->modifiers & MOD_OUT && out == AT_HULL_OUT && h->is_fxc) {
        error_at(h, param->loc, DIAG_INTERFACE,
                 "before shader model 6, a hull shader must return its control point");
    } else {
        if (param->modifiers & MOD_IN)
            frame->inputs[index] = hlsl_declare_port(h, param, param->type, in, 0, 0);
        if (param->modifiers & MOD_OUT && (frame->inputs[index].is_valid || !(param->modifiers & MOD_IN)))
            frame->outputs[index] = declare_output(h, param, out);
    }
}

/* Without `in`, the parameters are those of a ray's stage. */
void hlsl_declare_frame(Hlsl *h, Frame *frame, HlslFunction *function, Point in, Point out)
{
    uint32_t count = function->params.count;
    *frame = (Frame){function, NEW_ARRAY(h->arena, Port, count + 1), NEW_ARRAY(h->arena, Port, count + 1),
                     NEW_ARRAY(h->arena, Value *, count + 1)};
    if (function->result.type->form != FORM_VOID)
        frame->outputs[count] = declare_output(h, &function->result, out);
    for (uint32_t i = 0; in && i < count; i++)
        declare_parameter(h, frame, i, in, out);
    if (!in)
        hlsl_declare_ray_parameters(h, frame);
}

Expr *hlsl_call_frame(Hlsl *h, Frame *frame, Expr *vertex)
{
    HlslFunction *function = frame->function;
    uint32_t count = function->params.count;
    Value **args = frame->args;
    Expr *effects = NULL;
    for (uint32_t i = 0; i < count; i++) {
        const Declarator *param = &function->params.items[i];
        if (!args[i])
            args[i] = frame->inputs[i].type
                          ? hlsl_with_type(h, hlsl_read_port(h, frame->inputs[i], NULL), param->type)
                          : hlsl_zero(h, param->type, param->loc);
        if (param->modifiers & MOD_OUT)
            args[i] = hlsl_temporary(h, &effects, args[i]);
    }
    Value *result = hlsl_call_function(h, function, NULL,
                                       &(Call){function->routine.name, function->routine.loc, args, count});
    if (frame->outputs[count].type)
        hlsl_write_port(h, &effects, frame->outputs[count], vertex, result);
    else
        hlsl_add_effect(h, &effects, result->expr);
    for (uint32_t i = 0; i < count; i++)
        if (frame->outputs[i].type && function->params.items[i].modifiers & MOD_OUT)
            hlsl_write_port(h, &effects, frame->outputs[i], vertex, args[i]);
    return effects;
}

/* Of several, FXC takes the last. */
static HlslFunction *find_entry(Hlsl *h, const char *name, bool is_needed)
{
    const HlslSymbol *symbol = hlsl_find_in(h, h->global, hlsl_name(h, name));
    HlslFunction *entry = NULL;
    for (HlslFunction *each = symbol ? symbol->overloads : NULL; each; each = each->next) {
        if (entry && each->routine.is_defined && !h->is_fxc && !entry->has_bad_head && !each->has_bad_head) {
            error_at(h, each->routine.loc, DIAG_ENTRY_POINT, "the entry point '%s' is overloaded", name);
            note_at(h, entry->routine.loc, "another is here");
            return NULL;
        }
        entry = each->routine.is_defined ? each : entry;
    }
    if (entry || !is_needed || h->has_syntax_error || (symbol && symbol->kind == NAMES_ERROR))
        return entry;
    Suggestion suggestion = {name};
    hlsl_suggest_functions(h, &suggestion);
    const char *hint = suggestion_text(h->arena, &suggestion);
    error_at(h, symbol ? symbol->loc : h->source->tokens.items->loc, DIAG_ENTRY_POINT,
             "the entry point '%s' is not defined%s", name,
             *hint || h->options->entry_point ? hint : "; name another with -fentry-point");
    return NULL;
}

/* Shader model 6.6 takes derivatives over squares of four threads, or over runs of four in a single row. */
static void group_for_derivatives(Hlsl *h, const StageUse *use)
{
    const Execution *execution = &h->unit->execution;
    if (use->stages != (IN_FRAGMENT | IN_WORKGROUP) || !execution->workgroup_size ||
        execution_has_derivatives(execution))
        return;
    const uint64_t *size = constant_default(execution->workgroup_size)->bits;
    bool is_row = size[1] * size[2] == 1;
    set_mode(h, is_row ? MODE_DERIVATIVE_LINEAR : MODE_DERIVATIVE_QUADS);
    if (is_row ? size[0] % 4 : size[0] % 2 || size[1] % 2)
        error_at(h, use->loc, DIAG_WRONG_STAGE,
                 "%s needs a group whose width and height are even, or one row of a multiple of 4 threads",
                 use->what);
}

static void mark_reached(Hlsl *h, HlslFunction *entry, HlslFunction *patch_function)
{
    bool *is_marked = h->stage_state->is_reached = NEW_ARRAY(h->arena, bool, h->unit->routine_count);
    VEC(const HlslFunction *) waiting = {0};
    vec_push(h->arena, &waiting, h->functions.items[0]);
    vec_push(h->arena, &waiting, entry);
    vec_push(h->arena, &waiting, patch_function);
    while (waiting.count) {
        const HlslFunction *function = vec_pop(&waiting);
        if (!function || is_marked[function->routine.id])
            continue;
        is_marked[function->routine.id] = true;
        vec_each (i, &function->routine.calls)
            vec_push(h->arena, &waiting, h->functions.items[function->routine.calls.items[i].callee->id]);
        vec_each (i, &function->stage_uses)
            group_for_derivatives(h, &function->stage_uses.items[i]);
    }
}

/* Direct3D 9 has no stage without its position or its colour. */
static void check_needed_output(Hlsl *h, const HlslFunction *entry)
{
    bool is_vertex = h->stage == SHALE_STAGE_VERTEX;
    vec_each (i, &h->stage_state->slots) {
        const Slot *slot = &h->stage_state->slots.items[i];
        if (slot->point & AT_OUTPUT && slot->system && !slot->index &&
            (is_vertex ? slot->system->builtin == BUILTIN_POSITION : slot->system->quirk == QUIRK_TARGET))
            return;
    }
    error_at(h, entry->routine.loc, DIAG_SEMANTIC, "before shader model 4, a %s shader must write '%s'",
             stage_info[h->stage].description, is_vertex ? "POSITION" : "COLOR0");
}

static void declare_interface(Hlsl *h, HlslFunction *entry)
{
    static const uint16_t points[STAGE_COUNT][2] = {
        [SHALE_STAGE_VERTEX] = {AT_VERTEX_IN, AT_VERTEX_OUT},
        [SHALE_STAGE_TESS_CONTROL] = {AT_HULL_IN, AT_HULL_OUT},
        [SHALE_STAGE_TESS_EVALUATION] = {AT_DOMAIN_IN, AT_DOMAIN_OUT},
        [SHALE_STAGE_GEOMETRY] = {AT_GEOMETRY_IN},
        [SHALE_STAGE_FRAGMENT] = {AT_PIXEL_IN, AT_PIXEL_OUT},
        [SHALE_STAGE_COMPUTE] = {AT_GROUP_IN},
        [SHALE_STAGE_TASK] = {AT_GROUP_IN},
        [SHALE_STAGE_MESH] = {AT_GROUP_IN}};
    hlsl_apply_entry_attributes(h, entry);
    HlslFunction *patch_function = h->stage_state->patch_attribute ? hlsl_find_patch_function(h) : NULL;
    mark_reached(h, entry, patch_function);
    hlsl_declare_frame(h, &h->stage_state->entry, entry, points[h->stage][0], points[h->stage][1]);
    if (patch_function)
        hlsl_declare_hull(h, patch_function);
    if (h->stage == SHALE_STAGE_GEOMETRY)
        hlsl_declare_streams(h);
    hlsl_finish_signature(h);
    /* What seems to be missing may only be wrong. */
    if (h->context->error_count)
        return;
    if (h->model < 40)
        check_needed_output(h, entry);
    if (stage_in(h->stage, IN_TESSELLATION))
        hlsl_check_factors(h);
}

static void build_body(Hlsl *h)
{
    Frame *frame = &h->stage_state->entry;
    if (h->stage == SHALE_STAGE_MESH)
        hlsl_connect_mesh(h);
    if (h->stage == SHALE_STAGE_TASK)
        hlsl_connect_task(h);
    hlsl_connect_rays(h);
    hlsl_fill_streams(h);
    if (h->stage == SHALE_STAGE_TESS_CONTROL)
        hlsl_build_hull(h);
    else
        add_statement(h, STMT_EXPRESSION, h->routine->loc)->expr = hlsl_call_frame(h, frame, NULL);
}

/* A library without `main` needs no option if only one function says that it is a shader. */
static const char *default_entry_name(Hlsl *h)
{
    const char *name = "main";
    uint32_t count = 0;
    if (h->is_fxc || h->options->export_count || hlsl_find_in(h, h->global, hlsl_name(h, name)))
        return name;
    vec_each (i, &h->functions) {
        const HlslFunction *each = h->functions.items[i];
        if (each->routine.is_defined && hlsl_find_attribute(&each->result.attributes, "shader"))
            name = count++ || each->scope != h->global ? "main" : each->routine.name;
    }
    return name;
}

HlslFunction *hlsl_build_entry_point(Hlsl *h, bool is_needed)
{
    const char *name = h->options->entry_point ? h->options->entry_point : default_entry_name(h);
    bool may_lack_entry = h->options->export_count && !h->options->entry_point;
    hlsl_check_waiting_bodies(h);
    HlslFunction *entry = find_entry(h, name, is_needed && !may_lack_entry), *outer = h->function;
    Stage stage =
        entry && !entry->has_bad_head ? hlsl_stage_of_entry(h, entry, is_needed) : SHALE_STAGE_DEFAULT;
    if (!stage)
        return NULL;
    h->stage = stage;
    declare_interface(h, entry);

    HlslFunction *wrapper = h->function = hlsl_new_function(h, format_string(h->arena, "%s.wrapper", name),
                                                            &hlsl_void_type, entry->routine.loc);
    h->routine = &wrapper->routine;
    h->tail = &wrapper->routine.body;
    wrapper->routine.is_defined = true;
    /* A tree with errors is never lowered, so only its calls matter. */
    HlslFunction *called[] = {entry, h->stage_state->patch.function};
    for (uint32_t i = 0; h->context->error_count && i < COUNT_OF(called) && called[i]; i++)
        vec_push(h->arena, &h->routine->calls, (CallSite){&called[i]->routine, called[i]->routine.loc});
    if (!h->context->error_count)
        build_body(h);
    h->function = outer;
    h->routine = &outer->routine;
    return wrapper;
}
