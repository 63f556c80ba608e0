/* The limits on a compile, and the limits that a shader sees. */
#include "support.h"

static void expect_limit_between(shale_options within, shale_options past)
{
    shale_result_free(expect_status(&within, SHALE_OK));
    expect_failure(&past, SHALE_REFUSED, "limit-exceeded");
}

TEST(nesting_is_limited)
{
    char *source = nested_source("void main() { color.x = ", "(", "x", ")", "; }", 100);
    shale_options options = options_for(source), limited = options;
    limited.max_nesting = 50;
    expect_limit_between(options, limited);
    free(source);
}

TEST(long_sums_and_chains_are_not_nesting)
{
    char *sources[] = {
        nested_source("void main() { color.x = ", "x + ", "x", "", "; }", 5000),
        nested_source("void main() { ", "if (color.x < x) color.y = x; else ", ";", "", "}", 2000)};
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        shale_options options = options_for(sources[i]);
        shale_result_free(expect_status(&options, SHALE_OK));
        free(sources[i]);
    }
}

TEST(include_depth_is_limited)
{
    shale_definition files[] = {{"a", "#include \"b\"\n"},
                                {"b", "#include \"c\"\n"},
                                {"c", "\n"},
                                {"self", "#include \"self\"\n"},
                                {NULL}};
    shale_options options = options_for(PRELUDE "#include \"a\"\nvoid main() {}\n");
    options.include = include_from_table;
    options.include_user = files;
    shale_options limited = options, endless = options;
    limited.max_include_depth = 2;
    endless.source = options_for(PRELUDE "#include \"self\"\nvoid main() {}\n").source;
    expect_limit_between(options, limited);
    expect_limit_between(options, endless);
}

TEST(tokens_are_counted_with_macros_expanded)
{
    shale_options options = options_for(PRELUDE "#define A x + x + x + x\n#define B A + A + A + A\n"
                                                "#define C B + B + B + B\n#define D C + C + C + C\n"
                                                "void main() { color.x = D; }\n");
    shale_options limited = options;
    limited.max_tokens = 300;
    expect_limit_between(options, limited);
}

TEST(tokens_are_counted_without_macros_too)
{
    shale_options options = options_for(typical_shader), limited = options;
    limited.source = options_for(PRELUDE "void main() { color = vec4(x, x, x, x); }").source;
    limited.max_tokens = 20;
    expect_limit_between(options, limited);
}

TEST(each_files_size_is_limited)
{
    static const struct {
        shale_language language;
        const char *text;
    } sources[] = {{SHALE_LANGUAGE_GLSL, "#version 450\nvoid main() {}"},
                   {SHALE_LANGUAGE_HLSL, "void main() {}"},
                   {SHALE_LANGUAGE_WAT, "(module)"},
                   {SHALE_LANGUAGE_IR, "stage fragment\nfunction @main() {\nreturn\n}"}};
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        shale_options within = options_for(sources[i].text);
        within.language = sources[i].language;
        within.emit = SHALE_EMIT_NOTHING;
        within.max_source_size = (uint32_t)within.source.size;
        shale_options past = within;
        past.max_source_size--;
        expect_limit_between(within, past);
    }
    shale_definition files[] = {{"a", typical_shader + strlen("#version 450")}, {NULL}};
    shale_options options = options_for("#version 450\n#include \"a\"\n");
    options.include = include_from_table;
    options.include_user = files;
    shale_options limited = options;
    limited.max_source_size = 100;
    expect_limit_between(options, limited);
}

TEST(a_variables_size_is_limited)
{
    shale_options glsl = options_for(PRELUDE "layout(binding = 0) uniform U { vec4 u[500]; };\n"
                                             "void main() { vec4 a[100]; }");
    shale_options hlsl = options_for("float4 u[500]; void main() { float4 a[100]; }");
    hlsl.language = SHALE_LANGUAGE_HLSL;
    const shale_options both[] = {glsl, hlsl};
    for (size_t i = 0; i < COUNT_OF(both); i++) {
        shale_options within = both[i], past = both[i];
        within.max_variable_size = 1600;
        past.max_variable_size = 1599;
        expect_limit_between(within, past);
    }
}

static const char sampler_loop[] =
    PRELUDE "layout(binding = 0) uniform sampler2D maps[8];\n"
            "void main() { for (int i = 0; i < 8; i++) color += texture(maps[i], vec2(x)); }";

TEST(unrolling_is_limited)
{
    shale_options options = options_for(sampler_loop);
    options.unroll_sampler_loops = true;
    shale_result_free(expect_status(&options, SHALE_OK));
    options.max_unrolled = 64;
    expect_failure(&options, SHALE_REFUSED, "cannot-unroll");
}

TEST(steps_are_limited)
{
    shale_options options = options_for(sampler_loop);
    options.unroll_sampler_loops = true;
    shale_options limited = options;
    limited.max_steps = 50;
    expect_limit_between(options, limited);
}

TEST(memory_is_limited)
{
    char *source = nested_source("void main() {\n", "color = sin(color) * x;\n", "", "", "}", 20000);
    shale_options options = options_for(source), limited = options;
    limited.max_memory = 1 << 20;
    expect_limit_between(options, limited);
    free(source);
}

static void expect_errors_then_the_limit(uint32_t max_errors, size_t expected)
{
    char *source = nested_source("void main() {\n", "color = true;\n", "", "", "}", 300);
    shale_options options = options_for(source);
    options.max_errors = max_errors;
    shale_result *result = expect_status(&options, SHALE_REFUSED);
    assert_int_equal(shale_result_diagnostic_count(result), expected + 1);
    assert_string_equal(shale_result_diagnostic(result, expected)->name, "limit-exceeded");
    shale_result_free(result);
    free(source);
}

TEST(errors_stop_at_their_limit)
{
    expect_errors_then_the_limit(3, 3);
    expect_errors_then_the_limit(0, 100);
}

TEST(built_in_constants_can_be_set)
{
    shale_definition limit = {"gl_MaxDrawBuffers", "77"};
    shale_options options =
        options_for(PRELUDE "float a[gl_MaxDrawBuffers == 77 ? 1 : -1];\nvoid main() {}\n");
    expect_failure(&options, SHALE_REFUSED, "invalid-array-size");
    options.limits = &limit;
    options.limit_count = 1;
    shale_result_free(expect_status(&options, SHALE_OK));
}

int run_limit_tests(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nesting_is_limited),
        cmocka_unit_test(long_sums_and_chains_are_not_nesting),
        cmocka_unit_test(include_depth_is_limited),
        cmocka_unit_test(tokens_are_counted_with_macros_expanded),
        cmocka_unit_test(tokens_are_counted_without_macros_too),
        cmocka_unit_test(each_files_size_is_limited),
        cmocka_unit_test(a_variables_size_is_limited),
        cmocka_unit_test(unrolling_is_limited),
        cmocka_unit_test(steps_are_limited),
        cmocka_unit_test(memory_is_limited),
        cmocka_unit_test(errors_stop_at_their_limit),
        cmocka_unit_test(built_in_constants_can_be_set),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
