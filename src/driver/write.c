/* Takes a program's lowered stages through the passes, together where they must agree, to the writers. */
#include "back/glsl/write.h"
#include "back/spirv/disassemble.h"
#include "back/spirv/spirv.h"
#include "driver/compile.h"
#include "driver/pipeline.h"
#include "ir/text.h"
#include "link/flatten_sets.h"
#include "link/reflect.h"

typedef struct StageWork {
    shale_options options;
    Job job;
    Text text;
} StageWork;

static void keep_own_specializations(const Program *program, uint32_t index, shale_options *options)
{
    VEC(shale_definition) own = {0};
    for (size_t i = 0; i < options->specialization_count; i++) {
        const shale_definition *given = &options->specializations[i];
        if (link_stages_with_parameter(program, given->name) >> index & 1)
            vec_push(program->stages[index]->arena, &own, *given);
    }
    options->specializations = own.items;
    options->specialization_count = own.count;
}

static void begin_stage(const Compile *compile, const Program *program, uint32_t index, uint32_t file,
                        StageWork *work)
{
    work->options = compile->options;
    link_add_binding_bases(program->stages[index], &work->options);
    if (compile->links)
        work->options.entry_point = compile->files.items[file].options.entry_point;
    if (program->count > 1)
        keep_own_specializations(program, index, &work->options);
    /* Only the last stage that writes a position converts it. */
    if (index + 1 < program->count &&
        stage_in(program->stages[index + 1]->execution.stage, IN_VERTEX_PIPELINE)) {
        work->options.invert_y = false;
        work->options.depth_range = SHALE_DEPTH_DEFAULT;
    }
    work->job = (Job){&work->options, options_target(&work->options, &program->stages[index]->source)};
    const Module *module = program->stages[index];
    if (work->job.target.is_wasm && !stage_in(module->execution.stage, IN_VERTEX | IN_FRAGMENT | IN_COMPUTE))
        diag_fatal(module->context, ir_entry_point(module)->loc, DIAG_WRONG_STAGE,
                   "only vertex, fragment and compute shaders can become WebAssembly, not a %s shader",
                   stage_info[module->execution.stage].description);
}

static bool is_from_opengl(const Program *program)
{
    bool is = false;
    for (uint32_t i = 0; i < program->count; i++)
        is |= dialect_is_opengl(program->stages[i]->source.dialect);
    return is;
}

/* The variants of a checked program are compiled without asking to link. */
static bool is_linked(const Compile *compile, const Program *program)
{
    return compile->links || program->count > 1 || program->stages[0]->source.is_module;
}

/* Whether it gets the locations and bindings that it lacks without asking for them. HLSL has its own. */
static bool needs_numbers(const Compile *compile, const Program *program)
{
    bool has_glsl = false, has_module = false;
    for (uint32_t i = 0; i < program->count; i++) {
        has_glsl |= !program->stages[i]->source.is_hlsl;
        has_module |= program->stages[i]->source.is_module;
    }
    if (options_emit_wasm(&compile->options))
        return has_glsl;
    return has_module || (is_from_opengl(program) ? options_emit_spirv(&compile->options)
                                                  : has_glsl && is_linked(compile, program));
}

/* All that a host sees. No code has gone yet, so all variants of a program get the same. */
static void lay_out(const shale_options *options, const Program *program, const Target *target)
{
    link_join_varyings(program, target);
    if (options->auto_map_locations)
        link_assign_outer_locations(program);
    if (options_emit_spirv(options) && target->is_opengl)
        link_assign_uniform_locations(program);
    if (options->auto_bind_uniforms)
        link_assign_bindings(program, target, options);
    if (!is_from_opengl(program) && !target_has(target, HAS_DESCRIPTOR_SETS))
        link_flatten_sets(program->stages, program->count);
}

/* From the last stage to the first, so that no code is optimized that feeds only unread outputs. */
static void trim_stages(const Program *program, StageWork *work, bool is_first_time)
{
    enum { MOST_ROUNDS = 8 };
    for (uint32_t i = program->count; i--;) {
        Module *module = program->stages[i];
        /* An output that the stage's invocations read from each other may only have fed others that go. */
        uint32_t rounds = module->execution.stage == SHALE_STAGE_TESS_CONTROL ? MOST_ROUNDS : 1;
        for (uint32_t round = 0; round < rounds && !module->context->error_count; round++) {
            bool changed = link_feeds_next(program, i) && link_trim_varyings(module, program->stages[i + 1]);
            if (!changed && (round || !is_first_time))
                break;
            pipeline_optimize(module, &work[i].job, &work[i].text);
        }
    }
}

static void optimize_across(const Program *program, StageWork *work)
{
    Module *first = program->stages[0];
    trim_stages(program, work, true);
    bool has_moved = false;
    for (uint32_t i = 1; i < program->count && !first->context->error_count; i++) {
        if (link_feeds_next(program, i - 1) &&
            link_move_constants(program->stages[i - 1], program->stages[i])) {
            pipeline_optimize(program->stages[i], &work[i].job, &work[i].text);
            has_moved = true;
        }
    }
    if (has_moved)
        trim_stages(program, work, false);
    /* Any other first stage must still fit one that is not here. */
    if (first->execution.stage == SHALE_STAGE_VERTEX && link_feeds_next(program, 0) &&
        !first->context->error_count)
        link_trim_varyings(NULL, first);
}

/* Only the fragment stage can be spared, and not in OpenGL ES. Any other that does nothing draws nothing. */
static bool is_spare(const Program *program, uint32_t index, const Target *target)
{
    const Module *module = program->stages[index];
    return module->source.is_module && module->execution.stage == SHALE_STAGE_FRAGMENT && index &&
           !target->is_es && ir_entry_point(module)->body.first->op == OP_RETURN;
}

