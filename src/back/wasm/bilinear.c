/* The short way to a sample: a linear filter on 2D texels of four bytes, where no lane's four texels straddle
 * an edge. A lane then takes two loads, and the weighing is done in 16-bit integers, two texels at a time. */
#include "back/wasm/image.h"

enum {
    WEIGHT_BITS = 14,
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

/* Gives the first of the two texels on an axis, and the second's weight. Halfway between two pairs it may be
 * either, for the one that they share has all the weight. */
static Value locate_pair(Lanes *w, const Value *parts, uint32_t axis, Value size, Value *weight)
{
    Value at = parts[PART_AT + axis];
    Value repeats =
        op2_with(w, OP_EQ, descriptor_byte(w, parts[PART_SAMPLER], FIELD_WRAPS + axis), WRAP_REPEAT);
    at = sub(w, at, raw(w, WASM_V128_AND, SCALAR_F32, op1(w, OP_FLOOR, at), spread(w, repeats), NULL));
    at = mul(w, at, converted(w, size, SCALAR_F32));
    if (parts[PART_OFFSET + axis])
        at = add(w, at, parts[PART_OFFSET + axis]);
    Value biased = op2_with(w, OP_ADD, at, ROUNDING_BIAS);
    Value rest = sub(w, at, op2_with(w, OP_SUB, biased, ROUNDING_BIAS));
    Value steps = retyped(w, op2_with(w, OP_ADD, rest, WEIGHT_BIAS + 0.5), SCALAR_I32);
    *weight = op2_with(w, OP_SUB, steps, WEIGHT_BIAS_BITS);
    return op2_with(w, OP_SUB, retyped(w, biased, SCALAR_I32), ROUNDING_BIAS_BITS + 1);
}

/* The 16-bit halves of a lane are the weights of the upper and the lower row, when this is that of the lower.
 */
static Value split_weight(Lanes *w, Value whole, Value lower)
{
    return op2(w, OP_OR, sub(w, whole, lower), op2_with(w, OP_SHL, lower, 16));
}

static Value dot_halves(Lanes *w, Value a, Value b)
{
    return raw(w, WASM_I32X4_DOT_I16X8_S, SCALAR_I32, a, b, NULL);
}

void try_bilinear(Lanes *w, const Lookup *lookup, const MipLevel *level, Value is_linear, const Slot color[4],
                  Label done)
{
    Label attempt =
        begin_when(w, op2(w, OP_AND, is_linear, has_four_channels(w, lookup->parts[PART_IMAGE], 1)));
    Value texel[2], weight[2], signs = of_int(w, 0);
    for (uint32_t axis = 0; axis < 2; axis++) {
        texel[axis] = locate_pair(w, lookup->parts, axis, level->size[axis], &weight[axis]);
        Value room = sub(w, op2_with(w, OP_SUB, level->size[axis], 2), texel[axis]);
        signs = op2(w, OP_OR, signs, op2(w, OP_OR, texel[axis], room));
    }
    jump_if(w, attempt, op2_with(w, OP_NE, raw(w, WASM_I32X4_BITMASK, SCALAR_I32, signs, NULL, NULL), 0));

    /* Two channels of a texel and of the one below it make a word. By column, then red and green first. */
    static const uint8_t interleave[16] = {0, 1, 16, 17, 2, 3, 18, 19, 4, 5, 20, 21, 6, 7, 22, 23};
    Value index = add(w, mul(w, texel[1], level->size[0]), texel[0]), words[4];
    Value address = add(w, op2_with(w, OP_SHL, index, 2), level->address);
    for (uint32_t i = 0; i < LANE_COUNT; i++) {
        Value upper = lane_of(w, address, i), lower = add(w, upper, op2_with(w, OP_SHL, level->size[0], 2));
        upper = raw_load(w, WASM_V128_LOAD64_ZERO, SCALAR_I32, upper, 0, false);
        lower = raw_load(w, WASM_V128_LOAD64_ZERO, SCALAR_I32, lower, 0, false);
        words[i] = shuffle_bytes(w, upper, lower, interleave);
    }
    transpose_lanes(w, words);

    /* The four weights add up to the whole exactly, and none is negative. */
    Value right =
        split_weight(w, weight[0], op2_with(w, OP_SHR, dot_halves(w, weight[0], weight[1]), WEIGHT_BITS));
    Value left = sub(w, split_weight(w, of_int(w, WHOLE_WEIGHT), weight[1]), right);
    for (uint32_t channel = 0; channel < 4; channel++) {
        Value sum = of_int(w, 0);
        for (uint32_t column = 0; column < 2; column++) {
            Value word = words[2 * column + channel / 2];
            Value pair = channel & 1 ? raw(w, WASM_I16X8_SHR_U, SCALAR_I32, word, of_int(w, 8), NULL)
                                     : op2_with(w, OP_AND, word, 0x00ff00ff);
            sum = add(w, sum, dot_halves(w, pair, column ? right : left));
        }
        slot_set(w, color[channel], op2_with(w, OP_DIV, converted(w, sum, SCALAR_F32), 255 * WHOLE_WEIGHT));
    }
    jump(w, done);
    end_scope(w, attempt);
}
