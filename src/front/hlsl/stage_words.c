/* The types, functions and constants that belong to particular stages. */
#include "front/hlsl/signature.h"

static const HlslType *make_enum(Hlsl *h, const ObjectRow *row, const TemplateArguments *arguments, Loc loc)
{
    if (arguments->is_written)
        error_at(h, loc, DIAG_TEMPLATE, "'%s' takes no template arguments", row->name);
    return hlsl_scalar(h, ELEMENT_UINT);
}

static const ObjectClass enum_class = {make_enum};

/* clang-format off */
static const ObjectRow types[] = {
    {"InputPatch", &hlsl_patch_class, OBJECT_INPUT_PATCH},
    {"OutputPatch", &hlsl_patch_class, OBJECT_OUTPUT_PATCH},
    {"PointStream", &hlsl_stream_class, OBJECT_STREAM, .flags = MODE_OUTPUT_POINTS},
    {"LineStream", &hlsl_stream_class, OBJECT_STREAM, .flags = MODE_OUTPUT_LINE_STRIP},
    {"TriangleStream", &hlsl_stream_class, OBJECT_STREAM, .flags = MODE_OUTPUT_TRIANGLE_STRIP},
    {"RayQuery", &hlsl_ray_query_class, OBJECT_RAY_QUERY},
    {"RayDesc", &hlsl_ray_record_class, OBJECT_RAY},
    {"BuiltInTriangleIntersectionAttributes", &hlsl_ray_record_class, OBJECT_BARYCENTRICS},
    {"RAY_FLAG", &enum_class, OBJECT_ENUM},
    {"COMMITTED_STATUS", &enum_class, OBJECT_ENUM},
    {"CANDIDATE_TYPE", &enum_class, OBJECT_ENUM},
};

static const NamedConstant constants[] = {
    {"RAY_FLAG_NONE", 0}, {"RAY_FLAG_FORCE_OPAQUE", 1}, {"RAY_FLAG_FORCE_NON_OPAQUE", 2},
    {"RAY_FLAG_ACCEPT_FIRST_HIT_AND_END_SEARCH", 4}, {"RAY_FLAG_SKIP_CLOSEST_HIT_SHADER", 8},
    {"RAY_FLAG_CULL_BACK_FACING_TRIANGLES", 0x10}, {"RAY_FLAG_CULL_FRONT_FACING_TRIANGLES", 0x20},
    {"RAY_FLAG_CULL_OPAQUE", 0x40}, {"RAY_FLAG_CULL_NON_OPAQUE", 0x80}, {"RAY_FLAG_SKIP_TRIANGLES", 0x100},
    {"RAY_FLAG_SKIP_PROCEDURAL_PRIMITIVES", 0x200},
    {"COMMITTED_NOTHING", 0}, {"COMMITTED_TRIANGLE_HIT", 1}, {"COMMITTED_PROCEDURAL_PRIMITIVE_HIT", 2},
    {"CANDIDATE_NON_OPAQUE_TRIANGLE", 0}, {"CANDIDATE_PROCEDURAL_PRIMITIVE", 1},
    {"HIT_KIND_TRIANGLE_FRONT_FACE", 254}, {"HIT_KIND_TRIANGLE_BACK_FACE", 255},
    {"UAV_MEMORY", 1}, {"GROUP_SHARED_MEMORY", 2}, {"ALL_MEMORY", 15},
    {"GROUP_SYNC", 1}, {"GROUP_SCOPE", 2}, {"DEVICE_SCOPE", 4},
    {"vk::CrossDeviceScope", 0}, {"vk::DeviceScope", 1}, {"vk::WorkgroupScope", 2}, {"vk::SubgroupScope", 3},
    {"vk::InvocationScope", 4}, {"vk::QueueFamilyScope", 5},
};

typedef struct StageFunction {
    const char *name;
    char letters[9]; /* See hlsl_read_operands. */
    uint8_t model, builtin, element, rows, columns;
    uint16_t op, stages;
} StageFunction;

enum { WITH_RAY = IN_HIT | IN_MISS, TRACES = IN_RAY_GENERATION | IN_CLOSEST_HIT | IN_MISS };

