/* The functions on textures and images: their arguments, and their names before and since GLSL 1.30. */
#include "back/glsl/writer.h"

#define WITH(operand) (1u << IMAGE_OPERAND_##operand)

/* GLSL 4.60, 8.9.2: the reference is the coordinate's third component or a later one, before the divisor. */
static Inst *coordinate_with_reference(Raiser *r, Inst *coordinate, Inst *reference, bool is_projected)
{
    Lane lanes[4];
    uint32_t size = coordinate->type->rows - is_projected, count = 0;
    for (; count < size; count++)
        lanes[count] = source_lane(r, coordinate, count);
    if (count == 1)
        lanes[count++] = (Lane){lanes[0].source, lanes[0].source->type->rows > 1};
    lanes[count++] = source_lane(r, reference, 0);
    if (is_projected)
        lanes[count++] = source_lane(r, coordinate, size);
    return gather_lanes(r, lanes, count);
}

static bool is_zero(const Inst *value)
{
    return value && ir_known(value) && constant_is_all(value->constant, 0);
}

static void order_arguments(Raiser *r, Inst *inst)
{
    static const uint8_t order[] = {IMAGE_OPERAND_DREF,    IMAGE_OPERAND_LOD,      IMAGE_OPERAND_SAMPLE,
                                    IMAGE_OPERAND_DDX,     IMAGE_OPERAND_DDY,      IMAGE_OPERAND_OFFSET,
                                    IMAGE_OPERAND_OFFSETS, IMAGE_OPERAND_MIN_LOD,  IMAGE_OPERAND_VALUE,
                                    IMAGE_OPERAND_BIAS,    IMAGE_OPERAND_COMPONENT};
    Inst *roles[IMAGE_OPERAND_COUNT] = {0};
    for (uint32_t role = 0, next = 2; role < IMAGE_OPERAND_COUNT; role++)
        roles[role] = inst->immediate >> role & 1 ? inst->args[next++] : NULL;
    /* Without derivatives the plain function samples the base level, and every sampler has that. */
    if (inst->op == OP_SAMPLE_LOD && is_zero(roles[IMAGE_OPERAND_LOD]) &&
        !execution_has_derivatives(&r->module->execution))
        inst->immediate &= ~WITH(LOD);
    if (is_zero(roles[IMAGE_OPERAND_COMPONENT]))
        inst->immediate &= ~WITH(COMPONENT);
    uint32_t listed = inst->immediate;
    bool is_projected = listed & IMAGE_PROJECTED;
    if (listed & WITH(DREF) && inst->op != OP_GATHER && inst->args[1]->type->rows < 4) {
        /* It has the precision of its parts, and not the sampler's. */
        Inst model = {.flags = inst->args[1]->flags & roles[IMAGE_OPERAND_DREF]->flags, .loc = inst->loc};
        r->current = &model;
        inst->args[1] = coordinate_with_reference(r, inst->args[1], roles[IMAGE_OPERAND_DREF], is_projected);
        r->current = inst;
        listed &= ~WITH(DREF);
    }
    inst->arg_count = 2;
    for (size_t i = 0; i < COUNT_OF(order); i++)
        if (listed >> order[i] & 1)
            inst->args[inst->arg_count++] = roles[order[i]];
}

bool uses_old_texture_name(const Writer *w, const Inst *inst)
{
    const Type *image = inst->args[0]->type;
    if (!version_has(w, CAN_TEXTURES_130))
        return true;
    if (w->is_es || inst->op > OP_SAMPLE_LOD || image->scalar != SCALAR_F32 ||
        inst->immediate & ~(WITH(DREF) | WITH(BIAS) | WITH(LOD) | IMAGE_PROJECTED))
        return false;
    if (image->dim == DIM_RECT && !version_has(w, CAN_RECTANGLES))
        return true;
    /* The host decides how shadow2D spreads its result, so it stays where it can. */
    return inst->immediate & WITH(DREF) && inst->type->rows == 4 && !(image->image & IMAGE_ARRAYED) &&
           image->dim != DIM_CUBE && keeps_deprecated(w);
}

