/* One compile, from options to result. */
#include "driver/compile.h"

#include "driver/pipeline.h"

/* False if the caller's options set what this library does not know. */
static bool read_options(const Compile *compile, size_t index, shale_options *options)
{
    const char *given = compile->given && compile->given_count
                            ? (const char *)compile->given + index * compile->given_size
                            : NULL;
    bool are_known = options_read(options, (const void *)given, compile->given_size);
    options_complete(options);
    return are_known;
}

static void add_file(Compile *compile, size_t index)
{
    InputFile file = {0};
    shale_options own;
    if (!read_options(compile, index, &own))
        diag_fatal(compile->context, 0, DIAG_OPTION, "the options are missing, or newer than the library");
    file.options = index ? options_of_linked_file(&compile->options, &own) : own;
    const char *problem = options_problem(&file.options, compile->links);
    if (problem)
        diag_fatal(compile->context, 0, DIAG_OPTION, "%s", problem);
    Limits *limits = &compile->context->limits;
    limits->nesting = MIN(limits->nesting, options_limits(&file.options).nesting);
    if (file.options.source.size > limits->source_size && !file.options.checked)
        diag_fatal(compile->context, 0, DIAG_LIMIT, "'%s' is longer than the limit of %u bytes",
                   file.options.name, (unsigned)limits->source_size);
    vec_push(compile->arena, &compile->files, file);
}

static void begin(Compile *compile)
{
    const shale_options *options = &compile->options;
    Context *context = NEW(compile->arena, Context);
    context->arena = compile->arena;
    context->limits = options_limits(options);
    context->warnings = options->warnings;
    compile->context = context;
    compile->pool = NEW(compile->arena, Pool);
    compile->arena->limit = options_memory_limit(options);

    for (size_t i = 0; i < MAX(compile->given_count, 1); i++)
        add_file(compile, i);
    if (compile->records)
        compile->recipe = recipe_record(compile->arena, &compile->files.items->options);
    pipeline_check_names(context, options);
    if (options->checked) {
        const Checked *checked = options->checked->checked;
        context->sources = source_map_copy(compile->arena, &checked->context->sources);
        pool_fork(compile->pool, context, checked->pool);
        compile->options.name = context->sources.files.items[0]->name;
    } else {
        pool_init(compile->pool, context);
    }
}

static void translate(void *argument)
{
    Compile *compile = argument;
    const shale_options *options = &compile->options;
    begin(compile);
    if (options_are_for_wat(options)) {
        assemble_wat(compile);
        return;
    }
    Program program = {0};
    CheckedProgram checked = {0};
    if (options->checked)
        checked = options->checked->checked->program;
    else if (options->language == SHALE_LANGUAGE_IR)
        program.stages[program.count++] = read_ir(compile);
    else
        checked = read_source(compile);
    if (options->emit == SHALE_EMIT_NOTHING)
        return;
    for (uint32_t i = 0; i < checked.count; i++)
        program.stages[program.count++] =
            tree_lower(compile->pool, checked.units[i], options->emit == SHALE_EMIT_GLSL);
    if (program.count)
        write_program(compile, &program, checked.files);
}

static void report_memory_limit(void *argument)
{
    Compile *compile = argument;
    diag_error(compile->context, 0, DIAG_LIMIT,
               "compiling this needs more than the limit of %zu bytes of memory",
               options_memory_limit(&compile->options));
}

static void list_dependencies(Compile *compile)
{
    VEC(const char *) all = {0};
    vec_each (i, &compile->files) {
        const Preprocessed *source = &compile->files.items[i].source;
        uint32_t earlier_count = all.count;
        vec_each (j, &source->dependencies) {
            uint32_t at = 0;
            while (at < earlier_count && strcmp(all.items[at], source->dependencies.items[j]) != 0)
                at++;
            if (at == earlier_count)
                vec_push(compile->arena, &all, source->dependencies.items[j]);
        }
    }
    compile->draft.dependencies = compile->kept ? compile->kept->dependencies : all.items;
    compile->draft.dependency_count = compile->kept ? compile->kept->dependency_count : all.count;
}

static void draft_result(void *argument)
{
    Compile *compile = argument;
    Context *context = compile->context;
    shale_result *draft = &compile->draft;
    Report report = report_build(context, compile->options.name, compile->options.color);
    draft->messages = text_string(compile->arena, &report.text);
    draft->diagnostics = report.records.items;
    draft->diagnostic_count = report.records.count;
    draft->outputs = compile->outputs.items;
    draft->output_count = compile->outputs.count;
    list_dependencies(compile);
    draft->allocator = compile->arena->allocator;
    if (context->error_count) {
        draft->status =
            vec_last(&context->diagnostics).name == DIAG_OPTION ? SHALE_INVALID_OPTIONS : SHALE_REFUSED;
        draft->output_count = 0;
        draft->reflection = NULL;
        draft->checked = NULL;
    }
}

