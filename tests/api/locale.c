/* A host's locale changes nothing. tests/test_api.py makes the one that this needs. */
#include "samples.h"

#include <locale.h>

TEST(a_decimal_comma_changes_nothing)
{
    for (const Sample *sample = samples; sample < samples + sample_count; sample++) {
        assert_non_null(setlocale(LC_ALL, "C"));
        uint64_t expected = expected_fingerprint(sample);
        assert_non_null(setlocale(LC_ALL, "de_DE"));
        assert_string_equal(localeconv()->decimal_point, ",");
        assert_int_equal(expected_fingerprint(sample), expected);
    }
    assert_non_null(setlocale(LC_ALL, "C"));
}

int run_locale_tests(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_decimal_comma_changes_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
