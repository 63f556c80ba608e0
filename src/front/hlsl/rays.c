/* Ray tracing and ray queries (DirectX Raytracing functional specification, HLSL). */
#include "front/hlsl/resources.h"
#include "front/hlsl/signature.h"

static const HlslType *record_type(Hlsl *h, StageObject kind, Loc loc)
{
    static const struct {
        char name[13];
        uint8_t kind, size;
    } fields[] = {{"Origin", OBJECT_RAY, 3},
                  {"TMin", OBJECT_RAY, 1},
                  {"Direction", OBJECT_RAY, 3},
                  {"TMax", OBJECT_RAY, 1},
                  {"barycentrics", OBJECT_BARYCENTRICS, 2}};
    const HlslType **type =
        kind == OBJECT_RAY ? &h->stage_state->ray_type : &h->stage_state->barycentrics_type;
    if (*type)
        return *type;
    Record *record =
        hlsl_new_record(h, kind == OBJECT_RAY ? "RayDesc" : "BuiltInTriangleIntersectionAttributes", loc);
    for (uint32_t i = 0; i < COUNT_OF(fields); i++)
        if (fields[i].kind == kind)
            hlsl_add_field(
                h, record,
                (Field){{hlsl_name(h, fields[i].name), loc, hlsl_vector(h, ELEMENT_FLOAT, fields[i].size)}});
    return *type = hlsl_finish_record(h, record);
}

static const HlslType *make_record(Hlsl *h, const ObjectRow *row, const TemplateArguments *arguments, Loc loc)
{
    if (arguments->is_written)
        error_at(h, loc, DIAG_TEMPLATE, "'%s' takes no template arguments", row->name);
    return record_type(h, row->kind, loc);
}

const ObjectClass hlsl_ray_record_class = {make_record};

bool hlsl_read_operands(Hlsl *h, const Call *call, const char *letters, Expr **setup, Expr **operands)
{
    uint32_t count = (uint32_t)strlen(letters), errors = h->context->error_count;
    if (!hlsl_check_count(h, call, count, count))
        return false;
    for (uint32_t i = 0; i < count && letters[i] != '-'; i++) {
        Value *arg = call->args[i];
        const HlslType *type = letters[i] == 'R'
                                   ? record_type(h, OBJECT_RAY, arg->loc)
                                   : hlsl_scalar(h, letters[i] == 'f' ? ELEMENT_FLOAT : ELEMENT_UINT);
        Expr *operand = hlsl_share_expr(h, setup,
                                        letters[i] == 'A' ? hlsl_acceleration_structure(h, arg)
                                                          : hlsl_argument(h, arg, type)->expr);
        for (uint32_t j = 0; j < (letters[i] == 'R' ? 4 : 1); j++)
            *operands++ = letters[i] == 'R' ? hlsl_member_expr(h, operand, j) : operand;
    }
    return errors == h->context->error_count && !hlsl_has_error_argument(call);
}

/* The flags that skip a kind of primitive need a capability. */
static void note_flags(Hlsl *h, const Expr *flags)
{
    enum { SKIPS_PRIMITIVES = 0x300 };
    if (expr_known(flags) && expr_known(flags)->bits[0] & SKIPS_PRIMITIVES)
        hlsl_add_late(h, LATE_CULLING, NULL, NULL, flags->loc);
}

static Variable *payload_variable(Hlsl *h, Storage storage, Value *value)
{
    StageState *state = h->stage_state;
    vec_each (i, &state->payloads)
        if (state->payloads.items[i]->storage == storage &&
            state->payloads.items[i]->type == value->type->core)
            return state->payloads.items[i];
    Variable *variable =
        hlsl_new_variable(h, spelling_at(storage_spellings, storage), value->type->core, storage, value->loc);
    vec_push(h->arena, &state->payloads, variable);
    return variable;
}

Expr *hlsl_call_with_payload(Hlsl *h, Op op, const Call *call, Expr *setup, Expr **operands)
{
    Value *payload = call->args[call->count - 1];
    if (!hlsl_check_writable(h, payload, "pass as 'inout'"))
        return expr_error(h->arena, TYPE_OF_VOID, call->loc);
    uint32_t count = op_info[op].operand_count;
    Variable *variable =
        payload_variable(h, op == OP_TRACE_RAY ? STORAGE_RAY_PAYLOAD : STORAGE_CALLABLE_DATA, payload);
    Expr *place = operands[count - 1] = hlsl_variable_expr(h, variable, payload->loc);
    if (op == OP_TRACE_RAY)
        note_flags(h, operands[1]);
    payload = hlsl_pin(h, &setup, payload);
    hlsl_add_effect(h, &setup, hlsl_assign_expr(h, place, hlsl_read(h, payload)->expr));
    hlsl_add_effect(h, &setup, hlsl_effect(h, op, TYPE_OF_VOID, call->loc, operands, count));
    hlsl_add_effect(h, &setup, hlsl_store(h, payload, hlsl_value(h, place, payload->type)));
    return hlsl_effect(h, OP_HINT, TYPE_OF_VOID, call->loc, &setup, 1);
}

