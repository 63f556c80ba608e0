/* The flags, as one table that also gives --help. */
#include "flag.h"
#include "outputs.h"
#include "spelling.h"

#include <stdlib.h>
#include <string.h>

/* clang-format off */
static const Choice hlsl_versions[] = {{"2016", 2016}, {"2017", 2017}, {"2018", 2018}, {"2021", 2021}, {0}};
static const Choice languages[] = {
    {"glsl", SHALE_LANGUAGE_GLSL}, {"ir", SHALE_LANGUAGE_IR}, {"hlsl", SHALE_LANGUAGE_HLSL},
    {"wat", SHALE_LANGUAGE_WAT}, {0}};
static const Choice dialects[] = {
    {"vulkan", SHALE_DIALECT_VULKAN}, {"gl", SHALE_DIALECT_GL}, {"webgl1", SHALE_DIALECT_WEBGL1},
    {"webgl2", SHALE_DIALECT_WEBGL2}, {0}};
static const Choice emits[] = {
    {"spirv", EMIT_SPIRV}, {"ir", EMIT_IR}, {"glsl", EMIT_GLSL}, {"header", EMIT_HEADER},
    {"wasm", EMIT_WASM}, {"wat", EMIT_WAT}, {0}};
static const Choice environments[] = {
    {"vulkan", SHALE_TARGET_VULKAN_1_0}, {"vulkan1.0", SHALE_TARGET_VULKAN_1_0},
    {"vulkan1.1", SHALE_TARGET_VULKAN_1_1}, {"vulkan1.2", SHALE_TARGET_VULKAN_1_2},
    {"vulkan1.3", SHALE_TARGET_VULKAN_1_3}, {"vulkan1.4", SHALE_TARGET_VULKAN_1_4},
    {"opengl", SHALE_TARGET_OPENGL_4_5}, {"opengl4.5", SHALE_TARGET_OPENGL_4_5},
    {"opengl_compat", SHALE_TARGET_OPENGL_4_5}, {0}};
static const Choice spirv_versions[] = {
    {"spv1.0", 10}, {"spv1.1", 11}, {"spv1.2", 12}, {"spv1.3", 13}, {"spv1.4", 14}, {"spv1.5", 15},
    {"spv1.6", 16}, {0}};
static const Choice depth_ranges[] = {
    {"zero-to-one", SHALE_DEPTH_ZERO_TO_ONE}, {"minus-one-to-one", SHALE_DEPTH_MINUS_ONE_TO_ONE}, {0}};
static const Choice word_formats[] = {{"bin", WORDS_BINARY}, {"c", WORDS_C}, {"num", WORDS_NUMBERS}, {0}};
static const Choice message_formats[] = {{"text", MESSAGES_TEXT}, {"json", MESSAGES_JSON}, {0}};

#define FIELD(name) offsetof(Command, name)
#define BINDING_BASE(name, help, kind) \
    {"-f" name "-binding-base", SPACED, "[STAGE] N", help, add_binding_base, FIELD(binding_bases), kind}
#define REGISTER_SHIFT(name, letter, help) \
    {"-fvk-" name "-shift", SPACED, "N SPACE|all", help, add_register_shift, FIELD(register_shifts), letter}

