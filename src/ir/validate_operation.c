/* The rules of operations that a signature cannot state. */
#include "ir/syntax.h"
#include "ir/validator.h"

static bool is_flat(const Type *type)
{
    return type->kind == TYPE_SCALAR || type->kind == TYPE_VECTOR;
}

static void check_local(const Site *site)
{
    const Type *type = site->inst->type;
    bool is_data = type->kind <= TYPE_REFERENCE && !(type->holds & HOLDS_OPAQUE);
    validator_require(site, THE_RESULT,
                      (is_data || type_without_arrays(type)->kind == TYPE_RAY_QUERY) &&
                          !(type->holds & HOLDS_UNSIZED),
                      "data with a size, or ray queries");
}

/* The type that the access's operands before `end` lead to. */
static const Type *follow_indices(const Site *site, const Inst *access, uint32_t end)
{
    const Type *type = access->args[0]->type;
    for (uint32_t i = 1; i < end; i++) {
        const Constant *known = ir_known(access->args[i]);
        if (type->kind == TYPE_SCALAR || type->kind > TYPE_STRUCT)
            validator_fail(site, "operand %u indexes what has no parts", i + 1);
        if (type->kind == TYPE_STRUCT && (!known || known->bits[0] >= type->length))
            validator_fail(site, "operand %u must be a known constant less than %u", i + 1, type->length);
        type = ir_indexed_type(type, access->args[i]);
    }
    return type;
}

static void check_access(const Site *site)
{
    const Inst *inst = site->inst;
    validator_require_count(site, 2, UINT32_MAX);
    if (inst->args[0]->op == OP_ACCESS)
        validator_fail(site, "its root must not be another access");
    for (uint32_t i = 1; i < inst->arg_count; i++)
        validator_require_pattern(site, (int)i, PATTERN_INTEGER, NULL);
    validator_require_type(site, THE_RESULT, follow_indices(site, inst, inst->arg_count));
}

static void check_deref(const Site *site)
{
    const Type *type = site_type(site, 0);
    validator_require(site, 0,
                      type->kind == TYPE_REFERENCE && type->element->record->packing &&
                          !(type->element->holds & HOLDS_OPAQUE),
                      "a reference to a block of data with a packing");
    validator_require_type(site, THE_RESULT, type->element);
}

static void check_resource(const Site *site)
{
    const Type *type = site->inst->type;
    Storage storage = ir_storage(site->inst);
    validator_require_type(site, 0, TYPE_OF_UINT);
    validator_require_type(site, 1, TYPE_OF_UINT);
    validator_require(site, THE_RESULT,
                      type_is_block(type) ? storage == STORAGE_UNIFORM || storage == STORAGE_BUFFER
                                          : storage == STORAGE_RESOURCE && type->holds == HOLDS_OPAQUE,
                      "a resource or a block, in its storage");
}

static void check_load(const Site *site)
{
    const Type *type = site_type(site, 0);
    validator_require(site, 0,
                      !(type->holds & HOLDS_UNSIZED) && type_without_arrays(type)->kind != TYPE_RAY_QUERY,
                      "something that can be loaded");
    validator_require_type(site, THE_RESULT, type);
}

static void check_store(const Site *site)
{
    const Type *type = site_type(site, 0);
    Storage storage = ir_storage(site->inst->args[0]);
    validator_require(site, 0, !(type->holds & (HOLDS_UNSIZED | HOLDS_OPAQUE)), "data with a size");
    if (storage == STORAGE_INPUT || storage == STORAGE_UNIFORM || storage == STORAGE_PUSH_CONSTANT ||
        storage == STORAGE_LOOSE || storage == STORAGE_RESOURCE)
        validator_fail(site, "%s storage cannot be written", spelling_at(storage_spellings, storage));
    validator_require_type(site, 1, type);
    validator_require_type(site, THE_RESULT, TYPE_OF_VOID);
}

static void check_array_length(const Site *site)
{
    const Inst *place = site->inst->args[0];
    validator_require(site, 0,
                      place->op == OP_ACCESS && place->type->kind == TYPE_ARRAY && !place->type->length &&
                          type_is_block(follow_indices(site, place, place->arg_count - 1)),
                      "a block's run-time array");
    validator_require_type(site, THE_RESULT, TYPE_OF_UINT);
}

