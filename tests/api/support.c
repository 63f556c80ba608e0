#include "support.h"

#include <pthread.h>

const char typical_shader[] = PRELUDE "#define SQUARE(v) ((v) * (v))\n"
                                      "layout(constant_id = 3) const int STEPS = 4;\n"
                                      "layout(binding = 0) uniform sampler2D picture;\n"
                                      "struct Tap { vec2 offset; float weight; };\n"
                                      "Tap tap(int i) { return Tap(vec2(i, 0.5) / 64.0, exp(-SQUARE(x))); }\n"
                                      "void main() {\n"
                                      "    color = vec4(0);\n"
                                      "    for (int i = 0; i < STEPS; i++) {\n"
                                      "        Tap t = tap(i);\n"
                                      "        if (t.weight < 0.01) break;\n"
                                      "        color += t.weight * textureLod(picture, t.offset, 0.0);\n"
                                      "    }\n"
                                      "}\n";

shale_options options_for(const char *source)
{
    return (shale_options){.source = {source, strlen(source)}, .name = "test.frag"};
}

char *nested_source(const char *before, const char *open, const char *middle, const char *close,
                    const char *after, size_t count)
{
    char *source = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&source, &size);
    assert_non_null(stream);
    (void)fprintf(stream, "%s%s", PRELUDE, before);
    for (size_t i = 0; i < count; i++)
        (void)fputs(open, stream);
    (void)fputs(middle, stream);
    for (size_t i = 0; i < count; i++)
        (void)fputs(close, stream);
    (void)fputs(after, stream);
    assert_int_equal(fclose(stream), 0);
    return source;
}

shale_result *expect_status(const shale_options *options, shale_status status)
{
    shale_result *result = shale_compile(options);
    if (shale_result_status(result) != status)
        fail_msg("status %d, not %d:\n%s", shale_result_status(result), status,
                 shale_result_messages(result));
    return result;
}

void expect_failure(const shale_options *options, shale_status status, const char *name)
{
    shale_result *result = expect_status(options, status);
    assert_int_equal(shale_result_output(result).size, 0);
    assert_true(shale_result_diagnostic_count(result) > 0);
    assert_string_equal(shale_result_diagnostic(result, 0)->name, name);
    shale_result_free(result);
}

void assert_contains(const char *text, const char *part)
{
    if (!strstr(text, part))
        fail_msg("'%s' is not in:\n%s", part, text);
}

const char *output_text(const shale_result *result)
{
    return shale_result_output(result).data;
}

bool have_same_output(const shale_result *a, const shale_result *b)
{
    shale_bytes left = shale_result_output(a), right = shale_result_output(b);
    return left.size && left.size == right.size && memcmp(left.data, right.data, left.size) == 0;
}

bool include_from_table(void *user, shale_include *include)
{
    for (const shale_definition *file = user; file->name; file++) {
        if (strcmp(file->name, include->requested) == 0) {
            include->text = (shale_bytes){file->value, strlen(file->value)};
            return true;
        }
    }
    include->error = "not in the table";
    return false;
}

void run_threads(void *(*work)(void *item), void *items, size_t item_size, size_t count, size_t stack_size)
{
    pthread_t threads[16];
    pthread_attr_t attributes;
    assert_true(count <= COUNT_OF(threads));
    assert_int_equal(pthread_attr_init(&attributes), 0);
    /* The sanitizers make every frame several times larger. */
    assert_int_equal(pthread_attr_setstacksize(&attributes, stack_size * (SHALE_SANITIZE ? 16 : 1)), 0);
    for (size_t i = 0; i < count; i++)
        assert_int_equal(pthread_create(&threads[i], &attributes, work, (char *)items + i * item_size), 0);
    for (size_t i = 0; i < count; i++)
        assert_int_equal(pthread_join(threads[i], NULL), 0);
    pthread_attr_destroy(&attributes);
}
