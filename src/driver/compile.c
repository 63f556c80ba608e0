/* One compile, from options to result. */
#include "back/spirv/disassemble.h"
#include "back/spirv/spirv.h"
#include "driver/options.h"
#include "driver/pipeline.h"
#include "driver/result.h"
#include "front/glsl/glsl.h"
#include "ir/text.h"
#include "ir/validate.h"

struct shale_compiler {
    Arena arena;
    GlslVocabulary vocabulary;
};

typedef struct Compile {
    shale_options options;
    bool are_options_known;
    shale_compiler *compiler;
    Arena *arena;
    Context *context;
    Pool *pool;
    Preprocessed source;
    shale_result draft;
} Compile;

static void set_text_output(Compile *compile, Text text)
{
    compile->draft.output = (shale_bytes){text.items, text.count};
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

    const char *problem = compile->are_options_known ? options_problem(options)
                                                     : "the options are missing, or newer than the library";
    if (problem)
        diag_fatal(context, 0, DIAG_OPTION, "%s", problem);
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

/* NULL if there is nothing to lower. */
static const Unit *read_glsl(Compile *compile)
{
    shale_emit emit = compile->options.emit;
    Checker *checker =
        glsl_preprocess(compile->pool, &compile->options, &compile->compiler->vocabulary, &compile->source);
    if (emit == SHALE_EMIT_PREPROCESSED) {
        set_text_output(compile, pp_print(compile->context, &compile->source));
        return NULL;
    }
    const Unit *unit = glsl_check(checker, emit != SHALE_EMIT_NOTHING);
    vec_release(compile->arena, &compile->source.tokens);
    compile->draft.stage = unit->execution.stage;
    if (emit == SHALE_EMIT_CHECKED) {
        compile->draft.checked = NEW(compile->arena, Checked);
        *compile->draft.checked = (Checked){.context = compile->context, .pool = compile->pool, .unit = unit};
    }
    return compile->context->error_count || emit == SHALE_EMIT_CHECKED ? NULL : unit;
}

static Module *read_ir(Compile *compile)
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

static void write_output(Compile *compile, Module *module)
{
    Job job = {&compile->options, options_target(&compile->options, &module->source)};
    Text text = {0};
    compile->draft.stage = module->execution.stage;
    pipeline_run(module, &job, &text);
    if (compile->options.emit == SHALE_EMIT_IR) {
        if (!compile->options.print_after)
            ir_print(module, &text);
        set_text_output(compile, text);
    } else if (!compile->context->error_count) {
        Words words = spirv_write(module, &job.target);
        compile->draft.output = (shale_bytes){words.items, words.count * sizeof(uint32_t)};
        if (compile->options.emit == SHALE_EMIT_SPIRV_ASSEMBLY)
            set_text_output(compile, spirv_disassemble(compile->context, words.items, words.count));
    }
}

static void translate(Compile *compile)
{
    const shale_options *options = &compile->options;
    begin(compile);
    bool is_ir = !options->checked && options->language == SHALE_LANGUAGE_IR;
    Module *module = is_ir ? read_ir(compile) : NULL;
    const Unit *unit = is_ir ? NULL : options->checked ? options->checked->checked->unit : read_glsl(compile);
    if (options->emit != SHALE_EMIT_NOTHING && (module || unit))
        write_output(compile, module ? module : tree_lower(compile->pool, unit));
}

static void report_memory_limit(Compile *compile)
{
    diag_error(compile->context, 0, DIAG_LIMIT,
               "compiling this needs more than the limit of %zu bytes of memory",
               options_memory_limit(&compile->options));
}

static void draft_result(Compile *compile)
{
    Context *context = compile->context;
    shale_result *draft = &compile->draft;
    Report report = report_build(context, compile->options.name, compile->options.color);
    draft->messages = text_string(compile->arena, &report.text);
    draft->diagnostics = report.records.items;
    draft->diagnostic_count = report.records.count;
    draft->dependencies = compile->source.dependencies.items;
    draft->dependency_count = compile->source.dependencies.count;
    draft->allocator = compile->arena->allocator;
    if (context->error_count) {
        draft->status =
            vec_last(&context->diagnostics).name == DIAG_OPTION ? SHALE_INVALID_OPTIONS : SHALE_REFUSED;
        draft->output = (shale_bytes){0};
        draft->checked = NULL;
    }
}

/* The one place that an abandoned step comes back to. */
static Exit attempt(Compile *compile, void (*step)(Compile *))
{
    jmp_buf exit;
    compile->arena->exit = &exit;
    compile->arena->limit = SIZE_MAX;
    switch (setjmp(exit)) {
    case EXIT_NONE: step(compile); return EXIT_NONE;
    case EXIT_MEMORY_LIMIT: return EXIT_MEMORY_LIMIT;
    case EXIT_FATAL_ERROR: return EXIT_FATAL_ERROR;
    default: return EXIT_OUT_OF_MEMORY;
    }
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

shale_result *shale_compile_sized(const shale_options *options, size_t options_size)
{
    Compile compile = {0};
    compile.are_options_known = options_read(&compile.options, options, options_size);
    if (!compile.options.name)
        compile.options.name = "<source>";
    shale_compiler *own = compile.options.compiler ? NULL : shale_compiler_create(&compile.options.allocator);
    compile.compiler = own ? own : compile.options.compiler;
    if (!compile.compiler)
        return result_out_of_memory();

    Arena *arena = compile.arena = &compile.compiler->arena;
    shale_result *result = run(&compile);
    if (result && result->checked)
        result->checked->arena = arena_detach(arena);
    arena_reset(arena);
    arena->exit = NULL;
    shale_compiler_free(own);
    return result ? result : result_out_of_memory();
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
    arena_free(&compiler->arena);
    compiler->arena.allocator.release(compiler->arena.allocator.user, compiler, sizeof *compiler);
}

shale_stage shale_stage_from_name(const char *name)
{
    return name ? stage_from_name(name) : SHALE_STAGE_DEFAULT;
}

const char *shale_version(void)
{
    return SHALE_VERSION;
}
