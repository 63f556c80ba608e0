#include "core/constant.h"
#include "core/layout.h"

/* clang-format off */
#define NUMERIC(s, c, r) { \
    .kind = (c) > 1 ? TYPE_MATRIX : (r) > 1 ? TYPE_VECTOR : TYPE_SCALAR, \
    .scalar = (s), .rows = (r), .columns = (c), \
    .id = (s) * 16 + ((c) - 1) * 4 + (r) - 1, \
    .holds = 1 << (s) | ((c) > 1 ? HOLDS_MATRIX : 0), \
    .length = (c) > 1 ? (c) : (r) > 1 ? (r) : 0, \
    .scalar_count = (c) * (r)}
#define HEIGHTS(s, c) NUMERIC(s, c, 1), NUMERIC(s, c, 2), NUMERIC(s, c, 3), NUMERIC(s, c, 4)
#define SHAPES(s) HEIGHTS(s, 1), HEIGHTS(s, 2), HEIGHTS(s, 3), HEIGHTS(s, 4)
#define OPAQUE(name, k, flags) \
    [name] = {.kind = (k), .image = (flags), .id = (name), .holds = HOLDS_OPAQUE, .scalar_count = 1}

const Type fixed_types[FIXED_TYPE_COUNT] = {
    SHAPES(SCALAR_BOOL),
    SHAPES(SCALAR_I8),  SHAPES(SCALAR_U8),  SHAPES(SCALAR_I16), SHAPES(SCALAR_U16),
    SHAPES(SCALAR_I32), SHAPES(SCALAR_U32), SHAPES(SCALAR_I64), SHAPES(SCALAR_U64),
    SHAPES(SCALAR_F16), SHAPES(SCALAR_F32), SHAPES(SCALAR_F64),
    [TYPE_ID_VOID] = {.kind = TYPE_VOID, .id = TYPE_ID_VOID},
    [TYPE_ID_ERROR] = {.kind = TYPE_ERROR, .id = TYPE_ID_ERROR, .holds = HOLDS_ERROR},
    [TYPE_ID_STRING] = {.kind = TYPE_STRING, .id = TYPE_ID_STRING},
    OPAQUE(TYPE_ID_SAMPLER, TYPE_SAMPLER, 0),
    OPAQUE(TYPE_ID_SHADOW_SAMPLER, TYPE_SAMPLER, IMAGE_SHADOW),
    OPAQUE(TYPE_ID_ACCELERATION_STRUCTURE, TYPE_ACCELERATION_STRUCTURE, 0),
    OPAQUE(TYPE_ID_RAY_QUERY, TYPE_RAY_QUERY, 0),
    OPAQUE(TYPE_ID_ATOMIC_COUNTER, TYPE_ATOMIC_COUNTER, 0),
};
/* clang-format on */

void pool_init(Pool *pool, Context *context)
{
    *pool = (Pool){.context = context, .arena = context->arena, .type_count = FIXED_TYPE_COUNT};
}

void pool_fork(Pool *pool, Context *context, const Pool *parent)
{
    *pool = *parent;
    pool->context = context;
    pool->arena = context->arena;
    pool->types = table_copy(pool->arena, &parent->types);
    pool->constants = table_copy(pool->arena, &parent->constants);
}

static Type *add_type(Pool *pool, const Type *model)
{
    Type *type = arena_copy(pool->arena, model, sizeof *model);
    type->id = pool->type_count++;
    return type;
}

static bool matches_type(const void *item, const void *key)
{
    const Type *a = item, *b = key;
    return a->kind == b->kind && a->scalar == b->scalar && a->dim == b->dim && a->image == b->image &&
           a->length == b->length && a->reserved_length == b->reserved_length && a->element == b->element &&
           a->specialized_length == b->specialized_length;
}

static const Type *intern_type(Pool *pool, const Type *model)
{
    uint32_t hash = hash_mix(model->kind, (uint32_t)(model->scalar << 16 | model->dim << 8 | model->image));
    hash = hash_mix(hash, (uint64_t)model->length << 32 | (model->element ? model->element->id : 0));
    hash = hash_mix(hash, (uint64_t)model->reserved_length << 32 |
                              (model->specialized_length ? model->specialized_length->id : 0));
    Type *type = table_find(&pool->types, hash, matches_type, model);
    if (!type) {
        type = add_type(pool, model);
        table_add(pool->arena, &pool->types, hash, type);
    }
    return type;
}

static uint16_t depth_around(const Type *part)
{
    return (uint16_t)MIN(part->depth + 1, UINT16_MAX);
}

static Type describe_array(const Type *element, uint32_t length)
{
    return (Type){
        .kind = TYPE_ARRAY,
        .depth = depth_around(element),
        .holds = element->holds | HOLDS_ARRAY | (length ? 0 : HOLDS_UNSIZED),
        .length = length,
        .reserved_length = length,
        .scalar_count = saturate_u32((uint64_t)element->scalar_count * length),
        .element = element,
    };
}

const Type *type_array(Pool *pool, const Type *element, uint32_t length)
{
    Type model = describe_array(element, length);
    return intern_type(pool, &model);
}

