/* Whatever is accepted must give valid output, and whatever is refused must get an error. */
#include "fuzz.h"

#include <spirv-tools/libspirv.h>

/* Most mutations leave the output as it was, and validating costs more than compiling. */
static bool is_new(shale_bytes code)
{
    static uint64_t seen[1 << 16];
    uint64_t hash = hash_bytes(code), *slot = &seen[hash % COUNT_OF(seen)], earlier = *slot;
    *slot = hash;
    return earlier != hash;
}

static bool mentions(shale_bytes text, const char *word)
{
    size_t length = strlen(word);
    for (size_t i = 0; i + length <= text.size; i++)
        if (((const char *)text.data)[i] == *word && memcmp((const char *)text.data + i, word, length) == 0)
            return true;
    return false;
}

static void judge_spirv(const Input *input, const shale_options *options, shale_bytes code)
{
    static const spv_target_env environments[] = {[SHALE_TARGET_DEFAULT] = SPV_ENV_VULKAN_1_0,
                                                  [SHALE_TARGET_VULKAN_1_1] = SPV_ENV_VULKAN_1_1,
                                                  [SHALE_TARGET_VULKAN_1_2] = SPV_ENV_VULKAN_1_2,
                                                  [SHALE_TARGET_VULKAN_1_3] = SPV_ENV_VULKAN_1_3,
                                                  [SHALE_TARGET_OPENGL_4_5] = SPV_ENV_OPENGL_4_5};
    spv_context context = spvContextCreate(environments[options->target_env]);
    spv_validator_options rules = spvValidatorOptionsCreate();
    spvValidatorOptionsSetScalarBlockLayout(rules, options->language != SHALE_LANGUAGE_GLSL ||
                                                       mentions(input->whole, "GL_EXT_scalar_block_layout"));
    spvValidatorOptionsSetFriendlyNames(rules, false);
    spv_diagnostic problem = NULL;
    if (spvValidateWithOptions(context, rules, &(spv_const_binary_t){code.data, code.size / 4}, &problem))
        report_finding("spirv", problem ? problem->error : "");
    spvDiagnosticDestroy(problem);
    spvValidatorOptionsDestroy(rules);
    spvContextDestroy(context);
}

static const shale_diagnostic *first_error(const shale_result *result)
{
    for (size_t i = 0; i < shale_result_diagnostic_count(result); i++)
        if (shale_result_diagnostic(result, i)->severity == SHALE_SEVERITY_ERROR)
            return shale_result_diagnostic(result, i);
    return NULL;
}

static void report_error(const char *kind, const shale_diagnostic *error, const shale_result *result)
{
    char details[4096];
    (void)snprintf(details, sizeof details, "%s\n%s", error->message, shale_result_messages(result));
    report_finding(kind, details);
}

static void compile_again(const char *kind, const shale_output *output, shale_options options)
{
    options.source = output->code;
    options.stage = output->stage;
    shale_result *result = shale_compile(&options);
    const shale_diagnostic *error = first_error(result);
    if (error && strcmp(error->name, "limit-exceeded") != 0)
        report_error(kind, error, result);
    shale_result_free(result);
}

static uint64_t assembled_hash(shale_options options, shale_bytes text)
{
    options.source = text;
    options.emit = SHALE_EMIT_WASM;
    shale_result *result = shale_compile(&options);
    uint64_t hash = hash_bytes(shale_result_output(result));
    shale_result_free(result);
    return hash;
}

static void judge_output(const Input *input, const shale_options *options, const shale_output *output)
{
    /* What a device allows is not the compiler's to know. */
    static const shale_definition limits[] = {{"gl_MaxDrawBuffers", "8192"}};
    shale_options again = {.compiler = options->compiler,
                           .limits = limits,
                           .limit_count = COUNT_OF(limits),
                           .emit = SHALE_EMIT_NOTHING};
    /* The IR's text is held to the IR's rules, and not to those of a target's interface. */
    if (options->language == SHALE_LANGUAGE_IR &&
        (options->emit == SHALE_EMIT_SPIRV || options->emit == SHALE_EMIT_GLSL))
        return;
    switch (options->emit) {
    case SHALE_EMIT_SPIRV: judge_spirv(input, options, output->code); break;
    case SHALE_EMIT_GLSL:
        again.dialect = SHALE_DIALECT_GL;
        compile_again("glsl", output, again);
        break;
    case SHALE_EMIT_IR:
        again.language = SHALE_LANGUAGE_IR;
        compile_again("ir", output, again);
        break;
    case SHALE_EMIT_WASM: keep_output(output->code); break;
    case SHALE_EMIT_WAT:
        again.language = SHALE_LANGUAGE_WAT;
        compile_again("wat", output, again);
        if (options->language == SHALE_LANGUAGE_WAT &&
            assembled_hash(*options, output->code) != assembled_hash(*options, options->source))
            report_finding("wat", "the text assembles to other bytes");
        break;
    default: break;
    }
}

void judge(const Input *input, const shale_options *options, const shale_result *result)
{
    const shale_diagnostic *error = first_error(result);
    if (!error != (shale_result_status(result) == SHALE_OK))
        report_finding("status", "the status does not match the messages");
    if (error && strcmp(error->name, "internal-error") == 0)
        report_error("internal", error, result);
    for (size_t i = 0; i < shale_result_output_count(result); i++)
        if (is_new(shale_result_output_at(result, i)->code))
            judge_output(input, options, shale_result_output_at(result, i));
}
