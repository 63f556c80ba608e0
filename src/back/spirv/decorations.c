/* Writes what is said of variables and members. */
#include "back/spirv/writer.h"

/* clang-format off */
#define BUILTIN(id, name, capability) [BUILTIN_##id] = {SpvBuiltIn##name, SpvCapability##capability}
static const Spelled builtins[BUILTIN_COUNT] = {
    BUILTIN(POSITION, Position, Matrix), BUILTIN(POINT_SIZE, PointSize, Matrix),
    BUILTIN(CLIP_DISTANCE, ClipDistance, ClipDistance), BUILTIN(CULL_DISTANCE, CullDistance, CullDistance),
    BUILTIN(VERTEX_INDEX, VertexIndex, Matrix), BUILTIN(INSTANCE_INDEX, InstanceIndex, Matrix),
    BUILTIN(BASE_VERTEX, BaseVertex, DrawParameters), BUILTIN(BASE_INSTANCE, BaseInstance, DrawParameters),
    BUILTIN(DRAW_INDEX, DrawIndex, DrawParameters), BUILTIN(PRIMITIVE_ID, PrimitiveId, Matrix),
    BUILTIN(INVOCATION_ID, InvocationId, Matrix), BUILTIN(LAYER, Layer, Matrix), BUILTIN(VIEWPORT_INDEX, ViewportIndex, Matrix),
    BUILTIN(TESS_LEVEL_OUTER, TessLevelOuter, Matrix), BUILTIN(TESS_LEVEL_INNER, TessLevelInner, Matrix),
    BUILTIN(TESS_COORD, TessCoord, Matrix), BUILTIN(PATCH_VERTICES, PatchVertices, Matrix),
    BUILTIN(FRAG_COORD, FragCoord, Matrix), BUILTIN(POINT_COORD, PointCoord, Matrix), BUILTIN(FRONT_FACING, FrontFacing, Matrix),
    BUILTIN(SAMPLE_ID, SampleId, SampleRateShading), BUILTIN(SAMPLE_POSITION, SamplePosition, SampleRateShading),
    BUILTIN(SAMPLE_MASK, SampleMask, Matrix), BUILTIN(FRAG_DEPTH, FragDepth, Matrix),
    BUILTIN(FRAG_STENCIL, FragStencilRefEXT, StencilExportEXT), BUILTIN(HELPER_INVOCATION, HelperInvocation, Matrix),
    BUILTIN(FRAG_SIZE, FragSizeEXT, FragmentDensityEXT), BUILTIN(FRAG_INVOCATION_COUNT, FragInvocationCountEXT, FragmentDensityEXT),
    BUILTIN(FULLY_COVERED, FullyCoveredEXT, FragmentFullyCoveredEXT), BUILTIN(BARY_COORD, BaryCoordKHR, FragmentBarycentricKHR),
    BUILTIN(BARY_COORD_LINEAR, BaryCoordNoPerspKHR, FragmentBarycentricKHR),
    BUILTIN(SHADING_RATE, ShadingRateKHR, FragmentShadingRateKHR),
    BUILTIN(PRIMITIVE_SHADING_RATE, PrimitiveShadingRateKHR, FragmentShadingRateKHR),
    BUILTIN(VIEW_INDEX, ViewIndex, MultiView), BUILTIN(DEVICE_INDEX, DeviceIndex, DeviceGroup),
    BUILTIN(WORKGROUP_COUNT, NumWorkgroups, Matrix), BUILTIN(WORKGROUP_ID, WorkgroupId, Matrix),
    BUILTIN(LOCAL_ID, LocalInvocationId, Matrix), BUILTIN(GLOBAL_ID, GlobalInvocationId, Matrix),
    BUILTIN(LOCAL_INDEX, LocalInvocationIndex, Matrix), BUILTIN(SUBGROUP_SIZE, SubgroupSize, GroupNonUniform),
    BUILTIN(SUBGROUP_COUNT, NumSubgroups, GroupNonUniform), BUILTIN(SUBGROUP_ID, SubgroupId, GroupNonUniform),
    BUILTIN(SUBGROUP_LANE, SubgroupLocalInvocationId, GroupNonUniform),
    BUILTIN(SUBGROUP_EQ_MASK, SubgroupEqMask, GroupNonUniformBallot), BUILTIN(SUBGROUP_GE_MASK, SubgroupGeMask, GroupNonUniformBallot),
    BUILTIN(SUBGROUP_GT_MASK, SubgroupGtMask, GroupNonUniformBallot), BUILTIN(SUBGROUP_LE_MASK, SubgroupLeMask, GroupNonUniformBallot),
    BUILTIN(SUBGROUP_LT_MASK, SubgroupLtMask, GroupNonUniformBallot), BUILTIN(POINT_INDICES, PrimitivePointIndicesEXT, Matrix),
    BUILTIN(LINE_INDICES, PrimitiveLineIndicesEXT, Matrix), BUILTIN(TRIANGLE_INDICES, PrimitiveTriangleIndicesEXT, Matrix),
    BUILTIN(CULL_PRIMITIVE, CullPrimitiveEXT, Matrix), BUILTIN(LAUNCH_ID, LaunchIdKHR, Matrix),
    BUILTIN(LAUNCH_SIZE, LaunchSizeKHR, Matrix), BUILTIN(INSTANCE_ID, InstanceId, Matrix),
    BUILTIN(INSTANCE_CUSTOM_INDEX, InstanceCustomIndexKHR, Matrix), BUILTIN(GEOMETRY_INDEX, RayGeometryIndexKHR, Matrix),
    BUILTIN(WORLD_RAY_ORIGIN, WorldRayOriginKHR, Matrix), BUILTIN(WORLD_RAY_DIRECTION, WorldRayDirectionKHR, Matrix),
    BUILTIN(OBJECT_RAY_ORIGIN, ObjectRayOriginKHR, Matrix), BUILTIN(OBJECT_RAY_DIRECTION, ObjectRayDirectionKHR, Matrix),
    BUILTIN(RAY_T_MIN, RayTminKHR, Matrix), BUILTIN(RAY_T_MAX, RayTmaxKHR, Matrix), BUILTIN(RAY_FLAGS, IncomingRayFlagsKHR, Matrix),
    BUILTIN(HIT_KIND, HitKindKHR, Matrix), BUILTIN(OBJECT_TO_WORLD, ObjectToWorldKHR, Matrix),
    BUILTIN(WORLD_TO_OBJECT, WorldToObjectKHR, Matrix), BUILTIN(CULL_MASK, CullMaskKHR, RayCullMaskKHR),
    BUILTIN(HIT_VERTEX_POSITIONS, HitTriangleVertexPositionsKHR, RayTracingPositionFetchKHR),
};

