/* Where variables and their parts are. Every subscript is confined here. */
#include "back/wasm/shader.h"
#include "ir/map.h"

enum { BUFFER_DESCRIPTOR_SIZE = 8 };

uint32_t component_count(const Type *type)
{
    return type->kind == TYPE_VOID ? 0 : type->holds & HOLDS_OPAQUE ? 2 : type->scalar_count;
}

static uint8_t *list_scalars(uint8_t *next, const Type *type)
{
    if (!type_is_aggregate(type)) {
        memset(next, type_is_numeric(type) ? type->scalar : SCALAR_U32, component_count(type));
        return next + component_count(type);
    }
    for (uint32_t i = 0; i < type->length && type->scalar_count; i++)
        next = list_scalars(next, type_part(type, i));
    return next;
}

const uint8_t *scalars_of(Lanes *w, const Type *type)
{
    uint8_t *scalars = NEW_ARRAY(w->arena, uint8_t, component_count(type));
    list_scalars(scalars, type);
    return scalars;
}

static uint32_t cell_size(const Type *type)
{
    return type->holds & SCALARS_64_BIT ? 2 * VECTOR_SIZE : VECTOR_SIZE;
}

uint64_t private_size(const Type *type)
{
    return (uint64_t)type->scalar_count * cell_size(type);
}

Place private_place(Lanes *w, const Type *type, Value base, uint32_t offset)
{
    return (Place){PLACE_LANES, type, base, offset, every_lane(w), .spacing = cell_size(type)};
}

const Place *kept_place(Lanes *w, Place place)
{
    return arena_copy(w->arena, &place, sizeof place);
}

const Place *new_private_place(Lanes *w, const Type *type)
{
    return kept_place(w, private_place(w, type, w->routine->frame, allocate_private(w, private_size(type))));
}

Place byte_place(Lanes *w, const Type *type, Value address, bool is_fixed)
{
    return (Place){PLACE_BYTES, type, address, 0, every_lane(w), .is_fixed = is_fixed};
}

/* The offsets of a struct's members, or without a layout their first components. */
static const uint32_t *member_starts(Lanes *w, const Type *type, const Layout *layout)
{
    const void *key =
        layout ? (const void *)&type->record->extents[layout->packing][layout->row_major] : type;
    const uint32_t *known = map_at(w->arena, &w->shader->starts, key)->value;
    if (known)
        return known;
    uint32_t *starts = NEW_ARRAY(w->arena, uint32_t, type->length), end = 0;
    for (uint32_t i = 0; i < type->length; i++) {
        starts[i] = layout ? layout_next_offset(type, i, *layout, &end) : end;
        end += layout ? 0 : type_part(type, i)->scalar_count;
    }
    return map_at(w->arena, &w->shader->starts, key)->value = starts;
}

uint32_t start_of_part(Lanes *w, const Type *type, uint32_t index)
{
    return type->kind == TYPE_STRUCT ? member_starts(w, type, NULL)[index]
                                     : index * type_part(type, 0)->scalar_count;
}

/* The offset of a part from the whole, of which `place` becomes the description. */
static uint32_t enter_part(Lanes *w, Place *place, uint32_t index)
{
    const Type *type = place->type;
    place->type = type_part(type, index);
    if (type->kind == TYPE_STRUCT) {
        Layout outer = place->layout;
        place->layout = layout_of_member(type, index, outer);
        return place->kind == PLACE_BYTES ? member_starts(w, type, &outer)[index]
                                          : start_of_part(w, type, index) * place->spacing;
    }
    if (place->kind == PLACE_LANES)
        return index * place->type->scalar_count * place->spacing;
    uint32_t size = scalar_bits(type->scalar) / 8;
    if (type->kind == TYPE_ARRAY)
        return index * layout_array_stride(type, place->layout);
    if (type->kind == TYPE_VECTOR)
        return index * (place->spacing ? place->spacing : size);
    uint32_t stride = layout_matrix_stride(type, place->layout);
    place->spacing = place->layout.row_major ? stride : 0;
    return index * (place->layout.row_major ? size : stride);
}

static void fill_table(Lanes *w, uint8_t *bytes, const Place *place, const Constant *constant)
{
    const Type *type = place->type;
    for (uint32_t i = 0; type->kind == TYPE_SCALAR && i < scalar_bits(type->scalar) / 8; i++)
        bytes[i] = (uint8_t)(constant->bits[0] >> 8 * i);
    for (uint32_t i = 0; type->kind != TYPE_SCALAR && constant->kind != CONSTANT_ZERO && i < type->length;
         i++) {
        Place part = *place;
        uint32_t offset = enter_part(w, &part, i);
        fill_table(w, bytes + offset, &part, constant_part(w->module->pool, constant, i));
    }
}

