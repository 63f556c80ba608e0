/* Places, loads and stores. Values have no layout, so they are converted on their way to and from
 * buffer memory. */
#include "back/spirv/writer.h"

static Variant place_variant(const Writer *w, const Inst *place)
{
    const Inst *root = ir_root(place);
    Variant variant = root_variant(w, root);
    const Type *type = root->type;
    for (uint32_t i = 1; place != root && i < place->arg_count && type_is_aggregate(type); i++) {
        if (type->kind == TYPE_STRUCT)
            variant = (Variant){
                layout_of_member(type, (uint32_t)place->args[i]->constant->bits[0], variant.layout)};
        type = ir_indexed_type(type, place->args[i]);
    }
    return variant;
}

Id place_pointer_type(Writer *w, const Inst *place)
{
    return pointer_id(w, root_class(w, ir_root(place)), variant_id(w, place->type, place_variant(w, place)));
}

/* The greatest power of two that the address behind a reference is known to be a multiple of. */
static uint32_t place_alignment(const Inst *place)
{
    const Inst *root = ir_root(place);
    const Type *type = root->type;
    Layout layout = {0};
    uint32_t offsets = MAX(type->record->reference_alignment, 1);
    for (uint32_t i = 1; place != root && i < place->arg_count; i++) {
        if (type->kind == TYPE_STRUCT) {
            uint32_t index = (uint32_t)place->args[i]->constant->bits[0], end = 0, offset = 0;
            for (uint32_t member = type->record->is_block ? index : 0; member <= index; member++)
                offset = layout_next_offset(type, member, layout, &end);
            offsets |= offset;
            layout = layout_of_member(type, index, layout);
        } else if (type->kind == TYPE_ARRAY) {
            offsets |= layout_array_stride(type, layout);
        } else if (type->kind == TYPE_MATRIX && !layout.row_major) {
            offsets |= layout_matrix_stride(type, layout);
        } else {
            offsets |= scalar_bits(type->scalar) / 8;
        }
        type = ir_indexed_type(type, place->args[i]);
    }
    return MAX(offsets & (0 - offsets), layout_extent(type, (Layout){PACKING_SCALAR}).alignment);
}

/* Between a value and its form in memory of this layout. */
static Id convert_layout(Writer *w, Id value, const Type *type, Layout layout, bool to_memory)
{
    if (!layout.packing || (!type_is_aggregate(type) && !(type->holds & SCALARS_BOOL)))
        return value;
    if (!type_is_aggregate(type)) {
        const Type *stored = type_with_scalar(type, SCALAR_U32);
        return write_conversion(w, to_memory ? stored : type, to_memory ? type : stored, value);
    }
    Variant plain = {{0}}, laid_out = {layout};
    Id result_type = variant_id(w, type, to_memory ? laid_out : plain);
    need_arithmetic(w, type);
    if (!(type->holds & SCALARS_BOOL) &&
        (w->target->spirv_version >= 14 || type->holds & HOLDS_SPECIALIZED)) {
        need_version(w, 14, "copying an array whose size is a specialization constant");
        return emit_value(w, SpvOpCopyLogical, result_type, &value, 1);
    }
    if (type->holds & HOLDS_SPECIALIZED || type->scalar_count > 1 << 20)
        diag_fatal(w->module->context, w->loc, DIAG_UNSUPPORTED,
                   "this array cannot be copied to or from a block as a whole");

    uint32_t first = w->operands.count;
    for (uint32_t i = 0; i < type->length; i++) {
        const Type *part = type_part(type, i);
        Id part_type = variant_id(w, part, to_memory ? plain : laid_out);
        Id extracted = emit_value(w, SpvOpCompositeExtract, part_type, WORDS(value, i));
        push_operand(w, convert_layout(w, extracted, part, layout, to_memory));
    }
    return emit_stacked(w, SpvOpCompositeConstruct, result_type, first);
}