static const Flag flags[] = {
    {"-o", JOINED, "FILE|-|DIR/", "Where output goes. Default: a.spv", set_string, FIELD(output)},
    {"-c", ALONE, "", "Compile each file on its own: a.vert to a.vert.spv", set_true, FIELD(compiles_each)},
    {"--link", ALONE, "", "The files are the stages of one program", set_true, FIELD(links)},
    {"--reflect", EQUALS, "FILE", "Also write the program's interface as JSON", set_string, FIELD(reflection_file)},
    {"-j", JOINED, "N", "Threads for many files. Default: the cores", set_count, FIELD(thread_count)},
    {"-S", ALONE, "", "Write SPIR-V assembly", set_true, FIELD(emits_assembly)},
    {"-E", ALONE, "", "Only preprocess", set_true, FIELD(only_preprocesses)},
    {"-fsyntax-only", ALONE, "", "Only check; main need not be defined", set_true, FIELD(only_checks)},
    {"--emit", EQUALS, "spirv|glsl|wasm|wat|header|ir", "The output's language",
        set_choice, FIELD(emit), .choices = emits},
    {"--glsl-version", EQUALS, "VERSION", "Of GLSL output: 100, 300es, 330, ... Default: the source's",
        set_string, FIELD(options.glsl_version)},
    {"--export", EQUALS, "NAME", "Let the host of WebAssembly output call this function",
        add_string, FIELD(exports)},
    {"--header-targets", EQUALS, "spirv,330,...", "The code that a C header holds. Default: spirv",
        add_header_targets, FIELD(header_targets)},
    {"--header-name", EQUALS, "NAME", "What its names start with. Default: the file's name",
        set_string, FIELD(header_name)},
    {"-mfmt", EQUALS, "bin|c|num", "SPIR-V as bytes, a C initializer or a list of numbers",
        set_choice, FIELD(word_format), .choices = word_formats},

    {"-x", JOINED, "glsl|hlsl|wat|ir", "The language of the files that follow",
        set_choice, FIELD(settings.language), .choices = languages},
    {"-fshader-stage", EQUALS, "STAGE", "The stage of the files that follow", set_stage},
    {"-fentry-point", EQUALS, "NAME", "Their entry point; in GLSL, its name in the output",
        set_string, FIELD(settings.entry_point)},
    {"-D", JOINED, "NAME[=VALUE]", "Define a macro", add_macro, FIELD(macros)},
    {"-I", JOINED, "DIR", "Look for included and imported files there", add_string, FIELD(include_folders)},
    {"-std", EQUALS, "VERSION", "Override #version: 450, 310es, ...",
        set_string, FIELD(options.glsl_standard)},
    {"--dialect", EQUALS, "vulkan|gl|webgl1|webgl2", "The rules that GLSL is checked against",
        set_choice, FIELD(options.dialect), .choices = dialects},
    {"--enable-extension", EQUALS, "NAME", "One that the WebGL context has enabled",
        add_string, FIELD(extensions)},
    {"--limit", SPACED, "NAME=N", "Set a built-in constant: gl_MaxDrawBuffers=8",
        add_definition, FIELD(limits)},
    {"-flimit", EQUALS, "'NAME N ...'", "The same, named without gl_", add_glslc_limits, FIELD(limits)},
    {"-flimit-file", SPACED, "FILE", "The same, from a file", add_limit_file, FIELD(limits)},

    {"--hlsl-profile", EQUALS, "PROFILE", "Of the files that follow: ps_3_0, vs_5_0, cs_6_0, ...",
        set_string, FIELD(settings.profile)},
    {"-HV", SPACED, "2016|2017|2018|2021", "The version of HLSL, from shader model 6 on",
        set_choice, FIELD(options.hlsl_version), .choices = hlsl_versions},
    {"-Zpr", ALONE, "", "Matrices are row-major by default", set_true, FIELD(options.hlsl_row_major)},
    {"-Zpc", ALONE, "", "They are column-major (default)", set_false, FIELD(options.hlsl_row_major)},
    {"-Gec", ALONE, "", "Take Direct3D 9's habits in later profiles",
        set_true, FIELD(options.hlsl_backward_compatible)},
    {"-enable-16bit-types", ALONE, "", "half has 16 bits, and int16_t exists",
        set_true, FIELD(options.hlsl_16bit_types)},
    {"-fhlsl-16bit-types", ALONE, "", NULL, set_true, FIELD(options.hlsl_16bit_types)},
    {"-fvk-use-dx-layout", ALONE, "", "Pack HLSL's buffers as Direct3D does",
        set_constant, FIELD(options.hlsl_layout), SHALE_HLSL_LAYOUT_DIRECT3D},
    {"-fvk-use-scalar-layout", ALONE, "", "Pack them tightly",
        set_constant, FIELD(options.hlsl_layout), SHALE_HLSL_LAYOUT_SCALAR},
    REGISTER_SHIFT("b", 'b', "Add N to the b registers of a space; likewise t, s and u"),
    REGISTER_SHIFT("t", 't', NULL), REGISTER_SHIFT("s", 's', NULL), REGISTER_SHIFT("u", 'u', NULL),
    {"-fresource-set-binding", SPACED, "[STAGE] REGISTER SET N ...", "Give a register, such as t0, a set and a binding",
        add_register_bindings, FIELD(register_bindings)},
    {"-fhlsl-iomap", ALONE, "", "Binding bases go by the letters of registers",
        set_true, FIELD(options.hlsl_bases_by_letter)},
    {"-fhlsl-offsets", ALONE, "", NULL, set_true, FIELD(wants_hlsl_offsets)},
    {"-fhlsl-functionality1", ALONE, "", NULL, set_true, FIELD(wants_hlsl_decorations)},
    {"-fhlsl_functionality1", ALONE, "", NULL, set_true, FIELD(wants_hlsl_decorations)},

    {"-M", ALONE, "", "Only write a make rule", set_true, FIELD(only_lists_dependencies)},
    {"-MM", ALONE, "", NULL, set_true, FIELD(only_lists_dependencies)},
    {"-MD", ALONE, "", "Also write a make rule, to OUTPUT.d", set_true, FIELD(also_lists_dependencies)},
    {"-MF", JOINED, "FILE", "Where the rule goes", set_string, FIELD(rule_file)},
    {"-MT", JOINED, "TARGET", "The rule's target", set_string, FIELD(rule_target)},

    {"--target-env", EQUALS, "vulkan[1.0-1.4]|opengl", "What runs the SPIR-V",
        set_choice, FIELD(options.target_env), .choices = environments},
    {"--target-spv", EQUALS, "spv1.0-1.6", "The SPIR-V version",
        set_choice, FIELD(options.spirv_version), .choices = spirv_versions},
    {"-O0", ALONE, "", "Do not optimize (default)",
        set_constant, FIELD(options.optimization), SHALE_OPTIMIZE_NONE},
    {"-O", ALONE, "", "Optimize for speed", set_constant, FIELD(options.optimization), SHALE_OPTIMIZE_SPEED},
    {"-Os", ALONE, "", "Optimize for size", set_constant, FIELD(options.optimization), SHALE_OPTIMIZE_SIZE},
    {"-g", ALONE, "", "Include the source text and line numbers", set_true, FIELD(options.debug_info)},
    {"--specialize", SPACED, "NAME=VALUE", "Fix a specialization constant, by name or id",
        add_definition, FIELD(specializations)},
    {"--unroll-sampler-loops", ALONE, "", "Unroll the loops that index a sampler array",
        set_true, FIELD(options.unroll_sampler_loops)},
    {"-finvert-y", ALONE, "", "Negate gl_Position.y", set_true, FIELD(options.invert_y)},
    {"--depth-range", EQUALS, "zero-to-one|minus-one-to-one", "Convert positions to this clip space",
        set_choice, FIELD(options.depth_range), .choices = depth_ranges},
    {"--source-depth-range", EQUALS, "zero-to-one|minus-one-to-one", "The one that the source has",
        set_choice, FIELD(options.source_depth_range), .choices = depth_ranges},
    {"-fsafe-output", ALONE, "", "Clamp subscripts and initialize variables, as for WebGL",
        set_constant, FIELD(options.safety), SHALE_SAFETY_ON},
    {"-fno-safe-output", ALONE, "", "Do not, even for WebGL",
        set_constant, FIELD(options.safety), SHALE_SAFETY_OFF},
    {"-fnan-clamp", ALONE, "", "min, max and clamp prefer what is not NaN",
        set_true, FIELD(options.nan_clamp)},

    {"-fauto-map-locations", ALONE, "", "Assign missing locations",
        set_true, FIELD(options.auto_map_locations)},
    {"-fauto-bind-uniforms", ALONE, "", "Assign missing bindings",
        set_true, FIELD(options.auto_bind_uniforms)},
    BINDING_BASE("ubo", "Where the bindings of uniform buffers start", SHALE_RESOURCE_UNIFORM_BUFFER),
    BINDING_BASE("cbuffer", NULL, SHALE_RESOURCE_UNIFORM_BUFFER),
    BINDING_BASE("ssbo", "Likewise for storage buffers", SHALE_RESOURCE_STORAGE_BUFFER),
    BINDING_BASE("texture", "Likewise for textures", SHALE_RESOURCE_TEXTURE),
    BINDING_BASE("sampler", "Likewise for samplers", SHALE_RESOURCE_SAMPLER),
    BINDING_BASE("image", "Likewise for images", SHALE_RESOURCE_IMAGE),
    BINDING_BASE("uav", "With -fhlsl-iomap, for u registers", SHALE_RESOURCE_UNORDERED_ACCESS),
    {"-fpreserve-bindings", ALONE, "", "Keep unused resources when optimizing",
        set_true, FIELD(options.preserve_bindings)},

    {"-w", ALONE, "", "Show no warnings", set_true, FIELD(ignores_warnings)},
    {"-Werror", ALONE, "", "Treat warnings as errors", set_true, FIELD(refuses_warnings)},
    {"--diagnostics-format", EQUALS, "text|json", "The form of messages",
        set_choice, FIELD(message_format), .choices = message_formats},
    {"-fcolor-diagnostics", ALONE, "", "Colour, even off a terminal",
        set_constant, FIELD(color), COLOR_ALWAYS},
    {"-fno-color-diagnostics", ALONE, "", "No colour", set_constant, FIELD(color), COLOR_NEVER},

    {"--max-errors", EQUALS, "N", "Stop after this many errors in a file",
        set_count, FIELD(options.max_errors)},
    {"--max-source-size", EQUALS, "N", "Refuse a file of more bytes", set_count, FIELD(options.max_source_size)},
    {"--max-nesting", EQUALS, "N", "Refuse deeper nesting", set_count, FIELD(options.max_nesting)},
    {"--max-include-depth", EQUALS, "N", "Refuse deeper includes",
        set_count, FIELD(options.max_include_depth)},
    {"--max-tokens", EQUALS, "N", "Refuse more tokens, with macros expanded",
        set_count, FIELD(options.max_tokens)},
    {"--max-unrolled", EQUALS, "N", "Unroll loops into no more instructions", set_count, FIELD(options.max_unrolled)},
    {"--max-steps", EQUALS, "N", "Refuse a file that takes more work", set_count, FIELD(options.max_steps)},
    {"--max-memory", EQUALS, "N[k|M|G]", "Refuse a file that needs more bytes",
        set_size, FIELD(options.max_memory)},
    {"--max-expression-depth", EQUALS, "N", "With safe output, refuse deeper expressions",
        set_count, FIELD(options.max_expression_depth)},
    {"--max-call-depth", EQUALS, "N", "With safe output, refuse longer chains of calls",
        set_count, FIELD(options.max_call_depth)},
    {"--max-variable-size", EQUALS, "N", "Refuse a variable of more bytes",
        set_count, FIELD(options.max_variable_size)},

    {"--passes", EQUALS, "A,B,...", "Run these passes in place of the pipeline",
        set_string, FIELD(options.passes)},
    {"--print-after", EQUALS, "PASS|all", "Write the IR after each run of a pass",
        set_string, FIELD(options.print_after)},
    {"--help", ALONE, "", "Show this text", set_true, FIELD(shows_help)},
    {"-h", ALONE, "", NULL, set_true, FIELD(shows_help)},
    {"--version", ALONE, "", "Show the version", set_true, FIELD(shows_version)},
};

