/* Diagnostics as records and as text. */
#include "support.h"

static const char warned_about[] = "#version 450\n#extension GL_EXT_imaginary : enable\nvoid main() {}\n";

TEST(a_record_says_what_is_wrong_and_where)
{
    shale_options options = options_for(PRELUDE "void main() {\n    color = bogus;\n}\n");
    shale_result *result = expect_status(&options, SHALE_REFUSED);
    assert_int_equal(shale_result_output(result).size, 0);
    assert_int_equal(shale_result_diagnostic_count(result), 1);
    const shale_diagnostic *error = shale_result_diagnostic(result, 0);
    assert_int_equal(error->severity, SHALE_SEVERITY_ERROR);
    assert_string_equal(error->name, "undeclared-name");
    assert_string_equal(error->file, "test.frag");
    assert_int_equal(error->line, 5);
    assert_int_equal(error->column, 13);
    assert_contains(error->message, "'bogus'");
    assert_contains(shale_result_messages(result), "test.frag:5:13: error: ");
    assert_contains(shale_result_messages(result), "    color = bogus;\n");
    assert_contains(shale_result_messages(result), "^");
    shale_result_free(result);
}

TEST(each_mistake_has_one_record_in_source_order)
{
    shale_options options = options_for(PRELUDE "void main() {\n color = one;\n color = ;\n x = 1.0;\n}\n");
    static const char *const names[] = {"undeclared-name", "syntax", "not-assignable"};
    shale_result *result = expect_status(&options, SHALE_REFUSED);
    size_t errors = 0;
    for (size_t i = 0; i < shale_result_diagnostic_count(result); i++) {
        const shale_diagnostic *diagnostic = shale_result_diagnostic(result, i);
        if (diagnostic->severity == SHALE_SEVERITY_NOTE)
            continue;
        assert_string_equal(diagnostic->name, errors < COUNT_OF(names) ? names[errors] : "no further error");
        assert_int_equal(diagnostic->line, 5 + errors++);
    }
    assert_int_equal(errors, COUNT_OF(names));
    shale_result_free(result);
}

TEST(a_note_follows_its_error_and_shares_its_name)
{
    shale_options options = options_for(PRELUDE "float twice;\nfloat twice;\nvoid main() {}\n");
    shale_result *result = expect_status(&options, SHALE_REFUSED);
    assert_int_equal(shale_result_diagnostic_count(result), 2);
    const shale_diagnostic *note = shale_result_diagnostic(result, 1);
    assert_int_equal(note->severity, SHALE_SEVERITY_NOTE);
    assert_string_equal(note->name, "redefinition");
    assert_int_equal(note->line, 4);
    shale_result_free(result);
}

TEST(an_error_in_an_included_file_names_that_file)
{
    shale_definition files[] = {{"library", "\nfloat f() { return bogus; }\n"}, {NULL}};
    shale_options options = options_for(PRELUDE "#include \"library\"\nvoid main() {}\n");
    options.include = include_from_table;
    options.include_user = files;
    shale_result *result = expect_status(&options, SHALE_REFUSED);
    assert_string_equal(shale_result_diagnostic(result, 0)->file, "library");
    assert_int_equal(shale_result_diagnostic(result, 0)->line, 2);
    assert_contains(shale_result_messages(result), "test.frag:4:");
    shale_result_free(result);
}

TEST(warnings_are_reported_ignored_or_made_errors)
{
    shale_options options = options_for(warned_about);
    shale_result *reported = expect_status(&options, SHALE_OK);
    assert_int_equal(shale_result_diagnostic_count(reported), 1);
    assert_int_equal(shale_result_diagnostic(reported, 0)->severity, SHALE_SEVERITY_WARNING);

    options.warnings = SHALE_WARNINGS_IGNORE;
    shale_result *ignored = expect_status(&options, SHALE_OK);
    assert_int_equal(shale_result_diagnostic_count(ignored), 0);
    assert_true(have_same_output(reported, ignored));

    options.warnings = SHALE_WARNINGS_AS_ERRORS;
    expect_failure(&options, SHALE_REFUSED, shale_result_diagnostic(reported, 0)->name);
    shale_result_free(reported);
    shale_result_free(ignored);
}

TEST(color_is_in_the_text_only_and_only_when_asked_for)
{
    for (int color = 0; color < 2; color++) {
        shale_options options = options_for(warned_about);
        options.color = color;
        shale_result *result = expect_status(&options, SHALE_OK);
        assert_int_equal(strchr(shale_result_messages(result), '\033') != NULL, color);
        assert_null(strchr(shale_result_diagnostic(result, 0)->message, '\033'));
        shale_result_free(result);
    }
}

int run_diagnostic_tests(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_record_says_what_is_wrong_and_where),
        cmocka_unit_test(each_mistake_has_one_record_in_source_order),
        cmocka_unit_test(a_note_follows_its_error_and_shares_its_name),
        cmocka_unit_test(an_error_in_an_included_file_names_that_file),
        cmocka_unit_test(warnings_are_reported_ignored_or_made_errors),
        cmocka_unit_test(color_is_in_the_text_only_and_only_when_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