static void require_composite(const Site *site, int position)
{
    const Type *type = site_type(site, position);
    validator_require(site, position, type->length && !(type->holds & (HOLDS_OPAQUE | HOLDS_UNSIZED)),
                      "a vector, a matrix, an array or a struct of data");
}

static void check_construct(const Site *site)
{
    const Inst *inst = site->inst;
    const Type *type = inst->type;
    require_composite(site, THE_RESULT);
    if (type->kind != TYPE_VECTOR) {
        validator_require_count(site, type->length, type->length);
        for (uint32_t i = 0; i < inst->arg_count; i++)
            validator_require_type(site, (int)i, type_part(type, i));
        return;
    }
    validator_require_count(site, 2, type->rows);
    uint32_t rows = 0;
    for (uint32_t i = 0; i < inst->arg_count; i++) {
        const Type *part = inst->args[i]->type;
        validator_require_type(site, (int)i, type_vector(type->scalar, MAX(part->rows, 1)));
        rows += part->rows;
    }
    if (rows != type->rows)
        validator_fail(site, "its operands have %u components, not %d", rows, type->rows);
}

static const Type *chosen_part(const Site *site)
{
    const Type *whole = site_type(site, 0);
    require_composite(site, 0);
    if (site->inst->immediate >= whole->length)
        validator_fail(site, "there is no part %u among %u", site->inst->immediate, whole->length);
    return type_part(whole, site->inst->immediate);
}

static void check_extract(const Site *site)
{
    validator_require_type(site, THE_RESULT, chosen_part(site));
}

static void check_insert(const Site *site)
{
    validator_require_type(site, 1, chosen_part(site));
    validator_require_type(site, THE_RESULT, site_type(site, 0));
}

static void check_shuffle(const Site *site)
{
    const Inst *inst = site->inst;
    for (int position = THE_RESULT; position < 2; position++) {
        const Type *type = site_type(site, position);
        validator_require(site, position, type->kind == TYPE_VECTOR, "a vector");
        validator_require_type(site, position, type_with_scalar(type, inst->type->scalar));
    }
    for (uint32_t i = 0; i < inst->type->rows; i++) {
        uint32_t lane = shuffle_lane(inst->immediate, i);
        if (lane % 4 >= inst->args[lane / 4]->type->rows)
            validator_fail(site, "there is no lane %u", lane);
    }
}

static void check_select(const Site *site)
{
    const Type *type = site->inst->type;
    validator_require(site, THE_RESULT, is_flat(type), "a scalar or a vector");
    validator_require_pattern(site, 0, site_type(site, 0)->rows > 1 ? PATTERN_T_BOOLEANS : PATTERN_BOOL,
                              type);
    validator_require_type(site, 1, type);
    validator_require_type(site, 2, type);
}

static void check_convert(const Site *site)
{
    const Type *type = site->inst->type, *from = site_type(site, 0);
    validator_require(site, 0, type_is_numeric(from), "a scalar, a vector or a matrix");
    validator_require_type(site, THE_RESULT, type_with_scalar(from, type->scalar));
}

static uint32_t bit_size(const Site *site, int position)
{
    const Type *type = site_type(site, position);
    if (type->kind == TYPE_REFERENCE)
        return 64;
    validator_require(site, position, is_flat(type) && type->scalar != SCALAR_BOOL,
                      "a reference, or a scalar or vector of numbers");
    return type->rows * scalar_bits(type->scalar);
}

static void check_bitcast(const Site *site)
{
    uint32_t size = bit_size(site, 0);
    validator_require(site, THE_RESULT, bit_size(site, THE_RESULT) == size, "as large as the operand");
}

static void check_matmul(const Site *site)
{
    const Type *left = site_type(site, 0), *right = site_type(site, 1);
    validator_require(site, 0, type_is_of(left, SCALARS_FLOAT) && left->rows > 1, "a float vector or matrix");
    bool is_row = left->kind == TYPE_VECTOR;
    validator_require(site, 1, right->kind == TYPE_MATRIX || (right->kind == TYPE_VECTOR && !is_row),
                      "a matrix");
    validator_require_type(site, 1, type_matrix(left->scalar, right->columns, left->length));
    validator_require_type(site, THE_RESULT,
                           is_row ? type_vector(left->scalar, right->columns)
                                  : type_matrix(left->scalar, right->columns, left->rows));
}

static void check_outer_product(const Site *site)
{
    const Type *type = site->inst->type;
    validator_require(site, THE_RESULT, type->kind == TYPE_MATRIX, "a matrix");
    validator_require_type(site, 0, type_vector(type->scalar, type->rows));
    validator_require_type(site, 1, type_vector(type->scalar, type->columns));
}

