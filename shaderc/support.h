/* What the files of libshale_shaderc share. docs/installing.md says how it differs from libshaderc. */
#ifndef SHALE_SHADERC_SUPPORT_H
#define SHALE_SHADERC_SUPPORT_H

#include "shale.h"

#include <shaderc/shaderc.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Growable bytes, or an array of any one type. All zeros is an empty one. */
typedef struct List {
    char *data; /* A zero byte follows. */
    size_t size, capacity;
    bool has_failed; /* Memory ran out, and something is missing. */
} List;

struct shaderc_compile_options {
    shale_options plain; /* All that holds no pointer. */
    List macros, limits; /* A name and a value for each, both with their zero bytes. */
    List binding_bases, register_bindings;
    char glsl_standard[32];
    shaderc_include_resolve_fn resolve;
    shaderc_include_result_release_fn release;
    void *include_user;
    bool ignores_warnings, refuses_warnings, has_relaxed_rules;
    bool wants_combined_samplers, wants_hlsl_offsets, wants_hlsl_decorations, has_bad_register;
    bool has_bad_target;
};

struct shaderc_compilation_result {
    shaderc_compilation_status status;
    size_t error_count, warning_count;
    List messages;
    shale_bytes output; /* In one of these two. */
    shale_result *compiled;
    List assembled;
};

/* These are global in the static library, hence their prefix. */
void shale_list_append(List *list, const void *data, size_t size);
void shale_list_add(List *list, const char *text);
/* SHALE_STAGE_DEFAULT for a kind that names none. */
shale_stage shale_stage_of_kind(shaderc_shader_kind kind, bool *yields_to_pragma);
/* A line of 0 is left out. */
void shale_add_message(shaderc_compilation_result_t result, shale_severity severity, const char *file,
                       uint32_t line, const char *text);

#endif
