/* Loads, stores and copies of whole values. */
#include "back/wasm/shader.h"

/* In a buffer: a scalar or a vector. In private memory: a scalar. */
static bool is_leaf(const Place *place)
{
    return place->type->kind == TYPE_SCALAR ||
           (place->type->kind == TYPE_VECTOR && place->kind == PLACE_BYTES);
}

/* A scalar in each lane's part of a cell. */
static Scalar cell_scalar(Scalar scalar)
{
    return is_wide(scalar) ? SCALAR_U64 : SCALAR_U32;
}

static Value address_in_cell(Lanes *w, const Place *place)
{
    uint32_t size = is_wide(place->type->scalar) ? 8 : 4;
    return add(w, place->address, of_lanes(w, SCALAR_U32, 0, size, 2 * size, 3 * size));
}

static Value load_cell(Lanes *w, const Place *place)
{
    Scalar scalar = place->type->scalar;
    if (place->address->is_varying)
        return retyped(
            w, load_scalar(w, cell_scalar(scalar), address_in_cell(w, place), place->offset, false), scalar);
    Value low = raw_load(w, WASM_V128_LOAD, scalar, place->address, place->offset, false);
    return is_wide(scalar) ? from_halves(w, low,
                                         raw_load(w, WASM_V128_LOAD, scalar, place->address,
                                                  place->offset + VECTOR_SIZE, false))
                           : low;
}

static void store_cell(Lanes *w, const Place *place, Value value, Value mask)
{
    Scalar scalar = place->type->scalar;
    value = spread(w, value);
    if (place->address->is_varying) {
        store_scalar(w, address_in_cell(w, place), place->offset, retyped(w, value, cell_scalar(scalar)),
                     mask);
        return;
    }
    value = choose(w, mask, value, load_cell(w, place));
    for (uint32_t i = 0; i <= is_wide(scalar); i++)
        raw_store(w, WASM_V128_STORE, place->address, place->offset + i * VECTOR_SIZE, half_of(w, value, i),
                  0);
}

/* Whether lanes have their own addresses, of whole words that touch. */
static bool has_scattered_words(const Place *place)
{
    Scalar scalar = place->type->scalar;
    return place->address->is_varying && !place->spacing && scalar != SCALAR_BOOL &&
           scalar_bits(scalar) == 32;
}

/* Whether the four lanes' scalars may be one vector in memory. */
static bool is_contiguous(const Place *place)
{
    return has_scattered_words(place) && place->type->rows == 1 && place->address->first &&
           place->address->step == 4;
}

/* Its address where `is_valid`, and else another, to which `*offset` is still to be added. */
static Value valid_address(Lanes *w, const Place *place, Value is_valid, uint32_t otherwise, uint32_t *offset)
{
    enum { LONGEST_VECTOR = 128 };
    *offset = place->offset <= ZERO_BYTES - LONGEST_VECTOR || is_constant(is_valid, NULL) ? place->offset : 0;
    Value address = op2_with(w, OP_ADD, place->address, place->offset - *offset);
    if (!is_constant(is_valid, NULL) || is_valid->bits[0])
        return choose(w, is_valid, address, of_uint(w, otherwise));
    *offset = 0;
    return of_uint(w, otherwise);
}

static uint32_t spacing_of(const Place *place)
{
    return place->spacing ? place->spacing : scalar_bits(place->type->scalar) / 8;
}

static void gather_leaf(Lanes *w, const Place *place, Value *out)
{
    uint32_t rows = place->type->rows, offset;
    Scalar scalar = place->type->scalar;
    Value address = valid_address(w, place, place->is_inside, ZERO_ADDRESS, &offset), vectors[LANE_COUNT];
    if (rows == 1 || !has_scattered_words(place)) {
        for (uint32_t i = 0; i < rows; i++)
            out[i] = load_scalar(w, scalar, address, offset + i * spacing_of(place), place->is_fixed);
        return;
    }
    for (uint32_t i = 0; i < LANE_COUNT; i++) {
        Value at = lane_of(w, address, i);
        vectors[i] = raw_load(w, rows == 4 ? WASM_V128_LOAD : WASM_V128_LOAD64_ZERO, scalar, at, offset,
                              place->is_fixed);
        if (rows == 3)
            vectors[i] =
                raw_load_lane(w, WASM_V128_LOAD32_LANE, at, offset + 8, vectors[i], 2, place->is_fixed);
    }
    transpose_lanes(w, vectors);
    memcpy(out, vectors, rows * sizeof(Value));
}

