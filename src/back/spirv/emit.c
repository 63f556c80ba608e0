/* Encodes instructions, and keeps track of the capabilities and extensions that they need. */
#include "back/spirv/writer.h"

static uint32_t *begin(Writer *w, Words *out, SpvOp opcode, size_t operand_count)
{
    if (operand_count >= SpvOpCodeMask)
        diag_fatal(w->module->context, w->loc, DIAG_LIMIT,
                   "this needs more operands than a SPIR-V instruction can have");
    uint32_t count = (uint32_t)operand_count + 1;
    vec_reserve(w->arena, out, count);
    uint32_t *words = out->items + out->count;
    out->count += count;
    words[0] = count << SpvWordCountShift | opcode;
    return words + 1;
}

void emit(Writer *w, Words *out, SpvOp opcode, const uint32_t *operands, uint32_t count)
{
    uint32_t *words = begin(w, out, opcode, count);
    for (uint32_t i = 0; i < count; i++)
        words[i] = operands[i];
}

void emit_text(Writer *w, Words *out, SpvOp opcode, const uint32_t *operands, uint32_t count,
               const char *text, size_t length)
{
    uint32_t *words = begin(w, out, opcode, count + length / 4 + 1);
    for (uint32_t i = 0; i < count; i++)
        *words++ = operands[i];
    const unsigned char *bytes = (const unsigned char *)text;
    for (; length >= 4; length -= 4, bytes += 4)
        *words++ = bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
    for (*words = 0; length--;)
        *words |= (uint32_t)bytes[length] << 8 * length;
}

Id emit_value(Writer *w, SpvOp opcode, Id type, const uint32_t *operands, uint32_t count)
{
    uint32_t *words;
    if (!w->in_constant) {
        words = begin(w, &w->code, opcode, (size_t)count + 2);
    } else if (opcode == SpvOpCompositeConstruct) {
        words = begin(w, &w->declarations, SpvOpSpecConstantComposite, (size_t)count + 2);
    } else {
        words = begin(w, &w->declarations, SpvOpSpecConstantOp, (size_t)count + 3);
        words[2] = opcode;
    }
    words[0] = type;
    Id id = words[1] = new_id(w);
    words += 2 + (w->in_constant && opcode != SpvOpCompositeConstruct);
    for (uint32_t i = 0; i < count; i++)
        words[i] = operands[i];
    return id;
}

Id emit_stacked(Writer *w, SpvOp opcode, Id type, uint32_t first)
{
    uint32_t count = w->operands.count - first;
    w->operands.count = first;
    if (type)
        return emit_value(w, opcode, type, w->operands.items + first, count);
    emit(w, &w->code, opcode, w->operands.items + first, count);
    return 0;
}

void append_words(Writer *w, Words *out, const Words *words)
{
    if (!words->count)
        return;
    vec_reserve(w->arena, out, words->count);
    memcpy(out->items + out->count, words->items, words->count * sizeof(uint32_t));
    out->count += words->count;
}

void decorate(Writer *w, Id id, SpvDecoration decoration)
{
    emit(w, &w->annotations, SpvOpDecorate, WORDS(id, decoration));
}

void decorate_with(Writer *w, Id id, SpvDecoration decoration, uint32_t value)
{
    emit(w, &w->annotations, SpvOpDecorate, WORDS(id, decoration, value));
}

void emit_name(Writer *w, Id id, const char *name)
{
    if (name && w->target->has_names)
        emit_text(w, &w->names, SpvOpName, &id, 1, name, strlen(name));
}

void need_version(Writer *w, uint32_t version, const char *what)
{
    if (w->target->spirv_version < version)
        diag_fatal(w->module->context, w->loc, DIAG_TARGET,
                   "%s needs SPIR-V 1.%u; pass --target-env=vulkan1.%d", what, version - 10,
                   version <= 13   ? 1
                   : version <= 15 ? 2
                                   : 3);
}

void need_extension(Writer *w, const char *name)
{
    vec_each (i, &w->extensions)
        if (strcmp(w->extensions.items[i], name) == 0)
            return;
    vec_push(w->arena, &w->extensions, name);
}

/* Where the grammar's answer is not the one to give, or not all of it. */
static SpirvRequirement requirement_of(Writer *w, SpvCapability capability)
{
    const Execution *execution = &w->module->execution;
    SpirvRequirement requirement = spirv_capability_requirement(capability);
    switch (capability) {
    case SpvCapabilityRayTraversalPrimitiveCullingKHR:
        if (stage_in(execution->stage, IN_RAY_TRACING))
            requirement.extension = "SPV_KHR_ray_tracing";
        break;
    case SpvCapabilityComputeDerivativeGroupQuadsKHR:
    case SpvCapabilityComputeDerivativeGroupLinearKHR:
        if (has_mode(execution, MODE_NV_DERIVATIVES))
            requirement.extension = "SPV_NV_compute_shader_derivatives";
        break;
    case SpvCapabilityRayTracingKHR: need_version(w, 14, "ray tracing"); break;
    case SpvCapabilityMeshShadingEXT: need_version(w, 14, "mesh shading"); break;
    case SpvCapabilityDescriptorHeapEXT: need_version(w, 12, "a descriptor heap"); break;
    case SpvCapabilityVulkanMemoryModel: need_version(w, 13, "the Vulkan memory model"); break;
    case SpvCapabilityGroupNonUniform:
    case SpvCapabilityQuadControlKHR: need_version(w, 13, "using subgroups"); break;
    default: break;
    }
    return requirement;
}

void need_capability(Writer *w, SpvCapability capability)
{
    if (capability == SpvCapabilityMatrix)
        return;
    vec_each (i, &w->capabilities)
        if (w->capabilities.items[i] == capability)
            return;
    vec_push(w->arena, &w->capabilities, capability);
    if (w->target->is_opengl)
        check_opengl_capability(w, capability);
    SpirvRequirement requirement = requirement_of(w, capability);
    if (requirement.core_version && requirement.core_version <= w->target->spirv_version)
        return;
    if (requirement.extension)
        need_extension(w, requirement.extension);
    else
        need_version(w, requirement.core_version,
                     format_string(w->arena, "this (capability %s)",
                                   spirv_item(SPIRV_OPERAND_Capability, capability).name));
}

void need_arithmetic(Writer *w, const Type *type)
{
    if (type->holds & SCALARS_8_BIT)
        need_capability(w, SpvCapabilityInt8);
    if (type->holds & SCALARS_16_BIT & SCALARS_INTEGER)
        need_capability(w, SpvCapabilityInt16);
    if (type->holds & SCALARS_16_BIT & SCALARS_FLOAT)
        need_capability(w, SpvCapabilityFloat16);
}
