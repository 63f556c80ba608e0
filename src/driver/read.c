/* Takes the files of a compile from text to checked stages. */
#include "driver/compile.h"
#include "ir/text.h"
#include "ir/validate.h"

/* HLSL and modules only know their stages once they are checked. */
typedef struct EarlyUnits {
    const Unit *units[STAGE_COUNT];
} EarlyUnits;

static bool is_module(const InputFile *file)
{
    return file->checker && IF_GLSL(glsl_is_module(file->checker));
}

static void check_stage(Compile *compile, CheckedProgram *program, Stage stage, const EarlyUnits *early)
{
    VEC(Checker *) checkers = {0};
    uint32_t count = 0;
    vec_each (i, &compile->files) {
        const InputFile *file = &compile->files.items[i];
        const Unit *unit = early[i].units[stage];
        if (file->hlsl || is_module(file) ? !unit : IF_GLSL(glsl_stage(file->checker)) != stage)
            continue;
        if (count++ && (unit || !checkers.count))
            diag_fatal(compile->context, 0, DIAG_LINK_MISMATCH,
                       "'%s' is a second %s stage; in %s a stage is one file", file->options.name,
                       stage_info[stage].description,
                       (unit ? unit : program->units[program->count])->source.is_hlsl ? "HLSL" : "a module");
        if (count == 1) {
            program->files[program->count] = i;
            program->units[program->count] = unit;
        }
        if (!unit)
            vec_push(compile->arena, &checkers, file->checker);
    }
    if (checkers.count)
        program->units[program->count] = IF_GLSL(glsl_check_files(checkers.items, checkers.count, true));
    program->count += count > 0;
}

static CheckedProgram check_files(Compile *compile)
{
    CheckedProgram program = {0};
    const InputFile *files = compile->files.items;
    bool needs_entry_point = compile->links || compile->options.emit != SHALE_EMIT_NOTHING, is_whole = true;
    if (!compile->links && !is_module(files)) {
        program.units[program.count++] = files->hlsl ? IF_HLSL(hlsl_check(files->hlsl, needs_entry_point))
                                                     : IF_GLSL(glsl_check(files->checker, needs_entry_point));
        return program;
    }
    compile->links = true;
    EarlyUnits *early = NEW_ARRAY(compile->arena, EarlyUnits, compile->files.count);
    vec_each (i, &compile->files) {
        if (files[i].hlsl) {
            const Unit *unit = IF_HLSL(hlsl_check(files[i].hlsl, true));
            early[i].units[unit->execution.stage] = unit;
        } else if (is_module(&files[i])) {
            is_whole &= IF_GLSL(glsl_check_module(files[i].checker, needs_entry_point, early[i].units));
        }
    }
    for (uint32_t i = 0; i < STAGE_COUNT; i++)
        check_stage(compile, &program, link_order[i], early);
    if (WITH_GLSL_INPUT)
        glsl_assign_constant_ids(compile->arena, program.units, program.count);
    if (!compile->context->error_count && is_whole)
        link_check(compile->pool, program.units, program.count);
    return program;
}

/* Each name must be some stage's, and each stage needs something to run. */
static void check_exports(Compile *compile, const CheckedProgram *program)
{
    for (size_t i = 0; i < compile->options.export_count; i++) {
        const char *hint = "";
        for (uint32_t j = 0; j < program->count && hint; j++) {
            const char **hints = program->units[j]->export_hints;
            hint = !hints || !hints[i] ? NULL : *hint ? hint : hints[i];
        }
        if (hint)
            diag_error(compile->context, 0, DIAG_UNDECLARED,
                       "cannot export '%s': no such function is defined%s", compile->options.exports[i],
                       hint);
    }
    for (uint32_t i = 0; i < program->count && !compile->context->error_count; i++)
        if (!program->units[i]->routines.count && compile->options.emit != SHALE_EMIT_NOTHING)
            diag_error(compile->context, 0, DIAG_ENTRY_POINT,
                       "'%s' defines neither an entry point nor an exported function",
                       compile->files.items[program->files[i]].options.name);
}

static void preprocess(Compile *compile, InputFile *file)
{
    shale_compiler *compiler = compile->compiler;
    if (file->options.language == SHALE_LANGUAGE_HLSL)
        file->hlsl = IF_HLSL(hlsl_preprocess(compile->pool, &file->options, compile->files.count > 1,
                                             &compiler->hlsl_words, &file->source));
    else
        file->checker =
            IF_GLSL(glsl_preprocess(compile->pool, &file->options, &compiler->glsl_words, &file->source));
    /* Linking supplies the numbers that Vulkan's GLSL must otherwise state. */
    if (compile->links && !file->hlsl && IF_GLSL(glsl_dialect(file->checker)) == SHALE_DIALECT_VULKAN)
        file->options.auto_map_locations = file->options.auto_bind_uniforms = true;
}

CheckedProgram read_source(Compile *compile)
{
    shale_emit emit = compile->options.emit;
    InputFile *files = compile->files.items;
    vec_each (i, &compile->files)
        preprocess(compile, &files[i]);
    if ((WITH_GLSL_INPUT || WITH_HLSL_INPUT) && emit == SHALE_EMIT_PREPROCESSED) {
        Text text = pp_print(compile->context, &files->source);
        /* Each stage of a module gets the whole text, so that a rule for make can name its targets. */
        uint32_t stages = is_module(files) ? IF_GLSL(glsl_module_stages(files->checker)) : 0;
        for (uint32_t i = 0; i < STAGE_COUNT; i++)
            if (stage_in(link_order[i], stages ? stages : 1))
                vec_push(compile->arena, &compile->outputs,
                         (shale_output){link_order[i], 0, {text.items, text.count}, stages});
        return (CheckedProgram){0};
    }
    CheckedProgram program = check_files(compile);
    if (compile->options.export_count && !compile->context->error_count)
        check_exports(compile, &program);
    vec_each (i, &compile->files)
        vec_release(compile->arena, &files[i].source.tokens);
    compile->draft.stage = program.units[0]->execution.stage;
    if (emit == SHALE_EMIT_CHECKED) {
        compile->draft.checked = NEW(compile->arena, Checked);
        *compile->draft.checked =
            (Checked){.context = compile->context, .pool = compile->pool, .program = program};
    }
    return compile->context->error_count || emit == SHALE_EMIT_CHECKED ? (CheckedProgram){0} : program;
}

static const SourceFile *add_only_file(Compile *compile)
{
    const shale_options *options = &compile->options;
    const SourceFile *file = source_add_file(compile->arena, &compile->context->sources, options->name,
                                             options->source.data, options->source.size, 0);
    if (!file)
        diag_fatal(compile->context, 0, DIAG_LIMIT, "the source is too large");
    return file;
}

Module *read_ir(Compile *compile)
{
    Module *module = WITH_IR_TEXT ? ir_parse(compile->pool, add_only_file(compile)) : NULL;
    ir_validate(module, NULL);
    return module;
}

void assemble_wat(Compile *compile)
{
    WasmModule *module = WITH_WAT_INPUT ? wasm_parse(compile->context, add_only_file(compile)) : NULL;
    if (!compile->context->error_count && compile->options.emit != SHALE_EMIT_NOTHING)
        add_wasm_output(compile, SHALE_STAGE_DEFAULT, 0, module);
}
