/* The entry point, and the module's sections in order. */
#include "back/spirv/writer.h"

/* clang-format off */
#define MODEL(stage, name, capability) [SHALE_STAGE_##stage] = {SpvExecutionModel##name, SpvCapability##capability}
static const Spelled models[STAGE_COUNT] = {
    MODEL(VERTEX, Vertex, Shader), MODEL(TESS_CONTROL, TessellationControl, Tessellation),
    MODEL(TESS_EVALUATION, TessellationEvaluation, Tessellation), MODEL(GEOMETRY, Geometry, Geometry),
    MODEL(FRAGMENT, Fragment, Shader), MODEL(COMPUTE, GLCompute, Shader), MODEL(TASK, TaskEXT, MeshShadingEXT),
    MODEL(MESH, MeshEXT, MeshShadingEXT), MODEL(RAY_GENERATION, RayGenerationKHR, RayTracingKHR),
    MODEL(INTERSECTION, IntersectionKHR, RayTracingKHR), MODEL(ANY_HIT, AnyHitKHR, RayTracingKHR),
    MODEL(CLOSEST_HIT, ClosestHitKHR, RayTracingKHR), MODEL(MISS, MissKHR, RayTracingKHR), MODEL(CALLABLE, CallableKHR, RayTracingKHR),
};

#define MODE(id, name) [MODE_##id] = {SpvExecutionMode##name}
#define NEEDS(id, name, capability) [MODE_##id] = {SpvExecutionMode##name, SpvCapability##capability}
static const Spelled modes[MODE_COUNT] = {
    MODE(INPUT_POINTS, InputPoints), MODE(INPUT_LINES, InputLines), MODE(INPUT_LINES_ADJACENCY, InputLinesAdjacency),
    MODE(INPUT_TRIANGLES, Triangles), MODE(INPUT_TRIANGLES_ADJACENCY, InputTrianglesAdjacency), MODE(QUADS, Quads),
    MODE(ISOLINES, Isolines), MODE(OUTPUT_POINTS, OutputPoints), MODE(OUTPUT_LINE_STRIP, OutputLineStrip),
    MODE(OUTPUT_TRIANGLE_STRIP, OutputTriangleStrip), MODE(OUTPUT_LINES, OutputLinesEXT), MODE(OUTPUT_TRIANGLES, OutputTrianglesEXT),
    MODE(EQUAL_SPACING, SpacingEqual), MODE(EVEN_SPACING, SpacingFractionalEven), MODE(ODD_SPACING, SpacingFractionalOdd),
    MODE(CW, VertexOrderCw), MODE(CCW, VertexOrderCcw), MODE(POINT_MODE, PointMode), MODE(EARLY_TESTS, EarlyFragmentTests),
    NEEDS(POST_DEPTH_COVERAGE, PostDepthCoverage, SampleMaskPostDepthCoverage), MODE(DEPTH_GREATER, DepthGreater),
    MODE(DEPTH_LESS, DepthLess), MODE(DEPTH_UNCHANGED, DepthUnchanged), NEEDS(XFB, Xfb, TransformFeedback),
    MODE(PIXEL_CENTER_INTEGER, PixelCenterInteger),
    NEEDS(PIXEL_INTERLOCK_ORDERED, PixelInterlockOrderedEXT, FragmentShaderPixelInterlockEXT),
    NEEDS(PIXEL_INTERLOCK, PixelInterlockUnorderedEXT, FragmentShaderPixelInterlockEXT),
    NEEDS(SAMPLE_INTERLOCK_ORDERED, SampleInterlockOrderedEXT, FragmentShaderSampleInterlockEXT),
    NEEDS(SAMPLE_INTERLOCK, SampleInterlockUnorderedEXT, FragmentShaderSampleInterlockEXT),
    NEEDS(DERIVATIVE_QUADS, DerivativeGroupQuadsKHR, ComputeDerivativeGroupQuadsKHR),
    NEEDS(DERIVATIVE_LINEAR, DerivativeGroupLinearKHR, ComputeDerivativeGroupLinearKHR),
    MODE(UNIFORM_CONTROL_FLOW, SubgroupUniformControlFlowKHR), MODE(MAXIMAL_RECONVERGENCE, MaximallyReconvergesKHR),
    NEEDS(QUAD_DERIVATIVES, QuadDerivativesKHR, QuadControlKHR), NEEDS(FULL_QUADS, RequireFullQuadsKHR, QuadControlKHR),
    [MODE_VULKAN_MEMORY_MODEL] = {0, SpvCapabilityVulkanMemoryModel},
    [MODE_PRIMITIVE_CULLING] = {0, SpvCapabilityRayTraversalPrimitiveCullingKHR},
};
/* clang-format on */

