/* The module's own memory, and loads and stores of single scalars. */
#include "back/wasm/formula.h"
#include "back/wasm/graph.h"

enum { MOST_MEMORY = 1 << 30 };

static uint32_t allocate(Lanes *w, uint32_t *used, uint64_t size)
{
    uint64_t address = round_up(*used, size > 8 ? VECTOR_SIZE : size > 4 ? 8 : 4);
    if (address + size > MOST_MEMORY)
        diag_fatal(w->module->context, w->loc, DIAG_LIMIT,
                   "the shader's variables need more than %d MB in WebAssembly", MOST_MEMORY >> 20);
    *used = (uint32_t)(address + size);
    return (uint32_t)address;
}

uint32_t allocate_static(Lanes *w, uint64_t size)
{
    return allocate(w, &w->memory_size, size);
}

uint32_t allocate_private(Lanes *w, uint64_t size)
{
    return allocate(w, w->has_frames ? &w->frame_size : &w->memory_size, size);
}

uint32_t allocate_data(Lanes *w, const void *bytes, uint32_t size)
{
    uint32_t address = allocate_static(w, size);
    if (!w->segment || address - w->segment_end > 2 * VECTOR_SIZE)
        w->segment = wasm_add_data(w->wasm, NULL, (WasmBytes){0}, w->segment_end = address);
    WasmBytes *contents = &w->segment->contents;
    for (; w->segment_end < address + size; w->segment_end++)
        vec_push(w->arena, contents,
                 w->segment_end < address ? 0 : ((const uint8_t *)bytes)[w->segment_end - address]);
    return address;
}

typedef struct Access {
    uint16_t load, store, store_lane;
} Access;

/* Booleans and halves are moved as the integers of their size. */
static const Access accesses[SCALAR_COUNT] = {
    [SCALAR_I8] = {WASM_I32_LOAD8_S, WASM_I32_STORE8, WASM_V128_STORE8_LANE},
    [SCALAR_U8] = {WASM_I32_LOAD8_U, WASM_I32_STORE8, WASM_V128_STORE8_LANE},
    [SCALAR_I16] = {WASM_I32_LOAD16_S, WASM_I32_STORE16, WASM_V128_STORE16_LANE},
    [SCALAR_U16] = {WASM_I32_LOAD16_U, WASM_I32_STORE16, WASM_V128_STORE16_LANE},
    [SCALAR_I32] = {WASM_I32_LOAD, WASM_I32_STORE, WASM_V128_STORE32_LANE},
    [SCALAR_U32] = {WASM_I32_LOAD, WASM_I32_STORE, WASM_V128_STORE32_LANE},
    [SCALAR_I64] = {WASM_I64_LOAD, WASM_I64_STORE, WASM_V128_STORE64_LANE},
    [SCALAR_U64] = {WASM_I64_LOAD, WASM_I64_STORE, WASM_V128_STORE64_LANE},
    [SCALAR_F32] = {WASM_F32_LOAD, WASM_F32_STORE, WASM_V128_STORE32_LANE},
    [SCALAR_F64] = {WASM_F64_LOAD, WASM_F64_STORE, WASM_V128_STORE64_LANE},
};

/* One v128: all four lanes, or from lane `first` on the two of a 64-bit half. */
static Value gather(Lanes *w, Scalar scalar, Value address, uint32_t offset, uint32_t first, bool is_fixed)
{
    bool is_half = is_wide(scalar);
    Value vector = raw_load(w, is_half ? WASM_V128_LOAD64_ZERO : WASM_V128_LOAD32_ZERO, scalar,
                            lane_of(w, address, first), offset, is_fixed);
    for (uint32_t i = 1; i < (is_half ? 2 : LANE_COUNT); i++)
        vector = raw_load_lane(w, is_half ? WASM_V128_LOAD64_LANE : WASM_V128_LOAD32_LANE,
                               lane_of(w, address, first + i), offset, vector, i, is_fixed);
    return vector;
}

Value load_scalar(Lanes *w, Scalar scalar, Value address, uint32_t offset, bool is_fixed)
{
    if (scalar == SCALAR_BOOL)
        return op2_with(w, OP_NE, load_scalar(w, SCALAR_U32, address, offset, is_fixed), 0);
    if (scalar == SCALAR_F16)
        return half_to_float(w,
                             retyped(w, load_scalar(w, SCALAR_U16, address, offset, is_fixed), SCALAR_U32));
    if (!address->is_varying)
        return raw_load(w, accesses[scalar].load, scalar, address, offset, is_fixed);
    if (scalar_bits(scalar) < 32) {
        Value lanes[LANE_COUNT];
        for (uint32_t i = 0; i < LANE_COUNT; i++)
            lanes[i] = load_scalar(w, scalar, lane_of(w, address, i), offset, is_fixed);
        return from_lanes(w, lanes);
    }
    Value low = gather(w, scalar, address, offset, 0, is_fixed);
    return is_wide(scalar) ? from_halves(w, low, gather(w, scalar, address, offset, 2, is_fixed)) : low;
}

void store_scalar(Lanes *w, Value address, uint32_t offset, Value value, Value mask)
{
    if (value->scalar == SCALAR_BOOL)
        value = converted(w, value, SCALAR_U32);
    if (value->scalar == SCALAR_F16)
        value = retyped(w, float_to_half(w, value), SCALAR_U16);
    const Access *access = &accesses[value->scalar];
    uint32_t size = scalar_bits(value->scalar) / 8;
    bool is_single = !address->is_varying && !value->is_varying;
    address = retyped(w, address, SCALAR_U32);
    if (offset + size > ZERO_BYTES) {
        address = op2_with(w, OP_ADD, address, offset);
        offset = 0;
    }
    address = choose(w, is_single ? any_lane(w, mask) : mask, address, of_uint(w, SINK_ADDRESS));
    for (uint32_t i = 0; i < (is_single ? 1 : LANE_COUNT); i++) {
        Value at = lane_of(w, address, i);
        if (!value->is_varying)
            raw_store(w, access->store, at, offset, value, 0);
        else if (size == 8)
            raw_store(w, access->store_lane, at, offset, half_of(w, value, i / 2), i % 2);
        else
            raw_store(w, access->store_lane, at, offset, value, i * 4 / size);
    }
}
