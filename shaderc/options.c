/* The setters only record; what cannot be honoured is reported by the compile. */
#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef shaderc_compile_options_t Options;

/* Later than the oldest header that this builds with. NOLINTBEGIN(readability-redundant-declaration) */
SHADERC_EXPORT void shaderc_compile_options_set_preserve_bindings(Options options, bool on);
SHADERC_EXPORT void shaderc_compile_options_set_vulkan_rules_relaxed(Options options, bool on);
SHADERC_EXPORT void shaderc_compile_options_set_max_id_bound(Options options, uint32_t max_id_bound);
/* NOLINTEND(readability-redundant-declaration) */

Options shaderc_compile_options_initialize(void)
{
    return calloc(1, sizeof(struct shaderc_compile_options));
}

static bool take_copy(List *list)
{
    List shared = *list;
    *list = (List){.has_failed = shared.has_failed};
    shale_list_append(list, shared.data, shared.size);
    return !list->has_failed;
}

Options shaderc_compile_options_clone(Options options)
{
    Options copy = shaderc_compile_options_initialize();
    if (!copy || !options)
        return copy;
    *copy = *options;
    List *lists[] = {&copy->macros, &copy->limits, &copy->binding_bases, &copy->register_bindings};
    bool is_whole = true;
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        is_whole &= take_copy(lists[i]);
    if (!is_whole)
        shaderc_compile_options_release(copy);
    return is_whole ? copy : NULL;
}

void shaderc_compile_options_release(Options options)
{
    if (!options)
        return;
    free(options->macros.data);
    free(options->limits.data);
    free(options->binding_bases.data);
    free(options->register_bindings.data);
    free(options);
}

/* Hosts pass lengths that count the zero byte, too. */
static size_t text_length(const char *text, size_t most)
{
    const char *end = text ? memchr(text, 0, most) : text;
    return !text ? 0 : end ? (size_t)(end - text) : most;
}

/* Replaces an earlier one of that name. */
static void define(List *list, const char *name, size_t name_length, const char *value, size_t value_length)
{
    for (size_t at = 0; at < list->size && !list->has_failed;) {
        char *entry = list->data + at;
        size_t length = strlen(entry), size = length + strlen(entry + length + 1) + 2;
        if (length == name_length && (!length || memcmp(entry, name, length) == 0)) {
            list->size -= size;
            memmove(entry, entry + size, list->size - at);
        } else {
            at += size;
        }
    }
    shale_list_append(list, name, name_length);
    shale_list_append(list, "", 1);
    shale_list_append(list, value, value_length);
    shale_list_append(list, "", 1);
}

void shaderc_compile_options_add_macro_definition(Options options, const char *name, size_t name_length,
                                                  const char *value, size_t value_length)
{
    define(&options->macros, name, text_length(name, name_length), value, text_length(value, value_length));
}

/* GLSL's constants, without their "gl_Max", in the order of shaderc_limit. Later limits have no constant. */
static const char limit_names[] =
    "Lights ClipPlanes TextureUnits TextureCoords VertexAttribs VertexUniformComponents VaryingFloats "
    "VertexTextureImageUnits CombinedTextureImageUnits TextureImageUnits FragmentUniformComponents "
    "DrawBuffers VertexUniformVectors VaryingVectors FragmentUniformVectors VertexOutputVectors "
    "FragmentInputVectors ProgramTexelOffset ProgramTexelOffset ClipDistances ComputeWorkGroupCountX "
    "ComputeWorkGroupCountY ComputeWorkGroupCountZ ComputeWorkGroupSizeX ComputeWorkGroupSizeY "
    "ComputeWorkGroupSizeZ ComputeUniformComponents ComputeTextureImageUnits ComputeImageUniforms "
    "ComputeAtomicCounters ComputeAtomicCounterBuffers VaryingComponents VertexOutputComponents "
    "GeometryInputComponents GeometryOutputComponents FragmentInputComponents ImageUnits "
    "CombinedImageUnitsAndFragmentOutputs CombinedShaderOutputResources ImageSamples VertexImageUniforms "
    "TessControlImageUniforms TessEvaluationImageUniforms GeometryImageUniforms FragmentImageUniforms "
    "CombinedImageUniforms GeometryTextureImageUnits GeometryOutputVertices GeometryTotalOutputComponents "
    "GeometryUniformComponents GeometryVaryingComponents TessControlInputComponents "
    "TessControlOutputComponents TessControlTextureImageUnits TessControlUniformComponents "
    "TessControlTotalOutputComponents TessEvaluationInputComponents TessEvaluationOutputComponents "
    "TessEvaluationTextureImageUnits TessEvaluationUniformComponents TessPatchComponents PatchVertices "
    "TessGenLevel Viewports VertexAtomicCounters TessControlAtomicCounters TessEvaluationAtomicCounters "
    "GeometryAtomicCounters FragmentAtomicCounters CombinedAtomicCounters AtomicCounterBindings "
    "VertexAtomicCounterBuffers TessControlAtomicCounterBuffers TessEvaluationAtomicCounterBuffers "
    "GeometryAtomicCounterBuffers FragmentAtomicCounterBuffers CombinedAtomicCounterBuffers "
    "AtomicCounterBufferSize TransformFeedbackBuffers TransformFeedbackInterleavedComponents CullDistances "
    "CombinedClipAndCullDistances Samples";

