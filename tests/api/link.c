/* Programs of several files. */
#include "support.h"

static const char vertex_main[] = "#version 330\nvec4 place();\nout vec2 uv;\n"
                                  "void main() { gl_Position = place(); uv = vec2(SCALE); }";
static const char vertex_helper[] = "#version 330\n#include \"common\"\nvec4 place() { return tint; }";
static const char fragment[] = "#version 330\n#include \"common\"\nin vec2 uv;\nout vec4 color;\n"
                               "void main() { color = tint * uv.x; }";
static const char *includes[] = {"common", "uniform vec4 tint;", NULL};
static const shale_definition scale = {"SCALE", "2"};

enum { FILE_COUNT = 3 };

static void describe_program(shale_options files[FILE_COUNT])
{
    const char *const sources[] = {fragment, vertex_main, vertex_helper};
    const char *const names[] = {"a.frag", "a.vert", "b.vert"};
    for (size_t i = 0; i < FILE_COUNT; i++)
        files[i] = (shale_options){.source = {sources[i], strlen(sources[i])},
                                   .name = names[i],
                                   .include = include_from_table,
                                   .include_user = includes};
    files[1].macros = &scale;
    files[1].macro_count = 1;
}

TEST(stages_come_in_the_order_in_which_they_run)
{
    shale_options files[FILE_COUNT];
    describe_program(files);
    files[0].emit = SHALE_EMIT_SPIRV_ASSEMBLY;
    files[0].reflect = true;
    shale_result *result = shale_link(files, FILE_COUNT);
    assert_string_equal(shale_result_messages(result), "");
    assert_int_equal(shale_result_output_count(result), 2);
    const shale_output *first = shale_result_output_at(result, 0),
                       *second = shale_result_output_at(result, 1);
    assert_true(first->stage == SHALE_STAGE_VERTEX && first->file == 1);
    assert_true(second->stage == SHALE_STAGE_FRAGMENT && second->file == 0);
    assert_null(shale_result_output_at(result, 2));
    assert_contains(first->code.data, "OpEntryPoint Vertex");
    assert_contains(second->code.data, "OpEntryPoint Fragment");
    assert_ptr_equal(shale_result_output(result).data, first->code.data);
    assert_contains(shale_result_reflection(result), "\"name\": \"tint\"");
    assert_int_equal(shale_result_dependency_count(result), 1);
    shale_result_free(result);
}

TEST(a_checked_program_compiles_like_its_source)
{
    shale_options files[FILE_COUNT];
    describe_program(files);
    shale_result *direct = shale_link(files, FILE_COUNT);
    files[0].emit = SHALE_EMIT_CHECKED;
    shale_result *checked = shale_link(files, FILE_COUNT);
    shale_result *variant = expect_status(&(shale_options){.checked = checked}, SHALE_OK);
    assert_int_equal(shale_result_output_count(variant), 2);
    for (size_t i = 0; i < 2; i++) {
        shale_bytes wanted = shale_result_output_at(direct, i)->code,
                    got = shale_result_output_at(variant, i)->code;
        assert_int_equal(wanted.size, got.size);
        assert_memory_equal(wanted.data, got.data, got.size);
    }
    shale_result_free(variant);
    shale_result_free(checked);
    shale_result_free(direct);
}

static void expect_nothing(shale_result *result, shale_status status)
{
    assert_int_equal(shale_result_status(result), status);
    assert_int_equal(shale_result_output_count(result), 0);
    assert_string_equal(shale_result_reflection(result), "");
    shale_result_free(result);
}

TEST(a_failed_link_gives_nothing)
{
    shale_options files[FILE_COUNT];
    describe_program(files);
    files[0].reflect = true;
    expect_nothing(shale_link(files, FILE_COUNT - 1), SHALE_REFUSED);
    expect_nothing(shale_link(files, 0), SHALE_INVALID_OPTIONS);
    expect_nothing(shale_link(NULL, 2), SHALE_INVALID_OPTIONS);
    files[2].language = SHALE_LANGUAGE_IR;
    expect_nothing(shale_link(files, FILE_COUNT), SHALE_INVALID_OPTIONS);
}

int run_link_tests(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stages_come_in_the_order_in_which_they_run),
        cmocka_unit_test(a_checked_program_compiles_like_its_source),
        cmocka_unit_test(a_failed_link_gives_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
