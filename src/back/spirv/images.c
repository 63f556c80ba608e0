/* Operations on textures and images. */
#include "back/spirv/writer.h"

ImageFormat image_format(const Inst *place_or_value)
{
    const Inst *root = ir_root(place_or_value->op == OP_LOAD ? place_or_value->args[0] : place_or_value);
    return root->op == OP_GLOBAL ? root->global->decorations.format : FORMAT_UNKNOWN;
}

/* A texture and a sampler must be joined in the block that uses them, so that is done at each use. */
static Id sampled_image(Writer *w, Inst *image)
{
    if (image->op != OP_COMBINE)
        return handle_id(w, image);
    Id texture = handle_id(w, image->args[0]), sampler = handle_id(w, image->args[1]);
    image->flags |= (image->args[0]->flags | image->args[1]->flags) & INST_NONUNIFORM;
    Id id = emit_value(w, SpvOpSampledImage, type_id(w, image->type), WORDS(texture, sampler));
    decorate_value(w, image, id);
    return id;
}

static Id bare_image(Writer *w, Inst *image)
{
    if (image->op == OP_COMBINE)
        return handle_id(w, image->args[0]);
    Id id = handle_id(w, image);
    if (!has_sampler(w, image->type))
        return id;
    id = emit_value(w, SpvOpImage, image_id(w, image->type, FORMAT_UNKNOWN), &id, 1);
    decorate_value(w, image, id);
    return id;
}

static SpvOp access_opcode(Writer *w, const Inst *inst)
{
    uint32_t mask = inst->immediate;
    bool has_dref = mask & 1 << IMAGE_OPERAND_DREF, is_sparse = mask & IMAGE_SPARSE;
    bool lacks_format = !image_format(inst->args[0]) && inst->args[0]->type->dim != DIM_SUBPASS;
    if (is_sparse)
        need_capability(w, SpvCapabilitySparseResidency);
    switch (inst->op) {
    case OP_FETCH: return is_sparse ? SpvOpImageSparseFetch : SpvOpImageFetch;
    case OP_GATHER: return (is_sparse ? SpvOpImageSparseGather : SpvOpImageGather) + has_dref;
    case OP_IMAGE_READ:
        need_capability(w, lacks_format ? SpvCapabilityStorageImageReadWithoutFormat : SpvCapabilityMatrix);
        return is_sparse ? SpvOpImageSparseRead : SpvOpImageRead;
    case OP_IMAGE_WRITE:
        need_capability(w, lacks_format ? SpvCapabilityStorageImageWriteWithoutFormat : SpvCapabilityMatrix);
        return SpvOpImageWrite;
    default:
        /* The eight ways to sample are numbered in this order. */
        return (is_sparse ? SpvOpImageSparseSampleImplicitLod : SpvOpImageSampleImplicitLod) +
               (inst->op == OP_SAMPLE_LOD) + 2 * has_dref + (mask & IMAGE_PROJECTED ? 4 : 0);
    }
}

static uint32_t operand_mask(Writer *w, ImageOperand role, const Inst *operand)
{
    static const uint16_t masks[IMAGE_OPERAND_COUNT] = {
        [IMAGE_OPERAND_BIAS] = SpvImageOperandsBiasMask,
        [IMAGE_OPERAND_LOD] = SpvImageOperandsLodMask,
        [IMAGE_OPERAND_DDX] = SpvImageOperandsGradMask,
        [IMAGE_OPERAND_DDY] = SpvImageOperandsGradMask,
        [IMAGE_OPERAND_OFFSET] = SpvImageOperandsConstOffsetMask,
        [IMAGE_OPERAND_OFFSETS] = SpvImageOperandsConstOffsetsMask,
        [IMAGE_OPERAND_SAMPLE] = SpvImageOperandsSampleMask,
        [IMAGE_OPERAND_MIN_LOD] = SpvImageOperandsMinLodMask};
    bool is_dynamic_offset = role == IMAGE_OPERAND_OFFSET && operand->op != OP_CONSTANT;
    if (is_dynamic_offset || role == IMAGE_OPERAND_OFFSETS)
        need_capability(w, SpvCapabilityImageGatherExtended);
    if (role == IMAGE_OPERAND_MIN_LOD)
        need_capability(w, SpvCapabilityMinLod);
    return is_dynamic_offset ? SpvImageOperandsOffsetMask : masks[role];
}

