/* The level of detail, and the choice and blending of mipmap levels (Vulkan 1.3, 16.5.7 and 16.8.3). */
#include "back/wasm/image.h"

/* A helper's lookup, with the derivatives across the quad, and on a cube projected on its face. */
static Lookup flattened_lookup(Lanes *w, uint32_t key, const Value *args)
{
    Lookup lookup = received_lookup(key, args);
    Value *parts = lookup.parts;
    for (uint32_t axis = 0; lookup.is_implicit && axis < dim_coordinates(lookup.dim); axis++) {
        Value at = parts[PART_AT + axis], first = shuffle_lanes(w, at, at, 0x0000);
        parts[PART_DDX + axis] = sub(w, shuffle_lanes(w, at, at, 0x1111), first);
        parts[PART_DDY + axis] = sub(w, shuffle_lanes(w, at, at, 0x2222), first);
    }
    if (lookup.dim == DIM_CUBE)
        project_on_cube(w, &lookup);
    return lookup;
}

/* With its biases, and not yet clamped. */
static Value level_of_detail(Lanes *w, const Lookup *lookup)
{
    const Value *parts = lookup->parts;
    Value lod = descriptor_word(w, SCALAR_F32, parts[PART_SAMPLER], FIELD_BIAS);
    lod = spread(w, parts[PART_LOD] ? add(w, lod, parts[PART_LOD]) : lod);
    if (!parts[PART_DDX])
        return lod;
    MipLevel base = mip_level(w, parts[PART_IMAGE], lookup->dim, NULL);
    Value squares[2] = {NULL};
    for (uint32_t i = 0; i < 6; i++) {
        Value slope = parts[PART_DDX + i];
        Value size = lookup->dim == DIM_RECT ? of_int(w, 1) : base.size[i % 3];
        if (slope)
            squares[i / 3] =
                formula(w, i % 3 ? "t = a * b; t * t + c" : "t = a * b; t * t", slope, size, squares[i / 3]);
    }
    return formula(w, "a + 0.5 * log2(at_least(at_least(b, c), 1e-30))", lod, squares[0], squares[1]);
}

static Value clamped_lod(Lanes *w, const Value *parts, Value lod)
{
    Value least = descriptor_word(w, SCALAR_F32, parts[PART_SAMPLER], FIELD_MIN_LOD);
    if (parts[PART_MIN_LOD])
        least = op2(w, OP_MAX, least, parts[PART_MIN_LOD]);
    return confined(w, lod, least, descriptor_word(w, SCALAR_F32, parts[PART_SAMPLER], FIELD_MAX_LOD));
}

/* The level to read, with a fraction if two are to be blended. */
static Value chosen_level(Lanes *w, const Lookup *lookup, Value lod)
{
    const Value *parts = lookup->parts;
    Value last = formula(w, "f32(max(a - 1, 0))", descriptor_byte(w, parts[PART_IMAGE], FIELD_LEVELS));
    Value level = confined(w, lod, of_float(w, 0), last), nearest = formula(w, "ceil(a + 0.5) - 1", level);
    Value blends = test_field(w, parts[PART_SAMPLER], FIELD_MIP_FILTER, OP_NE, 0);
    return lookup->scalar == SCALAR_F32 ? choose(w, blends, level, nearest) : nearest;
}

/* `filter` is the sampler's, or NULL for a gather. */
static void filter_at(Lanes *w, const Lookup *given, Value level, Value filter, Value *out)
{
    Lookup lookup = *given;
    for (uint32_t part = PART_LOD; part < PART_COUNT; part++)
        lookup.parts[part] = NULL;
    lookup.is_implicit = false;
    lookup.parts[PART_LEVEL] = level;
    lookup.parts[PART_FILTER] = lookup.scalar == SCALAR_F32 ? filter : NULL;
    call_lookup(w, filter_level, &lookup, out);
}

static Value least_lane(Lanes *w, Value value)
{
    value = op2(w, OP_MIN, value, shuffle_lanes(w, value, value, 0x1032));
    return lane_of(w, op2(w, OP_MIN, value, shuffle_lanes(w, value, value, 0x2301)), 0);
}

/* Each turn serves the lanes that want the same level; being magnified counts as level -1. Mostly there is
 * one. */
