/* Translates operations on images: sorts out their operands, and does those that take whole coordinates. */
#include "back/wasm/image.h"

/* An instruction's image operands, by ImageOperand; NULL where absent. */
typedef struct ImageOperands {
    const Inst *of[IMAGE_OPERAND_COUNT];
} ImageOperands;

void check_image_global(Lanes *w, const Inst *global)
{
    const Type *type = type_without_arrays(global->type);
    if (type->kind == TYPE_IMAGE && scalar_bits(type->scalar) == 64)
        refuse(w, global->loc, "WebAssembly output has no images with 64-bit texels");
}

/* Texels are read and written with 32 bits a channel. */
static Scalar texel_scalar(const Type *image)
{
    return scalar_in(image->scalar, SCALARS_FLOAT)    ? SCALAR_F32
           : scalar_in(image->scalar, SCALARS_SIGNED) ? SCALAR_I32
                                                      : SCALAR_U32;
}

static Value component_as(Lanes *w, const Inst *operand, uint32_t index, Scalar scalar)
{
    return operand ? converted(w, components(w, operand)[index], scalar) : NULL;
}

static Value is_below(Lanes *w, Value index, Value count)
{
    return formula(w, "u32(a) < b", index, count);
}

/* Finds a level by an operand, which may be NULL. Where `*is_inside` is false it is the first. */
static MipLevel level_by_operand(Lanes *w, const Type *type, Value image, const Inst *lod, Value *is_inside)
{
    Value level = component_as(w, lod, 0, SCALAR_I32);
    uint64_t number = 0;
    bool is_first = !level || (is_constant(level, &number) && !number);
    *is_inside = is_first ? every_lane(w) : is_below(w, level, descriptor_byte(w, image, FIELD_LEVELS));
    return mip_level(w, image, type->dim, is_first ? NULL : choose(w, *is_inside, level, of_int(w, 0)));
}

/* Where `*is_inside` is false it gives the first texel. */
static Value locate_texel(Lanes *w, const Inst *inst, Value image, const ImageOperands *operands,
                          Value *is_inside)
{
    const Type *type = inst->args[0]->type;
    const Inst *offset = operands->of[IMAGE_OPERAND_OFFSET];
    MipLevel level = level_by_operand(w, type, image, operands->of[IMAGE_OPERAND_LOD], is_inside);
    Value zero = of_int(w, 0), at[] = {zero, zero, zero};
    uint32_t axes = dim_coordinates(type->dim);
    for (uint32_t i = 0; i < inst->args[1]->type->rows; i++) {
        uint32_t axis = i < axes ? i : 2;
        at[axis] = component_as(w, inst->args[1], i, SCALAR_I32);
        if (offset && i < axes)
            at[axis] = add(w, at[axis], component_as(w, offset, i, SCALAR_I32));
        if (type->dim == DIM_SUBPASS)
            at[axis] = add(w, at[axis], pixel_coordinate(w, axis));
        *is_inside = both(w, *is_inside, is_below(w, at[axis], level.size[axis]));
    }
    if (type->image & IMAGE_MULTISAMPLED) {
        Value sample = component_as(w, operands->of[IMAGE_OPERAND_SAMPLE], 0, SCALAR_I32);
        Value samples = descriptor_byte(w, image, FIELD_SAMPLES);
        *is_inside = both(w, *is_inside, is_below(w, sample, samples));
        at[2] = add(w, mul(w, at[2], samples), sample);
    }
    return choose(w, *is_inside, address_in_level(w, &level, at), level.address);
}

Value texel_address(Lanes *w, const Inst *texel, const Value *image, Value *is_inside)
{
    ImageOperands operands = {{[IMAGE_OPERAND_SAMPLE] = texel->args[2]}};
    Value descriptor = retyped(w, image[0], SCALAR_I32);
    Value address = locate_texel(w, texel, descriptor, &operands, is_inside);
    /* The format is the host's choice, and a narrower last texel would end before its word does. */
    Value is_word = test_field(w, descriptor, FIELD_CHANNEL_BYTES, OP_EQ, 4);
    *is_inside = both(w, *is_inside, is_word);
    return retyped(w, address, SCALAR_U32);
}

static void access_texel(Lanes *w, const Inst *inst, Value image, const ImageOperands *operands, Value *color)
{
    Scalar scalar = texel_scalar(inst->args[0]->type);
    Value is_inside, address = locate_texel(w, inst, image, operands, &is_inside);
    if (inst->op != OP_IMAGE_WRITE) {
        read_texels(w, scalar, inst->op == OP_FETCH, image, of_int(w, ZERO_ADDRESS), address, is_inside,
                    color);
        return;
    }
    for (uint32_t i = 0; i < 4; i++)
        color[i] = component_as(w, operands->of[IMAGE_OPERAND_VALUE], i, scalar);
    write_texels(w, image, address, both(w, is_inside, writing_lanes(w)), color);
}

static void query_size(Lanes *w, const Inst *inst, Value image, Value *sizes)
{
    const Type *type = inst->args[0]->type;
    Value exists;
    MipLevel level = level_by_operand(w, type, image, inst->arg_count > 1 ? inst->args[1] : NULL, &exists);
    if (type->dim == DIM_CUBE)
        level.size[2] = op2_with(w, OP_DIV, level.size[2], 6);
    if (type->dim == DIM_1D)
        level.size[1] = level.size[2];
    for (uint32_t i = 0; i < 3; i++)
        sizes[i] = choose(w, exists, level.size[i], of_int(w, 0));
}

