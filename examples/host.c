/* A program that compiles shaders from memory, as an engine would: one source in several variants, with an
 * include that comes from the engine's own store. The last variant has a mistake, to show diagnostics. */
#include <shale.h>

#include <stdio.h>
#include <string.h>

static const char shader[] = "#version 450\n"
                             "#include <color.glsl>\n"
                             "layout(binding = 0) uniform sampler2D picture;\n"
                             "layout(location = 0) in vec2 uv;\n"
                             "layout(location = 0) out vec4 color;\n"
                             "void main() {\n"
                             "    color = vec4(FILTER(texture(picture, uv).rgb), 1.0);\n"
                             "}\n";

static const char color_library[] =
    "vec3 gray(vec3 c) { return vec3(dot(c, vec3(0.2126, 0.7152, 0.0722))); }\n"
    "vec3 negative(vec3 c) { return 1.0 - c; }\n";

static bool find_include(void *user, shale_include *include)
{
    (void)user;
    if (strcmp(include->requested, "color.glsl") != 0) {
        include->error = "the engine has no such library";
        return false;
    }
    include->text = (shale_bytes){color_library, strlen(color_library)};
    return true;
}

/* shale_result_messages has the same as one string, with source lines and carets. */
static void show_diagnostics(const shale_result *result)
{
    for (size_t i = 0; i < shale_result_diagnostic_count(result); i++) {
        const shale_diagnostic *diagnostic = shale_result_diagnostic(result, i);
        printf("  %s, line %u: %s [%s]\n", diagnostic->file, (unsigned)diagnostic->line, diagnostic->message,
               diagnostic->name);
    }
}

static shale_status compile_variant(shale_compiler *compiler, const char *filter)
{
    shale_definition macro = {"FILTER", filter};
    shale_result *result = shale_compile(&(shale_options){
        .source = {shader, strlen(shader)},
        .name = "filter.frag",
        .macros = &macro,
        .macro_count = 1,
        .include = find_include,
        .optimization = SHALE_OPTIMIZE_SPEED,
        .compiler = compiler,
    });
    shale_status status = shale_result_status(result);
    if (status == SHALE_OK) {
        /* These are pCode and codeSize of a VkShaderModuleCreateInfo. */
        shale_bytes spirv = shale_result_output(result);
        printf("%s: %zu bytes of SPIR-V\n", filter, spirv.size);
    } else {
        printf("%s: not compiled\n", filter);
    }
    show_diagnostics(result);
    shale_result_free(result);
    return status;
}

int main(void)
{
    /* Optional: it makes every compile after the first one faster. */
    shale_compiler *compiler = shale_compiler_create(NULL);
    if (!compiler)
        return 1;
    bool is_as_expected = compile_variant(compiler, "gray") == SHALE_OK &&
                          compile_variant(compiler, "negative") == SHALE_OK &&
                          compile_variant(compiler, "negatve") == SHALE_REFUSED;
    shale_compiler_free(compiler);
    return is_as_expected ? 0 : 1;
}
