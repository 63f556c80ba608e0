/* Hull, domain and geometry shaders: patches, input primitives and output streams. A patch is an array, and a
 * stream is its number. */
#include "front/hlsl/signature.h"

/* The error type after a message. */
static const HlslType *vertex_type(Hlsl *h, const ObjectRow *row, const TemplateArguments *arguments, Loc loc)
{
    const TemplateArgument *list = arguments->list.items;
    bool is_patch = row->kind != OBJECT_STREAM;
    vec_each (i, &arguments->list)
        if (list[i].type->form == FORM_ERROR)
            return &hlsl_error_type;
    if (arguments->list.count != 1u + is_patch || list->value || list->type->form >= FORM_OBJECT ||
        holds_form(list->type, FORM_OBJECT) || (list->type->record && !list->type->record->is_complete) ||
        (is_patch && !list[1].value))
        return hlsl_fail(h, loc, DIAG_TEMPLATE, "'%s' takes the type of a vertex%s", row->name,
                         is_patch ? " and their number" : "")
            ->type;
    return list->type;
}

static const HlslType *make_patch(Hlsl *h, const ObjectRow *row, const TemplateArguments *arguments, Loc loc)
{
    const HlslType *vertex = vertex_type(h, row, arguments, loc);
    if (vertex->form == FORM_ERROR)
        return vertex;
    const Constant *count = constant_default(arguments->list.items[1].value);
    if (!type_is_of(count->type, SCALARS_INTEGER) || count->bits[0] - 1 >= MOST_CONTROL_POINTS)
        return hlsl_fail(h, arguments->list.items[1].loc, DIAG_TEMPLATE,
                         "a patch has from 1 to %d control points", MOST_CONTROL_POINTS)
            ->type;
    uint32_t length = (uint32_t)count->bits[0];
    return hlsl_object(h, row, vertex, length, hlsl_array(h, vertex, length)->core);
}

static Value *subscript_patch(Hlsl *h, Value *patch, Value *index)
{
    patch = hlsl_with_type(h, patch, hlsl_array(h, patch->type->part, patch->type->length));
    return hlsl_subscript(h, index->loc, patch, index);
}

static Value *select_from_patch(Hlsl *h, Value *patch, const Token *name)
{
    if (name_is(name->name, "Length"))
        return hlsl_number(h, hlsl_scalar(h, ELEMENT_UINT), patch->type->length, name->loc);
    return hlsl_fail(h, name->loc, DIAG_NO_MEMBER,
                     "a patch has no member '%s'; choose a control point with [...]", name->name->text);
}

const ObjectClass hlsl_patch_class = {make_patch, NULL, subscript_patch, select_from_patch};

static const HlslType *make_stream(Hlsl *h, const ObjectRow *row, const TemplateArguments *arguments, Loc loc)
{
    const HlslType *vertex = vertex_type(h, row, arguments, loc);
    return vertex->form == FORM_ERROR ? vertex : hlsl_object(h, row, vertex, 0, TYPE_OF_INT);
}

static Value *call_stream_method(Hlsl *h, Value *stream, const Call *call)
{
    bool appends = strcmp(call->name, "Append") == 0;
    if (!appends && strcmp(call->name, "RestartStrip") != 0)
        return hlsl_fail(h, call->loc, DIAG_NO_MEMBER,
                         "a stream has no method '%s', only 'Append' and 'RestartStrip'", call->name);
    hlsl_require_stage(h, IN_GEOMETRY, call->loc, "a stream");
    if (!hlsl_check_count(h, call, appends, appends))
        return hlsl_error(h, &hlsl_void_type, call->loc);
    Value *vertex = appends ? hlsl_argument(h, call->args[0], stream->type->part) : NULL;
    return hlsl_value(
        h, hlsl_add_late(h, appends ? LATE_APPEND : LATE_RESTART, hlsl_read(h, stream), vertex, call->loc),
        &hlsl_void_type);
}

const ObjectClass hlsl_stream_class = {make_stream, call_stream_method};

