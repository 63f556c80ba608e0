/* Atomics, barriers, and what the two memory models make of scopes and memory qualifiers. */
#include "back/spirv/writer.h"

Id scope_id(Writer *w, Scope scope)
{
    static const uint8_t scopes[SCOPE_COUNT] = {SpvScopeDevice,      SpvScopeWorkgroup,
                                                SpvScopeSubgroup,    SpvScopeInvocation,
                                                SpvScopeQueueFamily, SpvScopeShaderCallKHR};
    return integer_id(w, TYPE_OF_UINT, scopes[scope]);
}

/* The older model has no queue families, and in Vulkan's a whole device is a feature of its own. */
static Id memory_scope_id(Writer *w, Scope scope)
{
    if (scope == SCOPE_SUBGROUP)
        need_capability(w, SpvCapabilityGroupNonUniform);
    if (scope == SCOPE_DEVICE && has_vulkan_model(w))
        need_capability(w, SpvCapabilityVulkanMemoryModelDeviceScope);
    return scope_id(w, scope == SCOPE_QUEUE_FAMILY && !has_vulkan_model(w) ? SCOPE_DEVICE : scope);
}

static bool orders_anything(uint32_t immediate)
{
    return immediate & SYNC_ORDERED && immediate & SYNC_STORAGES && sync_sees(immediate) != SCOPE_INVOCATION;
}

/* Vulkan refuses an ordering without storage, storage without an ordering, and either for one invocation. */
static Id semantics_id(Writer *w, uint32_t immediate)
{
    static const struct {
        uint16_t flag, mask;
    } masks[] = {
        {SYNC_BUFFERS, SpvMemorySemanticsUniformMemoryMask},
        {SYNC_SHARED, SpvMemorySemanticsWorkgroupMemoryMask},
        {SYNC_IMAGES, SpvMemorySemanticsImageMemoryMask},
        {SYNC_OUTPUTS, SpvMemorySemanticsOutputMemoryMask},
        {SYNC_MAKE_AVAILABLE, SpvMemorySemanticsMakeAvailableMask},
        {SYNC_MAKE_VISIBLE, SpvMemorySemanticsMakeVisibleMask},
        {SYNC_VOLATILE, SpvMemorySemanticsVolatileMask},
    };
    if (!orders_anything(immediate))
        immediate &= SYNC_VOLATILE;
    uint32_t order = immediate & SYNC_ORDERED;
    uint32_t bits = !order                  ? 0
                    : order == SYNC_ACQUIRE ? SpvMemorySemanticsAcquireMask
                    : order == SYNC_RELEASE ? SpvMemorySemanticsReleaseMask
                                            : SpvMemorySemanticsAcquireReleaseMask;
    for (uint32_t i = 0; i < COUNT_OF(masks); i++)
        bits |= immediate & masks[i].flag ? masks[i].mask : 0;
    if (w->has_counters && immediate & SYNC_BUFFERS)
        bits |= SpvMemorySemanticsAtomicCounterMemoryMask;
    return integer_id(w, TYPE_OF_UINT, bits);
}

static uint32_t memory_flags(const Inst *place)
{
    return ir_place_flags(place->op == OP_TEXEL ? place->args[0] : place);
}

static Scope coherent_scope(const Writer *w, uint32_t flags)
{
    Stage stage = w->module->execution.stage;
    if (flags & IS_WORKGROUP_SCOPE && stage_in(stage, IN_WORKGROUP | IN_TESS_CONTROL))
        return SCOPE_WORKGROUP;
    if (flags & IS_SHADER_CALL_SCOPE && stage_in(stage, IN_RAY_TRACING))
        return SCOPE_SHADER_CALL;
    if (flags & IS_SUBGROUP_SCOPE && w->target->spirv_version >= 13)
        return SCOPE_SUBGROUP;
    return flags & IS_DEVICE_SCOPE ? SCOPE_DEVICE : SCOPE_QUEUE_FAMILY;
}

Coherence place_coherence(Writer *w, const Inst *place)
{
    uint32_t flags = memory_flags(place);
    Storage storage = ir_storage(place);
    Coherence coherence = {.is_volatile = flags & IS_VOLATILE || is_volatile_builtin(w, ir_root(place))};
    bool is_memory = storage == STORAGE_BUFFER || storage == STORAGE_PHYSICAL || storage == STORAGE_RESOURCE;
    if (!has_vulkan_model(w))
        return coherence;
    if (storage == STORAGE_SHARED)
        coherence.scope = memory_scope_id(w, SCOPE_WORKGROUP);
    else if (is_memory && flags & (IS_COHERENT | IS_VOLATILE))
        coherence.scope = memory_scope_id(w, coherent_scope(w, flags));
    coherence.is_nonprivate = coherence.scope || (is_memory && flags & IS_NONPRIVATE);
    return coherence;
}

