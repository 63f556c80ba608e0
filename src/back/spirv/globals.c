/* Declares global variables. */
#include "back/spirv/writer.h"

static const uint16_t storage_classes[STORAGE_COUNT] = {
    [STORAGE_LOCAL] = SpvStorageClassFunction,
    [STORAGE_PRIVATE] = SpvStorageClassPrivate,
    [STORAGE_INPUT] = SpvStorageClassInput,
    [STORAGE_OUTPUT] = SpvStorageClassOutput,
    [STORAGE_RESOURCE] = SpvStorageClassUniformConstant,
    [STORAGE_UNIFORM] = SpvStorageClassUniform,
    [STORAGE_BUFFER] = SpvStorageClassStorageBuffer,
    [STORAGE_PUSH_CONSTANT] = SpvStorageClassPushConstant,
    [STORAGE_SHARED] = SpvStorageClassWorkgroup,
    [STORAGE_TASK_PAYLOAD] = SpvStorageClassTaskPayloadWorkgroupEXT,
    [STORAGE_RAY_PAYLOAD] = SpvStorageClassRayPayloadKHR,
    [STORAGE_INCOMING_RAY_PAYLOAD] = SpvStorageClassIncomingRayPayloadKHR,
    [STORAGE_HIT_ATTRIBUTE] = SpvStorageClassHitAttributeKHR,
    [STORAGE_CALLABLE_DATA] = SpvStorageClassCallableDataKHR,
    [STORAGE_INCOMING_CALLABLE_DATA] = SpvStorageClassIncomingCallableDataKHR,
    [STORAGE_SHADER_RECORD] = SpvStorageClassShaderRecordBufferKHR,
    [STORAGE_PHYSICAL] = SpvStorageClassPhysicalStorageBuffer,
    [STORAGE_TEXEL] = SpvStorageClassImage,
    [STORAGE_LOOSE] = SpvStorageClassUniformConstant,
};

/* Before 1.3 the storage class of buffers is an extension, which is only used where others build on it. */
static bool is_buffer_block(const Writer *w, const Inst *root)
{
    return w->target->spirv_version < 13 && root->op == OP_GLOBAL &&
           root->global->storage == STORAGE_BUFFER && !is_in_heap(root) &&
           !(root->type->holds & SCALARS_8_BIT);
}

SpvStorageClass root_class(const Writer *w, const Inst *root)
{
    if (type_without_arrays(root->type) == TYPE_OF_COUNTER)
        return SpvStorageClassAtomicCounter;
    return is_buffer_block(w, root) ? SpvStorageClassUniform : storage_classes[ir_storage(root)];
}

Variant root_variant(const Writer *w, const Inst *root)
{
    return (Variant){.format = root->op == OP_GLOBAL ? root->global->decorations.format : 0,
                     .is_buffer_block = is_buffer_block(w, root)};
}

void need_storage(Writer *w, const Type *type, Storage storage)
{
    static const struct {
        uint16_t for_8_bits, for_16_bits;
    } capabilities[STORAGE_COUNT] = {
        [STORAGE_INPUT] = {0, SpvCapabilityStorageInputOutput16},
        [STORAGE_OUTPUT] = {0, SpvCapabilityStorageInputOutput16},
        [STORAGE_UNIFORM] = {SpvCapabilityUniformAndStorageBuffer8BitAccess,
                             SpvCapabilityUniformAndStorageBuffer16BitAccess},
        [STORAGE_BUFFER] = {SpvCapabilityStorageBuffer8BitAccess, SpvCapabilityStorageBuffer16BitAccess},
        [STORAGE_PHYSICAL] = {SpvCapabilityStorageBuffer8BitAccess, SpvCapabilityStorageBuffer16BitAccess},
        [STORAGE_PUSH_CONSTANT] = {SpvCapabilityStoragePushConstant8, SpvCapabilityStoragePushConstant16},
    };
    if (!capabilities[storage].for_16_bits) {
        need_arithmetic(w, type);
        return;
    }
    if (type->holds & SCALARS_8_BIT)
        need_capability(w, capabilities[storage].for_8_bits);
    if (type->holds & SCALARS_16_BIT)
        need_capability(w, capabilities[storage].for_16_bits);
    w->stored_scalars |= type->holds;
}

static void add_to_interface(Writer *w, Id id, Storage storage)
{
    if (storage == STORAGE_INPUT || storage == STORAGE_OUTPUT || w->target->spirv_version >= 14)
        vec_push(w->arena, &w->interface, id);
}

Id heap_pointer_type(Writer *w)
{
    return unique_type(w, SpvOpTypeUntypedPointerKHR, WORDS(SpvStorageClassUniformConstant));
}

Id heap_variable(Writer *w, const Inst *global)
{
    bool holds_samplers = global->type->element->kind == TYPE_SAMPLER;
    Id *heap = &w->heaps[holds_samplers];
    if (!*heap) {
        Id type = heap_pointer_type(w);
        *heap = new_id(w);
        emit(w, &w->declarations, SpvOpUntypedVariableKHR,
             WORDS(type, *heap, SpvStorageClassUniformConstant));
        emit_name(w, *heap, holds_samplers ? "sampler_heap" : "resource_heap");
        decorate_with(w, *heap, SpvDecorationBuiltIn,
                      holds_samplers ? SpvBuiltInSamplerHeapEXT : SpvBuiltInResourceHeapEXT);
        add_to_interface(w, *heap, STORAGE_RESOURCE);
    }
    return *heap;
}