const Type *type_array_of_constant(Pool *pool, const Type *element, const Constant *length,
                                   uint32_t reserved_length)
{
    Type model = describe_array(element, saturate_u32(constant_default(length)->bits[0]));
    if (reserved_length)
        model.reserved_length = reserved_length;
    if (constant_is_specialized(length)) {
        model.specialized_length = length;
        model.holds |= HOLDS_SPECIALIZED;
    }
    return intern_type(pool, &model);
}

const Type *type_array_like(Pool *pool, const Type *array, const Type *element)
{
    return array->specialized_length ? type_array_of_constant(pool, element, array->specialized_length, 0)
                                     : type_array(pool, element, array->length);
}

const Type *type_arrays_like(Pool *pool, const Type *type, const Type *element)
{
    if (type->kind != TYPE_ARRAY)
        return element;
    return type_array_like(pool, type, type_arrays_like(pool, type->element, element));
}

uint32_t type_element_count(const Type *type)
{
    uint32_t count = 1;
    for (; type->kind == TYPE_ARRAY; type = type->element)
        count = saturate_u32((uint64_t)count * MAX(type->length, 1));
    return count;
}

Type *type_open_array(Pool *pool, const Type *element)
{
    Type model = describe_array(element, 0);
    return add_type(pool, &model);
}

void type_settle_array(Type *array, uint32_t length)
{
    uint32_t id = array->id;
    *array = describe_array(array->element, length);
    array->id = id;
}

const Type *type_image(Pool *pool, Scalar scalar, Dim dim, uint32_t flags)
{
    return intern_type(pool, &(Type){.kind = TYPE_IMAGE,
                                     .scalar = (uint8_t)scalar,
                                     .dim = (uint8_t)dim,
                                     .image = (uint8_t)flags,
                                     .holds = HOLDS_OPAQUE,
                                     .scalar_count = 1});
}

const Type *type_reference(Pool *pool, const Type *block)
{
    return intern_type(
        pool, &(Type){.kind = TYPE_REFERENCE, .holds = HOLDS_REFERENCE, .scalar_count = 1, .element = block});
}

Type *type_struct(Pool *pool, const char *name)
{
    Type *type = add_type(pool, &(Type){.kind = TYPE_STRUCT, .record = NEW(pool->arena, Struct)});
    type->record->name = name;
    type_set_members(type, NULL, 0);
    return type;
}

void type_set_members(Type *type, Member *members, uint32_t count)
{
    type->record->members = members;
    type->length = count;
    type->holds = HOLDS_STRUCT;
    type->depth = 1;
    type->scalar_count = 0;
    uint64_t total = count;
    for (uint32_t i = 0; i < count; i++) {
        const Type *part = members[i].type;
        total += part->holds & HOLDS_STRUCT ? type_without_arrays(part)->record->member_total : 0;
        type->holds |= part->holds;
        type->depth = MAX(type->depth, depth_around(part));
        type->scalar_count = saturate_u32((uint64_t)type->scalar_count + part->scalar_count);
    }
    type->record->member_total = saturate_u32(total);
    if (!type->record->is_block)
        layout_measure_struct(type);
}

Type *type_struct_like(Pool *pool, const Type *model, Member *members, uint32_t count)
{
    Type *type = type_struct(pool, model->record->name);
    *type->record = *model->record;
    type_set_members(type, members, count);
    return type;
}

Member *type_copy_members(Pool *pool, const Type *type)
{
    return arena_copy(pool->arena, type->record->members, type->length * sizeof(Member));
}

static bool matches_pair(const void *item, const void *key)
{
    const Type *type = item;
    const Member *members = key;
    return type->kind == TYPE_STRUCT && type_part(type, 0) == members[0].type &&
           type_part(type, 1) == members[1].type;
}

const Type *type_pair(Pool *pool, const Type *first, const Type *second)
{
    const Member members[] = {{"first", first}, {"second", second}};
    uint32_t hash = hash_mix(hash_mix(TYPE_STRUCT, first->id), second->id);
    Type *pair = table_find(&pool->types, hash, matches_pair, members);
    if (!pair) {
        pair = type_struct(pool, "pair");
        pair->record->is_pair = true;
        type_set_members(pair, arena_copy(pool->arena, members, sizeof members), 2);
        table_add(pool->arena, &pool->types, hash, pair);
    }
    return pair;
}

uint32_t dim_coordinates(Dim dim)
{
    static const uint8_t counts[] = {[DIM_1D] = 1,   [DIM_2D] = 2,     [DIM_3D] = 3,     [DIM_CUBE] = 3,
                                     [DIM_RECT] = 2, [DIM_BUFFER] = 1, [DIM_SUBPASS] = 2};
    return counts[dim];
}

Scalar format_scalar(ImageFormat format)
{
    return format == FORMAT_R64I       ? SCALAR_I64
           : format == FORMAT_R64UI    ? SCALAR_U64
           : format >= FORMAT_RGBA32UI ? SCALAR_U32
           : format >= FORMAT_RGBA32I  ? SCALAR_I32
                                       : SCALAR_F32;
}

bool format_is_atomic(ImageFormat format)
{
    return format == FORMAT_R32I || format == FORMAT_R32UI || format == FORMAT_R32F ||
           format == FORMAT_R64I || format == FORMAT_R64UI;
}