Inst *raise_image(Raiser *r, Inst *inst)
{
    if (inst->args[0]->op == OP_LOAD) {
        Note *image = note_of(ir_root(inst->args[0]->args[0]));
        image->is_read |= inst->op == OP_IMAGE_READ && image->inst->op == OP_GLOBAL;
        image->is_written |= inst->op == OP_IMAGE_WRITE;
    }
    order_arguments(r, inst);
    if (!(inst->immediate & WITH(DREF)) || inst->op == OP_GATHER || inst->immediate & IMAGE_SPARSE)
        return NULL;
    const Type *vector = type_vector(SCALAR_F32, 4);
    const Type *given = uses_old_texture_name(r->w, inst) && !r->w->is_es ? vector : TYPE_OF_FLOAT;
    if (given == inst->type)
        return NULL;
    Inst *parts[2] = {raise_new(r, inst->op, given, inst->args, inst->arg_count, inst->immediate),
                      ir_integer(r->module, TYPE_OF_FLOAT, 1)};
    if (given == vector)
        return raise_new(r, OP_EXTRACT, TYPE_OF_FLOAT, parts, 1, 0);
    parts[0] = raise_new(r, OP_SPLAT, type_vector(SCALAR_F32, 3), parts, 1, 0);
    return raise_new(r, OP_CONSTRUCT, vector, parts, 2, 0);
}

static void put_old_shape(Writer *w, const Type *image)
{
    static const char dims[][8] = {"1D", "2D", "3D", "Cube", "2DRect", "Buffer", ""};
    put_format(w, "%s%s", dims[image->dim], image->image & IMAGE_ARRAYED ? "Array" : "");
}

static void put_variant(Writer *w, uint32_t mask)
{
    put_format(w, "%s%s%s%s", mask & IMAGE_PROJECTED ? "Proj" : "",
               mask & WITH(LOD)   ? "Lod"
               : mask & WITH(DDX) ? "Grad"
                                  : "",
               mask & WITH(OFFSETS)  ? "Offsets"
               : mask & WITH(OFFSET) ? "Offset"
                                     : "",
               mask & WITH(MIN_LOD) ? "Clamp" : "");
}

static void put_old_sampling(Writer *w, const Type *image, uint32_t mask)
{
    bool is_shadow = mask & WITH(DREF), is_extended = false;
    /* GL_EXT_gpu_shader4 has gradients for all samplers, without a suffix. */
    bool is_shader4 = mask & WITH(OFFSET) ||
                      (mask & WITH(DDX) && (image->image & IMAGE_ARRAYED || image->scalar != SCALAR_F32 ||
                                            (is_shadow && image->dim == DIM_CUBE)));
    if (is_shader4) {
        output_needs(w, CAN_TEXTURES_130);
    } else if (mask & WITH(DDX) || (mask & WITH(LOD) && w->stage == SHALE_STAGE_FRAGMENT)) {
        output_needs(w, w->is_es && (w->stage != SHALE_STAGE_FRAGMENT || image->dim == DIM_3D)
                            ? CAN_TEXTURES_130
                            : CAN_TEXTURE_LOD);
        is_extended = w->is_es || mask & WITH(DDX);
    }
    if (is_shadow && mask & (WITH(LOD) | WITH(DDX) | WITH(BIAS)))
        output_needs(w, CAN_SHADOW_LOD_100);
    w->is_compatibility |= w->version >= 140;
    put(w, is_shadow ? "shadow" : "texture");
    put_old_shape(w, image);
    put_variant(w, mask);
    put(w, w->is_es && (is_shadow || is_extended) ? "EXT" : is_extended ? "ARB" : "");
}

