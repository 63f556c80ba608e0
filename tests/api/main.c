/* Runs one group of the API's tests, or all of them. */
#include "support.h"

static const struct {
    const char *name;
    int (*run)(void);
} groups[] = {
    {"compile", run_compile_tests}, {"diagnostics", run_diagnostic_tests},
    {"options", run_option_tests},  {"memory", run_memory_tests},
    {"checked", run_checked_tests}, {"limits", run_limit_tests},
    {"threads", run_thread_tests},  {"link", run_link_tests},
    {"modules", run_module_tests},  {"locale", run_locale_tests},
};

int main(int argc, char **argv)
{
    int groups_run = 0, failures = 0;
    for (size_t i = 0; i < COUNT_OF(groups); i++) {
        if (argc > 1 && strcmp(argv[1], groups[i].name) != 0)
            continue;
        groups_run++;
        failures += groups[i].run();
    }
    return !groups_run || failures;
}