static void sample_levels(Lanes *w, const Lookup *lookup, const Slot color[4])
{
    enum { SERVED = 256 };
    Value sampler = lookup->parts[PART_SAMPLER], texel[4];
    Value lod = clamped_lod(w, lookup->parts, level_of_detail(w, lookup)),
          level = chosen_level(w, lookup, lod);
    Value whole = op1(w, OP_FLOOR, level), fraction = sub(w, level, whole);
    Value is_minified = op2_with(w, OP_GT, lod, 0);
    Slot waiting = new_slot(w, choose(w, is_minified, nearest_integer(w, whole), of_int(w, -1)));

    Label again = begin_loop(w);
    Value wanted = slot_get(w, waiting), turn = least_lane(w, wanted),
          is_served = op2(w, OP_EQ, wanted, turn);
    Value is_magnified = op2_with(w, OP_LT, turn, 0), filter = descriptor_byte(w, sampler, FIELD_MAG_FILTER);
    filter = choose(w, is_magnified, filter, descriptor_byte(w, sampler, FIELD_MIN_FILTER));
    filter_at(w, lookup, op2_with(w, OP_MAX, turn, 0), filter, texel);
    for (uint32_t i = 0; i < 4; i++)
        slot_set(w, color[i], choose(w, is_served, texel[i], slot_get(w, color[i])));
    if (lookup->scalar == SCALAR_F32) {
        Value blends = both(w, is_served, op2_with(w, OP_GT, fraction, 0));
        Label between = begin_when(w, any_lane(w, blends));
        filter_at(w, lookup, op2_with(w, OP_ADD, turn, 1), filter, texel);
        for (uint32_t i = 0; i < 4; i++)
            slot_set(
                w, color[i],
                formula(w, "d ? a + (b - a) * c : a", slot_get(w, color[i]), texel[i], fraction, blends));
        end_scope(w, between);
    }
    wanted = choose(w, is_served, of_int(w, SERVED), wanted);
    slot_set(w, waiting, wanted);
    jump_if(w, again, any_lane(w, op2_with(w, OP_NE, wanted, SERVED)));
    end_scope(w, again);
}

/* Whether the level of detail makes no difference. */
static Value has_one_way(Lanes *w, const Value *parts)
{
    Value levels = descriptor_byte(w, parts[PART_IMAGE], FIELD_LEVELS);
    Value magnifying = descriptor_byte(w, parts[PART_SAMPLER], FIELD_MAG_FILTER);
    return formula(w, "a <= 1 & b == c", levels, magnifying,
                   descriptor_byte(w, parts[PART_SAMPLER], FIELD_MIN_FILTER));
}

static void sample_any_way(Lanes *w, uint32_t key, const Value *args, Value *results)
{
    Lookup lookup = flattened_lookup(w, key, args);
    Slot color[4];
    new_color(w, lookup.scalar, color);
    Label done = begin_block(w), plain = begin_when(w, has_one_way(w, lookup.parts));
    filter_at(w, &lookup, of_int(w, 0), descriptor_byte(w, lookup.parts[PART_SAMPLER], FIELD_MAG_FILTER),
              results);
    set_slots(w, color, results, 4);
    end_with_jump(w, plain, done);
    sample_levels(w, &lookup, color);
    end_scope(w, done);
    get_slots(w, color, results, 4);
}

static void sample_bilinear_first(Lanes *w, const Lookup *lookup, Value *out)
{
    const Value *parts = lookup->parts;
    Value filter = descriptor_byte(w, parts[PART_SAMPLER], FIELD_MAG_FILTER);
    MipLevel base = mip_level(w, parts[PART_IMAGE], DIM_2D, NULL);
    Slot color[4];
    new_color(w, SCALAR_F32, color);
    Label done = begin_block(w);
    try_bilinear(w, lookup, &base, filter, has_one_way(w, parts), color, done);
    call_lookup(w, sample_any_way, lookup, out);
    set_slots(w, color, out, 4);
    end_scope(w, done);
    get_slots(w, color, out, 4);
}

static void sample_plane(Lanes *w, uint32_t key, const Value *args, Value *results)
{
    Lookup lookup = received_lookup(key, args);
    sample_bilinear_first(w, &lookup, results);
}

/* Outside loops, the engine spends more on compiling each copy of the short way than the calls cost. */
void sample_texture(Lanes *w, const Lookup *lookup, Value *out)
{
    if (!may_be_bilinear(lookup))
        call_lookup(w, sample_any_way, lookup, out);
    else if (is_code_large(w) || !is_in_loop(w))
        call_lookup(w, sample_plane, lookup, out);
    else
        sample_bilinear_first(w, lookup, out);
}

void gather_texels(Lanes *w, uint32_t key, const Value *args, Value *results)
{
    Lookup lookup = flattened_lookup(w, key, args);
    filter_at(w, &lookup, NULL, NULL, results);
}

void query_level_of_detail(Lanes *w, uint32_t key, const Value *args, Value *results)
{
    Lookup lookup = flattened_lookup(w, key, args);
    results[1] = results[2] = results[3] = level_of_detail(w, &lookup);
    results[0] = chosen_level(w, &lookup, clamped_lod(w, lookup.parts, results[1]));
}
