/* The built-in constants (GLSL 4.60, 7.3, and the extensions). The caller may set those that are limits. */
#include "front/glsl/builtins.h"

#include <stdlib.h>

/* A vector has a row for each component. */
typedef struct ConstantRow {
    const char *name;
    uint8_t scalar;
    char axis; /* 'X', 'Y' or 'Z'; 0 for a scalar. */
    uint16_t feature;
    int32_t value;
} ConstantRow;

/* clang-format off */
#define LIMIT(name, feature, value) {"gl_Max" name, SCALAR_I32, 0, F_##feature, value}
#define STAGE_LIMITS(stage, feature, image_feature, counter_feature, images, counters, counter_buffers) \
    LIMIT(stage "UniformComponents", feature, 1024), LIMIT(stage "ImageUniforms", image_feature, images), \
    LIMIT(stage "AtomicCounters", counter_feature, counters), LIMIT(stage "AtomicCounterBuffers", counter_feature, counter_buffers)
#define TESS(name, value) LIMIT("Tess" name, TESSELLATION, value)
#define GEOMETRY(name, value) LIMIT("Geometry" name, GEOMETRY, value)
#define WORKGROUP(name, axis, value) {"gl_MaxComputeWorkGroup" name, SCALAR_I32, axis, F_COMPUTE, value}
#define RAY(name, feature, value) {"gl_" name "EXT", SCALAR_U32, 0, F_##feature, value}
#define RATE(name, value) {"gl_ShadingRateFlag" name "PixelsEXT", SCALAR_I32, 0, F_EXT_fragment_shading_rate, value}
#define SYNC(name, value) {"gl_" name, SCALAR_I32, 0, F_KHR_memory_scope_semantics, value}

