/* Where texels are, and how their formats are read and written (Vulkan 1.3, 16.3 and 16.4). */
#include "back/wasm/image.h"

Value descriptor_byte(Lanes *w, Value descriptor, uint32_t offset)
{
    return raw_load(w, WASM_I32_LOAD8_U, SCALAR_I32, descriptor, offset, true);
}

Value test_field(Lanes *w, Value descriptor, uint32_t offset, Op op, uint32_t number)
{
    return op2_with(w, op, descriptor_byte(w, descriptor, offset), number);
}

Value descriptor_word(Lanes *w, Scalar scalar, Value descriptor, uint32_t offset)
{
    return load_scalar(w, scalar, descriptor, offset, true);
}

Value has_four_channels(Lanes *w, Value image, uint32_t bytes)
{
    Value format = descriptor_word(w, SCALAR_I32, image, FIELD_KIND);
    format = op2_with(w, OP_AND, format, bytes == 1 ? 0xffffff : 0xffff00);
    return op2_with(w, OP_EQ, format, CHANNEL_UNORM | bytes << 8 | 4 << 16);
}

/* The address is still that of the first level. */
static MipLevel level_extent(Lanes *w, Value image, Dim dim, Value level)
{
    MipLevel found = {descriptor_word(w, SCALAR_I32, image, FIELD_TEXELS)};
    for (uint32_t axis = 0; axis < 3; axis++) {
        Value size = descriptor_word(w, SCALAR_I32, image, FIELD_EXTENT + 4 * axis);
        bool halves = level && (axis < 2 || dim == DIM_3D);
        found.size[axis] = halves ? formula(w, "max(a >> b, 1)", size, level) : size;
    }
    Value channel_bytes = descriptor_byte(w, image, FIELD_CHANNEL_BYTES);
    found.texel_bytes = mul(w, channel_bytes, descriptor_byte(w, image, FIELD_CHANNELS));
    return found;
}

static void skip_levels(Lanes *w, uint32_t dim, const Value *args, Value *results)
{
    Value image = args[0], wanted = args[1], zero = of_int(w, 0);
    Slot passed = new_slot(w, wanted->is_varying ? spread(w, zero) : zero), next = new_slot(w, zero);
    Label done = begin_block(w), again = begin_loop(w);
    Value level = slot_get(w, next), is_before = op2(w, OP_LT, level, wanted);
    jump_if(w, done, is_false(w, any_lane(w, is_before)));
    MipLevel each = level_extent(w, image, (Dim)dim, level);
    Value count = formula(w, "d ? a * b * c : 0", each.size[0], each.size[1], each.size[2], is_before);
    slot_set(w, passed, add(w, slot_get(w, passed), count));
    slot_set(w, next, op2_with(w, OP_ADD, level, 1));
    end_with_jump(w, again, again);
    end_scope(w, done);
    MipLevel first = level_extent(w, image, (Dim)dim, NULL);
    results[0] = add(w, first.address, mul(w, slot_get(w, passed), first.texel_bytes));
}

MipLevel mip_level(Lanes *w, Value image, Dim dim, Value level)
{
    MipLevel found = level_extent(w, image, dim, level);
    if (level)
        call_helper(w, skip_levels, dim == DIM_3D ? dim : DIM_2D, true, (Value[]){image, level}, 2,
                    &found.address, 1);
    return found;
}

Value address_in_level(Lanes *w, const MipLevel *level, const Value at[3])
{
    Value address = level->address, stride = level->texel_bytes;
    for (uint32_t axis = 0; axis < 3; axis++) {
        address = add(w, address, mul(w, at[axis], stride));
        stride = mul(w, stride, level->size[axis]);
    }
    return address;
}

/* A polynomial that was fitted to the curved part, for bytes. It is within 0.00002, and exact at 1. */
static Value from_srgb(Lanes *w, Value coded)
{
    return formula(
        w,
        "p = poly(a, 0.999101113, 0.965439189, 0.459094631, -0.278547498, 0.195176505, -0.0661982597);"
        "a <= 0.04045 ? a * 0.0773993808 : p * (a - 1) + 1",
        coded);
}

/* An i32 that is 1 if a channel of this kind has a sign, and the largest number of one of 8 or 16 bits. */
static Value kind_sign(Lanes *w, Value kind)
{
    return formula(w, "a >> b & 1", of_int(w, 1 << CHANNEL_SNORM | 1 << CHANNEL_SINT), kind);
}

