/* Takes the files of a compile from text to checked stages. */
#include "driver/compile.h"
#include "ir/text.h"
#include "ir/validate.h"

static void check_stage(Compile *compile, CheckedProgram *program, Stage stage)
{
    VEC(Checker *) checkers = {0};
    vec_each (i, &compile->files) {
        Checker *checker = compile->files.items[i].checker;
        if (glsl_stage(checker) != stage)
            continue;
        if (!checkers.count)
            program->files[program->count] = i;
        vec_push(compile->arena, &checkers, checker);
    }
    if (checkers.count)
        program->units[program->count++] = glsl_check_files(checkers.items, checkers.count, true);
}

static CheckedProgram check_files(Compile *compile)
{
    CheckedProgram program = {0};
    if (!compile->links) {
        program.units[program.count++] =
            glsl_check(compile->files.items->checker, compile->options.emit != SHALE_EMIT_NOTHING);
        return program;
    }
    for (uint32_t i = 0; i < STAGE_COUNT; i++)
        check_stage(compile, &program, link_order[i]);
    if (!compile->context->error_count)
        link_check(compile->pool, program.units, program.count);
    return program;
}

CheckedProgram read_glsl(Compile *compile)
{
    shale_emit emit = compile->options.emit;
    InputFile *files = compile->files.items;
    vec_each (i, &compile->files)
        files[i].checker =
            glsl_preprocess(compile->pool, &files[i].options, &compile->compiler->vocabulary, &files[i].source);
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
        *compile->draft.checked = (Checked){.context = compile->context, .pool = compile->pool, .program = program};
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