/* What a built-in needs only in some stages, and in SPIR-V from `version` on. The first row that fits counts. */
static const struct {
    uint8_t builtin, version;
    uint16_t stages, capability;
} stage_capabilities[] = {
    {BUILTIN_POINT_SIZE, 10, IN_TESSELLATION, SpvCapabilityTessellationPointSize},
    {BUILTIN_POINT_SIZE, 10, IN_GEOMETRY, SpvCapabilityGeometryPointSize},
    {BUILTIN_PRIMITIVE_ID, 10, IN_FRAGMENT, SpvCapabilityGeometry},
    {BUILTIN_LAYER, 10, IN_FRAGMENT, SpvCapabilityGeometry},
    {BUILTIN_LAYER, 15, IN_VERTEX | IN_TESS_EVALUATION, SpvCapabilityShaderLayer},
    {BUILTIN_LAYER, 10, IN_VERTEX | IN_TESS_EVALUATION, SpvCapabilityShaderViewportIndexLayerEXT},
    {BUILTIN_VIEWPORT_INDEX, 10, IN_FRAGMENT | IN_GEOMETRY, SpvCapabilityMultiViewport},
    {BUILTIN_VIEWPORT_INDEX, 15, IN_VERTEX | IN_TESS_EVALUATION, SpvCapabilityShaderViewportIndex},
    {BUILTIN_VIEWPORT_INDEX, 10, IN_VERTEX | IN_TESS_EVALUATION, SpvCapabilityShaderViewportIndexLayerEXT},
};