void shaderc_compile_options_set_limit(Options options, shaderc_limit limit, int value)
{
    if ((unsigned)limit > shaderc_limit_max_samples)
        return;
    const char *word = limit_names;
    for (unsigned i = 0; i < (unsigned)limit; i++)
        word += strcspn(word, " ") + 1;
    char name[64], number[16];
    (void)snprintf(name, sizeof name, "gl_%s%.*s",
                   limit == shaderc_limit_min_program_texel_offset ? "Min" : "Max", (int)strcspn(word, " "),
                   word);
    (void)snprintf(number, sizeof number, "%d", value);
    define(&options->limits, name, strlen(name), number, strlen(number));
}

void shaderc_compile_options_set_source_language(Options options, shaderc_source_language lang)
{
    options->plain.language =
        lang == shaderc_source_language_hlsl ? SHALE_LANGUAGE_HLSL : SHALE_LANGUAGE_GLSL;
}

void shaderc_compile_options_set_optimization_level(Options options, shaderc_optimization_level level)
{
    options->plain.optimization = level == shaderc_optimization_level_size          ? SHALE_OPTIMIZE_SIZE
                                  : level == shaderc_optimization_level_performance ? SHALE_OPTIMIZE_SPEED
                                                                                    : SHALE_OPTIMIZE_NONE;
}

static const char *const profiles[] = {[shaderc_profile_none] = "",
                                       [shaderc_profile_core] = "core",
                                       [shaderc_profile_compatibility] = "compatibility",
                                       [shaderc_profile_es] = "es"};

void shaderc_compile_options_set_forced_version_profile(Options options, int version, shaderc_profile profile)
{
    (void)snprintf(options->glsl_standard, sizeof options->glsl_standard, "%d%s", version,
                   (size_t)profile < COUNT_OF(profiles) ? profiles[profile] : "?");
}

bool shaderc_parse_version_profile(const char *str, int *version, shaderc_profile *profile)
{
    static const char versions[][4] = {"100", "110", "120", "130", "140", "150", "300", "310", "320",
                                       "330", "400", "410", "420", "430", "440", "450", "460"};
    for (size_t i = 0; i < COUNT_OF(versions) * COUNT_OF(profiles); i++) {
        size_t which = i % COUNT_OF(profiles);
        if (strncmp(str, versions[i / COUNT_OF(profiles)], 3) == 0 && strcmp(str + 3, profiles[which]) == 0) {
            *version = (int)strtol(str, NULL, 10);
            *profile = (shaderc_profile)which;
            return true;
        }
    }
    return false;
}

void shaderc_compile_options_set_include_callbacks(Options options, shaderc_include_resolve_fn resolver,
                                                   shaderc_include_result_release_fn result_releaser,
                                                   void *user_data)
{
    options->resolve = resolver;
    options->release = result_releaser;
    options->include_user = user_data;
}

void shaderc_compile_options_set_target_env(Options options, shaderc_target_env target, uint32_t version)
{
    /* As VK_MAKE_API_VERSION packs it. Hosts also pass one with a patch number. */
    uint32_t minor = version ? (version - shaderc_env_version_vulkan_1_0) >> 12 : 0;
    bool is_vulkan = target == shaderc_target_env_vulkan;
    options->has_bad_target = is_vulkan ? minor > SHALE_TARGET_VULKAN_1_4 - SHALE_TARGET_VULKAN_1_0
                                        : (unsigned)target > shaderc_target_env_opengl_compat;
    options->plain.target_env =
        is_vulkan ? (shale_target_env)(SHALE_TARGET_VULKAN_1_0 + minor) : SHALE_TARGET_OPENGL_4_5;
}