static const char *const unsupported_flags[] = { /* Of glslc. */
    "-fauto-combined-image-sampler", "-fmax-id-bound", "--show-limits"};

/* Flags of other compilers, for which the nearest spelling would be bad advice. */
static const struct {
    const char *flag, *advice;
} foreign_flags[] = {
    {"-O1", "'-O' optimizes"}, {"-O2", "'-O' optimizes"}, {"-O3", "'-O' optimizes"},
    {"-T", "DXC's -T and -E are '--hlsl-profile' and '-fentry-point'"},
    {"-Fo", "'-o' names the output"},
    {"-V", "SPIR-V for Vulkan is the default"}, {"-spirv", "SPIR-V for Vulkan is the default"},
};
/* clang-format on */

/* On a match, `value` is what the argument holds of it, or NULL. */
static bool matches(const Flag *flag, const char *argument, const char **value)
{
    size_t length = strlen(flag->name);
    if (strncmp(argument, flag->name, length) != 0)
        return false;
    const char *rest = argument + length;
    *value = *rest ? rest + (flag->form != JOINED) : NULL;
    return !*rest || flag->form == JOINED || (flag->form != ALONE && *rest == '=');
}

static bool refuse_flag(const char *argument)
{
    for (size_t i = 0; i < COUNT_OF(foreign_flags); i++)
        if (strcmp(argument, foreign_flags[i].flag) == 0)
            return usage_error("unknown flag '%s'; %s", argument, foreign_flags[i].advice);
    Spelling spelling = {argument, strcspn(argument, "=")};
    for (size_t i = 0; i < COUNT_OF(flags); i++)
        spelling_consider(&spelling, flags[i].name);
    if (spelling.best && !spelling.distance)
        return usage_error("'%s' takes no value", spelling.best);
    for (size_t i = 0; i < COUNT_OF(unsupported_flags); i++)
        spelling_consider(&spelling, unsupported_flags[i]);
    if (!spelling.best)
        return usage_error("unknown flag '%s'; --help lists the flags", argument);
    if (!spelling.distance)
        return usage_error("'%s' is not supported", spelling.best);
    return usage_error("unknown flag '%s'; did you mean '%s'?", argument, spelling.best);
}

