/* Takes the lowered stages of a program through the passes, together where they must agree, to the writers.
 */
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

/* A name that no stage knows is left for the first to refuse. */
static void keep_own_specializations(const Program *program, uint32_t index, shale_options *options)
{
    VEC(shale_definition) own = {0};
    for (size_t i = 0; i < options->specialization_count; i++) {
        const shale_definition *given = &options->specializations[i];
        uint32_t known_to = 0;
        for (uint32_t j = 0; j < program->count; j++)
            known_to |= (uint32_t)link_has_parameter(program->stages[j], given->name) << j;
        if ((known_to ? known_to : 1) >> index & 1)
            vec_push(program->stages[index]->arena, &own, *given);
    }
    options->specializations = own.items;
    options->specialization_count = own.count;
}

static void begin_stage(const Compile *compile, const Program *program, uint32_t index, uint32_t file,
                        StageWork *work)
{
    work->options = compile->options;
    if (compile->links)
        work->options.entry_point = compile->files.items[file].options.entry_point;
    if (program->count > 1)
        keep_own_specializations(program, index, &work->options);
    /* Only the last stage that writes a position turns it over. */
    if (index + 1 < program->count &&
        stage_in(program->stages[index + 1]->execution.stage, IN_VERTEX_PIPELINE))
        work->options.invert_y = false;
    work->job = (Job){&work->options, options_target(&work->options, &program->stages[index]->source)};
}

static void lay_out(const shale_options *options, const Program *program, const Target *target)
{
    bool is_from_opengl = false;
    for (uint32_t i = 0; i < program->count; i++)
        is_from_opengl |= dialect_is_opengl(program->stages[i]->source.dialect);
    bool is_spirv = options->emit == SHALE_EMIT_SPIRV || options->emit == SHALE_EMIT_SPIRV_ASSEMBLY;
    link_join_varyings(program, target);
    if (options->auto_map_locations || (is_spirv && is_from_opengl))
        link_assign_locations(program);
    if (is_spirv && target->is_opengl)
        link_assign_uniform_locations(program);
    if (options->auto_bind_uniforms || (is_spirv && is_from_opengl))
        link_assign_bindings(program, target, options->binding_bases, options->binding_base_count);
    if (!is_from_opengl && !target_has(target, HAS_DESCRIPTOR_SETS))
        link_flatten_sets(program->stages, program->count);
}

static void write_stage(Compile *compile, Module *module, uint32_t file, StageWork *work)
{
    shale_emit emit = compile->options.emit;
    Stage stage = module->execution.stage;
    if (emit == SHALE_EMIT_IR) {
        if (!compile->options.print_after)
            ir_print(module, &work->text);
    } else if (compile->context->error_count) {
        return;
    } else if (emit == SHALE_EMIT_GLSL) {
        work->text = glsl_write(module, &work->job.target);
    } else {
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

void write_program(Compile *compile, const Program *program, const uint32_t *files)
{
    StageWork *work = NEW_ARRAY(compile->arena, StageWork, program->count);
    const Target *target = &work->job.target;
    compile->draft.stage = program->stages[0]->execution.stage;
    for (uint32_t i = 0; i < program->count; i++)
        begin_stage(compile, program, i, files[i], &work[i]);
    link_match_semantics(program, target);
    if (program->count > 1)
        link_share_uniforms(program, !target_has(target, HAS_LOOSE_UNIFORMS));
    if (program->count > 1 && target->glsl_version)
        link_separate_names(program, target);
    for (uint32_t i = 0; i < program->count; i++)
        pipeline_prepare(program->stages[i], &work[i].job, &work[i].text);
    if (compile->context->error_count)
        return;
    if (!compile->options.passes)
        lay_out(&compile->options, program, target);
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
}
