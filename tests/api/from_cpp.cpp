// The header from C++, against the shared library: every function of the API must be exported.
#include <shale.h>

#include <csetjmp>
#include <cstdarg>
#include <memory>
#include <string>

extern "C" {
#include <cmocka.h>
}

namespace
{

using Compiler = std::unique_ptr<shale_compiler, decltype(&shale_compiler_free)>;
using Result = std::unique_ptr<shale_result, decltype(&shale_result_free)>;

Result compile(std::string included)
{
    const std::string source = "#version 450\n#include <body>\n";
    const Compiler compiler(shale_compiler_create(nullptr), shale_compiler_free);
    shale_options options{};
    options.source = {source.data(), source.size()};
    options.stage = shale_stage_from_name("vert");
    options.compiler = compiler.get();
    options.include_user = &included;
    options.include = [](void *user, shale_include *include) {
        const auto *text = static_cast<const std::string *>(user);
        include->text = {text->data(), text->size()};
        return true;
    };
    return {shale_compile(&options), shale_result_free};
}

void a_shader_compiles(void **)
{
    const Result result = compile("void main() { gl_Position = vec4(1); }\n");
    assert_int_equal(shale_result_status(result.get()), SHALE_OK);
    assert_int_equal(shale_result_stage(result.get()), SHALE_STAGE_VERTEX);
    assert_int_equal(*static_cast<const uint32_t *>(shale_result_output(result.get()).data), 0x07230203);
    assert_int_equal(shale_result_dependency_count(result.get()), 1);
    assert_string_equal(shale_result_dependency(result.get(), 0), "body");
    assert_string_equal(shale_version(), SHALE_VERSION);
}

void a_mistake_is_reported(void **)
{
    const Result result = compile("void main() { gl_Position = bogus; }\n");
    assert_int_equal(shale_result_status(result.get()), SHALE_REFUSED);
    assert_true(shale_result_diagnostic_count(result.get()) > 0);
    assert_string_equal(shale_result_diagnostic(result.get(), 0)->name, "undeclared-name");
    assert_true(std::string(shale_result_messages(result.get())).find("body:1:") != std::string::npos);
}

} // namespace

int main()
{
    const CMUnitTest tests[] = {cmocka_unit_test(a_shader_compiles), cmocka_unit_test(a_mistake_is_reported)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