static bool parse_flag(Parser *p, const char *argument)
{
    for (p->flag = flags; p->flag < flags + COUNT_OF(flags); p->flag++)
        if (matches(p->flag, argument, &p->value))
            return (p->value || p->flag->form == ALONE || take_value(p)) && p->flag->apply(p);
    return refuse_flag(argument);
}

/* A setting after the last file would otherwise mean nothing, so it fills what the files left open. */
static void apply_trailing_settings(Command *command)
{
    InputSettings last = command->jobs[command->job_count - 1].settings;
    for (size_t i = 0; i < command->job_count; i++) {
        Job *job = &command->jobs[i];
        if (!last.stage && !shale_stage_from_name(path_extension(job->input)))
            job->settings.stage = command->settings.stage;
        if (!last.language)
            job->settings.language = command->settings.language;
        if (!last.entry_point)
            job->settings.entry_point = command->settings.entry_point;
        if (!last.profile)
            job->settings.profile = command->settings.profile;
    }
}

bool parse_arguments(Command *command, char **arguments)
{
    Parser p = {command, arguments};
    size_t count = 0;
    while (arguments[count])
        count++;
    command->jobs = allocate_zeroed(count + 1, sizeof(Job));
    bool takes_flags = true;
    while (*p.next) {
        const char *argument = *p.next++;
        if (!takes_flags || *argument != '-' || path_is_standard_stream(argument))
            command->jobs[command->job_count++] = (Job){argument, command->settings};
        else if (strcmp(argument, "--") == 0)
            takes_flags = false;
        else if (!parse_flag(&p, argument))
            return false;
    }
    if (command->job_count)
        apply_trailing_settings(command);
    return true;
}