static void take_parts(Lanes *w, Value *parts, const Inst *operand, uint32_t first, uint32_t count)
{
    for (uint32_t i = 0; operand && i < count; i++)
        parts[i] = spread(w, component_as(w, operand, first + i, SCALAR_F32));
}

static void filter_texture(Lanes *w, const Inst *inst, const ImageOperands *operands, Value *color)
{
    static const uint8_t parts_by_operand[IMAGE_OPERAND_COUNT] = {
        [IMAGE_OPERAND_DREF] = PART_DREF,      [IMAGE_OPERAND_BIAS] = PART_LOD,
        [IMAGE_OPERAND_LOD] = PART_LOD,        [IMAGE_OPERAND_DDX] = PART_DDX,
        [IMAGE_OPERAND_DDY] = PART_DDY,        [IMAGE_OPERAND_OFFSET] = PART_OFFSET,
        [IMAGE_OPERAND_MIN_LOD] = PART_MIN_LOD};
    const Type *type = inst->args[0]->type;
    bool is_query = inst->op == OP_QUERY_LOD;
    Lookup lookup = {type->dim, texel_scalar(type)};
    lookup.is_implicit =
        (inst->op == OP_SAMPLE || is_query) && execution_has_derivatives(&lanes_module(w)->execution);
    Value *parts = lookup.parts;
    for (uint32_t i = 0; i < 2; i++)
        parts[PART_IMAGE + i] = retyped(w, components(w, inst->args[0])[i], SCALAR_I32);
    uint32_t axes = dim_coordinates(type->dim);
    take_parts(w, parts + PART_AT, inst->args[1], 0, axes);
    take_parts(w, parts + PART_LAYER, inst->args[1], axes, type->image & IMAGE_ARRAYED && !is_query);
    for (uint32_t i = 0; i < IMAGE_OPERAND_COUNT; i++)
        if (operands->of[i] && parts_by_operand[i])
            take_parts(w, parts + parts_by_operand[i], operands->of[i], 0, operands->of[i]->type->rows);
    if (inst->immediate & IMAGE_PROJECTED) {
        Value divisor = component_as(w, inst->args[1], inst->args[1]->type->rows - 1u, SCALAR_F32);
        for (uint32_t i = 0; i < axes + !!parts[PART_DREF]; i++) {
            Value *part = &parts[i < axes ? PART_AT + i : PART_DREF];
            *part = op2(w, OP_DIV, *part, divisor);
        }
    }

    if (is_query) {
        call_lookup(w, query_level_of_detail, &lookup, color);
    } else if (inst->op != OP_GATHER) {
        sample_texture(w, &lookup, color);
        /* shadow2D and its kin give a luminance. */
        if (parts[PART_DREF])
            color[3] = of_float(w, 1);
    } else {
        if (parts[PART_LOD])
            refuse(w, inst->loc, "WebAssembly output can only gather from a texture's first level");
        const Inst *component = operands->of[IMAGE_OPERAND_COMPONENT],
                   *offsets = operands->of[IMAGE_OPERAND_OFFSETS];
        parts[PART_COMPONENT] = component ? component_as(w, component, 0, SCALAR_I32) : of_int(w, 0);
        if (!offsets)
            call_lookup(w, gather_texels, &lookup, color);
        for (uint32_t i = 0; offsets && i < 4; i++) {
            Value square[4];
            take_parts(w, parts + PART_OFFSET, offsets, 2 * i, 2);
            call_lookup(w, gather_texels, &lookup, square);
            color[i] = square[3];
        }
    }
}

void translate_image(Lanes *w, const Inst *inst, Value *out)
{
    if (inst->op == OP_IS_RESIDENT) {
        *out = every_lane(w);
        return;
    }
    ImageOperands operands = {0};
    for (uint32_t i = 0, position = 2; i < IMAGE_OPERAND_COUNT; i++)
        if (inst->immediate >> i & 1)
            operands.of[i] = inst->args[position++];

    Value image = retyped(w, components(w, inst->args[0])[0], SCALAR_I32), result[4];
    switch (inst->op) {
    case OP_IMAGE_SIZE: query_size(w, inst, image, result); break;
    case OP_IMAGE_LEVELS: result[0] = descriptor_byte(w, image, FIELD_LEVELS); break;
    case OP_IMAGE_SAMPLES: result[0] = descriptor_byte(w, image, FIELD_SAMPLES); break;
    case OP_FETCH:
    case OP_IMAGE_READ: access_texel(w, inst, image, &operands, result); break;
    case OP_IMAGE_WRITE: access_texel(w, inst, image, &operands, result); return;
    default: filter_texture(w, inst, &operands, result);
    }
    const Type *type = inst->type;
    if (inst->immediate & IMAGE_SPARSE) {
        *out++ = of_int(w, 0);
        type = type_part(type, 1);
    }
    for (uint32_t i = 0; i < type->rows; i++)
        out[i] = converted(w, result[i], type->scalar);
}