/* A stream may be the only thing in a struct or an array. Gives a value of `type` that holds the next one. */
static Value *add_stream(Hlsl *h, const Frame *frame, uint32_t index, const HlslType *type)
{
    StageState *state = h->stage_state;
    const Declarator *param = &frame->function->params.items[index];
    if (type->form == FORM_OBJECT) {
        vec_push(h->arena, &state->streams,
                 (Stream){type, frame->function->routine.params.items[index], param});
        return hlsl_value(h, hlsl_index(h, state->streams.count - 1, param->loc), type);
    }
    Value *part = add_stream(h, frame, index, hlsl_part_type(h, type, 0));
    return hlsl_assemble(h, type, param->loc, &part);
}

static bool is_stream(const HlslType *type)
{
    while (type->count == 1 &&
           (type->form == FORM_ARRAY || (type->form == FORM_STRUCT && type->record->fields.count == 1)))
        type = type->form == FORM_ARRAY ? type->part : type->record->fields.items->declarator.type;
    return hlsl_stage_object(type) == OBJECT_STREAM;
}

static const struct {
    uint32_t modifier;
    uint8_t vertices, mode;
} primitives[] = {{MOD_POINT, 1, MODE_INPUT_POINTS},
                  {MOD_LINE, 2, MODE_INPUT_LINES},
                  {MOD_TRIANGLE, 3, MODE_INPUT_TRIANGLES},
                  {MOD_LINEADJ, 4, MODE_INPUT_LINES_ADJACENCY},
                  {MOD_TRIANGLEADJ, 6, MODE_INPUT_TRIANGLES_ADJACENCY}};

/* A patch counts as the primitive of as many vertices. */
static bool check_primitive(Hlsl *h, const Declarator *param)
{
    const StageState *state = h->stage_state;
    uint32_t kind = param->modifiers & MOD_PRIMITIVE_KINDS, errors = h->context->error_count, i = 0;
    const HlslType *type = param->type;
    bool is_patch = hlsl_stage_object(type) == OBJECT_INPUT_PATCH;
    while (i < COUNT_OF(primitives) &&
           (kind ? primitives[i].modifier != kind : primitives[i].vertices != type->length))
        i++;
    if (is_patch && !hlsl_require_model(h, 50, param->loc, "a patch"))
        return false;
    if (i == COUNT_OF(primitives))
        error_at(h, param->loc, kind ? DIAG_QUALIFIER : DIAG_INEXPRESSIBLE,
                 kind ? "a parameter is of only one kind of primitive"
                      : "outside Direct3D, a geometry shader takes only 1, 2, 3, 4 or 6 vertices");
    else if ((!is_patch && type->form != FORM_ARRAY) || type->length != primitives[i].vertices)
        error_at(h, param->loc, DIAG_INTERFACE, "a '%s' is an array of %u vertices", hlsl_modifier_name(kind),
                 primitives[i].vertices);
    else if (state->corners.type && (state->corners.vertices != type->length || state->has_patch != is_patch))
        error_at(h, param->loc, DIAG_INTERFACE, "all the inputs must be of one kind of primitive");
    else
        set_mode(h, primitives[i].mode);
    return errors == h->context->error_count;
}

/* The patch-constant function sees the control points that the entry point reads and writes. */
static Port shared_port(Hlsl *h, const Declarator *param, bool is_output)
{
    const StageState *state = h->stage_state;
    Port port = state->corners;
    for (uint32_t i = 0; is_output && i <= state->entry.function->params.count; i++)
        port = !i || state->entry.outputs[i].type ? state->entry.outputs[i] : port;
    if (port.type && (port.type->plain != param->type->part->plain || port.vertices != param->type->length)) {
        if (port.is_valid)
            error_at(h, param->loc, DIAG_INTERFACE,
                     "this must be a patch of %u '%s', as the entry point %s them", port.vertices,
                     hlsl_type_name(h, port.type), is_output ? "writes" : "reads");
    } else if (!port.type && is_output && !h->context->error_count) {
        error_at(h, param->loc, DIAG_INTERFACE, "the entry point writes no control points");
    }
    return port;
}