static void write_sizes(Writer *w, Words *out, Id entry)
{
    const Execution *execution = &w->module->execution;
    if (stage_in(execution->stage, IN_TESS_CONTROL | IN_GEOMETRY | IN_MESH))
        emit(w, out, SpvOpExecutionMode, WORDS(entry, SpvExecutionModeOutputVertices, execution->vertices));
    if (execution->stage == SHALE_STAGE_MESH)
        emit(w, out, SpvOpExecutionMode,
             WORDS(entry, SpvExecutionModeOutputPrimitivesEXT, execution->primitives));
    if (execution->stage == SHALE_STAGE_GEOMETRY)
        emit(w, out, SpvOpExecutionMode,
             WORDS(entry, SpvExecutionModeInvocations, MAX(execution->invocations, 1)));
    if (!execution->workgroup_size)
        return;
    const uint64_t *size = constant_default(execution->workgroup_size)->bits;
    emit(w, out, SpvOpExecutionMode,
         WORDS(entry, SpvExecutionModeLocalSize, (uint32_t)size[0], (uint32_t)size[1], (uint32_t)size[2]));
    if (constant_is_specialized(execution->workgroup_size))
        decorate_with(w, constant_id(w, execution->workgroup_size), SpvDecorationBuiltIn,
                      SpvBuiltInWorkgroupSize);
}

static Words write_entry_point(Writer *w, Id entry)
{
    const Module *module = w->module;
    Words out = {0};
    const char *name = w->target->entry_point;
    emit_text(w, &out, SpvOpEntryPoint, WORDS(models[module->execution.stage].value, entry), name,
              strlen(name));
    append_words(w, &out, &w->interface);
    if (out.count > SpvOpCodeMask)
        diag_fatal(module->context, 0, DIAG_LIMIT,
                   "the shader has more global variables than SPIR-V can list");
    out.items[0] = out.count << SpvWordCountShift | SpvOpEntryPoint;

    if (module->execution.stage == SHALE_STAGE_FRAGMENT)
        emit(w, &out, SpvOpExecutionMode,
             WORDS(entry, w->target->is_opengl && !has_mode(&module->execution, MODE_ORIGIN_UPPER_LEFT)
                              ? SpvExecutionModeOriginLowerLeft
                              : SpvExecutionModeOriginUpperLeft));
    vec_each (i, &module->globals) {
        Builtin builtin = module->globals.items[i]->global->decorations.builtin;
        if (builtin == BUILTIN_FRAG_DEPTH || builtin == BUILTIN_FRAG_STENCIL)
            emit(w, &out, SpvOpExecutionMode,
                 WORDS(entry, builtin == BUILTIN_FRAG_DEPTH ? SpvExecutionModeDepthReplacing
                                                            : SpvExecutionModeStencilRefReplacingEXT));
    }
    for (Mode mode = 0; module->execution.modes >> mode; mode++) {
        if (!has_mode(&module->execution, mode))
            continue;
        need_capability(w, modes[mode].capability);
        /* No capability brings these extensions. */
        if (mode == MODE_UNIFORM_CONTROL_FLOW)
            need_extension(w, "SPV_KHR_subgroup_uniform_control_flow");
        if (mode == MODE_MAXIMAL_RECONVERGENCE)
            need_extension(w, "SPV_KHR_maximal_reconvergence");
        if (modes[mode].value)
            emit(w, &out, SpvOpExecutionMode, WORDS(entry, modes[mode].value));
    }
    write_sizes(w, &out, entry);
    return out;
}