/* Pushes the operands of the Vulkan memory model, and gives their mask. */
static uint32_t push_coherence(Writer *w, const Inst *inst)
{
    const Inst *image = inst->args[0];
    if (!has_vulkan_model(w) || !(image->type->image & IMAGE_STORAGE) || image->op != OP_LOAD)
        return 0;
    Coherence coherence = place_coherence(w, image->args[0]);
    uint32_t mask = (coherence.is_nonprivate ? SpvImageOperandsNonPrivateTexelMask : 0) |
                    (coherence.is_volatile ? SpvImageOperandsVolatileTexelMask : 0);
    if (!coherence.scope)
        return mask;
    push_operand(w, coherence.scope);
    return mask | (inst->op == OP_IMAGE_WRITE ? SpvImageOperandsMakeTexelAvailableMask
                                              : SpvImageOperandsMakeTexelVisibleMask);
}

static Id write_access(Writer *w, const Inst *inst, const Type *result)
{
    SpvOp opcode = access_opcode(w, inst);
    Id type = inst->op == OP_IMAGE_WRITE ? 0 : type_id(w, result);
    uint32_t first = w->operands.count, next = 2, mask = 0;
    push_operand(w, inst->op <= OP_GATHER ? sampled_image(w, inst->args[0]) : bare_image(w, inst->args[0]));
    push_operand(w, value_id(w, inst->args[1]));
    ImageOperand role = 0;
    for (; role < IMAGE_OPERAND_BIAS; role++)
        if (inst->immediate >> role & 1)
            push_operand(w, value_id(w, inst->args[next++]));

    /* The others are optional, and follow a mask that names them. */
    uint32_t mask_at = w->operands.count;
    push_operand(w, 0);
    for (; role < IMAGE_OPERAND_COUNT; role++) {
        if (!(inst->immediate >> role & 1))
            continue;
        const Inst *operand = inst->args[next++];
        if (role == IMAGE_OPERAND_LOD && inst->op == OP_SAMPLE_LOD && inst->args[0]->type->dim == DIM_RECT) {
            /* A rectangle has no level to name, but only a fragment stage may leave it implicit. */
            Id flat = integer_id(w, type_vector(SCALAR_F32, 2), 0);
            mask |= SpvImageOperandsGradMask;
            push_operand(w, flat);
            push_operand(w, flat);
        } else {
            mask |= operand_mask(w, role, operand);
            push_operand(w, value_id(w, operand));
        }
    }
    mask |= push_coherence(w, inst);
    w->operands.items[mask_at] = mask;
    w->operands.count -= !mask;
    return emit_stacked(w, opcode, type, first);
}

/* shadow2D and its kin give the comparison as a luminance, which is OpenGL's default for depth textures. */
static Id write_luminance(Writer *w, const Inst *inst)
{
    Id passed = write_access(w, inst, TYPE_OF_FLOAT), one = integer_id(w, TYPE_OF_FLOAT, 1);
    return emit_value(w, SpvOpCompositeConstruct, type_id(w, inst->type), WORDS(passed, passed, passed, one));
}

Id write_image_operation(Writer *w, Inst *inst)
{
    if (inst->op == OP_COMBINE)
        return 0;
    if (inst->op < OP_GATHER && inst->immediate & 1 << IMAGE_OPERAND_DREF && inst->type->kind == TYPE_VECTOR)
        return write_luminance(w, inst);
    if (inst->op <= OP_IMAGE_WRITE)
        return write_access(w, inst, inst->type);

    need_capability(w, SpvCapabilityImageQuery);
    SpvOp opcode = inst->op == OP_QUERY_LOD       ? SpvOpImageQueryLod
                   : inst->op == OP_IMAGE_LEVELS  ? SpvOpImageQueryLevels
                   : inst->op == OP_IMAGE_SAMPLES ? SpvOpImageQuerySamples
                   : inst->arg_count == 2         ? SpvOpImageQuerySizeLod
                                                  : SpvOpImageQuerySize;
    Id args[2] = {inst->op == OP_QUERY_LOD ? sampled_image(w, inst->args[0]) : bare_image(w, inst->args[0])};
    if (inst->arg_count == 2)
        args[1] = value_id(w, inst->args[1]);
    return emit_value(w, opcode, type_id(w, inst->type), args, inst->arg_count);
}
