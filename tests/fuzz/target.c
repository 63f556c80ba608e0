/* The libFuzzer target of each language, chosen by --language=NAME. An input that is accepted goes through
 * every writer, with further flags that its hash picks. */
#include "fuzz.h"

#include <time.h>

/* Low limits keep each run short, and are reached more often. Sanitizers and validators cost 30 times. */
enum { MOST_TOKENS = 100000, MOST_MEMORY = 48 << 20, MOST_SECONDS = 20 };

static shale_language language = SHALE_LANGUAGE_GLSL;

static const char *value_of(const char *argument, const char *flag)
{
    return strncmp(argument, flag, strlen(flag)) == 0 ? argument + strlen(flag) : NULL;
}

int LLVMFuzzerInitialize(const int *count, char ***arguments)
{
    static const char *const languages[] = {[SHALE_LANGUAGE_GLSL] = "glsl",
                                            [SHALE_LANGUAGE_IR] = "ir",
                                            [SHALE_LANGUAGE_HLSL] = "hlsl",
                                            [SHALE_LANGUAGE_WAT] = "wat"};
    for (char **argument = *arguments; argument < *arguments + *count; argument++) {
        const char *value = value_of(*argument, "--language=");
        for (size_t i = SHALE_LANGUAGE_GLSL; value && i < COUNT_OF(languages); i++)
            language = strcmp(value, languages[i]) == 0 ? (shale_language)i : language;
        if ((value = value_of(*argument, "--findings=")))
            keep_findings_in(value);
        if ((value = value_of(*argument, "--outputs=")))
            keep_outputs_in(value);
        if ((value = value_of(*argument, "-dict=")))
            mutator_read_dictionary(value);
    }
    return 0;
}

/* Each file whose name has a stage is part of the program. The others are there to be included. */
static bool has_stage(const File *file)
{
    char stage[8] = "";
    return sscanf(file->name, "%*[^.].%7[^.]", stage) == 1 && shale_stage_from_name(stage);
}

static bool compile(Input *input, shale_compiler *compiler, const char *more_flags)
{
    char flags[512];
    (void)snprintf(flags, sizeof flags, "%s %s", input->flags, more_flags);
    findings_set_subject(input, flags);
    Settings settings;
    settings_read(&settings, flags);
    shale_options files[MOST_FILES];
    size_t count = 0;
    for (const File *file = input->files; file < input->files + input->file_count; file++) {
        if (count && !has_stage(file))
            continue;
        shale_options *options = &files[count++];
        *options = settings.options;
        options->source = file->text;
        options->name = file->name;
        options->language = language;
        options->include = input_include;
        options->include_user = input;
        options->compiler = compiler;
        options->max_tokens = MOST_TOKENS;
        options->max_memory = MOST_MEMORY;
    }
    clock_t start = clock();
    shale_result *result = count > 1 ? shale_link(files, count) : shale_compile(files);
    if ((clock() - start) / CLOCKS_PER_SEC >= MOST_SECONDS)
        report_finding("slow", "");
    judge(input, files, result);
    bool is_accepted = shale_result_status(result) == SHALE_OK;
    shale_result_free(result);
    return is_accepted;
}

static void write_with(Input *input, shale_compiler *compiler, const char *writer, uint64_t *random)
{
    static const char *const levels[] = {"-O0", "-O0", "-O", "-O", "-Os"};
    static const char *const extras[] = {"",
                                         "",
                                         "",
                                         "-g",
                                         "--reflect=-",
                                         "--reflect=-",
                                         "-fsafe-output",
                                         "-finvert-y --depth-range=minus-one-to-one",
                                         "-fnan-clamp",
                                         "-fauto-map-locations -fauto-bind-uniforms",
                                         "-fpreserve-bindings",
                                         "--unroll-sampler-loops"};
    char flags[160];
    const char *level = PICK_FROM(random, levels);
    (void)snprintf(flags, sizeof flags, "%s %s %s", writer, level, PICK_FROM(random, extras));
    compile(input, compiler, flags);
}

static void write_all(Input *input, shale_compiler *compiler, uint64_t *random)
{
#define GLSL(version) "--emit=glsl --glsl-version=" version
    static const char *const spirv[] = {"--emit=spirv", "--emit=spirv", "--emit=spirv",
                                        "--emit=spirv --target-env=vulkan1.3",
                                        "--emit=spirv --target-env=opengl"};
    static const char *const glsl[] = {
        "--emit=glsl", "--emit=glsl", "--emit=glsl", GLSL("100"), GLSL("300es"), GLSL("310es"), GLSL("320es"),
        GLSL("110"),   GLSL("120"),   GLSL("150"),   GLSL("330"), GLSL("430"),   GLSL("460")};
    static const char *const wasm[] = {"--emit=wasm", "--emit=wasm", "--emit=wasm", "--emit=wat"};
    write_with(input, compiler, PICK_FROM(random, spirv), random);
    write_with(input, compiler, PICK_FROM(random, glsl), random);
    write_with(input, compiler, PICK_FROM(random, wasm), random);
    if (!pick(random, 4))
        write_with(input, compiler, pick(random, 2) ? "-S" : "--emit=ir", random);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Input input;
    input_read(&input, (shale_bytes){data, size});
    if (!input.file_count)
        return 0;
    uint64_t random = hash_bytes(input.whole);
    shale_compiler *compiler = shale_compiler_create(&fuzz_heap);
    if (!pick(&random, 8))
        compile(&input, compiler, "-E");
    if (language == SHALE_LANGUAGE_WAT && compile(&input, compiler, "--emit=wasm"))
        compile(&input, compiler, "--emit=wat");
    if (language != SHALE_LANGUAGE_WAT && compile(&input, compiler, "-fsyntax-only"))
        write_all(&input, compiler, &random);
    shale_compiler_free(compiler);
    if (!heap_is_empty()) {
        (void)fputs("memory has leaked\n", stderr);
        abort();
    }
    input_free(&input);
    return 0;
}
