/* Wrapping and filtering within one mipmap level, for any format and sampler (Vulkan 1.3, 16.6 and 16.8). */
#include "back/wasm/image.h"

enum { KEY_DIM = PART_COUNT, KEY_SCALAR = KEY_DIM + 3, KEY_IMPLICIT = KEY_SCALAR + 4 };

void call_lookup(Lanes *w, Helper *helper, const Lookup *lookup, Value *out)
{
    uint32_t key =
        lookup->dim << KEY_DIM | lookup->scalar << KEY_SCALAR | lookup->is_implicit << KEY_IMPLICIT;
    Value args[PART_COUNT];
    uint32_t count = 0;
    for (uint32_t i = 0; i < PART_COUNT; i++)
        if (lookup->parts[i]) {
            key |= 1u << i;
            args[count++] = lookup->parts[i];
        }
    call_helper(w, helper, key, true, args, count, out, 4);
}

Lookup received_lookup(uint32_t key, const Value *args)
{
    Lookup lookup = {(Dim)(key >> KEY_DIM & 7), (Scalar)(key >> KEY_SCALAR & 15), key >> KEY_IMPLICIT};
    for (uint32_t i = 0; i < PART_COUNT; i++)
        if (key >> i & 1)
            lookup.parts[i] = *args++;
    return lookup;
}

Value confined(Lanes *w, Value value, Value low, Value high)
{
    Value raised = raw(w, WASM_F32X4_PMAX, SCALAR_F32, low, value, NULL);
    return raw(w, WASM_F32X4_PMIN, SCALAR_F32, high, raised, NULL);
}

Value nearest_integer(Lanes *w, Value value)
{
    Value bits = retyped(w, op2_with(w, OP_ADD, value, ROUNDING_BIAS), SCALAR_I32);
    return op2_with(w, OP_SUB, bits, ROUNDING_BIAS_BITS);
}

void new_color(Lanes *w, Scalar scalar, Slot color[4])
{
    for (uint32_t i = 0; i < 4; i++)
        color[i] = new_lanes_slot(w, scalar);
}

/* Where a filter stands on one axis: between two texels, or with no `fraction` on the first. */
typedef struct Footprint {
    Value texel[2];     /* i32, within the image, or on a cube at most one beyond. */
    Value is_inside[2]; /* Not on the border. */
    Value fraction;
} Footprint;

/* Takes the texels, as whole f32, to where the sampler's mode leads; but for the final clamp. */
static void wrap_texels(Lanes *w, Value mode, Value size, Value texel[2])
{
    Slot wrapped[2];
    new_slots(w, wrapped, texel, 2);
    Label periodic = begin_when(w, op2_with(w, OP_LE, mode, WRAP_MIRROR));
    Value period = formula(w, "b ? a : a + a", size, op2_with(w, OP_EQ, mode, WRAP_REPEAT));
    for (uint32_t i = 0; i < 2; i++)
        slot_set(w, wrapped[i],
                 formula(w, "r = a - floor(a / b) * b; at_most(r, c + c - 1 - r)", texel[i], period, size));
    end_scope(w, periodic);
    Label once = begin_when(w, op2_with(w, OP_EQ, mode, WRAP_MIRROR_CLAMP));
    for (uint32_t i = 0; i < 2; i++)
        slot_set(w, wrapped[i], formula(w, "at_least(a, -1 - a)", texel[i]));
    end_scope(w, once);
    get_slots(w, wrapped, texel, 2);
}

