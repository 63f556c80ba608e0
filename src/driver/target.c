/* Describes the output that the options ask for. */
#include "driver/options.h"

Target options_target(const shale_options *options, const SourceLanguage *source)
{
    static const uint8_t spirv_versions[] = {
        [SHALE_TARGET_DEFAULT] = 10,    [SHALE_TARGET_VULKAN_1_0] = 10, [SHALE_TARGET_VULKAN_1_1] = 13,
        [SHALE_TARGET_VULKAN_1_2] = 15, [SHALE_TARGET_VULKAN_1_3] = 16, [SHALE_TARGET_VULKAN_1_4] = 16,
        [SHALE_TARGET_OPENGL_4_5] = 10};
    bool is_ir = options->emit == SHALE_EMIT_IR;
    bool is_glsl = options->emit == SHALE_EMIT_GLSL;
    GlslVersion glsl = {source->version ? source->version : 450, source->is_es};
    if (options->glsl_version)
        glsl = options_glsl_version(options->glsl_version);
    return (Target){.glsl_version = is_glsl ? glsl.number : 0,
                    .is_es = is_glsl && glsl.is_es,
                    .is_opengl = is_glsl || options->target_env == SHALE_TARGET_OPENGL_4_5,
                    .is_safe = options_are_safe(options, source->dialect),
                    .spirv_version = OR_DEFAULT(options->spirv_version, spirv_versions[options->target_env]),
                    .entry_point = OR_DEFAULT(options->entry_point, "main"),
                    .has_names = !options->optimization || options->debug_info,
                    .has_lines = options->debug_info,
                    .clamps_nan = options->nan_clamp,
                    .has_long_exits = is_ir,
                    .has_resource_params = is_ir};
}