static void optimize(const shale_options *options, Program *program, StageWork *work, uint32_t *files)
{
    if (program->count == 1 || !options->optimization || options->passes) {
        for (uint32_t i = 0; i < program->count; i++)
            pipeline_optimize(program->stages[i], &work[i].job, &work[i].text);
        return;
    }
    optimize_across(program, work);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < program->count; i++) {
        if (is_spare(program, i, &work[i].job.target))
            continue;
        program->stages[kept] = program->stages[i];
        files[kept] = files[i];
        work[kept] = work[i];
        work[kept].job.options = &work[kept].options;
        kept++;
    }
    program->count = kept;
}

void add_wasm_output(Compile *compile, Stage stage, uint32_t file, WasmModule *module)
{
    enum { WITH_WASM = WITH_WAT_INPUT || WITH_WASM_OUTPUT };
    if (WITH_WASM && compile->options.emit == SHALE_EMIT_WAT) {
        Text text = wasm_print(module);
        add_output(compile, stage, file, text.items, text.count);
    } else if (WITH_WASM) {
        WasmBytes bytes = wasm_encode(module, compile->options.debug_info);
        add_output(compile, stage, file, bytes.items, bytes.count);
    }
}

static void write_stage(Compile *compile, Module *module, uint32_t file, StageWork *work)
{
    shale_emit emit = compile->options.emit;
    Stage stage = module->execution.stage;
    if (WITH_IR_TEXT && emit == SHALE_EMIT_IR) {
        if (!compile->options.print_after)
            ir_print(module, &work->text);
    } else if (compile->context->error_count) {
        return;
    } else if (WITH_WASM_OUTPUT && work->job.target.is_wasm) {
        bool is_for_speed = compile->options.optimization == SHALE_OPTIMIZE_SPEED;
        add_wasm_output(compile, stage, file,
                        write_described_wasm(module, work->job.target.entry_point, is_for_speed));
        return;
    } else if (WITH_GLSL_OUTPUT && emit == SHALE_EMIT_GLSL) {
        work->text = glsl_write(module, &work->job.target);
    } else if (WITH_SPIRV_OUTPUT) {
        Words words = spirv_write(module, &work->job.target);
        if (emit == SHALE_EMIT_SPIRV) {
            add_output(compile, stage, file, words.items, words.count * sizeof(uint32_t));
            return;
        }
        work->text = spirv_disassemble(compile->context, words.items, words.count);
    }
    add_output(compile, stage, file, work->text.items, work->text.count);
}

static Reflection *begin_reflection(const Compile *compile, const Program *program, const StageWork *work)
{
    if (!compile->options.reflect || compile->context->error_count)
        return NULL;
    const char *entry_points[STAGE_COUNT];
    for (uint32_t i = 0; i < program->count; i++)
        entry_points[i] = work[i].job.target.glsl_version ? "main" : work[i].job.target.entry_point;
    return reflect_program(program, entry_points);
}

void write_program(Compile *compile, Program *program, uint32_t *files)
{
    StageWork *work = NEW_ARRAY(compile->arena, StageWork, program->count);
    const Target *target = &work->job.target;
    shale_options *options = &work->options;
    compile->draft.stage = program->stages[0]->execution.stage;
    for (uint32_t i = 0; i < program->count; i++)
        begin_stage(compile, program, i, files[i], &work[i]);
    bool numbers_all = needs_numbers(compile, program);
    options->auto_map_locations = !options->passes && (options->auto_map_locations || numbers_all);
    options->auto_bind_uniforms |= numbers_all;
    link_match_semantics(program, target);
    link_lengthen_varyings(program);
    if (target_has(target, HAS_DESCRIPTOR_SETS) && !target->is_wasm)
        link_warn_of_registers(program);
    if (program->count > 1)
        link_join_bindings(program);
    /* Specializing may change the length of an array among them. */
    if (program->stages[0]->parameters.count + program->stages[program->count - 1]->parameters.count &&
        options->auto_map_locations)
        link_assign_outer_locations(program);
    if (program->count > 1)
        link_share_uniforms(program, !target_has(target, HAS_LOOSE_UNIFORMS));
    if (program->count > 1 && target->glsl_version)
        link_separate_names(program, target);
    for (uint32_t i = 0; i < program->count; i++)
        pipeline_prepare(program->stages[i], &work[i].job, &work[i].text);
    if (compile->context->error_count)
        return;
    if (!options->passes)
        lay_out(options, program, target);
    optimize(&compile->options, program, work, files);
    if (options->auto_map_locations)
        link_assign_inner_locations(program);
    if (is_linked(compile, program) && !compile->context->error_count)
        link_check_locations(program, &compile->options);
    for (uint32_t i = 0; i < program->count; i++)
        pipeline_finish(program->stages[i], &work[i].job, &work[i].text);
    Reflection *reflection = begin_reflection(compile, program, work);
    for (uint32_t i = 0; i < program->count; i++)
        write_stage(compile, program->stages[i], files[i], &work[i]);
    if (reflection) {
        compile->draft.records = reflect_finish(reflection);
        Text json = reflect_as_json(compile->arena, compile->draft.records);
        compile->draft.reflection = text_string(compile->arena, &json);
    }
    /* A program that is not refused has an output for each stage. */
    vec_each (i, &compile->outputs)
        compile->outputs.items[i].is_of_module = program->stages[i]->source.is_module;
}
