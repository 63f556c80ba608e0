/* Sources, outputs, macros, includes and the reuse of a compiler. */
#include "support.h"

TEST(output_is_aligned_spirv_followed_by_a_zero)
{
    shale_options options = options_for(typical_shader);
    shale_result *result = expect_status(&options, SHALE_OK);
    shale_bytes output = shale_result_output(result);
    assert_int_equal((uintptr_t)output.data % sizeof(uint32_t), 0);
    assert_int_equal(output.size % sizeof(uint32_t), 0);
    assert_int_equal(*(const uint32_t *)output.data, 0x07230203);
    assert_int_equal(output_text(result)[output.size], 0);
    assert_string_equal(shale_result_messages(result), "");
    assert_int_equal(shale_result_diagnostic_count(result), 0);
    shale_result_free(result);
}

TEST(source_is_read_up_to_its_size_and_not_kept)
{
    char *source = strdup(PRELUDE "void main() { color = bogus; } beyond the end");
    shale_options options = options_for(source);
    options.source.size -= strlen(" beyond the end");
    shale_result *result = expect_status(&options, SHALE_REFUSED);
    memset(source, '?', options.source.size);
    free(source);
    assert_int_equal(shale_result_diagnostic_count(result), 1);
    assert_contains(shale_result_messages(result), "color = bogus;");
    shale_result_free(result);
}

TEST(stage_comes_from_the_option_then_the_pragma_then_the_name)
{
    static const char plain[] = "#version 450\nvoid main() {}\n";
    static const char with_pragma[] = "#version 450\n#pragma shader_stage(vertex)\nvoid main() {}\n";
    static const struct {
        const char *source;
        shale_stage option, expected;
    } cases[] = {{plain, SHALE_STAGE_DEFAULT, SHALE_STAGE_FRAGMENT},
                 {with_pragma, SHALE_STAGE_DEFAULT, SHALE_STAGE_VERTEX},
                 {plain, SHALE_STAGE_COMPUTE, SHALE_STAGE_COMPUTE},
                 {with_pragma, SHALE_STAGE_COMPUTE, SHALE_STAGE_COMPUTE}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        shale_options options = options_for(cases[i].source);
        options.stage = cases[i].option;
        shale_result *result = expect_status(&options, SHALE_OK);
        assert_int_equal(shale_result_stage(result), cases[i].expected);
        shale_result_free(result);
    }
    shale_options nameless = {.source = {plain, strlen(plain)}};
    expect_failure(&nameless, SHALE_REFUSED, "unknown-stage");
}

TEST(stages_and_the_version_have_names)
{
    assert_int_equal(shale_stage_from_name("tese"), SHALE_STAGE_TESS_EVALUATION);
    assert_int_equal(shale_stage_from_name("tesseval"), SHALE_STAGE_TESS_EVALUATION);
    assert_int_equal(shale_stage_from_name("rcall"), SHALE_STAGE_CALLABLE);
    assert_int_equal(shale_stage_from_name("glsl"), SHALE_STAGE_DEFAULT);
    assert_int_equal(shale_stage_from_name(""), SHALE_STAGE_DEFAULT);
    assert_string_equal(shale_version(), SHALE_VERSION);
}

TEST(only_checking_needs_no_main_and_gives_no_output)
{
    shale_options options = options_for(PRELUDE "float twice(float v) { return 2.0 * v; }\n");
    expect_failure(&options, SHALE_REFUSED, "invalid-entry-point");
    options.emit = SHALE_EMIT_NOTHING;
    shale_result *result = expect_status(&options, SHALE_OK);
    assert_int_equal(shale_result_output(result).size, 0);
    shale_result_free(result);
}

TEST(macros_are_defined_before_the_source)
{
    static const shale_definition macros[] = {{"LEVEL", "0.25"}, {"EMPTY", NULL}};
    shale_options with_macros = options_for(PRELUDE "void main() { EMPTY color = vec4(LEVEL); }\n");
    with_macros.macros = macros;
    with_macros.macro_count = COUNT_OF(macros);
    shale_options written_out = options_for(PRELUDE "void main() { color = vec4(0.25); }\n");
    shale_result *a = expect_status(&with_macros, SHALE_OK), *b = expect_status(&written_out, SHALE_OK);
    assert_true(have_same_output(a, b));
    shale_result_free(a);
    shale_result_free(b);
}

typedef struct IncludeLog {
    char requests[256], name[64], text[128];
} IncludeLog;