static void write_import(Writer *w, Words *out, Id id, const char *name)
{
    if (id)
        emit_text(w, out, SpvOpExtInstImport, &id, 1, name, strlen(name));
}

static Words assemble(Writer *w, Words *entry_point)
{
    Words *sections[] = {entry_point,     &w->strings,      &w->names,
                         &w->annotations, &w->declarations, &w->functions};
    size_t size = 256;
    for (uint32_t i = 0; i < COUNT_OF(sections); i++)
        size += sections[i]->count;
    uint32_t header[] = {SpvMagicNumber, 1u << 16 | (w->target->spirv_version - 10) << 8, 0, w->next_id, 0};
    Words out = {0};
    vec_reserve(w->arena, &out, size);
    append_words(w, &out, &(Words){header, COUNT_OF(header)});

    SpvAddressingModel addressing = SpvAddressingModelLogical;
    vec_each (i, &w->capabilities) {
        emit(w, &out, SpvOpCapability, &w->capabilities.items[i], 1);
        if (w->capabilities.items[i] == SpvCapabilityPhysicalStorageBufferAddresses)
            addressing = SpvAddressingModelPhysicalStorageBuffer64;
    }
    vec_each (i, &w->extensions)
        emit_text(w, &out, SpvOpExtension, NULL, 0, w->extensions.items[i], strlen(w->extensions.items[i]));
    write_import(w, &out, w->glsl_import, "GLSL.std.450");
    write_import(w, &out, w->printf_import, "NonSemantic.DebugPrintf");
    emit(w, &out, SpvOpMemoryModel,
         WORDS(addressing, has_vulkan_model(w) ? SpvMemoryModelVulkan : SpvMemoryModelGLSL450));
    for (uint32_t i = 0; i < COUNT_OF(sections); i++) {
        append_words(w, &out, sections[i]);
        vec_release(w->arena, sections[i]);
    }
    return out;
}

Words spirv_write(Module *module, const Target *target)
{
    enum { HIGHEST_ID = 0x3fffff };
    Writer writer = {module, module->arena, target, .next_id = 1, .loc = ir_entry_point(module)->loc},
           *w = &writer;
    w->plain_types.items = NEW_ARRAY(w->arena, Id, module->pool->type_count);
    /* Room for a small shader, which then never waits for a section to grow. */
    Words *busy[] = {&w->operands,  &w->names,  &w->annotations, &w->declarations,
                     &w->functions, &w->locals, &w->code};
    for (uint32_t i = 0; i < COUNT_OF(busy); i++)
        vec_reserve(w->arena, busy[i], 256);
    need_capability(w, models[module->execution.stage].capability);
    write_sources(w);

    vec_each (i, &module->parameters)
        constant_id(w, module->parameters.items[i]);
    vec_each (i, &module->globals)
        write_global(w, module->globals.items[i]);
    if (module->execution.stage == SHALE_STAGE_VERTEX && dialect_is_opengl(module->source.dialect) &&
        !target->is_opengl)
        check_attributes(w);
    Id entry = 0;
    vec_each (i, &module->functions)
        entry = write_function(w, module->functions.items[i]);
    Words entry_point = write_entry_point(w, entry);

    for (Scalar scalar = 0; scalar < SCALAR_COUNT; scalar++)
        if (scalar_in(scalar, w->small_scalars & ~w->stored_scalars))
            need_arithmetic(w, type_scalar(scalar));
    if (w->next_id > HIGHEST_ID)
        diag_fatal(module->context, 0, DIAG_LIMIT,
                   "the shader needs more than the %d ids that SPIR-V guarantees", HIGHEST_ID);
    vec_release(w->arena, &w->code);
    vec_release(w->arena, &w->constants);
    return assemble(w, &entry_point);
}
