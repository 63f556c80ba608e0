/* What the tests of the API share. cmocka's assertions are for the main thread only. */
#ifndef SHALE_TESTS_API_SUPPORT_H
#define SHALE_TESTS_API_SUPPORT_H

#include <shale.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define TEST(name) static void name(void **state __attribute__((unused)))

/* A fragment shader's start, with `color` to write and `x` to read. It takes three lines. */
#define PRELUDE                          \
    "#version 450\n"                     \
    "layout(location = 0) in float x;\n" \
    "layout(location = 0) out vec4 color;\n"

/* Uses macros, structs, loops, calls and a texture. Its specialization constant, id 3, is STEPS. */
extern const char typical_shader[];

/* Options for a fragment shader named test.frag. */
shale_options options_for(const char *source);
/* PRELUDE, `before`, `count` times `open`, `middle`, `count` times `close`, `after`. Free it. */
char *nested_source(const char *before, const char *open, const char *middle, const char *close,
                    const char *after, size_t count);

shale_result *expect_status(const shale_options *options, shale_status status);
/* Asserts the status, that there is no output, and the name of the first diagnostic. */
void expect_failure(const shale_options *options, shale_status status, const char *name);
void assert_contains(const char *text, const char *part);
const char *output_text(const shale_result *result);
/* False if either has none. */
bool have_same_output(const shale_result *a, const shale_result *b);

/* An include callback. `user` is an array of names and texts that ends with a NULL name. */
bool include_from_table(void *user, shale_include *include);

/* Runs `work` on `count` threads at once, each with one item of the array, and waits for them. */
void run_threads(void *(*work)(void *item), void *items, size_t item_size, size_t count, size_t stack_size);

int run_compile_tests(void);
int run_diagnostic_tests(void);
int run_option_tests(void);
int run_memory_tests(void);
int run_checked_tests(void);
int run_limit_tests(void);
int run_thread_tests(void);
int run_link_tests(void);
int run_module_tests(void);
int run_locale_tests(void);

#endif
