/* What the parts of the fuzzer share. docs/fuzzing.md describes it. */
#ifndef SHALE_TESTS_FUZZ_H
#define SHALE_TESTS_FUZZ_H

#include <shale.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

enum { MOST_FILES = 8, MOST_DEFINITIONS = 8 };

typedef struct File {
    char name[64];
    shale_bytes text;
} File;

/* Options, and the lists that they point to. */
typedef struct Settings {
    shale_options options;
    shale_definition macros[MOST_DEFINITIONS], limits[MOST_DEFINITIONS], specializations[MOST_DEFINITIONS];
    const char *extensions[MOST_DEFINITIONS];
    char words[1024];
} Settings;

/* A line of flags, then files, each after a line `// file: NAME`. */
typedef struct Input {
    shale_bytes whole;
    char flags[256];
    File files[MOST_FILES];
    size_t file_count;
} Input;

void input_read(Input *input, shale_bytes bytes);
void input_free(Input *input);
/* An include callback; `user` is the Input. */
bool input_include(void *user, shale_include *include);
/* Takes flags as the command line spells them, each with its value in one word. Ignores unknown ones. */
void settings_read(Settings *settings, const char *flags);

/* Counts its blocks, and has the address sanitizer guard each. */
extern const shale_allocator fuzz_heap;
bool heap_is_empty(void);

/* Without a folder, a finding ends the process. */
void keep_findings_in(const char *folder);
/* For a validator that is no library. */
void keep_outputs_in(const char *folder);
/* What the findings that follow are about. */
void findings_set_subject(const Input *input, const char *flags);
void report_finding(const char *kind, const char *details);
void keep_output(shale_bytes code);

/* Reports whatever is wrong with a result. */
void judge(const Input *input, const shale_options *options, const shale_result *result);

void mutator_read_dictionary(const char *path);

static inline uint64_t hash_bytes(shale_bytes bytes)
{
    uint64_t hash = 0xcbf29ce484222325;
    for (size_t i = 0; i < bytes.size; i++)
        hash = (hash ^ ((const uint8_t *)bytes.data)[i]) * 0x100000001b3;
    return hash;
}

/* The next of a pseudo-random series, below `count`. */
static inline size_t pick(uint64_t *state, size_t count)
{
    *state = *state * 6364136223846793005 + 1442695040888963407;
    return (size_t)(*state >> 33) % count;
}

#define PICK_FROM(state, array) (array)[pick(state, COUNT_OF(array))]

#endif
