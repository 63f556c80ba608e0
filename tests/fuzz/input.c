/* Turns the fuzzer's bytes into files and options. */
#include "fuzz.h"

typedef enum Kind { NUMBER, SWITCH, STRING, MACRO, LIMIT, SPECIALIZATION, EXTENSION } Kind;

typedef struct Flag {
    const char *text; /* The whole word, or what comes before a value. */
    Kind kind;
    size_t field;
    uint32_t number;
} Flag;

/* clang-format off */
#define FIELD(name) offsetof(shale_options, name)
static const Flag known_flags[] = {
    {"--dialect=vulkan", NUMBER, FIELD(dialect), SHALE_DIALECT_VULKAN},
    {"--dialect=gl", NUMBER, FIELD(dialect), SHALE_DIALECT_GL},
    {"--dialect=webgl1", NUMBER, FIELD(dialect), SHALE_DIALECT_WEBGL1},
    {"--dialect=webgl2", NUMBER, FIELD(dialect), SHALE_DIALECT_WEBGL2},
    {"--target-env=vulkan1.1", NUMBER, FIELD(target_env), SHALE_TARGET_VULKAN_1_1},
    {"--target-env=vulkan1.2", NUMBER, FIELD(target_env), SHALE_TARGET_VULKAN_1_2},
    {"--target-env=vulkan1.3", NUMBER, FIELD(target_env), SHALE_TARGET_VULKAN_1_3},
    {"--target-env=opengl", NUMBER, FIELD(target_env), SHALE_TARGET_OPENGL_4_5},
    {"--emit=spirv", NUMBER, FIELD(emit), SHALE_EMIT_SPIRV},
    {"--emit=glsl", NUMBER, FIELD(emit), SHALE_EMIT_GLSL},
    {"--emit=ir", NUMBER, FIELD(emit), SHALE_EMIT_IR},
    {"--emit=wasm", NUMBER, FIELD(emit), SHALE_EMIT_WASM},
    {"--emit=wat", NUMBER, FIELD(emit), SHALE_EMIT_WAT},
    {"-S", NUMBER, FIELD(emit), SHALE_EMIT_SPIRV_ASSEMBLY},
    {"-E", NUMBER, FIELD(emit), SHALE_EMIT_PREPROCESSED},
    {"-fsyntax-only", NUMBER, FIELD(emit), SHALE_EMIT_NOTHING},
    {"-O0", NUMBER, FIELD(optimization), SHALE_OPTIMIZE_NONE},
    {"-O", NUMBER, FIELD(optimization), SHALE_OPTIMIZE_SPEED},
    {"-Os", NUMBER, FIELD(optimization), SHALE_OPTIMIZE_SIZE},
    {"-fsafe-output", NUMBER, FIELD(safety), SHALE_SAFETY_ON},
    {"--depth-range=zero-to-one", NUMBER, FIELD(depth_range), SHALE_DEPTH_ZERO_TO_ONE},
    {"--depth-range=minus-one-to-one", NUMBER, FIELD(depth_range), SHALE_DEPTH_MINUS_ONE_TO_ONE},
    {"-HV=2018", NUMBER, FIELD(hlsl_version), 2018},
    {"-fvk-use-dx-layout", NUMBER, FIELD(hlsl_layout), SHALE_HLSL_LAYOUT_DIRECT3D},
    {"-fvk-use-scalar-layout", NUMBER, FIELD(hlsl_layout), SHALE_HLSL_LAYOUT_SCALAR},
    {"-g", SWITCH, FIELD(debug_info)},
    {"--reflect=-", SWITCH, FIELD(reflect)},
    {"-finvert-y", SWITCH, FIELD(invert_y)},
    {"-fnan-clamp", SWITCH, FIELD(nan_clamp)},
    {"-fauto-map-locations", SWITCH, FIELD(auto_map_locations)},
    {"-fauto-bind-uniforms", SWITCH, FIELD(auto_bind_uniforms)},
    {"-fpreserve-bindings", SWITCH, FIELD(preserve_bindings)},
    {"--unroll-sampler-loops", SWITCH, FIELD(unroll_sampler_loops)},
    {"-Zpr", SWITCH, FIELD(hlsl_row_major)},
    {"-Gec", SWITCH, FIELD(hlsl_backward_compatible)},
    {"-enable-16bit-types", SWITCH, FIELD(hlsl_16bit_types)},
    {"--glsl-version=", STRING, FIELD(glsl_version)},
    {"--hlsl-profile=", STRING, FIELD(hlsl_profile)},
    {"-fentry-point=", STRING, FIELD(entry_point)},
    {"-std=", STRING, FIELD(glsl_standard)},
    {"-D", MACRO},
    {"--limit=", LIMIT},
    {"--specialize=", SPECIALIZATION},
    {"--enable-extension=", EXTENSION},
};
/* clang-format on */

