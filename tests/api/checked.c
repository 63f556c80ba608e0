/* One checked shader, specialized many times. */
#include "support.h"

enum { VARIANTS = 40, THREADS = 8 };

static shale_result *check_typical_shader(shale_compiler *compiler)
{
    shale_options options = options_for(typical_shader);
    options.emit = SHALE_EMIT_CHECKED;
    options.compiler = compiler;
    return expect_status(&options, SHALE_OK);
}

/* Variants differ in the value of STEPS, in how they name it, and in their other options. */
static shale_result *compile_variant(shale_options options, int variant)
{
    char value[16];
    (void)snprintf(value, sizeof value, "%d", variant + 1);
    shale_definition steps = {variant % 2 ? "STEPS" : "3", value};
    options.specializations = &steps;
    options.specialization_count = 1;
    options.optimization = (shale_optimization)(variant % 3);
    options.debug_info = variant % 5 == 0;
    return shale_compile(&options);
}

TEST(a_variant_equals_a_compile_from_source)
{
    shale_compiler *compiler = shale_compiler_create(NULL);
    shale_result *checked = check_typical_shader(compiler);
    assert_int_equal(shale_result_output(checked).size, 0);
    assert_int_equal(shale_result_stage(checked), SHALE_STAGE_FRAGMENT);
    for (int variant = 0; variant < VARIANTS; variant++) {
        shale_result *direct = compile_variant(options_for(typical_shader), variant);
        shale_result *reused =
            compile_variant((shale_options){.checked = checked, .compiler = compiler}, variant);
        assert_true(have_same_output(direct, reused));
        shale_result_free(direct);
        shale_result_free(reused);
    }
    shale_compiler_free(compiler);
    shale_result_free(checked);
}

TEST(specializing_leaves_the_checked_shader_as_it_was)
{
    shale_compiler *compiler = shale_compiler_create(NULL);
    shale_result *checked = check_typical_shader(compiler);
    shale_compiler_free(compiler);
    shale_options options = {.checked = checked, .emit = SHALE_EMIT_SPIRV_ASSEMBLY};
    shale_result *fixed = compile_variant(options, 1), *open = expect_status(&options, SHALE_OK);
    shale_result_free(checked);
    assert_contains(output_text(fixed), "OpEntryPoint Fragment");
    assert_null(strstr(output_text(fixed), "SpecId"));
    assert_contains(output_text(open), "SpecId 3");
    shale_result_free(fixed);
    shale_result_free(open);
}

TEST(only_a_checked_shader_can_stand_for_the_source)
{
    shale_options compiled = options_for(typical_shader), refused = options_for(PRELUDE "bogus");
    refused.emit = SHALE_EMIT_CHECKED;
    shale_result *results[] = {expect_status(&compiled, SHALE_OK), expect_status(&refused, SHALE_REFUSED)};
    for (size_t i = 0; i < COUNT_OF(results); i++) {
        expect_failure(&(shale_options){.checked = results[i]}, SHALE_INVALID_OPTIONS, "invalid-option");
        shale_result_free(results[i]);
    }
}

typedef struct Specializer {
    const shale_result *checked;
    shale_result *const *expected;
    int matches;
} Specializer;

static void *specialize_all(void *item)
{
    Specializer *specializer = item;
    shale_options options = {.checked = specializer->checked, .compiler = shale_compiler_create(NULL)};
    for (int variant = 0; variant < VARIANTS; variant++) {
        shale_result *result = compile_variant(options, variant);
        specializer->matches += have_same_output(result, specializer->expected[variant]);
        shale_result_free(result);
    }
    shale_compiler_free(options.compiler);
    return NULL;
}

TEST(threads_share_a_checked_shader)
{
    shale_result *checked = check_typical_shader(NULL), *expected[VARIANTS];
    Specializer specializers[THREADS];
    for (int variant = 0; variant < VARIANTS; variant++)
        expected[variant] = compile_variant(options_for(typical_shader), variant);
    for (int i = 0; i < THREADS; i++)
        specializers[i] = (Specializer){checked, expected};
    run_threads(specialize_all, specializers, sizeof *specializers, THREADS, 512 << 10);
    for (int i = 0; i < THREADS; i++)
        assert_int_equal(specializers[i].matches, VARIANTS);
    for (int variant = 0; variant < VARIANTS; variant++)
        shale_result_free(expected[variant]);
    shale_result_free(checked);
}

int run_checked_tests(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_variant_equals_a_compile_from_source),
        cmocka_unit_test(specializing_leaves_the_checked_shader_as_it_was),
        cmocka_unit_test(only_a_checked_shader_can_stand_for_the_source),
        cmocka_unit_test(threads_share_a_checked_shader),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
