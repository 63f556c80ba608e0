/* Compiles on many threads at once. */
#include "samples.h"

enum { THREADS = 8, ROUNDS = 3, SMALL_STACK = 512 << 10 };

typedef struct Repeater {
    shale_compiler *compiler;
    const uint64_t *expected;
    size_t first, matches;
} Repeater;

static void *compile_all(void *item)
{
    Repeater *repeater = item;
    for (size_t i = 0; i < ROUNDS * sample_count; i++) {
        size_t index = (repeater->first + i) % sample_count;
        shale_result *result = compile_sample(&samples[index], repeater->compiler, (shale_allocator){0});
        repeater->matches += take_fingerprint(result) == repeater->expected[index];
    }
    return NULL;
}

TEST(threads_do_not_disturb_each_other)
{
    uint64_t *expected = malloc(sample_count * sizeof *expected);
    assert_non_null(expected);
    for (size_t i = 0; i < sample_count; i++)
        expected[i] = expected_fingerprint(&samples[i]);
    Repeater repeaters[THREADS];
    for (size_t i = 0; i < THREADS; i++)
        repeaters[i] = (Repeater){i % 2 ? shale_compiler_create(NULL) : NULL, expected, i};
    run_threads(compile_all, repeaters, sizeof *repeaters, THREADS, SMALL_STACK);
    for (size_t i = 0; i < THREADS; i++) {
        assert_int_equal(repeaters[i].matches, ROUNDS * sample_count);
        shale_compiler_free(repeaters[i].compiler);
    }
    free(expected);
}

int run_thread_tests(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(threads_do_not_disturb_each_other)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