static void add_definition(shale_definition *list, size_t *count, char *text)
{
    char *equals = strchr(text, '=');
    if (equals)
        *equals = 0;
    if (*count < MOST_DEFINITIONS)
        list[(*count)++] = (shale_definition){text, equals ? equals + 1 : NULL};
}

static void apply(Settings *settings, const Flag *flag, char *value)
{
    shale_options *options = &settings->options;
    void *field = (char *)options + flag->field;
    switch (flag->kind) {
    case NUMBER: *(uint32_t *)field = flag->number; break;
    case SWITCH: *(bool *)field = true; break;
    case STRING: *(const char **)field = value; break;
    case MACRO: add_definition(settings->macros, &options->macro_count, value); break;
    case LIMIT: add_definition(settings->limits, &options->limit_count, value); break;
    case SPECIALIZATION:
        add_definition(settings->specializations, &options->specialization_count, value);
        break;
    case EXTENSION:
        if (options->enabled_extension_count < MOST_DEFINITIONS)
            settings->extensions[options->enabled_extension_count++] = value;
    }
}

void settings_read(Settings *settings, const char *flags)
{
    settings->options = (shale_options){.macros = settings->macros,
                                        .limits = settings->limits,
                                        .specializations = settings->specializations,
                                        .enabled_extensions = settings->extensions};
    (void)snprintf(settings->words, sizeof settings->words, "%s", flags);
    for (char *word = strtok(settings->words, " "); word; word = strtok(NULL, " ")) {
        for (const Flag *flag = known_flags; flag < known_flags + COUNT_OF(known_flags); flag++) {
            size_t length = strlen(flag->text);
            if (strncmp(word, flag->text, length) == 0 && !word[length] == (flag->kind < STRING))
                apply(settings, flag, word + length);
        }
    }
}

static const char *line_end(const char *at, const char *end)
{
    const char *newline = memchr(at, '\n', (size_t)(end - at));
    return newline ? newline : end;
}

static void copy_text(char *to, size_t room, const char *from, const char *end)
{
    size_t length = (size_t)(end - from) < room ? (size_t)(end - from) : room - 1;
    memcpy(to, from, length);
    to[length] = 0;
}

void input_read(Input *input, shale_bytes bytes)
{
    static const char heading[] = "// file: ";
    const char *at = bytes.data, *end = at + bytes.size, *stop = line_end(at, end);
    *input = (Input){bytes};
    copy_text(input->flags, sizeof input->flags, at, stop);
    while (stop < end) {
        at = stop + 1;
        stop = line_end(at, end);
        if (input->file_count < MOST_FILES && stop < end && (size_t)(stop - at) >= sizeof heading &&
            memcmp(at, heading, strlen(heading)) == 0) {
            File *file = &input->files[input->file_count++];
            copy_text(file->name, sizeof file->name, at + strlen(heading), stop);
            file->text.data = stop + 1;
        } else if (input->file_count) {
            shale_bytes *text = &input->files[input->file_count - 1].text;
            text->size = (size_t)(stop + (stop < end) - (const char *)text->data);
        }
    }
    /* In a block of its own, a read past a file's end is seen. */
    for (File *file = input->files; file < input->files + input->file_count; file++)
        file->text.data =
            memcpy(malloc(file->text.size + !file->text.size), file->text.data, file->text.size);
}

void input_free(Input *input)
{
    for (size_t i = 0; i < input->file_count; i++)
        free((void *)input->files[i].text.data);
}

static const char *base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool input_include(void *user, shale_include *include)
{
    const Input *input = user;
    for (const File *file = input->files; file < input->files + input->file_count; file++) {
        if (strcmp(base_name(file->name), base_name(include->requested)) == 0) {
            include->name = file->name;
            include->text = file->text;
            return true;
        }
    }
    return false;
}
