/* Declares types. Memory layout is part of a SPIR-V type, and buffers hold booleans as integers. */
#include "back/spirv/writer.h"

typedef struct Declared {
    Id id;
    uint32_t count;
    const uint32_t *key;
} Declared;

static bool has_key(const void *item, const void *key)
{
    const Declared *a = item, *b = key;
    return a->count == b->count && memcmp(a->key, b->key, a->count * sizeof(uint32_t)) == 0;
}

/* The entry for these words, with id 0 if it is new. */
static Declared *entry_for(Writer *w, Table *table, const uint32_t *key, uint32_t count)
{
    uint32_t hash = 0;
    for (uint32_t i = 0; i < count; i++)
        hash = hash_mix(hash, key[i]);
    Declared *entry = table_find(table, hash, has_key, &(Declared){0, count, key});
    if (!entry) {
        entry = NEW(w->arena, Declared);
        *entry = (Declared){0, count, arena_copy(w->arena, key, count * sizeof(uint32_t))};
        table_add(w->arena, table, hash, entry);
    }
    return entry;
}

Id unique_type(Writer *w, SpvOp opcode, const uint32_t *operands, uint32_t count)
{
    uint32_t few[8], *words = count < COUNT_OF(few) ? few : NEW_ARRAY(w->arena, uint32_t, count + 1);
    words[0] = opcode;
    for (uint32_t i = 0; i < count; i++)
        words[i + 1] = operands[i];
    Declared *entry = entry_for(w, &w->unique, words, count + 1);
    if (!entry->id) {
        words[0] = entry->id = new_id(w);
        emit(w, &w->declarations, opcode, words, count + 1);
    }
    return entry->id;
}

Id pointer_id(Writer *w, SpvStorageClass storage_class, Id pointee)
{
    return unique_type(w, SpvOpTypePointer, WORDS(storage_class, pointee));
}

static Id declare_scalar(Writer *w, Scalar scalar)
{
    if (scalar == SCALAR_BOOL)
        return unique_type(w, SpvOpTypeBool, NULL, 0);
    w->small_scalars |= 1u << scalar & (SCALARS_8_BIT | SCALARS_16_BIT);
    if (scalar_in(scalar, SCALARS_64_BIT))
        need_capability(w, scalar == SCALAR_F64 ? SpvCapabilityFloat64 : SpvCapabilityInt64);
    if (scalar_in(scalar, SCALARS_FLOAT))
        return unique_type(w, SpvOpTypeFloat, WORDS(scalar_bits(scalar)));
    return unique_type(w, SpvOpTypeInt, WORDS(scalar_bits(scalar), scalar_in(scalar, SCALARS_SIGNED)));
}

static void need_image_capabilities(Writer *w, const Type *type, SpvImageFormat format)
{
    bool is_storage = type->image & IMAGE_STORAGE, is_arrayed = type->image & IMAGE_ARRAYED;
    if (type->dim == DIM_1D)
        need_capability(w, is_storage ? SpvCapabilityImage1D : SpvCapabilitySampled1D);
    if (type->dim == DIM_BUFFER)
        need_capability(w, is_storage ? SpvCapabilityImageBuffer : SpvCapabilitySampledBuffer);
    if (type->dim == DIM_RECT)
        need_capability(w, is_storage ? SpvCapabilityImageRect : SpvCapabilitySampledRect);
    if (type->dim == DIM_CUBE && is_arrayed)
        need_capability(w, is_storage ? SpvCapabilityImageCubeArray : SpvCapabilitySampledCubeArray);
    if (type->dim == DIM_SUBPASS)
        need_capability(w, SpvCapabilityInputAttachment);
    if (is_storage && type->image & IMAGE_MULTISAMPLED) {
        need_capability(w, SpvCapabilityStorageImageMultisample);
        if (is_arrayed)
            need_capability(w, SpvCapabilityImageMSArray);
    }
    if (scalar_in(type->scalar, SCALARS_64_BIT))
        need_capability(w, SpvCapabilityInt64ImageEXT);
    else if ((format >= SpvImageFormatRg32f && format <= SpvImageFormatR8Snorm) ||
             (format >= SpvImageFormatRg32i && format <= SpvImageFormatR8i) ||
             format >= SpvImageFormatRgb10a2ui)
        need_capability(w, SpvCapabilityStorageImageExtendedFormats);
}

Id image_id(Writer *w, const Type *type, ImageFormat format)
{
    static_assert((int)FORMAT_R64I == SpvImageFormatR64i && (int)DIM_SUBPASS == SpvDimSubpassData,
                  "in SPIR-V's order");
    need_image_capabilities(w, type, (SpvImageFormat)format);
    Id component = type_id(w, type_scalar(type->scalar));
    return unique_type(w, SpvOpTypeImage,
                       WORDS(component, type->dim, !!(type->image & IMAGE_SHADOW),
                             !!(type->image & IMAGE_ARRAYED), !!(type->image & IMAGE_MULTISAMPLED),
                             type->image & IMAGE_STORAGE || type->dim == DIM_SUBPASS ? 2 : 1, format));
}

static Id declare_array(Writer *w, const Type *type, Variant variant)
{
    Id element = variant_id(w, type->element, variant);
    Id length = type->specialized_length ? constant_id(w, type->specialized_length)
                : type->length           ? integer_id(w, TYPE_OF_UINT, type->length)
                                         : 0;
    Id id = new_id(w);
    emit(w, &w->declarations, length ? SpvOpTypeArray : SpvOpTypeRuntimeArray,
         (uint32_t[]){id, element, length}, length ? 3 : 2);
    if (variant.layout.packing)
        decorate_with(w, id, SpvDecorationArrayStride, layout_array_stride(type, variant.layout));
    return id;
}