static Value largest_in_channel(Lanes *w, Value image, Value kind)
{
    Value bytes = descriptor_byte(w, image, FIELD_CHANNEL_BYTES);
    return formula(w, "(1 << 8 * a - b) - 1", bytes, kind_sign(w, kind));
}

static void read_channel(Lanes *w, uint32_t scalar, const Value *args, Value *results)
{
    Value image = args[0], kind = args[1], address = args[2];
    Slot channel = new_lanes_slot(w, SCALAR_I32);
    for (uint32_t bytes = 1; bytes <= 4; bytes *= 2) {
        Label sized = begin_when(w, test_field(w, image, FIELD_CHANNEL_BYTES, OP_EQ, bytes));
        Value bits = load_scalar(w, (Scalar)(SCALAR_U8 + (bytes & 6)), address, 0, false);
        slot_set(w, channel, retyped(w, bits, SCALAR_I32));
        end_scope(w, sized);
    }
    Label done = begin_block(w);
    jump_if(w, done, test_field(w, image, FIELD_CHANNEL_BYTES, OP_EQ, 4));
    Value bits = slot_get(w, channel), largest = largest_in_channel(w, image, kind);
    Value number = formula(w, "s = b + 1; (a ^ s) - s", bits, largest);
    if (scalar == SCALAR_F32) {
        Label half = begin_when(w, op2_with(w, OP_EQ, kind, CHANNEL_FLOAT));
        slot_set(w, channel, retyped(w, half_to_float(w, retyped(w, bits, SCALAR_U32)), SCALAR_I32));
        end_with_jump(w, half, done);
        number = formula(w, "f32(a) / b", number, largest);
        Label srgb = begin_when(w, op2_with(w, OP_EQ, kind, CHANNEL_SRGB));
        slot_set(w, channel, retyped(w, from_srgb(w, number), SCALAR_I32));
        end_with_jump(w, srgb, done);
        number = retyped(w, op2_with(w, OP_MAX, number, -1), SCALAR_I32);
    }
    slot_set(w, channel, number);
    end_scope(w, done);
    results[0] = retyped(w, slot_get(w, channel), (Scalar)scalar);
}

static Label begin_channel(Lanes *w, Value image, uint32_t channel)
{
    return begin_when(w, test_field(w, image, FIELD_CHANNELS, OP_GT, channel));
}

static Value channel_address(Lanes *w, Value image, Value address, uint32_t channel)
{
    return add(w, address, op2_with(w, OP_MUL, descriptor_byte(w, image, FIELD_CHANNEL_BYTES), channel));
}

/* The two commonest layouts take one load a lane. */
static void read_whole_texels(Lanes *w, Scalar scalar, Value image, Value address, const Slot color[4],
                              Label done)
{
    Value values[4];
    if (scalar == SCALAR_F32) {
        Label bytes = begin_when(w, has_four_channels(w, image, 1));
        Value word = load_scalar(w, SCALAR_I32, address, 0, false);
        for (uint32_t i = 0; i < 4; i++)
            values[i] = formula(w, "f32(a >> b & 255) / 255", word, of_uint(w, 8 * i));
        set_slots(w, color, values, 4);
        end_with_jump(w, bytes, done);
    }
    Label words = begin_when(w, has_four_channels(w, image, 4));
    for (uint32_t i = 0; i < LANE_COUNT; i++)
        values[i] = raw_load(w, WASM_V128_LOAD, scalar, lane_of(w, address, i), 0, false);
    transpose_lanes(w, values);
    set_slots(w, color, values, 4);
    end_with_jump(w, words, done);
}

/* An unbound image has no channels, so nothing is read. */
static void read_any_format(Lanes *w, uint32_t key, const Value *args, Value *results)
{
    Scalar scalar = (Scalar)(key / 2);
    Value image = args[0], sampler = args[1], address = args[2], is_inside = args[3];
    Slot color[4];
    new_color(w, scalar, color);
    slot_set(w, color[3], spread(w, of_number(w, scalar, 1)));
    Label done = begin_block(w);
    read_whole_texels(w, scalar, image, address, color, done);
    for (uint32_t i = 0; i < 4; i++) {
        Label present = begin_channel(w, image, i);
        Value kind = descriptor_byte(w, image, FIELD_KIND), value;
        if (i == 3)
            kind = choose(w, op2_with(w, OP_EQ, kind, CHANNEL_SRGB), of_int(w, CHANNEL_UNORM), kind);
        Value place[] = {image, kind, channel_address(w, image, address, i)};
        call_helper(w, read_channel, scalar, false, place, 3, &value, 1);
        slot_set(w, color[i], value);
        end_scope(w, present);
    }
    end_scope(w, done);

    Label border = begin_when(w, is_false(w, all_lanes(w, is_inside)));
    for (uint32_t i = 0; i < 4; i++) {
        Label present = begin_channel(w, image, i);
        Value outside = converted(w, descriptor_word(w, SCALAR_F32, sampler, FIELD_BORDER + 4 * i), scalar);
        slot_set(w, color[i], choose(w, is_inside, slot_get(w, color[i]), outside));
        end_scope(w, present);
    }
    end_scope(w, border);
    get_slots(w, color, results, 4);
}

