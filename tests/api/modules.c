/* Modules: their stages, their variants, and what a compiler object keeps of them. */
#include "support.h"

static const char material[] = "import base;\n"
                               "#pragma include_optional \"extra.glsl\"\n"
                               "#pragma stage fragment\n"
                               "float shade() override { return u * GAIN * level; }\n";
#define BASE(GAIN)                                              \
    "#ifndef GAIN\n#define GAIN " GAIN "\n#endif\n"             \
    "layout(constant_id = auto) const float level = 1.0;\n"     \
    "#pragma stage vertex\n"                                    \
    "in float u;\n"                                             \
    "void main() { gl_Position = vec4(level); passthrough; }\n" \
    "#pragma stage fragment\n"                                  \
    "virtual float shade() { return 0.0; }\n"                   \
    "void main() { out vec4 color = vec4(shade()); }\n"

static shale_options material_options(const char **files)
{
    shale_options options = options_for(material);
    options.name = "material.glsl";
    options.include = include_from_table;
    options.include_user = files;
    return options;
}

static void assert_same_stages(const shale_result *a, const shale_result *b)
{
    assert_int_equal(shale_result_output_count(a), 2);
    assert_int_equal(shale_result_output_count(b), 2);
    for (size_t i = 0; i < 2; i++) {
        const shale_output *left = shale_result_output_at(a, i), *right = shale_result_output_at(b, i);
        assert_int_equal(left->stage, i ? SHALE_STAGE_FRAGMENT : SHALE_STAGE_VERTEX);
        assert_true(left->is_of_module && right->is_of_module);
        assert_int_equal(left->code.size, right->code.size);
        assert_memory_equal(left->code.data, right->code.data, left->code.size);
    }
}

/* Often enough that the compiler notes the module, keeps it, and uses what it kept. */
static void assert_like_a_new_compiler(shale_compiler *compiler, shale_options options)
{
    shale_result *fresh = expect_status(&options, SHALE_OK);
    options.compiler = compiler;
    for (int i = 0; i < 3; i++) {
        shale_result *again = expect_status(&options, SHALE_OK);
        assert_same_stages(fresh, again);
        assert_int_equal(shale_result_dependency_count(again), shale_result_dependency_count(fresh));
        assert_string_equal(shale_result_dependency(again, 0), "base.glsl");
        shale_result_free(again);
    }
    shale_result_free(fresh);
}

TEST(a_compiler_notices_every_change_to_a_module_that_it_keeps)
{
    shale_compiler *compiler = shale_compiler_create(NULL);
    const char *files[] = {"base.glsl", BASE("2.0"), NULL, "#undef GAIN\n#define GAIN 5.0\n", NULL};
    shale_options options = material_options(files);
    assert_like_a_new_compiler(compiler, options);
    files[1] = BASE("3.0");
    assert_like_a_new_compiler(compiler, options);
    options.macros = &(shale_definition){"GAIN", "4.0"};
    options.macro_count = 1;
    assert_like_a_new_compiler(compiler, options);
    files[2] = "extra.glsl";
    assert_like_a_new_compiler(compiler, options);
    options.specializations = &(shale_definition){"level", "7.0"};
    options.specialization_count = 1;
    options.emit = SHALE_EMIT_GLSL;
    assert_like_a_new_compiler(compiler, options);
    files[0] = NULL;
    options.compiler = compiler;
    expect_failure(&options, SHALE_REFUSED, "import-failed");
    shale_compiler_free(compiler);
}

TEST(a_variant_of_a_checked_module_equals_a_compile_from_source)
{
    const char *files[] = {"base.glsl", BASE("2.0"), NULL};
    shale_options options = material_options(files), variant = {0};
    options.emit = SHALE_EMIT_CHECKED;
    shale_result *checked = expect_status(&options, SHALE_OK);
    options.emit = SHALE_EMIT_SPIRV;
    variant.checked = checked;
    variant.specializations = options.specializations = &(shale_definition){"level", "0.0"};
    variant.specialization_count = options.specialization_count = 1;
    variant.optimization = options.optimization = SHALE_OPTIMIZE_SPEED;
    shale_result *direct = expect_status(&options, SHALE_OK), *reused = expect_status(&variant, SHALE_OK);
    assert_same_stages(direct, reused);
    shale_result_free(direct);
    shale_result_free(reused);
    shale_result_free(checked);
}

int run_module_tests(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_compiler_notices_every_change_to_a_module_that_it_keeps),
        cmocka_unit_test(a_variant_of_a_checked_module_equals_a_compile_from_source),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