Value *hlsl_transform(Hlsl *h, Expr *matrix, uint32_t rows)
{
    const HlslType *type = hlsl_numeric(h, FORM_MATRIX, ELEMENT_FLOAT, rows, rows == 4 ? 3 : 4);
    return hlsl_value(
        h, rows == 4 ? matrix : hlsl_unary_expr(h, OP_TRANSPOSE, type->core, matrix->loc, matrix), type);
}

/* The payload is used in place, so that what is written to it stays when the shader ends early. */
void hlsl_declare_ray_parameters(Hlsl *h, Frame *frame)
{
    HlslFunction *entry = frame->function;
    uint32_t count =
        stage_in(h->stage, IN_ANY_HIT | IN_CLOSEST_HIT) ? 2 : stage_in(h->stage, IN_MISS | IN_CALLABLE);
    bool is_valid = entry->params.count == count;
    for (uint32_t i = 0; is_valid && i < count; i++) {
        const Declarator *param = &entry->params.items[i];
        is_valid = !holds_form(param->type, FORM_OBJECT) &&
                   (param->modifiers & (MOD_IN | MOD_OUT | MOD_UNIFORM)) == (i ? MOD_IN : MOD_IN | MOD_OUT);
    }
    if (!is_valid) {
        error_at(h, entry->routine.loc, DIAG_ENTRY_POINT, "a %s shader takes %s%s",
                 stage_info[h->stage].description, count ? "an 'inout' payload" : "no parameters",
                 count == 2 ? ", and then the hit's attributes" : "");
        return;
    }
    if (count)
        hlsl_detach_parameter(h, entry, 0)->storage =
            h->stage == SHALE_STAGE_CALLABLE ? STORAGE_INCOMING_CALLABLE_DATA : STORAGE_INCOMING_RAY_PAYLOAD;
    if (count == 2) {
        const Declarator *param = &entry->params.items[1];
        Variable *attributes =
            hlsl_new_variable(h, param->name->text, param->type->core, STORAGE_HIT_ATTRIBUTE, param->loc);
        frame->args[1] = hlsl_value(h, hlsl_variable_expr(h, attributes, param->loc), param->type);
    }
}

void hlsl_connect_rays(Hlsl *h)
{
    const Late *first = NULL;
    vec_each (i, &h->stage_state->late) {
        const Late *late = &h->stage_state->late.items[i];
        if (late->kind == LATE_CULLING && is_reached(h, late))
            set_mode(h, MODE_PRIMITIVE_CULLING);
        if (late->kind != LATE_REPORT || !is_reached(h, late))
            continue;
        first = first ? first : late;
        if (first->value->type->core != late->value->type->core)
            error_at(h, late->value->loc, DIAG_INEXPRESSIBLE,
                     "Vulkan lets a shader report attributes of only one type, which here is '%s'",
                     hlsl_type_name(h, first->value->type));
        Variable *attributes = payload_variable(h, STORAGE_HIT_ATTRIBUTE, late->value);
        late->hole->args[0] =
            hlsl_assign_expr(h, hlsl_variable_expr(h, attributes, late->value->loc), late->value->expr);
    }
}

static const HlslType *make_query(Hlsl *h, const ObjectRow *row, const TemplateArguments *arguments, Loc loc)
{
    const TemplateArgument *flags = arguments->list.items;
    hlsl_require_model(h, 60, loc, "'RayQuery'");
    bool is_valid = arguments->list.count - 1 < 2 && flags->value && !constant_is_specialized(flags->value) &&
                    type_is_of(flags->value->type, SCALARS_INTEGER);
    if (!is_valid && !(arguments->list.count && flags->type->form == FORM_ERROR))
        error_at(h, loc, DIAG_TEMPLATE, "'RayQuery' takes its flags, as in 'RayQuery<RAY_FLAG_NONE>'");
    return hlsl_object(h, row, NULL, is_valid ? (uint32_t)flags->value->bits[0] : 0,
                       &fixed_types[TYPE_ID_RAY_QUERY]);
}

enum { CANDIDATE = 1, COMMITTED = 2, EITHER = CANDIDATE | COMMITTED };

typedef struct QueryMethod {
    char name[36]; /* After "Candidate" or "Committed", if `of` allows any. */
    char letters[5];
    uint8_t of, property, element, rows, columns;
    uint16_t op;
} QueryMethod;