static const ConstantRow rows[] = {
    STAGE_LIMITS("Vertex", DESKTOP, IMAGES, ATOMIC_COUNTERS, 0, 0, 0), STAGE_LIMITS("Fragment", DESKTOP, IMAGES, ATOMIC_COUNTERS, 8, 8, 1),
    STAGE_LIMITS("TessControl", TESSELLATION, STAGE_IMAGES, STAGE_COUNTERS, 0, 0, 0),
    STAGE_LIMITS("TessEvaluation", TESSELLATION, STAGE_IMAGES, STAGE_COUNTERS, 0, 0, 0),
    STAGE_LIMITS("Geometry", GEOMETRY, STAGE_IMAGES, STAGE_COUNTERS, 0, 0, 0), STAGE_LIMITS("Compute", COMPUTE, COMPUTE, COMPUTE, 8, 8, 8),
    LIMIT("VertexAttribs", CORE, 16), LIMIT("VertexTextureImageUnits", CORE, 16), LIMIT("DrawBuffers", CORE, 8),
    LIMIT("TextureImageUnits", CORE, 16), LIMIT("CombinedTextureImageUnits", CORE, 96),
    LIMIT("VertexUniformVectors", UNIFORM_VECTORS, 256), LIMIT("FragmentUniformVectors", UNIFORM_VECTORS, 256),
    LIMIT("VertexOutputComponents", DESKTOP_150, 64), LIMIT("FragmentInputComponents", DESKTOP_150, 128),
    LIMIT("VertexOutputVectors", ES_300, 16), LIMIT("FragmentInputVectors", ES_300, 15),
    LIMIT("VaryingComponents", DESKTOP_130, 64), LIMIT("VaryingFloats", DESKTOP_LEGACY, 64), LIMIT("VaryingVectors", VARYING_VECTORS, 16),
    LIMIT("ProgramTexelOffset", TEXEL_OFFSET_LIMITS, 7), {"gl_MinProgramTexelOffset", SCALAR_I32, 0, F_TEXEL_OFFSET_LIMITS, -8},
    LIMIT("Lights", COMPATIBILITY, 8), LIMIT("ClipPlanes", COMPATIBILITY, 8), LIMIT("TextureUnits", COMPATIBILITY, 8),
    LIMIT("TextureCoords", COMPATIBILITY, 8), LIMIT("PatchVertices", TESSELLATION, 32),
    TESS("PatchComponents", 120), TESS("GenLevel", 64), TESS("ControlInputComponents", 128), TESS("ControlOutputComponents", 128),
    TESS("ControlTextureImageUnits", 16), TESS("ControlTotalOutputComponents", 4096), TESS("EvaluationInputComponents", 128),
    TESS("EvaluationOutputComponents", 128), TESS("EvaluationTextureImageUnits", 16),
    GEOMETRY("InputComponents", 64), GEOMETRY("OutputComponents", 128), GEOMETRY("TextureImageUnits", 16), GEOMETRY("OutputVertices", 256),
    GEOMETRY("TotalOutputComponents", 1024), LIMIT("GeometryVaryingComponents", DESKTOP_150, 64),
    LIMIT("ImageUnits", IMAGES, 8), LIMIT("CombinedImageUniforms", IMAGES, 48), LIMIT("Samples", MAX_SAMPLES, 4),
    LIMIT("ImageSamples", DESKTOP_IMAGES, 0), LIMIT("CombinedImageUnitsAndFragmentOutputs", DESKTOP_IMAGES, 8),
    LIMIT("ClipDistances", CLIP_DISTANCE, 8), LIMIT("CullDistances", CULL_DISTANCE, 8),
    LIMIT("CombinedClipAndCullDistances", CULL_DISTANCE, 8), LIMIT("Viewports", VIEWPORT_INDEX, 16),
    LIMIT("ComputeTextureImageUnits", COMPUTE, 16), LIMIT("CombinedShaderOutputResources", OUTPUT_RESOURCES, 16),
    LIMIT("CombinedAtomicCounters", ATOMIC_COUNTERS, 8), LIMIT("CombinedAtomicCounterBuffers", ATOMIC_COUNTERS, 8),
    LIMIT("AtomicCounterBindings", ATOMIC_COUNTERS, 8), LIMIT("AtomicCounterBufferSize", ATOMIC_COUNTERS, 16384),
    LIMIT("TransformFeedbackBuffers", ENHANCED_LAYOUTS, 4), LIMIT("TransformFeedbackInterleavedComponents", ENHANCED_LAYOUTS, 64),
    LIMIT("InputAttachments", VULKAN, 8), LIMIT("DualSourceDrawBuffersEXT", EXT_blend_func_extended, 1),
    WORKGROUP("Count", 'X', 65535), WORKGROUP("Count", 'Y', 65535), WORKGROUP("Count", 'Z', 65535),
    WORKGROUP("Size", 'X', 1024), WORKGROUP("Size", 'Y', 1024), WORKGROUP("Size", 'Z', 64),

    RAY("RayFlagsNone", ACCELERATION, 0), RAY("RayFlagsOpaque", ACCELERATION, 1), RAY("RayFlagsNoOpaque", ACCELERATION, 2),
    RAY("RayFlagsTerminateOnFirstHit", ACCELERATION, 4), RAY("RayFlagsSkipClosestHitShader", ACCELERATION, 8),
    RAY("RayFlagsCullBackFacingTriangles", ACCELERATION, 16), RAY("RayFlagsCullFrontFacingTriangles", ACCELERATION, 32),
    RAY("RayFlagsCullOpaque", ACCELERATION, 64), RAY("RayFlagsCullNoOpaque", ACCELERATION, 128),
    RAY("RayFlagsSkipTriangles", EXT_ray_flags_primitive_culling, 256), RAY("RayFlagsSkipAABB", EXT_ray_flags_primitive_culling, 512),
    RAY("HitKindFrontFacingTriangle", EXT_ray_tracing, 254), RAY("HitKindBackFacingTriangle", EXT_ray_tracing, 255),
    RAY("RayQueryCommittedIntersectionNone", EXT_ray_query, 0), RAY("RayQueryCommittedIntersectionTriangle", EXT_ray_query, 1),
    RAY("RayQueryCommittedIntersectionGenerated", EXT_ray_query, 2),
    RAY("RayQueryCandidateIntersectionTriangle", EXT_ray_query, 0), RAY("RayQueryCandidateIntersectionAABB", EXT_ray_query, 1),
    RATE("2Vertical", 1), RATE("4Vertical", 2), RATE("2Horizontal", 4), RATE("4Horizontal", 8),

    SYNC("ScopeDevice", 1), SYNC("ScopeWorkgroup", 2), SYNC("ScopeSubgroup", 3), SYNC("ScopeInvocation", 4),
    SYNC("ScopeQueueFamily", 5), {"gl_ScopeShaderCallEXT", SCALAR_I32, 0, F_EXT_ray_tracing, 6},
    SYNC("SemanticsRelaxed", 0), SYNC("SemanticsAcquire", 0x2), SYNC("SemanticsRelease", 0x4),
    SYNC("SemanticsAcquireRelease", 0x8), SYNC("SemanticsMakeAvailable", 0x2000), SYNC("SemanticsMakeVisible", 0x4000),
    SYNC("SemanticsVolatile", 0x8000), SYNC("StorageSemanticsNone", 0), SYNC("StorageSemanticsBuffer", 0x40),
    SYNC("StorageSemanticsShared", 0x100), SYNC("StorageSemanticsImage", 0x800), SYNC("StorageSemanticsOutput", 0x1000),
};
/* clang-format on */