static void declare_corners(Hlsl *h, Frame *frame, uint32_t index, StageObject object)
{
    StageState *state = h->stage_state;
    const Declarator *param = &frame->function->params.items[index];
    bool is_patch_function = frame == &state->patch;
    if (h->stage == SHALE_STAGE_GEOMETRY && !check_primitive(h, param))
        return;
    if (is_patch_function && (object == OBJECT_OUTPUT_PATCH || state->corners.type)) {
        frame->inputs[index] = shared_port(h, param, object == OBJECT_OUTPUT_PATCH);
    } else if (state->corners.type && h->stage != SHALE_STAGE_GEOMETRY) {
        error_at(h, param->loc, DIAG_INTERFACE, "a %s shader takes only one patch",
                 stage_info[h->stage].description);
    } else {
        frame->inputs[index] = state->corners =
            hlsl_declare_port(h, param, param->type->part, AT_CORNER_IN, param->type->length, 0);
        state->has_patch = object != OBJECT_NONE;
    }
}

bool hlsl_declare_primitive(Hlsl *h, Frame *frame, uint32_t index)
{
    const Declarator *param = &frame->function->params.items[index];
    StageObject object = is_stream(param->type) ? OBJECT_STREAM : hlsl_stage_object(param->type);
    uint32_t kind = param->modifiers & MOD_PRIMITIVE_KINDS;
    if (object > OBJECT_STREAM && !kind)
        return false;
    uint32_t stages = object == OBJECT_OUTPUT_PATCH
                          ? (frame == &h->stage_state->patch ? IN_TESS_CONTROL : IN_TESS_EVALUATION)
                      : object == OBJECT_INPUT_PATCH && !kind ? IN_TESS_CONTROL | IN_GEOMETRY
                                                              : IN_GEOMETRY;
    uint32_t passing = object == OBJECT_STREAM ? MOD_IN | MOD_OUT : MOD_IN;
    const char *what = kind ? hlsl_modifier_name(kind) : hlsl_type_name(h, param->type);
    if (!stage_in(h->stage, stages))
        error_at(h, param->loc, DIAG_WRONG_STAGE, "a %s shader takes no '%s'",
                 stage_info[h->stage].description, what);
    else if ((param->modifiers & (MOD_IN | MOD_OUT | MOD_UNIFORM)) != passing)
        error_at(h, param->loc, DIAG_QUALIFIER, "a '%s' must be '%s'", what,
                 passing == MOD_IN ? "in" : "inout");
    else if (object == OBJECT_STREAM)
        frame->args[index] = add_stream(h, frame, index, param->type);
    else
        declare_corners(h, frame, index, object);
    return true;
}

/* Through another function's parameter it may be any stream of its type. */
static bool may_use(const Hlsl *h, const Late *late, const Stream *stream)
{
    if (late->kind > LATE_RESTART || !is_reached(h, late) || late->object->type->plain != stream->type->plain)
        return false;
    const Expr *root = expr_root(late->object->expr);
    vec_each (i, &h->stage_state->streams)
        if (root->kind == EXPR_VARIABLE && h->stage_state->streams.items[i].parameter == root->variable)
            return stream->parameter == root->variable;
    return true;
}

static bool is_used(const Hlsl *h, const Stream *stream)
{
    vec_each (i, &h->stage_state->late)
        if (may_use(h, &h->stage_state->late.items[i], stream))
            return true;
    return false;
}