static void check_transpose(const Site *site)
{
    const Type *type = site_type(site, 0);
    validator_require(site, 0, type->kind == TYPE_MATRIX, "a matrix");
    validator_require_type(site, THE_RESULT, type_matrix(type->scalar, type->rows, type->columns));
}

static void check_cross(const Site *site)
{
    validator_require(site, 0, site_type(site, 0)->rows == 3, "a vector of three");
}

static void check_square(const Site *site)
{
    validator_require(site, 0, site_type(site, 0)->rows == site_type(site, 0)->columns, "square");
}

static void check_integer_dot(const Site *site)
{
    const Type *first = site_type(site, 0), *second = site_type(site, 1);
    validator_require(site, 1, scalar_bits(first->scalar) == scalar_bits(second->scalar),
                      "as wide as the first");
    if (first->kind == TYPE_SCALAR)
        validator_require_pattern(site, 0, PATTERN_WORD, NULL);
    if (site->inst->arg_count == 3)
        validator_require_type(site, 2, site->inst->type);
}

static void check_interpolant(const Site *site)
{
    if (ir_storage(site->inst->args[0]) != STORAGE_INPUT)
        validator_fail(site, "only an input can be interpolated");
}

static void require_64_bits(const Site *site, int position)
{
    const Type *type = site_type(site, position);
    validator_require(site, position, type == type_scalar(SCALAR_U64) || type == type_vector(SCALAR_U32, 2),
                      "u64 or u32x2");
}

static void check_clock(const Site *site)
{
    require_64_bits(site, THE_RESULT);
}

static void check_address(const Site *site)
{
    require_64_bits(site, 0);
}

static void check_counter(const Site *site)
{
    uint32_t does = site->inst->immediate;
    uint32_t count = does == COUNTER_COMPARE_SWAP ? 3 : does >= COUNTER_ADD ? 2 : 1;
    validator_require_count(site, count, count);
    for (int position = THE_RESULT; position < (int)count; position++)
        validator_require_type(site, position, position ? TYPE_OF_UINT : TYPE_OF_COUNTER);
}

static void check_scan(const Site *site)
{
    uint32_t count = site->inst->immediate == SCAN_CLUSTERED ? 2 : 1;
    validator_require_count(site, count, count);
    validator_require_constant(site, 1);
}

static void check_rotation(const Site *site)
{
    validator_require_constant(site, 2);
}

static void check_stream(const Site *site)
{
    validator_require_constant(site, 0);
}

static void check_query_get(const Site *site)
{
    /* clang-format off */
    static const uint8_t results[RAY_PROPERTY_COUNT] = {
        [RAY_T_MIN] = PATTERN_F32,               [RAY_FLAGS] = PATTERN_WORD,
        [RAY_WORLD_ORIGIN] = PATTERN_F32X3,      [RAY_WORLD_DIRECTION] = PATTERN_F32X3,
        [RAY_AABB_IS_OPAQUE] = PATTERN_BOOL,     [RAY_TYPE] = PATTERN_WORD,
        [RAY_T] = PATTERN_F32,                   [RAY_CUSTOM_INDEX] = PATTERN_WORD,
        [RAY_INSTANCE_ID] = PATTERN_WORD,        [RAY_RECORD_OFFSET] = PATTERN_WORD,
        [RAY_GEOMETRY_INDEX] = PATTERN_WORD,     [RAY_PRIMITIVE_INDEX] = PATTERN_WORD,
        [RAY_BARYCENTRICS] = PATTERN_F32X2,      [RAY_FRONT_FACE] = PATTERN_BOOL,
        [RAY_OBJECT_ORIGIN] = PATTERN_F32X3,     [RAY_OBJECT_DIRECTION] = PATTERN_F32X3,
        [RAY_OBJECT_TO_WORLD] = PATTERN_F32X4X3, [RAY_WORLD_TO_OBJECT] = PATTERN_F32X4X3,
        [RAY_VERTEX_POSITIONS] = PATTERN_ARRAY,
    };
    /* clang-format on */
    uint32_t count = site->inst->immediate >= RAY_TYPE ? 2 : 1;
    validator_require_count(site, count, count);
    validator_require_constant(site, 1);
    if (count == 2)
        validator_require_pattern(site, 1, site_type(site, 1) == TYPE_OF_BOOL ? PATTERN_BOOL : PATTERN_WORD,
                                  NULL);
    validator_require_pattern(site, THE_RESULT, results[site->inst->immediate], NULL);
}