Place table_place(Lanes *w, const Constant *constant)
{
    enum { MOST_TABLE_BYTES = 1 << 26 };
    Place place = byte_place(w, constant->type, NULL, true);
    MapEntry *entry = map_at(w->arena, &w->shader->tables, constant);
    uint32_t size = layout_extent(constant->type, place.layout).size;
    if (!entry->count && constant->kind == CONSTANT_ZERO) {
        entry->count = allocate_static(w, size);
    } else if (!entry->count) {
        if (size > MOST_TABLE_BYTES)
            diag_fatal(w->module->context, w->loc, DIAG_LIMIT, "this constant is too large for WebAssembly");
        uint8_t *bytes = arena_alloc(w->arena, size);
        fill_table(w, bytes, &place, constant);
        entry->count = allocate_data(w, bytes, size);
    }
    place.address = of_uint(w, entry->count);
    return place;
}

Value load_word(Lanes *w, uint32_t address)
{
    return load_scalar(w, SCALAR_U32, of_uint(w, 0), address, true);
}

/* From the descriptor of a block to its contents. */
static Place opened(Lanes *w, Place place)
{
    if (!type_is_block(place.type))
        return place;
    Place block =
        byte_place(w, place.type, load_scalar(w, SCALAR_U32, place.address, 0, true), place.is_fixed);
    block.extent = load_scalar(w, SCALAR_U32, place.address, 4, true);
    return block;
}

static Place global_place(Lanes *w, const Inst *inst)
{
    const Global *global = inst->global;
    const Info *info = info_of(inst);
    if (is_computed(inst))
        return (Place){PLACE_BUILTIN, inst->type, .global = inst};
    if (is_table(global))
        return table_place(w, global->initializer);
    if (global->storage <= STORAGE_OUTPUT)
        return private_place(w, inst->type, w->routine->frame, info->address);
    if (global->storage == STORAGE_SHARED)
        return byte_place(w, inst->type, of_uint(w, info->address), false);
    Value descriptors = load_word(w, info->binding + BINDING_ADDRESS);
    return opened(w, (Place){PLACE_DESCRIPTORS, inst->type, descriptors,
                             .extent = load_word(w, info->binding + BINDING_COUNT),
                             .is_fixed = global->storage != STORAGE_BUFFER});
}

Place place_of(Lanes *w, const Inst *place)
{
    return place->op == OP_GLOBAL ? global_place(w, place) : *info_of(place)->operand.place;
}

/* How many elements fit in what `size` has beyond `offset`. */
static Value count_within(Lanes *w, Value size, uint32_t offset, uint32_t stride)
{
    return op2_with(w, OP_DIV, op2_with(w, OP_SUB, op2_with(w, OP_MAX, size, offset), offset),
                    MAX(stride, 1));
}

Value runtime_length(Lanes *w, const Place *array)
{
    return count_within(w, array->extent, array->offset, layout_array_stride(array->type, array->layout));
}

static Place descriptor_at(Lanes *w, Place place, Value index)
{
    const Type *array = place.type, *element = place.type = array->element;
    uint32_t count = 1;
    for (; element->kind == TYPE_ARRAY; element = element->element)
        count *= element->length;
    Value last = array->length ? of_uint(w, array->length - 1)
                               : count_within(w, op2_with(w, OP_DIV, place.extent, MAX(count, 1)), 1, 1);
    count *= type_is_block(element) ? BUFFER_DESCRIPTOR_SIZE : IMAGE_DESCRIPTOR_SIZE;
    place.address = add(w, place.address, op2_with(w, OP_MUL, op2(w, OP_MIN, index, last), count));
    return opened(w, place);
}

Place part_of(Lanes *w, const Place *whole, Value index)
{
    Place place = *whole;
    index = converted(w, index, SCALAR_U32);
    if (place.kind == PLACE_DESCRIPTORS)
        return descriptor_at(w, place, index);
    const Type *type = place.type;
    if (place.kind == PLACE_BUILTIN) {
        place.type = type_part(type, 0);
        place.component = index;
        return place;
    }
    uint64_t known;
    if (is_constant(index, &known) && known < type->length) {
        place.offset += enter_part(w, &place, (uint32_t)known);
        return place;
    }
    if (place.kind == PLACE_LANES) {
        index = op2_with(w, OP_MIN, index, MAX(type->length, 1) - 1);
    } else {
        Value length = type->length ? of_uint(w, type->length) : runtime_length(w, &place);
        place.is_inside = both(w, place.is_inside, op2(w, OP_LT, index, length));
    }
    place.address = add(w, place.address, op2_with(w, OP_MUL, index, enter_part(w, &place, 1)));
    return place;
}
