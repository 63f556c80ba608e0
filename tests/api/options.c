/* Options that make no sense, and callers built against other versions of the header. */
#include "support.h"

TEST(an_older_callers_missing_fields_take_their_defaults)
{
    shale_options options = options_for(typical_shader);
    shale_result *expected = expect_status(&options, SHALE_OK);
    size_t older_size = offsetof(shale_options, emit);
    memset((char *)&options + older_size, 0xff, sizeof options - older_size);
    shale_result *result = shale_compile_sized(&options, older_size);
    assert_true(have_same_output(expected, result));
    shale_result_free(expected);
    shale_result_free(result);
}

TEST(a_newer_callers_fields_must_be_left_zero)
{
    struct {
        shale_options known;
        size_t unknown[4];
    } options = {options_for(typical_shader)};
    shale_result *expected = expect_status(&options.known, SHALE_OK);
    shale_result *unused = shale_compile_sized(&options.known, sizeof options);
    assert_true(have_same_output(expected, unused));

    options.unknown[3] = 1;
    shale_result *used = shale_compile_sized(&options.known, sizeof options);
    assert_int_equal(shale_result_status(used), SHALE_INVALID_OPTIONS);
    shale_result_free(expected);
    shale_result_free(unused);
    shale_result_free(used);
}

static void *allocate_nothing(void *user, size_t size)
{
    (void)user;
    (void)size;
    return NULL;
}

TEST(invalid_options_are_named_in_a_message)
{
    static const shale_definition unknown_limit = {"gl_MaxImagination", "1"};
    static const shale_definition wordy_limit = {"gl_MaxDrawBuffers", "many"};
    static const shale_definition nameless = {NULL, "1"};
    static const shale_binding_base unknown_kind = {.kind = (shale_resource_kind)99};
    static const shale_register_binding unknown_letter = {.letter = 'x'};
    static const shale_register_binding unknown_stage = {(shale_stage)99, 't'};
    const shale_options cases[] = {
        {.register_bindings = &unknown_letter, .register_binding_count = 1},
        {.register_bindings = &unknown_stage, .register_binding_count = 1},
        {.register_binding_count = 1},
        {.emit = SHALE_EMIT_IR, .print_after = "inline,simplify"},
        {.stage = (shale_stage)99},
        {.language = (shale_language)99},
        {.dialect = (shale_dialect)99},
        {.emit = (shale_emit)99},
        {.target_env = (shale_target_env)99},
        {.optimization = (shale_optimization)99},
        {.warnings = (shale_warnings)99},
        {.spirv_version = 99},
        {.glsl_standard = "latest"},
        {.limits = &unknown_limit, .limit_count = 1},
        {.limits = &wordy_limit, .limit_count = 1},
        {.macros = &nameless, .macro_count = 1},
        {.macros = NULL, .macro_count = 1},
        {.binding_bases = &unknown_kind, .binding_base_count = 1},
        {.passes = "no-such-pass"},
        {.allocator = {.allocate = allocate_nothing}},
    };
    size_t wrongly_handled = 0;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        shale_options options = cases[i];
        options.source = (shale_bytes){typical_shader, strlen(typical_shader)};
        options.name = "test.frag";
        shale_result *result = shale_compile(&options);
        if (shale_result_status(result) != SHALE_INVALID_OPTIONS || !shale_result_diagnostic_count(result) ||
            strcmp(shale_result_diagnostic(result, 0)->name, "invalid-option") != 0) {
            print_error("case %zu: status %d\n%s", i, shale_result_status(result),
                        shale_result_messages(result));
            wrongly_handled++;
        }
        shale_result_free(result);
    }
    assert_int_equal(wrongly_handled, 0);
}

TEST(the_language_follows_from_the_name_or_the_profile)
{
    shale_options options = options_for("float4 main() : SV_Target { return 1; }");
    options.name = "sky.frag.hlsl";
    shale_result_free(expect_status(&options, SHALE_OK));
    options.name = NULL;
    options.hlsl_profile = "ps_5_0";
    shale_result_free(expect_status(&options, SHALE_OK));

    options = options_for(typical_shader);
    options.name = "misnamed.fx";
    options.stage = SHALE_STAGE_FRAGMENT;
    shale_result_free(expect_status(&options, SHALE_REFUSED));
    options.language = SHALE_LANGUAGE_GLSL;
    shale_result_free(expect_status(&options, SHALE_OK));

    options = options_for("(module)");
    options.name = "empty.wat";
    options.emit = SHALE_EMIT_WASM;
    shale_result_free(expect_status(&options, SHALE_OK));
}

TEST(an_empty_source_needs_no_pointer)
{
    shale_options options = {.name = "empty.frag", .glsl_standard = "450", .emit = SHALE_EMIT_PREPROCESSED};
    shale_result_free(expect_status(&options, SHALE_OK));
    options.source.size = 1;
    expect_failure(&options, SHALE_INVALID_OPTIONS, "invalid-option");
}

int run_option_tests(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_older_callers_missing_fields_take_their_defaults),
        cmocka_unit_test(a_newer_callers_fields_must_be_left_zero),
        cmocka_unit_test(invalid_options_are_named_in_a_message),
        cmocka_unit_test(the_language_follows_from_the_name_or_the_profile),
        cmocka_unit_test(an_empty_source_needs_no_pointer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