/* clang-format off */
#define DOES(name, letters, op) {name, letters, 0, 0, 0, 0, 0, OP_QUERY_##op}
#define GIVES(of, name, property, element, rows, columns) {name, "", of, RAY_##property, ELEMENT_##element, rows, columns, OP_QUERY_GET}
static const QueryMethod query_methods[] = {
    DOES("TraceRayInline", "AuuR", INITIALIZE),
    DOES("Abort", "", TERMINATE),
    DOES("CommitNonOpaqueTriangleHit", "", CONFIRM),
    DOES("CommitProceduralPrimitiveHit", "f", GENERATE),
    {"Proceed", "", 0, 0, ELEMENT_BOOL, 1, 1, OP_QUERY_PROCEED},
    GIVES(0,         "RayFlags",                            FLAGS,            UINT,  1, 1),
    GIVES(0,         "RayTMin",                             T_MIN,            FLOAT, 1, 1),
    GIVES(0,         "WorldRayOrigin",                      WORLD_ORIGIN,     FLOAT, 1, 3),
    GIVES(0,         "WorldRayDirection",                   WORLD_DIRECTION,  FLOAT, 1, 3),
    GIVES(CANDIDATE, "ProceduralPrimitiveNonOpaque",        AABB_IS_OPAQUE,   BOOL,  1, 1),
    GIVES(CANDIDATE, "Type",                                TYPE,             UINT,  1, 1),
    GIVES(COMMITTED, "Status",                              TYPE,             UINT,  1, 1),
    GIVES(CANDIDATE, "TriangleRayT",                        T,                FLOAT, 1, 1),
    GIVES(COMMITTED, "RayT",                                T,                FLOAT, 1, 1),
    GIVES(EITHER,    "InstanceIndex",                       INSTANCE_ID,      UINT,  1, 1),
    GIVES(EITHER,    "InstanceID",                          CUSTOM_INDEX,     UINT,  1, 1),
    GIVES(EITHER,    "InstanceContributionToHitGroupIndex", RECORD_OFFSET,    UINT,  1, 1),
    GIVES(EITHER,    "GeometryIndex",                       GEOMETRY_INDEX,   UINT,  1, 1),
    GIVES(EITHER,    "PrimitiveIndex",                      PRIMITIVE_INDEX,  UINT,  1, 1),
    GIVES(EITHER,    "ObjectRayOrigin",                     OBJECT_ORIGIN,    FLOAT, 1, 3),
    GIVES(EITHER,    "ObjectRayDirection",                  OBJECT_DIRECTION, FLOAT, 1, 3),
    GIVES(EITHER,    "ObjectToWorld3x4",                    OBJECT_TO_WORLD,  FLOAT, 3, 4),
    GIVES(EITHER,    "ObjectToWorld4x3",                    OBJECT_TO_WORLD,  FLOAT, 4, 3),
    GIVES(EITHER,    "WorldToObject3x4",                    WORLD_TO_OBJECT,  FLOAT, 3, 4),
    GIVES(EITHER,    "WorldToObject4x3",                    WORLD_TO_OBJECT,  FLOAT, 4, 3),
    GIVES(EITHER,    "TriangleBarycentrics",                BARYCENTRICS,     FLOAT, 1, 2),
    GIVES(EITHER,    "TriangleFrontFace",                   FRONT_FACE,       BOOL,  1, 1),
};
/* clang-format on */

static Value *call_query_method(Hlsl *h, Value *query, const Call *call)
{
    size_t prefix = strlen("Candidate");
    uint32_t of = strncmp(call->name, "Candidate", prefix) == 0   ? CANDIDATE
                  : strncmp(call->name, "Committed", prefix) == 0 ? COMMITTED
                                                                  : 0;
    const QueryMethod *row = query_methods;
    while (!(of ? row->of & of : !row->of) || strcmp(row->name, call->name + (of ? prefix : 0)) != 0)
        if (++row == query_methods + COUNT_OF(query_methods))
            return hlsl_fail(h, call->loc, DIAG_NO_MEMBER, "'RayQuery' has no method '%s'", call->name);
    const HlslType *type = !row->rows       ? &hlsl_void_type
                           : row->rows == 1 ? hlsl_vector(h, row->element, row->columns)
                                            : hlsl_numeric(h, FORM_MATRIX, ELEMENT_FLOAT, 4, 3);
    Expr *setup = NULL, *operands[8] = {hlsl_pin(h, &setup, query)->expr};
    uint32_t count = row->op == OP_QUERY_GET ? 1 : op_info[row->op].operand_count;
    if (!hlsl_read_operands(h, call, row->letters, &setup, operands + 1))
        return hlsl_error(h, row->rows > 1 ? &hlsl_error_type : type, call->loc);
    if (row->op == OP_QUERY_INITIALIZE) {
        Expr *flags[] = {hlsl_number(h, hlsl_scalar(h, ELEMENT_UINT), query->type->length, call->loc)->expr,
                         operands[2]};
        operands[2] = hlsl_operation(h, OP_OR, TYPE_OF_UINT, call->loc, flags, 2);
        note_flags(h, expr_known(operands[2]) ? operands[2] : flags[0]);
    }
    if (row->property >= RAY_TYPE)
        operands[count++] = hlsl_number(h, hlsl_scalar(h, ELEMENT_BOOL), of == COMMITTED, call->loc)->expr;
    Expr *expr = hlsl_effect(h, row->op, type->core, call->loc, operands, count);
    expr->immediate = row->property;
    if (row->property == RAY_AABB_IS_OPAQUE)
        expr = hlsl_unary_expr(h, OP_NOT, TYPE_OF_BOOL, call->loc, expr);
    return hlsl_after(h, setup,
                      row->rows > 1 ? hlsl_transform(h, expr, row->rows) : hlsl_value(h, expr, type));
}

const ObjectClass hlsl_ray_query_class = {make_query, call_query_method};