const WordTable constant_table = {rows, COUNT_OF(rows), sizeof rows[0]};

/* They are named gl_Max... or gl_Min..., and come first. */
static bool is_limit(const ConstantRow *row)
{
    return row->name[3] == 'M';
}

/* A vector's components are set one by one, as gl_MaxComputeWorkGroupSizeX. */
static bool names_limit(const char *name, const ConstantRow *row)
{
    size_t length = strlen(row->name);
    return strncmp(name, row->name, length) == 0 && name[length] == row->axis &&
           (!row->axis || !name[length + 1]);
}

static int64_t row_value(const Checker *c, const ConstantRow *row)
{
    /* ES 1.00 has one unless EXT_draw_buffers brings more. */
    bool has_one =
        c->has[F_ES_100] && !c->has[F_EXT_draw_buffers] && strcmp(row->name, "gl_MaxDrawBuffers") == 0;
    for (size_t i = c->options->limit_count; i--;)
        if (names_limit(c->options->limits[i].name, row))
            return strtol(c->options->limits[i].value, NULL, 10);
    return has_one ? 1 : row->value;
}

int64_t implementation_limit(Checker *c, const char *name, uint32_t component)
{
    return row_value(c, (const ConstantRow *)word_row(c, name_of(c, name), WORD_CONSTANT) + component);
}

void check_limit_options(Checker *c)
{
    for (size_t i = 0; i < c->options->limit_count; i++) {
        const shale_definition *limit = &c->options->limits[i];
        Suggestion suggestion = {limit->name};
        bool is_known = false;
        for (const ConstantRow *row = rows; row < rows + COUNT_OF(rows) && is_limit(row); row++) {
            suggestion_consider(&suggestion, row->name);
            is_known |= names_limit(limit->name, row);
        }
        if (!is_known)
            diag_fatal(c->context, 0, DIAG_OPTION, "there is no limit '%s'%s", limit->name,
                       suggestion_text(c->arena, &suggestion));
        char *end = NULL;
        long long value = limit->value ? strtoll(limit->value, &end, 10) : 0;
        if (!end || end == limit->value || *end || value < INT32_MIN || value > INT32_MAX)
            diag_fatal(c->context, 0, DIAG_OPTION, "the limit '%s' must be an integer", limit->name);
    }
}

Variable *builtin_constant(Checker *c, const Token *name)
{
    const ConstantRow *row = word_row(c, name->name, WORD_CONSTANT);
    /* Vulkan has every limit in every version. */
    bool is_given = c->has[F_VULKAN] && row->feature >= EXTENSION_COUNT && is_limit(row);
    if (!is_given && !require(c, row->feature, name->loc, quote(c, row->name)))
        return NULL;
    Variable *variable =
        new_variable(c, row->name, type_vector(row->scalar, row->axis ? 3 : 1), STORAGE_PRIVATE, 0);
    uint64_t bits[3];
    for (uint32_t i = 0; i < variable->type->rows; i++)
        bits[i] = (uint64_t)row_value(c, row + i);
    variable->value = constant_numeric(c->pool, variable->type, bits);
    variable->is_read_only = true;
    variable->expr_flags = EXPR_IS_CONSTANT;
    return variable;
}