static Footprint find_footprint(Lanes *w, const Lookup *lookup, const MipLevel *level, uint32_t axis,
                                bool is_linear)
{
    const Value *parts = lookup->parts;
    Value size = converted(w, level->size[axis], SCALAR_F32), at = parts[PART_AT + axis];
    if (lookup->dim != DIM_RECT)
        at = mul(w, at, size);
    if (is_linear)
        at = sub(w, at, of_float(w, 0.5f));
    /* From here on there is no NaN, and whole numbers are exact. */
    at = confined(w, at, of_float(w, -(1 << 23)), of_float(w, 1 << 23));
    Value below = op1(w, OP_FLOOR, at);
    Footprint footprint = {.fraction = is_linear ? sub(w, at, below) : NULL};
    if (parts[PART_OFFSET + axis])
        below = add(w, below, parts[PART_OFFSET + axis]);

    Value texel[] = {below, op2_with(w, OP_ADD, below, 1)}, mode = of_int(w, WRAP_CLAMP);
    if (lookup->dim != DIM_CUBE) {
        mode = descriptor_byte(w, parts[PART_SAMPLER], FIELD_WRAPS + axis);
        wrap_texels(w, mode, size, texel);
    }
    int margin = lookup->dim == DIM_CUBE && is_linear;
    for (int i = 0; i <= is_linear; i++) {
        Value kept =
            confined(w, texel[i], of_float(w, (float)-margin), op2_with(w, OP_ADD, size, margin - 1));
        footprint.texel[i] = nearest_integer(w, kept);
        footprint.is_inside[i] = formula(w, "a == b | c != d", kept, texel[i], mode, of_int(w, WRAP_BORDER));
    }
    return footprint;
}

/* 16.3.5, "Depth Compare Operation". */
static Value compare_depth(Lanes *w, const Value *parts, Value depth)
{
    Value is_unorm = test_field(w, parts[PART_IMAGE], FIELD_KIND, OP_EQ, CHANNEL_UNORM);
    return formula(w,
                   "r = d ? clamp(a, 0, 1) : a;"
                   "r < b & bool(c & 1) | r == b & bool(c & 2) | r > b & bool(c & 4) ? 1 : 0",
                   parts[PART_DREF], depth, descriptor_byte(w, parts[PART_SAMPLER], FIELD_COMPARISON),
                   is_unorm);
}

/* Moves `at`, whose third is a face, over any edge. Returns whether it was beyond a corner. */
static Value follow_cube(Lanes *w, Value at[3], Value size)
{
    Value is_beyond[2], args[] = {at[0], at[1], at[2], size}, moved[3];
    for (uint32_t i = 0; i < 2; i++)
        is_beyond[i] = formula(w, "u32(a) >= b", at[i], size);
    Slot place[3];
    new_slots(w, place, at, 3);
    Label edge = begin_when(w, any_lane(w, either(w, is_beyond[0], is_beyond[1])));
    call_helper(w, cross_cube_edge, 0, true, args, 4, moved, 3);
    set_slots(w, place, moved, 3);
    end_scope(w, edge);
    get_slots(w, place, at, 3);
    return both(w, is_beyond[0], is_beyond[1]);
}

/* 16.3.4, "Cube Map Edge Handling": the texel beyond a corner is the mean of the three that meet there. */
static void fill_cube_corner(Lanes *w, Value taps[][4], const Value is_corner[4])
{
    Value any = formula(w, "a | b | c | d", is_corner[0], is_corner[1], is_corner[2], is_corner[3]);
    Slot filled[4][4];
    for (uint32_t i = 0; i < 4; i++)
        new_slots(w, filled[i], taps[i], 4);
    Label corner = begin_when(w, any_lane(w, any));
    for (uint32_t channel = 0; channel < 4; channel++) {
        Value zero = of_float(w, 0), sum = zero;
        for (uint32_t i = 0; i < 4; i++)
            sum = add(w, sum, choose(w, is_corner[i], zero, taps[i][channel]));
        for (uint32_t i = 0; i < 4; i++)
            slot_set(w, filled[i][channel], formula(w, "c ? a / 3 : b", sum, taps[i][channel], is_corner[i]));
    }
    end_scope(w, corner);
    for (uint32_t i = 0; i < 4; i++)
        get_slots(w, filled[i], taps[i], 4);
}

/* 16.6.2: the layer is rounded and clamped. A cube's takes six slices. */
static Value first_slice(Lanes *w, const Lookup *lookup, Value slices)
{
    if (!lookup->parts[PART_LAYER])
        return of_int(w, 0);
    Value faces = of_int(w, lookup->dim == DIM_CUBE ? 6 : 1);
    Value layer =
        confined(w, lookup->parts[PART_LAYER], of_float(w, 0), formula(w, "f32(a) / b - 1", slices, faces));
    return mul(w, nearest_integer(w, layer), faces);
}

