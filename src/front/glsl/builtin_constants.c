/* The built-in constants (GLSL 4.60, 7.3, and the extensions). The caller may set those that are limits. */
#include "front/glsl/builtins.h"

#include <stdlib.h>

typedef struct ConstantRow {
    const char *name;
    char type[3];
    uint16_t feature;
    int32_t values[3];
} ConstantRow;

/* clang-format off */
#define LIMIT(name, value) {"gl_Max" name, "i1", F_CORE, {value}}
#define STAGE_LIMITS(stage, images, counters, counter_buffers) \
    LIMIT(stage "UniformComponents", 1024), LIMIT(stage "ImageUniforms", images), \
    LIMIT(stage "AtomicCounters", counters), LIMIT(stage "AtomicCounterBuffers", counter_buffers)
#define RAY(name, feature, value) {"gl_" name "EXT", "u1", F_##feature, {value}}
#define RATE(name, value) {"gl_ShadingRateFlag" name "PixelsEXT", "i1", F_EXT_fragment_shading_rate, {value}}
#define SYNC(name, value) {"gl_" name, "i1", F_KHR_memory_scope_semantics, {value}}

static const ConstantRow rows[] = {
    STAGE_LIMITS("Vertex", 0, 0, 0), STAGE_LIMITS("TessControl", 0, 0, 0), STAGE_LIMITS("TessEvaluation", 0, 0, 0),
    STAGE_LIMITS("Geometry", 0, 0, 0), STAGE_LIMITS("Fragment", 8, 8, 1), STAGE_LIMITS("Compute", 8, 8, 8),
    LIMIT("VertexAttribs", 16), LIMIT("VertexUniformVectors", 256), LIMIT("VertexOutputComponents", 64),
    LIMIT("VertexOutputVectors", 16), LIMIT("VertexTextureImageUnits", 16), LIMIT("VaryingComponents", 60),
    LIMIT("VaryingFloats", 60), LIMIT("VaryingVectors", 15), LIMIT("TessPatchComponents", 120), LIMIT("PatchVertices", 32),
    LIMIT("TessGenLevel", 64), LIMIT("TessControlInputComponents", 128), LIMIT("TessControlOutputComponents", 128),
    LIMIT("TessControlTextureImageUnits", 16), LIMIT("TessControlTotalOutputComponents", 4096),
    LIMIT("TessEvaluationInputComponents", 128), LIMIT("TessEvaluationOutputComponents", 128),
    LIMIT("TessEvaluationTextureImageUnits", 16), LIMIT("GeometryInputComponents", 64),
    LIMIT("GeometryOutputComponents", 128), LIMIT("GeometryTextureImageUnits", 16), LIMIT("GeometryOutputVertices", 256),
    LIMIT("GeometryTotalOutputComponents", 1024), LIMIT("GeometryVaryingComponents", 64),
    LIMIT("FragmentInputComponents", 128), LIMIT("FragmentInputVectors", 15), LIMIT("FragmentUniformVectors", 256),
    LIMIT("DrawBuffers", 8), LIMIT("TextureImageUnits", 16), LIMIT("ProgramTexelOffset", 7),
    {"gl_MinProgramTexelOffset", "i1", F_CORE, {-8}}, LIMIT("ImageUnits", 8), LIMIT("Samples", 4), LIMIT("ImageSamples", 0),
    LIMIT("ClipDistances", 8), LIMIT("CullDistances", 8), LIMIT("CombinedClipAndCullDistances", 8), LIMIT("Viewports", 16),
    LIMIT("ComputeTextureImageUnits", 16), LIMIT("CombinedTextureImageUnits", 96), LIMIT("CombinedImageUniforms", 48),
    LIMIT("CombinedImageUnitsAndFragmentOutputs", 8), LIMIT("CombinedShaderOutputResources", 16),
    LIMIT("CombinedAtomicCounters", 8), LIMIT("CombinedAtomicCounterBuffers", 1), LIMIT("AtomicCounterBindings", 1),
    LIMIT("AtomicCounterBufferSize", 32), LIMIT("TransformFeedbackBuffers", 4),
    LIMIT("TransformFeedbackInterleavedComponents", 64), LIMIT("InputAttachments", 8),
    {"gl_MaxDualSourceDrawBuffersEXT", "i1", F_EXT_blend_func_extended, {1}},
    {"gl_MaxComputeWorkGroupCount", "i3", F_CORE, {65535, 65535, 65535}},
    {"gl_MaxComputeWorkGroupSize", "i3", F_CORE, {1024, 1024, 64}},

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
    SYNC("ScopeQueueFamily", 5), {"gl_ScopeShaderCallEXT", "i1", F_EXT_ray_tracing, {6}},
    SYNC("SemanticsRelaxed", 0), SYNC("SemanticsAcquire", 0x2), SYNC("SemanticsRelease", 0x4),
    SYNC("SemanticsAcquireRelease", 0x8), SYNC("SemanticsMakeAvailable", 0x2000), SYNC("SemanticsMakeVisible", 0x4000),
    SYNC("SemanticsVolatile", 0x8000), SYNC("StorageSemanticsNone", 0), SYNC("StorageSemanticsBuffer", 0x40),
    SYNC("StorageSemanticsShared", 0x100), SYNC("StorageSemanticsImage", 0x800), SYNC("StorageSemanticsOutput", 0x1000),
};
/* clang-format on */

const WordTable constant_table = {rows, COUNT_OF(rows), sizeof rows[0]};

static const ConstantRow *find_row(Checker *c, const char *name, size_t length)
{
    return word_row(c, intern(c->context, name, length), WORD_CONSTANT);
}

/* A vector's components are set one by one, as gl_MaxComputeWorkGroupSizeX. */
static bool names_limit(const char *name, const ConstantRow *row, uint32_t component)
{
    size_t length = strlen(row->name);
    return strncmp(name, row->name, length) == 0 &&
           (row->type[1] == '1' ? !name[length] : name[length] == "XYZ"[component] && !name[length + 1]);
}

static int64_t row_value(const Checker *c, const ConstantRow *row, uint32_t component)
{
    for (size_t i = c->options->limit_count; i--;)
        if (names_limit(c->options->limits[i].name, row, component))
            return strtol(c->options->limits[i].value, NULL, 10);
    return row->values[component];
}

int64_t implementation_limit(Checker *c, const char *name, uint32_t component)
{
    return row_value(c, find_row(c, name, strlen(name)), component);
}

void check_limit_options(Checker *c)
{
    for (size_t i = 0; i < c->options->limit_count; i++) {
        const shale_definition *limit = &c->options->limits[i];
        Suggestion suggestion = {limit->name};
        bool is_known = false;
        for (const ConstantRow *row = rows; row < rows + COUNT_OF(rows) && row->name[3] == 'M'; row++) {
            suggestion_consider(&suggestion, row->name);
            for (uint32_t component = 0; component < 3; component++)
                is_known |= names_limit(limit->name, row, component);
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
    if (!require(c, row->feature, name->loc, format_string(c->arena, "'%s'", row->name)))
        return NULL;
    Variable *variable = new_variable(c, row->name, signature_type(c, row->type), STORAGE_PRIVATE, 0);
    uint64_t bits[3];
    for (uint32_t i = 0; i < variable->type->rows; i++)
        bits[i] = (uint64_t)row_value(c, row, i);
    variable->value = constant_numeric(c->pool, variable->type, bits);
    variable->is_read_only = true;
    variable->expr_flags = EXPR_IS_CONSTANT;
    return variable;
}
