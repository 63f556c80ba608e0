/* The short way to a sample: 2D texels of four bytes, where no lane's four texels straddle an edge. A lane
 * then takes two loads, and the weighing is done in 16-bit integers, two texels at a time. */
#include "back/wasm/image.h"

enum {
    WEIGHT_BITS = 13,
    WHOLE_WEIGHT = 1 << WEIGHT_BITS,
    /* The last bit of an f32 from here to twice this is a step of the weight. */
    WEIGHT_BIAS = 1 << (23 - WEIGHT_BITS),
    WEIGHT_BIAS_BITS = (127 + 23 - WEIGHT_BITS) << 23,
};

bool may_be_bilinear(const Lookup *lookup)
{
    const Value *parts = lookup->parts;
    return lookup->dim == DIM_2D && lookup->scalar == SCALAR_F32 && !parts[PART_LAYER] && !parts[PART_DREF];
}

/* The coordinates in texels. One that repeats is taken into the first period, and the nearest filter is the
 * linear one at a texel's centre. */
static void scale_to_texels(Lanes *w, const Value *parts, const MipLevel *level, Value filter, Value at[2])
{
    Value size[2], repeats[2], is_nearest = op2_with(w, OP_EQ, filter, 0);
    Slot scaled[2];
    for (uint32_t axis = 0; axis < 2; axis++) {
        size[axis] = converted(w, level->size[axis], SCALAR_F32);
        repeats[axis] = test_field(w, parts[PART_SAMPLER], FIELD_WRAPS + axis, OP_EQ, WRAP_REPEAT);
        scaled[axis] = new_slot(w, mul(w, parts[PART_AT + axis], size[axis]));
    }
    Label rarer = begin_when(w, formula(w, "a | b | c", repeats[0], repeats[1], is_nearest));
    for (uint32_t axis = 0; axis < 2; axis++) {
        Value period = formula(w, "b ? a : 0", size[axis], repeats[axis]);
        slot_set(w, scaled[axis],
                 formula(w, "t = a * b; (d ? floor(t) + 0.5 : t) - floor(a) * c", parts[PART_AT + axis],
                         size[axis], period, spread(w, is_nearest)));
    }
    end_scope(w, rarer);
    for (uint32_t axis = 0; axis < 2; axis++) {
        at[axis] = slot_get(w, scaled[axis]);
        if (parts[PART_OFFSET + axis])
            at[axis] = add(w, at[axis], parts[PART_OFFSET + axis]);
    }
}

/* Gives the first of the two texels on an axis, and the second's weight. At a texel's centre it may be either
 * pair, for the one that they share has all the weight. */
static Value locate_pair(Lanes *w, Value at, Value bias, Value *weight)
{
    Value biased = add(w, at, bias), rest = sub(w, at, sub(w, biased, bias));
    Value steps = retyped(w, add(w, rest, of_float(w, WEIGHT_BIAS + 0.5f)), SCALAR_I32);
    *weight = op2_with(w, OP_SUB, steps, WEIGHT_BIAS_BITS);
    return op2_with(w, OP_SUB, retyped(w, biased, SCALAR_I32), ROUNDING_BIAS_BITS + 1);
}

/* The weights of the upper and the lower row, as a lane's 16-bit halves. */
static Value split_weight(Lanes *w, Value whole, Value lower)
{
    return formula(w, "a - b | b << 16", whole, lower);
}

static Value dot_halves(Lanes *w, Value a, Value b)
{
    return raw(w, WASM_I32X4_DOT_I16X8_S, SCALAR_I32, a, b, NULL);
}

void try_bilinear(Lanes *w, const Lookup *lookup, const MipLevel *level, Value filter, Value is_allowed,
                  const Slot color[4], Label done)
{
    Label attempt = begin_when(w, both(w, is_allowed, has_four_channels(w, lookup->parts[PART_IMAGE], 1)));
    Value at[2], texel[2], weight[2], signs = of_int(w, 0);
    scale_to_texels(w, lookup->parts, level, filter, at);
    Value bias = of_float(w, ROUNDING_BIAS);
    for (uint32_t axis = 0; axis < 2; axis++) {
        texel[axis] = locate_pair(w, at[axis], bias, &weight[axis]);
        Value room = sub(w, op2_with(w, OP_SUB, level->size[axis], 2), texel[axis]);
        signs = op2(w, OP_OR, signs, op2(w, OP_OR, texel[axis], room));
    }
    jump_if(w, attempt, op2_with(w, OP_NE, raw(w, WASM_I32X4_BITMASK, SCALAR_I32, signs, NULL, NULL), 0));

    /* Two channels of a texel and of the one below it make a word. By column, then red and green first. */
    static const uint8_t interleave[16] = {0, 1, 16, 17, 2, 3, 18, 19, 4, 5, 20, 21, 6, 7, 22, 23};
    Value index = add(w, mul(w, texel[1], level->size[0]), texel[0]), words[4];
    Value address = add(w, op2_with(w, OP_SHL, index, 2), level->address);
    /* What is known at the start is loaded anew at each use, unless it goes through a slot. */
    Value pitch = slot_get(w, new_slot(w, op2_with(w, OP_SHL, level->size[0], 2)));
    for (uint32_t i = 0; i < LANE_COUNT; i++) {
        Value upper = lane_of(w, address, i), lower = add(w, upper, pitch);
        upper = raw_load(w, WASM_V128_LOAD64_ZERO, SCALAR_I32, upper, 0, false);
        lower = raw_load(w, WASM_V128_LOAD64_ZERO, SCALAR_I32, lower, 0, false);
        words[i] = shuffle_bytes(w, upper, lower, interleave);
    }
    transpose_lanes(w, words);

    /* The four weights add up to the whole exactly, and none is negative. */
    Value right =
        split_weight(w, weight[0], op2_with(w, OP_SHR, dot_halves(w, weight[0], weight[1]), WEIGHT_BITS));
    Value left = sub(w, split_weight(w, of_int(w, WHOLE_WEIGHT), weight[1]), right);
    /* Three times a byte, times the f32 nearest to 1 / 765, is exactly what dividing it by 255 gives. */
    Value three = of_int(w, 0x00030003);
    left = raw(w, WASM_I16X8_MUL, SCALAR_I32, left, three, NULL);
    right = raw(w, WASM_I16X8_MUL, SCALAR_I32, right, three, NULL);
    Value low_bytes = of_int(w, 0x00ff00ff);
    Value scale = of_float(w, 1.0f / (765 * WHOLE_WEIGHT));
    for (uint32_t channel = 0; channel < 4; channel++) {
        Value sum = of_int(w, 0);
        for (uint32_t column = 0; column < 2; column++) {
            Value word = words[2 * column + channel / 2];
            Value pair = channel & 1 ? raw(w, WASM_I16X8_SHR_U, SCALAR_I32, word, of_int(w, 8), NULL)
                                     : op2(w, OP_AND, word, low_bytes);
            sum = add(w, sum, dot_halves(w, pair, column ? right : left));
        }
        slot_set(w, color[channel], mul(w, converted(w, sum, SCALAR_F32), scale));
    }
    end_with_jump(w, attempt, done);
}
