/* Takes the files of a compile from text to checked stages. */
#include "driver/compile.h"
#include "ir/text.h"
#include "ir/validate.h"

/* HLSL only knows its stage once it is checked. */
static void check_stage(Compile *compile, CheckedProgram *program, Stage stage, const Unit *const *hlsl_units)
{
    VEC(Checker *) checkers = {0};
    uint32_t count = 0;
    vec_each (i, &compile->files) {
        const InputFile *file = &compile->files.items[i];
        if ((file->hlsl ? hlsl_units[i]->execution.stage : glsl_stage(file->checker)) != stage)
            continue;
        if (count++ && (file->hlsl || !checkers.count))
            diag_fatal(compile->context, 0, DIAG_LINK_MISMATCH,
                       "'%s' is a second %s stage; in HLSL a stage is one file", file->options.name,
                       stage_info[stage].description);
        if (count == 1) {
            program->files[program->count] = i;
            program->units[program->count] = hlsl_units[i];
        }
        if (!file->hlsl)
            vec_push(compile->arena, &checkers, file->checker);
    }
    if (checkers.count)
        program->units[program->count] = glsl_check_files(checkers.items, checkers.count, true);
    program->count += count > 0;
}

static CheckedProgram check_files(Compile *compile)
{
    CheckedProgram program = {0};
    const InputFile *files = compile->files.items;
    if (!compile->links) {
        bool needs_entry_point = compile->options.emit != SHALE_EMIT_NOTHING;
        program.units[program.count++] = files->hlsl ? hlsl_check(files->hlsl, needs_entry_point)
                                                     : glsl_check(files->checker, needs_entry_point);
        return program;
    }
    const Unit **hlsl_units = NEW_ARRAY(compile->arena, const Unit *, compile->files.count);
    vec_each (i, &compile->files)
        hlsl_units[i] = files[i].hlsl ? hlsl_check(files[i].hlsl, true) : NULL;
    for (uint32_t i = 0; i < STAGE_COUNT; i++)
        check_stage(compile, &program, link_order[i], hlsl_units);
    if (!compile->context->error_count)
        link_check(compile->pool, program.units, program.count);
    return program;
}

static void preprocess(Compile *compile, InputFile *file)
{
    shale_compiler *compiler = compile->compiler;
    if (file->options.language == SHALE_LANGUAGE_HLSL)
        file->hlsl = hlsl_preprocess(compile->pool, &file->options, compile->files.count > 1,
                                     &compiler->hlsl_words, &file->source);
    else
        file->checker = glsl_preprocess(compile->pool, &file->options, &compiler->glsl_words, &file->source);
}

CheckedProgram read_source(Compile *compile)
{
    shale_emit emit = compile->options.emit;
    InputFile *files = compile->files.items;
    vec_each (i, &compile->files)
        preprocess(compile, &files[i]);
    if (emit == SHALE_EMIT_PREPROCESSED) {
        Text text = pp_print(compile->context, &files->source);
        add_output(compile, SHALE_STAGE_DEFAULT, 0, text.items, text.count);
        return (CheckedProgram){0};
    }
    CheckedProgram program = check_files(compile);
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

Module *read_ir(Compile *compile)
{
    const shale_options *options = &compile->options;
    const SourceFile *file = source_add_file(compile->arena, &compile->context->sources, options->name,
                                             options->source.data, options->source.size, 0);
    if (!file)
        diag_fatal(compile->context, 0, DIAG_LIMIT, "the source is too large");
    Module *module = ir_parse(compile->pool, file);
    ir_validate(module, NULL);
    return module;
}