static SpvOp atomic_opcode(Writer *w, Op op, Scalar scalar)
{
    static const uint16_t opcodes[][3] = {
        /* signed, unsigned, float */
        {SpvOpAtomicLoad, SpvOpAtomicLoad, SpvOpAtomicLoad},
        {SpvOpAtomicStore, SpvOpAtomicStore, SpvOpAtomicStore},
        {SpvOpAtomicIAdd, SpvOpAtomicIAdd, SpvOpAtomicFAddEXT},
        {SpvOpAtomicSMin, SpvOpAtomicUMin, SpvOpAtomicFMinEXT},
        {SpvOpAtomicSMax, SpvOpAtomicUMax, SpvOpAtomicFMaxEXT},
        {SpvOpAtomicAnd, SpvOpAtomicAnd},
        {SpvOpAtomicOr, SpvOpAtomicOr},
        {SpvOpAtomicXor, SpvOpAtomicXor},
        {SpvOpAtomicExchange, SpvOpAtomicExchange, SpvOpAtomicExchange},
        {SpvOpAtomicCompareExchange, SpvOpAtomicCompareExchange},
    };
    static const uint16_t float_capabilities[][2] = {
        {SpvCapabilityAtomicFloat16AddEXT, SpvCapabilityAtomicFloat16MinMaxEXT},
        {SpvCapabilityAtomicFloat32AddEXT, SpvCapabilityAtomicFloat32MinMaxEXT},
        {SpvCapabilityAtomicFloat64AddEXT, SpvCapabilityAtomicFloat64MinMaxEXT},
    };
    bool is_float = scalar_in(scalar, SCALARS_FLOAT);
    if (is_float && op >= OP_ATOMIC_ADD && op <= OP_ATOMIC_MAX)
        need_capability(w, float_capabilities[scalar - SCALAR_F16][op != OP_ATOMIC_ADD]);
    if (is_float && op == OP_ATOMIC_ADD)
        need_extension(w, "SPV_EXT_shader_atomic_float_add");
    if (!is_float && scalar_in(scalar, SCALARS_64_BIT))
        need_capability(w, SpvCapabilityInt64Atomics);
    return opcodes[op - OP_ATOMIC_LOAD][is_float ? 2 : scalar_in(scalar, SCALARS_UNSIGNED)];
}

Id write_atomic(Writer *w, const Inst *inst)
{
    const Inst *place = inst->args[0];
    SpvOp opcode = atomic_opcode(w, inst->op, place->type->scalar);
    Id type = inst->op == OP_ATOMIC_STORE ? 0 : type_id(w, inst->type);
    uint32_t sync = inst->immediate, first = w->operands.count;
    if (has_vulkan_model(w) && memory_flags(place) & IS_VOLATILE)
        sync |= SYNC_VOLATILE;
    push_operand(w, place->number);
    push_operand(w, memory_scope_id(w, sync_sees(sync)));
    push_operand(w, semantics_id(w, sync));
    if (inst->op == OP_ATOMIC_COMPARE_SWAP)
        push_operand(w, semantics_id(w, sync & ~(uint32_t)(SYNC_RELEASE | SYNC_MAKE_AVAILABLE)));
    for (uint32_t i = inst->arg_count; --i;)
        push_operand(w, value_id(w, inst->args[i]));
    return emit_stacked(w, opcode, type, first);
}

Id write_counter(Writer *w, const Inst *inst)
{
    static const uint16_t opcodes[COUNTER_OP_COUNT] = {
        SpvOpAtomicLoad, SpvOpAtomicIIncrement, SpvOpAtomicIDecrement, SpvOpAtomicIAdd,
        SpvOpAtomicISub, SpvOpAtomicUMin,       SpvOpAtomicUMax,       SpvOpAtomicAnd,
        SpvOpAtomicOr,   SpvOpAtomicXor,        SpvOpAtomicExchange,   SpvOpAtomicCompareExchange};
    CounterOp does = inst->immediate;
    if (does >= COUNTER_ADD)
        need_capability(w, SpvCapabilityAtomicStorageOps);
    Id type = type_id(w, TYPE_OF_UINT),
       semantics = integer_id(w, TYPE_OF_UINT, SpvMemorySemanticsAtomicCounterMemoryMask);
    uint32_t first = w->operands.count;
    push_operand(w, inst->args[0]->number);
    push_operand(w, scope_id(w, SCOPE_DEVICE));
    push_operand(w, semantics);
    if (does == COUNTER_COMPARE_SWAP)
        push_operand(w, semantics);
    for (uint32_t i = inst->arg_count; --i;)
        push_operand(w, value_id(w, inst->args[i]));
    Id old = emit_stacked(w, opcodes[does], type, first);
    return does == COUNTER_DECREMENT
               ? emit_value(w, SpvOpISub, type, WORDS(old, integer_id(w, TYPE_OF_UINT, 1)))
               : old;
}

void write_barrier(Writer *w, const Inst *inst)
{
    uint32_t sync = inst->immediate;
    if (inst->op == OP_MEMORY_BARRIER) {
        if (!orders_anything(sync))
            return;
        Id scope = memory_scope_id(w, sync_sees(sync));
        emit(w, &w->code, SpvOpMemoryBarrier, (Id[]){scope, semantics_id(w, sync)}, 2);
        return;
    }
    /* Only the older model has the barrier of a patch order its outputs unasked. */
    if (has_vulkan_model(w) && w->module->execution.stage == SHALE_STAGE_TESS_CONTROL &&
        sync == sync_immediate(SCOPE_WORKGROUP, SCOPE_INVOCATION, 0))
        sync = sync_immediate(SCOPE_WORKGROUP, SCOPE_WORKGROUP, SYNC_OUTPUTS | SYNC_ORDERED);
    if (sync_waits(sync) == SCOPE_SUBGROUP)
        need_capability(w, SpvCapabilityGroupNonUniform);
    Id waits = scope_id(w, sync_waits(sync)), sees = memory_scope_id(w, sync_sees(sync));
    emit(w, &w->code, SpvOpControlBarrier, (Id[]){waits, sees, semantics_id(w, sync)}, 3);
}
