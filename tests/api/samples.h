/* A small compile of each kind: every language and writer, linking, modules, reflection and refusals. */
#ifndef SHALE_TESTS_API_SAMPLES_H
#define SHALE_TESTS_API_SAMPLES_H

#include "support.h"

typedef struct Sample {
    shale_options options; /* Without the source, which is `text`. */
    const char *text;
    const char *linked_name, *linked_text; /* Of a second file, if it has one. */
    shale_status status;
} Sample;

extern const Sample samples[];
extern const size_t sample_count;

/* With `compiler` if that is given, and else with `allocator`. */
shale_result *compile_sample(const Sample *sample, shale_compiler *compiler, shale_allocator allocator);
/* Of all that a result holds, which it frees. */
uint64_t take_fingerprint(shale_result *result);
/* Asserts the status. */
uint64_t expected_fingerprint(const Sample *sample);

#endif