static void filter_taps(Lanes *w, const Lookup *lookup, const MipLevel *level, bool is_linear, Value *out)
{
    const Value *parts = lookup->parts;
    bool is_cube = lookup->dim == DIM_CUBE;
    uint32_t axes = is_cube ? 2 : dim_coordinates(lookup->dim), count = is_linear ? 1u << axes : 1;
    Footprint footprints[3];
    for (uint32_t axis = 0; axis < axes; axis++)
        footprints[axis] = find_footprint(w, lookup, level, axis, is_linear);

    /* Bit i of a tap's number says which texel it takes on axis i. */
    Value taps[8][4], is_corner[4];
    for (uint32_t tap = 0; tap < count; tap++) {
        Value at[] = {NULL, of_int(w, 0), is_cube ? parts[PART_AT + 2] : of_int(w, 0)};
        Value is_inside = every_lane(w);
        for (uint32_t axis = 0; axis < axes; axis++) {
            at[axis] = footprints[axis].texel[tap >> axis & 1];
            is_inside = both(w, is_inside, footprints[axis].is_inside[tap >> axis & 1]);
        }
        if (is_cube && is_linear)
            is_corner[tap] = follow_cube(w, at, level->size[0]);
        at[2] = add(w, at[2], first_slice(w, lookup, level->size[2]));
        read_texels(w, lookup->scalar, true, parts[PART_IMAGE], parts[PART_SAMPLER],
                    address_in_level(w, level, at), is_inside, taps[tap]);
        if (parts[PART_DREF])
            taps[tap][0] = taps[tap][1] = taps[tap][2] = taps[tap][3] = compare_depth(w, parts, taps[tap][0]);
    }
    if (is_cube && is_linear && lookup->scalar == SCALAR_F32)
        fill_cube_corner(w, taps, is_corner);

    for (uint32_t i = 0; i < 4; i++) {
        if (parts[PART_COMPONENT]) {
            /* 16.8.2, "Texel Gathering". */
            const Value *tap = taps[0x0132 >> 4 * i & 3];
            out[i] = tap[0];
            for (uint32_t channel = 1; channel < 4; channel++)
                out[i] = choose(w, op2_with(w, OP_EQ, parts[PART_COMPONENT], channel), tap[channel], out[i]);
            continue;
        }
        for (uint32_t axis = 0, step = 1; step < count; axis++, step *= 2)
            for (uint32_t tap = 0; tap < count; tap += 2 * step)
                taps[tap][i] = formula(w, "a + (b - a) * c", taps[tap][i], taps[tap + step][i],
                                       footprints[axis].fraction);
        out[i] = taps[0][i];
    }
}

void filter_level(Lanes *w, uint32_t key, const Value *args, Value *results)
{
    Lookup lookup = received_lookup(key, args);
    MipLevel level = mip_level(w, lookup.parts[PART_IMAGE], lookup.dim, lookup.parts[PART_LEVEL]);
    if (!lookup.parts[PART_FILTER]) {
        filter_taps(w, &lookup, &level, lookup.parts[PART_COMPONENT], results);
        return;
    }
    Slot color[4];
    new_color(w, lookup.scalar, color);
    Label done = begin_block(w);
    Value is_linear = op2_with(w, OP_NE, lookup.parts[PART_FILTER], 0);
    if (may_be_bilinear(&lookup))
        try_bilinear(w, &lookup, &level, lookup.parts[PART_FILTER], every_lane(w), color, done);
    Label linear = begin_when(w, is_linear);
    filter_taps(w, &lookup, &level, true, results);
    set_slots(w, color, results, 4);
    end_with_jump(w, linear, done);
    filter_taps(w, &lookup, &level, false, results);
    set_slots(w, color, results, 4);
    end_scope(w, done);
    get_slots(w, color, results, 4);
}