static void scatter_leaf(Lanes *w, const Place *place, const Value *values, Value mask)
{
    uint32_t rows = place->type->rows, offset;
    if (rows == 1 || !has_scattered_words(place)) {
        for (uint32_t i = 0; i < rows; i++)
            store_scalar(w, place->address, place->offset + i * spacing_of(place), values[i], mask);
        return;
    }
    Value address = valid_address(w, place, mask, SINK_ADDRESS, &offset), vectors[LANE_COUNT];
    for (uint32_t i = 0; i < 4; i++)
        vectors[i] = values[MIN(i, rows - 1)];
    transpose_lanes(w, vectors);
    for (uint32_t i = 0; i < LANE_COUNT; i++) {
        Value at = lane_of(w, address, i);
        raw_store(w, rows == 4 ? WASM_V128_STORE : WASM_V128_STORE64_LANE, at, offset, vectors[i], 0);
        if (rows == 3)
            raw_store(w, WASM_V128_STORE32_LANE, at, offset + 8, vectors[i], 2);
    }
}

/* The first lane's address, with the offset added as the other lanes' are: modulo 2^32. */
static Value first_address(Lanes *w, const Place *place)
{
    return op2_with(w, OP_ADD, place->address->first, place->offset);
}

static void load_leaf(Lanes *w, const Place *place, Value *out)
{
    if (!is_contiguous(place)) {
        gather_leaf(w, place, out);
        return;
    }
    Slot slot = new_lanes_slot(w, place->type->scalar);
    Label done = begin_block(w), whole = begin_when(w, all_lanes(w, place->is_inside));
    slot_set(w, slot, raw_load(w, WASM_V128_LOAD, slot->scalar, first_address(w, place), 0, false));
    end_with_jump(w, whole, done);
    gather_leaf(w, place, out);
    slot_set(w, slot, *out);
    end_scope(w, done);
    *out = slot_get(w, slot);
}

static void store_leaf(Lanes *w, const Place *place, const Value *values, Value mask)
{
    mask = both(w, mask, place->is_inside);
    if (!is_contiguous(place)) {
        scatter_leaf(w, place, values, mask);
        return;
    }
    Label done = begin_block(w), whole = begin_when(w, all_lanes(w, mask));
    raw_store(w, WASM_V128_STORE, first_address(w, place), 0, *values, 0);
    end_with_jump(w, whole, done);
    scatter_leaf(w, place, values, mask);
    end_scope(w, done);
}

/* Loads without a mask, and stores with one. */
static void move(Lanes *w, const Place *place, Value *values, Value mask)
{
    if (!is_leaf(place)) {
        for (uint32_t i = 0; i < place->type->length && place->type->scalar_count; i++) {
            Place part = part_of(w, place, of_uint(w, i));
            move(w, &part, values, mask);
            values += part.type->scalar_count;
        }
    } else if (place->kind == PLACE_BYTES) {
        if (mask)
            store_leaf(w, place, values, mask);
        else
            load_leaf(w, place, values);
    } else if (mask) {
        store_cell(w, place, *values, mask);
    } else {
        *values = load_cell(w, place);
    }
}

Value *load_place(Lanes *w, const Place *place)
{
    Value *values = NEW_ARRAY(w->arena, Value, MAX(component_count(place->type), 4));
    if (place->kind == PLACE_DESCRIPTORS) {
        values[0] = values[1] = place->address;
    } else if (place->kind == PLACE_BUILTIN) {
        load_builtin(w, place->global, values);
        for (uint32_t i = 1; place->component && i < place->global->type->rows; i++)
            values[0] = choose(w, op2_with(w, OP_EQ, place->component, i), values[i], values[0]);
    } else {
        move(w, place, values, NULL);
    }
    return values;
}

void store_place(Lanes *w, const Place *place, const Value *values, Value mask)
{
    move(w, place, (Value *)values, mask);
}

static void copy_place(Lanes *w, const Place *to, const Place *from, Value mask)
{
    const Type *type = to->type;
    if (!is_large(type)) {
        store_place(w, to, load_place(w, from), mask);
        return;
    }
    Slot counter = type->kind == TYPE_ARRAY ? new_slot(w, of_uint(w, 0)) : NULL;
    Label loop = counter ? begin_loop(w) : NULL;
    Value index = NULL;
    for (uint32_t i = 0; i < (loop ? 1 : type->length); i++) {
        index = loop ? slot_get(w, counter) : of_uint(w, i);
        Place target = part_of(w, to, index), source = part_of(w, from, index);
        copy_place(w, &target, &source, mask);
    }
    if (!loop)
        return;
    index = op2_with(w, OP_ADD, index, 1);
    slot_set(w, counter, index);
    jump_if(w, loop, op2_with(w, OP_LT, index, type->length));
    end_scope(w, loop);
}

void store_operand(Lanes *w, const Place *place, Operand operand, Value mask)
{
    if (operand.place)
        copy_place(w, place, operand.place, mask);
    else
        store_place(w, place, operand.components, mask);
}
