/* The caller's allocator: it gets back all that it gave, whatever happens. */
#include "samples.h"

typedef struct Heap {
    size_t calls, live_blocks, wrong_sizes;
    size_t first_failure, last_failure; /* Calls, counted from 1, that return NULL. */
} Heap;

typedef union Header {
    size_t size;
    max_align_t alignment;
} Header;

static void *allocate(void *user, size_t size)
{
    Heap *heap = user;
    heap->calls++;
    if (heap->calls >= heap->first_failure && heap->calls <= heap->last_failure)
        return NULL;
    Header *header = malloc(sizeof *header + size);
    assert_non_null(header);
    header->size = size;
    heap->live_blocks++;
    return memset(header + 1, 0xa5, size);
}

static void release(void *user, void *memory, size_t size)
{
    Heap *heap = user;
    Header *header = (Header *)memory - 1;
    heap->wrong_sizes += header->size != size;
    heap->live_blocks--;
    free(header);
}

static shale_allocator allocator_of(Heap *heap)
{
    return (shale_allocator){allocate, release, heap};
}

static void assert_all_returned(const Heap *heap)
{
    assert_true(heap->calls > 0);
    assert_int_equal(heap->live_blocks, 0);
    assert_int_equal(heap->wrong_sizes, 0);
}

/* Long enough that every phase has to ask for more memory. */
#ifdef SHALE_SEPARATE_ALLOCATIONS
enum { STATEMENTS = 3 };
#else
enum { STATEMENTS = 1500 };
#endif

static char *long_source(const char *ending)
{
    return nested_source("void main() {\n", "if (color.x < x) color = sin(color) * x + vec4(1, 2, 3, x);\n",
                         "", "", ending, STATEMENTS);
}

TEST(memory_need_not_be_zero_and_is_all_returned)
{
    Heap heap = {0};
    shale_options options = options_for(typical_shader);
    shale_result *expected = expect_status(&options, SHALE_OK);
    options.allocator = allocator_of(&heap);
    shale_result *result = expect_status(&options, SHALE_OK);
    assert_true(have_same_output(expected, result));
    assert_true(heap.live_blocks > 0);
    shale_result_free(expected);
    shale_result_free(result);
    assert_all_returned(&heap);
}

TEST(a_refused_source_leaks_nothing)
{
    static const char *const sources[] = {
        PRELUDE "void main() { color = bogus; }",          PRELUDE "struct S { float a[2]; } s = {{ 1.0, (",
        PRELUDE "#define F(a, b) a\n#if 1\nF(1,",          PRELUDE "#include \"absent\"\n",
        PRELUDE "void f() { f(); }\nvoid main() { f(); }",
    };
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        Heap heap = {0};
        shale_options options = options_for(sources[i]);
        options.allocator = allocator_of(&heap);
        shale_result_free(expect_status(&options, SHALE_REFUSED));
        assert_all_returned(&heap);
    }
}

TEST(a_reused_compiler_stops_growing)
{
    Heap heap = {0};
    shale_allocator allocator = allocator_of(&heap);
    shale_options options = options_for(typical_shader);
    options.compiler = shale_compiler_create(&allocator);
    shale_result_free(expect_status(&options, SHALE_OK));
    size_t blocks_after_one = heap.live_blocks;
    for (int i = 0; i < 200; i++)
        shale_result_free(expect_status(&options, SHALE_OK));
    assert_int_equal(heap.live_blocks, blocks_after_one);
    shale_compiler_free(options.compiler);
    assert_all_returned(&heap);
}

static void expect_out_of_memory(shale_options options, Heap heap)
{
    options.allocator = allocator_of(&heap);
    shale_result *result = expect_status(&options, SHALE_OUT_OF_MEMORY);
    assert_int_equal(shale_result_output(result).size, 0);
    assert_non_null(shale_result_messages(result));
    shale_result_free(result);
    assert_all_returned(&heap);
}

static void fail_each_allocation(shale_options options, shale_status usual_status)
{
    Heap plenty = {0};
    options.allocator = allocator_of(&plenty);
    shale_result_free(expect_status(&options, usual_status));
    assert_true(plenty.calls > 2);
    for (size_t call = 1; call <= plenty.calls; call++) {
        expect_out_of_memory(options, (Heap){.first_failure = call, .last_failure = call});
        expect_out_of_memory(options, (Heap){.first_failure = call, .last_failure = SIZE_MAX});
    }
}

