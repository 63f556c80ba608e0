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

TEST(the_interface_outlives_the_compiler)
{
    static const char source[] =
        "#version 450\n#extension GL_ARB_gpu_shader_int64 : require\nlayout(local_size_x = 8) in;\n"
        "layout(constant_id = 7) const int64_t far = -5000000000l;\n"
        "struct Light { vec3 color; mat2x3 turn[2][3]; };\n"
        "layout(set = 1, binding = 2, row_major) buffer Lights { uint count; Light lights[]; } all[4];\n"
        "layout(binding = 5, rgba8) uniform image2D target;\nvoid main() {}";
    shale_compiler *compiler = shale_compiler_create(NULL);
    shale_options options = {
        .source = {source, strlen(source)}, .name = "a.comp", .reflect = true, .compiler = compiler};
    shale_result *result = expect_status(&options, SHALE_OK);
    shale_compiler_free(compiler);

    const shale_interface *program = shale_result_interface(result);
    assert_true(program->stage_count == 1 && program->resource_count == 2);
    assert_string_equal(shale_stage_name(program->stages[0]->stage), "comp");
    assert_memory_equal(program->stages[0]->workgroup_size, ((uint32_t[]){8, 1, 1}), 3 * sizeof(uint32_t));
    const shale_variable *constant = program->specialization_constants[0];
    assert_true(constant->id == 7 && constant->scalar == SHALE_SCALAR_INT64 && constant->default_count == 1);
    assert_true(constant->defaults->i == -5000000000);

    const shale_resource *block = program->resources[0], *image = program->resources[1];
    assert_string_equal(block->name, "Lights");
    assert_string_equal(block->instance, "all");
    assert_true(block->kind == SHALE_KIND_STORAGE_BUFFER && block->set == 1 && block->binding == 2);
    assert_true(block->stages == 1u << SHALE_STAGE_COMPUTE && !block->host_binds);
    assert_true(block->variable->count == 4 && block->variable->size == 16);
    const shale_variable *lights = block->variable->members[1], *turn = lights->members[1];
    assert_true(lights->count == 0 && lights->offset == 16 && lights->array_stride == 160);
    assert_true(turn->count == 6 && turn->array_depth == 2 && turn->array_lengths[1] == 3);
    assert_true(turn->scalar == SHALE_SCALAR_FLOAT32 && turn->columns == 2 && turn->rows == 3);
    assert_true(turn->offset == 16 && turn->array_stride == 72 && turn->matrix_stride == 8 &&
                turn->row_major);
    assert_string_equal(image->format, "rgba8");
    assert_true(image->kind == SHALE_KIND_IMAGE && !image->instance && image->variable->size == SHALE_NONE);
    shale_result_free(result);
}

TEST(the_interface_describes_exported_functions)
{
    shale_options options = options_for("#version 330\nuniform sampler2D image;\n"
                                        "float red(inout vec2 p) { return texture(image, p *= 2.0).r; }");
    options.emit = SHALE_EMIT_WASM;
    options.reflect = true;
    options.exports = (const char *[]){"red"};
    options.export_count = 1;
    shale_result *result = expect_status(&options, SHALE_OK);
    const shale_stage_interface *stage = shale_result_interface(result)->stages[0];
    assert_true(!stage->entry_point && stage->function_count == 1 && !stage->entry_resource_count);
    const shale_function *red = stage->functions[0];
    assert_string_equal(red->signature, "red(vec2)");
    assert_true(red->selector == 1 && red->parameter_count == 1 && red->resource_count == 1);
    assert_true(red->parameters[0]->direction == SHALE_DIRECTION_INOUT && red->parameters[0]->offset == 8);
    assert_int_equal(red->result->offset, 16);
    assert_string_equal(red->resources[0], "image");
    shale_result_free(result);
}

static void expect_nothing(shale_result *result, shale_status status)
{
    assert_int_equal(shale_result_status(result), status);
    assert_int_equal(shale_result_output_count(result), 0);
    assert_string_equal(shale_result_reflection(result), "");
    assert_null(shale_result_interface(result));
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
        cmocka_unit_test(the_interface_outlives_the_compiler),
        cmocka_unit_test(the_interface_describes_exported_functions),
        cmocka_unit_test(a_failed_link_gives_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