/* Overwrites what it gave before, as the header allows. */
static bool include_and_log(void *user, shale_include *include)
{
    IncludeLog *log = user;
    size_t length = strlen(log->requests);
    (void)snprintf(log->requests + length, sizeof log->requests - length, "%s wants %s%s; ",
                   include->includer, include->is_system ? "system " : "", include->requested);
    (void)snprintf(log->name, sizeof log->name, "store/%s", include->requested);
    (void)snprintf(log->text, sizeof log->text, "%s",
                   strcmp(include->requested, "outer") == 0 ? "#include <inner>\nconst float b = a;\n"
                                                            : "#pragma once\nconst float a = 1.0;\n");
    include->name = log->name;
    include->text = (shale_bytes){log->text, strlen(log->text)};
    return true;
}

TEST(includes_go_through_the_callback_and_are_listed_once)
{
    IncludeLog log = {0};
    shale_options options =
        options_for(PRELUDE "#include \"outer\"\n#include \"inner\"\nvoid main() { color = vec4(a + b); }\n");
    options.include = include_and_log;
    options.include_user = &log;
    shale_result *result = expect_status(&options, SHALE_OK);
    assert_string_equal(log.requests,
                        "test.frag wants outer; store/outer wants system inner; test.frag wants inner; ");
    assert_int_equal(shale_result_dependency_count(result), 2);
    assert_string_equal(shale_result_dependency(result, 0), "store/outer");
    assert_string_equal(shale_result_dependency(result, 1), "store/inner");
    shale_result_free(result);
}

TEST(a_failed_include_gives_the_callbacks_reason)
{
    shale_definition no_files[] = {{NULL}};
    shale_options options = options_for(PRELUDE "#include \"absent\"\nvoid main() {}\n");
    expect_failure(&options, SHALE_REFUSED, "include-failed");
    options.include = include_from_table;
    options.include_user = no_files;
    shale_result *result = expect_status(&options, SHALE_REFUSED);
    assert_contains(shale_result_diagnostic(result, 0)->message, "absent");
    assert_contains(shale_result_diagnostic(result, 0)->message, "not in the table");
    shale_result_free(result);
}

TEST(a_reused_compiler_remembers_nothing_of_earlier_sources)
{
    static const char *const others[] = {
        PRELUDE "#define Tap 1\n#define SQUARE 2\n#extension GL_EXT_nonuniform_qualifier : require\n"
                "float exp(float v) { return v; }\nvoid main() { color = vec4(exp(x)); }\n",
        PRELUDE "struct tap { int picture; };\nvoid main() { { int vec2 = ; for (",
        "#version 310 es\nprecision lowp float;\n#if 1\n/* unterminated",
        typical_shader,
    };
    shale_options options = options_for(typical_shader);
    shale_result *fresh = expect_status(&options, SHALE_OK);
    options.compiler = shale_compiler_create(NULL);
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        shale_options other = options_for(others[i]);
        other.compiler = options.compiler;
        shale_result_free(shale_compile(&other));
        shale_result *again = expect_status(&options, SHALE_OK);
        assert_true(have_same_output(fresh, again));
        shale_result_free(again);
    }
    shale_options needs_earlier = options_for(PRELUDE "void main() { color = vec4(STEPS); }\n");
    needs_earlier.compiler = options.compiler;
    expect_failure(&needs_earlier, SHALE_REFUSED, "undeclared-name");
    shale_compiler_free(options.compiler);
    shale_result_free(fresh);
}

TEST(a_result_outlives_later_compiles_and_its_compiler)
{
    shale_options options = options_for(typical_shader), other = options_for(PRELUDE "void main() {}\n");
    shale_result *fresh = expect_status(&options, SHALE_OK);
    options.compiler = other.compiler = shale_compiler_create(NULL);
    shale_result *kept = expect_status(&options, SHALE_OK);
    shale_result_free(expect_status(&other, SHALE_OK));
    shale_compiler_free(options.compiler);
    assert_true(have_same_output(fresh, kept));
    shale_result_free(fresh);
    shale_result_free(kept);
}

int run_compile_tests(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(output_is_aligned_spirv_followed_by_a_zero),
        cmocka_unit_test(source_is_read_up_to_its_size_and_not_kept),
        cmocka_unit_test(stage_comes_from_the_option_then_the_pragma_then_the_name),
        cmocka_unit_test(stages_and_the_version_have_names),
        cmocka_unit_test(only_checking_needs_no_main_and_gives_no_output),
        cmocka_unit_test(macros_are_defined_before_the_source),
        cmocka_unit_test(includes_go_through_the_callback_and_are_listed_once),
        cmocka_unit_test(a_failed_include_gives_the_callbacks_reason),
        cmocka_unit_test(a_reused_compiler_remembers_nothing_of_earlier_sources),
        cmocka_unit_test(a_result_outlives_later_compiles_and_its_compiler),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
