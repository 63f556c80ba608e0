/* Describes the output that the options ask for. */
#include "driver/options.h"

static uint64_t glsl_capabilities(GlslVersion glsl, const SourceLanguage *source)
{
    /* What an OpenGL source has had from an extension, its driver has in later versions too. */
    bool is_same_family = dialect_is_opengl(source->dialect) && source->is_es == glsl.is_es;
    bool keeps_extensions = is_same_family && source->version <= glsl.number;
    uint64_t set = capabilities_of_glsl(glsl.number, glsl.is_es, keeps_extensions);
    /* But the first versions of both families allow subscripts of samplers that later ones forbid. */
    uint32_t strict_version = glsl.is_es ? 300 : 130;
    if (glsl.number < capability_version(HAS_SAMPLER_SUBSCRIPTS, glsl.is_es) &&
        source->version < strict_version && (glsl.is_es || glsl.number >= strict_version))
        set &= ~((uint64_t)1 << HAS_SAMPLER_SUBSCRIPTS);
    return set;
}

Target options_target(const shale_options *options, const SourceLanguage *source)
{
    static const uint8_t spirv_versions[] = {
        [SHALE_TARGET_DEFAULT] = 10,    [SHALE_TARGET_VULKAN_1_0] = 10, [SHALE_TARGET_VULKAN_1_1] = 13,
        [SHALE_TARGET_VULKAN_1_2] = 15, [SHALE_TARGET_VULKAN_1_3] = 16, [SHALE_TARGET_VULKAN_1_4] = 16,
        [SHALE_TARGET_OPENGL_4_5] = 10};
    /* With a version, the IR is shown as the GLSL writer would get it. */
    bool is_ir = options->emit == SHALE_EMIT_IR;
    bool is_glsl = options->emit == SHALE_EMIT_GLSL || (is_ir && options->glsl_version);
    bool is_wasm = options_emit_wasm(options);
    bool is_opengl = is_glsl || (!is_wasm && options->target_env == SHALE_TARGET_OPENGL_4_5);
    GlslVersion glsl = {source->version ? source->version : 450, source->is_es};
    if (options->glsl_version)
        glsl = options_glsl_version(options->glsl_version);
    return (Target){.glsl_version = is_glsl ? glsl.number : 0,
                    .is_es = is_glsl && glsl.is_es,
                    .is_opengl = is_opengl,
                    .is_wasm = is_wasm,
                    .is_safe = options_are_safe(options, source->dialect),
                    .spirv_version = OR_DEFAULT(options->spirv_version, spirv_versions[options->target_env]),
                    .entry_point = OR_DEFAULT(options->entry_point, "main"),
                    .has_names = !options->optimization || options->debug_info,
                    .has_lines = options->debug_info,
                    .clamps_nan = options->nan_clamp,
                    .capabilities = is_glsl   ? glsl_capabilities(glsl, source)
                                    : is_wasm ? capabilities_of_wasm()
                                    : is_ir   ? ~((uint64_t)1 << NO_CAPABILITY)
                                              : capabilities_of_spirv(is_opengl)};
}