static void decorate_member(Writer *w, Id id, const Type *type, uint32_t index, Layout outer, uint32_t *end)
{
    const Member *member = &type->record->members[index];
    Layout layout = layout_of_member(type, index, outer);
    if (w->target->has_names && member->name && !type->record->is_pair)
        emit_text(w, &w->names, SpvOpMemberName, WORDS(id, index), member->name, strlen(member->name));
    write_decorations(w, id, (int)index, &member->decorations);
    if (!layout.packing)
        return;
    uint32_t offset = layout_next_offset(type, index, outer, end);
    emit(w, &w->annotations, SpvOpMemberDecorate, WORDS(id, index, SpvDecorationOffset, offset));
    const Type *matrix = type_without_arrays(member->type);
    if (matrix->kind == TYPE_MATRIX) {
        emit(w, &w->annotations, SpvOpMemberDecorate,
             WORDS(id, index, layout.row_major ? SpvDecorationRowMajor : SpvDecorationColMajor));
        emit(w, &w->annotations, SpvOpMemberDecorate,
             WORDS(id, index, SpvDecorationMatrixStride, layout_matrix_stride(matrix, layout)));
    }
}

static Id declare_struct(Writer *w, const Type *type, Variant variant)
{
    uint32_t *words = NEW_ARRAY(w->arena, uint32_t, type->length + 1), end = 0;
    for (uint32_t i = 0; i < type->length; i++)
        words[i + 1] =
            variant_id(w, type_part(type, i), (Variant){layout_of_member(type, i, variant.layout)});
    Id id = words[0] = new_id(w);
    emit(w, &w->declarations, SpvOpTypeStruct, words, type->length + 1);
    if (!type->record->is_pair)
        emit_name(w, id, type->record->name);
    if (type->record->is_block)
        decorate(w, id, variant.is_buffer_block ? SpvDecorationBufferBlock : SpvDecorationBlock);
    for (uint32_t i = 0; i < type->length; i++)
        decorate_member(w, id, type, i, variant.layout, &end);
    return id;
}

/* Its block may lead back to it, so that is declared once the type in hand is complete. */
static Id declare_reference(Writer *w, const Type *type)
{
    Id id = new_id(w);
    need_capability(w, SpvCapabilityPhysicalStorageBufferAddresses);
    emit(w, &w->declarations, SpvOpTypeForwardPointer, WORDS(id, SpvStorageClassPhysicalStorageBuffer));
    vec_push(w->arena, &w->pending, (PendingReference){type, id});
    return id;
}

static Id declare(Writer *w, const Type *type, Variant variant)
{
    Id part = 0;
    switch (type->kind) {
    case TYPE_SCALAR: return declare_scalar(w, type->scalar);
    case TYPE_VECTOR:
    case TYPE_MATRIX:
        part = type_id(w, type_part(type, 0));
        return unique_type(w, type->kind == TYPE_VECTOR ? SpvOpTypeVector : SpvOpTypeMatrix,
                           WORDS(part, type->length));
    case TYPE_ARRAY: return declare_array(w, type, variant);
    case TYPE_STRUCT: return declare_struct(w, type, variant);
    case TYPE_REFERENCE: return declare_reference(w, type);
    case TYPE_IMAGE:
        part = image_id(w, type, variant.format);
        return has_sampler(w, type) ? unique_type(w, SpvOpTypeSampledImage, &part, 1) : part;
    case TYPE_SAMPLER: return unique_type(w, SpvOpTypeSampler, NULL, 0);
    case TYPE_ACCELERATION_STRUCTURE:
        if (!stage_in(w->module->execution.stage, IN_RAY_TRACING))
            need_capability(w, SpvCapabilityRayQueryKHR);
        return unique_type(w, SpvOpTypeAccelerationStructureKHR, NULL, 0);
    case TYPE_ATOMIC_COUNTER:
        need_capability(w, SpvCapabilityAtomicStorage);
        w->has_counters = true;
        return type_id(w, TYPE_OF_UINT);
    case TYPE_RAY_QUERY:
        need_capability(w, SpvCapabilityRayQueryKHR);
        return unique_type(w, SpvOpTypeRayQueryKHR, NULL, 0);
    default: return unique_type(w, SpvOpTypeVoid, NULL, 0);
    }
}

Id variant_id(Writer *w, const Type *type, Variant variant)
{
    if (variant.layout.packing && type_is_of(type, SCALARS_BOOL))
        type = type_with_scalar(type, SCALAR_U32);
    if (!type_is_aggregate(type) || type_is_block(type))
        variant.layout.packing = PACKING_NONE;
    if (!variant.layout.packing || !(type->holds & HOLDS_MATRIX))
        variant.layout.row_major = false;

    uint32_t key = variant.layout.packing | variant.layout.row_major << 3 | variant.is_buffer_block << 4 |
                   variant.format << 5;
    Id *id = key ? &entry_for(w, &w->variants, WORDS(type->id, key))->id : &w->plain_types.items[type->id];
    if (*id)
        return *id;
    w->type_depth++;
    *id = declare(w, type, variant);
    while (w->type_depth == 1 && w->pending.count) {
        PendingReference reference = vec_pop(&w->pending);
        Id block = type_id(w, reference.type->element);
        emit(w, &w->declarations, SpvOpTypePointer,
             WORDS(reference.id, SpvStorageClassPhysicalStorageBuffer, block));
        need_storage(w, reference.type->element, STORAGE_PHYSICAL);
    }
    w->type_depth--;
    return *id;
}