#define FLAG(id, name, capability) {IS_##id, {SpvDecoration##name, SpvCapability##capability}}
static const struct {
    uint32_t flag;
    Spelled spelled;
} flags[] = {
    FLAG(FLAT, Flat, Matrix), FLAG(NOPERSPECTIVE, NoPerspective, Matrix), FLAG(CENTROID, Centroid, Matrix),
    FLAG(SAMPLE, Sample, SampleRateShading), FLAG(PATCH, Patch, Matrix), FLAG(PER_VERTEX, PerVertexKHR, FragmentBarycentricKHR),
    FLAG(PER_PRIMITIVE, PerPrimitiveEXT, MeshShadingEXT), FLAG(INVARIANT, Invariant, Matrix), FLAG(RELAXED, RelaxedPrecision, Matrix),
    FLAG(COHERENT, Coherent, Matrix), FLAG(VOLATILE, Volatile, Matrix), FLAG(RESTRICT, Restrict, Matrix),
    FLAG(READONLY, NonWritable, Matrix), FLAG(WRITEONLY, NonReadable, Matrix),
};

/* A block's offsets are written with its layout, and a heap's stride with its type. */
#define VALUE(id, name, capability) {DECO_##id, {SpvDecoration##name, SpvCapability##capability}}
static const struct {
    DecorationValue which;
    Spelled spelled;
} values[] = {
    VALUE(LOCATION, Location, Matrix), VALUE(COMPONENT, Component, Matrix), VALUE(INDEX, Index, Matrix),
    VALUE(SET, DescriptorSet, Matrix), VALUE(BINDING, Binding, Matrix), VALUE(ATTACHMENT, InputAttachmentIndex, Matrix),
    VALUE(XFB_BUFFER, XfbBuffer, TransformFeedback), VALUE(XFB_OFFSET, Offset, TransformFeedback),
    VALUE(XFB_STRIDE, XfbStride, TransformFeedback), VALUE(STREAM, Stream, GeometryStreams),
};
/* clang-format on */

static void write_one(Writer *w, Id id, int member, Spelled spelled, const uint32_t *value)
{
    uint32_t words[4] = {id, (uint32_t)member}, count = member < 0 ? 1 : 2;
    words[count++] = spelled.value;
    if (value)
        words[count++] = *value;
    need_capability(w, spelled.capability);
    emit(w, &w->annotations, member < 0 ? SpvOpDecorate : SpvOpMemberDecorate, words, count);
}

void write_decorations(Writer *w, Id id, int member, const Decorations *decorations)
{
    uint32_t set = decorations->flags;
    if (has_vulkan_model(w))
        set &= ~(uint32_t)(IS_COHERENT | IS_VOLATILE);
    else if (set & IS_VOLATILE && !decorations->builtin)
        set |= IS_COHERENT;
    /* GL_ARB_gl_spirv, A.spv.4: only fragment inputs say how they are interpolated. */
    if (w->target->is_opengl && w->module->execution.stage != SHALE_STAGE_FRAGMENT)
        set &= ~(uint32_t)INTERPOLATION_FLAGS;
    for (uint32_t i = 0; set && i < COUNT_OF(flags); i++)
        if (set & flags[i].flag)
            write_one(w, id, member, flags[i].spelled, NULL);
    for (uint32_t i = 0; decorations->given & ~(1 << DECO_OFFSET) && i < COUNT_OF(values); i++)
        if (has_decoration(decorations, values[i].which))
            write_one(w, id, member, values[i].spelled, &decorations->values[values[i].which]);
}

void write_builtin(Writer *w, Id id, const Global *global)
{
    Builtin builtin = global->decorations.builtin;
    if (builtin >= BUILTIN_FRAG_COLOR)
        diag_fatal(w->module->context, w->loc, DIAG_INEXPRESSIBLE, "SPIR-V has no '%s'", global->name);
    bool is_vertex_id = builtin == BUILTIN_VERTEX_INDEX && w->target->is_opengl;
    decorate_with(w, id, SpvDecorationBuiltIn, is_vertex_id ? SpvBuiltInVertexId : builtins[builtin].value);
    need_capability(w, builtins[builtin].capability);
    for (uint32_t i = 0; i < COUNT_OF(stage_capabilities); i++) {
        if (stage_capabilities[i].builtin == builtin &&
            stage_capabilities[i].version <= w->target->spirv_version &&
            stage_in(w->module->execution.stage, stage_capabilities[i].stages)) {
            need_capability(w, stage_capabilities[i].capability);
            return;
        }
    }
}

void decorate_aliased(Writer *w, Id id, const Type *type, bool is_place)
{
    if (type_without_arrays(type)->kind == TYPE_REFERENCE)
        decorate(w, id, is_place ? SpvDecorationAliasedPointer : SpvDecorationAliased);
}
