/* What the steps of one compile share. */
#ifndef SHALE_DRIVER_COMPILE_H
#define SHALE_DRIVER_COMPILE_H

#include "driver/kept.h"
#include "driver/options.h"
#include "driver/result.h"
#include "front/glsl/glsl.h"
#include "front/hlsl/hlsl.h"
#include "link/link.h"
#include "wasm/module.h"

struct shale_compiler {
    Arena arena;
    Vocabulary glsl_words, hlsl_words;
    KeptModules kept;
};

typedef struct InputFile {
    shale_options options;
    Preprocessed source;
    Checker *checker; /* One of these two. */
    Hlsl *hlsl;
} InputFile;

typedef struct Compile {
    const void *given; /* The caller's options, one for each file. */
    size_t given_count, given_size;
    bool links;
    shale_options options; /* Those of the first file, which also speak for the program. */
    shale_compiler *compiler;
    Arena *arena;
    Context *context;
    Pool *pool;
    VEC(InputFile) files;
    VEC(shale_output) outputs;
    shale_result draft;

    /* Keeping a module. */
    bool records;
    const Recipe *recipe;
    const shale_result *kept; /* What it is compiled from. */
} Compile;

/* No stages if there is nothing to lower. */
CheckedProgram read_source(Compile *compile);
Module *read_ir(Compile *compile);
void assemble_wat(Compile *compile);
/* The stage as WebAssembly, with the JSON that tells a host how to run it. */
WasmModule *write_described_wasm(Module *module, const char *entry_point, bool is_for_speed);
/* As binary or as text, whichever the options ask for. */
void add_wasm_output(Compile *compile, Stage stage, uint32_t file, WasmModule *module);
/* `files` has the first file of each stage. Both lose a stage that is optimized away. */
void write_program(Compile *compile, Program *program, uint32_t *files);

static inline void add_output(Compile *compile, Stage stage, uint32_t file, const void *data, size_t size)
{
    vec_push(compile->arena, &compile->outputs, (shale_output){stage, file, {data, size}});
}

#endif