void hlsl_declare_streams(Hlsl *h)
{
    enum { MOST_STREAMS = 4, MOST_WORDS = 1024 };
    StageState *state = h->stage_state;
    const Execution *execution = &h->unit->execution;
    Loc loc = state->entry.function->routine.loc;
    Mode mode = MODE_OUTPUT_POINTS;
    uint32_t used = 0, words = 0;
    if (!h->context->error_count && (!state->corners.type || (!state->streams.count && !h->is_fxc)))
        error_at(h, loc, DIAG_ENTRY_POINT, "a geometry shader needs %s",
                 state->corners.type ? "a stream" : "an input such as 'triangle Vertex v[3]'");
    vec_each (i, &state->streams) {
        Stream *stream = &state->streams.items[i];
        Loc at = stream->declarator->loc;
        if ((i || h->is_fxc) && !is_used(h, stream))
            continue;
        if (i && !hlsl_require_model(h, 50, at, "a second stream"))
            return;
        if (i >= MOST_STREAMS ||
            (used++ && (mode != MODE_OUTPUT_POINTS || stream->type->object->flags != mode))) {
            error_at(h, at, DIAG_INTERFACE, "a shader may write to one stream, or to up to %d 'PointStream's",
                     MOST_STREAMS);
            return;
        }
        mode = stream->type->object->flags;
        stream->port = hlsl_declare_port(h, stream->declarator, stream->type->part, AT_GEOMETRY_OUT, 0, i);
        words = MAX(words, stream->port.is_valid ? stream->type->part->count : 0);
    }
    set_mode(h, mode);
    if (words * execution->vertices > MOST_WORDS)
        error_at(
            h, loc, DIAG_LIMIT,
            "%u vertices of %u components are more than the %d components that a geometry shader may write",
            execution->vertices, words, MOST_WORDS);
}

void hlsl_fill_streams(Hlsl *h)
{
    const StageState *state = h->stage_state;
    bool are_numbered = false;
    vec_each (i, &state->streams)
        are_numbered |= i && state->streams.items[i].port.type;
    vec_each (i, &state->late) {
        const Late *late = &state->late.items[i];
        Loc loc = late->hole->loc;
        Expr *setup = NULL, *choice = NULL, *number = NULL;
        Value *vertex = late->value;
        vec_each (j, &state->streams) {
            if (!may_use(h, late, &state->streams.items[j]))
                continue;
            Expr *effects = NULL, *own = hlsl_index(h, j, loc);
            number = hlsl_share_expr(h, &setup, number ? number : late->object->expr);
            if (vertex) {
                vertex = hlsl_share(h, &setup, vertex);
                hlsl_write_port(h, &effects, state->streams.items[j].port, NULL, vertex);
            }
            hlsl_add_effect(h, &effects,
                            hlsl_effect(h, vertex ? OP_EMIT_VERTEX : OP_END_PRIMITIVE, TYPE_OF_VOID, loc,
                                        &own, are_numbered));
            Expr *arms[] = {hlsl_binary_expr(h, OP_EQ, TYPE_OF_BOOL, loc, number, own), effects, choice};
            choice = choice ? expr_new(h->arena, EXPR_CONDITIONAL, TYPE_OF_VOID, loc, arms, COUNT_OF(arms))
                            : effects;
        }
        if (choice)
            late->hole->args[0] = hlsl_after_expr(h, setup, choice);
    }
}

/* Of overloads, FXC takes the last that is defined, and DXC the last that could give the factors. */
HlslFunction *hlsl_find_patch_function(Hlsl *h)
{
    const Attribute *attribute = h->stage_state->patch_attribute;
    const char *name = hlsl_attribute_text(h, attribute, 0);
    const HlslSymbol *symbol = name ? hlsl_find_in(h, h->global, hlsl_name(h, name)) : NULL;
    HlslFunction *function = NULL;
    for (HlslFunction *each = symbol ? symbol->overloads : NULL; each; each = each->next)
        if (!function ||
            (h->is_fxc ? each->routine.is_defined : !is_numeric(each->result.type) || each->result.semantic))
            function = each;
    if (function && function->routine.is_defined)
        return function->has_bad_head ? NULL : function;
    if (name && !h->has_syntax_error)
        error_at(h, attribute->args.items[0]->loc, DIAG_UNDEFINED_FUNCTION,
                 "the patch-constant function '%s' is not defined", name);
    return NULL;
}