TEST(any_allocation_may_fail)
{
    static const shale_emit emits[] = {SHALE_EMIT_SPIRV, SHALE_EMIT_SPIRV_ASSEMBLY, SHALE_EMIT_IR,
                                       SHALE_EMIT_CHECKED};
    char *source = long_source("}\n"), *refused = long_source("bogus; }\n");
    for (size_t i = 0; i < COUNT_OF(emits); i++) {
        shale_options options = options_for(source);
        options.emit = emits[i];
        options.optimization = emits[i] == SHALE_EMIT_SPIRV ? SHALE_OPTIMIZE_SPEED : SHALE_OPTIMIZE_NONE;
        fail_each_allocation(options, SHALE_OK);
    }
    fail_each_allocation(options_for(refused), SHALE_REFUSED);
    free(source);
    free(refused);
}

TEST(any_allocation_of_any_kind_of_compile_may_fail)
{
    for (const Sample *sample = samples; sample < samples + sample_count; sample++) {
        uint64_t expected = expected_fingerprint(sample);
        for (size_t call = 1;; call++) {
            Heap heap = {.first_failure = call, .last_failure = call};
            shale_result *result = compile_sample(sample, NULL, allocator_of(&heap));
            shale_status status = shale_result_status(result);
            uint64_t fingerprint = take_fingerprint(result);
            assert_all_returned(&heap);
            if (heap.calls < call) {
                assert_int_equal(fingerprint, expected);
                break;
            }
            assert_int_equal(status, SHALE_OUT_OF_MEMORY);
        }
    }
}

/* The second compile checks the module for keeping. If that fails, the compile itself may still succeed. */
TEST(keeping_a_module_may_fail)
{
    const Sample *module = samples;
    while (strcmp(module->options.name, "a.glsl") != 0)
        module++;
    uint64_t expected = expected_fingerprint(module);
    bool has_failed = true;
    for (size_t call = 1; has_failed; call += 1 + call / 16) {
        Heap heap = {0};
        shale_allocator allocator = allocator_of(&heap);
        shale_compiler *compiler = shale_compiler_create(&allocator);
        assert_int_equal(take_fingerprint(compile_sample(module, compiler, allocator)), expected);
        heap.first_failure = heap.last_failure = heap.calls + call;
        shale_result_free(compile_sample(module, compiler, allocator));
        has_failed = heap.calls >= heap.last_failure;
        heap.last_failure = 0;
        assert_int_equal(take_fingerprint(compile_sample(module, compiler, allocator)), expected);
        shale_compiler_free(compiler);
        assert_all_returned(&heap);
    }
}

TEST(a_compiler_survives_running_out_of_memory)
{
    char *source = long_source("}\n");
    shale_options options = options_for(source);
    shale_result *expected = expect_status(&options, SHALE_OK);
    bool has_failed = true;
    for (size_t call = 1; has_failed; call++) {
        Heap heap = {.first_failure = call, .last_failure = call};
        shale_allocator allocator = allocator_of(&heap);
        options.compiler = shale_compiler_create(&allocator);
        if (options.compiler) {
            shale_result_free(shale_compile(&options));
            has_failed = heap.calls >= call;
            heap.last_failure = 0;
            shale_result *result = expect_status(&options, SHALE_OK);
            assert_true(have_same_output(expected, result));
            shale_result_free(result);
            shale_compiler_free(options.compiler);
        }
        assert_all_returned(&heap);
    }
    shale_result_free(expected);
    free(source);
}

int run_memory_tests(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(memory_need_not_be_zero_and_is_all_returned),
        cmocka_unit_test(a_refused_source_leaks_nothing),
        cmocka_unit_test(a_reused_compiler_stops_growing),
        cmocka_unit_test(any_allocation_may_fail),
        cmocka_unit_test(any_allocation_of_any_kind_of_compile_may_fail),
        cmocka_unit_test(keeping_a_module_may_fail),
        cmocka_unit_test(a_compiler_survives_running_out_of_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
