/* Refuses what only the other of Vulkan and OpenGL allows, where no pass can replace it. */
#include "back/spirv/writer.h"

#include <stdlib.h>

static uint32_t location_of(const Inst *inst)
{
    return inst->global->decorations.values[DECO_LOCATION];
}

static int compare_locations(const void *a, const void *b)
{
    const Inst *left = *(Inst *const *)a, *right = *(Inst *const *)b;
    if (location_of(left) != location_of(right))
        return location_of(left) < location_of(right) ? -1 : 1;
    return left->number < right->number ? -1 : 1;
}

/* The components that it takes in its first location, a bit each. */
static uint32_t components_of(const Inst *inst)
{
    const Type *type = type_without_arrays(inst->type);
    uint32_t count = MIN(type->rows * (type->holds & SCALARS_64_BIT ? 2u : 1u), 4);
    return ((1u << count) - 1) << (inst->global->decorations.values[DECO_COMPONENT] & 3);
}

/* In OpenGL attributes may alias, and a dvec3 or a dvec4 takes one location rather than two. */
void check_attributes(Writer *w)
{
    InstList inputs = {0};
    vec_each (i, &w->module->globals) {
        Inst *inst = w->module->globals.items[i];
        if (inst->global->storage == STORAGE_INPUT &&
            has_decoration(&inst->global->decorations, DECO_LOCATION))
            vec_push(w->arena, &inputs, inst);
    }
    if (inputs.count)
        qsort(inputs.items, inputs.count, sizeof(Inst *), compare_locations);
    const Inst *owners[4] = {0};
    vec_each (i, &inputs) {
        const Inst *inst = inputs.items[i];
        for (uint32_t component = 0; component < 4; component++) {
            const Inst *owner = owners[component];
            if (!(components_of(inst) >> component & 1))
                continue;
            if (owner && location_of(inst) - location_of(owner) < layout_location_count(owner->type))
                diag_fatal(w->module->context, inst->loc, DIAG_OVERLAP,
                           "'%s' overlaps '%s' at location %u in Vulkan", inst->global->name,
                           owner->global->name, location_of(inst));
            owners[component] = inst;
        }
    }
}

static _Noreturn void refuse_for_opengl(Writer *w, const char *what)
{
    diag_fatal(w->module->context, w->loc, DIAG_INEXPRESSIBLE, "OpenGL has no %s", what);
}

/* GL_ARB_gl_spirv, "Differences Relative to Other Specifications". */
void check_opengl_global(Writer *w, const Inst *inst)
{
    const Type *type = type_without_arrays(inst->type);
    if (inst->global->storage == STORAGE_PUSH_CONSTANT)
        refuse_for_opengl(w, "push constants");
    if (inst->global->decorations.values[DECO_SET])
        refuse_for_opengl(w, "descriptor sets but set 0");
    if (type->kind == TYPE_IMAGE && type->dim == DIM_SUBPASS)
        refuse_for_opengl(w, "subpass inputs");
    if (type->kind == TYPE_SAMPLER ||
        (type->kind == TYPE_IMAGE && !(type->image & (IMAGE_COMBINED | IMAGE_STORAGE))))
        refuse_for_opengl(w, "separate textures and samplers");
    if (type_is_block(type) && type->record->packing >= PACKING_SCALAR)
        refuse_for_opengl(w, "scalar block layout");
}

void check_opengl_capability(Writer *w, SpvCapability capability)
{
    switch (capability) {
    case SpvCapabilityPhysicalStorageBufferAddresses: refuse_for_opengl(w, "buffer references");
    case SpvCapabilityRuntimeDescriptorArray: refuse_for_opengl(w, "arrays of resources without a size");
    case SpvCapabilityShaderNonUniform: refuse_for_opengl(w, "nonuniform subscripts of resources");
    case SpvCapabilityUntypedPointersKHR: refuse_for_opengl(w, "descriptor heaps");
    case SpvCapabilityRayQueryKHR:
    case SpvCapabilityRayTracingKHR: refuse_for_opengl(w, "ray tracing");
    case SpvCapabilityVulkanMemoryModel: refuse_for_opengl(w, "Vulkan memory model");
    case SpvCapabilityDeviceGroup: refuse_for_opengl(w, "device groups");
    case SpvCapabilityMultiView: refuse_for_opengl(w, "view index in SPIR-V");
    case SpvCapabilityFragmentDensityEXT:
    case SpvCapabilityFragmentShadingRateKHR: refuse_for_opengl(w, "shading rates in SPIR-V");
    default: break;
    }
}