static void put_sampling(Writer *w, const Inst *inst)
{
    const Type *image = inst->args[0]->type;
    uint32_t mask = inst->immediate;
    if (uses_old_texture_name(w, inst)) {
        put_old_sampling(w, image, mask);
        return;
    }
    bool is_arrayed = image->image & IMAGE_ARRAYED && image->dim != DIM_1D;
    if (mask & WITH(DREF) &&
        (mask & WITH(LOD) ? is_arrayed || image->dim == DIM_CUBE : mask & WITH(BIAS) && is_arrayed))
        output_needs(w, CAN_SHADOW_LOD);
    put(w, mask & IMAGE_SPARSE ? "sparseTexture" : "texture");
    put_variant(w, mask);
}

static void put_gather(Writer *w, const Inst *inst)
{
    uint32_t mask = inst->immediate;
    const Inst *offset = mask & WITH(OFFSET) ? inst->args[mask & WITH(DREF) ? 3 : 2] : NULL;
    if (mask & WITH(OFFSETS) || (offset && offset->op != OP_CONSTANT))
        output_needs(w, CAN_GATHER_OFFSETS);
    else
        output_needs(w, mask & (WITH(DREF) | WITH(COMPONENT)) || inst->args[0]->type->dim == DIM_RECT
                            ? CAN_GATHER_CHOICE
                            : CAN_GATHER);
    put(w, mask & IMAGE_SPARSE ? "sparseTextureGather" : "textureGather");
    put_variant(w, mask);
}

static void put_texel_function(Writer *w, const char *stem, const Type *image, uint32_t mask)
{
    output_needs_for(w, CAN_TEXTURES_130, stem);
    put(w, stem);
    if (!version_has(w, CAN_TEXTURES_130) || (!w->is_es && w->version < 140 && image->dim == DIM_BUFFER))
        put_old_shape(w, image);
    put_variant(w, mask & WITH(OFFSET));
}

static const char *query_function(Writer *w, const Inst *inst)
{
    bool is_storage = inst->args[0]->type->image & IMAGE_STORAGE;
    switch (inst->op) {
    case OP_IMAGE_SIZE: output_needs(w, CAN_IMAGE_SIZE); return "imageSize";
    case OP_IMAGE_LEVELS: output_needs(w, CAN_QUERY_LEVELS); return "textureQueryLevels";
    case OP_IMAGE_SAMPLES:
        output_needs(w, CAN_QUERY_SAMPLES);
        return is_storage ? "imageSamples" : "textureSamples";
    default:
        output_needs(w, CAN_QUERY_LOD);
        return version_has(w, CAN_QUERY_LOD) ? "textureQueryLod" : "textureQueryLOD";
    }
}

const char *image_function(Writer *w, const Inst *inst)
{
    const Type *image = inst->args[0]->type;
    uint32_t start = w->out->count, mask = inst->immediate;
    bool is_sparse = mask & IMAGE_SPARSE;
    if (inst->op <= OP_SAMPLE_LOD)
        put_sampling(w, inst);
    else if (inst->op == OP_GATHER)
        put_gather(w, inst);
    else if (inst->op == OP_FETCH)
        put_texel_function(w, is_sparse ? "sparseTexelFetch" : "texelFetch", image, mask);
    else if (inst->op <= OP_IMAGE_WRITE)
        put(w, inst->op == OP_IMAGE_WRITE ? "imageStore" : is_sparse ? "sparseImageLoad" : "imageLoad");
    else if (inst->op == OP_IMAGE_SIZE && !(image->image & IMAGE_STORAGE))
        put_texel_function(w, "textureSize", image, 0);
    else
        return query_function(w, inst);
    if (is_sparse || mask & WITH(MIN_LOD)) {
        output_needs(w, is_sparse ? CAN_SPARSE : CAN_LOD_CLAMP);
        output_needs(w, mask & WITH(MIN_LOD) ? CAN_LOD_CLAMP : CAN_SPARSE);
        put(w, "ARB");
    }
    return take_text(w, start);
}