void shaderc_compile_options_set_target_spirv(Options options, shaderc_spirv_version version)
{
    options->plain.spirv_version = ((uint32_t)version >> 16) * 10 + ((uint32_t)version >> 8 & 0xff);
}

static void add_binding_base(Options options, shale_stage stage, shaderc_uniform_kind kind, uint32_t base)
{
    static const shale_resource_kind kinds[] = {
        [shaderc_uniform_kind_image] = SHALE_RESOURCE_IMAGE,
        [shaderc_uniform_kind_sampler] = SHALE_RESOURCE_SAMPLER,
        [shaderc_uniform_kind_texture] = SHALE_RESOURCE_TEXTURE,
        [shaderc_uniform_kind_buffer] = SHALE_RESOURCE_UNIFORM_BUFFER,
        [shaderc_uniform_kind_storage_buffer] = SHALE_RESOURCE_STORAGE_BUFFER,
        [shaderc_uniform_kind_unordered_access_view] = SHALE_RESOURCE_UNORDERED_ACCESS};
    shale_binding_base given = {stage, (size_t)kind < COUNT_OF(kinds) ? kinds[kind] : SHALE_RESOURCE_MAX_ENUM,
                                base};
    shale_list_append(&options->binding_bases, &given, sizeof given);
}

void shaderc_compile_options_set_binding_base(Options options, shaderc_uniform_kind kind, uint32_t base)
{
    add_binding_base(options, SHALE_STAGE_DEFAULT, kind, base);
}

void shaderc_compile_options_set_binding_base_for_stage(Options options, shaderc_shader_kind shader_kind,
                                                        shaderc_uniform_kind kind, uint32_t base)
{
    add_binding_base(options, shale_stage_of_kind(shader_kind, &(bool){0}), kind, base);
}

static bool read_number(const char *text, uint32_t *number)
{
    size_t length = strspn(text, "0123456789");
    *number = (uint32_t)strtoul(text, NULL, 10);
    return length && length < 10 && !text[length];
}

void shaderc_compile_options_set_hlsl_register_set_and_binding_for_stage(Options options,
                                                                         shaderc_shader_kind shader_kind,
                                                                         const char *reg, const char *set,
                                                                         const char *binding)
{
    shale_register_binding given = {shale_stage_of_kind(shader_kind, &(bool){0}), *reg};
    options->has_bad_register |= !*reg || !read_number(reg + 1, &given.number) ||
                                 !read_number(set, &given.set) || !read_number(binding, &given.binding);
    shale_list_append(&options->register_bindings, &given, sizeof given);
}

void shaderc_compile_options_set_hlsl_register_set_and_binding(Options options, const char *reg,
                                                               const char *set, const char *binding)
{
    shaderc_compile_options_set_hlsl_register_set_and_binding_for_stage(
        options, shaderc_glsl_infer_from_source, reg, set, binding);
}

/* It bounds the ids that libshaderc's optimizer may use up; shale numbers them only as it writes. */
void shaderc_compile_options_set_max_id_bound(Options options, uint32_t max_id_bound)
{
    (void)options;
    (void)max_id_bound;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */
/* clang-format off */
#define ENABLER(name, field) void shaderc_compile_options_set_##name(Options options) { options->field = true; }
#define SETTER(name, field) void shaderc_compile_options_set_##name(Options options, bool on) { options->field = on; }
ENABLER(generate_debug_info, plain.debug_info)
ENABLER(suppress_warnings, ignores_warnings)
ENABLER(warnings_as_errors, refuses_warnings)
SETTER(auto_bind_uniforms, plain.auto_bind_uniforms)
SETTER(auto_map_locations, plain.auto_map_locations)
SETTER(auto_combined_image_sampler, wants_combined_samplers)
SETTER(preserve_bindings, plain.preserve_bindings)
SETTER(hlsl_io_mapping, plain.hlsl_bases_by_letter)
SETTER(hlsl_offsets, wants_hlsl_offsets)
SETTER(hlsl_functionality1, wants_hlsl_decorations)
SETTER(hlsl_16bit_types, plain.hlsl_16bit_types)
SETTER(vulkan_rules_relaxed, has_relaxed_rules)
SETTER(invert_y, plain.invert_y)
SETTER(nan_clamp, plain.nan_clamp)
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