static void check_payload(const Site *site)
{
    const Inst *inst = site->inst, *payload = inst->args[inst->arg_count - 1];
    Storage own = inst->op == OP_TRACE_RAY ? STORAGE_RAY_PAYLOAD : STORAGE_CALLABLE_DATA;
    Storage incoming =
        inst->op == OP_TRACE_RAY ? STORAGE_INCOMING_RAY_PAYLOAD : STORAGE_INCOMING_CALLABLE_DATA;
    if (payload->op != OP_GLOBAL || (ir_storage(payload) != own && ir_storage(payload) != incoming))
        validator_fail(site, "its last operand must be a %s global", spelling_at(storage_spellings, own));
}

static void check_printf(const Site *site)
{
    validator_require_count(site, 1, UINT32_MAX);
    validator_require_type(site, 0, &fixed_types[TYPE_ID_STRING]);
    for (uint32_t i = 1; i < site->inst->arg_count; i++)
        validator_require(site, (int)i, site_type(site, (int)i)->kind <= TYPE_REFERENCE, "data");
    validator_require_type(site, THE_RESULT, TYPE_OF_VOID);
}

/* Runs after the operation's signature, if it has one. Returns whether it has a rule. */
static bool check_rule(const Site *site)
{
    switch (site->inst->op) {
    case OP_LOCAL: check_local(site); break;
    case OP_ACCESS: check_access(site); break;
    case OP_DEREF: check_deref(site); break;
    case OP_RESOURCE: check_resource(site); break;
    case OP_LOAD: check_load(site); break;
    case OP_STORE: check_store(site); break;
    case OP_ARRAY_LENGTH: check_array_length(site); break;
    case OP_CONSTRUCT: check_construct(site); break;
    case OP_EXTRACT: check_extract(site); break;
    case OP_INSERT: check_insert(site); break;
    case OP_SHUFFLE: check_shuffle(site); break;
    case OP_SELECT: check_select(site); break;
    case OP_CONVERT: check_convert(site); break;
    case OP_MATMUL: check_matmul(site); break;
    case OP_BITCAST: check_bitcast(site); break;
    case OP_CROSS: check_cross(site); break;
    case OP_OUTER_PRODUCT: check_outer_product(site); break;
    case OP_TRANSPOSE: check_transpose(site); break;
    case OP_DETERMINANT:
    case OP_INVERSE: check_square(site); break;
    case OP_INTEGER_DOT: check_integer_dot(site); break;
    case OP_AT_CENTROID:
    case OP_AT_SAMPLE:
    case OP_AT_OFFSET: check_interpolant(site); break;
    case OP_COUNTER: check_counter(site); break;
    case OP_CLOCK: check_clock(site); break;
    case OP_LANE_ROTATE: check_rotation(site); break;
    case OP_SUBGROUP_ADD:
    case OP_SUBGROUP_MUL:
    case OP_SUBGROUP_MIN:
    case OP_SUBGROUP_MAX:
    case OP_SUBGROUP_AND:
    case OP_SUBGROUP_OR:
    case OP_SUBGROUP_XOR: check_scan(site); break;
    case OP_EMIT_VERTEX:
    case OP_END_PRIMITIVE: check_stream(site); break;
    case OP_TRACE_RAY:
    case OP_EXECUTE_CALLABLE: check_payload(site); break;
    case OP_TO_ACCELERATION_STRUCTURE: check_address(site); break;
    case OP_QUERY_GET: check_query_get(site); break;
    case OP_PRINTF: check_printf(site); break;
    default: return validator_check_image(site);
    }
    return true;
}

void validator_check_operation(const Site *site)
{
    const Inst *inst = site->inst;
    uint32_t count = op_info[inst->op].operand_count;
    if (count != ANY_COUNT)
        validator_require_count(site, count, count);
    for (const ImmediateField *field = NULL; (field = immediate_next_field(inst->op, field));)
        if (field->form == FIELD_CHOICE &&
            immediate_field_value(field, inst->immediate) >= spelling_count(field->words))
            validator_fail(site, "its %s is out of range", field->key);

    bool has_signature = validator_check_signature(site);
    if (!check_rule(site) && !has_signature)
        validator_fail(site, "the validator has no rule for it");
}