void hlsl_declare_hull(Hlsl *h, HlslFunction *patch_function)
{
    StageState *state = h->stage_state;
    Frame *entry = &state->entry;
    uint32_t count = entry->function->params.count, patch = count;
    bool has_outputs = false;
    for (uint32_t i = 0; i <= count; i++) {
        has_outputs |= entry->outputs[i].type != NULL;
        patch = entry->inputs[i].vertices ? i : patch;
    }
    /* An entry point without outputs passes its control points on. */
    state->passes_corners =
        !has_outputs && state->corners.is_valid && state->corners.vertices == h->unit->execution.vertices;
    if (state->passes_corners)
        entry->outputs[patch] =
            hlsl_declare_port(h, &entry->function->params.items[patch], state->corners.type, AT_HULL_OUT,
                              state->corners.vertices, 0);
    hlsl_declare_frame(h, &state->patch, patch_function, AT_PATCH_IN, AT_PATCH_OUT);
}

void hlsl_check_factors(Hlsl *h)
{
    const StageState *state = h->stage_state;
    const Execution *execution = &h->unit->execution;
    uint32_t inner = has_mode(execution, MODE_QUADS) ? 2 : !has_mode(execution, MODE_ISOLINES);
    for (Builtin builtin = BUILTIN_TESS_LEVEL_OUTER; builtin <= BUILTIN_TESS_LEVEL_INNER; builtin++) {
        uint32_t wanted = inner + 2 * (builtin == BUILTIN_TESS_LEVEL_OUTER), indices = 0;
        Loc loc = state->patch.function ? state->patch.function->routine.loc : 0;
        vec_each (i, &state->slots) {
            if (state->slots.items[i].variable->decorations.builtin != builtin)
                continue;
            indices |= 1u << state->slots.items[i].index;
            loc = state->slots.items[i].loc;
        }
        /* `dxc -spirv` ignores those that the domain has no use for. */
        if (!h->options->hlsl_profile)
            indices &= (1u << wanted) - 1;
        if (loc && indices != (1u << wanted) - 1)
            error_at(h, loc, DIAG_SEMANTIC, "this domain has %u of '%s'", wanted,
                     builtin == BUILTIN_TESS_LEVEL_OUTER ? "SV_TessFactor" : "SV_InsideTessFactor");
    }
}

/* Each invocation computes one control point; when all have, the first computes the patch's constants. */
void hlsl_build_hull(Hlsl *h)
{
    StageState *state = h->stage_state;
    Loc loc = h->routine->loc;
    Expr *id = hlsl_builtin_input(h, BUILTIN_INVOCATION_ID, hlsl_scalar(h, ELEMENT_INT), loc)->expr;
    Expr *effects = hlsl_call_frame(h, &state->entry, id);
    for (uint32_t i = 0; state->passes_corners && i < state->entry.function->params.count; i++)
        if (state->entry.outputs[i].type)
            hlsl_write_port(h, &effects, state->entry.outputs[i], id, hlsl_read_port(h, state->corners, id));
    Expr *barrier = hlsl_effect(h, OP_CONTROL_BARRIER, TYPE_OF_VOID, loc, NULL, 0);
    barrier->immediate = sync_immediate(SCOPE_WORKGROUP, SCOPE_INVOCATION, 0);
    bool reads_outputs = false;
    vec_each (i, &state->patch.function->params)
        reads_outputs |=
            hlsl_stage_object(state->patch.function->params.items[i].type) == OBJECT_OUTPUT_PATCH;
    hlsl_add_effect(h, &effects, reads_outputs ? barrier : NULL);
    add_statement(h, STMT_EXPRESSION, loc)->expr = effects;
    Stmt *test = add_statement(h, STMT_IF, loc);
    test->expr = hlsl_binary_expr(h, OP_EQ, TYPE_OF_BOOL, loc, id, hlsl_index(h, 0, loc));
    h->tail = &test->body;
    add_statement(h, STMT_EXPRESSION, loc)->expr = hlsl_call_frame(h, &state->patch, NULL);
}
