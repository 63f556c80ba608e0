/* Vulkan's "Offset and Stride Assignment". What has no packing is laid out by the scalar rules. There the
 * padding that would round a struct up to its alignment is free for the next member, as glslang has it.
 * Direct3D differs from that in starting each aggregate, and each element, at a multiple of 16 bytes. */
#include "core/layout.h"

enum { EXTENDED_ALIGNMENT = 16, REFERENCE_SIZE = 8 };

static bool is_padded(Layout layout)
{
    return layout.packing == PACKING_STD140 || layout.packing == PACKING_STD430;
}

static uint32_t aggregate_alignment(uint32_t part_alignment, Layout layout)
{
    return layout.packing == PACKING_STD140 || layout.packing == PACKING_DIRECT3D
               ? MAX(part_alignment, EXTENDED_ALIGNMENT)
               : part_alignment;
}

static uint32_t stride_of(Extent element, Layout layout)
{
    return saturate_u32(round_up(element.size, aggregate_alignment(element.alignment, layout)));
}

static Extent array_extent(Extent element, uint32_t length, Layout layout)
{
    uint64_t stride = stride_of(element, layout), last = is_padded(layout) ? stride : element.size;
    return (Extent){length ? saturate_u32(stride * (length - 1) + last) : 0,
                    aggregate_alignment(element.alignment, layout)};
}

static Extent vector_extent(Scalar scalar, uint32_t rows, Layout layout)
{
    uint32_t component = scalar_bits(scalar) / 8;
    return (Extent){component * rows, is_padded(layout) ? component * (rows + (rows == 3)) : component};
}

/* A matrix is an array of its columns, or of its rows. */
static Extent matrix_line_extent(const Type *matrix, Layout layout)
{
    return vector_extent(matrix->scalar, layout.row_major ? matrix->columns : matrix->rows, layout);
}

static uint32_t place_member(const Type *type, uint32_t index, Extent extent, uint32_t *end)
{
    const Decorations *decorations = &type->record->members[index].decorations;
    uint32_t offset = has_decoration(decorations, DECO_OFFSET)
                          ? decorations->values[DECO_OFFSET]
                          : saturate_u32(round_up(*end, extent.alignment));
    *end = saturate_u32((uint64_t)offset + extent.size);
    return offset;
}

static Extent member_extent(const Type *type, uint32_t index, Layout outer)
{
    return layout_extent(type_part(type, index), layout_of_member(type, index, outer));
}

static Extent span_of_members(const Type *type, Layout layout)
{
    Extent span = {0, 1};
    for (uint32_t i = 0, end = 0; i < type->length; i++) {
        Extent extent = member_extent(type, i, layout);
        place_member(type, i, extent, &end);
        span = (Extent){MAX(span.size, end), MAX(span.alignment, extent.alignment)};
    }
    return span;
}

Extent layout_extent(const Type *type, Layout layout)
{
    switch (type->kind) {
    case TYPE_SCALAR:
    case TYPE_VECTOR: return vector_extent(type->scalar, type->rows, layout);
    case TYPE_MATRIX:
        return array_extent(matrix_line_extent(type, layout), layout.row_major ? type->rows : type->columns,
                            layout);
    case TYPE_ARRAY: return array_extent(layout_extent(type->element, layout), type->reserved_length, layout);
    case TYPE_STRUCT:
        return type->record->is_block ? span_of_members(type, layout)
                                      : type->record->extents[layout.packing][layout.row_major];
    case TYPE_REFERENCE: return (Extent){REFERENCE_SIZE, REFERENCE_SIZE};
    default: return (Extent){0, 1};
    }
}

uint32_t layout_array_stride(const Type *array, Layout layout)
{
    return stride_of(layout_extent(array->element, layout), layout);
}

uint32_t layout_matrix_stride(const Type *matrix, Layout layout)
{
    return stride_of(matrix_line_extent(matrix, layout), layout);
}

Layout layout_of_member(const Type *type, uint32_t index, Layout outer)
{
    const Struct *record = type->record;
    bool is_row_major = record->members[index].decorations.flags & IS_ROW_MAJOR;
    return record->is_block ? (Layout){record->packing, is_row_major}
                            : (Layout){outer.packing, outer.row_major || is_row_major};
}

uint32_t layout_next_offset(const Type *type, uint32_t index, Layout outer, uint32_t *end)
{
    return place_member(type, index, member_extent(type, index, outer), end);
}

uint64_t layout_unstraddled(const Type *vector, uint32_t end)
{
    Extent extent = vector_extent(vector->scalar, vector->rows, (Layout){PACKING_SCALAR});
    uint64_t offset = round_up(end, extent.alignment);
    return offset % EXTENDED_ALIGNMENT + extent.size > EXTENDED_ALIGNMENT
               ? round_up(offset, EXTENDED_ALIGNMENT)
               : offset;
}

static Extent struct_extent(const Type *type, Layout layout)
{
    Extent extent = span_of_members(type, layout);
    extent.alignment = aggregate_alignment(extent.alignment, layout);
    if (is_padded(layout))
        extent.size = saturate_u32(round_up(extent.size, extent.alignment));
    return extent;
}

static uint32_t locations_of_members(const Type *type)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < type->length; i++)
        count = saturate_u32((uint64_t)count + layout_location_count(type_part(type, i)));
    return count;
}

void layout_measure_struct(Type *type)
{
    for (int packing = 0; packing < PACKING_COUNT; packing++) {
        Extent *extents = type->record->extents[packing];
        extents[0] = struct_extent(type, (Layout){(Packing)packing, false});
        extents[1] =
            type->holds & HOLDS_MATRIX ? struct_extent(type, (Layout){(Packing)packing, true}) : extents[0];
    }
    type->record->location_count = locations_of_members(type);
    uint64_t count = 0;
    for (uint32_t i = 0; i < type->length; i++)
        count += layout_uniform_location_count(type_part(type, i));
    type->record->uniform_location_count = saturate_u32(count);
}

uint32_t layout_location_count(const Type *type)
{
    if (type_is_numeric(type))
        return type->columns * (type->rows > 2 && scalar_in(type->scalar, SCALARS_64_BIT) ? 2u : 1u);
    if (type->kind == TYPE_ARRAY)
        return saturate_u32((uint64_t)MAX(type->length, 1) * layout_location_count(type->element));
    if (type->kind == TYPE_STRUCT)
        return type->record->is_block ? locations_of_members(type) : type->record->location_count;
    return 1;
}

uint32_t layout_uniform_location_count(const Type *type)
{
    if (type->kind == TYPE_ARRAY)
        return saturate_u32((uint64_t)MAX(type->length, 1) * layout_uniform_location_count(type->element));
    return type->kind == TYPE_STRUCT ? type->record->uniform_location_count : 1;
}
