/* Compiles on many threads at once, and on small stacks. */
#include "support.h"

enum { THREADS = 8, ROUNDS = 50, SMALL_STACK = 512 << 10 };

typedef struct Repeater {
    shale_options options;
    shale_result *expected;
    int matches;
} Repeater;

static void *compile_repeatedly(void *item)
{
    Repeater *repeater = item;
    for (int round = 0; round < ROUNDS; round++) {
        shale_result *result = shale_compile(&repeater->options);
        repeater->matches += have_same_output(result, repeater->expected);
        shale_result_free(result);
    }
    return NULL;
}

TEST(threads_do_not_disturb_each_other)
{
    Repeater repeaters[THREADS];
    for (int i = 0; i < THREADS; i++) {
        shale_options options = options_for(typical_shader);
        options.optimization = (shale_optimization)(i % 3);
        options.emit = i < THREADS / 2 ? SHALE_EMIT_SPIRV : SHALE_EMIT_SPIRV_ASSEMBLY;
        repeaters[i] = (Repeater){options, expect_status(&options, SHALE_OK)};
        repeaters[i].options.compiler = i % 2 ? shale_compiler_create(NULL) : NULL;
    }
    run_threads(compile_repeatedly, repeaters, sizeof *repeaters, THREADS, SMALL_STACK);
    for (int i = 0; i < THREADS; i++) {
        assert_int_equal(repeaters[i].matches, ROUNDS);
        shale_result_free(repeaters[i].expected);
        if (repeaters[i].options.compiler)
            shale_compiler_free(repeaters[i].options.compiler);
    }
}

typedef struct Shape {
    const char *before, *open, *middle, *close, *after;
} Shape;

static const Shape shapes[] = {
    {"void main() { color.x = ", "(", "x", " + x)", "; }"},
    {"void main() { color.x = ", "- ", "x", "", "; }"},
    {"void main() { color.x = ", "sin(", "x", ")", "; }"},
    {"float f(float v) { return v * x; }\nvoid main() { color.x = ", "f(", "x", ")", "; }"},
    {"void main() { color = ", "vec4(", "x", ")", "; }"},
    {"void main() { color.x = ", "x < 1.0 ? ", "x", " : color.y", "; }"},
    {"void main() { ", "color.x += ", "x", "", "; }"},
    {"int a[2];\nvoid main() { color.x = ", "a[", "int(x)", "]", "; }"},
    {"void main() ", "{", "color.x = x;", "}", ""},
    {"void main() { ", "if (color.x < x) ", "color.x = x;", "", "}"},
    {"void main() { ", "while (color.x < x) ", "color.x += 1.0;", "", "}"},
    {"#define F(v) v\nvoid main() { color.x = ", "F(", "x", ")", "; }"},
    {"#if ", "(", "1", ")", "\nvoid main() {}\n#endif\n"},
};

typedef struct Call {
    shale_options options;
    shale_result *result;
} Call;

static void *compile_once(void *item)
{
    Call *call = item;
    call->result = shale_compile(&call->options);
    return NULL;
}

/* False if it is refused, which only a limit may cause. */
static bool compiles_on_a_small_stack(const Shape *shape, size_t depth, shale_optimization optimization)
{
    char *source =
        nested_source(shape->before, shape->open, shape->middle, shape->close, shape->after, depth);
    Call call = {options_for(source)};
    call.options.optimization = optimization;
    run_threads(compile_once, &call, sizeof call, 1, SMALL_STACK);
    bool is_accepted = shale_result_status(call.result) == SHALE_OK;
    if (!is_accepted)
        assert_string_equal(shale_result_diagnostic(call.result, 0)->name, "limit-exceeded");
    shale_result_free(call.result);
    free(source);
    return is_accepted;
}

/* The default limit is 500, but a shape's surroundings use some of it, so the test looks for the edge. */
TEST(the_deepest_nesting_fits_a_small_stack)
{
    for (const Shape *shape = shapes; shape < shapes + COUNT_OF(shapes); shape++) {
        size_t accepted = 0;
        for (size_t step = 512; step; step /= 2)
            accepted += compiles_on_a_small_stack(shape, accepted + step, SHALE_OPTIMIZE_NONE) ? step : 0;
        if (accepted < 256)
            fail_msg("'%s' nests only %zu deep", shape->open, accepted);
        assert_true(compiles_on_a_small_stack(shape, accepted, SHALE_OPTIMIZE_SPEED));
    }
}

TEST(far_deeper_nesting_is_refused_on_a_small_stack)
{
    assert_false(compiles_on_a_small_stack(&shapes[0], 200000, SHALE_OPTIMIZE_NONE));
}

int run_thread_tests(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_do_not_disturb_each_other),
        cmocka_unit_test(the_deepest_nesting_fits_a_small_stack),
        cmocka_unit_test(far_deeper_nesting_is_refused_on_a_small_stack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