static void need_indexing(Writer *w, const Inst *root, bool is_nonuniform)
{
    const Type *element = type_without_arrays(root->type);
    bool is_image = element->kind == TYPE_IMAGE, is_storage = is_image && element->image & IMAGE_STORAGE;
    SpvCapability dynamic = SpvCapabilityMatrix, nonuniform = SpvCapabilityMatrix;
    if (type_is_block(element)) {
        nonuniform = ir_storage(root) == STORAGE_BUFFER ? SpvCapabilityStorageBufferArrayNonUniformIndexing
                                                        : SpvCapabilityUniformBufferArrayNonUniformIndexing;
    } else if (is_image && element->dim == DIM_SUBPASS) {
        dynamic = SpvCapabilityInputAttachmentArrayDynamicIndexing;
        nonuniform = SpvCapabilityInputAttachmentArrayNonUniformIndexing;
    } else if (is_image && element->dim == DIM_BUFFER) {
        dynamic = is_storage ? SpvCapabilityStorageTexelBufferArrayDynamicIndexing
                             : SpvCapabilityUniformTexelBufferArrayDynamicIndexing;
        nonuniform = is_storage ? SpvCapabilityStorageTexelBufferArrayNonUniformIndexing
                                : SpvCapabilityUniformTexelBufferArrayNonUniformIndexing;
    } else if (element->kind != TYPE_ACCELERATION_STRUCTURE) {
        nonuniform = is_storage ? SpvCapabilityStorageImageArrayNonUniformIndexing
                                : SpvCapabilitySampledImageArrayNonUniformIndexing;
    }
    need_capability(w, is_nonuniform ? nonuniform : dynamic);
}

/* The element of a heap that an access starts with. */
static Id write_heap_element(Writer *w, const Inst *access)
{
    const Inst *root = access->args[0];
    Id heap = heap_variable(w, root), index = value_id(w, access->args[1]);
    Id descriptor =
        emit_value(w, SpvOpUntypedAccessChainKHR, heap_pointer_type(w), WORDS(root->number, heap, index));
    if (!type_is_block(root->type->element))
        return descriptor;
    return emit_value(w, SpvOpBufferPointerEXT,
                      pointer_id(w, root_class(w, root), type_id(w, root->type->element)), &descriptor, 1);
}

/* With the first `count` of its operands. */
static Id write_access(Writer *w, Inst *access, uint32_t count, Id type)
{
    const Inst *root = access->args[0];
    Storage storage = ir_storage(root);
    bool picks_descriptor =
        storage >= STORAGE_RESOURCE && storage <= STORAGE_BUFFER && root->type->kind == TYPE_ARRAY;
    if (!picks_descriptor || ir_known(access->args[1]))
        access->flags &= (uint16_t)~INST_NONUNIFORM;
    else
        need_indexing(w, root, access->flags & INST_NONUNIFORM);

    uint32_t next = 1 + is_in_heap(root), first = w->operands.count;
    Id base = next == 2 ? write_heap_element(w, access) : root->number;
    if (next == count)
        return base;
    push_operand(w, base);
    for (; next < count; next++)
        push_operand(w, value_id(w, access->args[next]));
    return emit_stacked(w, SpvOpAccessChain, type, first);
}

static Id write_array_length(Writer *w, const Inst *inst)
{
    Inst block = *inst->args[0];
    uint32_t member = (uint32_t)block.args[--block.arg_count]->constant->bits[0];
    block.type = type_without_arrays(block.args[0]->type);
    Id pointer = write_access(w, &block, block.arg_count, place_pointer_type(w, &block));
    decorate_value(w, &block, pointer);
    return emit_value(w, SpvOpArrayLength, type_id(w, TYPE_OF_UINT), WORDS(pointer, member));
}

/* Writes up to three words, and gives their number. */
static uint32_t access_operands(Writer *w, const Inst *inst, uint32_t *words)
{
    const Inst *place = inst->args[0];
    if (place->type->holds & HOLDS_OPAQUE)
        return 0;
    Coherence coherence = place_coherence(w, place);
    uint32_t mask = coherence.is_nonprivate ? SpvMemoryAccessNonPrivatePointerMask : 0, count = 1;
    if (coherence.is_volatile)
        mask |= SpvMemoryAccessVolatileMask;
    if (ir_root(place)->op == OP_DEREF) {
        mask |= SpvMemoryAccessAlignedMask;
        words[count++] = place_alignment(place);
    }
    if (coherence.scope) {
        mask |= inst->op == OP_STORE ? SpvMemoryAccessMakePointerAvailableMask
                                     : SpvMemoryAccessMakePointerVisibleMask;
        words[count++] = coherence.scope;
    }
    words[0] = mask;
    return mask ? count : 0;
}

