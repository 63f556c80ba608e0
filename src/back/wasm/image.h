/* What the files for textures and images share. docs/wasm-textures.md describes a descriptor, and the rules
 * are those of Vulkan 1.3, chapter 16, "Image Operations". */
#ifndef SHALE_BACK_WASM_IMAGE_H
#define SHALE_BACK_WASM_IMAGE_H

#include "back/wasm/formula.h"

/* Offsets in a descriptor. */
typedef enum DescriptorField {
    FIELD_TEXELS = 0,
    FIELD_EXTENT = 4,
    FIELD_KIND = 16,
    FIELD_CHANNEL_BYTES,
    FIELD_CHANNELS,
    FIELD_LEVELS,
    FIELD_SAMPLES,
    FIELD_MAG_FILTER = 24,
    FIELD_MIN_FILTER,
    FIELD_MIP_FILTER,
    FIELD_COMPARISON,
    FIELD_WRAPS,
    FIELD_BIAS = 32,
    FIELD_MIN_LOD = 36,
    FIELD_MAX_LOD = 40,
    FIELD_BORDER = 48,
} DescriptorField;

enum { CHANNEL_UNORM, CHANNEL_SNORM, CHANNEL_UINT, CHANNEL_SINT, CHANNEL_FLOAT, CHANNEL_SRGB };
enum { WRAP_REPEAT, WRAP_MIRROR, WRAP_CLAMP, WRAP_BORDER, WRAP_MIRROR_CLAMP };

/* The operands of a lookup. */
typedef enum LookupPart {
    /* Uniform i32. */
    PART_IMAGE,
    PART_SAMPLER,
    PART_LEVEL,
    PART_FILTER,
    PART_COMPONENT, /* Makes it a gather. */
    /* Varying f32. */
    PART_AT, /* Once a cube's face is chosen, its number stands third, as an i32. */
    PART_LAYER = PART_AT + 3,
    PART_OFFSET,
    PART_DREF = PART_OFFSET + 3,
    PART_LOD, /* With derivatives, the bias. */
    PART_MIN_LOD,
    PART_DDX,
    PART_DDY = PART_DDX + 3,
    PART_COUNT = PART_DDY + 3
} LookupPart;

typedef struct Lookup {
    Dim dim;
    Scalar scalar;           /* Of 32 bits. */
    bool is_implicit;        /* The derivatives are those of the coordinates across the quad. */
    Value parts[PART_COUNT]; /* NULL where absent. */
} Lookup;

/* Adding this to a small f32 rounds it, and leaves the integer in the low bits. */
enum { ROUNDING_BIAS = 3 << 22, ROUNDING_BIAS_BITS = 0x4b400000 };

/* One mipmap level. All are i32. */
typedef struct MipLevel {
    Value address, size[3], texel_bytes;
} MipLevel;

/* texel.c */

/* A byte, as an i32, or a word. */
Value descriptor_byte(Lanes *w, Value descriptor, uint32_t offset);
/* A bool: whether a byte compares so with the number. */
Value test_field(Lanes *w, Value descriptor, uint32_t offset, Op op, uint32_t number);
Value descriptor_word(Lanes *w, Scalar scalar, Value descriptor, uint32_t offset);
/* A bool: whether it has four channels of that size and, for bytes, whether they are CHANNEL_UNORM. */
Value has_four_channels(Lanes *w, Value image, uint32_t bytes);
/* `level` must be one that the image has, or NULL for the first. */
MipLevel mip_level(Lanes *w, Value image, Dim dim, Value level);
Value address_in_level(Lanes *w, const MipLevel *level, const Value at[3]);
/* Four components. `address` must be a texel's in every lane; but unless `is_inside`, the colour is the
 * border of `sampler`. */
void read_texels(Lanes *w, Scalar scalar, bool is_fixed, Value image, Value sampler, Value address,
                 Value is_inside, Value *out);
void write_texels(Lanes *w, Value image, Value address, Value mask, const Value *color);

/* filter.c */

/* Calls a helper that gives four components. It gets the lookup back from `received_lookup`. */
void call_lookup(Lanes *w, Helper *helper, const Lookup *lookup, Value *out);
Lookup received_lookup(uint32_t key, const Value *args);
/* A clamp that gives `low` for NaN. */
Value confined(Lanes *w, Value value, Value low, Value high);
/* The i32 nearest to a varying f32 below 2 to the 22nd. Any other gives an i32 that is no smaller in size. */
Value nearest_integer(Lanes *w, Value value);
/* Four slots, for a colour that leaves a scope. */
void new_color(Lanes *w, Scalar scalar, Slot color[4]);
/* Filters or gathers within PART_LEVEL. */
Helper filter_level;

/* bilinear.c */

/* Whether this kind of lookup can ever take the short way. */
bool may_be_bilinear(const Lookup *lookup);
/* If it `is_allowed` and the short way serves, sets `color` and jumps to `done`. `filter` is a sampler's. */
void try_bilinear(Lanes *w, const Lookup *lookup, const MipLevel *level, Value filter, Value is_allowed,
                  const Slot color[4], Label done);

/* cube.c */

/* Replaces the direction, and its derivatives if there are any, by coordinates on a face. */
void project_on_cube(Lanes *w, Lookup *lookup);
/* Takes a texel's x, y and face, and a face's size. Moves one just beyond an edge to the next face. */
Helper cross_cube_edge;

/* sample.c */

void sample_texture(Lanes *w, const Lookup *lookup, Value *out);
Helper gather_texels, query_level_of_detail;

#endif