void read_texels(Lanes *w, Scalar scalar, bool is_fixed, Value image, Value sampler, Value address,
                 Value is_inside, Value *out)
{
    address = spread(w, address);
    Value args[] = {image, sampler, address, spread(w, is_inside)};
    call_helper(w, read_any_format, 2 * scalar + is_fixed, is_fixed, args, 4, out, 4);
}

/* The nearest integer to a normalized number, or an integer itself, within what the channel holds. */
static Value narrowed_to_channel(Lanes *w, Value value, Value largest, Value sign)
{
    if (value->scalar != SCALAR_F32)
        return formula(w, value->scalar == SCALAR_U32 ? "i32(min(a, b))" : "clamp(a, ~b, b)", value, largest);
    value = confined(w, value, formula(w, "f32(-a)", sign), of_float(w, 1));
    return nearest_integer(w, formula(w, "a * b", value, largest));
}

static void write_channel(Lanes *w, uint32_t key, const Value *args, Value *results)
{
    (void)key, (void)results;
    Value image = args[0], address = args[1], mask = args[2], value = args[3];
    Value kind = descriptor_byte(w, image, FIELD_KIND);
    Slot bits = new_slot(w, retyped(w, value, SCALAR_I32));
    Label done = begin_block(w);
    jump_if(w, done, test_field(w, image, FIELD_CHANNEL_BYTES, OP_EQ, 4));
    Value largest = largest_in_channel(w, image, kind);
    slot_set(w, bits, narrowed_to_channel(w, value, largest, kind_sign(w, kind)));
    if (value->scalar == SCALAR_F32) {
        jump_if(w, done, op2_with(w, OP_NE, kind, CHANNEL_FLOAT));
        slot_set(w, bits, retyped(w, float_to_half(w, converted(w, value, SCALAR_F16)), SCALAR_I32));
    }
    end_scope(w, done);
    for (uint32_t bytes = 1; bytes <= 4; bytes *= 2) {
        Label sized = begin_when(w, test_field(w, image, FIELD_CHANNEL_BYTES, OP_EQ, bytes));
        store_scalar(w, address, 0, retyped(w, slot_get(w, bits), (Scalar)(SCALAR_U8 + (bytes & 6))), mask);
        end_scope(w, sized);
    }
}

static void write_any_format(Lanes *w, uint32_t key, const Value *args, Value *results)
{
    (void)key, (void)results;
    Value image = args[0], address = args[1], mask = args[2];
    const Value *color = args + 3;
    Label done = begin_block(w);
    if (color[0]->scalar == SCALAR_F32) {
        Label bytes = begin_when(w, has_four_channels(w, image, 1));
        Value word = of_int(w, 0);
        for (uint32_t i = 0; i < 4; i++) {
            Value byte = narrowed_to_channel(w, color[i], of_int(w, 255), of_int(w, 0));
            word = op2(w, OP_OR, word, op2_with(w, OP_SHL, byte, 8 * i));
        }
        store_scalar(w, address, 0, word, mask);
        end_with_jump(w, bytes, done);
    }
    for (uint32_t i = 0; i < 4; i++) {
        Label present = begin_channel(w, image, i);
        Value place[] = {image, channel_address(w, image, address, i), mask, color[i]};
        call_helper(w, write_channel, 0, false, place, 4, NULL, 0);
        end_scope(w, present);
    }
    end_scope(w, done);
}

void write_texels(Lanes *w, Value image, Value address, Value mask, const Value *color)
{
    Value args[] = {image, address, mask, color[0], color[1], color[2], color[3]};
    for (uint32_t i = 1; i < COUNT_OF(args); i++)
        args[i] = spread(w, args[i]);
    call_helper(w, write_any_format, 0, false, args, 7, NULL, 0);
}
