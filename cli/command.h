/* What a command line asks for. */
#ifndef SHALE_CLI_COMMAND_H
#define SHALE_CLI_COMMAND_H

#include "formats.h"
#include "messages.h"

typedef enum Emit {
    EMIT_BY_EXTENSION,
    EMIT_SPIRV,
    EMIT_GLSL,
    EMIT_IR,
    EMIT_HEADER,
    EMIT_WASM,
    EMIT_WAT
} Emit;
typedef enum Color { COLOR_ON_A_TERMINAL, COLOR_ALWAYS, COLOR_NEVER } Color;

/* As in glslc, these hold for the files after their flags. */
typedef struct InputSettings {
    shale_stage stage;
    shale_language language;
    const char *entry_point, *profile;
} InputSettings;

/* One input file. plan_jobs names its outputs, as they are unless it turns out to hold several stages. */
typedef struct Job {
    const char *input;
    InputSettings settings;
    char *output;    /* "-" for standard output; NULL for none. */
    char *rule_file; /* Likewise, for the make rule. */
    char *rule_target;
} Job;

typedef struct Command {
    shale_options options; /* What all the files share. */
    Job *jobs;
    size_t job_count;
    InputSettings settings;

    const char *output, *rule_file, *rule_target, *reflection_file;
    const char *header_name;
    Emit emit;
    WordFormat word_format;
    bool links, compiles_each, only_preprocesses, only_checks, emits_assembly;
    bool only_lists_dependencies, also_lists_dependencies;
    bool wants_hlsl_offsets, wants_hlsl_decorations; /* Flags of glslc that only some inputs can take. */
    bool ignores_warnings, refuses_warnings, shows_help, shows_version;
    MessageFormat message_format;
    Color color;
    uint32_t thread_count;

    /* Arrays. Each definition's name starts an allocation that also holds its value. */
    Buffer include_folders, extensions, exports; /* const char * */
    Buffer header_targets;                       /* char *: "spirv", or a version of GLSL. */
    Buffer planned_outputs;                      /* Of output_checks.c. */
    Buffer macros, limits, specializations;      /* shale_definition */
    Buffer binding_bases;                        /* shale_binding_base */
    Buffer register_shifts;                      /* shale_register_shift */
    Buffer register_bindings;                    /* shale_register_binding */
} Command;

static inline bool writes_header(const Command *command)
{
    return command->emit == EMIT_HEADER && command->options.emit == SHALE_EMIT_SPIRV;
}

static inline bool is_binary(shale_emit emit)
{
    return emit == SHALE_EMIT_SPIRV || emit == SHALE_EMIT_WASM;
}

/* These print what is wrong with the command line, and return false. */
bool parse_arguments(Command *command, char **arguments);
bool plan_jobs(Command *command);

/* That of the options, but WebAssembly for WAT where nothing asks for SPIR-V. */
shale_emit emit_of_job(const Command *command, const Job *job);

void add_help(Buffer *text);
Status run_jobs(const Command *command);
void command_free(Command *command);

#endif