void add_help(Buffer *text)
{
    enum { HELP_COLUMN = 39 };
    buffer_add(
        text,
        "Usage: shale [options] FILE...\n\n"
        "Compiles GLSL and HLSL to SPIR-V, GLSL or WebAssembly, and assembles WebAssembly text (.wat).\n"
        "The extension gives the stage: .vert .frag .comp .geom .tesc .tese .mesh .task .rgen .rchit\n"
        ".rahit .rmiss .rint .rcall. The file - is standard input.\n\n");
    for (const Flag *flag = flags; flag < flags + COUNT_OF(flags); flag++) {
        if (!flag->help)
            continue;
        size_t line_start = text->size;
        buffer_add(text, "  ");
        buffer_add(text, flag->name);
        buffer_add(text, flag->form == EQUALS ? "=" : " ");
        buffer_add(text, flag->placeholder);
        if (text->size - line_start >= HELP_COLUMN) {
            buffer_add(text, "\n");
            line_start = text->size;
        }
        while (text->size - line_start < HELP_COLUMN)
            buffer_add(text, " ");
        buffer_add(text, flag->help);
        buffer_add(text, "\n");
    }
    buffer_add(text,
               "\nExit status: 0 success, 1 the input was refused, 2 wrong usage or trouble with a file.\n");
}

static void free_definitions(Buffer *buffer)
{
    const shale_definition *definitions = (const void *)buffer->data;
    for (size_t i = 0; i < buffer->size / sizeof *definitions; i++)
        free((void *)definitions[i].name);
    buffer_free(buffer);
}

void command_free(Command *command)
{
    for (size_t i = 0; i < command->job_count; i++)
        job_free(&command->jobs[i]);
    for (size_t i = 0; i < command->header_targets.size / sizeof(char *); i++)
        free(((char **)(void *)command->header_targets.data)[i]);
    buffer_free(&command->header_targets);
    buffer_free(&command->planned_outputs);
    free(command->jobs);
    free_definitions(&command->macros);
    free_definitions(&command->limits);
    free_definitions(&command->specializations);
    buffer_free(&command->include_folders);
    buffer_free(&command->extensions);
    buffer_free(&command->exports);
    buffer_free(&command->binding_bases);
    buffer_free(&command->register_shifts);
    buffer_free(&command->register_bindings);
}