#define DOES(name, letters, model, op, stages) {name, letters, model, 0, 0, 0, 0, OP_##op, stages}
#define GIVES(name, model, builtin, element, rows, columns, stages) \
    {name, "", model, BUILTIN_##builtin, ELEMENT_##element, rows, columns, 0, stages}
static const StageFunction functions[] = {
    DOES("SetMeshOutputCounts",   "uu",       65, SET_MESH_OUTPUTS,    IN_MESH),
    DOES("DispatchMesh",          "uuu-",     65, EMIT_MESH_TASKS,     IN_TASK),
    DOES("TraceRay",              "AuuuuuR-", 63, TRACE_RAY,           TRACES),
    DOES("CallShader",            "u-",       63, EXECUTE_CALLABLE,    TRACES | IN_CALLABLE),
    DOES("ReportHit",             "fu-",      63, REPORT_INTERSECTION, IN_INTERSECTION),
    DOES("IgnoreHit",             "",         63, IGNORE_INTERSECTION, IN_ANY_HIT),
    DOES("AcceptHitAndEndSearch", "",         63, TERMINATE_RAY,       IN_ANY_HIT),
    GIVES("DispatchRaysIndex",      63, LAUNCH_ID,             UINT,  1, 3, IN_RAY_TRACING),
    GIVES("DispatchRaysDimensions", 63, LAUNCH_SIZE,           UINT,  1, 3, IN_RAY_TRACING),
    GIVES("WorldRayOrigin",         63, WORLD_RAY_ORIGIN,      FLOAT, 1, 3, WITH_RAY),
    GIVES("WorldRayDirection",      63, WORLD_RAY_DIRECTION,   FLOAT, 1, 3, WITH_RAY),
    GIVES("RayTMin",                63, RAY_T_MIN,             FLOAT, 1, 1, WITH_RAY),
    GIVES("RayTCurrent",            63, RAY_T_MAX,             FLOAT, 1, 1, WITH_RAY),
    GIVES("RayFlags",               63, RAY_FLAGS,             UINT,  1, 1, WITH_RAY),
    GIVES("InstanceIndex",          63, INSTANCE_ID,           UINT,  1, 1, IN_HIT),
    GIVES("InstanceID",             63, INSTANCE_CUSTOM_INDEX, UINT,  1, 1, IN_HIT),
    GIVES("GeometryIndex",          63, GEOMETRY_INDEX,        UINT,  1, 1, IN_HIT),
    GIVES("PrimitiveIndex",         63, PRIMITIVE_ID,          UINT,  1, 1, IN_HIT),
    GIVES("ObjectRayOrigin",        63, OBJECT_RAY_ORIGIN,     FLOAT, 1, 3, IN_HIT),
    GIVES("ObjectRayDirection",     63, OBJECT_RAY_DIRECTION,  FLOAT, 1, 3, IN_HIT),
    GIVES("ObjectToWorld",          63, OBJECT_TO_WORLD,       FLOAT, 3, 4, IN_HIT),
    GIVES("ObjectToWorld3x4",       63, OBJECT_TO_WORLD,       FLOAT, 3, 4, IN_HIT),
    GIVES("ObjectToWorld4x3",       63, OBJECT_TO_WORLD,       FLOAT, 4, 3, IN_HIT),
    GIVES("WorldToObject",          63, WORLD_TO_OBJECT,       FLOAT, 3, 4, IN_HIT),
    GIVES("WorldToObject3x4",       63, WORLD_TO_OBJECT,       FLOAT, 3, 4, IN_HIT),
    GIVES("WorldToObject4x3",       63, WORLD_TO_OBJECT,       FLOAT, 4, 3, IN_HIT),
    GIVES("HitKind",                63, HIT_KIND,              UINT,  1, 1, IN_ANY_HIT | IN_CLOSEST_HIT),
};
/* clang-format on */

const WordTable hlsl_stage_type_table = {types, COUNT_OF(types), sizeof *types},
                hlsl_stage_function_table = {functions, COUNT_OF(functions), sizeof *functions},
                hlsl_constant_table = {constants, COUNT_OF(constants), sizeof *constants};

StageObject hlsl_stage_object(const HlslType *type)
{
    const ObjectClass *class = type->form == FORM_OBJECT ? type->object->class : NULL;
    return class == &hlsl_patch_class || class == &hlsl_stream_class || class == &hlsl_ray_query_class
               ? type->object->kind
               : OBJECT_NONE;
}

bool hlsl_holds_stage_object(const HlslType *type)
{
    type = without_arrays(type);
    for (uint32_t i = 0;
         type->form == FORM_STRUCT && holds_form(type, FORM_OBJECT) && i < type->record->fields.count; i++)
        if (hlsl_holds_stage_object(type->record->fields.items[i].declarator.type))
            return true;
    return hlsl_stage_object(type) != OBJECT_NONE;
}

static Value *read_system_value(Hlsl *h, const StageFunction *row, Loc loc)
{
    if (row->rows == 1)
        return hlsl_builtin_input(h, row->builtin, hlsl_vector(h, row->element, row->columns), loc);
    const HlslType *type = hlsl_numeric(h, FORM_MATRIX, ELEMENT_FLOAT, 4, 3);
    return hlsl_transform(h, hlsl_builtin_input(h, row->builtin, type, loc)->expr, row->rows);
}

static bool check_payload(Hlsl *h, Value *payload)
{
    if (payload->type->form < FORM_OBJECT && !holds_form(payload->type, FORM_OBJECT))
        return true;
    if (!is_error(payload))
        error_at(h, payload->loc, DIAG_ARGUMENT, "a '%s' cannot be passed to another shader",
                 hlsl_type_name(h, payload->type));
    return false;
}

Value *hlsl_call_stage_function(Hlsl *h, const void *row, const Call *call)
{
    const StageFunction *function = row;
    const char *what = format_string(h->arena, "'%s'", function->name);
    const HlslType *type =
        function->op == OP_REPORT_INTERSECTION ? hlsl_scalar(h, ELEMENT_BOOL) : &hlsl_void_type;
    Expr *setup = NULL, *operands[11];
    if (hlsl_require_model(h, function->model, call->loc, what))
        hlsl_require_stage(h, function->stages, call->loc, what);
    bool is_valid = hlsl_read_operands(h, call, function->letters, &setup, operands);
    if (function->builtin)
        return read_system_value(h, function, call->loc);
    if (!is_valid || (strchr(function->letters, '-') && !check_payload(h, call->args[call->count - 1])))
        return hlsl_error(h, type, call->loc);
    if (function->op == OP_TRACE_RAY || function->op == OP_EXECUTE_CALLABLE)
        return hlsl_value(h, hlsl_call_with_payload(h, function->op, call, setup, operands), type);
    if (strchr(function->letters, '-'))
        hlsl_add_effect(h, &setup,
                        hlsl_add_late(h, function->op == OP_EMIT_MESH_TASKS ? LATE_DISPATCH : LATE_REPORT,
                                      NULL, hlsl_read(h, call->args[call->count - 1]), call->loc));
    Expr *expr =
        hlsl_effect(h, function->op, type->core, call->loc, operands, op_info[function->op].operand_count);
    return hlsl_value(h, hlsl_after_expr(h, setup, expr), type);
}