/* An array in a descriptor heap is no variable, but a type to view the heap with. */
static Id declare_heap_view(Writer *w, const Inst *global)
{
    need_capability(w, SpvCapabilityUntypedPointersKHR);
    need_capability(w, SpvCapabilityDescriptorHeapEXT);
    const Type *element = global->type->element;
    const Decorations *decorations = &global->global->decorations;
    Id descriptor = type_is_block(element) ? unique_type(w, SpvOpTypeBufferEXT, WORDS(root_class(w, global)))
                                           : variant_id(w, element, root_variant(w, global));
    Id uint = type_id(w, TYPE_OF_UINT), stride;
    if (has_decoration(decorations, DECO_HEAP_STRIDE)) {
        stride = integer_id(w, TYPE_OF_UINT, decorations->values[DECO_HEAP_STRIDE]);
    } else {
        stride = new_id(w);
        emit(w, &w->declarations, SpvOpConstantSizeOfEXT, WORDS(uint, stride, descriptor));
    }
    Id view = new_id(w);
    emit(w, &w->declarations, SpvOpTypeRuntimeArray, WORDS(view, descriptor));
    emit(w, &w->annotations, SpvOpDecorateId, WORDS(view, SpvDecorationArrayStrideIdEXT, stride));
    return view;
}

bool is_volatile_builtin(const Writer *w, const Inst *root)
{
    return root->op == OP_GLOBAL && root->global->decorations.builtin == BUILTIN_HELPER_INVOCATION &&
           w->target->spirv_version >= 16;
}

static Decorations spirv_decorations(const Writer *w, const Inst *inst)
{
    const Global *global = inst->global;
    Decorations decorations = global->decorations;
    if (global->storage != STORAGE_RESOURCE && !decorations.builtin)
        decorations.flags &= ~(uint32_t)MEMORY_FLAGS;
    if (is_volatile_builtin(w, inst))
        decorations.flags |= IS_VOLATILE;
    if (w->target->is_opengl)
        decorations.given &= (uint16_t) ~(1u << DECO_SET);
    else if (has_decoration(&decorations, DECO_BINDING))
        set_decoration(&decorations, DECO_SET, decorations.values[DECO_SET]);
    /* A payload's location only pairs it with the calls in the source. */
    if (global->storage >= STORAGE_RAY_PAYLOAD && global->storage <= STORAGE_INCOMING_CALLABLE_DATA)
        decorations.given = 0;
    return decorations;
}

void write_global(Writer *w, Inst *inst)
{
    const Global *global = inst->global;
    SpvStorageClass storage_class = root_class(w, inst);
    w->loc = inst->loc;
    if ((global->storage == STORAGE_INPUT || global->storage == STORAGE_OUTPUT) &&
        inst->type->holds & HOLDS_REFERENCE)
        diag_fatal(w->module->context, w->loc, DIAG_INTERFACE,
                   "Vulkan cannot pass a buffer reference between stages; pass it as 'uvec2'");
    if (w->target->is_opengl)
        check_opengl_global(w, inst);
    need_storage(w, inst->type, global->storage);
    if (storage_class == SpvStorageClassStorageBuffer && w->target->spirv_version < 13)
        need_extension(w, "SPV_KHR_storage_buffer_storage_class");
    if (is_in_heap(inst)) {
        inst->number = declare_heap_view(w, inst);
        return;
    }
    if (inst->type->kind == TYPE_ARRAY && !inst->type->length)
        need_capability(w, SpvCapabilityRuntimeDescriptorArray);

    Id type = place_pointer_type(w, inst), initializer = 0;
    if (global->initializer && global->storage == STORAGE_SHARED) {
        Id contents = type_id(w, inst->type);
        initializer = new_id(w);
        emit(w, &w->declarations, SpvOpConstantNull, WORDS(contents, initializer));
    } else if (global->initializer) {
        initializer = constant_id(w, global->initializer);
    }
    Id id = inst->number = new_id(w);
    emit(w, &w->declarations, SpvOpVariable, (uint32_t[]){type, id, storage_class, initializer},
         initializer ? 4 : 3);
    /* A cbuffer has no instance name, but tools know it by its variable's. */
    bool takes_block_name = w->module->source.is_hlsl && type_is_block(inst->type) && !*global->name;
    emit_name(w, id, takes_block_name ? inst->type->record->name : global->name);
    Decorations decorations = spirv_decorations(w, inst);
    write_decorations(w, id, -1, &decorations);
    if (decorations.builtin)
        write_builtin(w, id, global);
    if (storage_class == SpvStorageClassAtomicCounter)
        decorate_with(w, id, SpvDecorationOffset, decorations.values[DECO_OFFSET]);
    decorate_aliased(w, id, inst->type, true);
    add_to_interface(w, id, global->storage);
    if (global->storage == STORAGE_TASK_PAYLOAD)
        w->task_payload = id;
}