/* A device that can only store 8- and 16-bit types has no constants of them, so those are converted. */
static Id stored_value_id(Writer *w, const Inst *value)
{
    const Type *type = value->type;
    const Constant *constant = ir_known(value);
    if (!constant || type->kind > TYPE_VECTOR || !(type->holds & (SCALARS_8_BIT | SCALARS_16_BIT)))
        return value_id(w, value);
    Scalar scalar = type_is_of(type, SCALARS_FLOAT)    ? SCALAR_F32
                    : type_is_of(type, SCALARS_SIGNED) ? SCALAR_I32
                                                       : SCALAR_U32;
    const Type *wide = type_with_scalar(type, scalar);
    Id id = constant_id(w, constant_evaluate(w->module->pool, OP_CONVERT, wide, &constant, 1, 0));
    return write_plain(w, OP_CONVERT, type, wide, &id, 1, 0);
}

static Id write_transfer(Writer *w, Inst *inst)
{
    const Inst *place = inst->args[0];
    Variant variant = place_variant(w, place);
    uint32_t words[5] = {place->number}, count = 1;
    if (inst->op == OP_STORE)
        words[count++] =
            convert_layout(w, stored_value_id(w, inst->args[1]), place->type, variant.layout, true);
    if (ir_root(place)->op == OP_DEREF || has_vulkan_model(w))
        count += access_operands(w, inst, words + count);
    if (place->type->kind == TYPE_MATRIX)
        need_arithmetic(w, place->type);
    if (inst->op == OP_STORE) {
        emit(w, &w->code, SpvOpStore, words, count);
        return 0;
    }
    Id value = emit_value(w, SpvOpLoad, variant_id(w, place->type, variant), words, count);
    return convert_layout(w, value, place->type, variant.layout, false);
}

/* An image or a sampler must be loaded in the block that uses it, so that waits for the use. The load's
 * `mark` is the block where it was last written. */
Id handle_id(Writer *w, Inst *load)
{
    if (load->mark != w->block) {
        load->mark = w->block;
        load->number = write_transfer(w, load);
        decorate_value(w, load, load->number);
    }
    return load->number;
}

static Id write_load(Writer *w, Inst *load)
{
    load->mark = 0;
    if (load->type->holds & HOLDS_OPAQUE)
        load->flags |= load->args[0]->flags & INST_NONUNIFORM;
    /* Nothing uses the value of a counter or of several resources. */
    return load->type->holds & HOLDS_OPAQUE && load->type->kind != TYPE_ACCELERATION_STRUCTURE
               ? 0
               : write_transfer(w, load);
}

static Id write_local(Writer *w, const Inst *local)
{
    Id type = place_pointer_type(w, local), id = new_id(w);
    emit(w, &w->locals, SpvOpVariable, WORDS(type, id, SpvStorageClassFunction));
    emit_name(w, id, local->name);
    need_arithmetic(w, local->type);
    decorate_aliased(w, id, local->type, true);
    return id;
}

static Id write_texel(Writer *w, Inst *inst)
{
    Id type = place_pointer_type(w, inst), at = value_id(w, inst->args[1]),
       sample = value_id(w, inst->args[2]);
    const Inst *image = inst->args[0];
    if (!format_is_atomic(image_format(image)))
        diag_fatal(w->module->context, w->loc, DIAG_ARGUMENT,
                   "an atomic function needs an image whose format is r32i, r32ui or r32f");
    inst->flags |= image->flags & INST_NONUNIFORM;
    if (!is_in_heap(ir_root(image)))
        return emit_value(w, SpvOpImageTexelPointer, type, WORDS(image->number, at, sample));
    Id image_type = image_id(w, image->type, image_format(image));
    return emit_value(w, SpvOpUntypedImageTexelPointerEXT,
                      unique_type(w, SpvOpTypeUntypedPointerKHR, WORDS(SpvStorageClassImage)),
                      WORDS(image_type, image->number, at, sample));
}

Id write_memory_operation(Writer *w, Inst *inst)
{
    switch (inst->op) {
    case OP_LOCAL: return write_local(w, inst);
    case OP_DEREF: return value_id(w, inst->args[0]);
    case OP_TEXEL: return write_texel(w, inst);
    case OP_ACCESS:
        /* A run-time array is only there to be measured, which goes by its block. */
        if (inst->type->kind == TYPE_ARRAY && !inst->type->length)
            return 0;
        return write_access(w, inst, inst->arg_count, place_pointer_type(w, inst));
    case OP_ARRAY_LENGTH: return write_array_length(w, inst);
    case OP_LOAD: return write_load(w, inst);
    default: return write_transfer(w, inst);
    }
}