/* The one place that an abandoned step comes back to. */
static Exit attempt(Compile *compile, void (*step)(void *compile))
{
    compile->arena->limit = SIZE_MAX;
    return unwind_attempt(&compile->arena->landing, step, compile);
}

/* NULL when out of memory. */
static shale_result *run(Compile *compile)
{
    Exit exit = attempt(compile, translate);
    if (exit == EXIT_MEMORY_LIMIT)
        exit = attempt(compile, report_memory_limit);
    if (exit == EXIT_OUT_OF_MEMORY || attempt(compile, draft_result) != EXIT_NONE)
        return NULL;
    return result_copy(&compile->draft);
}

/* NULL when out of memory. */
static shale_result *run_and_reset(Compile *compile)
{
    Arena *arena = compile->arena = &compile->compiler->arena;
    shale_result *result = run(compile);
    if (result && result->checked)
        result->checked->arena = arena_detach(arena);
    arena_reset(arena);
    return result;
}

/* Checks the module again if anything has changed. NULL if it has messages, which each compile must give. */
static const shale_result *refresh(KeptModule *module, const shale_options *given)
{
    if (kept_is_current(module, given))
        return module->checked;
    kept_forget(module);
    shale_options options = *given;
    options.emit = SHALE_EMIT_CHECKED;
    options.reflect = false;
    Compile compile = {&options,       1, sizeof options, .options = options, .compiler = given->compiler,
                       .records = true};
    module->checked = run_and_reset(&compile);
    module->recipe = compile.recipe;
    if (module->checked && (!module->checked->checked || module->checked->diagnostic_count)) {
        kept_forget(module);
        module->size = 0;
    }
    return module->checked;
}

static bool may_keep(const shale_options *options)
{
    return options->compiler && options->language == SHALE_LANGUAGE_GLSL && !options->checked &&
           options->source.data && !options->export_count && options->emit != SHALE_EMIT_PREPROCESSED &&
           options->emit != SHALE_EMIT_NOTHING && options->emit != SHALE_EMIT_CHECKED;
}

static shale_result *compile_files(const shale_options *files, size_t count, size_t options_size, bool links)
{
    Compile compile = {files, count, options_size, links};
    bool keeps = read_options(&compile, 0, &compile.options) && !links && may_keep(&compile.options);
    shale_compiler *own = compile.options.compiler ? NULL : shale_compiler_create(&compile.options.allocator);
    compile.compiler = own ? own : compile.options.compiler;
    if (!compile.compiler)
        return result_out_of_memory();

    KeptModule *module = keeps ? kept_find(&compile.compiler->kept, &compile.options) : NULL;
    if (module && !options_problem(&compile.options, false))
        compile.options.checked = compile.kept = refresh(module, &compile.options);
    shale_result *result = run_and_reset(&compile);
    if (keeps && !module && result && result->output_count && result->outputs->is_of_module &&
        !result->diagnostic_count)
        kept_note(&compile.compiler->kept, &compile.options);
    shale_compiler_free(own);
    return result ? result : result_out_of_memory();
}

shale_result *shale_compile_sized(const shale_options *options, size_t options_size)
{
    return compile_files(options, 1, options_size, false);
}

shale_result *shale_link_sized(const shale_options *files, size_t count, size_t options_size)
{
    return compile_files(files, count, options_size, true);
}

shale_compiler *shale_compiler_create(const shale_allocator *allocator)
{
    Arena arena;
    arena_init(&arena, allocator);
    shale_compiler *compiler = arena.allocator.allocate(arena.allocator.user, sizeof *compiler);
    if (compiler)
        *compiler = (shale_compiler){arena};
    return compiler;
}

void shale_compiler_free(shale_compiler *compiler)
{
    if (!compiler)
        return;
    for (size_t i = 0; i < COUNT_OF(compiler->kept.places); i++)
        kept_forget(&compiler->kept.places[i]);
    arena_free(&compiler->arena);
    compiler->arena.allocator.release(compiler->arena.allocator.user, compiler, sizeof *compiler);
}

shale_stage shale_stage_from_name(const char *name)
{
    return name ? stage_from_name(name) : SHALE_STAGE_DEFAULT;
}

const char *shale_stage_name(shale_stage stage)
{
    return stage_info[(uint32_t)stage < STAGE_COUNT ? stage : SHALE_STAGE_DEFAULT].extension;
}

const char *shale_version(void)
{
    return SHALE_VERSION;
}
